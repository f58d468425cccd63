// Pans a large, furnished map at night in the real window, and times its frames.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { _electron } from '@playwright/test';
import { cellName } from '#shared/grid/cell.ts';
import { PROP_NAMES } from '#shared/model/props.ts';
import { inMain } from '../electron/testing/main-process.ts';
import { below, fieldCampaign, freeCell, play, SIDE, strewnRows } from './field.ts';
import { report, spreadOf } from './report.ts';

const TOKENS = 500;
const PROPS = 2000;
const LIGHTS = 20;

/** Runs in the page: a trackpad's scroll in every frame, round and round. It answers the times between frames. */
const PAN = `new Promise((done) => {
  const canvas = document.querySelector('.stage > canvas');
  const times = [];
  const frame = (now) => {
    times.push(now);
    const angle = times.length / 60;
    canvas.dispatchEvent(new WheelEvent('wheel', { deltaX: 12 * Math.cos(angle) || 1, deltaY: 12 * Math.sin(angle), cancelable: true }));
    if (times.length <= 600) requestAnimationFrame(frame);
    else done(times.slice(1).map((time, index) => time - times[index]));
  };
  requestAnimationFrame(frame);
})`;

const folder = mkdtempSync(join(tmpdir(), 'holdout-bench-'));
try {
  const [path, rows] = [join(folder, 'panning.holdout'), strewnRows(20)];
  const campaign = await fieldCampaign(path, rows);
  for (let index = 6; index < TOKENS; index++)
    await play(campaign, `add Z${index} side=zombie at=${freeCell(rows)} force`);
  const types = PROP_NAMES.filter((type) => type !== 'picture');
  /** The middle of the map is what is in view once it is zoomed in. */
  const within = (reach: number): string => {
    const [x = 0, y = 0] = [0, 1].map(() => SIDE / 2 - reach + below(2 * reach));
    return cellName({ x, y });
  };
  for (let index = 0; index < PROPS; index++)
    await play(campaign, `prop ${types[index % types.length]} ${within(index % 4 ? SIDE / 2 - 4 : 24)}`);
  for (let index = 0; index < LIGHTS; index++) await play(campaign, `lamp ${within(16)} 5`);
  await play(campaign, 'dark on');
  // The party has been about, so the fog is ragged.
  for (let move = 0; move < 60; move++) await play(campaign, `set P${move % 6} at=${freeCell(rows)}`);
  await campaign.close();

  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const app = await _electron.launch({
    args: [resolve(import.meta.dirname, '..'), ...flags, `--user-data-dir=${join(folder, 'profile')}`, path],
  });
  const page = await app.firstWindow();
  await inMain(app, ({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.setContentSize(1366, 768));
  await page.getByRole('button', { name: 'Map', exact: true }).click();
  const map = page.getByLabel(/^Map of /);
  await map.waitFor();
  for (const steps of [0, 8, 5]) {
    for (let step = 0; step < steps; step++) await page.keyboard.press('+');
    await page.waitForTimeout(500);
    const { scale } = JSON.parse((await map.getAttribute('data-camera')) ?? '{}');
    report(`Panning, ${Math.round(scale)} px a cell`, spreadOf(await page.evaluate<number[]>(PAN)));
  }
  await app.close();
} finally {
  rmSync(folder, { recursive: true, force: true });
}
