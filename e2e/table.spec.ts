import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { png } from '../electron/testing/pictures.ts';
import { test } from './app.ts';

const STREET = ['map Street skirmish 14x8', 'add Quin at=B3', 'add Bandit side=npc at=F3 gear=Pistol health=60'];

const pixels = (screen) => screen.locator('canvas').evaluate((canvas) => canvas.toDataURL());

test('both windows go through a fight with typed dice, and no secret reaches the player screen', async ({ gm }) => {
  await gm.newCampaign('Evening');
  await gm.type(...STREET, 'paint wall J1:J8', 'fog on');
  const screen = await gm.openPlayerScreen();
  await screen.evaluate(() => {
    window.heard = [];
    window.holdoutScreen.listen((json) => window.heard.push(json));
  });
  await screen.evaluate(() => document.fonts.ready);
  await expect(screen.getByRole('list', { name: 'The party' })).toContainText('100 / 100 Health');

  await test.step('secrets send it nothing, and a secret roll does not pause it', async () => {
    const before = await pixels(screen);
    writeFileSync(join(gm.folder, 'face.png'), png(20, 20));
    await gm.type(
      'add Xyzzy side=zombie at=C6 hidden=on',
      `portrait Xyzzy "${join(gm.folder, 'face.png')}"`,
      'add "Xyzzy 2" side=zombie at=M2',
      'paint crate L4',
      'note Xyzzy "the xyzzy plan" secret',
    );
    await gm.chooseTypedDice();
    await gm.open('roll');
    await gm.dialog.getByText('In secret').click();
    await gm.press('d20');
    await expect(gm.page.getByRole('dialog', { name: 'D20' })).toBeVisible();
    await gm.page.keyboard.type('13\n');
    await expect(gm.dialog.getByRole('status')).toContainText('13');
    await gm.submit('Close');
    expect([await screen.evaluate(() => window.heard), await pixels(screen)]).toEqual([[], before]);
  });

  await test.step("the players' dice are typed, and shown large", async () => {
    await gm.press('Typed dice');
    await gm.pick(/Players roll/);
    await gm.type('set Bandit defense=0 attack=20');
    await gm.click('B3');
    await gm.hover('F3');
    await expect(gm.page.getByRole('tooltip')).toContainText('60% hit40% miss');
    await gm.click('F3');
    await expect(gm.dialog).toContainText('Quin: attack');
    await gm.typeDice(19);
    await expect(screen.locator('.big-roll').first()).toHaveText('Quin: attackneeds 12 or less19');
    await gm.press('Reroll');
    await gm.typeDice(4);
    await expect(screen.getByRole('region', { name: 'Latest' })).toContainText(/calls a reroll.*hits for 30/);
    await expect(screen.locator('body')).not.toContainText('30 / 60');
    await gm.type('set Bandit revealed=on');
    await expect(screen.locator('.other')).toContainText('30 /');
  });

  await test.step("the opposition's turn asks only for the defender's dice, and Escape changes nothing", async () => {
    const before = await gm.state();
    await gm.press("Play the opposition's turn");
    await expect(gm.dialog).toContainText('Quin: defend');
    await gm.page.keyboard.press('Escape');
    expect(await gm.state()).toEqual(before);
    await gm.press("Play the opposition's turn");
    for (const die of [1, 2, 3, 4]) await gm.dialog.getByRole('textbox', { name: `Die ${die}:` }).fill('1');
    await gm.submit('Enter');
    await expect(screen.getByRole('region', { name: 'Latest' })).toContainText('Bandit attacks Quin');
  });

  await test.step('it has no way to ask, and is served no picture that its view does not name', async () => {
    const { portrait } = (await gm.state()).character.find(({ name }) => name === 'Xyzzy');
    const loads = (id) =>
      new Promise((done) =>
        Object.assign(new Image(), { onload: () => done(true), onerror: () => done(false), src: `/pictures/${id}` }),
      );
    expect([await gm.page.evaluate(loads, portrait), await screen.evaluate(loads, portrait)]).toEqual([true, false]);
    expect(
      await screen.evaluate(() => [typeof window.holdout, typeof require, Object.keys(window.holdoutScreen)]),
    ).toEqual(['undefined', 'undefined', ['listen']]);
    expect(`${await screen.content()}${await screen.evaluate(() => window.heard.join())}`).not.toMatch(/xyzzy/i);
  });
});

