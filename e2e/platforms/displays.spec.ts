// The player screen on a second display, and the keys that only a real keyboard sends to the menu.
import { chmodSync, rmSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { Gm } from '../app.ts';
import { LEFT, RIGHT, startWayland, startX11 } from './desktops.ts';

const [GM, PLAYERS] = ['– Holdout', 'player screen'];

/** A test with a campaign open on that desktop. */
const on = (start, play) => async () => {
  const gm = new Gm();
  chmodSync(gm.folder, 0o777);
  const desktop = await start(gm.folder);
  try {
    gm.env = desktop.env;
    await gm.launch();
    await gm.newCampaign('Yard');
    await gm.type('map Yard skirmish 12x8', 'add Quin at=C3');
    await play(gm, desktop);
    expect(gm.faults).toEqual([]);
  } finally {
    await gm.quit();
    await desktop.stop();
    rmSync(gm.folder, { recursive: true, force: true });
  }
};

const isBlank = (gm) => gm.page.getByRole('checkbox', { name: /^Blank the screen/ });
const expectBounds = (desktop, bounds) =>
  expect(() => expect(desktop.boundsOf(PLAYERS)).toEqual(bounds)).toPass({ timeout: 15_000 });

test(
  'X11: the player screen fills the chosen display, keeps it awake, and never has the menu',
  on(startX11, async (gm, desktop) => {
    await gm.open('player-screen');
    await gm.press(/Where it shows/, gm.dialog);
    const opening = gm.app.waitForEvent('window');
    await gm.page.getByRole('option', { name: /^Full screen on .*1280 × 720/ }).click();
    const screen = await opening;
    await expect(screen.getByText('Quin').first()).toBeVisible();
    await expectBounds(desktop, RIGHT);
    expect(desktop.boundsOf(GM).x).toBeLessThan(LEFT.width);
    expect(await gm.inMain(({ powerSaveBlocker }) => powerSaveBlocker.isStarted(0))).toBe(true);
    await gm.submit('Close');

    await gm.menu('close');
    await gm.newCampaign('Another');
    await gm.open('player-screen');
    desktop.press(PLAYERS, 'F9');
    await expect(isBlank(gm)).toBeChecked();
    desktop.press(GM, 'F9');
    await expect(isBlank(gm)).not.toBeChecked();

    const reopening = gm.app.waitForEvent('window');
    desktop.press(PLAYERS, 'Escape');
    await (await reopening).waitForLoadState();
    await expect(gm.dialog).toContainText('In a window');
    await gm.menu('close');
    await expect(gm.button('New campaign')).toBeVisible();
    const bars = await gm.inMain(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().map((one) => [one.id === 1, one.isMenuBarVisible()]),
    );
    expect(bars.sort()).toEqual([
      [false, false],
      [true, true],
    ]);
  }),
);

test(
  'X11: every plus and minus changes the size of the text',
  on(startX11, async (gm, desktop) => {
    const steps = [
      ['equal', 0.5],
      ['KP_Add', 1],
      ['shift+equal', 1.5],
      ['KP_Subtract', 1],
      ['minus', 0.5],
      ['0', 0],
    ];
    for (const [key, level] of steps) {
      desktop.press(GM, `ctrl+${key}`);
      await expect
        .poll(() => gm.inMain(({ BrowserWindow }) => BrowserWindow.fromId(1).webContents.zoomLevel), key)
        .toBe(level);
    }
  }),
);

test(
  'Wayland: no display is offered, and F11 fills the one that the window was moved to',
  on(startWayland, async (gm, desktop) => {
    const screen = await gm.openPlayerScreen();
    await gm.open('player-screen');
    await expect(gm.dialog).toContainText('Move the window there, and press F11');
    await expect(gm.dialog).not.toContainText('Full screen on');
    await expect(() => desktop.moveRight(PLAYERS)).toPass();
    desktop.press(PLAYERS, 'F11');
    await expectBounds(desktop, RIGHT);
    await expect(screen.getByText('Quin').first()).toBeVisible();
    expect(desktop.boundsOf(GM).x).toBeLessThan(LEFT.width);
    desktop.press(PLAYERS, 'F9');
    await expect(isBlank(gm)).toBeChecked();
    desktop.press(PLAYERS, 'Escape');
    await expect.poll(() => desktop.boundsOf(PLAYERS).height).toBeLessThan(RIGHT.height);
    expect(desktop.boundsOf(PLAYERS).x).toBeGreaterThanOrEqual(RIGHT.x);
  }),
);
