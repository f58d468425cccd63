import type { Goods } from '#shared/model/kinds/fields.ts';
import type { GameState } from '#shared/model/state.ts';
import { stackOf } from '#shared/words.ts';

/** Goods as a command takes them: "Pistol*1,Ammo*6". */
export function goodsArgument(items: GameState['item'], goods: Goods): string {
  return (
    Object.entries(goods)
      .map(([id, count]) => `${items.get(id)?.name}*${count}`)
      .join(',') || 'none'
  );
}

export function goodsLabel(items: GameState['item'], goods: Goods): string {
  return Object.entries(goods)
    .map(([id, count]) => stackOf(items.get(id)?.name ?? '', count))
    .join(', ');
}
