// Infection, whichever game it comes from.
import type { Character } from '#shared/records.ts';
import { modulesOf } from './campaign.ts';
import type { Game, Infection, Play } from './game.ts';

export function infectionsOf(game: Game, character: Character): Infection[] {
  return modulesOf(game).flatMap(({ infection }) =>
    infection && infection.end(game, character) !== undefined ? [infection] : [],
  );
}

export function isInfected(game: Game, character: Character): boolean {
  return infectionsOf(game, character).length > 0;
}

export function isKnownInfected(game: Game, character: Character): boolean {
  return infectionsOf(game, character).some((infection) => infection.isKnown(character));
}

/** A rule calls this once it has infected someone and told of it. */
export function noteInfection(play: Play, character: Character): void {
  for (const module of modulesOf(play)) module.onInfected?.(play, character);
}
