import { describe, expect, test } from 'vitest';
import { cellName } from '#shared/grid/cell.ts';
import { newTable } from '../../../testing/table.ts';

const rowsOf = async (table) => (await table.play('show map bare')).rows;
const pinsOf = (table) => table.state().pin.map(({ at }) => cellName(at));
const sees = async (table, from, to) => (await table.play(`sight ${from} ${to}`)).clear;

describe.each(['skirmish', 'survival'])('in %s', (rules) => {
  /** A walled cell of bush, with a pin, loot and Ana on it. */
  const CLOSET = `map Yard ${rules} 6x4\nroom C2\npaint bush C2\npin C2 Den loot=Food\nadd Ana at=C2`;

  async function expectCloset(table, cell, outside) {
    expect(await table.play(`cell ${cell}`)).toMatchObject({ terrain: 'bush', hidden: { Food: 1 } });
    expect(pinsOf(table)).toContain(cell);
    expect((await table.answer(`route ${cell} ${outside}`)).error).toMatch('no way');
  }

  test('a fill stops at walls and at unlike terrain', async () => {
    const table = await newTable(rules, `map Yard ${rules} 6x3\nroom A1:B2\npaint water E1:E3\nfill grass C1`);
    expect(await rowsOf(table)).toEqual(['..,,~.', '..,,~.', ',,,,~.']);
  });

  test('erasing takes terrain, pins and loot, and walls only when asked', async () => {
    const table = await newTable(rules, `${CLOSET}\nerase C2`);
    expect(await table.play('cell C2')).toMatchObject({ terrain: 'floor', characters: ['Ana'] });
    expect([pinsOf(table), table.state().site, await sees(table, 'C2', 'C4')]).toEqual([[], [], false]);
    await table.play('erase C2 walls');
    expect(table.state().wall).toEqual([]);
  });

  test.each(['E3', 'D3', 'A1', 'F4', 'B1'])('a copy to %s takes all but the characters', async (to) => {
    const table = await newTable(rules, `${CLOSET}\ncopy C2 ${to}`);
    await expectCloset(table, to, 'A4');
    await expectCloset(table, 'C2', 'A4');
    expect((await table.sheet('Ana')).at).toBe('C2');
  });

  test.each(['E3', 'D2', 'A1'])('a shift to %s takes everything, and leaves nothing', async (to) => {
    const table = await newTable(rules, `${CLOSET}\nshift C2 ${to}`);
    await expectCloset(table, to, 'C2');
    expect([pinsOf(table), (await table.sheet('Ana')).at, await sees(table, 'C2', 'C4')]).toEqual([[to], to, true]);
    await table.invalid('shift A1:C2 F4', 'fall off');
  });

  test.each(['copy', 'shift'])('a %s replaces the walls that it covers, and spares pins and loot', async (verb) => {
    const table = await newTable(rules, `${CLOSET}\nresize map right=6\n${verb} H1:J4 B1`);
    expect([table.state().wall, pinsOf(table)]).toEqual([[], ['C2']]);
    expect(await table.play('cell C2')).toMatchObject({ terrain: 'floor', hidden: { Food: 1 } });
  });

  test.each(['copy', 'shift'])('a %s beside a room leaves its wall standing', async (verb) => {
    const table = await newTable(rules, `${CLOSET}\nresize map right=6\n${verb} H1:J4 D1`);
    await expectCloset(table, 'C2', 'A4');
  });

  test('a duplicate has all but the characters, and is edited apart', async () => {
    const table = await newTable(rules, `${CLOSET}\nduplicate map Yard`);
    await expectCloset(table, 'C2', 'A4');
    expect([(await table.play('info')).map, (await table.play('cell C2')).characters]).toEqual(['Yard 2', []]);
    await table.play('erase A1:F4 walls\nscene Yard');
    await expectCloset(table, 'C2', 'A4');
  });

  test.each([
    ['left=2', 'E2', 8, 4],
    ['top=3', 'C5', 6, 7],
    ['right=1', 'C2', 7, 4],
    ['bottom=1', 'C2', 6, 5],
    ['left=-2', 'A2', 4, 4],
    ['top=-1', 'C1', 6, 3],
    ['right=-3', 'C2', 3, 4],
    ['bottom=-2', 'C2', 6, 2],
  ])('resizing with %s keeps everything on its cell', async (edge, cell, width, height) => {
    const table = await newTable(rules, `${CLOSET}\nresize map ${edge}`);
    expect(await table.play('info')).toMatchObject({ width, height });
    await expectCloset(table, cell, 'A1');
    expect((await table.sheet('Ana')).at).toBe(cell);
  });

  test('what is cut off is gone when the map grows again, and the GM is told who left', async () => {
    const table = await newTable(rules, CLOSET);
    expect(await table.text('resize map right=-5')).toContain('Ana was on a cell that is cut off');
    await table.play('resize map right=5');
    expect([await rowsOf(table), table.state().wall, pinsOf(table)]).toEqual([Array(4).fill('......'), [], []]);
    await table.invalid('resize map top=-4', 'from 1 to 512');
    await table.invalid('resize map right=507', 'from 1 to 512');
  });
});

