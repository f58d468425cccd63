import { expect } from '@playwright/test';
import { test } from './app.ts';

const brightness = async (gm, cell) => (await gm.colourAt(cell)).reduce((sum, channel) => sum + channel);

async function zombiesAct(gm, told, ...faces) {
  await gm.press('End turn');
  await gm.press('Zombies act');
  if (faces.length > 0) await gm.typeDice(...faces);
  await expect(gm.latest).toContainText(told);
}

test('a house is held through a night: barricade, gunfire, the door gives, a bite, dawn, and all undone', async ({
  gm,
}) => {
  await gm.newCampaign('Night', ['Skirmish', 'Survival']);
  await gm.type(
    'rule siege.drawing off',
    'map House survival 14x8',
    'wall 1.01,2.25:3.6,2.25:3.6,6.75:1.01,6.75:1.01,2.25',
    'door 3.6,2.5:3.6,3.5',
    'window 2.5,2.25:3.5,2.25',
    'add Ana at=D3 gear=Wood,Pistol,Ammo*6',
    'add Peeper side=zombie at=D1',
    'add Walker side=zombie at=K4',
    'wait "20 hours"',
  );
  const noon = await brightness(gm, 'M7');
  await gm.press('Light');
  await gm.page.getByRole('radio', { name: 'Night' }).click();
  await gm.page.getByRole('radio', { name: '2', exact: true }).click();
  await gm.click('E1');
  await expect(gm.latest).toContainText('A lamp at E1 lights 2 cells');
  await expect.poll(() => brightness(gm, 'M7')).toBeLessThan(0.7 * noon);
  await expect.poll(() => brightness(gm, 'F1')).toBeGreaterThan(0.8 * noon);
  await gm.page.keyboard.press('Escape');
  const dusk = await gm.state();

  await gm.chooseTypedDice();
  await gm.click('D3');
  await gm.press(/^Barricade the .*door/, gm.panel);
  await expect(gm.latest).toContainText('Ana boards up the door by D3, to strength 3');
  await gm.press('End turn');
  await gm.press(/^Strike with Pistol/, gm.panel);
  await gm.click('D1');
  await gm.typeDice(6, 6);
  await expect(gm.latest).toContainText('Peeper dies');

  // The other could neither see nor smell her. It comes because it has heard the shot.
  for (const cell of ['I', 'G', 'E']) await zombiesAct(gm, `Walker to ${cell}`);
  await zombiesAct(gm, 'it has 2 left', 6);
  await zombiesAct(gm, 'it holds', 1);
  await zombiesAct(gm, 'it has 1 left', 4);
  await zombiesAct(gm, 'breaks through the barricade', 5);
  await zombiesAct(gm, 'Ana is infected', 6, 5, 6, 2, 3);

  await gm.type('kill Walker');
  await gm.open('sleep');
  await gm.submit('Sleep');
  await expect(gm.button('Day 2, 06:00')).toBeVisible();
  await expect.poll(() => brightness(gm, 'M7')).toBe(noon);

  while (!(await gm.latest.textContent()).includes('A lamp at E1')) {
    const told = await gm.latest.textContent();
    await gm.menu('undo');
    await expect(gm.latest).not.toHaveText(told);
  }
  expect(await gm.state()).toEqual(dusk);
});

test('a haven is claimed, staffed and walled from its own view, and a noise draws a horde', async ({ gm }) => {
  await gm.newCampaign('Fort', ['Overland']);
  await gm.type(
    'rule siege.wandering off',
    'map Town overland 12x6',
    'paint suburb B2:D4',
    'add Ana at=C3 gear=Wood*4,Scrap*2,Food*3',
    'add Bo at=C3',
    'horde K3 5',
  );
  await gm.press('Haven');
  await gm.press('Ana claims C3');
  await gm.press('Stow supplies');
  await expect(gm.page.getByRole('row', { name: /^Food/ })).toContainText('0 in, 2 out');
  await gm.page.getByRole('radiogroup', { name: "Bo's job" }).getByRole('radio', { name: 'Builder' }).click();
  await gm.press(/^Build the walls/);
  await expect(gm.page.getByRole('row', { name: /^Walls/ })).toContainText('Under way');

  await gm.press('Map');
  await gm.click('I3', { button: 'right' });
  await gm.pick(/^Make a noise here/);
  await gm.page.keyboard.press('Enter');
  await expect(gm.latest).toContainText('A noise goes up at I3');
  await gm.press('End turn');
  await expect(gm.latest).toContainText('5 to J3');
});
