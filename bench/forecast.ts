// How long the forecast of the roadblock takes, from asking to the answer, with the start of its worker.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runLine } from '../electron/campaign/host/dispatch.ts';
import { Campaign } from '../electron/campaign/store/campaign.ts';
import { createCampaign } from '../electron/campaign/store/create.ts';

const ROADBLOCK = [
  'map Street skirmish 24x14',
  'add Quin at=C5 attack=6 defense=9 strength=20',
  'add Sologod at=C7 attack=7 defense=8 strength=20',
  'add Frank at=C9 attack=8 defense=7 strength=20 health=75',
  'add "NPC 1" side=npc at=R6 attack=6 defense=12 strength=20 gear="Machine Gun"',
  'add "NPC 2" side=npc at=R8 attack=6 defense=15 strength=20 gear=Shotgun',
];

const folder = mkdtempSync(join(tmpdir(), 'holdout-bench-'));
const path = join(folder, 'roadblock.holdout');
await createCampaign(path, { name: 'Roadblock', ruleSets: ['skirmish'], seed: 1 });
const campaign = await Campaign.open(path);
const times: number[] = [];
for (const line of [...ROADBLOCK, ...Array<string>(5).fill('forecast')]) {
  const start = performance.now();
  const answer = await runLine(campaign, line);
  if (!answer.ok) throw new Error(answer.error);
  if (line === 'forecast') times.push(performance.now() - start);
}
const [, , median = 0, , worst = 0] = times.sort((a, b) => a - b);
console.log(
  `Forecast of the roadblock, 1,000 runs: median ${median.toFixed(0)} ms, worst of five ${worst.toFixed(0)} ms`,
);
await campaign.close();
rmSync(folder, { recursive: true });
