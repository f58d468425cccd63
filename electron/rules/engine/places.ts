// Cells, as the rules name and compare them.

import { InvalidInput } from '#shared/errors.ts';
import type { Cell } from '#shared/grid/cell.ts';
import { cellName, isInside, parseCell } from '#shared/grid/cell.ts';
import type { Grid } from '#shared/grid/grid.ts';
import { GRIDS } from '#shared/grid/grids.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Character, GameMap } from '#shared/model/records.ts';
import { quoted } from '#shared/words.ts';
import type { Game } from './context.ts';
import { currentMap, recordOf, ruleSetOfMap } from './in-force.ts';

export function readPlace(game: Game, text: string, on?: GameMap): Place {
  const cell = parseCell(text);
  if (!cell) throw new InvalidInput(`${quoted(text)} is not a cell. Cells are a column and a row, such as C3.`);
  const map = on ?? currentMap(game);
  if (!isInside(map, cell)) {
    throw new InvalidInput(
      `${text.toUpperCase()} is off ${map.name}, which runs from A1 to ${cellName({ x: map.width - 1, y: map.height - 1 })}.`,
    );
  }
  return placeOn(map, cell);
}

export function placeOn(map: { id: string }, { x, y }: Cell): Place {
  return { map: map.id, x, y };
}

export function mapOf(game: Game, place: Place): GameMap {
  return recordOf(game, 'map', place.map);
}

export function samePlace(a: Place | null, b: Place | null): boolean {
  return a !== null && b !== null && a.map === b.map && a.x === b.x && a.y === b.y;
}

export function gridOf(game: Game, map: GameMap): Grid {
  return GRIDS[ruleSetOfMap(game, map).grid];
}

export function placeOf(character: Pick<Character, 'name' | 'at'>): Place {
  if (!character.at) throw new InvalidInput(`${character.name} is not on a map.`);
  return { ...character.at };
}
