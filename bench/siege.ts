// Siege's two heaviest commands, each with its save: the end of a turn in a crowded town, and a horde at a house.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cellName } from '#shared/grid/cell.ts';
import { Campaign } from '../electron/campaign/store/campaign.ts';
import { createCampaign } from '../electron/campaign/store/create.ts';
import { SQUARE } from '../electron/rules/overland/square.ts';
import { below, play } from './field.ts';
import { percentile, report, spreadOf, timed } from './report.ts';

const [TOWN_SIDE, HORDES, ZOMBIES, TURNS] = [128, 200, 300, 20];
const folder = mkdtempSync(join(tmpdir(), 'holdout-bench-'));

async function staged(rules: string, lines: string[]): Promise<Campaign> {
  const path = join(folder, `${rules}.holdout`);
  await createCampaign(path, { name: 'Bench', ruleSets: [rules, 'siege'], seed: 1 });
  const campaign = await Campaign.open(path);
  for (const line of lines) await play(campaign, line);
  return campaign;
}

function judge(label: string, times: number[], target: number): void {
  report(label, `${spreadOf(times)}; target ${target} ms: ${percentile(times, 0.95) <= target ? 'met' : 'MISSED'}`);
}

/** Hordes merge, so their number is made up again before each turn. Five noises are heard in each. */
async function timeTown(): Promise<void> {
  const anywhere = (): string => cellName({ x: below(TOWN_SIDE), y: below(TOWN_SIDE) });
  const campaign = await staged('overland', [
    `map Town overland ${TOWN_SIDE}x${TOWN_SIDE}`,
    ...['Ana', 'Bo', 'Cy', 'Di'].map((name) => `add ${name} at=BL64`),
    'claim Ana',
  ]);
  const hordes = (): number => [...campaign.state.site.values()].filter((site) => SQUARE.of(site).horde > 0).length;
  const times: number[] = [];
  while (times.length < TURNS) {
    while (hordes() < HORDES) await play(campaign, `horde ${anywhere()} ${1 + below(12)}`);
    await play(campaign, 'horde BL64 0');
    for (let noises = 0; noises < 5; noises++) await play(campaign, `noise ${anywhere()} 10`);
    times.push(await timed(() => play(campaign, 'turn')));
  }
  await campaign.close();
  judge(`End of turn, ${HORDES} hordes`, times, 50);
}

/** They come from all round, drawn by a noise, to four doors. Each of the first four turns is played five times. */
async function timeHouse(rules: string): Promise<void> {
  const doors = { AB31: '27,30:27,31', AG31: '33,30:33,31', AE28: '30,27:31,27', AE33: '30,33:31,33' };
  const campaign = await staged(rules, [
    `map House ${rules} 60x60`,
    'room AB28:AG33',
    ...Object.values(doors).map((line) => `door ${line}`),
    ...Object.keys(doors).map((cell, index) => `add P${index} at=${cell} gear=Wood*4 defense=20 force`),
    ...Object.keys(doors).flatMap((_, index) => Array<string>(4).fill(`barricade P${index} force`)),
    ...['T31', 'AO31', 'AE20', 'AE41'].map((cell) => `spawn ${ZOMBIES / 4} ${cell}`),
    'fog on',
  ]);
  const times: number[] = [];
  while (times.length < TURNS) {
    await play(campaign, 'noise AE31 20');
    times.push(await timed(() => play(campaign, 'opposition')));
    await play(campaign, times.length % 5 === 0 ? 'turn' : 'undo');
  }
  await campaign.close();
  judge(`${ZOMBIES} at a house, ${rules}`, times, 200);
}

try {
  await timeTown();
  await timeHouse('skirmish');
} finally {
  rmSync(folder, { recursive: true, force: true });
}
