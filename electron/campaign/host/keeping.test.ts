// The timeline, the journal and what is deleted.

import { expect, test } from 'vitest';
import { newTable } from '../../testing/table.ts';
import { GmView } from '../gm/gm-view.ts';
import { lifelinesOf } from '../history/lifelines.ts';
import { revisionsOf } from '../journal/journal.ts';
import { backlinksOf, search } from '../journal/search.ts';
import { printoutOf } from '../print/printing.ts';

const FIGHT = `map Street skirmish 6x3
add Ana at=A1
add Raider side=npc at=C1 gear=Pistol
chapter Dawn
attack Ana Raider dice=1,20
turn
story "Ana hears the xyzzy bell" secret
map Yard skirmish 4x4
paint grass A1`;

async function linesOf(table, filter) {
  return (await new GmView(table.campaign).page({ first: 0, count: 50, filter })).rows.map(
    ({ line }) => line.split(' ')[0],
  );
}

test('the timeline is filtered by character, kind, map, secrecy, part and words', async () => {
  const table = await newTable('skirmish', FIGHT);
  const { character, map } = table.state();
  expect(await linesOf(table, { who: character[0].id })).toEqual(['add', 'attack', 'story']);
  expect(await linesOf(table, { strand: 'fighting' })).toEqual(['attack']);
  expect(await linesOf(table, { map: map.find(({ name }) => name === 'Yard').id })).toEqual(['paint']);
  expect(await linesOf(table, { secrecy: 'secret' })).toEqual(['story']);
  expect(await linesOf(table, { part: 'editing' })).toEqual(['map', 'map', 'paint']);
  expect(await linesOf(table, { text: 'PISTOL raider' })).toEqual(['attack']);
});

test('a row is headed wherever the chapter, the day or the turn changes, whichever page it is on', async () => {
  const window = new GmView((await newTable('skirmish', `${FIGHT}\nwait 1d`)).campaign);
  const headings = async (first) =>
    (await window.page({ first, count: 50 })).rows.flatMap(({ step, heading }) =>
      heading ? [[step, heading.chapter, heading.when]] : [],
    );
  expect(await headings(0)).toEqual([
    [0, '', 'Day 1 · Turn 1'],
    [4, 'Dawn', 'Day 1 · Turn 1'],
    [6, 'Dawn', 'Day 1 · Turn 2'],
    [10, 'Dawn', 'Day 2 · Turn 2'],
  ]);
  expect(await headings(7)).toEqual([[10, 'Dawn', 'Day 2 · Turn 2']]);
});

test('a bookmark outlasts a restart and a rewind to before it, and leads back to its branch', async () => {
  const table = await newTable('skirmish', 'add Ana\nadd Bo\nbookmark "Two of them"\nundo 2\nadd Cy');
  await table.reopen();
  await table.play('rewind "two of them"');
  expect(table.state().character.map(({ name }) => name)).toEqual(['Ana', 'Bo']);
  await table.play('unbookmark "Two of them"');
  await table.invalid('rewind "Two of them"', 'no bookmark');
});

test('a scheduled event stops the clock, once, and a secret one does not move the players', async () => {
  const table = await newTable(
    'skirmish',
    'schedule "day 9" The bridge falls\nschedule "day 10 06:30" The xyzzy wakes secret',
  );
  expect(await table.text('wait 30d')).toContain('The bridge falls');
  expect(await table.play('info')).toMatchObject({ day: 9, time: '08:00' });
  const before = await table.play('view players');
  expect(await table.text('wait')).toContain('xyzzy');
  expect(await table.play('view players')).toEqual(before);
  expect(await table.play('wait\ninfo')).toMatchObject({ day: 31 });
  await table.invalid('schedule "day 2" Too late', 'not in the future');
});

test('a survivor deleted 50 edits and a restart ago comes back whole, and the edits stay', async () => {
  const table = await newTable('skirmish', 'map Street skirmish 9x9\nadd Ana at=B2 gear=Axe,Food*3 health=61');
  const [ana] = table.state().character;
  await table.play(`remove Ana\nadd Bo gear=none\n${'give Bo Food\n'.repeat(49)}`);
  await table.reopen();
  await table.play('restore ana');
  expect(table.state().character[0]).toEqual(ana);
  expect((await table.sheet('Bo')).items).toEqual({ Food: 49 });
  await table.invalid('restore Ana', 'Nothing called "Ana" has been deleted');
});

