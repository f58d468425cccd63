import { expect } from '@playwright/test';
import { test } from './app.ts';

async function onStreet(gm, ...lines) {
  await gm.newCampaign('Rulings');
  await gm.type('map Street skirmish 12x8', 'add Ana at=B5', 'add Bandit side=npc at=F5', ...lines);
}

/** Of either button, from the first to the last. */
async function clicksIn(gm, work) {
  await gm.page.evaluate(() => {
    window.clicks = 0;
    window.count ??= addEventListener('pointerdown', () => window.clicks++, true) ?? true;
  });
  await work();
  return gm.page.evaluate(() => window.clicks);
}

const item = (gm, name) => gm.page.getByRole('menuitem', { name }).first().click();

test('a one-off modifier is one click more than the attack, or a key, and the odds follow', async ({ gm }) => {
  await onStreet(gm);
  await gm.click('B5');
  await gm.hover('F5');
  const card = gm.page.getByRole('tooltip');
  await expect(card).toContainText('33% to deal');
  const clicks = await clicksIn(gm, async () => {
    await gm.press('−2', card);
    await expect(card).toContainText('28% to deal');
    await gm.click('F5');
  });
  await expect(gm.latest).toContainText('Ana attacks Bandit');
  await expect(card).toContainText('33% to deal');
  expect(clicks).toBe(2);
  await gm.page.keyboard.type('..');
  await expect(card).toContainText('39% to deal');
});

test('a stock condition is three clicks, shows what is left, and is lifted from its chip', async ({ gm }) => {
  await onStreet(gm);
  const clicks = await clicksIn(gm, async () => {
    await gm.click('F5', { button: 'right' });
    await item(gm, 'Condition for Bandit');
    await item(gm, /^Dazed/);
  });
  await expect(gm.latest).toContainText('Bandit is Dazed for 2 turns');
  expect(clicks).toBe(3);
  await gm.click('F5');
  await gm.press('End turn');
  await expect(gm.panel).toContainText('Dazed, 1 turn');
  await gm.press('Lift Dazed');
  await expect(gm.latest).toContainText('no longer Dazed');
});

test('harm to six selected tokens is three clicks, and a Health bar takes -15', async ({ gm }) => {
  await onStreet(gm, 'spawn 6 J2');
  await gm.page.keyboard.down('Shift');
  await gm.drag('H4', 'L1');
  await gm.page.keyboard.up('Shift');
  const clicks = await clicksIn(gm, async () => {
    await gm.click('J2', { button: 'right' });
    await gm.pick('Hurt all 6…');
    await gm.dialog.getByRole('textbox').fill('30');
    await gm.submit('Hurt');
  });
  expect([clicks, (await gm.state()).character.filter(({ life }) => life === 'dead').length]).toEqual([3, 6]);
  await gm.click('B5');
  await gm.press(/^Health 100 \/ 100/);
  await gm.page.keyboard.type('-15\n');
  await expect(gm.panel).toContainText('85 / 100');
});

test('a new monster is made and placed in at most eight clicks', async ({ gm }) => {
  await onStreet(gm);
  const clicks = await clicksIn(gm, async () => {
    await gm.click('D2', { button: 'right' });
    await item(gm, 'Add from a template');
    await item(gm, 'New kind…');
    await gm.dialog.getByRole('textbox', { name: 'Name', exact: true }).fill('Leaper');
    await gm.press(/^Show suggestions/, gm.dialog);
    await gm.page.getByRole('option', { name: 'Fast' }).click();
    await gm.submit('Add');
  });
  await expect(gm.latest).toContainText('Leaper 1 appears');
  expect(clicks).toBeLessThanOrEqual(8);
  expect(await gm.ask('sheet "Leaper 1"')).toMatchObject({ at: 'D2', effects: [{ name: 'Fast' }] });
});

test('an effect is written as sentences with its odds, a zone is painted, and a bomb is aimed at a cell', async ({
  gm,
}) => {
  await onStreet(gm, 'give Ana Firebomb');
  await gm.press('Library');
  await gm.page.getByRole('radio', { name: 'Effects' }).click();
  await gm.press('New effect');
  await gm.page.keyboard.type('Serrated');
  await gm.press('Change a number');
  await gm.press('Make something happen');
  for (const moment of ['it hits', 'a turn ends']) await gm.press(moment);
  await gm.dialog.getByRole('textbox', { name: 'The least that the die needs' }).fill('5');
  for (const [word, choice] of [
    [/Who$/, 'the other'],
    [/What happens$/, 'is, or gets'],
  ]) {
    await gm.press(word, gm.dialog);
    await gm.page.getByRole('option', { name: choice }).click();
  }
  await gm.dialog.getByRole('combobox', { name: 'Effect', exact: true }).pressSequentially('Bleeding');
  await gm.page.getByRole('option', { name: 'Bleeding' }).click();
  const preview = gm.dialog.getByRole('region', { name: 'Preview' });
  await expect(preview).toContainText('When it hits, on 5+ of a d6, the other is Bleeding.');
  await expect(preview).toContainText('51% to deal 30→ 43% to deal 30');
  await gm.submit('Add');

  await gm.press('Map');
  await gm.press('Zone');
  await gm.drag('A1', 'D1');
  await expect(gm.latest).toContainText('covers 4 cells');
  await gm.press('Select');
  await gm.click('B5');
  await gm.press(/^Aim the Firebomb/);
  await gm.hover('G5');
  await expect(gm.page.getByRole('tooltip')).toContainText('to catch Bandit');
  await gm.chooseTypedDice();
  await gm.click('G5');
  await gm.typeDice(1, 20);
  await expect(gm.latest).toContainText('Fire covers 9 cells');
});

test("with players rolling, three bandits' turn is one dialog", async ({ gm }) => {
  await onStreet(gm, 'add Thug side=npc at=F4 gear=Pistol', 'add Rat side=npc at=F3 gear=Pistol', 'give Bandit Pistol');
  await gm.press('App rolls');
  await gm.pick(/Players roll/);
  await gm.press("Play the opposition's turn");
  await expect(gm.dialog).toContainText("The players' dice");
  for (const field of await gm.dialog.getByRole('textbox').all()) await field.fill('1');
  await gm.submit('Enter');
  expect(await gm.ask('sheet Ana')).toMatchObject({ health: 100 });
  expect(await gm.ask('sheet Rat')).toMatchObject({ ap: 0 });
});
