// What actions have in common under more than one rule set.

import type { Game, RuleContext } from '#engine/context.ts';
import { governingRuleSet, modifiersFor, modulesOf } from '#engine/in-force.ts';
import { stat } from '#engine/modifiers.ts';
import { mapOf, placeOf, samePlace } from '#engine/places.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Character, Item } from '#shared/model/records.ts';
import type { Total } from '#shared/model/totals.ts';
import { sumOf } from '#shared/model/totals.ts';
import { isBeside, placeNear } from '../board/board.ts';
import { makeNoise, moveTo, requireAble } from './characters.ts';
import { consume, requireGoods, weaponInHand, weaponsOf } from './packs.ts';
import { AMMO, FUEL } from './ruled-items.ts';
import { supplyIn } from './stand-ins.ts';

export const COMMON_STATS = { ap: stat('ap'), armour: stat('armour'), rolls: stat('rolls') };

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

export function requireBeside(context: RuleContext, one: Character, other: Character): void {
  context.require(isWithinTouch(context, one, other), `${other.name} is not beside ${one.name}.`);
}

/** The AP that effects add to a turn. They are never stored, so they come and go with the effect. */
export function extraAp(game: Game, character: Character): number {
  return sumOf(modifiersFor(game, character, COMMON_STATS.ap));
}

/** A d20 check that has no stat of its own. */
export function checkTotal(game: Game, character: Character, base: Total | number): Total | number {
  const parts = modifiersFor(game, character, COMMON_STATS.rolls);
  if (parts.length === 0) return base;
  const all = [...(typeof base === 'number' ? [{ label: 'needed', value: base }] : base.parts), ...parts];
  return { value: sumOf(all), parts: all };
}

export function payForWork(context: RuleContext, character: Character, tasks = 1): void {
  const { work, handle } = governingRuleSet(context, character);
  if (!work) requireAble(context, character);
  (work?.pay ?? handle)(context, character, tasks);
}

export function workCost(game: Game, character: Character, tasks = 1): string {
  const { work, handlingCost } = governingRuleSet(game, character);
  return work ? work.cost(game, character, tasks) : handlingCost(game, character);
}

/** Two who are both on no map are taken to be together. */
export function isWithinTouch(game: Game, character: Character, { at }: { at: Place | null }): boolean {
  if (!character.at || !at) return character.at === at;
  return governingRuleSet(game, character).hasWideCells
    ? samePlace(character.at, at)
    : isBeside(game, character.at, at);
}

export function requireFreeToLeave(context: RuleContext, character: Character): void {
  for (const reason of modulesOf(context).flatMap((module) => module.objectsToLeaving?.(context, character) ?? []))
    context.require(false, reason);
}

/** Moves someone who leaves their map by the rules. */
export function depart(context: RuleContext, character: Character, to: Place | null): void {
  const map = character.at && mapOf(context, character.at);
  moveTo(context, character, to);
  if (map && map.id !== to?.map) for (const module of modulesOf(context)) module.onLeft?.(context, character, map);
}

export function ammoFor(game: Game, character: Character, weapon: Item): number {
  return modulesOf(game).reduce((most, module) => Math.max(most, module.ammo?.(game, character, weapon) ?? 0), 0);
}

function isLoaded(game: Game, character: Character, weapon: Item): boolean {
  return supplyIn(game, character.pack, AMMO) >= ammoFor(game, character, weapon);
}

/** The one in hand or, if that is an empty gun, another that works and is not used up. */
export function readyWeapon(game: Game, character: Character): Item | null {
  const inHand = weaponInHand(game, character);
  if (!inHand || isLoaded(game, character, inHand)) return inHand;
  return weaponsOf(game, character).find((weapon) => !weapon.usedUp && isLoaded(game, character, weapon)) ?? null;
}

/** Checks that the weapon is one, and is carried. Its Ammo is spent, and so is a weapon that an attack uses up. */
export function wield(context: RuleContext, character: Character, weapon: Item): void {
  context.require(weapon.weapon, `${weapon.name} is not a weapon.`);
  (weapon.usedUp ? consume : requireGoods)(context, character, { [weapon.id]: 1 });
  const ammo = ammoFor(context, character, weapon);
  if (ammo > 0) consume(context, character, { [AMMO]: ammo });
  if (character.at && !weapon.quiet && modulesOf(context).some(({ isLoud }) => isLoud?.(weapon)))
    makeNoise(context, character.at, weapon.usedUp || weapon.blast ? GUNFIRE + 1 : GUNFIRE);
}

/** How many squares of a town it carries. */
export const GUNFIRE = 3;

function fuelNeeded(game: Game): number {
  return Math.max(0, ...modulesOf(game).map(({ fuelToDrive }) => fuelToDrive?.(game) ?? 0));
}

export function hasFuel(game: Game, group: readonly Character[]): boolean {
  return group.some(({ pack }) => supplyIn(game, pack, FUEL) >= fuelNeeded(game));
}

/** From whichever of them has some. */
export function fuelUp(context: RuleContext, group: readonly Character[]): void {
  const holder = group.find((one) => hasFuel(context, [one])) ?? group[0];
  if (holder && fuelNeeded(context) > 0) consume(context, holder, { [FUEL]: fuelNeeded(context) });
}
