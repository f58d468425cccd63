// The real window on a campaign, against an empty Electron window.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { inMain } from '../electron/testing/main-process.ts';
import { below } from './field.ts';
import { percentile, ratio, report } from './report.ts';

const LAUNCHES = 5;
const FRAME = 1000 / 60;
/** V8 hands its spare memory back only after some tens of seconds of quiet. */
const IDLE = 40_000;
const EMPTY_APP = `const { app, BrowserWindow } = require('electron');
app.whenReady().then(() => new BrowserWindow({ width: 1366, height: 800 }).loadURL('data:text/html,<main>Empty</main>'));`;

/** These run in the page. Each ends once a frame with the result in it has been painted. */
export const PAINTED = 'new Promise((done) => requestAnimationFrame(() => setTimeout(done)))';
const shown = (selector: string): string => `new Promise((done) => {
  const look = () => (document.querySelector('${selector}') ? done(${PAINTED}) : setTimeout(look, 2));
  look();
})`;
const WATCH_CLICKS = `{
  window.clicks = [];
  window.watcher?.disconnect();
  let clickedAt;
  addEventListener('pointerup', (event) => { clickedAt = event.timeStamp; }, true);
  window.watcher = new MutationObserver(() => {
    const since = clickedAt;
    clickedAt = undefined;
    if (since) ${PAINTED}.then(() => window.clicks.push(performance.now() - since));
  });
  watcher.observe(document.querySelector('.latest'), { childList: true, subtree: true });
}`;
const asked = (name: string, payload: unknown): string => `(async () => {
  const start = performance.now();
  if (!JSON.parse(await holdout.ask('${name}', ${JSON.stringify(payload)})).ok) throw new Error('${name} failed');
  return performance.now() - start;
})()`;

interface Launched {
  app: ElectronApplication;
  page: Page;
  time: number;
}

export async function launch(profile: string, args: string[], selector: string): Promise<Launched> {
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const start = performance.now();
  const app = await _electron.launch({ args: [...args, ...flags, `--user-data-dir=${profile}`] });
  const page = await app.firstWindow();
  await page.waitForURL(/^(holdout|data):/, { waitUntil: 'commit' });
  await page.evaluate(shown(selector));
  return { app, page, time: performance.now() - start };
}

/** A campaign opens on Home the first time, and after that on the view that it was left on. */
export async function launchOnMap(profile: string, path: string): Promise<Launched> {
  const launched = await launch(profile, [resolve(import.meta.dirname, '..'), path], '.rail');
  await launched.page.getByRole('button', { name: 'Map', exact: true }).click();
  await launched.page.evaluate(shown('.stage > canvas[width]'));
  return launched;
}

/** From the click until its recap has been painted. A step before each makes it draft that again. */
async function measureHome({ page }: Launched): Promise<void> {
  const times: number[] = [];
  while (times.length < 10) {
    await page.evaluate(asked('runLine', { line: 'story Rain' }));
    await page.waitForTimeout(400);
    await page.evaluate(`void (window.measured = new Promise((done) => addEventListener('pointerup', ({ timeStamp }) =>
      ${shown('.home .prose')}.then(() => done(performance.now() - timeStamp)), { capture: true, once: true })))`);
    await page.getByRole('button', { name: 'Home', exact: true }).click();
    times.push(await page.evaluate<number>('measured'));
    await page.getByRole('button', { name: 'Map', exact: true }).click();
  }
  report('Opening Home', `${ratio(Math.max(...times), 200, 'ms', 1)}; median ${percentile(times, 0.5).toFixed(0)} ms`);
}

/** In MiB. On Linux, memory that the processes share is counted once. */
async function memoryOf({ app, page }: Launched): Promise<number> {
  await page.waitForTimeout(IDLE);
  const sizes = (await inMain(app, (electron) => electron.app.getAppMetrics())).map(({ pid, memory }) => {
    const path = `/proc/${pid}/smaps_rollup`;
    return existsSync(path) ? Number(/^Pss: +(\d+)/m.exec(readFileSync(path, 'utf8'))?.[1]) : memory.workingSetSize;
  });
  return sizes.reduce((sum, size) => sum + size, 0) / 1024;
}

/** Times each click on the spot where the pointer is, until its result has been painted. */
export async function timeClicks(page: Page, goesOn: (click: number) => boolean): Promise<number[]> {
  await page.evaluate(WATCH_CLICKS);
  for (let click = 1; goesOn(click); click++) {
    await page.waitForTimeout(200);
    await page.mouse.down();
    await page.mouse.up();
    await page.waitForTimeout(150);
    for (let waits = 0; (await page.evaluate<number>('clicks.length')) < click; waits++) {
      if (waits > 25) throw new Error(`Click ${click} did nothing.`);
      await page.waitForTimeout(200);
    }
  }
  return page.evaluate<number[]>('clicks');
}