test('a map comes back with all that was on it, under a free name, and a character without the map that has gone', async () => {
  const table = await newTable(
    'skirmish',
    'map Yard skirmish 4x4\npaint water A1\nwall 1,0:1,2\npin B2 Well\nitem Idol\nadd Ana at=C3 gear=Idol',
  );
  const { chunk, wall, pin } = table.state();
  await table.play('remove Ana\ndelete item Idol\ndelete map Yard\nrestore Ana');
  expect(await table.sheet('Ana')).toMatchObject({ at: null, items: {} });
  expect(await table.text('map Yard skirmish 2x2\n'.trim())).toContain('New map');
  expect(await table.text('restore Yard')).toContain('as Yard 2');
  expect(table.state()).toMatchObject({ chunk, wall, pin });
  await table.reopen();
});

test('undo never eats a paragraph, typing makes no entry, and a slip leaves a revision', async () => {
  const table = await newTable('skirmish', 'note Ferry "It runs"\nroll d6');
  const key = `page:${table.state().page[0].id}`;
  for (const text of ['It runs at', 'It runs at dawn, and at dusk too, if paid.', 'x'])
    await table.campaign.write(key, text);
  await table.play('undo 2\nredo');
  await table.reopen();
  expect((await table.play('view players')).pages).toEqual([{ title: 'Ferry', text: 'x' }]);
  expect((await revisionsOf(table.campaign, key)).map(({ text }) => text)).toEqual([
    'x',
    'It runs at dawn, and at dusk too, if paid.',
  ]);
  expect(table.campaign.tree.nextEntry).toBe(3);
});

test('one search finds a word wherever it is, and the players have none of the secret ones', async () => {
  const table = await newTable(
    'skirmish',
    `${FIGHT}\nnote Plan "[[Ana]] knows the xyzzy" secret\npin A1 Well "xyzzy below"\nschedule 2d xyzzy comes\ntable Omens "An xyzzy"`,
  );
  await table.campaign.write(`secrets:${table.state().character[0].id}`, 'Is the XYZZY. See [[plan|it]].');
  const { timeline } = new GmView(table.campaign);
  expect([...new Set((await search(table.campaign, 'xyzzy')).map(({ kind }) => kind))]).toEqual([
    'page',
    'character',
    'pin',
    'appointment',
    'table',
    'entry',
  ]);
  expect(
    [backlinksOf(table.campaign, 'Ana'), backlinksOf(table.campaign, 'Plan')].map((found) =>
      found.map(({ name }) => name),
    ),
  ).toEqual([['Plan'], ['Ana']]);
  const printed = async (whose) =>
    JSON.stringify(await printoutOf(table.campaign, timeline, { whose, chronicle: true })).toLowerCase();
  expect(await printed('gm')).toContain('xyzzy');
  expect(await printed('players')).toContain('attacks raider');
  expect((await printed('players')) + JSON.stringify(await table.play('view players')).toLowerCase()).not.toContain(
    'xyzzy',
  );
});

test('the dead have their when and how, and the strip chart shows the way there', async () => {
  const table = await newTable(
    'survival',
    'add Ana\nset Ana injuries=2\nset Ana infected=on\nwait 30m\nfall Ana 200 dice=1,1',
  );
  expect(table.state().character[0].fate).toEqual({ seconds: 8.5 * 3600, how: 'Ana falls 200 feet: it is fatal' });
  const [{ states }] = (await lifelinesOf(table.campaign)).lines;
  expect(states.map((state) => state && [state.health, state.infected, state.life])).toEqual([
    null,
    [1, false, 'alive'],
    [0.5, false, 'alive'],
    [0.5, true, 'alive'],
    [0.5, true, 'alive'],
    [0.5, true, 'dead'],
  ]);
});

test('someone brought back to a cell that is now full stands beside it, and shares one that has room', async () => {
  const lines = 'add Ana at=A1\nremove Ana\nadd Bo at=A1\nrestore Ana';
  const squares = await newTable('skirmish', `map Lane skirmish 3x1\n${lines}`);
  expect(await squares.sheet('Ana')).toMatchObject({ at: 'B1' });
  const hexes = await newTable('survival', `map Lane survival 3x1\n${lines}`);
  expect(await hexes.sheet('Ana')).toMatchObject({ at: 'A1' });
});

test('an excerpt reads as the page does, and the id of a picture is not searched', async () => {
  const table = await newTable('skirmish', 'add Ana\nnote Ferry');
  const text = `# Landing\n![](picture:${'dead'.repeat(16)})\nAsk [[Ana]] about **the** [[Mill|old mill]].`;
  await table.campaign.write(`page:${table.state().page[0].id}`, text);
  expect(backlinksOf(table.campaign, 'Ana')).toMatchObject([{ excerpt: 'Landing Ask Ana about the old mill.' }]);
  expect(await search(table.campaign, 'dead')).not.toContainEqual(expect.objectContaining({ kind: 'page' }));
});
