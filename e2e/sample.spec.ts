import { expect } from '@playwright/test';
import { test } from './app.ts';

test("the sample's first page can be followed, and leads on to the town", async ({ gm }) => {
  await gm.openSample();
  await gm.click('H6');
  await gm.hover('O6');
  await expect(gm.page.getByRole('tooltip')).toContainText('33% to deal 30');
  await gm.click('O6');
  // Under the notes only the gist shows, and that depends on the dice.
  await gm.page.getByRole('tab', { name: 'Log' }).click();
  await expect(gm.latest).toContainText('Odile attacks Raider 1');
  await gm.press("Play the opposition's turn");
  await expect(gm.latest).toContainText('Captain Voss attacks');
  await gm.press('Undo');
  await gm.press('Ceasefire');
  await expect(gm.latest).toContainText('Ceasefire');
  await gm.click('W7', { button: 'right' });
  await gm.pick('Take the party to Sallow');
  await expect(gm.latest).toContainText('Odile, Brannock, Wren and Ansel leave by East road, for Sallow');
  await expect(gm.map).toHaveAccessibleName(/^Map of Sallow/);
});

test('the manual opens with no campaign, and its links lead from page to page', async ({ gm }) => {
  await gm.press('Manual');
  await expect(gm.dialog.getByRole('heading', { name: 'Your first game' })).toBeVisible();
  await gm.press('real dice', gm.dialog);
  await expect(gm.dialog.getByRole('heading', { name: 'Real dice' })).toBeInViewport();
});

test('a table is renamed in the library', async ({ gm }) => {
  await gm.newCampaign('Renaming');
  await gm.type('table Omens "1. Crows"');
  await gm.press('Library');
  await gm.page.getByRole('radio', { name: 'Tables' }).click();
  await gm.press('Rename Omens');
  await gm.dialog.getByRole('textbox').fill('Signs');
  await gm.page.keyboard.press('Enter');
  await expect(gm.button('Roll Signs')).toBeVisible();
});

test('a ready start opens on its first scene, with a party, a town and a page', async ({ gm }) => {
  await gm.inMain(({ app }, folder) => app.setPath('documents', folder), gm.folder);
  await gm.press('New campaign');
  await expect(gm.dialog).toContainText('a table or a forum');
  await gm.page.keyboard.type('Ready');
  await gm.submit('Create');
  await expect(gm.page.getByRole('region', { name: 'Notes' })).toContainText('The dead have seen them');
  await gm.press("Play the opposition's turn");
  await expect(gm.page.getByRole('status').filter({ hasText: 'Zombie' })).not.toHaveCount(0);
  await gm.page.getByText('Town', { exact: true }).click();
  await expect(gm.map).toHaveAccessibleName(/^Map of Town/);
});

test('a campaign in your own town has Overland, and opens on the import', async ({ gm }) => {
  await gm.inMain(({ app }, folder) => app.setPath('documents', folder), gm.folder);
  await gm.press('New campaign');
  await gm.page.keyboard.type('Home town');
  await gm.dialog.getByText('Overland', { exact: true }).click();
  await gm.dialog.getByText('Your own town', { exact: true }).click();
  await gm.press('Create', gm.dialog);
  await expect(gm.dialog).toContainText('openstreetmap.org');
  await gm.page.keyboard.press('Escape');
  await gm.type('generate town');
  await expect(gm.map).toHaveAccessibleName(/^Map of Town/);
});

test('links beside the map lead on and back, and a group has its attitude on its page', async ({ gm }) => {
  await gm.newCampaign('Beside');
  await gm.type(
    'track Alarm 4',
    'note Tollmen "They raise the [[Alarm]]."',
    'note Street "The [[Tollmen]] hold it."',
    'map Street skirmish 9x9',
    'add Voss side=npc at=F4 group=Tollmen',
  );
  const notes = gm.page.getByRole('region', { name: 'Notes' });
  await notes.getByText('Tollmen').click();
  await gm.press(/Attitude of Tollmen/, notes);
  await gm.page.getByRole('option', { name: 'Wary' }).click();
  await expect(gm.latest).toContainText('wary');
  await notes.getByText('Alarm').click();
  await gm.press('Fill a segment of Alarm');
  await expect(gm.latest).toContainText('Alarm');
  await gm.press('Back to Tollmen');
  await gm.press('Back to Street');
  await expect(notes).toContainText('hold it');
});

test("a thing is handed over from its owner's pack, and a token's menu keeps the rare out of the way", async ({
  gm,
}) => {
  await gm.newCampaign('Handing');
  await gm.type('map Street skirmish 9x9', 'add Ana at=C3 gear=Axe', 'add Bo at=D3');
  await gm.choose('Ana');
  await gm.press(/Axe/, gm.page.getByRole('region', { name: 'Carrying' }));
  await gm.page.getByRole('menuitem', { name: 'Hand to' }).click();
  await gm.pick('Bo');
  await expect(gm.latest).toContainText('Axe goes from Ana to Bo');
  await gm.click('D3', { button: 'right' });
  await expect(gm.page.getByRole('menuitem', { name: 'Kill Bo' })).toBeHidden();
  await gm.page.getByRole('menuitem', { name: 'More for Bo' }).click();
  await gm.pick('Kill Bo');
  await expect(gm.log).toContainText('Bo dies');
});
