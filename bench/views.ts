// Whether a view's cost grows with what it lists: typing among many pages, and rolling with the Roster open.

import { join, resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { writingKey } from '#shared/model/writings.ts';
import { beginCampaign } from '#world/starter.ts';
import { REGISTRY } from '../electron/campaign/registry/registry.ts';
import { createCampaignFile } from '../electron/campaign/store/create.ts';
import { below } from './field.ts';
import { percentile, ratio, report } from './report.ts';
import { launch, PAINTED } from './window.ts';

const APP = resolve(import.meta.dirname, '..');
const SAMPLES = 60;

/** The median time from each key, after `prepare`, to the first frame painted once `watched` has changed. */
async function keyToPaint(
  page: Page,
  key: string,
  watched: string | null,
  prepare?: () => Promise<void>,
): Promise<number> {
  const times: number[] = [];
  while (times.length < SAMPLES) {
    await prepare?.();
    await page.waitForTimeout(120);
    const changed = watched
      ? `new Promise((done) => new MutationObserver((_, observer) => done(observer.disconnect())).observe(document.querySelector('${watched}'), { childList: true, subtree: true, characterData: true, attributes: true }))`
      : 'Promise.resolve()';
    await page.evaluate(`void (window.measured = new Promise((done) => addEventListener('keydown', ({ timeStamp }) =>
      ${changed}.then(() => ${PAINTED}).then(() => done(performance.now() - timeStamp)), { capture: true, once: true })))`);
    await page.keyboard.press(key);
    times.push(await page.evaluate<number>('measured'));
  }
  return percentile(times, 0.5);
}

async function keystrokeAmong(folder: string, pages: number): Promise<number> {
  const path = join(folder, `${pages}.holdout`);
  await createCampaignFile(path, REGISTRY, (context) => {
    beginCampaign(context, 'Pages', REGISTRY.ruleSets, 1);
    for (let number = 0; number < pages; number++) {
      const page = context.put('page', { id: context.newId(), name: `Page ${number}`, secret: false });
      context.write(writingKey('page', page), `See [[Page ${below(pages)}]]. ${'The ferry runs at dawn. '.repeat(40)}`);
    }
  });
  const { app, page } = await launch(join(folder, `profile ${pages}`), [APP, path], '.rail');
  await page.getByRole('button', { name: 'Journal' }).click();
  await page.getByText('Write', { exact: true }).click();
  await page.getByRole('main').locator('textarea').click();
  const time = await keyToPaint(page, 'a', null);
  await app.close();
  return time;
}

export async function measureViews(folder: string, campaign: string): Promise<void> {
  report(
    'A keystroke, 5,000 pages to 50',
    ratio(await keystrokeAmong(folder, 5000), await keystrokeAmong(folder, 50), 'ms', 1.25),
  );
  const { app, page } = await launch(join(folder, 'profile'), [APP, campaign], '.rail');
  const rollIn = async (view: string): Promise<number> => {
    await page.getByRole('button', { name: view, exact: true }).click();
    const prepare = (): Promise<void> => page.getByRole('textbox', { name: 'Console' }).fill('roll d6');
    return keyToPaint(page, 'Enter', '.console', prepare);
  };
  // Whichever view came first would pay for the opening backup.
  await rollIn('Rules');
  report('A roll, in the Roster to the Rules', ratio(await rollIn('Roster'), await rollIn('Rules'), 'ms', 1.25));
  await app.close();
}
