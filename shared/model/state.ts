import type { Change, Kind, Records } from './records.ts';
import { KINDS } from './records.ts';

export type GameState = { [K in Kind]: Map<string, Records[K]> };

export function emptyState(): GameState {
  return {
    campaign: new Map(),
    clock: new Map(),
    stream: new Map(),
    ruling: new Map(),
    character: new Map(),
    item: new Map(),
    map: new Map(),
    chunk: new Map(),
    fog: new Map(),
    wall: new Map(),
    site: new Map(),
    pin: new Map(),
    table: new Map(),
    recipe: new Map(),
    template: new Map(),
    page: new Map(),
    reply: new Map(),
    appointment: new Map(),
  };
}

const stamps = new WeakMap<object, object>();

/** An object that stays the same for as long as a shelf's records do, to keep what was worked out from them by. */
export function stampOf(shelf: object): object {
  const stamp = stamps.get(shelf) ?? {};
  stamps.set(shelf, stamp);
  return stamp;
}

export function applyChange<K extends Kind>(state: GameState, { kind, id: key, record }: Change<K>): void {
  stamps.delete(state[kind]);
  if (record) state[kind].set(key, record);
  else state[kind].delete(key);
}

/** The records themselves are shared, since none is ever changed in place. */
export function copyState(state: GameState): GameState {
  const copy = emptyState();
  const fill = <K extends Kind>(kind: K): void => {
    for (const [key, record] of state[kind]) copy[kind].set(key, record);
  };
  KINDS.forEach(fill);
  return copy;
}
