// A click and an end of turn in the real window, among 500 characters with five effects each and with none.
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Campaign } from '../electron/campaign/store/campaign.ts';
import { build, USUAL } from './campaigns.ts';
import { play } from './field.ts';
import { percentile, ratio, report } from './report.ts';
import { launchOnMap, pointAtFoe, timeClicks } from './window.ts';

const CLICKS = 30;
const EFFECTS = [
  'attack=-1 lasts=500',
  'defense=1 lasts=900h',
  'speed=1 ap=1',
  'rolls=1 secret=on',
  'armour=1 when=death then="hurt near 1"',
];

async function timesOf(folder: string, path: string): Promise<number[]> {
  const { app, page } = await launchOnMap(join(folder, 'profile'), path);
  await page.waitForTimeout(4000);
  await pointAtFoe(page);
  const attacks = await timeClicks(page, (click) => click <= CLICKS);
  await page.getByRole('button', { name: 'End turn' }).hover();
  const turns = await timeClicks(page, (click) => click <= CLICKS);
  await app.close();
  return [attacks, turns].map((times) => percentile(times, 0.5));
}

const folder = mkdtempSync(join(tmpdir(), 'holdout-bench-'));
try {
  const [plain, affected] = [join(folder, 'plain.holdout'), join(folder, 'affected.holdout')];
  await build(plain, { ...USUAL, entries: 600, characters: 500 });
  copyFileSync(plain, affected);
  const campaign = await Campaign.open(affected);
  const everyone = [...campaign.state.character.values()].map(({ name }) => name).join();
  for (const [index, fields] of EFFECTS.entries()) {
    await play(campaign, `effect Effect${index} ${fields}`);
    await play(campaign, `apply Effect${index} ${everyone}`);
  }
  await campaign.close();
  const [without, having] = [await timesOf(folder, plain), await timesOf(folder, affected)];
  for (const [index, label] of ['A click', 'An end of turn'].entries())
    report(`${label}, with effects`, ratio(having[index] ?? 0, without[index] ?? 0, 'ms', 1.2));
} finally {
  rmSync(folder, { recursive: true, force: true });
}
