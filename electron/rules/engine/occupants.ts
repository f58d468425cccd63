// Who is on which cell, without looking through everyone.

import { LONGEST_MAP_SIDE } from '#shared/grid/cell.ts';
import type { Character } from '#shared/model/records.ts';
import type { GameState } from '#shared/model/state.ts';
import { stampOf } from '#shared/model/state.ts';

const NOBODY: readonly string[] = [];

/** The ids of those who have been filed under each cell. Some may have moved on since. */
export class CellIndex {
  private readonly maps = new Map<string, Map<number, string[]>>();

  add({ id, at }: Character): void {
    if (!at) return;
    const cells = this.cellsOf(at.map);
    const key = at.y * LONGEST_MAP_SIDE + at.x;
    const ids = cells.get(key);
    if (!ids) cells.set(key, [id]);
    else if (!ids.includes(id)) ids.push(id);
  }

  drop({ id, at }: Character): void {
    const ids = at && this.cellsOf(at.map).get(at.y * LONGEST_MAP_SIDE + at.x);
    if (ids?.includes(id)) ids.splice(ids.indexOf(id), 1);
  }

  idsOn(mapId: string): (x: number, y: number) => readonly string[] {
    const cells = this.cellsOf(mapId);
    return (x, y) => cells.get(y * LONGEST_MAP_SIDE + x) ?? NOBODY;
  }

  private cellsOf(mapId: string): Map<number, string[]> {
    const cells = this.maps.get(mapId) ?? new Map<number, string[]>();
    this.maps.set(mapId, cells);
    return cells;
  }
}

const indexes = new WeakMap<object, CellIndex>();

export function cellIndexOf(state: GameState): CellIndex {
  const stamp = stampOf(state.character);
  const known = indexes.get(stamp);
  if (known) return known;
  const index = new CellIndex();
  for (const character of state.character.values()) index.add(character);
  indexes.set(stamp, index);
  return index;
}
