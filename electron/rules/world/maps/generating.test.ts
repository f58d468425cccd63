import { expect, test } from 'vitest';
import { cellName } from '#shared/grid/cell.ts';
import { GRIDS } from '#shared/grid/grids.ts';
import { flanksOf, middleOf, segmentsOf } from '#shared/grid/walls.ts';
import { FLOORINGS } from '#shared/model/floorings.ts';
import { newTable } from '../../../testing/table.ts';

test.each(['skirmish', 'survival'])(
  'zooming into a generated %s map and straight out changes nothing',
  async (rules) => {
    const table = await newTable(`overland,${rules}`, 'type map Town -uxXf~. rules=overland\nadd Ana at=A1');
    const made = [];
    for (const cell of ['A1', 'B1', 'C1', 'D1', 'E1', 'F1', 'G1']) {
      await table.play(`set Ana at=${cell}\nhorde ${cell} 12`);
      const before = table.state();
      made.push((await table.play(`zoom in ${cell}\ninfo`)).map.split(' ')[0]);
      await table.play('zoom out');
      expect(table.state()).toEqual(before);
    }
    expect(made).toEqual(['Street', 'House', 'Shop', 'Offices', 'Woods', 'Shore', 'Field']);
  },
);

test('the seed that is reported makes the map again', async () => {
  const table = await newTable('skirmish');
  const { seed } = await table.play('generate street');
  const first = await table.play('show map');
  expect(await table.play('generate street\nshow map')).not.toEqual(first);
  expect(await table.play(`generate street seed=${seed}\nshow map`)).toEqual(first);
  await table.invalid('generate town', 'rule sets');
});

test('a pharmacy has medicine on its shelves, which a search finds, and is undone in one step', async () => {
  const table = await newTable('survival', 'add Ana');
  const before = table.state();
  await table.play('generate pharmacy seed=4');
  const { prop, site } = await table.play('view gm');
  const stocked = prop.filter(({ type, loot }) => type === 'medicines' && Object.keys(loot).length > 0);
  const items = stocked.flatMap(({ loot }) => Object.keys(loot));
  expect(items.length).toBeGreaterThan(0);
  expect(items.filter((id) => !['medkit', 'alcohol', 'cloth'].includes(id))).toEqual([]);
  expect(site.filter(({ lamp }) => lamp).length).toBeGreaterThan(1);
  const [{ at, loot }] = stocked;
  await table.play(`set Ana at=${cellName({ x: at.x, y: at.y + 1 })} force\nsearch Ana ${cellName(at)} force`);
  const after = await table.play('view gm');
  expect(after.prop.find(({ id }) => id === stocked[0].id).loot).not.toEqual(loot);
  await table.play('undo 3');
  expect(table.state()).toEqual(before);
});

test('a square can be zoomed into as any kind of place, and leaves no prop behind', async () => {
  const table = await newTable('overland,survival', 'type map Town xx rules=overland\nadd Ana at=A1\nhorde A1 6');
  const before = table.state();
  expect((await table.play('zoom in A1 place=police\ninfo')).map).toBe('Police station at A1');
  await table.play('zoom out');
  expect(table.state()).toEqual(before);
  await table.play('map Yard survival 9x9\nscene Town');
  await table.invalid('zoom in A1 Yard place=farm', 'not both');
});

test('a floor is walked on, is plain floor in text, and is kept from the players until they see it', async () => {
  const table = await newTable('skirmish', 'map Hall skirmish 6x1\nadd Ana at=A1\nwall 3,0:3,1\nfog on');
  await table.play('paint boards A1:B1\npaint carpet E1');
  expect((await table.play('cell B1')).terrain).toBe('boards');
  expect((await table.play('route A1 C1')).length).toBe(2);
  expect((await table.play('show map bare')).rows).toEqual(['......']);
  expect((await table.play('view players')).map.rows).toEqual([`${FLOORINGS.boards.repeat(2)}.   `]);
});

test('on hexes the players see the whole of a straight wall, and its door, from either side', async () => {
  for (const at of ['D2', 'D5']) {
    const table = await newTable('survival', `map Hall survival 8x7\nadd Ana at=${at}\nwall 0,3.25:7,3.25`);
    await table.play('door 2.7424,3.25:3.6084,3.25\nfog on sight=0');
    const { walls } = (await table.play('view players')).map;
    expect(walls.map(({ kind, points }) => [kind, points[0], points[2]])).toEqual([
      ['wall', 0, 2.7424],
      ['wall', 3.6084, 7],
      ['door', 2.7424, 3.6084],
    ]);
  }
});

test.each(['skirmish', 'survival'])('in a %s clinic, each door is opened from either side', async (rules) => {
  const table = await newTable(rules, `generate clinic seed=2\nadd Ana at=A1`);
  const grid = rules === 'skirmish' ? GRIDS.squares : GRIDS.hexes;
  const doors = (await table.play('view gm')).wall.filter(({ kind, state }) => kind === 'door' && state === 'shut');
  expect(doors.length).toBeGreaterThan(3);
  for (const door of doors)
    for (const cell of flanksOf(grid, segmentsOf(door.points)[0])) {
      const { x, y } = middleOf(door);
      await table.play(`set Ana at=${cellName(cell)}\nopen Ana ${x},${y}`);
      expect((await table.play('view gm')).wall.find(({ id }) => id === door.id).state).toBe('open');
      await table.play('undo 2');
    }
});
