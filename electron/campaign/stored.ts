// Nothing from a file is believed until it has been checked.
import type { Registry } from '#core/game.ts';
import { checkedRecord } from '#core/perform.ts';
import { type Change, emptyShelves, type Shelves, SOLE, shelve } from '#shared/records.ts';
import { Damage } from '../storage/faults.ts';
import type { Stored } from '../storage/state.ts';

export function checked(registry: Registry, { kind, id, value }: Stored): Change {
  if (value === null) return { kind, id, record: null };
  try {
    const record = checkedRecord(registry, kind, value);
    if (record.id === id) return { kind, id, record };
  } catch {
    // Whatever was wrong with it, the GM is told the same.
  }
  throw new Damage(`a ${kind} record holds values that no campaign can`);
}

export function shelvesFrom(registry: Registry, stored: readonly Stored[]): Shelves {
  const shelves = emptyShelves();
  for (const one of stored) shelve(shelves, checked(registry, one));
  const isWhole =
    shelves.campaign.has(SOLE) &&
    shelves.clock.has(SOLE) &&
    shelves.stream.has('public') &&
    shelves.stream.has('secret');
  if (!isWhole) throw new Damage('its name, clock or dice are missing');
  const maps = [...shelves.character.values(), ...shelves.site.values(), ...shelves.pin.values()].flatMap(
    ({ at }) => at?.map ?? [],
  );
  const goods = [...shelves.character.values()].flatMap(({ pack, inHand }) => [
    ...Object.keys(pack),
    ...(inHand ? [inHand] : []),
  ]);
  if (!maps.every((id) => shelves.map.has(id)) || !goods.every((id) => shelves.item.has(id)))
    throw new Damage('it refers to a map or an item that is not there');
  return shelves;
}

/** The whole state in an order that does not depend on how it came about. */
export function snapshotOf(shelves: Shelves): Record<string, unknown[]> {
  return Object.fromEntries(
    Object.entries(shelves).map(([kind, shelf]) => [kind, [...shelf.keys()].sort().map((id) => shelf.get(id))]),
  );
}
