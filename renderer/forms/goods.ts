import type { Goods, Shelves } from '#shared/records.ts';
import { stackOf } from '#shared/words.ts';

/** Goods as a command takes them: "Pistol*1,Ammo*6". */
export function goodsArgument(items: Shelves['item'], goods: Goods): string {
  return (
    Object.entries(goods)
      .map(([id, count]) => `${items.get(id)?.name}*${count}`)
      .join(',') || 'none'
  );
}

export function goodsLabel(items: Shelves['item'], goods: Goods): string {
  return Object.entries(goods)
    .map(([id, count]) => stackOf(items.get(id)?.name ?? '', count))
    .join(', ');
}
