// What the GM can do about an infection.

import { atOnce, byForm } from '#engine/actions.ts';
import { rule } from '#engine/arguments.ts';
import type { Game, Rule } from '#engine/context.ts';
import type { AvailableAction } from '#engine/module.ts';
import { say } from '#engine/say.ts';
import { commandFor } from '#shared/commands/command.ts';
import { CURE, DELAY, REVEAL } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Character } from '#shared/model/records.ts';
import { spanOf } from '#shared/model/time.ts';
import type { Infection } from '../characters/hooks.ts';
import { infectionsOf, isInfected, isKnownInfected } from '../characters/infection.ts';

function carried(game: Game, character: Character): Infection[] {
  const infections = infectionsOf(game, character);
  if (infections.length === 0) throw new InvalidInput(`${character.name} is not infected.`);
  return infections;
}

const cure = rule(CURE, (context, { who }) => {
  const secret = !isKnownInfected(context, who);
  for (const infection of carried(context, who)) infection.cure(who);
  context.tell(secret ? 'secret' : 'players', 'infection', say`${who} is cured`);
});

const delay = rule(DELAY, (context, { who, time }) => {
  for (const infection of carried(context, who)) infection.delay(who, time);
  context.tell(
    isKnownInfected(context, who) ? 'players' : 'secret',
    'infection',
    say`The infection in ${who} is held back by ${spanOf(time)}`,
  );
});

const reveal = rule(REVEAL, (context, { who }) => {
  if (isKnownInfected(context, who)) throw new InvalidInput(`Everyone knows already that ${who.name} is infected.`);
  for (const infection of carried(context, who)) infection.reveal(who);
  context.tell('players', 'infection', say`Everyone learns that ${who} is infected`);
});

export function infectionActions(game: Game, character: Character): AvailableAction[] {
  if (!isInfected(game, character)) return [];
  const who = character.name;
  return [
    atOnce('Cure the infection', '', commandFor(CURE, { who }), true),
    byForm('Delay the infection', '', { verb: DELAY.verb, args: { who } }, { time: '6h' }, true),
    ...(isKnownInfected(game, character)
      ? []
      : [atOnce('Reveal the infection', '', commandFor(REVEAL, { who }), true)]),
  ].map((action) => ({ ...action, forTheDead: true }));
}

export const INFECTION_RULES: Rule[] = [cure, delay, reveal];
