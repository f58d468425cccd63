import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { png } from '../electron/testing/pictures.ts';
import { test } from './app.ts';

const YARD = ['map Yard skirmish 14x8', 'add Ana at=B3 gear=Pistol,Ammo*4', 'add Bandit side=npc at=F3 health=30'];

/** How many times a page's map is painted, from the start of some work until it has kept still for half a second. */
async function paintsIn(page, work) {
  await page.evaluate(() => {
    const pen = document.querySelector('canvas[data-camera]').getContext('2d');
    window.paints = 0;
    pen.resetTransform = () => {
      window.paints++;
      pen.setTransform(1, 0, 0, 1, 0, 0);
    };
  });
  await work();
  return page.evaluate(async () => {
    for (let before = -1; before !== window.paints; await new Promise((done) => setTimeout(done, 500)))
      before = window.paints;
    return window.paints;
  });
}

test('a step is acted out on both screens and then they rest, unless motion is reduced', async ({ gm }) => {
  await gm.newCampaign('Evening');
  await gm.type(...YARD);
  const screen = await gm.openPlayerScreen();
  for (const [page, there, back] of [
    [gm.page, 'B6', 'B3'],
    [screen, 'E6', 'B3'],
  ]) {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    const acted = await paintsIn(page, () => gm.type(`walk Ana ${there} force`));
    expect(await paintsIn(page, () => undefined)).toBe(0);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    expect(await paintsIn(page, () => gm.type(`walk Ana ${back} force`))).toBeLessThan(acted);
  }
});

test('a death gets a banner on both screens, and a secret one only on the GM’s', async ({ gm }) => {
  await gm.newCampaign('Evening');
  await gm.type(...YARD, 'rule skirmish.ammo on', 'add Spy side=npc at=M7 hidden=on');
  const screen = await gm.openPlayerScreen();
  await gm.type('attack Ana Bandit dice=3,20');
  await expect(gm.page.locator('.banner.bad')).toContainText('Bandit dies');
  await expect(screen.getByRole('heading', { level: 2 })).toHaveText('Dead');
  await expect(screen.getByRole('img', { name: 'd20' })).toHaveText(['3', '20']);
  await expect(screen.getByRole('list', { name: 'The party' })).toContainText('3 Ammo');
  await gm.type('kill Spy');
  await expect(gm.page.locator('.banner.kept')).toContainText('Spy dies');
  await expect(screen.locator('body')).not.toContainText('Spy');
  await expect(gm.page.locator('.banner')).toBeHidden();
});

test('the players are shown the ruler and a picture, on a screen that is turned and has no tokens', async ({ gm }) => {
  await gm.newCampaign('Evening');
  await gm.type(...YARD);
  const screen = await gm.openPlayerScreen();
  const pixels = () => screen.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  await screen.evaluate(() => document.fonts.ready);
  await paintsIn(screen, () => gm.map.focus());
  const plain = await pixels();
  await gm.page.keyboard.press('u');
  await gm.hover('C6');
  await gm.page.mouse.down();
  await gm.hover('J6');
  await expect.poll(pixels).not.toBe(plain);
  await gm.page.mouse.up();
  await expect.poll(pixels).toBe(plain);

  const path = join(gm.folder, 'photo.png');
  writeFileSync(path, png(40, 30));
  await gm.open('player-screen');
  await gm.chooseNext(path);
  await gm.press('Show a picture…');
  await expect(screen.getByAltText('Shown by the GM')).toHaveJSProperty('naturalWidth', 40);
  await gm.menu('take-down');
  await expect(screen.getByAltText('Shown by the GM')).toBeHidden();

  await gm.page.getByRole('radio', { name: '90°' }).click();
  await expect.poll(() => screen.locator('canvas').evaluate(({ width, height }) => height > width)).toBe(true);
  await gm.page.getByRole('radio', { name: 'None' }).click();
  await gm.submit('Close');
  await paintsIn(screen, () => undefined);
  const bare = await pixels();
  await gm.type('walk Ana C4');
  await expect(screen.getByRole('region', { name: 'Latest' })).toContainText('C4');
  expect(await pixels()).toBe(bare);
});
