// Every cell in sight of one, by shadowcasting on exact slopes. The answer is that of `isInSight` for each.
//
// A sector is swept ring by ring, keeping the spans of slope that are still lit. Only a centre that lies on a ray between
// two shadows, or that is close to a thin wall or its shadow's edge, is put to the line test.

import type { Cell } from './cell.ts';
import { LONGEST_MAP_SIDE, rectangle } from './cell.ts';
import type { GridKind } from './grid.ts';
import type { Layout } from './layout.ts';
import { isClearOfThinWalls, isInSight } from './layout.ts';
import { gapTo } from './walls.ts';
import {
  type Cluster,
  clustersWithin,
  isLit,
  onLattice,
  type Sector,
  type Stretch,
  WallsAhead,
} from './walls-ahead.ts';

const SECTORS: Record<GridKind, readonly Sector[]> = {
  squares: [1, -1].flatMap((a) =>
    [1, -1].flatMap((b): Sector[] => [
      [a, 0, 0, b],
      [0, a, b, 0],
    ]),
  ),
  hexes: [
    [1, 0, -1, 1],
    [0, 1, -1, 0],
    [-1, 1, 0, -1],
    [-1, 0, 1, -1],
    [0, -1, 1, 0],
    [1, -1, 0, 1],
  ],
};

/** Spans are low, high, low, high… Takes the open span between two slopes out of them. */
function shade(lit: number[], low: number, high: number, keepsRays: boolean): void {
  for (let at = lit.length - 2; at >= 0; at -= 2) {
    const from = lit[at] ?? 0;
    const to = lit[at + 1] ?? 0;
    if (to <= low) return;
    if (from >= high) continue;
    const hasLeft = keepsRays ? from <= low : from < low;
    const hasRight = keepsRays ? to >= high : to > high;
    if (hasLeft && hasRight) lit.splice(at + 1, 0, low, high);
    else if (hasLeft) lit[at + 1] = low;
    else if (hasRight) lit[at] = high;
    else lit.splice(at, 2);
  }
}

/** By place along a ring, the number of the last ring in which that cell was in doubt. */
const doubtedIn = new Uint32Array(4 * LONGEST_MAP_SIDE);
let ringsSwept = 0;

/** The least number of steps from `start` that is within 0 to `most`. The greatest is minus that of the opposite step. */
function entry(start: number, step: number, most: number): number {
  if (step === 0) return start < 0 || start > most ? 4 * LONGEST_MAP_SIDE : -4 * LONGEST_MAP_SIDE;
  return Math.ceil((step > 0 ? -start : most - start) / step) | 0;
}

