// What actions have in common under more than one rule set.

import type { RuleContext } from '#engine/context.ts';
import { placeOf } from '#engine/places.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Character, Item } from '#shared/model/records.ts';
import { placeNear } from '../board/board.ts';
import { consume, requireGoods } from './packs.ts';

export function apText(ap: number): string {
  return ap === 0 ? 'free' : `${ap} AP`;
}

export function requirePoints(context: RuleContext, { name }: Character, held: number, needed: number): void {
  context.require(
    held >= needed,
    held === 0 ? `${name} has no AP left this turn.` : `${name} has ${held} AP, and needs ${needed}.`,
  );
}

export function checkTarget(context: RuleContext, actor: Character, target: Character, verb: string): void {
  if (actor.id === target.id) throw new InvalidInput(`${actor.name} cannot ${verb} themselves.`);
  context.aim({ trace: [placeNear(context, actor, placeOf(target)), placeOf(target)] });
}

/** Checks that the weapon is one, and is carried. One that an attack uses up is spent. */
export function wield(context: RuleContext, character: Character, weapon: Item): void {
  context.require(weapon.weapon, `${weapon.name} is not a weapon.`);
  (weapon.usedUp ? consume : requireGoods)(context, character, { [weapon.id]: 1 });
}
