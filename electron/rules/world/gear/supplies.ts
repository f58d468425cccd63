// Healing, searching, making and trading, on any kind of map, at the cost that its game sets.

import { rule } from '#engine/arguments.ts';
import type { Rule, RuleContext } from '#engine/context.ts';
import { modulesFor } from '#engine/in-force.ts';
import { placeOf } from '#engine/places.ts';
import { ifParty, say } from '#engine/say.ts';
import { returns, spec } from '#shared/commands/command.ts';
import { CELL, COUNT, ITEM, WHO } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { heightOf, propName } from '#shared/model/props.ts';
import type { Character, Item } from '#shared/model/records.ts';
import { capitalised } from '#shared/words.ts';
import { editSite, placeNear, propAt, siteAt } from '../board/board.ts';
import { checkTotal, isWithinTouch, payForWork, requireBeside } from '../characters/acting.ts';
import { requireNotDead } from '../characters/characters.ts';
import { addAll, consume, describeGoods, gain, isEmpty, lose, requireGoods, surrender } from '../characters/packs.ts';
import { MEDKIT } from '../characters/ruled-items.ts';
import { CORE_RULINGS } from '../characters/rulings.ts';
import { drawnFrom } from '../characters/stand-ins.ts';
import { rollTable } from '../library/tables.ts';

const RECIPE_PARAMS = { who: WHO, recipe: { type: 'recipe', label: 'Recipe' } } as const;

export const HEAL = spec({
  verb: 'heal',
  summary: 'Use Medkits on oneself or someone beside',
  params: { who: WHO, patient: { type: 'character', label: 'Patient' }, count: COUNT },
});
export const SEARCH = spec({
  verb: 'search',
  summary: 'Search their own cell, one beside, or an item that they carry',
  params: { who: WHO, cell: { ...CELL, optional: true }, item: { ...ITEM, keyed: true, optional: true } },
  result: returns<{ outcome: 'found' | 'nothing' }>(),
});
export const CRAFT = spec({
  verb: 'craft',
  summary: 'Try a crafting recipe',
  params: RECIPE_PARAMS,
  result: returns<{ outcome: 'made' | 'failed' }>(),
});
export const COOK = spec({
  verb: 'cook',
  summary: 'Try a cooking recipe',
  params: RECIPE_PARAMS,
  result: returns<{ outcome: 'made' | 'failed' }>(),
});
export const TRADE = spec({
  verb: 'trade',
  summary: 'Give to someone beside; with for=, swap, buy or sell',
  params: {
    who: WHO,
    partner: { type: 'character', label: 'With' },
    item: { ...ITEM, label: 'Gives' },
    count: COUNT,
    for: { type: 'goods', label: 'In return for', keyed: true, optional: true },
  },
});

const heal = rule(HEAL, (context, { who, patient, count = 1 }) => {
  if (patient.life === 'dead') throw new InvalidInput(`${patient.name} is dead. To bring them back, edit their sheet.`);
  const cares = modulesFor(context, patient).flatMap(({ care }) => care ?? []);
  const care = cares.find((one) => one.isNeeded(patient)) ?? cares[0];
  if (!care) throw new InvalidInput("A Medkit does nothing under this campaign's rules.");
  care.give(context, who, patient, count);
});

/** How a rule set's care begins, unless it has a way of its own. */
export function spendMedkits(context: RuleContext, healer: Character, patient: Character, count: number): void {
  payForWork(context, healer, count);
  consume(context, healer, { [MEDKIT]: count });
  requireBeside(context, healer, patient);
}

function rummage(context: RuleContext, who: Character, what: string, tableId: string | null | undefined): boolean {
  const table = tableId ? context.get('table', tableId) : undefined;
  context.tell('players', 'search', say`${who} searches ${what}${ifParty(who, table ? '' : ' and finds nothing')}`, [
    CORE_RULINGS.search,
  ]);
  return table !== undefined && rollTable(context, who, table);
}

function searchSquare(context: RuleContext, who: Character, place: Place): boolean {
  context.aim({ title: `Search ${cellName(place)}` });
  context.require(
    placeNear(context, who, place) && isWithinTouch(context, who, { at: place }),
    `${cellName(place)} is not beside ${who.name}.`,
  );
  const site = siteAt(context, place);
  const [hidden, prop] = [{ ...site?.hidden }, propAt(context, place)];
  addAll(hidden, prop?.loot ?? {});
  if (prop && !isEmpty(prop.loot)) context.put('prop', { ...prop, loot: {} });
  const what = prop && heightOf(prop) !== 'flat' ? `the ${propName(prop)} at ${cellName(place)}` : cellName(place);
  if (isEmpty(hidden)) return rummage(context, who, what, site?.searchTable);
  editSite(context, place, (searched) => Object.assign(searched, { hidden: {} }));
  gain(context, who, hidden);
  context.tell(
    'players',
    'search',
    say`${who} searches ${what}${ifParty(who, ` and finds ${describeGoods(context, hidden)}`)}`,
    [CORE_RULINGS.search],
  );
  return true;
}

function searchItem(context: RuleContext, who: Character, item: Item): boolean {
  requireGoods(context, who, { [item.id]: 1 });
  return rummage(context, who, `the ${item.name}`, item.searchTable);
}

const search = rule(SEARCH, (context, { who, cell, item }) => {
  if (cell && item) throw new InvalidInput('A search is of one square or one item, not both.');
  payForWork(context, who);
  const found = item ? searchItem(context, who, item) : searchSquare(context, who, cell ?? placeOf(who));
  return { outcome: found ? 'found' : 'nothing' };
});

const making = [CRAFT, COOK].map((grammar) =>
  rule(grammar, (context, { who, recipe }) => {
    const { verb } = grammar;
    const product = describeGoods(context, recipe.outputs);
    context.aim({
      title: `${capitalised(verb)} ${recipe.name}`,
      hope: { outcome: 'made', stake: `to make ${product}` },
    });
    payForWork(context, who);
    context.require(recipe.method === verb, `${recipe.name} is a recipe to ${recipe.method}, not to ${verb}.`);
    requireGoods(context, who, recipe.inputs);
    const made =
      recipe.target === null ||
      context.roll({ label: verb, by: who, sides: 20, atMost: checkTotal(context, who, recipe.target) }).passed;
    if (made) {
      lose(context, who, drawnFrom(context, who.pack, recipe.inputs));
      gain(context, who, recipe.outputs);
    }
    const words = made
      ? say`${who} ${verb}s ${product}`
      : say`${who} fails to ${verb} ${recipe.name}, and keeps the makings`;
    context.tell('players', verb, words, [CORE_RULINGS.recipes]);
    return { outcome: made ? 'made' : 'failed' };
  }),
);

const trade = rule(TRADE, (context, { who, partner, item, count = 1, for: price = {} }) => {
  if (who.id === partner.id) throw new InvalidInput(`${who.name} cannot trade with themselves.`);
  const goods = { [item.id]: count };
  surrender(context, who, goods);
  surrender(context, partner, price);
  payForWork(context, who, 0);
  requireNotDead(context, partner);
  requireBeside(context, who, partner);
  gain(context, partner, goods);
  gain(context, who, price);
  const inReturn = isEmpty(price) ? '' : ` for ${describeGoods(context, price)}`;
  context.tell('players', 'trade', say`${who} hands ${describeGoods(context, goods)} to ${partner}${inReturn}`, [
    CORE_RULINGS.trade,
  ]);
});

export const SUPPLIES: Rule[] = [heal, search, ...making, trade];
