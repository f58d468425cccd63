// An argument that may be characters, cells, or the whole map.

import { InvalidInput } from '#shared/errors.ts';
import { holderOf } from '#shared/grid/areas.ts';
import type { Cell } from '#shared/grid/cell.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Character, GameMap } from '#shared/model/records.ts';
import { byRank } from '#shared/model/records.ts';
import type { Game } from './context.ts';
import { placeOn } from './places.ts';

/** With `places` or `map`, the characters are those who are there, and not dead. */
export interface Targets {
  characters: Character[];
  places?: Place[];
  map?: GameMap;
}

export function targetsOn(game: Game, map: GameMap, cells?: readonly Cell[]): Targets {
  const holds = cells && holderOf(cells);
  const characters = game
    .all('character', ({ at, life }) => life !== 'dead' && at?.map === map.id && (holds?.(at) ?? true))
    .sort(byRank);
  return cells ? { characters, places: cells.map((cell) => placeOn(map, cell)) } : { characters, map };
}

export function livingAmong(characters: readonly Character[]): Character[] {
  const living = characters.filter(({ life }) => life !== 'dead');
  if (living.length > 0) return living;
  throw new InvalidInput(
    characters.length === 1 ? `${characters[0]?.name} is already dead.` : 'Nobody living is there.',
  );
}
