// Nothing from a file is believed until it has been upgraded and checked.

import type { Registry } from '#engine/module.ts';
import { recordFromSaved } from '#engine/saving.ts';
import type { Change, Kind } from '#shared/model/records.ts';
import { SOLE } from '#shared/model/records.ts';
import { ownerOf, referencesOf } from '#shared/model/references.ts';
import type { GameState, SavedRecord } from '#shared/model/state.ts';
import { applyChange, emptyState } from '#shared/model/state.ts';
import { CorruptData } from '../../storage/errors.ts';

export function checkedAs<K extends Kind>(registry: Registry, kind: K, saved: SavedRecord): Change<K> {
  try {
    const record = recordFromSaved(registry, kind, saved);
    if (record === null || record.id === saved.id) return { kind, id: saved.id, record };
  } catch {
    // Whatever was wrong with it, the GM is told the same.
  }
  throw new CorruptData(`a ${kind} record holds values that no campaign can`);
}

export function checked(registry: Registry, saved: SavedRecord): Change {
  return checkedAs(registry, saved.kind, saved);
}

export function stateFrom(registry: Registry, saved: readonly SavedRecord[]): GameState {
  const state = emptyState();
  const changes = saved.map((one) => checked(registry, one));
  for (const change of changes) applyChange(state, change);
  const isWhole =
    state.campaign.has(SOLE) && state.clock.has(SOLE) && state.stream.has('public') && state.stream.has('secret');
  if (!isWhole) throw new CorruptData('its name, clock or dice are missing');
  // Nothing could be drawn without these. Any other reference that is broken gets a sentence when it is followed.
  const needed = [
    ...changes.flatMap(({ kind, record }) => (record && ownerOf(kind, record)) ?? []),
    ...[...state.character.values()].flatMap((character) => referencesOf('character', character)),
  ];
  if (!needed.every(({ kind, id }) => state[kind].has(id)))
    throw new CorruptData('it refers to a map or an item that is not there');
  return state;
}
