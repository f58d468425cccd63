// A character's overland numbers, and what follows from them.

import { z } from 'zod';
import { defineBlock } from '#engine/blocks.ts';
import type { Game } from '#engine/context.ts';
import { modifiersFor, turnOf } from '#engine/in-force.ts';
import { stat } from '#engine/modifiers.ts';
import type { Character } from '#shared/model/records.ts';
import type { Part, Total } from '#shared/model/totals.ts';
import { noLessThan, sumOf, totalOf } from '#shared/model/totals.ts';
import { extraAp } from '#world/characters/acting.ts';
import { CLASS_NAMES, CLASSES, type ClassName, rowsOf, SKILL_NAMES, type Skill } from './skills.ts';
import { groundAt } from './terrain.ts';

export const OVERLAND = 'overland';

const count = z.int().min(0);

const survivorSchema = z.strictObject({
  class: z.enum(CLASS_NAMES),
  /** Made by point-buy. */
  custom: z.boolean(),
  maxAp: count,
  tt: count,
  ba: count,
  ss: count,
  /** Before what effects add, so spending those takes it below 0. */
  ap: z.int(),
  scrapes: count,
  kills: count,
  /** Beyond those that the class begins with. */
  skills: z.array(z.enum(SKILL_NAMES)),
  /** Stat points and skill picks used. The GM's gifts can take them below 0. */
  trained: z.int(),
  learned: z.int(),
  /** AP above the maximum that this turn began with. */
  rested: count,
  /** Whether any AP have been spent this turn. */
  acted: z.boolean(),
  resting: z.enum(['ap', 'scrape']).nullable(),
  /** The last turn of a Wilderness Fighter's stance. */
  wildUntil: count,
  /** City Ace met the horde on their square. */
  ace: z.boolean(),
  infection: z.strictObject({ until: count, known: z.boolean() }).nullable(),
});
export type Survivor = z.infer<typeof survivorSchema>;

export function newSurvivor(className: ClassName = 'Survivor'): Survivor {
  const { stats } = CLASSES[className];
  return {
    ...{ class: className, custom: false, ...stats, ap: stats.maxAp },
    ...{ scrapes: 0, kills: 0, skills: [], trained: 0, learned: 0 },
    ...{ rested: 0, acted: false, resting: null, wildUntil: 0, ace: false, infection: null },
  };
}

export const SURVIVOR = defineBlock(OVERLAND, survivorSchema, newSurvivor);

export const STAT_NAMES = { maxAp: 'Action Points', tt: 'Toughitude', ba: 'Badassery', ss: 'Street Smarts' } as const;

export const OVERLAND_STATS = {
  forage: stat('rolls'),
  weapon: stat('rolls', 'damage'),
  /** In a round, where shelter and armour count too. */
  toughness: stat('tt', 'armour'),
  /** Named apart from a fight's speed, which a penalty lowers. */
  pace: stat('speed'),
  tt: stat('tt'),
  ba: stat('ba'),
  ss: stat('ss'),
};

export function statOf(game: Game, character: Character, key: 'tt' | 'ba' | 'ss'): Total {
  return noLessThan(
    0,
    totalOf(
      { label: 'own', value: SURVIVOR.of(character)[key] },
      ...modifiersFor(game, character, OVERLAND_STATS[key]),
    ),
  );
}

export function apOf(game: Game, character: Character): number {
  return Math.max(0, SURVIVOR.of(character).ap + extraAp(game, character));
}

export function killsFor(level: number): number {
  return 6 + 2 * level * (level - 1);
}

export function levelOf(character: Character): number {
  const { kills } = SURVIVOR.of(character);
  return kills < killsFor(1) ? 0 : Math.floor((1 + Math.sqrt(2 * kills - 11)) / 2);
}

export const LEVELS_A_SKILL = 3;

export function statPointsOf(character: Character): number {
  return Math.max(0, levelOf(character) - SURVIVOR.of(character).trained);
}

export function skillPicksOf(character: Character): number {
  return Math.max(0, Math.floor(levelOf(character) / LEVELS_A_SKILL) - SURVIVOR.of(character).learned);
}

export function knows(character: Character, skill: Skill): boolean {
  const own = SURVIVOR.of(character);
  return own.skills.includes(skill) || rowsOf(own.class).some(([first]) => first === skill);
}

export function skillsOf(character: Character): Skill[] {
  return SKILL_NAMES.filter((skill) => knows(character, skill));
}

const SHARES = { half: 0.5, full: 1, twice: 2 };

/** So much of a stat, as a modifier. What secret effects make of it is a secret part of its own. */
export function share(game: Game, character: Character, how: keyof typeof SHARES, stat: 'ba' | 'ss'): Part[] {
  const label = `${how === 'full' ? '' : `${how} `}${stat.toUpperCase()}`;
  const { value, parts } = statOf(game, character, stat);
  const [whole, open] = [
    Math.floor(value * SHARES[how]),
    Math.floor(sumOf(parts.filter(({ secret }) => !secret)) * SHARES[how]),
  ];
  return [
    { label, value: open },
    ...(whole === open ? [] : [{ label: `secret ${stat.toUpperCase()}`, value: whole - open, secret: true as const }]),
  ];
}

/** Of equals, the first. */
export function sharpest(game: Game, first: Character, others: readonly Character[]): Character {
  return others.reduce(
    (best, other) => (statOf(game, other, 'ss').value > statOf(game, best, 'ss').value ? other : best),
    first,
  );
}

export function hasWildStance(game: Game, character: Character): boolean {
  return SURVIVOR.of(character).wildUntil >= turnOf(game, OVERLAND);
}

export function isWildFighting(game: Game, character: Character): boolean {
  return hasWildStance(game, character) && character.at !== null && groundAt(game, character.at).wild === true;
}
