// From one clause of a reply to a command, by filling the verb's own spec. Anything unclear is a question.

import { findNamed } from '#engine/lookup.ts';
import { gridOf, mapOf } from '#engine/places.ts';
import type { Command, Param, Spec } from '#shared/commands/command.ts';
import { cellName } from '#shared/grid/cell.ts';
import { listOf } from '#shared/words.ts';
import { countIn, weaponInHand } from '#world/characters/packs.ts';
import { type Mention, says } from '../../formats/replies/phrase.ts';
import { strangeWords } from './leftovers.ts';
import { personMeant } from './people.ts';
import { namesOf, type Order, type Reading, Unclear } from './vocabulary.ts';

const BEARINGS: [RegExp, 'x' | 'y', number][] = [
  [/^north|^up$/, 'y', -1],
  [/^south|^down$/, 'y', 1],
  [/^(north|south)?east$|^right$/, 'x', 1],
  [/^(north|south)?west$|^left$/, 'x', -1],
];

function itemsIn({ names }: Order): Mention[] {
  return names.filter((mention) => namesOf(mention, 'item').length > 0);
}

/** The item that is acted on. One that follows "for" is a price or a hope. */
function mainItem(order: Order): Mention | undefined {
  return itemsIn(order).find(({ lead }) => lead !== 'for');
}

function itemMeant(order: Order): string | undefined {
  const item = mainItem(order);
  return item && namesOf(item, 'item')[0];
}

/** "Two squares north". On hexes a bearing names no one cell. */
function cellByBearing({ game, who: { at }, order }: Reading): string | undefined {
  const bearings = BEARINGS.filter(([word]) => says(order, word));
  const far = order.distance ?? (says(order, /^(a|one)$/) ? 1 : order.verb?.stride);
  if (!at || !far || bearings.length === 0 || gridOf(game, mapOf(game, at)).kind !== 'squares') return undefined;
  const to = { ...at };
  for (const [, axis, sign] of bearings) to[axis] += sign * far;
  return to.x >= 0 && to.y >= 0 ? cellName(to) : undefined;
}

/** In "A2 -> C1" the cell that they stand on is only where they start. */
function cellMeant(reading: Reading, key: string): string | undefined {
  const { who, order } = reading;
  const named = key === 'from' ? [...order.origins, ...order.cells] : order.cells;
  const cells = named.filter((cell) => named.length === 1 || !who.at || cell !== cellName(who.at));
  if (cells.length > 1) throw new Unclear(`That could be ${listOf(cells, 'or')}.`, key, cells);
  return cells[0] ?? cellByBearing(reading);
}

/** An optional weapon is left out when it is the one in hand. */
function weaponMeant({ game, who, order }: Reading, key: string, { optional }: Param): string | undefined {
  const [name, inHand] = [itemMeant(order), weaponInHand(game, who)];
  if (!name && says(order, /^(fists?|hands)$/)) return 'none';
  const carried = game.all('item', ({ id, weapon }) => weapon && countIn(who.pack, id) > 0).map((one) => one.name);
  const afterWith = order.loose.slice(order.loose.findIndex((word) => /^(with|using)$/.test(word)));
  const isUnknown = says(order, /^(with|using)$/) && strangeWords(order).some((word) => afterWith.includes(word));
  const isAnyGun = says(order, /^gun$/) && carried.length > 1;
  const isUnsuited = order.verb?.suits?.(name ? (findNamed(game, 'item', name) ?? null) : inHand) === false;
  if (isUnsuited || (!name && (isUnknown || isAnyGun)))
    throw new Unclear('With which weapon?', key, [...carried, 'none']);
  return optional && name === inHand?.name ? undefined : name;
}

/** By its name, by what it makes, or by what it is made of: "boil the dirty water". */
function recipeMeant({ game, order }: Reading, key: string): string | undefined {
  const [named] = order.names.flatMap((mention) => namesOf(mention, 'recipe'));
  if (named) return named;
  const item = findNamed(game, 'item', itemMeant(order) ?? '');
  const having = (part: 'inputs' | 'outputs'): string[] =>
    game.all('recipe', (recipe) => countIn(recipe[part], item?.id ?? '') > 0).map(({ name }) => name);
  const recipes = having('outputs').length > 0 ? having('outputs') : having('inputs');
  if (recipes.length > 1) throw new Unclear(`That could be ${listOf(recipes, 'or')}.`, key, recipes);
  return recipes[0];
}

/** How many of the item that is acted on. */
export function amountMeant({ game, who, order }: Reading): number | undefined {
  const amount = mainItem(order)?.amount ?? order.amount;
  if (amount !== Number.POSITIVE_INFINITY) return amount;
  return countIn(who.pack, findNamed(game, 'item', itemMeant(order) ?? '')?.id ?? '') || 1;
}

function priceMeant(order: Order, key: string): string | undefined {
  const price = itemsIn(order).filter(({ lead }) => lead === 'for');
  if (price.some(({ amount }) => amount === Number.POSITIVE_INFINITY)) throw new Unclear('For how many?', key);
  const stacks = price.map((item) => [namesOf(item, 'item')[0], item.amount].filter(Boolean).join('*'));
  return stacks.join(',') || undefined;
}

function argumentFor(reading: Reading, key: string, param: Param): string | undefined {
  const { order } = reading;
  switch (param.type) {
    case 'character':
      return personMeant(reading, key);
    case 'cell':
      return cellMeant(reading, key);
    case 'item':
      return itemMeant(order);
    case 'weapon':
      return weaponMeant(reading, key, param);
    case 'recipe':
      return recipeMeant(reading, key);
    case 'goods':
      return priceMeant(order, key);
    case 'count': {
      const amount = amountMeant(reading) ?? 1;
      return amount === 1 ? undefined : String(amount);
    }
    case 'flag':
      return order.verb?.flags?.[key]?.split(' ').some((word) => order.loose.includes(word)) ? 'on' : undefined;
    default:
      return undefined;
  }
}

export function commandOf(reading: Reading, spec: Spec): Command {
  const { who, order } = reading;
  const args: Command['args'] = { who: who.name, ...order.verb?.args };
  for (const [key, param] of Object.entries(spec.params)) {
    const value = key in args ? args[key] : argumentFor(reading, key, param);
    if (value !== undefined) args[key] = value;
    else if (!param.optional) throw new Unclear(`It does not say which ${param.type}.`);
  }
  // "Take the stairs" must not become "take everything".
  if ('item' in spec.params && !args.item && !order.verb?.seeks && !says(order, /^(everything|stuff|all)$/))
    throw new Unclear('It does not say which item.');
  return { verb: spec.verb, args };
}
