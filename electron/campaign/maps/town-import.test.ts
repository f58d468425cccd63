// Playing in a real town: its places, its secrets, and walking into it.
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { OSM_CREDIT } from '#shared/model/towns.ts';
import { newTable } from '../../testing/table.ts';
import { MILLFORD_FRAME, millford } from '../../testing/towns.ts';

async function inMillford(ruleSets, script = '') {
  const table = await newTable(ruleSets);
  await table.play(`import map "${millford().save(table.folder, 'map.osm')}" ${MILLFORD_FRAME}\n${script}`);
  return table;
}

const playersMap = async (table) => (await table.play('view players')).map;

test('a town is one step, is named for itself, and lists its places', async () => {
  const table = await inMillford('overland');
  expect((await table.play('info')).map).toBe('Millford');
  expect((await table.play('places pharmacy')).places).toEqual([
    { name: 'Adler Apotheke', kind: 'pharmacy', at: 'B2' },
    { name: 'さくら薬局', kind: 'pharmacy', at: 'B2' },
  ]);
  const whole = table.state();
  await table.play('undo');
  expect(table.state()).toMatchObject({ map: [], tract: [], landmark: [] });
  await table.play('redo');
  await table.reopen();
  expect(table.state()).toEqual(whole);
});

test('a bad request changes nothing', async () => {
  const table = await newTable('overland,skirmish');
  const [path, huge] = [millford().save(table.folder, 'town.osm.pbf'), join(table.folder, 'huge.osm')];
  writeFileSync(huge, '<osm>');
  await table.invalid(`import map "${huge}"`, /damaged or cut short/);
  truncateSync(huge, 257 * 2 ** 20);
  await table.invalid(`import map "${huge}"`, /at most 256 MB/);
  await table.invalid(`import map "${path}" rules=skirmish`, /is an Overland map/);
  await table.invalid(`import map "${path}" cell=5`, /from 10 to 1000 metres/);
  await table.invalid(`import map "${path}" size=200x20`, /at most 128/);
  await table.invalid(`import map "${path}" centre=north`, /a latitude and a longitude/);
  await table.invalid(`import map "${path}" centre=10,10`, /nothing there. Its town is at centre=47\.99/);
});

test('a scavenger picks a place, and rolls on its chart', async () => {
  const table = await inMillford('overland', 'add Ana at=B2 gear=none');
  expect(await table.text('scavenge Ana place=smith dice=10,6')).toMatch(/scavenges Smith & Sons at B2.*pallet/s);
  expect(await table.text('scavenge Ana dice=10,6')).toMatch(/scavenges Adler Apotheke/);
  expect((await table.sheet('Ana')).items).toEqual({ Food: 4, Water: 2, Medkit: 2 });
  await table.refused('scavenge Ana place="River Police"', /River Police is at H6, and Ana is at B2/);
  await table.invalid('scavenge Ana place=Bank', /no place called/);
});

test('players are given only the streets and places on ground that they know, with the credit', async () => {
  const table = await inMillford('overland', 'fog on\nadd Ana at=B2');
  const map = await playersMap(table);
  expect(map.credit).toBe(OSM_CREDIT);
  expect(map.tracts.every(({ at }) => at.x <= 2 && at.y <= 2)).toBe(true);
  await table.play(`export post "${join(table.folder, 'post.txt')}" format=reddit`);
  const [seen, post] = [JSON.stringify(map), readFileSync(join(table.folder, 'post.txt'), 'utf8')];
  for (const text of [seen, post]) {
    expect(text).toContain('Adler Apotheke');
    expect(text).toContain(OSM_CREDIT);
    expect(text).not.toMatch(/River Police|Tannery Row|High Street/);
  }
  expect(seen).toContain('Mill Lane');
  expect(JSON.stringify(await table.play('orders Ana "I go to River Police"'))).not.toContain('H6');

  table.path = join(table.folder, 'copy.holdout');
  await table.play(`export players "${table.path}"`);

  await table.reopen();
  expect(await playersMap(table)).toMatchObject({ credit: OSM_CREDIT, tracts: map.tracts, places: map.places });
});

test('streets and places move with their squares', async () => {
  const table = await inMillford('overland', 'duplicate map Millford\nresize map left=2\nadd Ana at=A1');
  expect((await table.play('places police')).places).toEqual([{ name: 'River Police', kind: 'police', at: 'J6' }]);
  expect((await playersMap(table)).tracts.find(({ at }) => at.x === 3 && at.y === 1).shapes).toContainEqual(
    expect.objectContaining({ name: 'Mill Lane' }),
  );
});

test('a reply names a place, and goes to it first', async () => {
  const table = await inMillford('overland', 'add Ana at=B2\nadd Bo at=C2');
  const linesOf = async (who, reply) => (await table.play(`orders ${who} "${reply}"`)).plan;
  for (const [reply, place] of [
    ['I search Smith & Sons.', ' place="Smith & Sons"'],
    ['Okay, I loot the supermarket', ' place="Smith & Sons"'],
    ['scavenge さくら薬局', ' place=さくら薬局'],
    ['I rummage through Adler', ' place="Adler Apotheke"'],
    ['I search for food', ''],
  ])
    expect(await linesOf('Ana', reply), reply).toEqual([`scavenge Ana${place}`]);
  expect(await linesOf('Bo', 'I search the pharmacy')).toEqual(['move Bo B2', 'scavenge Bo place="Adler Apotheke"']);
});

test.each(['skirmish', 'survival'])(
  'under %s a place is entered at its door, and is the same next time',
  async (rules) => {
    const table = await inMillford(`overland,${rules}`, 'add Ana at=B2\nenter Adler');
    const inside = await playersMap(table);
    expect(inside).toMatchObject({ name: 'Adler Apotheke', ruleSet: rules, credit: OSM_CREDIT });
    expect(inside.props).toContainEqual(expect.objectContaining({ type: 'sign', label: 'Adler Apotheke' }));
    expect(inside.props.map(({ type }) => type)).toContain('medicines');
    await table.play('zoom out');
    expect((await table.sheet('Ana')).at).toBe('B2');
    await table.play('horde B2 4\nenter "Adler Apotheke"');
    expect(table.campaign.state.map.size).toBe(2);
    expect((await playersMap(table)).tokens).toHaveLength(5);
    await table.play('zoom out');
    await table.invalid('enter police', /River Police is at H6, and nobody is there/);
  },
);

test('any square can be walked, and one that was painted over is an ordinary one', async () => {
  const table = await inMillford('overland,skirmish', 'add Ana at=E2\nzoom in E2');
  const street = await playersMap(table);
  expect(street).toMatchObject({ name: expect.stringMatching(/^(High Street|Mill Lane) at E2$/), walls: [] });
  expect(street.rows.join('')).toContain('=====');
  await table.play('zoom out\npaint forest E2');
  await table.invalid('zoom in E2', /no horde at E2/);
});

test('under Siege the first horde is where the most people lived, and is a secret', async () => {
  const [quiet, besieged] = [await inMillford('overland'), await inMillford('overland,siege')];
  const hordes = ({ campaign }) =>
    [...campaign.state.site.values()].map(({ at, blocks }) => [at.x, at.y, blocks.overland.horde]);
  expect(hordes(quiet)).toEqual([]);
  expect(hordes(besieged)).toEqual([[0, 1, 4]]);
  expect(JSON.stringify(await besieged.play('view players'))).not.toContain('horde');
});
