// Pans a large, furnished map at night in the real window and times its frames, then times clicks on it.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { _electron, type Page } from '@playwright/test';
import type { Cell } from '#shared/grid/cell.ts';
import { cellName } from '#shared/grid/cell.ts';
import { PROP_NAMES } from '#shared/model/props.ts';
import { runLine } from '../electron/campaign/host/dispatch.ts';
import { inMain } from '../electron/testing/main-process.ts';
import { below, fieldCampaign, freeCell, play, SIDE, strewnRows } from './field.ts';
import { report, spreadOf } from './report.ts';
import { PAN, timeClicks } from './window.ts';

const TOKENS = 500;
const PROPS = 2000;
const LIGHTS = 20;

/** Two cells for P0 to walk between, and one for a foe. */
const HERE = { x: SIDE / 2, y: SIDE / 2 };
const THERE = { ...HERE, x: HERE.x + 1 };
const FOE = { ...HERE, x: HERE.x + 3 };

/** The light is drawn in the same frame as the token, so a step that has been painted has its light settled. */
async function measureClicks(page: Page, label: string): Promise<void> {
  const map = page.getByLabel(/^Map of /);
  const point = async ({ x, y }: Cell): Promise<void> => {
    const [camera, box] = [JSON.parse((await map.getAttribute('data-camera')) ?? ''), await map.boundingBox()];
    await page.mouse.move(
      (box?.x ?? 0) + (x + 0.5 - camera.x) * camera.scale,
      (box?.y ?? 0) + (y + 0.5 - camera.y) * camera.scale,
    );
  };
  const camera = JSON.parse((await map.getAttribute('data-camera')) ?? '');
  const [deltaX, deltaY] = [(HERE.x - camera.x) * camera.scale - 450, (HERE.y - camera.y) * camera.scale - 300];
  await map.dispatchEvent('wheel', { deltaX: deltaX || 1, deltaY, cancelable: true });
  await page.waitForTimeout(500);
  await point(FOE);
  report(`An attack${label}`, spreadOf(await timeClicks(page, (click) => click <= 30)));
  const steps: number[] = [];
  while (steps.length < 20) {
    await point(steps.length % 2 ? HERE : THERE);
    await page.waitForTimeout(300);
    steps.push(...(await timeClicks(page, (click) => click <= 1)));
  }
  report(`A lit step${label}`, spreadOf(steps));
}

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
  const middle = cellName(HERE);
  await play(campaign, `paint floor ${middle}:${cellName(FOE)}`);
  for (const { at } of campaign.state.prop.values())
    if (Math.abs(at.x - HERE.x) < 6 && Math.abs(at.y - HERE.y) < 4) await runLine(campaign, `unprop ${cellName(at)}`);
  await play(campaign, `set P0 at=${middle} ap=1000 force`);
  await play(campaign, 'effect Flashlight light=6');
  await play(campaign, 'apply Flashlight P0');
  await play(campaign, `add Foe side=npc at=${cellName(FOE)} maxHealth=100000 health=100000 force`);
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
  const pan = async (label: string): Promise<void> => report(label, spreadOf(await page.evaluate<number[]>(PAN)));
  for (const steps of [0, 8, 5]) {
    for (let step = 0; step < steps; step++) await page.keyboard.press('+');
    await page.waitForTimeout(500);
    const { scale } = JSON.parse((await map.getAttribute('data-camera')) ?? '{}');
    await pan(`Panning, ${Math.round(scale)} px a cell`);
  }
  await page.locator('.cast').getByRole('button', { name: /^P0/ }).click();
  await page.waitForTimeout(500);
  await measureClicks(page, '');
  await page.evaluate(`holdout.ask('screen', { place: 'window' })`);
  await page.waitForTimeout(3000);
  await measureClicks(page, ', with the screen');
  await pan('Panning, with the screen');
  await app.close();
} finally {
  rmSync(folder, { recursive: true, force: true });
}
