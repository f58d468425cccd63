import { expect } from '@playwright/test';
import { test } from './app.ts';

const [RED, VIOLET] = [
  [255, 122, 107],
  [201, 176, 247],
];

test('the GM draws with the mouse, and players see only what is public', async ({ gm }) => {
  await gm.newCampaign('Drawings');
  await gm.type('map Yard skirmish 12x8', 'add Ana at=A1');
  const screen = await gm.openPlayerScreen();
  const theirPixels = () =>
    screen
      .locator('canvas')
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  await gm.map.press('q');

  await gm.press('Red');
  await gm.drag('B3', 'H3');
  await expect(gm.latest).toContainText('Drew a line at B3');
  await expect.poll(() => gm.colourAt('E3')).toEqual(RED);
  await gm.press('Circle');
  await gm.drag('J6', [11.3, 5.5]);
  await expect(gm.latest).toContainText('radius 2 cells');

  await gm.press('Secret');
  await gm.press('Arrow');
  const before = await theirPixels();
  await gm.drag('B6', 'F6');
  await expect.poll(() => gm.colourAt('D6')).toEqual(VIOLET);
  await gm.press('Text');
  await gm.click('C8');
  await gm.page.keyboard.type('2 more, round 6\n');
  await expect(gm.latest).toContainText('Wrote 2 more, round 6 at C8');
  expect(await theirPixels()).toBe(before);

  await gm.map.press('s');
  await expect.poll(() => gm.colourAt('D6')).not.toEqual(VIOLET);
  await expect.poll(() => gm.colourAt('E3')).toEqual(RED);
  await gm.map.press('s');

  await gm.press('Erase drawings');
  await gm.drag('D2', 'D7');
  await expect(gm.latest).toContainText('Erased 2 drawings');
  await expect.poll(theirPixels).not.toBe(before);
  await gm.press('Clear all');
  await expect(gm.button('Clear all')).toBeDisabled();
  await gm.press('Undo', gm.toast);
  await expect(gm.button('Clear all')).toBeEnabled();
});

test('a cone is drawn by keyboard', async ({ gm }) => {
  await gm.newCampaign('Drawings');
  await gm.type('map Yard skirmish 12x8');
  await gm.map.press('q');
  await gm.button('Cone').press('Enter');
  for (const key of ['ArrowDown', 'Enter', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter']) await gm.map.press(key);
  await expect(gm.latest).toContainText('Drew a cone at A2 (3 cells)');
});
