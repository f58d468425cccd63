// Secrets that got out by a side door.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newTable } from '../../testing/table.ts';

const seen = async (table) => JSON.stringify(await table.play('view players'));

test.each([
  ['skirmish', 'add Lurker side=zombie at=H4', 'Lurker'],
  ['skirmish', 'spawn 3 H4', 'appear'],
  ['skirmish', 'recruit Raider at=H4', 'Raider'],
  ['overland', 'horde H4 9', 'horde at'],
])('under %s, fog takes back the telling of %s', async (rules, line, word) => {
  const table = await newTable(rules, `map House ${rules} 10x6\nroom F2:I5\nadd Ana at=A1\n${line}`);
  expect(await seen(table)).toContain(word);
  await table.play('fog on');
  expect(await seen(table)).not.toContain(word);
});

test.each([
  ['survival', 'check Ana dice=6'],
  ['survival', 'strike Ana Foe dice=1'],
  ['skirmish', 'attack Ana Foe dice=20,20'],
  ['skirmish', 'attack Foe Ana dice=20,1'],
])('on a %s map, a secret penalty changes nothing that players get of %s', async (rules, line) => {
  const stage = `map Yard ${rules} 4x4\nadd Ana at=A1\nadd Foe side=npc at=A2`;
  const [well, ill] = [
    await newTable('skirmish,survival', stage),
    await newTable('skirmish,survival', `${stage}\nset Ana symptoms=on`),
  ];
  for (const table of [well, ill]) await table.play(line);
  expect(await seen(ill)).toBe(await seen(well));
});

test('a turn of a game that the party is not in shows them nothing', async () => {
  const table = await newTable('skirmish,overland', 'map Town overland 3x3\nadd Ana at=A1\nmap Lab skirmish 3x3');
  const before = await seen(table);
  await table.play('turn\nturn');
  expect(await seen(table)).toBe(before);
});

test('a text map and a roster for the players hold only what they know, and import again', async () => {
  const table = await newTable(
    'skirmish,survival',
    'map Yard skirmish 6x1\npaint wall C1\npaint water F1\nadd Ana at=A1 infected=on\nadd Xyzzy side=npc\nfog on',
  );
  await table.campaign.write(`secrets:${table.state().character[0].id}`, 'xyzzy');
  const [map, roster] = [join(table.folder, 'map.txt'), join(table.folder, 'party.csv')];
  await table.play(`export map "${map}" players\nexport roster "${roster}" players`);
  expect(readFileSync(map, 'utf8')).toBe('..#???\n');
  expect(readFileSync(roster, 'utf8')).not.toMatch(/xyzzy|infected|secret/i);
  expect(await table.play(`import map "${map}"`)).toMatchObject({ width: 6 });
  expect((await table.play(`import roster "${roster}"`)).added).toMatchObject([{ name: 'Ana 2' }]);
});

test("a flag's word inside a sentence is a word, and at its end is asked about if the sentence reads on", async () => {
  const table = await newTable('skirmish');
  expect(await table.text('story A secret door opens')).toBe('A secret door opens.');
  for (const line of ['They share a secret', 'They keep it secret', 'They enter by force', 'Secret doors open'])
    await table.invalid(`story ${line}`, 'one of the words, or a flag');
  await table.play('story The xyzzy wakes secret\nstory "They share a xyzzy" secret');
  expect(await seen(table)).not.toContain('xyzzy');
});
