// Editing the campaign's own rules and content: rulings, items, recipes and tables.

import { rule } from '#engine/arguments.ts';
import type { Game, Rule, RuleContext } from '#engine/context.ts';
import { choiceField, numberField, switchField, textField, writeFields } from '#engine/fields.ts';
import { addOnsOf, modulesOf, ruleSetsOf } from '#engine/in-force.ts';
import { checkNameIsFree, findNamed, isNone, named } from '#engine/lookup.ts';
import type { Field } from '#engine/module.ts';
import { userOf } from '#engine/references.ts';
import { readSetting } from '#engine/rulings.ts';
import { say } from '#engine/say.ts';
import { readName, readNote, readNumber } from '#engine/values.ts';
import { EDIT_ITEM, EDIT_RECIPE, EDIT_TABLE, RULE } from '#shared/commands/core.ts';
import { DELETE_FROM_LIBRARY, DRAW, RENAME_IN_LIBRARY } from '#shared/commands/keeping.ts';
import { InvalidInput } from '#shared/errors.ts';
import { dieOfTable } from '#shared/model/kinds/table.ts';
import type { Item, Kind, RulingValue } from '#shared/model/records.ts';
import type { Ruling } from '#shared/views/rulebook.ts';
import { describeValue } from '#shared/views/rulebook.ts';
import { countOf, quoted } from '#shared/words.ts';
import { effectsField, readEffectName } from '../characters/effects.ts';
import { describeGoods, isEmpty } from '../characters/packs.ts';
import { AMMO, BOAT, CAR, FOOD, FUEL, MEDKIT, RULED_ITEMS, WATER } from '../characters/ruled-items.ts';
import { readTable } from './table-text.ts';
import { checkForLoops, drawFrom, rollTable } from './tables.ts';

export function tellRuling(context: RuleContext, ruling: Ruling, value: RulingValue): void {
  const outcome =
    typeof value === 'boolean'
      ? value
        ? 'now holds'
        : 'no longer holds'
      : `is now ${describeValue(value, ruling.setting)}`;
  context.tell('players', 'ruling', say`The ruling “${ruling.title}” ${outcome}`, [ruling]);
}

const changeRuling = rule(RULE, (context, { key: ruling, value: text }) => {
  const { key, title, setting } = ruling;
  if (!setting) throw new InvalidInput(`${quoted(title)} has no setting. To overrule it for one action, use force.`);
  const value = readSetting('That ruling', setting, text);
  if (value === setting.initial) context.remove('ruling', key);
  else context.put('ruling', { id: key, value });
  tellRuling(context, ruling, value);
});

/** Lists of gear are written with these marks, so a name that held one could not be read back. */
export function readItemName(text: string): string {
  const name = readName(text);
  if (/[,;*×[\]|]/.test(name) || isNone(name))
    throw new InvalidInput(`An item cannot be called "none", or have , ; * × | or square brackets in its name.`);
  return name;
}

export function createItem(context: RuleContext, name: string): Item {
  return context.put('item', {
    id: context.newId(),
    name: readItemName(name),
    weapon: false,
    usedUp: false,
    searchTable: null,
    blocks: {},
  });
}

const ITEM_FIELDS: Field<Item>[] = [
  textField({
    key: 'rename',
    label: 'Name',
    told: (_, was) => `is no longer called ${was}`,
    get: ({ name }) => name,
    set(item, text, context) {
      checkNameIsFree(context, 'item', readItemName(text), item.id);
      item.name = readItemName(text);
    },
  }),
  switchField({
    key: 'weapon',
    label: 'Weapon',
    told: ['is a weapon', 'is no weapon'],
    get: ({ weapon }) => weapon,
    set(item, weapon, context) {
      item.weapon = weapon;
      if (!weapon)
        for (const holder of context.all('character', ({ inHand }) => inHand === item.id)) holder.inHand = null;
    },
  }),
  switchField({
    key: 'usedUp',
    label: 'Used up',
    told: ['is gone once used', 'can be used again'],
    get: ({ usedUp }) => usedUp,
    set: (item, usedUp) => Object.assign(item, { usedUp }),
  }),
  textField({
    key: 'table',
    label: 'Search table',
    get: ({ searchTable }, game) => (searchTable && game.get('table', searchTable)?.name) ?? 'none',
    set: (item, text, context) =>
      Object.assign(item, { searchTable: isNone(text) ? null : named(context, 'table', text).id }),
  }),
];

const STOOD_IN_FOR = [FOOD, WATER, MEDKIT, AMMO, FUEL, CAR, BOAT];