test('hexes are added on the left in twos, and are not copied to squares', async () => {
  const table = await newTable('skirmish,survival', 'map Lane skirmish 4x4\nmap Yard survival 4x4');
  await table.invalid('resize map left=1', 'in twos');
  await table.invalid('copy A1:B2 A1 from=Lane', 'different kinds');
});

const LINKED = 'map Cellar skirmish 5x5\nmap House skirmish 5x5\nlink B2 Cellar D4 label=Stairs\nadd Ana at=B2';

test('a link takes a group there and back, for 1 AP each way', async () => {
  const table = await newTable('skirmish', `${LINKED}\nadd Ben at=B3\nadd Cy at=E5`);
  const { ap } = await table.sheet('Ana');
  await table.refused('travel Ana,Cy', 'Cy is not beside Stairs');
  expect(await table.play('travel Ana,Ben\nsheet Ana')).toMatchObject({ map: 'Cellar', at: 'D4', ap: ap - 1 });
  expect((await table.sheet('Ben')).map).toBe('Cellar');
  expect(await table.play('travel Ana\nsheet Ana')).toMatchObject({ map: 'House', at: 'B2', ap: ap - 2 });
});

test.each([
  ['resize map left=2 top=1', 'F5'],
  ['shift C3:E5 A1', 'B2'],
])('a link follows its far end through %s', async (edit, at) => {
  const table = await newTable('skirmish', `${LINKED}\nscene Cellar\n${edit}\nscene House`);
  expect(await table.play('travel Ana\nsheet Ana')).toMatchObject({ map: 'Cellar', at });
});

test('there is no way back by a one-way link, nor on to a deleted map', async () => {
  const table = await newTable('skirmish', `${LINKED}\nadd Ben at=E5\nlink E5 Cellar A1 oneway\ntravel Ben`);
  await table.invalid('travel Ben', 'no link');
  await table.play('delete map Cellar\nscene House');
  await table.invalid('travel Ana', 'no link');
});

test("a link within a map leads within its duplicate, and one to another map doesn't change", async () => {
  const table = await newTable('skirmish', `${LINKED}\nlink A5 House E1\nduplicate map House Twin`);
  expect(await table.play('add Ben at=A5\ntravel Ben\nsheet Ben')).toMatchObject({ map: 'Twin', at: 'E1' });
  expect(await table.play('add Cy at=B2\ntravel Cy\nsheet Cy')).toMatchObject({ map: 'Cellar', at: 'D4' });
});

test('a group is placed in its formation, and never off the map', async () => {
  const table = await newTable('skirmish', 'map Yard skirmish 6x6\nadd Ana at=A1\nadd Ben at=C2\nplace Ana,Ben C3');
  expect(table.state().character.map(({ at }) => cellName(at))).toEqual(['C3', 'E4']);
  await table.invalid('place Ana,Ben F1', 'Ben off Yard');
});

test.each(['skirmish', 'survival'])('zombies dropped in a room in %s stay in it, a cell each', async (rules) => {
  const table = await newTable(rules, `map Yard ${rules} 8x8\nroom B2:C3\npaint water H8`);
  if (rules === 'skirmish') await table.invalid('spawn 5 B2', 'room for only 4');
  await table.invalid('spawn 1 H8', 'water');
  await table.play('spawn 4 B2');
  const cells = table.state().character.map(({ at }) => cellName(at));
  expect(cells.sort()).toEqual(['B2', 'B3', 'C2', 'C3']);
});
