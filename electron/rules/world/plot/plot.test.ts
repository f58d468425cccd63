import { expect, test } from 'vitest';
import { gameOf } from '#engine/draft.ts';
import { currentMap } from '#engine/in-force.ts';
import { cellName } from '#shared/grid/cell.ts';
import { newTable } from '../../../testing/table.ts';
import { marksOf } from '../board/board.ts';
import { suppliesOf } from '../gear/lasting.ts';

const gameAt = (table) => gameOf(table.campaign.snapshot());

test('a track stays between empty and full, and keeps its progress when it is changed', async () => {
  const table = await newTable('skirmish', 'track Ferry 4');
  const filled = async (line) => (await table.play(line)).filled;
  expect([await filled('tick Ferry'), await filled('tick Ferry 9'), await filled('track ferry 3')]).toEqual([1, 4, 3]);
  expect([await filled('tick Ferry -9'), await filled('undo\ntick Ferry 0')]).toEqual([0, 3]);
  await table.invalid('tick Fery', /Did you mean Ferry/);
  await table.invalid('track Ferry 3 every=soon', /length of time/);
  expect(await filled('delete track Ferry\nrestore Ferry\nrename track Ferry Boat\ntick Boat 0')).toBe(3);
});

test('the clock fills a track, and a wait stops when it is full', async () => {
  const table = await newTable('skirmish', 'add Ana\ntrack Flood 3 every=2h');
  expect(await table.play('wait 5h')).toMatchObject({ stopped: false });
  expect(await table.play('wait 5h')).toEqual({ stopped: true, left: 4 * 3600 });
  expect(await table.play('wait\ntick Flood -1\nwait 1h\ntick Flood 0')).toMatchObject({ filled: 2 });
  expect(await table.play('track Flood 3 every=none\nwait 9h\ntick Flood 0')).toMatchObject({ filled: 2 });
});

test("a secret track that fills does not show in the players' clock", async () => {
  const table = await newTable('skirmish', 'add Ana');
  const before = await table.play('view players');
  expect(await table.play('track Doom 2 every=1h secret\nwait 5h')).toMatchObject({ stopped: true });
  expect(await table.play('view players')).toEqual(before);
});

test('a session that was never ended ends when the next begins', async () => {
  const table = await newTable('skirmish', 'session start\nstory First');
  expect(await table.play('session start The long night')).toEqual({ number: 2 });
  expect(await table.play('story Second\nsession end\nrecap 1')).toMatchObject({
    text: expect.not.stringContaining('Second'),
  });
  expect((await table.play('recap')).title).toBe('Session 2: The long night');
  await table.invalid('session end', /No session/);
  await table.invalid('recap 3', /there are 2/);
});

test.each([
  ['hostile', /Rex attacks|Rex shoots/],
  ['wary', /Nothing/],
  ['allied', /Nothing/],
])('a group that is %s fights the party, or does not', async (attitude, told) => {
  const table = await newTable(
    'skirmish',
    'map Yard skirmish 5x5\nadd Ana at=A1\nadd Rex side=npc group=Crew at=C1 gear=Pistol',
  );
  const answer = await table.play(`attitude crew ${attitude}`).then(() => table.answer('opposition'));
  expect(answer.text ?? answer.error).toMatch(told);
});

test('food and water last by what is held and what is eaten', async () => {
  const table = await newTable(
    'survival',
    'add Ana gear=Food*5,Water\nadd Bo gear=Food rations=half\nadd Rex side=npc gear=Food*9',
  );
  expect(suppliesOf(gameAt(table)).map(({ name, days }) => [name, days])).toEqual([
    ['Food', 4],
    ['Water', 0],
  ]);
});

const SPLIT = `map Shop skirmish 9x9
room C2:G5
door 4,5:5,5
map Cellar skirmish 3x3
link A1 Shop C2
map Town overland 5x5
add Ana at=B2
add Bo at=B2
link B2 Shop`;

test('a link arrives outside the door, and players learn its name by going through', async () => {
  const table = await newTable('overland,skirmish', SPLIT);
  const labels = async () => (await table.play('view players')).map.pins.map(({ label }) => label);
  const pins = [...table.campaign.state.pin.values()].map(({ at, label }) => `${label} ${cellName(at)}`);
  expect(pins.slice(-2)).toEqual(['Shop B2', 'Town E6']);
  expect(await labels()).toEqual(['Way through']);
  await table.play('travel Ana\nscene Town');
  expect(await labels()).toEqual(['Shop']);
});

test('the town shows who is inside a building, however far in', async () => {
  const table = await newTable('overland,skirmish', `${SPLIT}\ntravel Ana\nscene Cellar\nplace Ana B2\nscene Town`);
  const game = gameAt(table);
  expect(marksOf(game, currentMap(game))).toMatchObject([{ kind: 'inside', cell: { x: 1, y: 1 }, label: 'Ana' }]);
});
