import { rule } from '#engine/arguments.ts';
import type { RuleContext } from '#engine/context.ts';
import { placeOf } from '#engine/places.ts';
import { say } from '#engine/say.ts';
import { returns, spec } from '#shared/commands/command.ts';
import { WHO, WITH } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Character, Item } from '#shared/model/records.ts';
import { figures, hasSight } from '#world/board/board.ts';
import { wield } from '#world/characters/acting.ts';
import { weaponInHand } from '#world/characters/packs.ts';
import type { Outcome } from './attack.ts';
import { damageOf, outOfReach, strike } from './attack.ts';
import { act } from './fighter.ts';
import { RULINGS } from './rulings.ts';

export const AMBUSH = spec({
  verb: 'ambush',
  summary: 'A non-player character strikes first, at no AP; a d20 picks the victim',
  params: { who: WHO, with: WITH },
  result: returns<{ outcome: Outcome; victim: string }>(),
});

/** The living player characters that it can see and reach. If the GM forces it, the circle widens until it holds someone. */
function possibleVictims(context: RuleContext, attacker: Character, weapon: Item | null): Character[] {
  const from = placeOf(attacker);
  const players = figures(
    context,
    ({ id, side, life, at }) => id !== attacker.id && side === 'player' && life === 'alive' && at?.map === from.map,
  );
  if (players.length === 0)
    throw new InvalidInput(`There is no living player character on the map for ${attacker.name} to strike.`);
  const seen = players.filter((player) => hasSight(context, from, placeOf(player)));
  context.require(seen.length > 0, `${attacker.name} can see no player character.`);
  if (seen.length === 0) return players;
  const reached = seen.filter((player) => !outOfReach(context, attacker, player, weapon));
  context.require(reached.length > 0, `${attacker.name} can reach no player character.`);
  return reached.length > 0 ? reached : seen;
}

/** Equal bands of a d20, in roster order; a face left over is rolled again. More than twenty need a die with a face each. */
function pickVictim(context: RuleContext, attacker: Character, victims: Character[]): Character {
  const sides = Math.max(20, victims.length);
  const band = Math.floor(sides / victims.length);
  const guide = victims.map(({ name }, index) => `${index * band + 1}–${(index + 1) * band} ${name}`).join(', ');
  let victim = victims.length === 1 ? victims[0] : undefined;
  while (!victim)
    victim = victims[Math.floor((context.roll({ label: 'victim', by: attacker, sides, guide }).total - 1) / band)];
  return victim;
}

export const ambush = rule(AMBUSH, (context, { who, with: chosen }) => {
  const weapon = chosen === undefined ? weaponInHand(context, who) : chosen;
  context.aim({
    title: 'Strike first',
    hope: { outcome: 'hit', stake: `to deal ${damageOf(context, who, weapon).value}` },
  });
  act(context, who, 0);
  context.require(who.side !== 'player', `${who.name} is a player character, and only others strike first.`);
  const victims = possibleVictims(context, who, weapon);
  if (weapon) wield(context, who, weapon);
  const victim = pickVictim(context, who, victims);
  const outcome = strike(context, { attacker: who, target: victim, weapon }, say`${who} strikes first at ${victim}`, [
    RULINGS.firstStrike,
    RULINGS.victim,
  ]);
  return { outcome, victim: victim.name };
});
