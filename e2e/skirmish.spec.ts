import { expect } from '@playwright/test';
import { test } from './app.ts';

test.beforeEach(async ({ gm }) => {
  await gm.newCampaign('Yard');
  await gm.type(
    'map Yard skirmish 12x8',
    'add Quin at=C3 gear=Pistol,Medkit*2,Grenade,Wood,"Dirty Water"',
    'add Frank at=D3 health=60',
    'add Bandit side=npc at=C4 gear=Axe',
  );
});

test('supplies: heal, hide and search for loot, cook, trade, equip, drop and pick up', async ({ gm }) => {
  await gm.click('C3');
  await gm.press(/^Heal \d/);
  await gm.click('D3');
  await expect(gm.latest).toContainText('Quin heals Frank for 25, to 85 Health');

  await gm.click('B2', { button: 'right' });
  await gm.pick('Loot here…');
  await gm.page.getByRole('combobox', { name: /^Hidden until searched/ }).pressSequentially('rif');
  await expect(gm.page.getByRole('option', { name: 'Rifle' })).toHaveAttribute('data-focused');
  await gm.page.keyboard.press('Enter');
  await gm.submit('Save');
  await gm.press(/^Search/);
  await gm.click('B2');
  await expect(gm.latest).toContainText('Quin searches B2 and finds Rifle');

  await gm.press(/^More:/);
  await gm.press(/^Cook/);
  await gm.pick(/^Boiled water/);
  await expect(gm.latest).toContainText('Quin cooks Water');

  await gm.press(/^Trade/);
  await expect(gm.dialog.getByRole('combobox', { name: 'With' })).toHaveValue('Frank');
  await gm.submit('Trade');
  await expect(gm.latest).toContainText('Quin hands Medkit to Frank');

  await gm.press(/^Rifle/);
  await gm.pick('Take in hand');
  await expect(gm.button('Attack 13')).toBeVisible();
  await gm.press(/^Grenade/);
  await gm.pick('Drop');
  await gm.press(/^Pick up/);
  await gm.pick('Grenade at C3');
  await expect(gm.latest).toContainText('Quin picks up Grenade');
  await expect(gm.panel.getByRole('img', { name: '0 of 4 AP' })).toBeVisible();
});

test('a refused action shows its reason, and the GM can do it anyway', async ({ gm }) => {
  await gm.type('attack Quin Bandit dice=20,20');
  await gm.click('C3');
  await expect(gm.button(/^Run/)).toContainText('engaged with Bandit');
  await gm.click('H3');
  await expect(gm.toast).toContainText('Quin is engaged with Bandit, and cannot run.');
  await gm.press('Do it anyway');
  await expect(gm.latest).toContainText('Quin runs from C3 to H3');
  await expect(gm.latest).toContainText('The GM overrules: Quin is engaged');
});

test('typed dice: a 21 is turned away, Escape changes nothing, and a chip opens to its arithmetic', async ({ gm }) => {
  await gm.chooseTypedDice();
  const before = await gm.state();
  await gm.click('C3');
  await gm.press(/^More:/);
  await gm.press(/^Detain/);
  await gm.click('C4');
  await expect(gm.dialog).toContainText('Quin: attackDetain BanditRoll a d20. It needs 12 or less.');
  await gm.page.keyboard.type('21\n');
  await expect(gm.dialog).toContainText('21 is not a face of a d20');
  await gm.page.keyboard.press('Escape');
  await expect(gm.dialog).toBeHidden();
  expect(await gm.state()).toEqual(before);

  await gm.press(/^Detain/);
  await gm.click('C4');
  await gm.typeDice(12, 10);
  await expect(gm.latest).toContainText('Quin detains Bandit');
  await gm.press('attack 12 passed');
  await expect(gm.dialog).toContainText('Own6Pistol+6Target12It needed 12 or less, and passed. Typed.');
});

test('the map pans and zooms, a cancelled stroke leaves nothing, and a pin is written in place', async ({ gm }) => {
  const [x, y] = await gm.pixelOf('H6');
  await gm.page.mouse.move(x, y);
  await gm.page.mouse.wheel(0, -120);
  await expect.poll(async () => (await gm.pixelOf('G6'))[0]).toBeLessThan(x - 70);
  expect(Math.abs((await gm.pixelOf('H6'))[0] - x)).toBeLessThan(1);
  await gm.drag('H6', 'G5');
  expect((await gm.pixelOf('H6'))[0]).toBeLessThan(x - 70);
  await gm.press('Fit the map');

  const before = await gm.state();
  await gm.page.keyboard.press('b');
  await gm.hover('F6');
  await gm.page.mouse.down();
  await gm.hover('J6');
  await gm.page.keyboard.press('Escape');
  await gm.page.mouse.up();
  expect(await gm.state()).toEqual(before);

  await gm.tool('Pins and links', 'Pin or label');
  await gm.click('J2');
  await gm.page.keyboard.type('<b>Well</b>');
  await gm.dialog.getByText('Secret from the players').click();
  await gm.submit('Save');
  await expect(gm.latest).toContainText('Pinned <b>Well</b> at J2');
  await expect(gm.latest.getByRole('img', { name: 'Secret' })).toBeVisible();
});

test('the roster adds and edits, and the Rules view changes a ruling', async ({ gm }) => {
  await gm.press('Rules');
  await gm.page.getByRole('textbox', { name: "A zombie's Health" }).fill('40');
  await gm.page.keyboard.press('Enter');
  await expect(gm.button('Back to 25')).toBeVisible();

  await gm.press('Roster');
  await gm.press('New character');
  await gm.page.keyboard.type('quin');
  await gm.dialog.getByRole('radio', { name: 'Zombie' }).click();
  await gm.press('Add', gm.dialog);
  await expect(gm.dialog.getByRole('alert')).toHaveText('There is already a character called Quin.');
  await gm.dialog.getByRole('textbox', { name: 'Name' }).fill('Walker');
  await gm.submit('Add');
  const row = gm.page.getByRole('row', { name: 'Walker' });
  await expect(gm.button('Side of Walker: Zombie', row)).toBeVisible();
  await expect(gm.button('Health of Walker: 40', row)).toBeVisible();

  await gm.press('Sheet of Walker', row);
  await gm.press('Edit', gm.dialog);
  await gm.dialog.getByRole('textbox', { name: 'Health', exact: true }).fill('15');
  await gm.submit('Save');
  await expect(gm.button('Health of Walker: 15', row)).toBeVisible();
  await gm.menu('undo');
  await expect(gm.button('Health of Walker: 40', row)).toBeVisible();
  await gm.press('Remove Walker', row);
  await expect(row).toBeHidden();
});

test("a grenade is thrown from its own menu, and a foe's menu lists what can be done to them", async ({ gm }) => {
  await gm.click('C3');
  await gm.press(/^Grenade/);
  await gm.pick('Attack with Grenade');
  await gm.click('C4');
  await expect(gm.latest).toContainText('Quin attacks Bandit with the Grenade');
  await expect(gm.button(/^Grenade/)).toBeHidden();
  await gm.click('C4', { button: 'right' });
  await gm.pick('Attack with Pistol');
  await expect(gm.latest).toContainText('Quin attacks Bandit with the Pistol');
});
