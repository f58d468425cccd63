// Nothing from a file is believed until it has been checked.

import { checkedRecord } from '#engine/execute.ts';
import type { Registry } from '#engine/module.ts';
import { type Change, SOLE } from '#shared/model/records.ts';
import type { GameState } from '#shared/model/state.ts';
import { applyChange, emptyState } from '#shared/model/state.ts';
import { CorruptData } from '../../storage/errors.ts';
import type { Stored } from '../../storage/state.ts';

export function checked(registry: Registry, { kind, id, value }: Stored): Change {
  if (value === null) return { kind, id, record: null };
  try {
    const record = checkedRecord(registry, kind, value);
    if (record.id === id) return { kind, id, record };
  } catch {
    // Whatever was wrong with it, the GM is told the same.
  }
  throw new CorruptData(`a ${kind} record holds values that no campaign can`);
}

export function stateFrom(registry: Registry, stored: readonly Stored[]): GameState {
  const state = emptyState();
  for (const one of stored) applyChange(state, checked(registry, one));
  const isWhole =
    state.campaign.has(SOLE) && state.clock.has(SOLE) && state.stream.has('public') && state.stream.has('secret');
  if (!isWhole) throw new CorruptData('its name, clock or dice are missing');
  const maps = [...state.character.values(), ...state.site.values(), ...state.pin.values()].flatMap(
    ({ at }) => at?.map ?? [],
  );
  const goods = [...state.character.values()].flatMap(({ pack, inHand }) => [
    ...Object.keys(pack),
    ...(inHand ? [inHand] : []),
  ]);
  if (!maps.every((id) => state.map.has(id)) || !goods.every((id) => state.item.has(id)))
    throw new CorruptData('it refers to a map or an item that is not there');
  return state;
}

/** The whole state in an order that does not depend on how it came about. */
export function sortedRecords(state: GameState): Record<string, unknown[]> {
  return Object.fromEntries(
    Object.entries(state).map(([kind, shelf]) => [kind, [...shelf.keys()].sort().map((id) => shelf.get(id))]),
  );
}
