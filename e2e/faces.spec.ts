import { expect } from '@playwright/test';
import { test } from './app.ts';

test('a face is rerolled from the sheet, and an icon chosen, and the player screen follows', async ({ gm }) => {
  await gm.newCampaign('Faces');
  await gm.type('map Street skirmish 9x9', 'add Ana at=C3 gear=Axe');
  await gm.click('C3');
  const screen = await gm.openPlayerScreen();
  const strip = screen.getByRole('list', { name: 'The party' });
  const face = gm.panel.locator('.face');
  await expect(face.locator('path').first()).toBeAttached();
  const first = await face.getAttribute('data-face');

  await gm.press('Portrait of Ana');
  await gm.page.getByRole('menuitem', { name: 'Another face' }).click();
  await expect(face).not.toHaveAttribute('data-face', first);
  await expect(strip.locator('.face')).toHaveAttribute('data-face', await face.getAttribute('data-face'));

  await expect(strip.locator('[data-icon=fire-axe] path')).toHaveAttribute('d', /^M/i);
  await gm.press(/^Axe/, gm.panel);
  await gm.page.getByRole('menuitem', { name: 'Choose its icon…' }).click();
  await gm.page.getByRole('textbox', { name: 'Find an icon' }).fill('sword');
  await gm.page.getByRole('option', { name: 'Katana' }).click();
  await expect(strip.locator('[data-icon=katana]')).toBeVisible();

  await gm.type('pin E5 Here');
  await gm.click('E5', { button: 'right' });
  await gm.page.getByRole('menuitem', { name: "Choose the pin's icon…" }).click();
  await gm.page.getByRole('option', { name: 'Church' }).click();
  await expect.poll(async () => (await gm.state()).pin[0].icon).toBe('church');
});
