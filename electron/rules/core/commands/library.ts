// Editing the campaign's own rules and content: rulings, items, recipes and tables.

import { EDIT_ITEM, EDIT_RECIPE, EDIT_TABLE, RULE } from '#shared/commands/core.ts';
import { DELETE_FROM_LIBRARY, DRAW, RENAME_IN_LIBRARY, type SHELVES } from '#shared/commands/keeping.ts';
import { cellName } from '#shared/grid/cell.ts';
import { Mistake } from '#shared/problems.ts';
import { type Goods, type Item, LONGEST_TEXT, type RollTable } from '#shared/records.ts';
import { describeValue } from '#shared/views.ts';
import { countOf, quoted } from '#shared/words.ts';
import { rule } from '../arguments.ts';
import { campaignOf, modulesOf, ruleSetsOf } from '../campaign.ts';
import { switchField, textField, writeFields } from '../fields.ts';
import type { Field, Game, Rule } from '../game.ts';
import { checkNameIsFree, findNamed, isNone, named, readGoods } from '../lookup.ts';
import { mapOf } from '../maps.ts';
import { describeGoods, isEmpty } from '../packs.ts';
import { RULED_ITEMS } from '../ruled-items.ts';
import { readSetting } from '../rulings.ts';
import { say } from '../say.ts';
import { checkForLoops, drawFrom, rollTable } from '../tables.ts';
import { readName, readNote, readNumber } from '../values.ts';

const GM = { audience: 'gm' } as const;
const MOST_ROWS = 1000;

const changeRuling = rule(RULE, (play, { key: ruling, value: text }) => {
  const { key, title, setting } = ruling;
  if (!setting) throw new Mistake(`${quoted(title)} has no setting. To overrule it for one action, use force.`);
  const value = readSetting('That ruling', setting, text);
  if (value === setting.initial) play.remove('ruling', key);
  else play.put('ruling', { id: key, value });
  play.tell('ruling', say`New ruling. ${title}: ${describeValue(value, setting)}`, { rulings: [ruling] });
});

/** Lists of gear are written with these marks, so a name that held one could not be read back. */
export function readItemName(text: string): string {
  const name = readName(text);
  if (/[,;*×[\]|]/.test(name) || isNone(name))
    throw new Mistake(`An item cannot be called "none", or have , ; * × | or square brackets in its name.`);
  return name;
}

const ITEM_FIELDS: Field<Item>[] = [
  textField({
    key: 'rename',
    label: 'Name',
    get: ({ name }) => name,
    set(item, text, play) {
      checkNameIsFree(play, 'item', readItemName(text), item.id);
      item.name = readItemName(text);
    },
  }),
  switchField({
    key: 'weapon',
    label: 'Weapon',
    get: ({ weapon }) => weapon,
    set(item, weapon, play) {
      item.weapon = weapon;
      if (!weapon) for (const holder of play.all('character', ({ inHand }) => inHand === item.id)) holder.inHand = null;
    },
  }),
  switchField({
    key: 'usedUp',
    label: 'Used up by an attack',
    get: ({ usedUp }) => usedUp,
    set: (item, usedUp) => Object.assign(item, { usedUp }),
  }),
  textField({
    key: 'table',
    label: 'Search table',
    get: ({ searchTable }, game) => (searchTable && game.get('table', searchTable)?.name) ?? 'none',
    set: (item, text, play) =>
      Object.assign(item, { searchTable: isNone(text) ? null : named(play, 'table', text).id }),
  }),
];

export function itemFields(game: Game): Field<Item>[] {
  return [...ITEM_FIELDS, ...modulesOf(game).flatMap((module) => module.itemFields ?? [])];
}

const editItem = rule(EDIT_ITEM, (play, { name }, fields) => {
  const old = findNamed(play, 'item', name);
  if (old && fields.length === 0) throw new Mistake(`There is already an item called ${old.name}.`);
  const item =
    old ??
    play.put('item', {
      id: play.newId(),
      name: readItemName(name),
      weapon: false,
      usedUp: false,
      searchTable: null,
      blocks: {},
    });
  const changes = writeFields(play, item, itemFields(play), fields);
  play.tell(
    'library',
    old ? say`The item ${item.name} is edited: ${changes.join(', ')}` : say`New item: ${item.name}`,
    GM,
  );
  return { name: item.name };
});

const editRecipe = rule(EDIT_RECIPE, (play, { name, method, inputs, outputs, target }) => {
  if (isEmpty(outputs)) throw new Mistake('A recipe must make something.');
  const checked =
    target === undefined ? null : readNumber("A recipe's d20 target", String(target), { min: 1, max: 20 });
  play.put('recipe', {
    id: findNamed(play, 'recipe', name)?.id ?? play.newId(),
    name,
    method,
    inputs,
    outputs,
    target: checked,
  });
  play.tell(
    'library',
    say`The recipe ${name} makes ${describeGoods(play, outputs)} from ${describeGoods(play, inputs)}`,
    GM,
  );
});

