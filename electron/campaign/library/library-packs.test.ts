// Templates, tables, the stash and packs.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newTable } from '../../testing/table.ts';

const LIBRARY = `item Katana weapon=on attack=9
table Pockets "1-3. Lint | 4. A key [Scrap]"
table Corpse "- Nothing | - A coat {Pockets}"
template Runner side=zombie health=40 gear=Katana
recipe Blade craft Scrap*3 Katana
rule skirmish.heal 30
rule skirmish.turn 1d`;

test('a pasted list gives faces to its rows, and a row can lead to another table but never back', async () => {
  const table = await newTable('skirmish', `${LIBRARY}\nadd Ana gear=none`);
  expect(await table.text('draw Corpse dice=2,3')).toContain('Corpse: A coat. Lint.');
  expect((await table.play('draw Corpse Ana dice=2,4\nsheet Ana')).items).toEqual({ Scrap: 1 });
  await table.invalid('table Pockets "A hole {Corpse}"', 'Pockets would lead back to itself, through Corpse');
  expect(await table.text('table Ammo "9. mm rounds | 12 gauge shells"')).toContain('2 results');
  expect(
    table
      .state()
      .table.find(({ name }) => name === 'Ammo')
      .rows.map(({ text }) => text),
  ).toEqual(['9. mm rounds', '12 gauge shells']);
});

test('ten zombies come from a template in one step, and a template can be taken from a character', async () => {
  const table = await newTable('skirmish,overland', `${LIBRARY}\nmap Street skirmish 9x9\nrecruit Runner 10 at=E5`);
  expect(await table.sheet('Runner 10')).toMatchObject({ side: 'zombie', health: 40, inHand: 'Katana', map: 'Street' });
  expect((await table.play('undo\ninfo')).characters).toBe(0);
  await table.play('add Sal class=Soldier ba=2 gear=Axe\ntemplate Guard like=Sal side=npc\nrecruit Guard');
  expect(await table.sheet('Guard 1')).toMatchObject({ side: 'npc', class: 'Soldier', ba: 2, items: { Axe: 1 } });
});

test('random survivors differ, and leave the dice alone', async () => {
  const table = await newTable('overland');
  const { stream } = table.state();
  await table.play('random\n'.repeat(40));
  expect(new Set(table.state().character.map(({ blocks }) => blocks.overland.class)).size).toBe(4);
  expect(table.state().stream).toEqual(stream);
});

test('items go between packs, the stash and the ground, and the party eats from the stash first', async () => {
  const table = await newTable(
    'survival',
    'map Yard survival 4x4\nadd Ana at=A1 gear=Food*3\nadd Bo at=A1\nhand Ana stash Food 2\nhand stash B2 Food 1',
  );
  expect([(await table.play('view players')).stash, (await table.play('cell B2')).lying]).toEqual([
    { Food: 1 },
    { Food: 1 },
  ]);
  await table.invalid('hand stash Bo Food 2', 'only 1 Food');
  expect((await table.play('hand B2 stash Food\nfeed\nsheet Ana')).items).toEqual({ Food: 1 });
});

test('what is in use cannot be deleted, and the message says by what', async () => {
  const table = await newTable('skirmish', LIBRARY);
  await table.invalid('delete item Katana', 'in use by the recipe Blade');
  await table.invalid('delete table Pockets', 'in use by the table Corpse');
  await table.invalid('delete item Food', 'in use by the rules');
  await table.play('delete recipe Blade\ndelete template Runner\ndelete item Katana');
  await table.invalid('add Ana gear=Katana', 'no item called');
});

test('a pack carries the library and the rulings to another campaign, in one step', async () => {
  const first = await newTable('skirmish', `${LIBRARY}\nitem Food rename=Tins`);
  const [one, other] = ['one.json', 'other.json'].map((name) => join(first.folder, name));
  await first.play(`export pack "${one}"`);
  const second = await newTable('skirmish');
  const before = second.state();
  await second.play(`import pack "${one}"\nexport pack "${other}"`);
  expect(readFileSync(other, 'utf8')).toBe(readFileSync(one, 'utf8'));
  await second.play('undo');
  expect(second.state()).toEqual(before);
});

test.each([
  ['{"format":"holdout-pack"', 'not whole, well-formed JSON'],
  ['[1]', 'is not a Holdout pack'],
  ['{"format":"holdout-pack","version":3}', 'made by a newer Holdout'],
  ['{"format":"holdout-pack","version":1,"items":[{"name":"X"}]}', 'items.0.weapon is missing'],
  [
    '{"format":"holdout-pack","version":1,"items":[{"name":"X","weapon":true,"usedUp":false,"profiles":{"skirmish":{"attack":"a"}}}]}',
    'values that no item can',
  ],
  [
    '{"format":"holdout-pack","version":1,"templates":[{"name":"T","side":"npc","gear":[["Nope",1]],"fields":[]}]}',
    'no item called "Nope"',
  ],
])('a bad pack changes nothing: %s', async (contents, reason) => {
  const table = await newTable('skirmish');
  writeFileSync(join(table.folder, 'pack.json'), contents);
  await table.invalid(`import pack "${join(table.folder, 'pack.json')}"`, reason);
});

test('a renamed table is still the one that cells and other tables roll, and no name is used twice', async () => {
  const table = await newTable(
    'skirmish',
    'table Deep Gold\ntable Top {Deep}\nrename table Deep Vault\nrename template Raider Bandit',
  );
  expect(await table.text('draw Top')).toContain('Gold');
  await table.invalid('rename table Vault top', 'already');
  await table.invalid('recruit Raider', 'no template');
});
