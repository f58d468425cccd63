import type { Character } from '#shared/records.ts';
import type { Game } from './game.ts';

/** Players know of a map while one of their own stands on it. Any other is the GM's preparation. */
export function isMapShown(game: Game, mapId: string): boolean {
  return game.all('character', ({ side, hidden, at }) => side === 'player' && !hidden && at?.map === mapId).length > 0;
}

export function isSeen(game: Game, character: Character): boolean {
  if (character.hidden) return false;
  return character.side === 'player' || (character.at !== null && isMapShown(game, character.at.map));
}

/** Players do not learn what a non-player character has on their sheet or in their pack. */
export function inPrivate({ side }: Character): { audience?: 'gm' } {
  return side === 'player' ? {} : { audience: 'gm' };
}
