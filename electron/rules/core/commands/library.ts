// Editing the campaign's own rules and content: rulings, items, recipes and tables.

import { EDIT_ITEM, EDIT_RECIPE, EDIT_TABLE, RULE } from '#shared/commands/core.ts';
import { Mistake } from '#shared/problems.ts';
import type { Item, RollTable } from '#shared/records.ts';
import { describeValue } from '#shared/views.ts';
import { countOf, quoted } from '#shared/words.ts';
import { rule } from '../arguments.ts';
import { modulesOf } from '../campaign.ts';
import { switchField, textField, writeFields } from '../fields.ts';
import type { Field, Game, Rule } from '../game.ts';
import { checkNameIsFree, findNamed, isNone, named, readGoods } from '../lookup.ts';
import { describeGoods, isEmpty } from '../packs.ts';
import { readSetting } from '../rulings.ts';
import { say } from '../say.ts';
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
function readItemName(text: string): string {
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
    'item',
    old ? say`The item ${item.name} is edited: ${changes.join(', ')}` : say`New item: ${item.name}`,
    GM,
  );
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
    'recipe',
    say`The recipe ${name} makes ${describeGoods(play, outputs)} from ${describeGoods(play, inputs)}`,
    GM,
  );
});

/** A row is its words, then any goods in square brackets. */
function readRow(game: Game, line: string): RollTable['rows'][number] {
  const opening = line.endsWith(']') ? line.lastIndexOf('[') : -1;
  if (opening < 0) return { text: readNote(line), goods: {} };
  return { text: readNote(line.slice(0, opening)), goods: readGoods(game, line.slice(opening + 1, -1)) };
}

const editTable = rule(EDIT_TABLE, (play, { name, rows }) => {
  if (isNone(name)) throw new Mistake('A table cannot be called "none".');
  const lines = rows
    .split(/[\r\n|]/)
    .map((line) => line.trim())
    .filter(Boolean);
  if (lines.length === 0 || lines.length > MOST_ROWS) throw new Mistake('A table has from 1 to 1,000 results.');
  play.put('table', {
    id: findNamed(play, 'table', name)?.id ?? play.newId(),
    name,
    rows: lines.map((line) => readRow(play, line)),
  });
  play.tell('table', say`The table ${name} has ${countOf(lines.length, 'result')}`, GM);
});

export const LIBRARY: Rule[] = [changeRuling, editItem, editRecipe, editTable];
