// Too many Close Scrapes, the countdown, and who can tell.

import type { Game, RuleContext } from '#engine/context.ts';
import { clockOf } from '#engine/in-force.ts';
import type { ScheduledEvent } from '#engine/module.ts';
import { names, say } from '#engine/say.ts';
import type { Character } from '#shared/model/records.ts';
import { type Total, totalOf } from '#shared/model/totals.ts';
import { countOf } from '#shared/words.ts';
import { figures } from '#world/board/board.ts';
import { raise } from '#world/characters/characters.ts';
import type { Infection } from '#world/characters/hooks.ts';
import { infectionsOf, noteInfection } from '#world/characters/infection.ts';
import { vision } from '#world/vision/vision.ts';
import { RULINGS } from './rulings.ts';
import { defendersAt } from './square.ts';
import { SURVIVOR } from './survivor.ts';

export function resistanceOf(character: Character): Total {
  const { tt, ss } = SURVIVOR.of(character);
  return totalOf({ label: 'TT', value: tt }, { label: 'SS', value: ss });
}

function canDetect(watcher: Character, infected: Character): boolean {
  return SURVIVOR.of(watcher).ss > SURVIVOR.of(infected).ss;
}

export function detectorsOf(game: Game, infected: Character): Character[] {
  return infected.at ? defendersAt(game, infected.at).filter((other) => canDetect(other, infected)) : [];
}

/** Whichever game it came from. */
export function turnsLeftOf(game: Game, character: Character): number | null {
  const ends = infectionsOf(game, character).flatMap((infection) => infection.end(game, character) ?? []);
  return ends.length === 0
    ? null
    : Math.max(0, Math.ceil((Math.min(...ends) - clockOf(game).seconds) / RULINGS.turnLength.of(game)));
}

export const INFECTION: Infection = {
  end: (_, character) => SURVIVOR.of(character).infection?.until,
  isKnown: (character) => SURVIVOR.of(character).infection?.known === true,
  begin(context, character) {
    const until = clockOf(context).seconds + resistanceOf(character).value * RULINGS.turnLength.of(context);
    SURVIVOR.edit(character).infection = { until, known: false };
  },
  delay(character, seconds) {
    const { infection } = SURVIVOR.edit(character);
    if (infection) infection.until += seconds;
  },
  reveal: (character) => Object.assign(SURVIVOR.edit(character).infection ?? {}, { known: true }),
  cure: (character) => Object.assign(SURVIVOR.edit(character), { infection: null }),
};

export function checkInfection(context: RuleContext, character: Character): void {
  const { scrapes, tt, infection } = SURVIVOR.of(character);
  if (scrapes <= tt || infection) return;
  INFECTION.begin(context, character);
  const detectors = detectorsOf(context, character);
  const who = detectors.length > 0 ? names(detectors) : 'Nobody here';
  const left = countOf(resistanceOf(character).value, 'turn');
  context.tell('secret', 'infection', say`${character} is infected, with ${left} left. ${who} can tell`, [
    RULINGS.infection,
    RULINGS.detecting,
  ]);
  noteInfection(context, character);
}

/** When two groups meet, tells the GM who can see through whom. */
export function tellDetections(
  context: RuleContext,
  comers: readonly Character[],
  residents: readonly Character[],
): void {
  for (const [hiders, watchers] of [
    [comers, residents],
    [residents, comers],
  ] as const) {
    for (const hider of hiders.filter((one) => SURVIVOR.of(one).infection?.known === false)) {
      const detectors = watchers.filter((watcher) => canDetect(watcher, hider));
      if (detectors.length > 0)
        context.tell('secret', 'infection', say`${names(detectors)} can tell that ${hider} is infected`, [
          RULINGS.detecting,
        ]);
    }
  }
}

export function due(game: Game): ScheduledEvent[] {
  return figures(game, (one) => one.life === 'alive' && SURVIVOR.of(one).infection !== null).map((character) => ({
    at: SURVIVOR.of(character).infection?.until ?? 0,
    label: `${character.name}: turns undead`,
    secret: !INFECTION.isKnown(character),
    unnoticed: !vision(game).sees(character),
    stops: true,
    run(context) {
      if (character.life === 'alive')
        raise(context, character, say`The infection takes ${character}, who is now one of the undead`, [
          RULINGS.infection,
        ]);
    },
  }));
}
