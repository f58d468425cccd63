// Healing, searching, making and trading.
import { rule } from '#core/arguments.ts';
import { requireNotDead } from '#core/characters.ts';
import type { Play, Rule } from '#core/game.ts';
import { editSite, isBeside, placeNear, placeOf, siteAt } from '#core/maps.ts';
import { consume, describeGoods, gain, isEmpty, lose, requireGoods, surrender } from '#core/packs.ts';
import { MEDKIT } from '#core/ruled-items.ts';
import { ifParty, say } from '#core/say.ts';
import { rollTable } from '#core/tables.ts';
import { spec } from '#shared/commands/command.ts';
import { CELL, COUNT, ITEM, WHO } from '#shared/commands/core.ts';
import { cellName } from '#shared/grid/cell.ts';
import { Mistake } from '#shared/problems.ts';
import type { Character, Item, Place } from '#shared/records.ts';
import { capitalised } from '#shared/words.ts';
import { act, FIGHTER } from './fighter.ts';
import { RULINGS } from './rulings.ts';

/** For each Medkit, each square or item searched, and each attempt at a recipe. */
export const TASK_AP = 1;

const RECIPE_PARAMS = { who: WHO, recipe: { type: 'recipe', label: 'Recipe' } } as const;

export const HEAL = spec({
  verb: 'heal',
  summary: 'Use Medkits on oneself or someone beside (1 AP each)',
  params: { who: WHO, patient: { type: 'character', label: 'Patient' }, count: COUNT },
});
export const SEARCH = spec({
  verb: 'search',
  summary: 'Search their own square, one beside, or an item that they carry (1 AP)',
  params: { who: WHO, cell: { ...CELL, optional: true }, item: { ...ITEM, keyed: true, optional: true } },
});
export const CRAFT = spec({ verb: 'craft', summary: 'Try a crafting recipe (1 AP)', params: RECIPE_PARAMS });
export const COOK = spec({ verb: 'cook', summary: 'Try a cooking recipe (1 AP)', params: RECIPE_PARAMS });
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

function requireBeside(play: Play, one: Character, other: Character): void {
  play.require(one.id === other.id || isBeside(play, one.at, other.at), `${other.name} is not beside ${one.name}.`);
}

const heal = rule(HEAL, (play, { who, patient, count = 1 }) => {
  if (patient.life === 'dead') throw new Mistake(`${patient.name} is dead. To bring them back, set their Health.`);
  const body = FIGHTER.edit(patient);
  const restored = Math.max(0, Math.min(count * RULINGS.heal.of(play), body.maxHealth - body.health));
  play.aim({ title: `Heal ${patient.name} for ${restored}` });
  act(play, who, count * TASK_AP);
  consume(play, who, { [MEDKIT]: count });
  requireBeside(play, who, patient);
  play.require(restored > 0, `${patient.name} is not hurt.`);
  body.health += restored;
  const amount = ` for ${restored}, to ${body.health} Health`;
  const words = say`${who} heals ${who.id === patient.id ? 'themselves' : patient}${ifParty(patient, amount)}`;
  play.tell('heal', words, { rulings: [RULINGS.heal] });
});

function rummage(play: Play, who: Character, what: string, tableId: string | null | undefined): boolean {
  const table = tableId ? play.get('table', tableId) : undefined;
  play.tell('search', say`${who} searches ${what}${ifParty(who, table ? '' : ' and finds nothing')}`, {
    rulings: [RULINGS.search],
  });
  return table !== undefined && rollTable(play, who, table);
}

function searchSquare(play: Play, who: Character, place: Place): boolean {
  play.aim({ title: `Search ${cellName(place)}` });
  play.require(isBeside(play, placeNear(play, who, place), place), `${cellName(place)} is not beside ${who.name}.`);
  const site = siteAt(play, place);
  const hidden = { ...site?.hidden };
  if (isEmpty(hidden)) return rummage(play, who, cellName(place), site?.searchTable);
  editSite(play, place, (searched) => Object.assign(searched, { hidden: {} }));
  gain(play, who, hidden);
  play.tell(
    'search',
    say`${who} searches ${cellName(place)}${ifParty(who, ` and finds ${describeGoods(play, hidden)}`)}`,
    {
      rulings: [RULINGS.search],
    },
  );
  return true;
}

function searchItem(play: Play, who: Character, item: Item): boolean {
  requireGoods(play, who, { [item.id]: 1 });
  return rummage(play, who, `the ${item.name}`, item.searchTable);
}

const search = rule(SEARCH, (play, { who, cell, item }) => {
  if (cell && item) throw new Mistake('A search is of one square or one item, not both.');
  act(play, who, TASK_AP);
  const found = item ? searchItem(play, who, item) : searchSquare(play, who, cell ?? placeOf(who));
  return { outcome: found ? 'found' : 'nothing' };
});

const making = [CRAFT, COOK].map((grammar) =>
  rule(grammar, (play, { who, recipe }) => {
    const { verb } = grammar;
    const product = describeGoods(play, recipe.outputs);
    play.aim({ title: `${capitalised(verb)} ${recipe.name}`, hope: { outcome: 'made', stake: `to make ${product}` } });
    act(play, who, TASK_AP);
    play.require(recipe.method === verb, `${recipe.name} is a recipe to ${recipe.method}, not to ${verb}.`);
    requireGoods(play, who, recipe.inputs);
    const made = recipe.target === null || play.roll({ label: verb, by: who, sides: 20, atMost: recipe.target }).passed;
    if (made) {
      lose(play, who, recipe.inputs);
      gain(play, who, recipe.outputs);
    }
    const words = made
      ? say`${who} ${verb}s ${product}`
      : say`${who} fails to ${verb} ${recipe.name}, and keeps the makings`;
    play.tell(verb, words, { rulings: [RULINGS.recipes] });
    return { outcome: made ? 'made' : 'failed' };
  }),
);

const trade = rule(TRADE, (play, { who, partner, item, count = 1, for: price = {} }) => {
  if (who.id === partner.id) throw new Mistake(`${who.name} cannot trade with themselves.`);
  const goods = { [item.id]: count };
  surrender(play, who, goods);
  surrender(play, partner, price);
  act(play, who, 0);
  requireNotDead(play, partner);
  requireBeside(play, who, partner);
  gain(play, partner, goods);
  gain(play, who, price);
  const inReturn = isEmpty(price) ? '' : ` for ${describeGoods(play, price)}`;
  play.tell('trade', say`${who} hands ${describeGoods(play, goods)} to ${partner}${inReturn}`, {
    rulings: [RULINGS.trade],
  });
});

export const SUPPLIES: Rule[] = [heal, search, ...making, trade];
