// The generators. The same kind, grid, size and seed always give the same map.

import { InvalidInput } from '../errors.ts';
import type { Size } from '../grid/cell.ts';
import type { Grid } from '../grid/grid.ts';
import { capitalised } from '../words.ts';
import { FIGHT_MAPS } from './fight-maps.ts';
import { furnishedPlot } from './furnished/plot.ts';
import type { FurnishedKind, Premises } from './furnished/premises.ts';
import { PREMISES } from './furnished/premises.ts';
import { cellsIn, type Generated, Plan } from './plan.ts';
import { town } from './town.ts';

const FURNISHED = Object.keys(PREMISES).filter(isFurnished);

export const FIGHT_KINDS = [
  ...(['street', 'house', 'shop', 'offices', 'woods', 'field', 'shore'] as const),
  ...FURNISHED,
];

export const PLACE_KINDS = ['town' as const, ...FIGHT_KINDS];
export type PlaceKind = (typeof PLACE_KINDS)[number];

const SMALLEST_PLACE = 8;
const LARGEST_PLACE = 128;

export function isFurnished(kind: string): kind is FurnishedKind {
  return kind in PREMISES;
}

/** As a map of it is called. */
export function placeName(kind: PlaceKind): string {
  return kind === 'police' ? 'Police station' : capitalised(kind);
}

export function suits(kind: PlaceKind, terrain: readonly { name: string }[]): boolean {
  return terrain.some(({ name }) => name === (kind === 'town' ? 'suburb' : 'floor'));
}

export function usualSize(kind: PlaceKind): Size {
  const premises: Premises | false = isFurnished(kind) && PREMISES[kind];
  if (premises) return premises.size ?? { width: 28, height: 18 };
  return kind === 'town' ? { width: 22, height: 14 } : { width: 26, height: 16 };
}

export function generatePlace(kind: PlaceKind, grid: Grid, size: Size, seed: number): Generated {
  if (Math.min(size.width, size.height) < SMALLEST_PLACE || Math.max(size.width, size.height) > LARGEST_PLACE)
    throw new InvalidInput(`A generated map is from ${SMALLEST_PLACE} to ${LARGEST_PLACE} cells a side.`);
  const plan = new Plan(grid, size, seed);
  plan.paint(cellsIn(plan.whole), 'grass');
  if (isFurnished(kind)) return furnishedPlot(plan, kind);
  (kind === 'town' ? town : FIGHT_MAPS[kind])(plan);
  return plan.finish();
}