const INVENTED_FIELDS: Field<Item>[] = [
  choiceField(
    {
      key: 'as',
      label: 'Counts as',
      told: (item) => (item === 'none' ? 'counts only as itself' : `counts as ${item}`),
      get: ({ countsAs }) => countsAs ?? 'none',
      set: (item, id) => Object.assign(item, { countsAs: id === 'none' || id === item.id ? undefined : id }),
    },
    ['none', ...STOOD_IN_FOR],
  ),
  switchField({
    key: 'quiet',
    label: 'Makes no noise',
    told: ['makes no noise', 'can be heard'],
    get: ({ quiet = false }) => quiet,
    set: (item, quiet) => Object.assign(item, { quiet: quiet || undefined }),
  }),
  numberField(
    {
      key: 'blast',
      label: 'Blast, in cells',
      told: (cells) => (cells === '0' ? 'has no blast' : `has a blast of ${countOf(Number(cells), 'cell')}`),
      get: ({ blast = 0 }) => blast,
      set: (item, blast) => Object.assign(item, { blast: blast || undefined }),
    },
    0,
    10,
  ),
  {
    ...textField<Item>({
      key: 'description',
      label: 'Description',
      told: (text) => `has ${text === 'none' ? 'no' : 'a new'} description`,
      get: ({ description = '' }) => description,
      set: (item, text) => Object.assign(item, { description: readNote(text) || undefined }),
    }),
    input: { type: 'text', isLong: true },
  },
  effectsField(),
];

export function itemFields(game: Game): Field<Item>[] {
  return [...ITEM_FIELDS, ...INVENTED_FIELDS, ...modulesOf(game).flatMap((module) => module.itemFields ?? [])];
}

const editItem = rule(EDIT_ITEM, (context, { name }, fields) => {
  const old = findNamed(context, 'item', name);
  if (old && fields.length === 0) throw new InvalidInput(`There is already an item called ${old.name}.`);
  const item = old ?? createItem(context, name);
  const changes = writeFields(context, item, itemFields(context), fields);
  context.tell('gm', 'library', old ? say`The ${item.name} ${changes}` : say`New item: ${item.name}`);
  return { name: item.name };
});

const editRecipe = rule(EDIT_RECIPE, (context, { name, method, inputs, outputs, target }) => {
  if (isEmpty(outputs)) throw new InvalidInput('A recipe must make something.');
  const checked =
    target === undefined ? null : readNumber("A recipe's d20 target", String(target), { min: 1, max: 20 });
  context.put('recipe', {
    id: findNamed(context, 'recipe', name)?.id ?? context.newId(),
    name,
    method,
    inputs,
    outputs,
    target: checked,
  });
  context.tell(
    'gm',
    'library',
    say`The recipe ${name} makes ${describeGoods(context, outputs)} from ${describeGoods(context, inputs)}`,
  );
});

const editTable = rule(EDIT_TABLE, (context, { name, rows, die }) => {
  if (isNone(name)) throw new InvalidInput('A table cannot be called "none".');
  const table = context.put('table', {
    id: findNamed(context, 'table', name)?.id ?? context.newId(),
    name,
    ...readTable(context, rows, die),
  });
  checkForLoops(context, table);
  context.tell(
    'gm',
    'library',
    say`The table ${name} has ${countOf(table.rows.length, 'result')}${table.dice ? `, on ${dieOfTable(table)}` : ''}`,
  );
});

const draw = rule(DRAW, (context, { table, who, secret }) => {
  if (!table) throw new InvalidInput('Say which table to roll on.');
  if (who) return { found: rollTable(context, who, table, secret) };
  const { text, goods } = drawFrom(context, table, undefined, secret ?? false);
  context.tell(
    secret ? 'secret' : 'players',
    'roll',
    say`${table.name}: ${[text, !isEmpty(goods) && `(${describeGoods(context, goods)})`].filter(Boolean).join(' ')}`,
  );
  return { found: !isEmpty(goods) };
});

/** The rules name some items and tables themselves. */
function isRuled(game: Game, kind: Kind, id: string): boolean {
  const ruleSets = ruleSetsOf(game);
  if (kind === 'item')
    return [RULED_ITEMS, ...ruleSets.map((ruleSet) => ruleSet.startingGear(game))].some((goods) => id in goods);
  return (
    kind === 'table' &&
    [...ruleSets, ...addOnsOf(game)].some(({ starterTables = [] }) => starterTables.some((table) => table.id === id))
  );
}

const deleting = DELETE_FROM_LIBRARY.map((grammar) =>
  rule(grammar, (context, { what }) => {
    const kind = grammar.params.what.type;
    if (!what) throw new InvalidInput(`Say which ${kind} to delete.`);
    const user = isRuled(context, kind, what.id) ? 'the rules' : userOf(context, { kind, id: what.id });
    if (user) throw new InvalidInput(`${what.name} is in use by ${user}, so it cannot be deleted.`);
    context.tell('gm', 'library', say`The ${kind} ${what.name} is deleted`);
    context.remove(kind, what.id);
  }),
);

const renaming = RENAME_IN_LIBRARY.map((grammar) =>
  rule(grammar, (context, { what, name }) => {
    const kind = grammar.params.what.type;
    if (!what) throw new InvalidInput(`Say which ${kind} to rename.`);
    checkNameIsFree(context, kind, kind === 'effect' ? readEffectName(name) : name, what.id);
    context.tell('gm', 'library', say`The ${kind} ${what.name} is renamed ${name}`);
    what.name = name;
  }),
);

export const LIBRARY: Rule[] = [changeRuling, editItem, editRecipe, editTable, draw, ...renaming, ...deleting];
