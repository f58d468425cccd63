// Infection, whichever game it comes from.

import type { Game, RuleContext } from '#engine/context.ts';
import { modulesOf } from '#engine/in-force.ts';
import type { Character } from '#shared/model/records.ts';
import type { Infection } from './hooks.ts';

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
export function noteInfection(context: RuleContext, character: Character): void {
  for (const module of modulesOf(context)) module.onInfected?.(context, character);
}
