// The game as it stands: the records of each kind, by id.

import type { Change, Kind, Kinded, Records } from './records.ts';
import { KINDS, kinded } from './records.ts';

export type GameState = { [K in Kind]: Map<string, Records[K]> };

/** A record as a file holds it, in one of its kind's versions. It has not been checked. Null is a deletion. */
export interface SavedRecord {
  kind: Kind;
  id: string;
  version: number;
  value: Record<string, unknown> | null;
}

/** The records themselves are shared, since none is ever changed in place. With no state to copy, it is empty. */
export function copyState(state?: GameState): GameState {
  // The compiler cannot tell that an entry made for each kind is an object with every kind.
  return Object.fromEntries(KINDS.map((kind) => [kind, new Map<string, unknown>(state?.[kind])])) as GameState;
}

export function emptyState(): GameState {
  return copyState();
}

export function recordsOf(state: GameState, kinds: readonly Kind[] = KINDS): Kinded[] {
  return kinds.flatMap((kind) => [...state[kind].values()].map((record) => kinded(kind, record)));
}

const stamps = new WeakMap<object, object>();

/** An object that stays the same for as long as one kind's records do, to key what was worked out from them. */
export function stampOf(records: GameState[Kind]): object {
  const stamp = stamps.get(records) ?? {};
  stamps.set(records, stamp);
  return stamp;
}

export function applyChange<K extends Kind>(state: GameState, { kind, id, record }: Change<K>): void {
  stamps.delete(state[kind]);
  if (record) state[kind].set(id, record);
  else state[kind].delete(id);
}

/** The whole state in an order that does not depend on how it came about. */
export function sortedRecords(state: GameState): Record<string, unknown[]> {
  return Object.fromEntries(
    KINDS.map((kind) => [kind, [...state[kind].keys()].sort().map((id) => state[kind].get(id))]),
  );
}
