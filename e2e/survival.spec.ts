import { expect } from '@playwright/test';
import { cellName } from '#shared/grid/cell.ts';
import { test } from './app.ts';

const party = (gm) => gm.page.getByRole('region', { name: 'Party' });

test('from the town into a hex fight, a bite, back again, and the wait until the survivor rises', async ({ gm }) => {
  await gm.newCampaign('Bitten', ['Skirmish', 'Overland', 'Survival']);
  await gm.type('map Yard survival 5x3', 'map Town overland 4x4', 'add Ana at=B2', 'add Bo at=B2', 'horde B2 1');
  await gm.press('Zoom into a fight');
  await expect(gm.dialog.getByRole('row', { name: /In the town/ })).toContainText('%', { timeout: 60_000 });
  await gm.submit(/Zoom in: Yard/);
  await expect(gm.map).toHaveAccessibleName(/^Map of Yard/);

  await gm.chooseTypedDice();
  await gm.press('Zombies act');
  await expect(gm.latest).toContainText('Closing in: Zombie 1');
  await gm.press('Zombies act');
  await gm.typeDice(4, 5, 6, 2, 3);
  await expect(gm.latest).toContainText('Ana is infected: symptoms in 2 hours, and collapse 3 hours after that');

  const { character } = await gm.state();
  const zombie = cellName(character.find(({ side }) => side === 'zombie').at);
  await gm.press(/^Ana/, party(gm));
  await gm.press('Penalty -1');
  await expect(gm.dialog).toContainText('Injuries−1');
  await gm.page.keyboard.press('Escape');
  await gm.press(/^Bo/, party(gm));
  await gm.press(/^Pistol/, gm.panel);
  await gm.pick('Strike with Pistol');
  await gm.click(zombie);
  await gm.typeDice(6, 6);
  await expect(gm.latest).toContainText('Zombie 1 dies');

  await gm.press('Back to Town');
  await expect(gm.map).toHaveAccessibleName(/^Map of Town/);
  await expect(gm.latest).toContainText('B2 is clear');
  await expect(gm.panel).toContainText('1 of 6 kills');

  await gm.press(/^Day 1/);
  await expect(gm.dialog).toContainText('Ana: symptoms in 2 hours');
  await gm.submit('8 hours');
  await expect(gm.latest).toContainText('For Ana alone');
  await expect(gm.page.getByText('Players still see 08:00')).toBeVisible();
  for (const moment of ['Ana collapses', 'Ana dies', 'Ana rises']) {
    await gm.press('Go on');
    await expect(gm.latest).toContainText(moment);
  }
  await expect(gm.button('Day 1, 13:10')).toBeVisible();

  await gm.press(/^Ana/, gm.page.getByRole('region', { name: 'Others here' }));
  await gm.press('Bring in a replacement');
  await gm.submit('Bring in a replacement');
  await expect(gm.latest).toContainText('joins the party at B2, in place of Ana');
});

test('the Party view plans rations, feeds everyone, and warns of a wasted Medkit', async ({ gm }) => {
  await gm.newCampaign('Lean', ['Skirmish', 'Survival']);
  await gm.type('add Ana gear=Food*4,Water*2 injuries=1', 'add Bo gear=Medkit injuries=3 thirst=1');
  await gm.press('Party');
  const rations = gm.page.getByRole('region', { name: 'Rations' });
  await expect(rations).toContainText('4 Food (2 days) and 2 Water (1 day). Next to suffer: Bo, from thirst tonight.');
  await rations.getByRole('radio', { name: 'Half' }).first().click();
  await expect(rations.getByRole('row', { name: /^Ana/ })).toContainText('8 days');
  await gm.press('Feed everyone');
  await expect(gm.latest).toContainText('Ana and Bo drink');
  await expect(rations).toContainText('2 Food');

  const treatment = gm.page.getByRole('region', { name: 'Treatment' });
  await expect(gm.button(/^Treat Ana/, treatment)).toContainText('even a 6 falls short. The Medkit is wasted.');
  await expect(gm.button(/^Treat Bo/, treatment)).toContainText('33% healed');
  await gm.chooseTypedDice();
  await gm.press(/^Treat Bo/, treatment);
  await gm.typeDice(5);
  await expect(treatment).toContainText('Bo: 2 Injuries');
});

test('a rule set is switched on mid-campaign, and hexes are painted and walked with the mouse', async ({ gm }) => {
  await gm.newCampaign('Growing');
  await gm.type('add Ana');
  await gm.press('Rules');
  await gm.page.getByRole('radiogroup', { name: 'Survival rules' }).getByRole('radio', { name: 'on' }).click();
  await expect(gm.page.getByText('Between the games')).toBeVisible();
  await gm.press('Map');
  await gm.type('map Yard survival 8x6', 'set Ana at=A3');
  await gm.tool('Terrain', 'Brush');
  await gm.page.getByRole('radio', { name: 'Wall' }).click();
  await gm.drag('B1', 'B4');
  await expect(gm.latest).toContainText('Painted wall on 4 cells');
  await gm.page.keyboard.press('Escape');
  await gm.click('A3');
  await expect(gm.panel.getByRole('region', { name: 'Skirmish' })).toContainText('Health 100');
  await gm.click('C3');
  await expect(gm.toast).toContainText("C3 is 6 hexes away, and Ana's speed is 4.");
  await gm.click('C5');
  await expect(gm.latest).toContainText('Ana steps from A3 to C5');
});
