// Every cell in sight of one, by shadowcasting on exact slopes. The answer is that of `isInSight` for each.
//
// A sector is swept ring by ring, keeping the spans of slope that are still lit. Only a centre that lies on a ray between
// two shadows, or that is close to a thin wall or its shadow's edge, is put to the line test.

import type { Cell, Point } from './cell.ts';
import { LONGEST_MAP_SIDE, rectangle } from './cell.ts';
import type { GridKind } from './grid.ts';
import type { Layout } from './layout.ts';
import { isInSight } from './layout.ts';
import { along, gap, gapTo, TOUCHING } from './walls.ts';

/** In cells, or in axial coordinates on hexes: the step to the next ring, and the step along a ring. */
type Sector = readonly [outX: number, outY: number, alongX: number, alongY: number];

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

/** A stretch of thin wall, by the slopes and the rings that it spans. Its shadow is sure only inside its margins. */
interface Stretch {
  low: number;
  high: number;
  margin: number;
  near: number;
  far: number;
}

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

function isLit(lit: readonly number[], low: number, high: number): boolean {
  for (let at = 0; at < lit.length; at += 2) if ((lit[at] ?? 0) <= high && (lit[at + 1] ?? 0) >= low) return true;
  return false;
}

/** Nearest last. Long walls are cut into overlapping stretches, so that few cells are in doubt beside them. */
function stretchesIn(
  { grid, barriers }: Layout,
  eye: Point,
  [outX, outY, alongX, alongY]: Sector,
  range: number,
): Stretch[] {
  const [pitch, skew] = grid.kind === 'hexes' ? [Math.sqrt(3) / 2, 0.5] : [1, 0];
  const determinant = outX * alongY - outY * alongX;
  const local = ({ x, y }: Point): Point => {
    const across = (x - eye.x) / pitch;
    const down = y - eye.y - skew * across;
    return { x: (across * alongY - down * alongX) / determinant, y: (down * outX - across * outY) / determinant };
  };
  const stretches: Stretch[] = [];
  for (const segment of barriers.solid) {
    const [from, to] = [local(segment[0]), local(segment[1])];
    let [start, end] = [0, 1];
    // Only what lies in a cone a little wider than the sector.
    for (const [a, b] of [
      [from.y + from.x / 4, to.y + to.x / 4],
      [1.25 * from.x - from.y, 1.25 * to.x - to.y],
    ] as const) {
      if (a < 0 && b < 0) end = -1;
      else if (a < 0) start = Math.max(start, a / (a - b));
      else if (b < 0) end = Math.min(end, a / (a - b));
    }
    const step = 1 / gap(...segment);
    for (let share = start; share <= end; share += step) {
      const [a, b] = [along([from, to], share), along([from, to], Math.min(end, share + 1.1 * step))];
      const near = Math.min(a.x, b.x);
      if (near > range + 1) continue;
      const [low, high] = [Math.min(a.y / a.x, b.y / b.x), Math.max(a.y / a.x, b.y / b.x)];
      stretches.push({ low, high, margin: (1.7 * TOUCHING) / near, near: near - 0.01, far: Math.max(a.x, b.x) + 0.01 });
    }
  }
  return stretches.sort((a, b) => b.near - a.near);
}

/** By place along a ring, the number of the last ring in which that cell was in doubt. */
const doubtedIn = new Uint32Array(4 * LONGEST_MAP_SIDE);
let ringsSwept = 0;

function sweep(layout: Layout, from: Cell, sector: Sector, range: number, seen: Uint8Array): void {
  const { grid, width, height, opaque } = layout;
  const [outX, outY, alongX, alongY] = sector;
  const isHexes = grid.kind === 'hexes';
  const row = isHexes ? from.y - (from.x >> 1) : from.y;
  const ahead = stretchesIn(layout, grid.centreOf(from), sector, range);
  let doubts: Stretch[] = [];
  const lit = [0, 1];
  const shadows: number[] = [];
  for (let ring = 1, isOnMap = true; ring <= range && lit.length > 0 && isOnMap; ring++) {
    const stamp = ++ringsSwept;
    for (let next = ahead.at(-1); next && next.near <= ring; next = ahead.at(-1)) {
      ahead.pop();
      if (isLit(lit, next.low - next.margin, next.high + next.margin)) doubts.push(next);
    }
    if (doubts.length > 0) doubts = passWalls(doubts, lit, ring, stamp);
    isOnMap = false;
    shadows.length = 0;
    for (let at = 0; at < lit.length; at += 2) {
      const low = lit[at] ?? 0;
      const high = lit[at + 1] ?? 0;
      const first = Math.ceil(low * ring - 1e-9);
      const last = Math.floor(high * ring + 1e-9);
      const end = Math.min(ring, last + 1);
      for (let place = Math.max(0, first - 1); place <= end; place++) {
        const x = from.x + ring * outX + place * alongX;
        const y = row + ring * outY + place * alongY + (isHexes ? x >> 1 : 0);
        if (x < 0 || x >= width || y < 0 || y >= height) continue;
        isOnMap = true;
        const index = y * width + x;
        // On squares the diagonal passes a corner of its neighbour in the ring, which may close it.
        if (place === ring && shadows.at(-1) === place - 1) doubtedIn[place] = stamp;
        if (opaque[index] === 1) shadows.push(place);
        if (place < first || place > last) continue;
        if (low < high && doubtedIn[place] !== stamp) seen[index] = 1;
        else if (seen[index] === 0 && isInSight(layout, from, { x, y })) seen[index] = 1;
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
function passWalls(doubts: readonly Stretch[], lit: number[], ring: number, stamp: number): Stretch[] {
  const left: Stretch[] = [];
  for (const stretch of doubts) {
    const { low, high, margin, far } = stretch;
    if (far >= ring) left.push(stretch);
    else {
      if (low + margin < high - margin) shade(lit, low + margin, high - margin, true);
      for (const edge of [low, high]) left.push({ ...stretch, low: edge, high: edge, far: Number.POSITIVE_INFINITY });
    }
  }
  return left.filter(({ low, high, margin }) => {
    const last = Math.min(ring, (high + margin) * ring + 1e-6);
    for (let place = Math.max(0, Math.ceil((low - margin) * ring - 1e-6)); place <= last; place++)
      doubtedIn[place] = stamp;
    return isLit(lit, low - margin, high + margin);
  });
}

/** Sets 1 for each cell in sight, by y × width + x. `range` is in cells, and 0 is no limit. */
export function markView(layout: Layout, from: Cell, range: number, seen: Uint8Array): Uint8Array {
  const { grid, width, height, barriers } = layout;
  const [eye, furthest] = [grid.centreOf(from), range || width + height];
  seen[from.y * width + from.x] = 1;
  // From right against a wall it fills half the horizon, and which half is for the line test to say.
  if (barriers.solid.some((segment) => gapTo(segment, eye) < 0.1)) {
    for (const cell of rectangle({ x: 0, y: 0 }, { x: width - 1, y: height - 1 }))
      if (grid.distance(from, cell) <= furthest && isInSight(layout, from, cell)) seen[cell.y * width + cell.x] = 1;
  } else for (const sector of SECTORS[grid.kind]) sweep(layout, from, sector, furthest, seen);
  return seen;
}

/** The same, as a list of indexes in reading order. */
export function fieldOfView(layout: Layout, from: Cell, range = 0): number[] {
  const seen = markView(layout, from, range, new Uint8Array(layout.width * layout.height));
  const indexes: number[] = [];
  for (let index = seen.indexOf(1); index >= 0; index = seen.indexOf(1, index + 1)) indexes.push(index);
  return indexes;
}
