import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { png } from '../electron/testing/pictures.ts';
import { test } from './app.ts';

/** How bright the map is at the middle of a cell, from 0 to 255. */
async function brightnessOf(gm, cell) {
  return Math.max(...(await gm.colourAt(cell)));
}

async function onStreet(gm, ...lines) {
  await gm.newCampaign('Maps');
  await gm.type('map Street skirmish 12x8', ...lines);
  await gm.map.focus();
}

const rowsOf = async (gm) => (await gm.ask('show map')).rows;

test('a GM draws a house with a door, opens the door, sees the fog lift, and undoes it', async ({ gm }) => {
  await onStreet(gm, 'paint grass A1:L8', 'add Ana at=C4');
  await gm.tool('Building', 'Room');
  await gm.drag('D2', 'H6');
  await expect(gm.latest).toContainText('Made a room of 25 cells');
  await gm.tool('Building', 'Door or window');
  await gm.click([3, 3.5]);
  await expect(gm.latest).toContainText('Drew a door');
  await gm.press('Fog');
  await gm.page.getByRole('radio', { name: 'On' }).click();
  await gm.press('As players');
  await gm.press('Select');
  await expect.poll(() => brightnessOf(gm, 'F4')).toBeLessThan(20);
  expect(await brightnessOf(gm, 'A4')).toBeGreaterThan(60);

  await gm.click('C4');
  await gm.click([3, 3.5]);
  await expect(gm.page.getByRole('region', { name: /players have been told/ })).toContainText('Ana opens the door');
  await expect.poll(() => brightnessOf(gm, 'F4')).toBeGreaterThan(60);
  await gm.page.keyboard.press('ControlOrMeta+z');
  await expect(gm.toast).toContainText('Undid: Ana opens the door');
  await expect.poll(() => brightnessOf(gm, 'F4')).toBeLessThan(20);
});

test('each painting tool has its key, and each gesture is one step', async ({ gm }) => {
  await onStreet(gm);
  const stroke = async (key, from, to, told) => {
    await gm.page.keyboard.press(key);
    await gm.drag(from, to);
    await expect(gm.latest).toContainText(told);
  };
  await gm.page.keyboard.press('l');
  await gm.page.getByRole('radio', { name: 'Road' }).click();
  await gm.page.getByRole('radio', { name: '2', exact: true }).click();
  await stroke('l', 'A4', 'L4', 'Painted road on 24 cells');
  await gm.page.getByRole('radio', { name: 'Grass' }).click();
  await stroke('g', 'A1', 'A1', 'Painted grass on 36 cells');
  await stroke('e', 'A1', 'A1', 'Erased 4 cells');
  await gm.page.keyboard.press('i');
  await gm.click('F4');
  await gm.page.getByRole('radio', { name: '1', exact: true }).click();
  await stroke('b', 'L7', 'L8', 'Painted road on 2 cells');
  await stroke('w', [0, 6], [5, 6], 'Drew a wall');
  await stroke('e', [1.5, 6], [2.5, 6], 'Took out some wall');
  expect(await rowsOf(gm)).toEqual([
    '..,,,,,,,,,,',
    '..,,,,,,,,,,',
    ',,,,,,,,,,,,',
    '============',
    '============',
    '............',
    '...........=',
    '...........=',
  ]);
  expect((await gm.state()).wall.map(({ points }) => points)).toEqual([
    [0, 6, 1, 6],
    [3, 6, 5, 6],
  ]);
  expect((await gm.ask('info')).entries).toBe(7);

  await gm.page.keyboard.press('u');
  await gm.hover('E8');
  await gm.page.mouse.down();
  await gm.hover('E3');
  await expect(gm.page.getByRole('tooltip')).toContainText('5 squares · out of sight');
  await gm.page.mouse.up();
});

test('an area is moved, copied and pasted, and tokens are dropped and dragged as a group', async ({ gm }) => {
  await onStreet(gm, 'paint crate A1:B1');
  await gm.page.keyboard.press('a');
  await gm.drag('A1', 'B1');
  await gm.drag('B1', 'D2');
  await expect(gm.latest).toContainText('Moved 2 cells');
  await gm.page.keyboard.press('ControlOrMeta+c');
  await gm.page.keyboard.press('Delete');
  await expect(gm.latest).toContainText('Erased 2 cells');
  await gm.page.keyboard.press('ControlOrMeta+v');
  await gm.click('H2');
  await expect(gm.latest).toContainText('Copied 2 cells');
  expect((await rowsOf(gm)).slice(0, 2)).toEqual(['............', '.......oo...']);

  await gm.page.keyboard.press('v');
  await gm.click('C6', { button: 'right' });
  await gm.pick('Zombies here…');
  await gm.submit('Drop');
  await expect(gm.latest).toContainText('5 zombies appear');
  await gm.page.keyboard.down('Shift');
  await gm.drag('A4', 'E8');
  await gm.page.keyboard.up('Shift');
  await gm.drag('C6', 'I6');
  await expect(gm.latest).toContainText('are placed at I6');
  expect((await gm.state()).character.map(({ at }) => at.x >= 7)).toEqual(Array(5).fill(true));
});

test('a map is generated, linked to, and travelled to', async ({ gm }) => {
  await onStreet(gm, 'add Ana at=B2');
  await gm.open('generate-map');
  await gm.dialog.getByRole('radio', { name: 'House' }).click();
  await gm.submit('Create');
  await expect(gm.map).toHaveAccessibleName(/^Map of House/);
  await gm.press('Street');
  await gm.tool('Pins and links', 'Link to another map');
  await gm.click('C2');
  await gm.submit('Link');
  await gm.press('Select');
  await gm.click('B2');
  await gm.press(/^Go to House/, gm.panel);
  await expect(gm.map).toHaveAccessibleName(/^Map of House/);
  await expect(gm.panel).toContainText('Go to Street');
});

test("a picture is imported and lined up, and the players' picture has the same pixels whatever is hidden", async ({
  gm,
}) => {
  await gm.newCampaign('Maps');
  const file = join(gm.folder, 'mill.png');
  writeFileSync(file, png(600, 300));
  await gm.chooseNext(file);
  await gm.open('import-map');
  await gm.submit('Import');
  await expect.poll(() => brightnessOf(gm, 'C3')).toBe(200);
  // It comes in at 20 pixels to a cell, and three of its own cells of 50 span seven and a half of those.
  await gm.drag([2.5, 2.5], [10, 10]);
  await expect(gm.latest).toContainText('lined up at 50 pixels to a cell, and is 12 × 6');
  await gm.press('Done');

  const exported = async (name) => {
    const path = join(gm.folder, name);
    await gm.chooseNext(path);
    await gm.open('export-picture');
    await gm.submit('Save…');
    return readFileSync(path);
  };
  await gm.type('add Ana at=B2', `portrait Ana "${file}"`, 'wall 6,0:6,6', 'fog on');
  const plain = await exported('plain.png');
  await gm.type(
    'spawn 3 J3',
    'paint water H1:L2',
    'pin C3 Trap secret',
    'door 6,2:6,3 secret',
    'room I4:K5',
    'add Lurker side=npc at=A1 hidden=on',
  );
  await gm.press('Zoom in');
  expect((await exported('secrets.png')).equals(plain)).toBe(true);
  await gm.type('set Lurker hidden=off');
  expect((await exported('shown.png')).equals(plain)).toBe(false);
});
