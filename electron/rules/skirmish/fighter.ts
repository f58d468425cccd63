// A character's skirmish numbers, and the totals that come from them.
import { z } from 'zod';
import { defineBlock } from '#core/blocks.ts';
import { requireAble } from '#core/characters.ts';
import type { Game, Play } from '#core/game.ts';
import { mapOf } from '#core/maps.ts';
import { weaponInHand } from '#core/packs.ts';
import { Mistake } from '#shared/problems.ts';
import type { Character, Item, Side } from '#shared/records.ts';
import { type Total, totalOf } from '#shared/totals.ts';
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
  ap: z.int().min(0),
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

function withWeapon(character: Character, stat: 'attack' | 'strength', weapon: Item | null): Total {
  return totalOf(
    { label: 'own', value: FIGHTER.of(character)[stat] },
    { label: weapon?.name ?? '', value: profileOf(weapon)[stat] },
  );
}

export function attackOf(game: Game, character: Character, weapon = weaponInHand(game, character)): Total {
  return withWeapon(character, 'attack', weapon);
}

export function strengthOf(game: Game, character: Character, weapon = weaponInHand(game, character)): Total {
  return withWeapon(character, 'strength', weapon);
}

export function defenseOf(character: Character): Total {
  const { defense, crouched } = FIGHTER.of(character);
  return totalOf({ label: 'own', value: defense }, { label: 'crouched', value: crouched ? CROUCH_BONUS : 0 });
}

export function apText(ap: number): string {
  return ap === 0 ? 'free' : `${ap} AP`;
}

export function spend(play: Play, character: Character, ap: number): void {
  if (ap === 0) return;
  const own = FIGHTER.edit(character);
  play.charge(apText(ap));
  play.require(
    own.ap >= ap,
    own.ap === 0
      ? `${character.name} has no AP left this turn.`
      : `${character.name} has ${own.ap} AP, and needs ${ap}.`,
  );
  own.ap = Math.max(0, own.ap - ap);
}

export function checkInSkirmish(game: Game, character: Character): void {
  const map = character.at && mapOf(game, character.at);
  if (map && map.ruleSet !== SKIRMISH)
    throw new Mistake(`${character.name} is on ${map.name}, which is not a skirmish map.`);
}

/** The start of every action: the character can act, and pays. */
export function act(play: Play, character: Character, ap: number): void {
  checkInSkirmish(play, character);
  requireAble(play, character);
  spend(play, character, ap);
}
