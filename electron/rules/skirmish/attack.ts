import { rule } from '#engine/arguments.ts';
import type { Game, RuleContext } from '#engine/context.ts';
import { placeOf } from '#engine/places.ts';
import { ifParty, say, unlessHidden, type Words } from '#engine/say.ts';
import { returns, spec } from '#shared/commands/command.ts';
import { TARGET, WHO, WITH } from '#shared/commands/core.ts';
import { distance } from '#shared/grid/squares.ts';
import type { Character, Item } from '#shared/model/records.ts';
import type { Ruling } from '#shared/views/rulebook.ts';
import { hasSight, isBeside } from '#world/board/board.ts';
import { checkTarget, wield } from '#world/characters/acting.ts';
import { kill, noteAttack, requireNotDead } from '#world/characters/characters.ts';
import { weaponInHand } from '#world/characters/packs.ts';
import { engage } from './engagement.ts';
import { act, attackOf, defenseOf, FIGHTER, strengthOf } from './fighter.ts';
import { RULINGS } from './rulings.ts';
import { profileOf } from './weapons.ts';

export const ATTACK_AP = 1;
export const ATTACK = spec({
  verb: 'attack',
  summary: 'Attack with the weapon in hand, or another (1 AP)',
  params: { who: WHO, target: TARGET, with: WITH },
  result: returns<{ outcome: Outcome }>(),
});

export type Outcome = 'miss' | 'defended' | 'hit';

/** Why the weapon cannot reach the target, if it cannot. */
export function outOfReach(
  game: Game,
  attacker: Character,
  target: Character,
  weapon: Item | null,
): string | undefined {
  const [from, to] = [placeOf(attacker), placeOf(target)];
  const { reach } = profileOf(weapon);
  const range = RULINGS.range.of(game);
  if (reach === 'melee' && !isBeside(game, from, to)) {
    return `${target.name} is out of reach: they must be beside ${attacker.name} for an attack with ${weapon ? `the ${weapon.name}` : 'bare hands'}.`;
  }
  if (range > 0 && distance(from, to) > range)
    return `${target.name} is ${distance(from, to)} squares away, and the range is ${range}.`;
  if (reach !== 'launched' && !hasSight(game, from, to)) return `${attacker.name} cannot see ${target.name}.`;
  return undefined;
}

export function takesAmmo(game: Game, weapon: Item): boolean {
  return RULINGS.ammo.of(game) && !weapon.usedUp && profileOf(weapon).reach !== 'melee';
}

/** The defender rolls after every attempt, a miss too. */
export function contest(context: RuleContext, attacker: Character, target: Character, weapon: Item | null): Outcome {
  const lands = context.roll({
    label: 'attack',
    by: attacker,
    sides: 20,
    atMost: attackOf(context, attacker, weapon, target),
  }).passed;
  const guide = `${attacker.name}'s attack on ${target.name} ${lands ? 'is on target' : 'has missed'}`;
  const stopped = context.roll({
    label: 'defend',
    by: target,
    sides: 20,
    atMost: defenseOf(context, target),
    guide,
  }).passed;
  engage(attacker, target);
  if (!lands) return 'miss';
  return stopped ? 'defended' : 'hit';
}

export function damageOf(game: Game, attacker: Character, weapon: Item | null): number {
  return Math.max(0, strengthOf(game, attacker, weapon).value);
}

/** Rolls the attack, deals its damage, and tells it, beginning with `opening`. */
export function strike(
  context: RuleContext,
  attacker: Character,
  target: Character,
  weapon: Item | null,
  opening: Words,
  rulings: Ruling[] = [],
): Outcome {
  const outcome = contest(context, attacker, target, weapon);
  const armed = say`${opening}${unlessHidden(attacker, weapon ? ` with the ${weapon.name}` : '')}`;
  if (outcome !== 'hit') {
    context.tell(
      'players',
      'attack',
      outcome === 'miss' ? say`${armed} and misses` : say`${armed}, but ${target} defends`,
      rulings,
    );
    noteAttack(context, attacker, target);
    return outcome;
  }
  const damage = damageOf(context, attacker, weapon);
  const victim = FIGHTER.edit(target);
  const taken = Math.min(damage, victim.health);
  victim.health -= taken;
  const left = victim.health > 0 ? `, leaving ${victim.health} Health` : '';
  context.tell('players', 'attack', say`${armed} and hits for ${damage}${ifParty(target, left)}`, rulings);
  if (victim.health === 0) kill(context, target);
  noteAttack(context, attacker, target, taken);
  return outcome;
}

export function attackWith(context: RuleContext, who: Character, target: Character, weapon: Item | null): Outcome {
  act(context, who, ATTACK_AP);
  requireNotDead(context, target);
  if (weapon) wield(context, who, weapon);
  const obstacle = outOfReach(context, who, target, weapon);
  if (obstacle) context.require(false, obstacle);
  return strike(context, who, target, weapon, say`${who} attacks ${target}`);
}

export const attack = rule(ATTACK, (context, { who, target, with: chosen }) => {
  const weapon = chosen === undefined ? weaponInHand(context, who) : chosen;
  checkTarget(context, who, target, 'attack');
  context.aim({
    title: `Attack ${target.name}`,
    hope: { outcome: 'hit', stake: `to deal ${damageOf(context, who, weapon)}` },
  });
  return { outcome: attackWith(context, who, target, weapon) };
});