test('the player screen follows, locks at true size, pings, shows a handout and blanks', async ({ gm }) => {
  await gm.newCampaign('Evening');
  await gm.type(...STREET, 'paint wall D1:D8', 'fog on', 'note Letter "Meet me at **dawn**" secret');
  const screen = await gm.openPlayerScreen();
  await screen.emulateMedia({ reducedMotion: 'reduce' });
  const camera = async () => JSON.parse(await screen.locator('canvas').getAttribute('data-camera'));

  await screen.evaluate(() => document.fonts.ready);
  const fogged = await pixels(screen);
  await gm.type('set Quin at=H3');
  await expect.poll(() => pixels(screen)).not.toBe(fogged);
  await gm.type('undo');
  await expect.poll(() => pixels(screen)).toBe(fogged);

  await gm.open('player-screen');
  await gm.page.getByRole('radio', { name: 'Follow me' }).click();
  await gm.submit('Close');
  const followed = await camera();
  await gm.press('Zoom in');
  await expect.poll(async () => (await camera()).scale).toBeCloseTo(1.25 * followed.scale);

  await gm.open('player-screen');
  await gm.page.getByRole('radio', { name: 'Locked' }).click();
  await gm.dialog.getByText('One-inch cells').click();
  await gm.press('Calibrate');
  await expect(screen.getByText('should measure 5 inches')).toBeVisible();
  await gm.page.getByRole('slider').press('ArrowRight');
  await gm.submit('Close');
  await expect.poll(async () => (await camera()).scale).toBeCloseTo(96.2);
  const locked = await camera();
  await gm.press('Zoom out');
  await gm.drag('L7', 'H5');
  await gm.type('walk Quin B5', 'map Cellar skirmish 5x5', 'scene Street');
  await gm.map.focus();
  await gm.hover('H5');
  await gm.page.keyboard.press('x');
  await expect(screen.locator('.ping')).toBeAttached();
  expect(await camera()).toEqual(locked);

  await gm.press('Journal');
  await gm.press('Make public and show');
  await expect(screen.locator('.handout strong')).toHaveText('dawn');
  await gm.type('undo');
  await expect(screen.locator('.handout')).toBeHidden();

  await gm.menu('blank');
  await expect(screen.locator('body')).toHaveText('');
  await expect(gm.button('Player screen: Blank')).toBeVisible();
  await gm.menu('blank');
  await expect(screen.getByRole('heading', { level: 1 })).toContainText('Evening');
});

test('a large party fits on the player screen', async ({ gm }) => {
  await gm.newCampaign('Evening');
  await gm.type(...STREET, ...[...'ABCDEFGHIJK'].map((column) => `add Survivor${column} at=${column}6`));
  const screen = await gm.openPlayerScreen();
  await expect(screen.locator('.party-status li').nth(11)).toBeInViewport({ ratio: 0.99 });
});

test("the forecast changes nothing and can be cancelled, and a players' copy is saved", async ({ gm }) => {
  await gm.newCampaign('Evening');
  await gm.type(...STREET);
  const before = await gm.state();
  await gm.press('How deadly is this?');
  await expect(gm.dialog).toContainText('Against Bandit, played 1,000 times');
  await expect(gm.dialog.getByRole('row', { name: 'Quin' })).toContainText(/\d+%± \d/);
  await gm.submit('Close');
  expect(await gm.state()).toEqual(before);

  await gm.type('set Quin,Bandit maxHealth=9000 health=9000');
  await gm.press('How deadly is this?');
  await gm.submit('Cancel');
  await gm.chooseNext(join(gm.folder, 'players.holdout'));
  await gm.menu('export-players');
  await expect(gm.toast).toContainText("players' copy is saved");
  expect(existsSync(join(gm.folder, 'players.holdout'))).toBe(true);
});
