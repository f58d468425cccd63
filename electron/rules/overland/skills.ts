// The four classes and the skill tree.

import type { Game } from '#engine/context.ts';
import { RULINGS } from './rulings.ts';

export const CLASS_NAMES = ['Survivor', 'Rancher', 'Responder', 'Soldier'] as const;
export type ClassName = (typeof CLASS_NAMES)[number];

export const ROWS = {
  rest: ['Rest', 'Improved Rest', 'Medic'],
  move: ['Move', 'Improved Move', 'Silent Walker'],
  scavenge: ['Scavenge', 'Improved Scavenge', 'Eagle Eye'],
  camp: ['Camp', 'Improved Camp', 'Boy Scout'],
  hunt: ['Hunt', 'Improved Hunt', 'Wilderness Fighter'],
  map: ['Map', 'Improved Map', 'City Ace'],
  fight: ['Fight', 'Improved Fight', 'Sniper'],
} as const;
type Row = keyof typeof ROWS;
export type Skill = (typeof ROWS)[Row][number];
export const SKILL_NAMES: readonly Skill[] = Object.values(ROWS).flat();

export interface Stats {
  maxAp: number;
  tt: number;
  ba: number;
  ss: number;
}

export const CLASSES: Record<ClassName, { stats: Stats; row: Row }> = {
  Survivor: { stats: { maxAp: 3, tt: 2, ba: 2, ss: 2 }, row: 'camp' },
  Rancher: { stats: { maxAp: 3, tt: 2, ba: 1, ss: 3 }, row: 'hunt' },
  Responder: { stats: { maxAp: 4, tt: 2, ba: 2, ss: 1 }, row: 'map' },
  Soldier: { stats: { maxAp: 2, tt: 2, ba: 3, ss: 2 }, row: 'fight' },
};

export const CUSTOM = { base: { maxAp: 2, tt: 1, ba: 1, ss: 1 }, points: 5 };

export function rowsOf(className: ClassName): (typeof ROWS)[Row][] {
  return [ROWS.rest, ROWS.move, ROWS.scavenge, ROWS[CLASSES[className].row]];
}

/** Resting takes the turn, so it has no cost in AP. */
const SKILLS: Record<Skill, [ap: number, effect: string]> = {
  Rest: [0, '+1 AP next turn, or one Close Scrape healed'],
  'Improved Rest': [0, 'Rest gives 2 AP, not 1'],
  Medic: [1, 'Another on the square gains 1 AP or loses a scrape'],
  Move: [1, 'One square, and a zombie check'],
  'Improved Move': [1, 'One more square, with one check'],
  'Silent Walker': [2, 'A move checked at − twice SS'],
  Scavenge: [1, 'd10 + half SS to find something'],
  'Improved Scavenge': [1, 'Scavenge at + twice SS'],
  'Eagle Eye': [2, 'Finds a named item if d6 + SS is over 4'],
  Camp: [2, '+1 TT for all who defend the square'],
  'Improved Camp': [2, 'A camp of +2 TT'],
  'Boy Scout': [3, '+2 TT each; hordes appear there 2d6 smaller'],
  Hunt: [2, 'd10 + half BA for one Food'],
  'Improved Hunt': [2, 'Hunt at + twice BA'],
  'Wilderness Fighter': [3, 'In the wild, through next turn: +d6 to weapons, hordes 2d6 smaller'],
  Map: [1, 'A move with one more square through city'],
  'Improved Map': [2, 'The same, and a horde met is d6 smaller'],
  'City Ace': [3, '+2 squares through buildings; a horde met is d6 smaller, +d6 against it'],
  Fight: [1, 'Attack a horde on a square beside'],
  'Improved Fight': [2, 'Fight with +d6'],
  Sniper: [3, 'Fight with +d6, and no Close Scrape'],
};

export function costOf(game: Game, skill: Skill): number {
  return skill === 'Boy Scout' ? RULINGS.boyScoutCost.of(game) : SKILLS[skill][0];
}

export function effectOf(skill: Skill): string {
  return SKILLS[skill][1];
}

export function skillParam<const T extends readonly Skill[]>(
  choices: T,
): { type: 'choice'; label: string; choices: T; keyed: true; optional: true } {
  return { type: 'choice', label: 'Skill', choices, keyed: true, optional: true };
}
