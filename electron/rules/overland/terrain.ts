// The town's ground, and the zombie check that each kind of it brings.

import type { Game } from '#engine/context.ts';
import type { RuleSet } from '#engine/module.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Terrain } from '#shared/views/rulebook.ts';
import { capitalised } from '#shared/words.ts';
import { terrainAt } from '#world/board/board.ts';
import { RULINGS } from './rulings.ts';

export const DANGER_NAMES = ['none', 'low', 'medium', 'high'] as const;
export type Danger = (typeof DANGER_NAMES)[number];

/** The d10 on which zombies appear, and the die for how many. */
export const DANGERS = {
  none: undefined,
  low: { on: 9, sides: 6 },
  medium: { on: 7, sides: 10 },
  high: { on: 5, sides: 20 },
} as const;

export interface Ground {
  name: string;
  symbols: string;
  danger: Danger;
  scavengeOn?: number;
  huntOn?: number;
  camp: boolean;
  city?: boolean;
  building?: boolean;
  wild?: boolean;
}

const OPEN: Ground = { name: 'open', symbols: '.', danger: 'low', huntOn: 9, camp: true, wild: true };

const OTHERS: Ground[] = [
  { name: 'road', symbols: '-+|', danger: 'low', camp: false },
  { name: 'suburb', symbols: 'u', danger: 'medium', scavengeOn: 7, camp: true, city: true },
  { name: 'small', symbols: 'x', danger: 'medium', scavengeOn: 9, camp: true, city: true, building: true },
  { name: 'large', symbols: 'X', danger: 'high', scavengeOn: 8, camp: true, city: true, building: true },
  { name: 'forest', symbols: 'f', danger: 'low', huntOn: 8, camp: true, wild: true },
  { name: 'water', symbols: '~', danger: 'none', huntOn: 7, camp: false },
];

export const GROUNDS = [OPEN, ...OTHERS];

function terrainOf({ name, symbols, danger, scavengeOn, huntOn, building }: Ground): Terrain {
  const notes = [
    building && 'Buildings',
    name === 'water' ? 'Needs a Boat' : `${capitalised(danger)} danger`,
    scavengeOn && `scavenge on ${scavengeOn}+`,
    huntOn && `hunt on ${huntOn}+`,
    name === 'road' && 'one more square a move',
  ];
  return {
    name,
    symbols,
    look: name === 'road' ? 'lane' : name,
    walkable: name !== 'water',
    blocksSight: false,
    hint: notes.filter(Boolean).join('; '),
  };
}

export const TERRAIN: RuleSet['terrain'] = [terrainOf(OPEN), ...OTHERS.map(terrainOf)];

function groundNamed(name: string): Ground {
  return GROUNDS.find((ground) => ground.name === name) ?? OPEN;
}

export function groundAt(game: Game, place: Place): Ground {
  return groundNamed(terrainAt(game, place).name);
}

export function usualDanger(game: Game, ground: Ground): Danger {
  return ground.name === 'water' ? RULINGS.water.of(game) : ground.danger;
}

/** "the suburb", for a sentence. */
export function describeGround({ name, building }: Ground): string {
  return building ? `${name} buildings` : name === 'open' ? 'open ground' : name;
}
