// A character's skirmish numbers, and the totals that come from them.

import { z } from 'zod';
import { defineBlock } from '#engine/blocks.ts';
import type { Game, RuleContext } from '#engine/context.ts';
import { modifiersFor } from '#engine/in-force.ts';
import type { Circumstances, Stat } from '#engine/modifiers.ts';
import { stat } from '#engine/modifiers.ts';
import { ifParty, say } from '#engine/say.ts';
import type { Character, Side } from '#shared/model/records.ts';
import { type Part, type Total, totalOf } from '#shared/model/totals.ts';
import { checkUnder } from '#world/board/board.ts';
import { apText, extraAp, requirePoints } from '#world/characters/acting.ts';
import { kill, requireAble, statusesOf } from '#world/characters/characters.ts';
import type { HarmCount } from '#world/characters/hooks.ts';
import { weaponInHand } from '#world/characters/packs.ts';
import { RULINGS } from './rulings.ts';
import { profileOf } from './weapons.ts';

export const SKIRMISH = 'skirmish';
export const AP_A_TURN = 4;
export const CROUCH_BONUS = 1;

const fighterSchema = z.strictObject({
  health: z.int().min(0),
  maxHealth: z.int().min(1),
  /** Attack and Strength are before the weapon. */
  attack: z.int(),
  defense: z.int(),
  strength: z.int(),
  /** Before what effects add, so spending those takes it below 0. */
  ap: z.int(),
  /** The ids of those they have attacked. */
  engaged: z.array(z.string()),
  crouched: z.boolean(),
  detained: z.boolean(),
  absent: z.boolean(),
});
export type Fighter = z.infer<typeof fighterSchema>;

function fighter(health: number, attack: number, defense: number, strength: number): Fighter {
  return {
    health,
    maxHealth: health,
    attack,
    defense,
    strength,
    ap: AP_A_TURN,
    engaged: [],
    crouched: false,
    detained: false,
    absent: false,
  };
}

/** Every character is given a block when made, so the blank one is only ever a stranger's omission. */
export const FIGHTER = defineBlock(SKIRMISH, fighterSchema, () => fighter(1, 0, 0, 0));

export function newFighter(game: Game, side: Side): Fighter {
  const { maxHealth, newAttack, newDefense, newStrength, zombieHealth, zombieAttack, zombieDefense, zombieStrength } =
    RULINGS;
  return side === 'zombie'
    ? fighter(zombieHealth.of(game), zombieAttack.of(game), zombieDefense.of(game), zombieStrength.of(game))
    : fighter(maxHealth.of(game), newAttack.of(game), newDefense.of(game), newStrength.of(game));
}

export const SKIRMISH_STATS = {
  attack: stat('attack', 'rolls'),
  defense: stat('defense'),
  strength: stat('strength', 'damage'),
  speed: stat('speed'),
};

/** Weapons and cover. */
export function skirmishModifiers(
  _: Game,
  character: Character,
  asked: Stat,
  { weapon }: Circumstances,
): Part[] | undefined {
  if (asked === SKIRMISH_STATS.defense && FIGHTER.of(character).crouched)
    return [{ label: 'crouched', value: CROUCH_BONUS }];
  const key = asked === SKIRMISH_STATS.attack ? 'attack' : asked === SKIRMISH_STATS.strength && 'strength';
  return key && weapon ? [{ label: weapon.name, value: profileOf(weapon)[key] }] : undefined;
}

function ownTotal(
  game: Game,
  character: Character,
  key: 'attack' | 'defense' | 'strength',
  circumstances?: Circumstances,
): Total {
  return totalOf(
    { label: 'own', value: FIGHTER.of(character)[key] },
    ...modifiersFor(game, character, SKIRMISH_STATS[key], circumstances),
  );
}

export function attackOf(
  game: Game,
  character: Character,
  weapon = weaponInHand(game, character),
  target?: Character,
): Total {
  return ownTotal(game, character, 'attack', { weapon, target });
}

export function strengthOf(game: Game, character: Character, weapon = weaponInHand(game, character)): Total {
  return ownTotal(game, character, 'strength', { weapon });
}

export function defenseOf(game: Game, character: Character): Total {
  const { defense } = FIGHTER.of(character);
  const down = statusesOf(game).find((status) => status.defenceless && status.holds(game, character));
  return down
    ? totalOf({ label: 'own', value: defense }, { label: down.name, value: -defense })
    : ownTotal(game, character, 'defense');
}

export function apOf(game: Game, character: Character): number {
  return Math.max(0, FIGHTER.of(character).ap + extraAp(game, character));
}

export const HARM: HarmCount = {
  isInBoxes: false,
  hurt(_, character, amount) {
    const own = FIGHTER.edit(character);
    own.health = Math.max(0, own.health - amount);
    return say`loses ${amount} Health${ifParty(character, own.health > 0 ? `, leaving ${own.health}` : '')}`;
  },
  mend(_, character, amount) {
    const own = FIGHTER.edit(character);
    const gained = Math.max(0, Math.min(amount, own.maxHealth - own.health));
    own.health += gained;
    return say`is mended${ifParty(character, ` for ${gained}, to ${own.health} Health`)}`;
  },
  settle(context, character, by) {
    if (FIGHTER.of(character).health === 0) kill(context, character, undefined, by);
  },
  isBad: (character) => 2 * FIGHTER.of(character).health <= FIGHTER.of(character).maxHealth,
};

export function spend(context: RuleContext, character: Character, ap: number): void {
  if (ap === 0) return;
  const left = apOf(context, character);
  context.charge(apText(ap));
  requirePoints(context, character, left, ap);
  FIGHTER.edit(character).ap -= Math.min(left, ap);
}

/** The start of every action: the character can act, and pays. */
export function act(context: RuleContext, character: Character, ap: number): void {
  checkUnder(context, character, SKIRMISH);
  requireAble(context, character);
  spend(context, character, ap);
}