/** A row is its words, then any goods in square brackets, then any table to roll next in braces. */
function readRow(game: Game, line: string): RollTable['rows'][number] {
  const [, rest = line, next] = /^(.*)\{([^{}]+)\}$/.exec(line) ?? [];
  const [, text = rest, goods = 'none'] = /^(.*)\[([^[\]]*)\]\s*$/.exec(rest) ?? [];
  return {
    text: readNote(text),
    goods: readGoods(game, goods),
    ...(next ? { table: named(game, 'table', next.trim()).id } : {}),
  };
}

/** A pasted list has bullets or numbers. A number counts as one only where it is the face that comes next. */
function readRows(game: Game, text: string): RollTable['rows'] {
  const rows: RollTable['rows'] = [];
  for (const line of text
    .split(/[\r\n|]/)
    .map((one) => one.trim().replace(/^[-*•]\s+/, ''))
    .filter(Boolean)) {
    const [numbering = '', from, to = from] = /^(\d{1,4})(?:\s*[-–]\s*(\d{1,4})[.):]?\s+|[.):]\s+|\t)/.exec(line) ?? [];
    const isNumbered = Number(from) === rows.length + 1 && Number(to) >= Number(from);
    const faces = isNumbered ? Number(to) - rows.length : 1;
    if (rows.length + faces > MOST_ROWS || line.length > LONGEST_TEXT)
      throw new Mistake('A table has from 1 to 1,000 results, of a paragraph each.');
    const row = readRow(game, isNumbered ? line.slice(numbering.length) : line);
    rows.push(...Array.from({ length: faces }, () => ({ ...row, goods: { ...row.goods } })));
  }
  if (rows.length === 0) throw new Mistake('A table has from 1 to 1,000 results.');
  return rows;
}

const editTable = rule(EDIT_TABLE, (play, { name, rows }) => {
  if (isNone(name)) throw new Mistake('A table cannot be called "none".');
  const table = play.put('table', {
    id: findNamed(play, 'table', name)?.id ?? play.newId(),
    name,
    rows: readRows(play, rows),
  });
  checkForLoops(play, table);
  play.tell('library', say`The table ${name} has ${countOf(table.rows.length, 'result')}`, GM);
});

const draw = rule(DRAW, (play, { table, who, secret }) => {
  if (!table) throw new Mistake('Say which table to roll on.');
  if (who) return { found: rollTable(play, who, table, secret) };
  const { text, goods } = drawFrom(play, table, undefined, secret ?? false);
  play.tell(
    'roll',
    say`${table.name}: ${[text, !isEmpty(goods) && `(${describeGoods(play, goods)})`].filter(Boolean).join(' ')}`,
    { secret },
  );
  return { found: !isEmpty(goods) };
});

/** What stands in the way of deleting something, if anything does. */
function userOf(game: Game, kind: (typeof SHELVES)[number], id: string): string | undefined {
  const has = (...goods: Goods[]): boolean => kind === 'item' && goods.some((one) => id in one);
  const is = (other: string | null | undefined): boolean => kind === 'table' && other === id;
  const ruleSets = ruleSetsOf(game);
  const isRuled =
    has(RULED_ITEMS, ...ruleSets.map((ruleSet) => ruleSet.startingGear(game))) ||
    ruleSets.some(({ starterTables = [] }) => starterTables.some((table) => is(table.id)));
  return [
    ...(isRuled ? ['the rules'] : []),
    ...(has(campaignOf(game).stash) ? ['the stash'] : []),
    ...game.all('character', ({ pack }) => has(pack)).map(({ name }) => name),
    ...game
      .all('site', (site) => has(site.lying, site.hidden) || is(site.searchTable))
      .map(({ at }) => `${cellName(at)} on ${mapOf(game, at).name}`),
    ...game.all('item', ({ searchTable }) => is(searchTable)).map(({ name }) => `the item ${name}`),
    ...game.all('recipe', ({ inputs, outputs }) => has(inputs, outputs)).map(({ name }) => `the recipe ${name}`),
    ...game
      .all('table', ({ rows }) => rows.some((row) => has(row.goods) || is(row.table)))
      .map(({ name }) => `the table ${name}`),
    ...game.all('template', ({ gear }) => has(gear)).map(({ name }) => `the template ${name}`),
  ][0];
}

const deleting = DELETE_FROM_LIBRARY.map((grammar) =>
  rule(grammar, (play, { what }) => {
    const kind = grammar.params.what.type;
    if (!what) throw new Mistake(`Say which ${kind} to delete.`);
    const user = userOf(play, kind, what.id);
    if (user) throw new Mistake(`${what.name} is in use by ${user}, so it cannot be deleted.`);
    play.tell('library', say`The ${kind} ${what.name} is deleted`, GM);
    play.remove(kind, what.id);
  }),
);

const renaming = RENAME_IN_LIBRARY.map((grammar) =>
  rule(grammar, (play, { what, name }) => {
    const kind = grammar.params.what.type;
    if (!what) throw new Mistake(`Say which ${kind} to rename.`);
    checkNameIsFree(play, kind, name, what.id);
    play.tell('library', say`The ${kind} ${what.name} is renamed ${name}`, GM);
    what.name = name;
  }),
);

export const LIBRARY: Rule[] = [changeRuling, editItem, editRecipe, editTable, draw, ...renaming, ...deleting];
