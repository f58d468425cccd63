// Carrying things.

import type { Game, RuleContext } from '#engine/context.ts';
import { modulesOf, recordOf } from '#engine/in-force.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Goods } from '#shared/model/kinds/fields.ts';
import { LARGEST_NUMBER } from '#shared/model/kinds/fields.ts';
import type { Character, Item } from '#shared/model/records.ts';
import { listOf, stackOf } from '#shared/words.ts';
import { drawnFrom } from './stand-ins.ts';

export function countIn(goods: Goods, itemId: string): number {
  return goods[itemId] ?? 0;
}

export function addTo(goods: Goods, itemId: string, count: number): void {
  const left = countIn(goods, itemId) + count;
  if (count > 0 && left > LARGEST_NUMBER) throw new InvalidInput('Nothing can hold more than 1,000,000 of one item.');
  if (left > 0) goods[itemId] = left;
  else delete goods[itemId];
}

export function addAll(goods: Goods, more: Goods): void {
  for (const [itemId, count] of Object.entries(more)) addTo(goods, itemId, count);
}

export function isEmpty(goods: Goods): boolean {
  return Object.keys(goods).length === 0;
}

export function stacksOf(game: Game, goods: Goods): { item: Item; count: number }[] {
  return Object.entries(goods).map(([id, count]) => ({ item: recordOf(game, 'item', id), count }));
}

export function describeGoods(game: Game, goods: Goods): string {
  return listOf(stacksOf(game, goods).map(({ item, count }) => stackOf(item.name, count))) || 'nothing';
}

export function countsByName(game: Game, goods: Goods): Record<string, number> {
  return Object.fromEntries(stacksOf(game, goods).map(({ item, count }) => [item.name, count]));
}

export function weaponsOf(game: Game, character: Character): Item[] {
  return stacksOf(game, character.pack).flatMap(({ item }) => (item.weapon ? [item] : []));
}

export function weaponInHand(game: Game, character: Character): Item | null {
  return character.inHand === null ? null : recordOf(game, 'item', character.inHand);
}

/** The first weapon that a character gets is the one in hand. */
export function gain(context: RuleContext, character: Character, goods: Goods): void {
  const wasUnarmed = weaponsOf(context, character).length === 0;
  addAll(character.pack, goods);
  if (wasUnarmed) character.inHand = weaponsOf(context, character)[0]?.id ?? null;
  for (const module of modulesOf(context)) module.onGained?.(context, character);
}

/** When the weapon in hand is gone the next takes its place, but never one that a careless click would use up. */
export function lose(context: RuleContext, character: Character, goods: Goods): void {
  for (const [itemId, count] of Object.entries(goods)) addTo(character.pack, itemId, -count);
  if (character.inHand !== null && countIn(character.pack, character.inHand) === 0) {
    character.inHand = weaponsOf(context, character).find(({ usedUp }) => !usedUp)?.id ?? null;
  }
}

function shortfall(game: Game, character: Character, goods: Goods): string | undefined {
  const short = stacksOf(game, goods).find(({ item, count }) => countIn(character.pack, item.id) < count);
  if (!short) return undefined;
  const held = countIn(character.pack, short.item.id);
  return held === 0
    ? `${character.name} has no ${short.item.name}.`
    : `${character.name} has only ${held} ${short.item.name}, not ${short.count}.`;
}

/** For things that an action needs: the GM may waive them. */
export function requireGoods(context: RuleContext, character: Character, goods: Goods): void {
  const reason = shortfall(context, character, drawnFrom(context, character.pack, goods));
  if (reason) context.require(false, reason);
}

/** Answers what was really used up, stand-ins included. */
export function consume(context: RuleContext, character: Character, goods: Goods): Goods {
  const drawn = drawnFrom(context, character.pack, goods);
  requireGoods(context, character, drawn);
  lose(context, character, drawn);
  return drawn;
}

/** For things that change hands: what is not there cannot be handed over, even by force. */
export function surrender(context: RuleContext, character: Character, goods: Goods): void {
  const reason = shortfall(context, character, goods);
  if (reason) throw new InvalidInput(reason);
  lose(context, character, goods);
}
