// Imports made-up towns of 50,000 and 500,000 nodes, each in a process of its own, then pans them in the real window.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Campaign } from '../electron/campaign/store/campaign.ts';
import { createCampaign } from '../electron/campaign/store/create.ts';
import { inMain } from '../electron/testing/main-process.ts';
import { gridTown } from '../electron/testing/towns.ts';
import { play } from './field.ts';
import { ratio, report, spreadOf, timed } from './report.ts';
import { launchOnMap, PAN } from './window.ts';

interface Figures {
  time: number;
  memory: number;
/** Processor time on all threads, which other work on the machine does not lengthen much. */
work: number;
}

async function importOne(file: string): Promise<Figures> {
  await createCampaign(`${file}.holdout`, { name: 'Town', ruleSets: ['overland', 'skirmish'] });
  const campaign = await Campaign.open(`${file}.holdout`);
  const before = process.cpuUsage();
const time = await timed(() => play(campaign, `import map "${file}"`));
const { user, system } = process.cpuUsage(before);
  await play(campaign, 'add Ana at=J10');
  await campaign.close();
  return { time, work: (user + system) / 1000, memory: process.resourceUsage().maxRSS / 1024 };
}

async function pan(folder: string, file: string, label: string): Promise<void> {
  const { app, page } = await launchOnMap(join(folder, 'profile'), `${file}.holdout`);
  await inMain(app, ({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.setContentSize(1366, 768));
  const map = page.getByLabel(/^Map of /);
  for (const steps of [0, 4, 4]) {
    for (let step = 0; step < steps; step++) await page.keyboard.press('+');
    await page.waitForTimeout(1000);
    const { scale } = JSON.parse((await map.getAttribute('data-camera')) ?? '{}');
    report(`Panning ${label}, ${Math.round(scale)} px`, spreadOf(await page.evaluate<number[]>(PAN)));
  }
  await app.close();
}

async function measure(folder: string): Promise<void> {
  const [small, large] = [gridTown(50_000), gridTown(500_000)];
  for (const ending of ['osm', 'osm.gz', 'osm.pbf']) {
    const [one, ten] = [small, large].map((town, index): Figures & { megabytes: string } => {
      const file = town.save(folder, `town${index}.${ending}`);
      const figures = JSON.parse(execFileSync(process.execPath, [import.meta.filename, file], { encoding: 'utf8' }));
      return { ...figures, megabytes: (statSync(file).size / 2 ** 20).toFixed(1) };
    });
    if (!one || !ten) return;
    report(`50,000 nodes, ${one.megabytes} MB .${ending}`, ratio(one.time, 3000, 'ms', 1));
    report('  its processor time', `${one.work.toFixed(0)} ms`);
report(`  ten times that, ${ten.megabytes} MB`, ratio(ten.time, one.time, 'ms', 12));
    report('  its peak memory', ratio(ten.memory, 1024, 'MB', 1));
  }
  await pan(folder, join(folder, 'town0.osm'), '50,000 nodes');
  await pan(folder, join(folder, 'town1.osm'), '500,000 nodes');
}

const [, , file] = process.argv;
if (file) console.log(JSON.stringify(await importOne(file)));
else {
  const folder = mkdtempSync(join(tmpdir(), 'holdout-bench-'));
  await measure(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
}
