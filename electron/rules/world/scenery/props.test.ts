import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cellName } from '#shared/grid/cell.ts';
import { newTable } from '../../../testing/table.ts';

const YARD = 'map Yard skirmish 14x6\nadd Ana at=B2';

async function propsAfter(table, lines = '') {
  await table.play(lines);
  return table
    .state()
    .prop.map(({ type, at }) => `${type} ${cellName(at)}`)
    .sort();
}

test('a prop is put down, turned, moved by any of its cells, and taken away', async () => {
  const table = await newTable('skirmish', `${YARD}\nprop bus D2`);
  const standsOn = async (cell) => (await table.play(`cell ${cell}`)).prop;
  expect([await standsOn('G2'), await standsOn('D5')]).toEqual(['bus', null]);
  await table.play('edit prop G2 turn=1');
  expect([await standsOn('G2'), await standsOn('D5')]).toEqual([null, 'bus']);
  expect(await propsAfter(table, 'edit prop D5 to=H6')).toEqual(['bus H3']);
  await table.invalid('edit prop H3 to=H4', 'would reach off Yard');
  expect(await propsAfter(table, 'unprop H5')).toEqual([]);
  await table.invalid('unprop H5', 'no prop at H5');
});

test('a town has no props', async () => {
  await (await newTable('overland', 'map Town overland 4x4')).invalid('prop car A1', 'fight maps');
});

test('a tall prop stops sight, a low one only walking, and a flat one neither', async () => {
  const table = await newTable('skirmish', `${YARD}\nprop wardrobe C2\nprop crate B3\nprop rug A1`);
  expect([(await table.play('sight B2 D2')).clear, (await table.play('sight B2 B4')).clear]).toEqual([false, true]);
  await table.refused('walk Ana B3', 'crate');
  await table.play('walk Ana A1');
});

test('a prop gives the cover that such terrain does', async () => {
  const table = await newTable('skirmish', `${YARD}\nadd Bandit side=npc at=H2 gear=Pistol`);
  await table.refused('crouch Ana', /cover/);
  await table.play('prop sofa C2');
  expect(await table.text('crouch Ana')).toContain('sofa');
});

describe.each(['skirmish', 'survival'])('in %s', (rules) => {
  const yard = YARD.replace('skirmish', rules);

  test('a search finds its loot once', async () => {
    const table = await newTable(rules, `${yard}\nprop crate B3 loot=Food*2`);
    expect(await table.text('search Ana B3')).toContain('the crate at B3');
    await table.play('turn\nsearch Ana B3');
    expect((await table.sheet('Ana')).items.Food).toBe(2);
  });

  test('smashing takes its strength in blows, spills its loot and leaves Wood', async () => {
    const table = await newTable(`${rules},overland`, `${yard}\nprop crate B3 loot=Food`);
    const blows = [];
    for (const face of [3, 4, 6]) blows.push(await table.play(`turn\nsmash Ana B3 dice=${face}`));
    expect(blows).toMatchObject([
      { outcome: 'held', strength: 2 },
      { outcome: 'damaged', strength: 1 },
      { outcome: 'broken', strength: 0 },
    ]);
    expect(table.state().site.map(({ lying }) => lying)).toEqual([{ food: 1, wood: 1 }]);
    await table.play('turn');
    await table.refused('smash Ana B3', 'broken already');
    expect(await table.play('edit prop B3 broken=off\nsmash Ana B3 dice=1')).toMatchObject({ strength: 2 });
  });

  test('a car is driven with the friends beside it, and nobody else', async () => {
    const table = await newTable(rules, `${yard}\nprop car B3\nadd Bo at=B4\nadd Far at=N6\nadd Zed side=zombie at=A3`);
    const whereAre = async () => {
      const places = [];
      for (const name of ['Ana', 'Bo', 'Far', 'Zed']) places.push((await table.sheet(name)).at);
      return places.join(' ');
    };
    await table.refused('drive Ana M3', 'in 10 cells');
    expect(await propsAfter(table, 'drive Ana J3')).toEqual(['car J3']);
    expect(await whereAre()).toMatch(/^[I-K][2-4] [I-K][2-4] N6 A3$/);
    await table.play('undo\ndrive Ana J3 alone');
    expect(await whereAre()).toMatch(/^[I-K][2-4] B4 N6 A3$/);
    await table.invalid('drive Far A1', 'no vehicle beside Far');
  });
});

test('forcing a blow on what cannot be broken spills its loot only once', async () => {
  const table = await newTable('skirmish', `${YARD}\nprop stove B3 loot=Food\nsmash Ana B3 dice=1 force`);
  expect([table.state().prop[0].loot, table.state().site[0].lying]).toEqual([{}, { food: 1 }]);
});

test('a prop that is pushed against a door holds it shut', async () => {
  const table = await newTable('skirmish', `${YARD}\nwall 4,0:4,6\ndoor 4,1:4,2\nprop wardrobe C2\nadd Bo at=E2`);
  await table.refused('push Ana C2 E2', 'one cell');
  await table.refused('push Ana C2 B2', 'no room');
  expect(await table.text('push Ana C2 D2')).toContain('against the door');
  await table.refused('open Bo', 'wardrobe is against that door');
  await table.play('edit prop D2 broken=on\nopen Bo');
});

test.each([
  ['a window', 'window 0,3:6,3\nprop crate B3'],
  ['the wall beside a doorway', 'wall 2,3:6,3\nprop table B3'],
])('nothing is pushed through %s', async (_, stage) => {
  await (await newTable('skirmish', `${YARD}\n${stage}`)).refused('push Ana B3 B4', 'wall is in the way');
});

test('props go with their cells when a map is resized, copied or deleted', async () => {
  const table = await newTable('skirmish', `${YARD}\nprop car D2 loot=Food\nprop crate A6`);
  expect(await propsAfter(table, 'resize map left=2 bottom=-1')).toEqual(['car F2']);
  expect(await propsAfter(table, 'shift F2:G2 F4')).toEqual(['car F4']);
  expect(await propsAfter(table, 'copy F4:G4 A1')).toEqual(['car A1', 'car F4']);
  expect(await propsAfter(table, 'duplicate map Yard')).toHaveLength(4);
  expect(await propsAfter(table, 'delete map Yard')).toEqual(['car A1', 'car F4']);
  expect(table.state().prop.map(({ loot }) => loot)).toEqual([{ food: 1 }, { food: 1 }]);
});

test('a prop that is left reaching over the edge stops nothing from working', async () => {
  const table = await newTable('skirmish', `${YARD}\nprop bus K2\nresize map right=-2`);
  await table.play(`orders Ana "I walk to B3"\nexport players "${join(table.folder, 'players.holdout')}"`);
  expect(await propsAfter(table, 'edit prop K2 to=E2')).toEqual(['bus E2']);
});
