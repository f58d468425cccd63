import { expect, test } from 'vitest';
import { newTable } from '../../testing/table.ts';

/** Ana is a Survivor: AP 3, and SS 2 for −1 on a zombie check. */
const TOWN = 'map Town overland 8x5\nadd Ana at=A1';

function town(script = '') {
  return newTable('overland', `${TOWN}\n${script}`);
}

test.each([
  ['road', 9, 6],
  ['open', 9, 6],
  ['forest', 9, 6],
  ['small', 7, 10],
  ['suburb', 7, 10],
  ['large', 5, 20],
])('%s brings zombies on %i or more, a d%i of them', async (terrain, on, sides) => {
  const table = await town(`paint ${terrain} B1`);
  expect(await table.outcome(`move Ana B1 dice=${on}`)).toBe('quiet');
  expect(await table.sheet('Ana')).toMatchObject({ at: 'B1', ap: 2 });
  await table.play('undo');
  await table.invalid(`move Ana B1 dice=${on + 1},${sides + 1}`, `d${sides}.`);
  expect(await table.outcome(`move Ana B1 dice=${on + 1},${sides}`)).toBe('horde');
  expect((await table.play('cell B1')).horde).toBe(sides);
});

test('half SS rounds down', async () => {
  const table = await town('set Ana ss=3\npaint large B1');
  // 6 − 1 reaches 5, where 6 − 2 would not.
  expect(await table.outcome('move Ana B1 dice=6,1')).toBe('horde');
});

test('a move is one square side to side, unless diagonals are ruled in', async () => {
  const table = await town();
  await table.refused('move Ana B2', 'diagonal');
  await table.refused('move Ana C1', 'cannot reach');
  await table.invalid('move Ana A1', 'already at');
  await table.invalid('move Ana I1', 'I1');
  await table.play('rule overland.diagonals on\nmove Ana B2 dice=1\nmove Ana C3 dice=1\nmove Ana D4 dice=1');
  await table.refused('move Ana E5', 'no AP left');
});

test('a road gives one more square, and two with a Car, if every square entered is road', async () => {
  const table = await town('paint road B1:H1\npaint road A3');
  await table.refused('move Ana D1', 'cannot reach');
  await table.refused('move Ana B2', 'diagonal');
  await table.refused('move Ana A3', 'cannot reach');
  await table.play('move Ana C1 dice=1\ngive Ana Car');
  await table.refused('move Ana G1', 'cannot reach');
  expect(await table.play('move Ana F1 dice=1\nsheet Ana')).toMatchObject({ at: 'F1', ap: 1 });
});

test('water takes a Boat, gives one more square, and has no danger unless ruled to', async () => {
  const table = await town('paint water B1:H1');
  await table.refused('move Ana B1', 'Boat');
  await table.play('give Ana Boat');
  await table.refused('move Ana D1', 'cannot reach');
  await table.invalid('move Ana C1 dice=10', 'Too many dice');
  expect(await table.outcome('move Ana C1')).toBe('quiet');
  expect(await table.outcome('rule overland.waterDanger medium\nmove Ana D1 dice=7')).toBe('quiet');
  expect(await table.play('move Ana E1 dice=8,10')).toMatchObject({ outcome: 'horde', horde: 10 });
});

test('a long move does not pass a horde, unless ruled to', async () => {
  const table = await town('paint road B1:C1\nhorde B1 4');
  await table.refused('move Ana C1', 'cannot reach');
  expect(await table.outcome('rule overland.pastHordes on\nmove Ana C1 dice=1')).toBe('quiet');
});

