// Turns the trail of a hand into a smooth line of few points.

import simplify from 'simplify-js';
import type { Point } from '#shared/grid/cell.ts';
import { along, gap } from '#shared/grid/walls.ts';
import { MOST_DRAWN_POINTS } from '#shared/model/drawings.ts';

/** In pixels: what is taken for a shake of the hand, and how far from a corner its rounding may begin. */
const SHAKE = 1.6;
const ROUNDING = 16;

/** Chaikin's corner cutting, but by no more than `most`, so that a box stays a box. */
function withCornersCut(path: Point[], most: number): Point[] {
  return path.flatMap((point, index) => {
    const [before, after] = [path[index - 1], path[index + 1]];
    if (!before || !after) return [point];
    return [before, after].map((other) => along([point, other], Math.min(0.25, most / gap(point, other))));
  });
}

/** `pixel` is the size of one on the map. */
export function smoothed(trail: Point[], pixel: number): Point[] {
  const cut = [1, 0.5, 0.25].reduce(
    (path, share) => withCornersCut(path, share * ROUNDING * pixel),
    simplify(trail, SHAKE * pixel, true),
  );
  const path = simplify(cut, 0.1 * pixel, true);
  return path.length > MOST_DRAWN_POINTS ? smoothed(trail, 2 * pixel) : path;
}
