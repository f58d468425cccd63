// Where those who share a cell stand.

import type { Point } from '#shared/grid/cell.ts';

/** By how many they are: how far each stands from the middle, and their size, in cells. A crowd spills over a little. */
const FANS = [
  [0, 1],
  [0.29, 0.68],
  [0.33, 0.62],
  [0.38, 0.58],
  [0.42, 0.53],
  [0.46, 0.5],
  [0.49, 0.46],
  [0.52, 0.43],
] as const;

export const MOST_FANNED = FANS.length;

export function fanOut(count: number): { places: Point[]; size: number; reach: number } {
  const length = Math.min(count, MOST_FANNED);
  const [spread, size] = FANS[length - 1] ?? FANS[0];
  const first = length === 2 ? Math.PI : -Math.PI / 2 - (length % 2 === 0 ? Math.PI / length : 0);
  const places = Array.from({ length }, (_, index) => {
    const angle = first + (2 * Math.PI * index) / length;
    return { x: spread * Math.cos(angle), y: spread * Math.sin(angle) };
  });
  return { places, size, reach: Math.max(...places.map(({ y }) => Math.abs(y))) + size / 2 };
}
