// Infection, whichever game it comes from.

import type { Game, Hearers, RuleContext } from '#engine/context.ts';
import { modulesOf } from '#engine/in-force.ts';
import { say } from '#engine/say.ts';
import type { Character } from '#shared/model/records.ts';
import type { Infection } from './hooks.ts';
import { CORE_RULINGS } from './rulings.ts';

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

/** For the note that only a character's own player gets. */
export function inConfidence({ id, side }: Character): Hearers {
  return side === 'player' ? { player: id } : 'secret';
}

/** Every kind of care calls this. */
export function noticeInfection(context: RuleContext, healer: Character, patient: Character): void {
  if (healer.id === patient.id || isKnownInfected(context, patient)) return;
  if (infectionsOf(context, patient).some((infection) => infection.showsTo(healer, patient)))
    context.tell(
      inConfidence(healer),
      'note',
      say`For ${healer} alone: while treating ${patient}, you see the signs of infection`,
      [CORE_RULINGS.noticing],
    );
}
