import type { Game } from '#engine/context.ts';
import { aside, type Words } from '#engine/say.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Character, Place } from '#shared/model/records.ts';
import { isClearOfFog } from './fog.ts';

/** Players know of a map while one of their own is on it. Any other is the GM's preparation. */
export function isMapShown(game: Game, mapId: string): boolean {
  return game.look('character', ({ side, hidden, at }) => side === 'player' && !hidden && at?.map === mapId).length > 0;
}

export function isPlaceSeen(game: Game, place: Place): boolean {
  return isMapShown(game, place.map) && isClearOfFog(game, place);
}

/** For what happens on a cell and to nobody in particular. */
export function ifSeenAt(game: Game, place: Place): { audience?: 'gm' } {
  return isPlaceSeen(game, place) ? {} : { audience: 'gm' };
}

export function isSeen(game: Game, character: Character): boolean {
  if (character.hidden) return false;
  return character.side === 'player' || (character.at !== null && isPlaceSeen(game, character.at));
}

/** Players do not learn what a non-player character has on their sheet or in their pack. */
export function inPrivate({ side }: Character): { audience?: 'gm' } {
  return side === 'player' ? {} : { audience: 'gm' };
}

/** " from B2", which players are not told if it is under fog. */
export function fromWords(game: Game, { side }: Character, from: Place): Words {
  const text = ` from ${cellName(from)}`;
  return side === 'player' || isPlaceSeen(game, from) ? [text] : aside(text);
}
