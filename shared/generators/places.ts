// The generators. The same kind, grid, size and seed always give the same map.

import { InvalidInput } from '../errors.ts';
import type { Size } from '../grid/cell.ts';
import type { Grid } from '../grid/grid.ts';
import { FIGHT_MAPS } from './fight-maps.ts';
import { cellsIn, type Generated, Plan } from './plan.ts';
import { town } from './town.ts';

export const PLACE_KINDS = ['town', 'street', 'house', 'shop', 'offices', 'woods', 'field', 'shore'] as const;
export type PlaceKind = (typeof PLACE_KINDS)[number];

const SMALLEST_PLACE = 8;
const LARGEST_PLACE = 128;

export function suits(kind: PlaceKind, terrain: readonly { name: string }[]): boolean {
  return terrain.some(({ name }) => name === (kind === 'town' ? 'suburb' : 'floor'));
}

export function usualSize(kind: PlaceKind): Size {
  return kind === 'town' ? { width: 22, height: 14 } : { width: 26, height: 16 };
}

export function generatePlace(kind: PlaceKind, grid: Grid, size: Size, seed: number): Generated {
  if (Math.min(size.width, size.height) < SMALLEST_PLACE || Math.max(size.width, size.height) > LARGEST_PLACE)
    throw new InvalidInput(`A generated map is from ${SMALLEST_PLACE} to ${LARGEST_PLACE} cells a side.`);
  const plan = new Plan(grid, size, seed);
  plan.paint(cellsIn(plan.whole), 'grass');
  (kind === 'town' ? town : FIGHT_MAPS[kind])(plan);
  return plan.finish();
}