test('a group pays each, and makes one check on its best SS', async () => {
  const table = await town('add Bo at=A1 ss=4\nadd Cy at=A2\nadd Di at=B1 ap=0\npaint large B1');
  await table.refused('move Ana,Cy B1', "not on Ana's square");
  // 6 − 2 misses 5, where Ana's 6 − 1 would not.
  expect(await table.outcome('move Ana,Bo B1 dice=6')).toBe('quiet');
  expect([await table.sheet('Ana'), await table.sheet('Bo')]).toMatchObject(Array(2).fill({ at: 'B1', ap: 2 }));
  await table.refused('move Ana,Di C1', 'Di has no AP');
});

test('a new horde joins one that is there', async () => {
  expect(await (await town('horde B1 4')).play('move Ana B1 dice=10,3')).toMatchObject({ horde: 7 });
});

test("the GM's danger replaces the terrain's, until it is given back", async () => {
  const table = await town('danger B1 high');
  expect(await table.play('move Ana B1 dice=6,20')).toMatchObject({ horde: 20 });
  expect(await table.outcome('undo\ndanger B1 usual\nmove Ana B1 dice=9')).toBe('quiet');
});

test('Improved Move goes one more square for 1 AP with one check, and only when chosen', async () => {
  const table = await town();
  await table.refused('move Ana C1 skill="Improved Move"', 'does not have');
  await table.play('set Ana skills="Improved Move"');
  await table.refused('move Ana C1', 'cannot reach');
  await table.refused('move Ana D1 skill="Improved Move"', 'cannot reach');
  expect(await table.play('move Ana C1 skill="Improved Move" dice=1\nsheet Ana')).toMatchObject({ at: 'C1', ap: 2 });
});

test('Silent Walker checks at minus twice SS, for 2 AP', async () => {
  const table = await town('set Ana skills="Silent Walker"\npaint large B1');
  // 9 − 4 reaches 5.
  expect(await table.outcome('move Ana B1 skill="Silent Walker" dice=9,1')).toBe('horde');
  expect(await table.outcome('undo\nmove Ana B1 skill="Silent Walker" dice=8')).toBe('quiet');
  expect((await table.sheet('Ana')).ap).toBe(1);
});

test('Map goes two squares through any city, for 1 AP', async () => {
  const table = await town('set Ana class=Responder\npaint suburb B1\npaint small C1\npaint large D1:E1');
  await table.refused('move Ana D1 skill=Map', 'cannot reach');
  await table.refused('move Ana A3 skill=Map', 'cannot reach');
  await table.play('move Ana C1 skill=Map dice=1\nmove Ana E1 skill=Map dice=1');
  expect(await table.sheet('Ana')).toMatchObject({ at: 'E1', ap: 2 });
});

test('Improved Map also takes d6 from a horde met, for 2 AP and no kills', async () => {
  const table = await town('set Ana skills="Improved Map"\npaint suburb B1:C1');
  expect(await table.play('move Ana C1 skill="Improved Map" dice=8,9,4')).toMatchObject({ outcome: 'horde', horde: 5 });
  expect(await table.sheet('Ana')).toMatchObject({ ap: 1, kills: 0 });
  expect(await table.play('undo\nmove Ana C1 skill="Improved Map" dice=8,3,6')).toMatchObject({
    outcome: 'quiet',
    horde: 0,
  });
});

test('City Ace goes three squares through buildings, and has d6 twice against the horde met', async () => {
  const table = await town('set Ana skills="City Ace"\npaint small B1:C1\npaint large D1:E1\npaint suburb A2:A3');
  await table.refused('move Ana A3 skill="City Ace"', 'cannot reach');
  await table.refused('move Ana E1 skill="City Ace"', 'cannot reach');
  expect((await table.play('move Ana D1 skill="City Ace" dice=6,12,2')).horde).toBe(10);
  // Machete 3 + half BA 1 + 4.
  expect(await table.play('defend D1 dice=3,4\nsheet Ana')).toMatchObject({ kills: 8, ap: 0 });
  await table.play('turn\ndefend D1 dice=1,1\nhorde D1 2');
  expect(await table.outcome('defend D1 dice=1')).toBe('cleared');
});
