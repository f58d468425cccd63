// What the GM can do about an infection.

import { commandFor } from '#shared/commands/command.ts';
import { CURE, DELAY, REVEAL } from '#shared/commands/core.ts';
import { Mistake } from '#shared/problems.ts';
import type { Character } from '#shared/records.ts';
import { spanOf } from '#shared/time.ts';
import { rule } from '../arguments.ts';
import type { Game, Infection, Offer, Rule } from '../game.ts';
import { infectionsOf, isInfected, isKnownInfected } from '../infection.ts';
import { atOnce, byForm } from '../offers.ts';
import { say } from '../say.ts';

function carried(game: Game, character: Character): Infection[] {
  const infections = infectionsOf(game, character);
  if (infections.length === 0) throw new Mistake(`${character.name} is not infected.`);
  return infections;
}

const cure = rule(CURE, (play, { who }) => {
  const secret = !isKnownInfected(play, who);
  for (const infection of carried(play, who)) infection.cure(who);
  play.tell('infection', say`${who} is cured`, { secret });
});

const delay = rule(DELAY, (play, { who, time }) => {
  for (const infection of carried(play, who)) infection.delay(who, time);
  play.tell('infection', say`The infection in ${who} is held back by ${spanOf(time)}`, {
    secret: !isKnownInfected(play, who),
  });
});

const reveal = rule(REVEAL, (play, { who }) => {
  if (isKnownInfected(play, who)) throw new Mistake(`Everyone knows already that ${who.name} is infected.`);
  for (const infection of carried(play, who)) infection.reveal(who);
  play.tell('infection', say`Everyone learns that ${who} is infected`);
});

export function infectionOffers(game: Game, character: Character): Offer[] {
  if (!isInfected(game, character)) return [];
  const who = character.name;
  return [
    atOnce('Cure the infection', '', commandFor(CURE, { who }), true),
    byForm('Delay the infection', '', { verb: DELAY.verb, args: { who } }, { time: '6h' }, true),
    ...(isKnownInfected(game, character)
      ? []
      : [atOnce('Reveal the infection', '', commandFor(REVEAL, { who }), true)]),
  ].map((offer) => ({ ...offer, forTheDead: true }));
}

export const INFECTION_RULES: Rule[] = [cure, delay, reveal];
