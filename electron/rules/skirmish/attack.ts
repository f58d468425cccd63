import { checkTarget, wield } from '#core/acting.ts';
import { rule } from '#core/arguments.ts';
import { kill, noteAttack, requireNotDead } from '#core/characters.ts';
import type { Game, Play } from '#core/game.ts';
import { hasSight, isBeside, placeOf } from '#core/maps.ts';
import { consume, weaponInHand } from '#core/packs.ts';
import { AMMO } from '#core/ruled-items.ts';
import { ifParty, say, unlessHidden, type Words } from '#core/say.ts';
import { spec } from '#shared/commands/command.ts';
import { TARGET, WHO, WITH } from '#shared/commands/core.ts';
import { distance } from '#shared/grid/squares.ts';
import type { Character, Item } from '#shared/records.ts';
import type { Ruling } from '#shared/views.ts';
import { engage } from './engagement.ts';
import { act, attackOf, defenseOf, FIGHTER, strengthOf } from './fighter.ts';
import { RULINGS } from './rulings.ts';
import { profileOf } from './weapons.ts';

export const ATTACK_AP = 1;
export const ATTACK = spec({
  verb: 'attack',
  summary: 'Attack with the weapon in hand, or another (1 AP)',
  params: { who: WHO, target: TARGET, with: WITH },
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

/** Checks that the attacker has the weapon, and spends whatever it uses. */
export function discharge(play: Play, attacker: Character, weapon: Item | null): void {
  if (!weapon) return;
  wield(play, attacker, weapon);
  if (takesAmmo(play, weapon)) consume(play, attacker, { [AMMO]: 1 });
}

/** The defender rolls after every attempt, a miss too. */
export function contest(play: Play, attacker: Character, target: Character, weapon: Item | null): Outcome {
  const lands = play.roll({
    label: 'attack',
    by: attacker,
    sides: 20,
    atMost: attackOf(play, attacker, weapon),
  }).passed;
  const guide = `${attacker.name}'s attack on ${target.name} ${lands ? 'is on target' : 'has missed'}`;
  const stopped = play.roll({ label: 'defend', by: target, sides: 20, atMost: defenseOf(play, target), guide }).passed;
  engage(attacker, target);
  if (!lands) return 'miss';
  return stopped ? 'defended' : 'hit';
}

export function damageOf(game: Game, attacker: Character, weapon: Item | null): number {
  return Math.max(0, strengthOf(game, attacker, weapon).value);
}

/** Rolls the attack, deals its damage, and tells it, beginning with `opening`. */
export function strike(
  play: Play,
  attacker: Character,
  target: Character,
  weapon: Item | null,
  opening: Words,
  rulings: Ruling[] = [],
): Outcome {
  const outcome = contest(play, attacker, target, weapon);
  const armed = say`${opening}${unlessHidden(attacker, weapon ? ` with the ${weapon.name}` : '')}`;
  if (outcome !== 'hit') {
    play.tell('attack', outcome === 'miss' ? say`${armed} and misses` : say`${armed}, but ${target} defends`, {
      rulings,
    });
    noteAttack(play, attacker, target);
    return outcome;
  }
  const damage = damageOf(play, attacker, weapon);
  const victim = FIGHTER.edit(target);
  const taken = Math.min(damage, victim.health);
  victim.health -= taken;
  const left = victim.health > 0 ? `, leaving ${victim.health} Health` : '';
  play.tell('attack', say`${armed} and hits for ${damage}${ifParty(target, left)}`, { rulings });
  if (victim.health === 0) kill(play, target);
  noteAttack(play, attacker, target, taken);
  return outcome;
}

export function attackWith(play: Play, who: Character, target: Character, weapon: Item | null): Outcome {
  act(play, who, ATTACK_AP);
  requireNotDead(play, target);
  discharge(play, who, weapon);
  const obstacle = outOfReach(play, who, target, weapon);
  if (obstacle) play.require(false, obstacle);
  return strike(play, who, target, weapon, say`${who} attacks ${target}`);
}

export const attack = rule(ATTACK, (play, { who, target, with: chosen }) => {
  const weapon = chosen === undefined ? weaponInHand(play, who) : chosen;
  checkTarget(play, who, target, 'attack');
  play.aim({
    title: `Attack ${target.name}`,
    hope: { outcome: 'hit', stake: `to deal ${damageOf(play, who, weapon)}` },
  });
  return { outcome: attackWith(play, who, target, weapon) };
});