/** Selects P0, and points at the foe on D4. */
export async function pointAtFoe(page: Page): Promise<void> {
  const map = page.getByLabel(/^Map of /);
  const pixelOf = async (x: number, y: number): Promise<[number, number]> => {
    const [camera, box] = [JSON.parse((await map.getAttribute('data-camera')) ?? ''), await map.boundingBox()];
    return [(box?.x ?? 0) + (x + 0.5 - camera.x) * camera.scale, (box?.y ?? 0) + (y + 0.5 - camera.y) * camera.scale];
  };
  await page.mouse.move(...(await pixelOf(0, 0)));
  while (JSON.parse((await map.getAttribute('data-camera')) ?? '').scale < 28) await page.mouse.wheel(0, -120);
  await page.locator('.cast').getByRole('button', { name: /^P0/ }).last().click();
  await page.mouse.move(...(await pixelOf(3, 3)));
}

/** It clicks on a foe 60 times, or for as long as `goesOn`. */
async function measureClicks(
  { page }: Launched,
  label: string,
  goesOn = (click: number): boolean => click <= 60,
): Promise<void> {
  await pointAtFoe(page);
  const clicks = await timeClicks(page, goesOn);
  report(
    label,
    `${ratio(percentile(clicks, 0.95), FRAME, 'ms', 3)}; median ${percentile(clicks, 0.5).toFixed(0)} ms of ${clicks.length}`,
  );
}

async function measureQuestions({ page }: Launched): Promise<void> {
  const [searches, jumps]: [number[], number[]] = [[], []];
  for (let round = 0; round < 40; round++) {
    const words = [`N${below(44)} hits`, `Painted ${below(9)}`, `nowhere${round}`, `P${below(6)} attacks`];
    searches.push(await page.evaluate<number>(asked('search', words[round % words.length])));
  }
  for (let round = 0; round < 40; round++)
    jumps.push(await page.evaluate<number>(asked('visit', { step: 1000 + below(90_000) })));
  report('Search', ratio(percentile(searches, 0.95), 20, 'ms', 1));
  report('Jumping to an entry', ratio(percentile(jumps, 0.95), 250, 'ms', 1));
}

export async function measureWindow(folder: string, campaign: string): Promise<void> {
  const [emptyApp, profile] = [join(folder, 'empty'), join(folder, 'profile')];
  mkdirSync(emptyApp);
  writeFileSync(join(emptyApp, 'main.cjs'), EMPTY_APP);
  const launchEmpty = (): Promise<Launched> => launch(join(emptyApp, 'profile'), [join(emptyApp, 'main.cjs')], 'main');
  const launchOurs = (): Promise<Launched> =>
    launch(profile, [resolve(import.meta.dirname, '..'), campaign], '.stage > canvas[width]');

  const first = await launchOnMap(profile, campaign);
  await first.page.waitForTimeout(1000);
  await first.app.close();
  const times: Record<'empty' | 'ours', number[]> = { empty: [], ours: [] };
  for (let round = 0; round < LAUNCHES; round++) {
    for (const [name, start] of [
      ['empty', launchEmpty],
      ['ours', launchOurs],
    ] as const) {
      const { app, time } = await start();
      times[name].push(time);
      await app.close();
    }
  }
  report('Launch to a usable map', ratio(percentile(times.ours, 0.5), percentile(times.empty, 0.5), 'ms', 1.5));

  const empty = await launchEmpty();
  const floor = await memoryOf(empty);
  await empty.app.close();
  rmSync(join(profile, 'Backups'), { recursive: true, force: true });
  let ours = await launchOurs();
  const isBackedUp = (): boolean =>
    readdirSync(profile, { recursive: true }).some((name) => /opening\.holdout$/.test(String(name)));
  const start = performance.now();
  while (!isBackedUp()) await ours.page.waitForTimeout(250);
  report('The opening backup, verified', `${((performance.now() - start) / 1000).toFixed(1)} s after launch`);
  report('Memory when idle', ratio(await memoryOf(ours), floor, 'MiB', 1.6));
  await measureClicks(ours, 'Click to painted attack');
  await measureHome(ours);
  await measureQuestions(ours);
  await ours.app.close();

  rmSync(join(profile, 'Backups'), { recursive: true });
  ours = await launchOurs();
  await measureClicks(ours, '  during the opening backup', () => !isBackedUp());
  await ours.app.close();
}

/** Runs in the page: a trackpad's scroll in every frame, round and round. It answers the times between frames. */
export const PAN = `new Promise((done) => {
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
