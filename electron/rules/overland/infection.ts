// Too many Close Scrapes, the countdown, and who can tell.

import type { Game, RuleContext } from '#engine/context.ts';
import { clockOf } from '#engine/in-force.ts';
import type { ScheduledEvent } from '#engine/module.ts';
import { mapOf } from '#engine/places.ts';
import { ifParty, names, say } from '#engine/say.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Character } from '#shared/model/records.ts';
import { byRank } from '#shared/model/records.ts';
import { sumOf, type Total, totalOf } from '#shared/model/totals.ts';
import { countOf } from '#shared/words.ts';
import { isSurvivor, raise } from '#world/characters/characters.ts';
import type { HarmCount, Infection } from '#world/characters/hooks.ts';
import { inConfidence, infectionsOf, isKnownInfected, noteInfection } from '#world/characters/infection.ts';
import { vision } from '#world/vision/vision.ts';
import { RULINGS } from './rulings.ts';
import { defendersAt, setHorde, setMeeting, squareAt, zombiesText } from './square.ts';
import { OVERLAND, SURVIVOR, statOf } from './survivor.ts';

export function resistanceOf(game: Game, character: Character): Total {
  return totalOf(
    { label: 'TT', value: statOf(game, character, 'tt').value },
    { label: 'SS', value: statOf(game, character, 'ss').value },
  );
}

function canDetect(game: Game, watcher: Character, infected: Character): boolean {
  return statOf(game, watcher, 'ss').value > statOf(game, infected, 'ss').value;
}

export function detectorsOf(game: Game, infected: Character): Character[] {
  return infected.at ? defendersAt(game, infected.at).filter((other) => canDetect(game, other, infected)) : [];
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
    const until = clockOf(context).seconds + resistanceOf(context, character).value * RULINGS.turnLength.of(context);
    SURVIVOR.edit(character).infection = { until, known: false };
  },
  delay(character, seconds) {
    const { infection } = SURVIVOR.edit(character);
    if (infection) infection.until += seconds;
  },
  reveal: (character) => Object.assign(SURVIVOR.edit(character).infection ?? {}, { known: true }),
  cure: (character) => Object.assign(SURVIVOR.edit(character), { infection: null }),
  isFelt: () => true,
  showsTo: () => true,
};

/** More than their TT would tell everyone that they are infected. */
export function openScrapesOf(game: Game, character: Character): number {
  const { scrapes } = SURVIVOR.of(character);
  const tt = sumOf(statOf(game, character, 'tt').parts.filter(({ secret }) => !secret));
  return isKnownInfected(game, character) ? scrapes : Math.min(scrapes, tt);
}

function tellDetectors(context: RuleContext, detectors: readonly Character[], infected: Character): void {
  for (const detector of detectors.filter(({ side }) => side === 'player' && vision(context).sees(infected)))
    context.tell(inConfidence(detector), 'note', say`For ${detector} alone: you can tell that ${infected} is infected`);
}

export function joinHorde(context: RuleContext, risen: Character): void {
  if (!risen.at || risen.hidden || mapOf(context, risen.at).ruleSet !== OVERLAND) return;
  const horde = squareAt(context, risen.at).horde + 1;
  setHorde(context, risen.at, horde);
  setMeeting(context, risen.at, true);
  context.tell('players', 'horde', say`With ${risen}, the horde at ${cellName(risen.at)} is ${zombiesText(horde)}`, [
    RULINGS.turning,
  ]);
}

export function checkInfection(context: RuleContext, character: Character): void {
  const { scrapes, infection } = SURVIVOR.of(character);
  if (scrapes <= statOf(context, character, 'tt').value || infection) return;
  infect(context, character);
}

export function infect(context: RuleContext, character: Character): void {
  INFECTION.begin(context, character);
  const detectors = detectorsOf(context, character);
  const who = detectors.length > 0 ? names(detectors) : 'Nobody here';
  const left = countOf(resistanceOf(context, character).value, 'turn');
  context.tell('secret', 'infection', say`${character} is infected, with ${left} left. ${who} can tell`, [
    RULINGS.infection,
    RULINGS.detecting,
  ]);
  if (character.side === 'player')
    context.tell(
      inConfidence(character),
      'note',
      say`For ${character} alone: that one broke the skin. You are infected, with ${left} left. Whether you tell the others is up to you`,
    );
  tellDetectors(context, detectors, character);
  noteInfection(context, character);
}

export const HARM: HarmCount = {
  isInBoxes: true,
  hurt(_, character, amount) {
    SURVIVOR.edit(character).scrapes += amount;
    return say`takes ${amount === 1 ? 'a Close Scrape' : `${amount} Close Scrapes`}`;
  },
  mend(context, character, amount) {
    const own = SURVIVOR.edit(character);
    own.scrapes = Math.max(0, own.scrapes - amount);
    return say`is mended${ifParty(character, `, leaving ${countOf(openScrapesOf(context, character), 'Close Scrape')}`)}`;
  },
  settle: (context, character) => void (isSurvivor(character) && checkInfection(context, character)),
  isBad: (character) => SURVIVOR.of(character).scrapes >= SURVIVOR.of(character).tt,
};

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
      const detectors = watchers.filter((watcher) => canDetect(context, watcher, hider));
      if (detectors.length > 0)
        context.tell('secret', 'infection', say`${names(detectors)} can tell that ${hider} is infected`, [
          RULINGS.detecting,
        ]);
      tellDetectors(context, detectors, hider);
    }
  }
}

export function due(game: Game): ScheduledEvent[] {
  return game
    .all('character', (one) => one.life !== 'undead' && SURVIVOR.of(one).infection !== null)
    .sort(byRank)
    .map((character) => ({
      at: SURVIVOR.of(character).infection?.until ?? 0,
      label: `${character.name}: turns undead`,
      secret: !INFECTION.isKnown(character),
      unnoticed: !vision(game).sees(character),
      stops: true,
      run(context) {
        if (character.life !== 'undead')
          raise(context, character, say`The infection takes ${character}, who is now one of the undead`, [
            RULINGS.infection,
          ]);
      },
    }));
}
