import { commandFor } from '#shared/commands/command.ts';
import { EDIT_ITEM } from '#shared/commands/core.ts';
import type { Goods } from '#shared/model/kinds/fields.ts';
import type { GameState } from '#shared/model/state.ts';
import { stackOf } from '#shared/words.ts';
import { attempt } from '../state/commands.ts';
import { toast } from '../state/toasts.ts';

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

/** For a picker. It answers the new item's name. */
export async function makeItem(name: string): Promise<string | undefined> {
  const answer = await attempt(commandFor(EDIT_ITEM, { name }));
  if (answer?.ok === false) toast({ text: answer.error, tone: 'problem' });
  return answer?.ok ? answer.data.name : undefined;
}
