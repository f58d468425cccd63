// An item can count as one that the rules name: a Van as a Car, or Tinned Peaches as Food.

import type { Game } from '#engine/context.ts';
import type { Goods } from '#shared/model/kinds/fields.ts';

function stacksServing(game: Game, goods: Goods, itemId: string): string[] {
  return [itemId, ...Object.keys(goods).filter((id) => game.peek('item', id)?.countsAs === itemId)];
}

export function supplyIn(game: Game, goods: Goods, itemId: string): number {
  return stacksServing(game, goods, itemId).reduce((sum, id) => sum + (goods[id] ?? 0), 0);
}

/** What would really be taken from `goods`: the item itself first, then its stand-ins. What is short is asked of the item. */
export function drawnFrom(game: Game, goods: Goods, wanted: Goods): Goods {
  const drawn: Goods = {};
  for (const [itemId, count] of Object.entries(wanted)) {
    let left = count;
    for (const id of stacksServing(game, goods, itemId)) {
      const taken = Math.min(left, (goods[id] ?? 0) - (drawn[id] ?? 0));
      if (taken > 0) drawn[id] = (drawn[id] ?? 0) + taken;
      left -= Math.max(0, taken);
    }
    if (left > 0) drawn[itemId] = (drawn[itemId] ?? 0) + left;
  }
  return drawn;
}
