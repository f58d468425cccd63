// Imports made-up towns of 50,000 and 500,000 nodes in the real window, and pans them.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createCampaign } from '../electron/campaign/store/create.ts';
import { inMain } from '../electron/testing/main-process.ts';
import { gridTown } from '../electron/testing/towns.ts';
import { ratio, report, spreadOf, timed } from './report.ts';
import { launch, PAN } from './window.ts';

interface Figures {
  time: number;
  /** The main process's processor time, its worker's included. Other work on the machine lengthens it far less. */
  work: number;
  /** The main process's peak, in MB. */
  memory: number;
}

async function importOne(file: string, pans: boolean): Promise<Figures> {
  const path = `${file}.holdout`;
  await createCampaign(path, { name: 'Town', ruleSets: ['overland', 'skirmish'] });
  const { app, page } = await launch(`${file}.profile`, [resolve(import.meta.dirname, '..'), path], '.rail');
  await inMain(app, ({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.setContentSize(1366, 768));
  await page.getByRole('button', { name: 'Map', exact: true }).click();
  const usage = (): Promise<NodeJS.ResourceUsage> => inMain(app, () => process.resourceUsage());
  const [before, map] = [await usage(), page.getByLabel(/^Map of /)];
  const time = await timed(async () => {
    await page.evaluate(`holdout.ask('runLine', { line: ${JSON.stringify(`import map "${file}"`)} })`);
    await map.waitFor();
  });
  const after = await usage();
  for (const steps of pans ? [0, 4, 4] : []) {
    for (let step = 0; step < steps; step++) await page.keyboard.press('+');
    await page.waitForTimeout(1000);
    const { scale } = JSON.parse((await map.getAttribute('data-camera')) ?? '{}');
    report(`Panning, ${Math.round(scale)} px a square`, spreadOf(await page.evaluate<number[]>(PAN)));
  }
  await app.close();
  const work = after.userCPUTime + after.systemCPUTime - before.userCPUTime - before.systemCPUTime;
  return { time, work: work / 1000, memory: after.maxRSS / 1024 };
}

const folder = mkdtempSync(join(tmpdir(), 'holdout-bench-'));
try {
  const towns = [gridTown(50_000), gridTown(500_000)];
  for (const ending of ['osm', 'osm.pbf']) {
    const [small = '', large = ''] = towns.map((town, index) => town.save(folder, `town${index}.${ending}`));
    const sizeOf = (file: string): string => `${(statSync(file).size / 2 ** 20).toFixed(1)} MB`;
    const one = await importOne(small, ending === 'osm');
    report(`50,000 nodes, ${sizeOf(small)} .${ending}`, ratio(one.time, 3000, 'ms', 1));
    report('  its processor time', `${one.work.toFixed(0)} ms`);
    const ten = await importOne(large, false);
    report(`  ten times that, ${sizeOf(large)}`, ratio(ten.time, one.time, 'ms', 12));
    report('  its peak memory', ratio(ten.memory, 1024, 'MB', 1));
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