function sweep(
  layout: Layout,
  from: Cell,
  sector: Sector,
  range: number,
  walls: readonly Cluster[],
  seen: Uint8Array,
): void {
  const { grid, width, height, opaque } = layout;
  const [outX, outY, alongX, alongY] = sector;
  const isHexes = grid.kind === 'hexes';
  // Rows are counted in halves, which makes them change evenly along a ring of hexes too.
  const skew = Number(isHexes);
  const [outHalves, alongHalves] = [2 * outY + skew * outX, 2 * alongY + skew * alongX];
  const ahead = new WallsAhead(walls, onLattice(grid, grid.centreOf(from)), sector);
  const doubts: Stretch[] = [];
  const lit = [0, 1];
  const shadows: number[] = [];
  for (let ring = 1, isOnMap = true; ring <= range && lit.length > 0 && isOnMap; ring++) {
    const stamp = ++ringsSwept;
    ahead.reach(ring, lit, doubts);
    if (doubts.length > 0) passWalls(doubts, lit, ring, stamp);
    const startX = from.x + ring * outX;
    const startHalves = 2 * from.y + (skew & from.x) + ring * outHalves;
    const least = Math.max(0, entry(startX, alongX, width - 1), entry(startHalves, alongHalves, 2 * height - 1));
    const most = Math.min(
      ring,
      0 - entry(startX, -alongX, width - 1),
      0 - entry(startHalves, -alongHalves, 2 * height - 1),
    );
    isOnMap = false;
    shadows.length = 0;
    for (let at = 0; at < lit.length; at += 2) {
      const low = lit[at] ?? 0;
      const high = lit[at + 1] ?? 0;
      const first = Math.ceil(low * ring - 1e-9) | 0;
      const last = Math.floor(high * ring + 1e-9) | 0;
      const [begin, end] = [Math.max(least, first - 1), Math.min(most, last + 1)];
      isOnMap ||= begin <= end;
      for (let place = begin; place <= end; place++) {
        const x = startX + place * alongX;
        const y = (startHalves + place * alongHalves) >> 1;
        const index = y * width + x;
        if (opaque[index] === 1) {
          shadows.push(place);
          // On squares the diagonal passes a corner of its neighbour in the ring, which may close it.
          if (place === ring - 1) doubtedIn[ring] = stamp;
        }
        if (seen[index] === 1 || place < first || place > last) continue;
        if (low < high && doubtedIn[place] !== stamp) seen[index] = 1;
        else if ((low < high && place < ring ? isClearOfThinWalls : isInSight)(layout, from, { x, y })) seen[index] = 1;
      }
    }
    for (const place of shadows) {
      // A ray between two shadows may still pass on squares, where it is stopped only by both at one corner.
      if (!isHexes) shade(lit, (2 * place - 1) / (2 * ring + 1), (2 * place + 1) / (2 * ring - 1), true);
      else {
        const [k, j] = [3 * ring, 3 * place];
        const low = Math.min((j - 1) / (k + 1), (j - 2) / (k - 1), (j - 1) / (k - 2));
        shade(lit, low, Math.max((j + 1) / (k - 1), (j + 2) / (k + 1), (j + 1) / (k + 2), (j - 1) / (k - 2)), false);
      }
    }
  }
}

/** Marks the cells of a ring that are in doubt. A stretch that has been passed casts its shadow, and leaves its edges in doubt. */
function passWalls(doubts: Stretch[], lit: number[], ring: number, stamp: number): void {
  for (const stretch of doubts) {
    if (stretch.far >= ring) continue;
    const { low, high, margin } = stretch;
    if (low + margin < high - margin) shade(lit, low + margin, high - margin, true);
    stretch.high = low;
    stretch.far = Number.POSITIVE_INFINITY;
    doubts.push({ low: high, high, margin, far: stretch.far });
  }
  let kept = 0;
  for (const stretch of doubts) {
    const { low, high, margin } = stretch;
    if (!isLit(lit, low - margin, high + margin)) continue;
    doubts[kept++] = stretch;
    const last = Math.min(ring, (high + margin) * ring + 1e-6);
    for (let place = Math.max(0, Math.ceil((low - margin) * ring - 1e-6)); place <= last; place++)
      doubtedIn[place] = stamp;
  }
  doubts.length = kept;
}

/** Sets 1 for each cell in sight, by y × width + x. `range` is in cells, and 0 is no limit. */
export function markView(layout: Layout, from: Cell, range: number, seen: Uint8Array): Uint8Array {
  const { grid, width, height } = layout;
  const furthest = range || width + height;
  const eye = grid.centreOf(from);
  const walls = clustersWithin(layout, eye, furthest);
  seen[from.y * width + from.x] = 1;
  // From right against a wall it fills half the horizon, and which half is for the line test to say.
  if (clustersWithin(layout, eye, 0).some(({ segments }) => segments.some((segment) => gapTo(segment, eye) < 0.1))) {
    for (const cell of rectangle({ x: 0, y: 0 }, { x: width - 1, y: height - 1 }))
      if (grid.distance(from, cell) <= furthest && isInSight(layout, from, cell)) seen[cell.y * width + cell.x] = 1;
  } else for (const sector of SECTORS[grid.kind]) sweep(layout, from, sector, furthest, walls, seen);
  return seen;
}

/** The same, as a list of indexes in reading order. */
export function fieldOfView(layout: Layout, from: Cell, range = 0): number[] {
  const seen = markView(layout, from, range, new Uint8Array(layout.width * layout.height));
  const indexes: number[] = [];
  for (let index = seen.indexOf(1); index >= 0; index = seen.indexOf(1, index + 1)) indexes.push(index);
  return indexes;
}
