// The slips of a real hand, and the files and settings of a real desk.
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { png } from '../electron/testing/pictures.ts';
import { test } from './app.ts';

const stepsOf = async (gm) => (await gm.ask('info')).entries;

async function onStreet(gm, ...lines) {
  await gm.newCampaign('Slips');
  await gm.type('map Street skirmish 12x8', 'add Ana at=A1', ...lines);
}

test('a double click or a repeated Enter acts once', async ({ gm }) => {
  await onStreet(gm, 'add Foe side=npc at=D1');
  const before = await stepsOf(gm);
  await gm.button('End turn').dblclick();
  await expect(gm.latest).toContainText('Turn 2 begins');
  await gm.click('A1');
  await expect(gm.panel).toContainText('Attack with Pistol');
  await gm.page.mouse.dblclick(...(await gm.pixelOf('D1')));
  await expect(gm.latest).toContainText('Ana attacks Foe');
  await gm.page.getByRole('textbox', { name: 'Console' }).fill('roll d6');
  await gm.page.keyboard.press('Enter');
  await gm.page.keyboard.press('Enter');
  await expect(gm.latest).toContainText('Rolled d6');
  await gm.press('Roster');
  await gm.button('Random').dblclick();
  await expect.poll(async () => (await gm.ask('info')).characters).toBe(3);
  expect(await stepsOf(gm)).toBe(before + 4);
});

test('text past the limit of a page is refused where it is typed, and what was there is kept', async ({ gm }) => {
  await onStreet(gm, 'note Plans');
  await gm.press('Journal');
  const page = gm.page.getByRole('textbox', { name: 'Page text' });
  await page.fill('Keep this');
  await page.fill('x '.repeat(100_001));
  await expect(gm.page.getByRole('alert')).toContainText('over 200,000 characters');
  await gm.press('Map');
  await gm.press('Journal');
  await expect(gm.page.locator('.prose')).toHaveText('Keep this');
});

test('the item picker adds just what was picked, and holds a form back for what it does not know', async ({ gm }) => {
  await onStreet(gm);
  await gm.click('C3', { button: 'right' });
  await gm.pick('Loot here…');
  const picker = gm.dialog.getByRole('combobox', { name: /^Lying in the open/ });
  await picker.pressSequentially('Food');
  await picker.press('Enter');
  await picker.press('Tab');
  await picker.pressSequentially('Idol');
  await picker.press('Escape');
  await gm.press('Save', gm.dialog);
  await expect(gm.dialog).toContainText('Choose from the list, or clear "Idol"');
  await picker.clear();
  await picker.pressSequentially('Idol');
  await gm.page.getByRole('option', { name: 'Make "Idol"' }).click();
  await expect(gm.dialog.getByRole('textbox', { name: 'How many Idol' })).toBeVisible();
  await gm.submit('Save');
  expect((await gm.ask('cell C3')).lying).toEqual({ Food: 1, Idol: 1 });
});

test('a dragged area leaves the road whole, and a link does not hide a corpse', async ({ gm }) => {
  await onStreet(gm, 'paint road A4:L5', 'paint crate E4', 'map Loft skirmish 3x3', 'scene Street', 'link J2 Loft');
  await gm.press('Select an area');
  await gm.drag('E4', 'F5');
  await gm.drag('E4', 'E7');
  await expect(gm.latest).toContainText('Moved');
  expect((await gm.ask('show map bare')).rows.slice(3, 5)).toEqual(['='.repeat(12), '='.repeat(12)]);
  await gm.type('add Body side=npc at=J2 status=dead', 'add Other side=npc at=H2 status=dead');
  await expect.poll(async () => (await gm.colourAt([9.7, 1.5])).join()).toBe((await gm.colourAt([7.7, 1.5])).join());
});

test('lining the grid up again says what it cut off, and offers to undo it', async ({ gm }) => {
  await gm.newCampaign('Slips');
  const file = join(gm.folder, 'mill.png');
  writeFileSync(file, png(600, 300));
  await gm.type(`import map "${file}" cell=20`, 'pin AC14 Well', 'wall 20,1:25,1', 'align 50');
  await expect(gm.toast).toContainText('some wall and the pin Well');
  await gm.press('Undo', gm.toast);
  await expect.poll(async () => (await gm.ask('info')).width).toBe(30);
});

/** EXIF that says to turn the picture a quarter clockwise. */
const TURNED = Buffer.from(
  '45584946' + '1a000000' + '49492a00080000000100120103000100000006000000' + '00000000',
  'hex',
);

test('a WebP is turned as it says, and a transparent drawing lies on paper', async ({ gm }) => {
  await gm.newCampaign('Slips');
  const drawn = await gm.page.evaluate(async () => {
    const canvas = new OffscreenCanvas(100, 200);
    canvas.getContext('2d').fillRect(0, 0, 100, 100);
    return [...new Uint8Array(await (await canvas.convertToBlob({ type: 'image/webp' })).arrayBuffer())];
  });
  const bytes = Buffer.concat([Buffer.from(drawn), TURNED]);
  bytes.writeUInt32LE(bytes.length - 8, 4);
  bytes[20] |= 8;
  writeFileSync(join(gm.folder, 'sketch.webp'), bytes);
  await gm.type(`import map "${join(gm.folder, 'sketch.webp')}" cell=25`);
  expect(await gm.ask('info')).toMatchObject({ width: 8, height: 4 });
  for (const cell of ['B1', 'B4']) await expect.poll(() => gm.colourAt(cell)).toEqual([236, 230, 214]);
  for (const cell of ['G1', 'G4']) expect(Math.max(...(await gm.colourAt(cell)))).toBeLessThan(10);
});

test('at 175% the top bar and the rail stay on the screen', async ({ gm }) => {
  await onStreet(gm);
  await gm.inMain(({ BrowserWindow }) => BrowserWindow.fromId(1).webContents.setZoomFactor(1.75));
  await gm.page.waitForFunction(() => innerWidth < 800);
  for (const button of await gm.page.locator('.top-bar button, .rail button').all())
    await expect(button).toBeInViewport({ ratio: 0.99 });
});

test("the preview of the players' view shows their log, with no zombie that fog has since covered", async ({ gm }) => {
  await onStreet(gm, 'paint wall E1:E8', 'spawn 1 J5', 'fog on', 'story "The lights go out"', 'roll d6 secret');
  await gm.press('As players');
  const log = gm.page.getByRole('region', { name: 'What the players have been told' });
  await expect(log).toContainText('The lights go out');
  await expect(log).not.toContainText(/J5|Rolled/);
});

test('a file of the first format opens, plays on and is undone', async ({ gm }) => {
  const path = join(gm.folder, 'Old.holdout');
  copyFileSync(join(import.meta.dirname, '../electron/storage/fixtures/format-1.holdout'), path);
  await gm.chooseNext(path);
  await gm.press(/^Open/);
  await expect(gm.button('End turn')).toBeVisible();
  const before = await stepsOf(gm);
  await gm.type('roll d6', 'undo 3');
  expect(await stepsOf(gm)).toBe(before - 2);
});
