import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './app.ts';

test('a file that is no campaign gets a sentence, and the open campaign goes on', async ({ gm }) => {
  await gm.newCampaign('First');
  const stranger = join(gm.folder, 'notes.holdout');
  writeFileSync(stranger, 'Bring dice.');
  await gm.chooseNext(stranger);
  await gm.menu('open');
  await expect(gm.toast).toContainText('notes.holdout is not a Holdout campaign.');
  expect(readFileSync(stranger, 'utf8')).toBe('Bring dice.');
  await gm.type('add Ana');
  await expect(gm.latest).toContainText('Ana joins the party');
});

test('a campaign named on the command line opens, and a reloaded window comes back where it was', async ({ gm }) => {
  const path = await gm.newCampaign('Second');
  await gm.type('add Ana');
  await gm.quit();
  await gm.launch(path);
  await gm.press('Roster');
  await gm.page.reload();
  await expect(gm.page.getByRole('row', { name: 'Ana' })).toBeVisible();
  await gm.menu('close');
  await expect(gm.button(/^Second/)).toBeVisible();
});

test('the console completes names, answers questions, and keeps a line that fails', async ({ gm }) => {
  await gm.newCampaign('Third');
  await gm.type('add "Old Tom"');
  await gm.press('Roster');
  await gm.menu('console');
  const input = gm.page.getByRole('textbox', { name: 'Console' });
  await expect(input).toBeFocused();
  await gm.page.keyboard.type('sheet ol');
  await gm.page.keyboard.press('Tab');
  await gm.page.keyboard.press('Enter');
  await expect(gm.page.getByLabel('Console answer')).toContainText('Old Tom (player): on no map, 4 AP, Health 100/100');
  await gm.page.keyboard.type('give Tom Food\n');
  await expect(gm.page.getByRole('alert')).toContainText('There is no character called "Tom".');
  await expect(input).toHaveValue('give Tom Food');
});

test('the page is sandboxed, and its requests are checked', async ({ gm }) => {
  await gm.newCampaign('Fourth');
  expect(
    await gm.page.evaluate(() => [typeof require, typeof process, location.origin, window.open('about:blank')]),
  ).toEqual(['undefined', 'undefined', 'holdout://app', null]);
  const preferences = await gm.inMain(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
  const ask = async (name, payload) =>
    JSON.parse(await gm.page.evaluate(([one, other]) => window.holdout.ask(one, other), [name, payload]));
  expect(await ask('constructor', null)).toEqual({ ok: false, error: 'That request is not allowed.' });
  expect(await ask('run', { verb: 'add', args: { name: 7 } })).toEqual({
    ok: false,
    error: 'That request is too large or not well formed.',
  });
});
