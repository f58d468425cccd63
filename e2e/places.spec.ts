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

test('a GM lays a floor from the palette', async ({ gm }) => {
  await gm.newCampaign('Floors');
  await gm.type('map Hall skirmish 12x8');
  await gm.tool('Terrain', 'Rectangle');
  await gm.press('Floors');
  await gm.page.getByRole('option', { name: 'Carpet' }).click();
  await expect(gm.dialog).toBeHidden();
  await gm.drag('B2', 'E5');
  await expect(gm.latest).toContainText('Painted carpet on 16 cells');
  await gm.hover('K7');
  await expect.poll(async () => (([red, , blue]) => blue - red)(await gm.colourAt('C3'))).toBeGreaterThan(12);
});

test('a GM generates a church from the dialog, and zooms into a clinic', async ({ gm }) => {
  await gm.newCampaign('Places');
  await gm.open('generate-map');
  await gm.dialog.getByRole('radio', { name: 'Church' }).click();
  await gm.submit('Create');
  await expect(gm.latest).toContainText('New map Church');
  expect((await gm.state()).prop.map(({ type }) => type)).toEqual(expect.arrayContaining(['altar', 'pew', 'grave']));

  await gm.type('ruleset overland on', 'type map Town xx rules=overland', 'add Ana at=A1', 'horde A1 3');
  await gm.click('A1', { button: 'right' });
  await gm.page.getByRole('menuitem', { name: /Zoom into a fight/ }).click();
  await gm.press(/Kind of place/);
  await gm.page.getByRole('option', { name: 'Clinic' }).click();
  await expect(gm.dialog).toContainText('A new map: clinic');
  await gm.submit('Zoom in: Skirmish');
  await expect(gm.map).toHaveAccessibleName(/Clinic at A1/);
});

test('at the edge of their fog the players see the road go on, with no kerb across it', async ({ gm }) => {
  await gm.newCampaign('Fog');
  await gm.type('map Road skirmish 14x9', 'paint road A1:N9', 'add Ana at=D5', 'fog on sight=3');
  await gm.map.focus();
  await gm.page.keyboard.press('s');
  await expect.poll(async () => Math.max(...(await gm.colourAt('L5')))).toBeLessThan(20);
  const road = Math.max(...(await gm.colourAt('F5')));
  for (const x of [6.88, 6.94, 7.05, 7.2]) expect(Math.max(...(await gm.colourAt([x, 4.3])))).toBeLessThan(road);
});
