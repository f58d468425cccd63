// How long forecasts and the longest odds take, from asking to the answer, with the start of any worker.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import type { Forecast } from '#shared/model/chances.ts';
import { Campaign } from '../electron/campaign/store/campaign.ts';
import { createCampaign } from '../electron/campaign/store/create.ts';
import { play } from './field.ts';
import { percentile, ratio, report, timed } from './report.ts';

const ROADBLOCK = [
  'map Street skirmish 24x14',
  'add Quin at=C5 attack=6 defense=9 strength=20',
  'add Sologod at=C7 attack=7 defense=8 strength=20',
  'add Frank at=C9 attack=8 defense=7 strength=20 health=75',
  'add "NPC 1" side=npc at=R6 attack=6 defense=12 strength=20 gear="Machine Gun"',
  'add "NPC 2" side=npc at=R8 attack=6 defense=15 strength=20 gear=Shotgun',
];
const SIX = [1, 2, 3, 4, 5, 6];

const folder = mkdtempSync(join(tmpdir(), 'holdout-bench-'));
let made = 0;

/** The median time of a line, the longest that the main thread was held meanwhile, and its answer's data. */
async function measure(
  rules: string,
  stage: string[],
  line: string,
  times = 3,
): Promise<[ms: number, held: number, data: object]> {
  const path = join(folder, `${++made}.holdout`);
  await createCampaign(path, { name: 'Bench', ruleSets: [rules], seed: 1 });
  const campaign = await Campaign.open(path);
  for (const one of stage) await play(campaign, one);
  const [delay, found] = [monitorEventLoopDelay({ resolution: 1 }), [] as number[]];
  let data = {};
  delay.enable();
  while (found.length < times) {
    await new Promise((done) => setTimeout(done, 5));
    found.push(
      await timed(async () => {
        data = await play(campaign, line);
      }),
    );
  }
  await new Promise((done) => setTimeout(done, 5));
  await campaign.close();
  return [percentile(found, 0.5), delay.max / 1e6, data];
}

function horde(rules: string, zombies: number): string[] {
  return [
    `map Field ${rules} 40x40`,
    ...SIX.map((row) => `add P${row} at=C${16 + row} gear=Pistol force`),
    `spawn ${zombies} V20`,
  ];
}

const [roadblock] = await measure('skirmish', ROADBLOCK, 'forecast', 5);
report('Forecast of the roadblock', `${roadblock.toFixed(0)} ms`);
for (const rules of ['skirmish', 'survival']) {
  const [few, , short] = await measure(rules, horde(rules, 20), 'forecast runs=100');
  const [many, , long] = await measure(rules, horde(rules, 200), 'forecast runs=100');
  report(`200 zombies against 20, ${rules}`, ratio(many, few, 'ms', 10));
  const turnsOf = (forecast: object): number => (forecast as Forecast).turns.value;
  report('  for each turn of the fight', ratio(many / turnsOf(long), few / turnsOf(short), 'ms', 10));
}
for (const [rules, stage, line] of [
  ['skirmish', ROADBLOCK, 'odds opposition'],
  ['survival', horde('survival', 200), 'odds opposition'],
  [
    'overland',
    ['map Town overland 5x5', ...SIX.map((row) => `add P${row} at=C3 force`), 'horde C3 20'],
    'odds defend C3',
  ],
] as const) {
  const [time, held] = await measure(rules, [...stage], line, 1);
  report(`${line}, ${rules}`, `${time.toFixed(0)} ms, holding the main thread for at most ${held.toFixed(0)} ms`);
}
rmSync(folder, { recursive: true });
