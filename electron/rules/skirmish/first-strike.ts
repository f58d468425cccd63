import { rule } from '#core/arguments.ts';
import type { Play } from '#core/game.ts';
import { figures, hasSight, placeOf } from '#core/maps.ts';
import { weaponInHand } from '#core/packs.ts';
import { say } from '#core/say.ts';
import { spec } from '#shared/commands/command.ts';
import { WHO, WITH } from '#shared/commands/core.ts';
import { Mistake } from '#shared/problems.ts';
import type { Character, Item } from '#shared/records.ts';
import { damageOf, discharge, outOfReach, strike } from './attack.ts';
import { act } from './fighter.ts';
import { RULINGS } from './rulings.ts';

export const AMBUSH = spec({
  verb: 'ambush',
  summary: 'A non-player character strikes first, at no AP; a d20 picks the victim',
  params: { who: WHO, with: WITH },
});

/** The living player characters that it can see and reach. If the GM forces it, the circle widens until it holds someone. */
function possibleVictims(play: Play, attacker: Character, weapon: Item | null): Character[] {
  const from = placeOf(attacker);
  const players = figures(
    play,
    ({ id, side, life, at }) => id !== attacker.id && side === 'player' && life === 'alive' && at?.map === from.map,
  );
  if (players.length === 0)
    throw new Mistake(`There is no living player character on the map for ${attacker.name} to strike.`);
  const seen = players.filter((player) => hasSight(play, from, placeOf(player)));
  play.require(seen.length > 0, `${attacker.name} can see no player character.`);
  if (seen.length === 0) return players;
  const reached = seen.filter((player) => !outOfReach(play, attacker, player, weapon));
  play.require(reached.length > 0, `${attacker.name} can reach no player character.`);
  return reached.length > 0 ? reached : seen;
}

/** Equal bands of a d20, in roster order; a face left over is rolled again. More than twenty need a die with a face each. */
function pickVictim(play: Play, attacker: Character, victims: Character[]): Character {
  const sides = Math.max(20, victims.length);
  const band = Math.floor(sides / victims.length);
  const guide = victims.map(({ name }, index) => `${index * band + 1}–${(index + 1) * band} ${name}`).join(', ');
  let victim = victims.length === 1 ? victims[0] : undefined;
  while (!victim)
    victim = victims[Math.floor((play.roll({ label: 'victim', by: attacker, sides, guide }).total - 1) / band)];
  return victim;
}

export const ambush = rule(AMBUSH, (play, { who, with: chosen }) => {
  const weapon = chosen === undefined ? weaponInHand(play, who) : chosen;
  play.aim({ title: 'Strike first', hope: { outcome: 'hit', stake: `to deal ${damageOf(play, who, weapon)}` } });
  act(play, who, 0);
  play.require(who.side !== 'player', `${who.name} is a player character, and only others strike first.`);
  const victims = possibleVictims(play, who, weapon);
  discharge(play, who, weapon);
  const victim = pickVictim(play, who, victims);
  const outcome = strike(play, who, victim, weapon, say`${who} strikes first at ${victim}`, [
    RULINGS.firstStrike,
    RULINGS.victim,
  ]);
  return { outcome, victim: victim.name };
});
