import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { png } from '../electron/testing/pictures.ts';
import { test } from './app.ts';

const option = (gm, name) => gm.page.getByRole('option', { name, exact: true }).click();
const radio = (gm, name) => gm.page.getByRole('radio', { name, exact: true }).first().click();

test('the roster: paste cells and map a column, sort, edit in place, act on several, and drag gear', async ({ gm }) => {
  await gm.newCampaign('Roster');
  await gm.press('Roster');
  await gm.press('Import or paste');
  await gm.dialog.getByRole('textbox').fill('Name\tVigour\tWeapon\nBo\t90\tAxe\nAna\t70\tPistol');
  await gm.press(/Vigour/, gm.dialog);
  await option(gm, 'Health');
  await expect(gm.dialog.getByRole('table')).toContainText('Health 70');
  await gm.submit('Add 2 characters');

  const names = gm.page.getByRole('rowheader');
  await gm.press('Health');
  await expect(names).toHaveText([/Ana/, /Bo/]);
  await gm.press('Health of Ana: 70');
  await gm.page.keyboard.type('95\n');
  await expect(names).toHaveText([/Bo/, /Ana/]);

  await gm.page.getByRole('checkbox', { name: 'Tick everyone shown' }).check({ force: true });
  await gm.page.getByRole('textbox', { name: 'New value' }).fill('North');
  await gm.press('Set');
  await expect(gm.button('Group of Bo: North')).toBeVisible();
  await gm.press('Random');
  await expect(names).toHaveCount(3);
  await gm.type('kill Bo');
  await radio(gm, 'Dead');
  await expect(gm.page.getByRole('table')).toContainText('Day 1, 08:00');

  await radio(gm, 'Gear');
  const stash = gm.page.getByRole('region', { name: 'The stash' });
  await gm.page.getByRole('region', { name: 'Ana', exact: true }).getByText('Pistol').dragTo(stash);
  await expect(stash).toContainText('Pistol');
});

test('the timeline: filter, look back without changing anything, bookmark, rewind, and bring back the deleted', async ({
  gm,
}) => {
  await gm.newCampaign('Past');
  await gm.type(
    'map Street skirmish 8x4',
    'add Ana at=A1',
    'add Bo at=A2',
    'walk Ana C1',
    'set Ana health=40',
    'remove Bo',
  );
  await gm.click('C1');
  await gm.press('Timeline');
  await expect(gm.page.getByRole('img', { name: 'Ana: well, then hurt' })).toBeVisible();
  await gm.press('Story entry');
  await gm.page.keyboard.type('Rain sets in');
  await gm.submit('Add');
  const rows = gm.page.getByRole('list', { name: 'Timeline' }).getByRole('listitem');
  await gm.page.getByRole('textbox', { name: 'Search the timeline' }).fill('ana joins');
  await expect(rows).toHaveCount(1);
  await gm.press('Bookmark', rows);
  await gm.page.keyboard.type('Alone');
  await gm.submit('Add');

  const present = await gm.state();
  await gm.press('See it as it was', rows);
  await expect(gm.panel).toContainText('Player · A1');
  await expect(gm.panel).toContainText('100 / 100');
  await gm.press('Undo');
  await expect(gm.toast).toContainText('This is the past');
  await gm.press('Play forward');
  await expect(gm.panel).toContainText('Player · C1');
  await gm.press('Back to now');
  await expect(gm.panel).toContainText('40 / 100');
  expect(await gm.state()).toEqual(present);

  await gm.open('deleted');
  await gm.press('Bring back Bo');
  await expect(gm.dialog).toContainText('Nothing has been deleted');
  await gm.submit('Close');
  await gm.press('Timeline');
  await gm.press('Bookmarks');
  await gm.pick('Rewind to Alone');
  await expect(gm.toast).toContainText('Now just after: Ana joins the party');
});

test('the journal: links, a picture, markup as text, and a word cut short by closing the window', async ({ gm }) => {
  const path = await gm.newCampaign('Notes');
  await gm.type('add "<img src=x onerror=alert(1)>"', 'add Ana');
  await gm.press('Journal');
  await gm.press('New page');
  await gm.page.keyboard.type('<b>Ferry</b>');
  await gm.submit('Add');
  writeFileSync(join(gm.folder, 'ferry.png'), png(40, 30));
  await gm.chooseNext(join(gm.folder, 'ferry.png'));
  await gm.press('Add a picture');
  const text = gm.page.getByRole('textbox', { name: 'Page text' });
  await expect(text).toHaveValue(/picture:/);
  await gm.page.keyboard.type('<script>alert(1)</script> Ask [[An');
  await gm.page.keyboard.press('Tab');
  await gm.page.keyboard.type(' about the xyzzy cros');
  await gm.quit();

  await gm.launch(path);
  await gm.open('search');
  await gm.page.keyboard.type('xyzzy');
  await gm.press(/<b>Ferry<\/b>/, gm.dialog);
  const page = gm.page.getByRole('article');
  await expect(page).toContainText('<script>alert(1)</script> Ask Ana about the xyzzy cros');
  await expect(page.locator('img')).toHaveJSProperty('naturalWidth', 40);
  await gm.press('Ana', page);
  await expect(gm.dialog.getByRole('list', { name: 'Links to Ana' })).toContainText('<b>Ferry</b>');
  await gm.submit('Close');
  await gm.press('Roster');
  await expect(gm.page.getByRole('rowheader').first()).toContainText('<img src=x onerror=alert(1)>');
});

