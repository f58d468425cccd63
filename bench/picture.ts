// Opens a map with a very large picture in the real window, and watches for anything that holds the page up.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createCampaign } from '../electron/campaign/store/create.ts';
import { png } from '../electron/testing/pictures.ts';
import { report } from './report.ts';
import { launch } from './window.ts';

const SIDE = 14_080;

/** Runs in the page, until the picture's grey shows in the middle of the map. */
const importing = (path: string): string => `new Promise((done) => {
  const [start, tasks] = [performance.now(), [0]];
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({ type: 'longtask' });
  holdout.ask('runLine', { line: ${JSON.stringify(`import map "${path}" cell=140`)} });
  const look = () => {
    const canvas = document.querySelector('.stage > canvas');
    const grey = canvas?.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[0];
    if (grey > 150) setTimeout(() => done([performance.now() - start - 500, Math.max(...tasks)]), 500);
    else setTimeout(look, 100);
  };
  look();
})`;

const folder = mkdtempSync(join(tmpdir(), 'holdout-bench-'));
try {
  const [path, picture] = [join(folder, 'picture.holdout'), join(folder, 'city.png')];
  writeFileSync(picture, png(SIDE, SIDE));
  await createCampaign(path, { name: 'Picture', ruleSets: ['skirmish'] });
  const { app, page } = await launch(join(folder, 'profile'), [resolve(import.meta.dirname, '..'), path], '.workspace');
  await page.evaluate(`holdout.ask('runLine', { line: 'map Street skirmish 8x8' })`);
  await page.waitForTimeout(3000);
  const [whole = 0, longest = 0] = await page.evaluate<number[]>(importing(picture));
  report(`A picture of ${SIDE} pixels a side`, `shown after ${(whole / 1000).toFixed(1)} s`);
  report('  the longest task', longest === 0 ? 'under 50 ms' : `${longest.toFixed(0)} ms, against 100`);
  await app.close();
} finally {
  rmSync(folder, { recursive: true, force: true });
}
