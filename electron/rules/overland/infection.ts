// Too many Close Scrapes, the countdown, and who can tell.

import { clockOf } from '#core/campaign.ts';
import { raise } from '#core/characters.ts';
import type { Due, Game, Infection, Play } from '#core/game.ts';
import { infectionsOf, noteInfection } from '#core/infection.ts';
import { figures } from '#core/maps.ts';
import { names, say } from '#core/say.ts';
import { isSeen } from '#core/visibility.ts';
import type { Character } from '#shared/records.ts';
import { type Total, totalOf } from '#shared/totals.ts';
import { countOf } from '#shared/words.ts';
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
  begin(play, character) {
    const until = clockOf(play).seconds + resistanceOf(character).value * RULINGS.turnLength.of(play);
    SURVIVOR.edit(character).infection = { until, known: false };
  },
  delay(character, seconds) {
    const { infection } = SURVIVOR.edit(character);
    if (infection) infection.until += seconds;
  },
  reveal: (character) => Object.assign(SURVIVOR.edit(character).infection ?? {}, { known: true }),
  cure: (character) => Object.assign(SURVIVOR.edit(character), { infection: null }),
};

export function checkInfection(play: Play, character: Character): void {
  const { scrapes, tt, infection } = SURVIVOR.of(character);
  if (scrapes <= tt || infection) return;
  INFECTION.begin(play, character);
  const detectors = detectorsOf(play, character);
  const who = detectors.length > 0 ? names(detectors) : 'Nobody here';
  const left = countOf(resistanceOf(character).value, 'turn');
  play.tell('infection', say`${character} is infected, with ${left} left. ${who} can tell`, {
    secret: true,
    rulings: [RULINGS.infection, RULINGS.detecting],
  });
  noteInfection(play, character);
}

/** When two groups meet, tells the GM who can see through whom. */
export function tellDetections(play: Play, comers: readonly Character[], residents: readonly Character[]): void {
  for (const [hiders, watchers] of [
    [comers, residents],
    [residents, comers],
  ] as const) {
    for (const hider of hiders.filter((one) => SURVIVOR.of(one).infection?.known === false)) {
      const detectors = watchers.filter((watcher) => canDetect(watcher, hider));
      if (detectors.length > 0)
        play.tell('infection', say`${names(detectors)} can tell that ${hider} is infected`, {
          secret: true,
          rulings: [RULINGS.detecting],
        });
    }
  }
}

export function due(game: Game): Due[] {
  return figures(game, (one) => one.life === 'alive' && SURVIVOR.of(one).infection !== null).map((character) => ({
    at: SURVIVOR.of(character).infection?.until ?? 0,
    label: `${character.name}: turns undead`,
    secret: !INFECTION.isKnown(character),
    unnoticed: !isSeen(game, character),
    stops: true,
    run(play) {
      if (character.life === 'alive')
        raise(play, character, say`The infection takes ${character}, who is now one of the undead`, {
          rulings: [RULINGS.infection],
        });
    },
  }));
}
