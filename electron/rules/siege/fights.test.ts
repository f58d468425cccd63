import { expect, test } from 'vitest';
import type { Forecast } from '#shared/model/chances.ts';
import type { Character } from '#shared/model/records.ts';
import { newTable, type Table } from '../../testing/table.ts';

/** One room, with its door on the east, between F3 and G3. */
const HOUSE = 'map House skirmish 30x8\nroom C2:F5\ndoor 6,2:6,3\nadd Ana at=F3 gear=Wood*9,Pistol ap=4';

function zombiesAt(table: Table): Character[] {
  return [...table.campaign.state.character.values()].filter(({ side, life }) => side === 'zombie' && life !== 'dead');
}

async function placeOfNamed(table: Table, name: string): Promise<unknown> {
  return (await table.sheet(name)).at;
}

test('a barricade takes one Wood and one action for each point, up to 6, and keeps the door shut', async () => {
  const table = await newTable('skirmish,siege', HOUSE);
  for (const strength of [3, 4, 5, 6]) expect(await table.play('barricade Ana')).toEqual({ strength });
  await table.refused('barricade Ana', /AP/);
  await table.play('turn');
  await table.refused('barricade Ana', /as strong as/);
  await table.refused('open Ana', /barricade/);
  await table.play('unbarricade Ana\nopen Ana');
  expect([...table.campaign.state.character.values()][0]?.pack.wood).toBe(6);
});

test('a broken door stays open until it is boarded up, and the boards are all its strength', async () => {
  const table = await newTable('skirmish,siege', `${HOUSE}\nadd Zed side=zombie at=G3\nbatter Zed dice=4`);
  expect(await table.play('batter Zed dice=6')).toEqual({ outcome: 'broken', strength: 0 });
  await table.invalid('batter Zed', /broken already/);
  expect(await table.play('barricade Ana')).toEqual({ strength: 1 });
  expect(await table.play('sight F3 G3')).toMatchObject({ clear: false });
  expect(await table.play('unbarricade Ana\nsight F3 G3')).toMatchObject({ clear: true });
});

test('those behind a door hear the blows, and are not told whose they are', async () => {
  const table = await newTable('skirmish,siege', `${HOUSE}\nfog on\nadd Zed side=zombie at=G3\nbatter Zed dice=4`);
  const seen = JSON.stringify(await table.play('view players'));
  expect(seen).toMatch(/batters the door by F3/);
  expect(seen).not.toMatch(/Zed/);
});

test('a zombie with nothing to go on stands still, and walls halve how far a noise carries', async () => {
  const table = await newTable('skirmish,siege', `${HOUSE}\nadd Zed side=zombie at=P3`);
  await table.invalid('opposition', /nothing more/);
  await table.play('noise F3 3');
  await table.invalid('opposition', /nothing more/);
  await table.play('noise F3 4\nopposition');
  expect(await placeOfNamed(table, 'Zed')).toMatch(/^G/);
});

test('a zombie goes for what it sees, and then for where it last saw it', async () => {
  const table = await newTable('skirmish,siege', 'map Street skirmish 40x3\nadd Ana at=A2\nadd Zed side=zombie at=AN2');
  await table.play('opposition\nturn\ndark on');
  expect(await placeOfNamed(table, 'Zed')).toMatch(/^AD/);
  await table.play('opposition');
  expect(await placeOfNamed(table, 'Zed')).toMatch(/^T/);
});

test('the forecast says when a barricade gives, and a stronger one holds longer', async () => {
  const table = await newTable('skirmish,siege', `${HOUSE}\nadd Zed side=zombie at=G3`);
  const breach = async (): Promise<Forecast['breach']> =>
    ((await table.play('forecast runs=100')) as unknown as Forecast).breach;
  const bare = await breach();
  await table.play('barricade Ana\n'.repeat(4));
  const boarded = await breach();
  expect([bare?.chance.value, boarded?.chance.value]).toEqual([1, 1]);
  expect(bare?.turn.value).toBeLessThan(1.6);
  expect(boarded?.turn.value).toBeGreaterThan(3);
});

test('gunfire draws one more from the edge on a 5, once for each turn of it', async () => {
  const table = await newTable('skirmish,siege', `${HOUSE}\nnoise F3 3\nturn dice=4`);
  expect(zombiesAt(table)).toHaveLength(0);
  await table.play('noise F3 3\nturn dice=5\nturn');
  expect(zombiesAt(table)).toHaveLength(1);
});

const TOWN = 'map Town overland 5x5\nadd Ana at=C3\nadd Bo at=C3\nadd Cy at=C3\nadd Di at=C3';

async function killAll(table: Table): Promise<void> {
  for (const { name } of zombiesAt(table)) await table.play(`kill "${name}"`);
}

test.each([
  [0, 4, 11],
  [1, 4, 7],
  [2, 3, 3],
  [3, 0, 0],
])('after %i waves of a zoomed horde of 11, %i stand, and zooming out leaves %i', async (waves, standing, horde) => {
  const table = await newTable('overland,skirmish,siege', `${TOWN}\nhorde C3 11\nzoom in C3\nturn`);
  for (let wave = 0; wave < waves; wave += 1) {
    await killAll(table);
    await table.play('turn');
  }
  expect(zombiesAt(table)).toHaveLength(standing);
  expect(await table.play('zoom out')).toEqual({ horde });
});

test.each(['skirmish', 'survival'])('the forecast plays every wave, in %s', async (rules) => {
  const table = await newTable(`overland,${rules},siege`, `${TOWN}\nhorde C3 6\nzoom in C3`);
  expect(((await table.play('forecast runs=20')) as unknown as Forecast).undecided.value).toBeLessThan(0.1);
});

test('with Siege off a horde comes all at once, and goes for those that it cannot see', async () => {
  const town = await newTable('overland,skirmish', `${TOWN}\nhorde C3 11\nzoom in C3`);
  expect(zombiesAt(town)).toHaveLength(11);
  const house = await newTable('skirmish', `${HOUSE}\nadd Zed side=zombie at=P3\nopposition`);
  expect(await placeOfNamed(house, 'Zed')).not.toBe('P3');
  await house.invalid('barricade Ana', /Siege/);
});

test("an attack on the haven is fought on the haven's map, which is kept", async () => {
  const table = await newTable('overland,skirmish,siege', `${TOWN}\nclaim Ana Mill`);
  for (const _ of [1, 2]) {
    await table.play('horde C3 12\nzoom in C3');
    expect(table.campaign.state.map.get(zombiesAt(table)[0]?.at?.map ?? '')?.name).toBe('Mill');
    expect(zombiesAt(table)).toHaveLength(8);
    expect(await table.play('zoom out')).toEqual({ horde: 12 });
  }
  expect(table.campaign.state.map.size).toBe(2);
});

test('the night can bring zombies; a watch wakes the others, and playing a turn ends the night', async () => {
  const table = await newTable('skirmish,siege', `${HOUSE}\nwait 14h`);
  expect(await table.text('sleep watch=Ana dice=1,12,2')).toMatch(/Ana hears something outside/);
  expect(zombiesAt(table)).toHaveLength(2);
  expect((await table.text('undo')) + (await table.text('sleep dice=12,1'))).toMatch(/wakes, too late/);
  await table.play('turn');
  expect(await table.text('wait 2h')).not.toMatch(/Nothing comes|wakes/);
});
