import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { png } from '../electron/testing/pictures.ts';
import { test } from './app.ts';

const propAt = async (gm, cell) => (await gm.ask(`cell ${cell}`)).prop;

test('a GM picks a prop, turns it, places it, drags it, and adds a picture of their own', async ({ gm }) => {
  await gm.newCampaign('Props');
  await gm.type('map Street skirmish 12x8');
  const bare = await gm.colourAt('D4');
  await gm.press('Prop');
  await gm.press(/^Choose a prop/);
  await gm.page.getByRole('option', { name: 'Bed', exact: true }).click();
  await expect(gm.dialog).toBeHidden();
  await gm.hover('D3');
  await gm.page.keyboard.press('t');
  await gm.click('D3');
  await expect(gm.latest).toContainText('Put a bed at D3');
  expect([await propAt(gm, 'D4'), await propAt(gm, 'E3')]).toEqual(['bed', null]);
  await gm.hover('K7');
  await expect.poll(() => gm.colourAt('D4')).not.toEqual(bare);
  const blanket = await gm.colourAt('D4');

  await gm.drag('D4', 'G5');
  await expect(gm.latest).toContainText('moved to G5');
  await gm.hover('K7');
  await expect.poll(() => gm.colourAt('D4')).toEqual(bare);
  const moved = await gm.colourAt('G5');
  for (const [part, value] of blanket.entries()) expect(Math.abs(moved[part] - value)).toBeLessThan(25);

  const file = join(gm.folder, 'Statue.png');
  writeFileSync(file, png(40, 40));
  await gm.chooseNext(file);
  await gm.press('Your own picture…');
  await gm.submit('Place');
  await expect(gm.latest).toContainText('Put Statue at A1');
});
