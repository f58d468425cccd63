import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './app.ts';

const TOWN = `.fff....|.
.f...uxu|.
.a..u@uu+-
~~~.uxXX|.
...~~~uX|X
fff...~~|~`;

async function inTown(gm, ...lines) {
  await gm.newCampaign('Town', ['Skirmish', 'Overland', 'Siege']);
  await gm.type(`type map Town "${TOWN.replaceAll('\n', '/')}" rules=overland`, ...lines);
}

test('a GM imports the town, and plays through a move, a horde, a level and a scavenge', async ({ gm }) => {
  await gm.newCampaign('Town', ['Skirmish', 'Overland', 'Siege']);
  const file = join(gm.folder, 'town.txt');
  writeFileSync(file, TOWN);
  await gm.open('paste-map');
  await gm.page.keyboard.type('Ashford');
  await gm.chooseNext(file);
  await gm.press('From a file…');
  await expect(gm.dialog).toContainText('10 × 6, with 2 pins');
  await gm.submit('Create');

  await gm.click('F3', { button: 'right' });
  await gm.pick('New character here…');
  await gm.page.keyboard.type('Ragno');
  await gm.submit('Add');
  await expect(gm.panel).toContainText('Machete d6+1');
  await expect(gm.panel).toContainText('Pistol d6, 6 Ammo');
  await expect(gm.panel).toContainText('4 turns (TT + SS)');

  await gm.chooseTypedDice();
  await gm.hover('G3');
  await expect(gm.page.getByRole('tooltip').filter({ hasText: 'Move to G3' })).toContainText('30% that zombies appear');
  await gm.click('G3');
  await gm.typeDice(7);
  await expect(gm.latest).toContainText('Ragno moves to G3. All is quiet');
  await gm.click('G4');
  await gm.typeDice(6, 9);
  await expect(gm.latest).toContainText('9 zombies appear');
  await gm.press('End turn');
  await expect(gm.toast).toContainText('The horde at G4 on Ashford has not had its round yet.');

  const round = async (face, told) => {
    await gm.press('Resolve the round');
    await gm.press('Roll the round');
    await expect(gm.page.getByText(/^Roll a d6/)).toBeVisible();
    await gm.page.keyboard.type(`${face}\n`);
    await expect(gm.page.getByRole('log')).toContainText(told);
    await gm.submit('Close');
  };
  await round(2, 'Ragno takes a Close Scrape (6 against TT 2) and kills 2 more');
  await expect(gm.panel.getByRole('img', { name: 'Close Scrapes: 1 of 2' })).toBeVisible();
  await gm.press('End turn');
  await round(6, 'Ragno reaches level 1, with 1 stat point to choose');

  await gm.press('Choose 1 stat point');
  await gm.press(/^Street Smarts/, gm.dialog);
  await expect(gm.dialog).toContainText('0 points to spend');
  await gm.submit('Close');
  await expect(gm.button('Street Smarts 3')).toBeVisible();

  await gm.press(/^Scavenge/, gm.panel);
  await gm.typeDice(7, 8);
  await expect(gm.latest).toContainText('Ragno finds Axe');
  await expect(gm.panel.getByRole('region', { name: 'Carrying' })).toContainText('two-handed 2d6');
});

test('a party moves as one, or splits', async ({ gm }) => {
  await inTown(gm, 'add Ana at=I1', 'add Bo at=I1', 'add Cy at=I1', 'danger I3 none', 'danger I5 none');
  await gm.click('I1');
  await gm.click('I3');
  await expect(gm.latest).toContainText('Ana, Bo and Cy move to I3');
  await gm.press('Bo', gm.page.getByRole('region', { name: 'Moves with' }));
  await expect(gm.panel).toContainText('Move, all 2');
  await gm.click('I5');
  await expect(gm.latest).toContainText('Ana and Cy move to I5');
});

test('eight noise checks are typed in one go', async ({ gm }) => {
  await inTown(gm, 'add Ana at=B2', 'horde B2 1');
  await gm.chooseTypedDice();
  await gm.press('Resolve the round');
  await gm.dialog.getByText('Pistol d6').click();
  await expect(gm.dialog).toContainText('Loud, 6 Ammo');
  await gm.press('Roll the round');
  for (const [prompt, faces] of [
    [/^Roll a d6/, '4'],
    [/^Type all the noise checks/, '1 2 10 4 5 6 7 8'],
    [/appear at C1$/, '3'],
  ]) {
    await expect(gm.page.getByText(prompt)).toBeVisible();
    await gm.page.keyboard.type(`${faces}\n`);
  }
  await expect(gm.page.getByRole('log')).toContainText('draws 3 zombies to C1');
});

test('point-buy counts its points, and the skill tree is learned from left to right', async ({ gm }) => {
  await inTown(gm);
  await gm.open('new-character');
  await gm.page.keyboard.type('Kit');
  await gm.dialog.getByText('Point-buy', { exact: true }).click();
  await expect(gm.dialog).toContainText('0 of 5 points');
  for (const stat of ['Max AP', 'Toughitude', 'Toughitude', 'Badassery']) await gm.press(`One more: ${stat}`);
  await gm.press('Add', gm.dialog);
  await expect(gm.dialog.getByRole('alert')).toContainText('4 of 5 points');
  await gm.press('One more: Street Smarts');
  await gm.submit('Add');
  await expect(gm.button('Toughitude 3')).toBeVisible();

  await gm.type('set Kit kills=18');
  await gm.press('Choose 3 stat points and 1 skill');
  await gm.press(/^Medic/, gm.dialog);
  await expect(gm.dialog.getByRole('alert')).toContainText('Kit must learn Improved Rest first.');
  await gm.press(/^Improved Rest/, gm.dialog);
  await expect(gm.dialog).toContainText('0 picks to spend');
});

test('a strange symbol is given a terrain, the heat map follows the character, and the map comes out as text', async ({
  gm,
}) => {
  await inTown(gm, 'add Ana at=A1');
  await gm.click('A1');
  await gm.page.keyboard.press('h');
  await expect(gm.page.getByText('when Ana moves there')).toBeVisible();

  await gm.open('paste-map');
  await gm.dialog.getByLabel('The map, one symbol to a cell').fill('..|\n.T|');
  await expect(gm.dialog.getByRole('alert')).toContainText('Row 2, column 2 has "T"');
  await gm.press(/T stands for/);
  await gm.page.getByRole('option', { name: 'Forest' }).click();
  await gm.submit('Create');
  await gm.open('export-map');
  await expect(gm.dialog.locator('pre')).toHaveText('..|\n.f|');
  await gm.press('Copy');
  await expect.poll(() => gm.inMain(({ clipboard }) => clipboard.readText())).toBe('..|\n.f|');
});
