import { expect } from '@playwright/test';
import { test } from './app.ts';

test('a bite is a card in sight, with its secret; misses and moves fold, and open to their dice', async ({ gm }) => {
  await gm.newCampaign('Bitten', ['Survival', 'Siege']);
  await gm.type('map Yard survival 22x14', 'add Ana at=E5', 'spawn 1 F5', 'spawn 1 D5', 'spawn 1 E4', 'spawn 12 R10');
  await gm.type('zombies dice=1,1,6,4,1');
  const card = gm.latest.locator('.moment');
  await expect(card).toContainText('Ana takes an Injury');
  await expect(card).toBeInViewport({ ratio: 0.99 });
  await expect(card.getByRole('img', { name: 'Secret' })).toBeVisible();
  const closingIn = gm.latest.getByText('Closing in');
  await expect(closingIn).toBeHidden();
  await gm.press('2 misses and 12 moves');
  await expect(closingIn).toBeVisible();
  await gm.press(/ 1 failed$/, gm.latest);
  await expect(gm.dialog).toContainText('D6 showing 1');
  await gm.page.keyboard.press('Escape');

  await gm.press('As players');
  const theirs = gm.page.getByRole('region', { name: 'What the players have been told' });
  await expect(theirs).toContainText('Ana takes an Injury');
  await expect(theirs).not.toContainText('infect');
});

test('the log follows the map in view, reaches back on request, and follows an undo', async ({ gm }) => {
  await gm.newCampaign('Two maps');
  await gm.type('map Yard skirmish 8x5', 'story "A dog barks"', 'map Cellar skirmish 8x5');
  for (let drip = 1; drip <= 45; drip++) await gm.ask(`story "Drip ${drip}."`);
  await expect(gm.log.locator('.entry')).toHaveCount(40);
  await gm.press('Show earlier entries');
  await expect(gm.log.locator('.entry')).toHaveCount(45);
  await expect(gm.log).not.toContainText('A dog barks');
  await gm.press('Yard');
  await expect(gm.log).toContainText('A dog barks');
  await expect(gm.log).not.toContainText('Drip 44.');
  await expect(gm.latest).toContainText('Drip 45.');
  await gm.press('This map');
  await expect(gm.log).toContainText('Drip 1.');

  await gm.type('undo 20', 'story Silence');
  await expect(gm.log).toContainText('Drip 25.');
  await expect(gm.log).not.toContainText('Drip 26.');
  await expect(gm.log.getByText(/^Drip/)).toHaveCount(25);
});

test('the log is resized by mouse and by keyboard, and keeps its height', async ({ gm }) => {
  await gm.newCampaign('Tall');
  await gm.type('map Yard skirmish 8x5');
  const handle = gm.page.getByRole('separator', { name: 'Height of the log' });
  const height = async () => (await gm.log.boundingBox()).height;
  const [usual, { x, y }] = [await height(), await handle.boundingBox()];
  await gm.page.mouse.move(x + 100, y + 5);
  await gm.page.mouse.down();
  await gm.page.mouse.move(x + 100, y - 95, { steps: 3 });
  await gm.page.mouse.up();
  expect(Math.abs((await height()) - usual - 100)).toBeLessThan(4);
  await handle.press('End');
  await handle.press('ArrowDown');
  await gm.page.reload();
  await expect(handle).toHaveAttribute('aria-valuenow', '80');
});

test('a large cast overflows into a menu, and a group of tools remembers its last', async ({ gm }) => {
  await gm.newCampaign('Crowd', ['Survival']);
  await gm.type('map Yard survival 22x14', 'add Ana at=E5', 'spawn 30 R10');
  await gm.choose('Ana');
  await expect(gm.panel.getByRole('heading', { level: 2 })).toHaveText('Ana');
  await gm.press(/more of the cast$/);
  await gm.pick(/^Zombie 30/);
  await expect(gm.panel.getByRole('heading', { level: 2 })).toHaveText('Zombie 30');

  await gm.map.press('g');
  await expect(gm.button('Terrain')).toHaveAttribute('aria-pressed', 'true');
  await gm.press('Select');
  await gm.press('Terrain');
  await expect(gm.button('Fill')).toHaveAttribute('aria-pressed', 'true');
});

test('a line that names a crowd is short until it is opened', async ({ gm }) => {
  await gm.newCampaign('Crowd');
  await gm.type('map Street skirmish 12x12', 'recruit Zombie 20 at=F6', 'effect Slow speed=-1');
  await gm.type(`apply Slow ${Array.from({ length: 20 }, (_, index) => `"Zombie ${index + 1}"`)}`);
  await expect(gm.latest).toContainText('Zombie 6, 13 others and Zombie 20');
  await gm.press('13 others', gm.latest);
  await expect(gm.latest).toContainText('Zombie 6, Zombie 7');
});