test('the library: a pasted table, a template, ten of it, and a pack; then a PDF on each paper', async ({ gm }) => {
  await gm.newCampaign('Shelves');
  await gm.press('Library');
  await radio(gm, 'Tables');
  await gm.press('New table');
  await gm.page.keyboard.type('Omens');
  await gm.page.keyboard.press('Tab');
  await gm.page.keyboard.type('1-5 Crows\n6. A wreck {Wreckage}');
  await gm.submit('Add');
  await gm.press('Roll Omens');
  await expect(gm.latest).toContainText('Omens:');

  await radio(gm, 'Templates');
  await gm.press('New template');
  await gm.page.keyboard.type('Sprinter');
  await gm.dialog.getByRole('textbox', { name: 'Health' }).fill('40');
  await gm.submit('Add');
  await gm.press('Add some… Sprinter');
  await gm.submit('Add');
  expect((await gm.ask('sheet "Sprinter 10"')).health).toBe(40);

  await gm.chooseNext(join(gm.folder, 'pack.json'));
  await gm.press('Packs');
  await gm.pick(/Export a pack/);
  await expect(gm.toast).toContainText('saved as pack.json');
  await gm.press('Delete Sprinter');
  await gm.press('Packs');
  await gm.pick(/Import a pack/);
  await expect(gm.button('Edit Sprinter')).toBeVisible();

  await gm.type('add Ana', 'add Bo');
  for (const [paper, width] of [
    ['A4', 595],
    ['Letter', 612],
  ]) {
    await gm.chooseNext(join(gm.folder, 'out.pdf'));
    await gm.open('print');
    await radio(gm, paper);
    await gm.submit('Save…');
    const pdf = readFileSync(join(gm.folder, 'out.pdf'), 'latin1');
    expect(pdf.match(/\/MediaBox \[0 0 \d+/g)).toEqual(Array(3).fill(`/MediaBox [0 0 ${width}`));
  }
});

test('a long, wide roster keeps its names and headings in view, and a group is whole on the first page', async ({
  gm,
}) => {
  await gm.newCampaign('Crowd', ['Overland']);
  await gm.type('add Ana group=North', 'recruit Raider 110', 'add Bo group=North');
  await gm.press('Roster');
  await gm.press(/Grouping/);
  await option(gm, 'By group');
  await expect(gm.page.getByRole('rowheader').nth(2)).toContainText('Bo');
  await radio(gm, 'Overland');
  await expect(async () => {
    await gm.page.getByRole('rowheader').last().scrollIntoViewIfNeeded();
    await gm.button('Remove Raider 60').scrollIntoViewIfNeeded({ timeout: 300 });
  }).toPass();
  await expect(gm.button('Raider 60', gm.page.getByRole('table'))).toBeInViewport({ ratio: 1 });
  await expect(gm.button('Name')).toBeInViewport();
});

test('the ground says who stands on it, and takes what is dragged there', async ({ gm }) => {
  await gm.newCampaign('Ground');
  await gm.type('map Lane skirmish 4x4', 'add Ana at=B2 gear=Food*3');
  await gm.press('Roster');
  await radio(gm, 'Gear');
  const ground = gm.page.getByRole('region', { name: 'The ground at B2' });
  await expect(ground).toContainText('Under Ana');
  await gm.page.getByRole('region', { name: 'Ana', exact: true }).getByText('Food').dragTo(ground);
  await expect(ground).toContainText('Food × 3');
});

test('playing from the last step begins again, and an abandoned branch can be returned to', async ({ gm }) => {
  await gm.newCampaign('Again');
  await gm.type('add Ana', 'add Bo', 'undo', 'add Cy');
  await gm.press('Timeline');
  await gm.press('Return to it');
  await expect(gm.page.getByRole('list', { name: 'Timeline' })).toContainText('Bo joins');
  await gm.press('Scrub');
  await gm.press('Play forward');
  await expect(gm.page.getByRole('region', { name: 'Looking back' })).toContainText(/Step [01] of 2/);
});

test("a foe's sheet prints as the GM's copy, and the players' copy says whom it leaves out", async ({ gm }) => {
  await gm.newCampaign('Foes');
  await gm.type('add Bandit side=npc');
  await gm.press('Roster');
  await gm.press('Sheet of Bandit');
  await gm.press('Print…', gm.dialog);
  await expect(gm.dialog.getByRole('radio', { name: 'The GM, with secrets' })).toBeChecked();
  await radio(gm, 'The players');
  await expect(gm.dialog).toContainText('leaves out Bandit');
});

test('a template is listed in the words of the sheet, and a new one cannot take its name', async ({ gm }) => {
  await gm.newCampaign('Templates', ['Overland']);
  await gm.type('template Scout side=npc health=40 attack=9 ss=3 hidden=on');
  await gm.press('Library');
  await radio(gm, 'Templates');
  await expect(gm.page.getByRole('row', { name: 'Scout' })).toContainText(
    'NPC · Health 40 · Attack 9 unarmed · Street Smarts 3 · Hidden',
  );
  await gm.press('New template');
  await gm.page.keyboard.type('scout');
  await expect(gm.dialog.getByRole('alert')).toHaveText('There is already a template called Scout.');
  await expect(gm.button('Add', gm.dialog)).toBeDisabled();
});

test('characters are copied from another campaign, and an earlier version of their notes comes back', async ({
  gm,
}) => {
  const other = await gm.newCampaign('First');
  await gm.type('add Ana', 'add Bo');
  await gm.menu('close');
  await gm.newCampaign('Second');
  await gm.chooseNext(other);
  await gm.open('copy-characters');
  await gm.dialog.getByText('Bo', { exact: true }).click();
  await gm.submit('Copy 1 character');
  await gm.press('Roster');
  await expect(gm.page.getByRole('rowheader')).toHaveText([/Ana/]);

  await gm.press('Sheet of Ana');
  const notes = gm.page.getByRole('textbox', { name: 'Notes', exact: true });
  await notes.fill('A nurse from the county hospital.');
  await notes.fill('x');
  await gm.press('Earlier versions');
  await gm.pick(/A nurse/);
  await expect(notes).toHaveValue('A nurse from the county hospital.');
});

test('Tab completes the name that begins with what is typed', async ({ gm }) => {
  await gm.newCampaign('Links');
  await gm.type('add Ana', 'note Canal');
  await gm.press('Journal');
  const text = gm.page.getByRole('textbox', { name: 'Page text' });
  await text.pressSequentially('[[an');
  await text.press('Tab');
  await expect(text).toHaveValue('[[Ana]]');
});

test('on paper, a link to a secret page looks like a link to nothing', async ({ gm }) => {
  await gm.newCampaign('Paper');
  await gm.type('add Ana', 'note Plot secret');
  await gm.press('Roster');
  await gm.press('Sheet of Ana');
  await gm.page.getByRole('textbox', { name: 'Notes', exact: true }).fill('[[Plot]] [[Nothing]]');
  // The pages are in the window for as long as the file chooser is open.
  await gm.inMain(({ dialog }) => {
    dialog.showSaveDialog = () => new Promise(() => undefined);
  });
  await gm.press('Print…', gm.dialog);
  await gm.press('Save…', gm.dialog);
  await expect(gm.page.locator('#paper .prose')).toBeAttached();
  expect(await gm.page.locator('#paper .prose').innerHTML()).toMatch(/^<p>[^<]+<\/p>\s*$/);
});

test("an item's search table is picked from a list", async ({ gm }) => {
  await gm.newCampaign('Items');
  await gm.press('Library');
  await gm.press('Edit Axe');
  await gm.press(/Search table/, gm.dialog);
  await option(gm, 'Wreckage');
  await gm.submit('Save');
  await gm.press('Edit Axe');
  await expect(gm.button(/Search table/, gm.dialog)).toContainText('Wreckage');
});

test('a timeline of tall entries opens at the present, and then stays where it is scrolled', async ({ gm }) => {
  await gm.newCampaign('Tall');
  await gm.type('map Lane skirmish 12x4', 'add Ana at=A1', 'add Bo', 'add Cy', 'add Di');
  for (let walk = 0; walk < 40; walk++) await gm.type(`walk Ana ${walk % 2 ? 'A1' : 'L1'} force`);
  await gm.press('Timeline');
  await expect(gm.page.getByRole('img', { name: 'Di: well' })).toBeVisible();
  const list = gm.page.getByRole('list', { name: 'Timeline' });
  await expect(list.getByText('Now', { exact: true })).toBeInViewport();
  await list.getByText('Now', { exact: true }).hover();
  await gm.page.mouse.wheel(0, -10_000);
  await expect(list.getByText('Ana walks from A1 to L1').first()).toBeVisible();
  await gm.page.mouse.wheel(0, -10_000);
  await expect(list.getByText('The campaign begins')).toBeInViewport();
});

test('a long roster grows as it is scrolled', async ({ gm }) => {
  await gm.newCampaign('Many');
  await gm.type('map Street skirmish 20x20', 'recruit Zombie 70 at=J10');
  await gm.press('Roster');
  const last = gm.page.getByRole('row', { name: /Zombie 70\b/ });
  await gm.page.getByRole('row', { name: /Zombie 5\b/ }).hover();
  await expect(last).toHaveCount(0);
  await expect(async () => {
    await gm.page.mouse.wheel(0, 2000);
    await expect(last).toBeVisible({ timeout: 300 });
  }).toPass();
});
