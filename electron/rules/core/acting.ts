// What actions have in common under more than one rule set.

import { Mistake } from '#shared/problems.ts';
import type { Character, Item } from '#shared/records.ts';
import type { Play } from './game.ts';
import { placeNear, placeOf } from './maps.ts';
import { consume, requireGoods } from './packs.ts';

export function apText(ap: number): string {
  return ap === 0 ? 'free' : `${ap} AP`;
}

export function requirePoints(play: Play, { name }: Character, held: number, needed: number): void {
  play.require(
    held >= needed,
    held === 0 ? `${name} has no AP left this turn.` : `${name} has ${held} AP, and needs ${needed}.`,
  );
}

export function checkTarget(play: Play, actor: Character, target: Character, verb: string): void {
  if (actor.id === target.id) throw new Mistake(`${actor.name} cannot ${verb} themselves.`);
  play.aim({ trace: [placeNear(play, actor, placeOf(target)), placeOf(target)] });
}

/** Checks that the weapon is one, and is carried. One that an attack uses up is spent. */
export function wield(play: Play, character: Character, weapon: Item): void {
  play.require(weapon.weapon, `${weapon.name} is not a weapon.`);
  (weapon.usedUp ? consume : requireGoods)(play, character, { [weapon.id]: 1 });
}
