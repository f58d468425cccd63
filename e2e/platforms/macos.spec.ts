// The window, told that it is on macOS. The main process and Chromium's own keys stay those of the real system.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from '../app.ts';

test.beforeEach(async ({ gm }) => {
  const filePath = join(gm.folder, 'as-macos.cjs');
  writeFileSync(filePath, "Object.defineProperty(process, 'platform', { value: 'darwin' });");
  await gm.inMain(({ session }, script) => session.defaultSession.registerPreloadScript(script), {
    type: 'frame',
    filePath,
  });
  await gm.page.reload();
  expect(await gm.page.evaluate(() => window.holdout.platform)).toBe('darwin');
  await gm.newCampaign('Yard');
  await gm.type('map Yard skirmish 12x8', 'add Quin at=C3', 'add Bandit side=npc at=F3');
});

test('a click with Control opens the menu, and does not attack', async ({ gm }) => {
  await gm.click('C3');
  await expect(gm.panel).toContainText('Attack with Pistol');
  const before = await gm.state();
  await gm.page.keyboard.down('Control');
  await gm.click('F3');
  await gm.page.keyboard.up('Control');
  // macOS sends this itself.
  if (process.platform !== 'darwin') await gm.map.dispatchEvent('contextmenu');
  await expect(gm.page.getByRole('menu')).toBeVisible();
  expect(await gm.state()).toEqual(before);
  await gm.page.keyboard.press('Escape');
  await expect(gm.page.getByRole('menu')).toBeHidden();
  await gm.click('F3');
  await expect(gm.latest).toContainText('Quin attacks Bandit');
});

test('⌘ copies, pastes, undoes and redoes, and is the key that is shown', async ({ gm }) => {
  const { keyboard } = gm.page;
  await gm.type('paint crate A1:B1');
  await gm.map.focus();
  await keyboard.press('a');
  await gm.drag('A1', 'B1');
  await keyboard.press('Meta+c');
  await keyboard.press('Meta+v');
  await expect(gm.toast).toContainText('Copied A1:B1');
  await gm.map.hover();
  await gm.click('H6');
  await expect(gm.latest).toContainText('Copied 2 cells');
  await keyboard.press('Meta+z');
  await expect(gm.latest).not.toContainText('Copied 2 cells');
  await keyboard.press('Meta+Shift+z');
  await expect(gm.latest).toContainText('Copied 2 cells');
  await gm.open('shortcuts');
  await expect(gm.dialog).toContainText('⌘');
  await expect(gm.dialog).not.toContainText('Ctrl');
});

test('a fast swipe pans the map, and a pinch zooms it', async ({ gm }) => {
  const camera = async () => JSON.parse(await gm.map.getAttribute('data-camera'));
  const roll = (deltas, ctrlKey) =>
    gm.map.evaluate(
      (canvas, turns) => {
        for (const turn of turns) canvas.dispatchEvent(new WheelEvent('wheel', turn));
      },
      deltas.map((deltaY) => ({ deltaY, wheelDeltaY: -3 * deltaY, ctrlKey })),
    );
  const before = await camera();
  await roll([3, 20, 90, 140, 60], false);
  await expect.poll(async () => (await camera()).y).toBeGreaterThan(before.y);
  expect((await camera()).scale).toBe(before.scale);
  await roll([-4, -8], true);
  await expect.poll(async () => (await camera()).scale).toBeGreaterThan(before.scale);
});
