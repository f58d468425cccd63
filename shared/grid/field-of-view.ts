// Every cell in sight of one. The answer is that of `isInSight` for each; the work here is in asking it seldom.
//
// The horizon is cut into thin wedges. Each keeps the distance before which nothing can block it, and the distance after
// which something surely does. Only the cells between the two are put to the real test.
import type { Cell, Point } from './cell.ts';
import type { Grid } from './grid.ts';
import { isInSight, type Layout } from './layout.ts';
import { gapTo, type Segment } from './walls.ts';

const WEDGES = 2048;
/** No part of a cell is further than this from its centre. */
const CELL_RADIUS = 0.72;

const clearUntil = new Float32Array(WEDGES);
const darkFrom = new Float32Array(WEDGES);

/** Rises with the angle, from 0 to WEDGES, at the cost of one division. */
function bearing(x: number, y: number): number {
  const slope = y / (Math.abs(x) + Math.abs(y) || 1);
  return (x < 0 ? 2 - slope : y < 0 ? 4 + slope : slope) * (WEDGES / 4);
}

/** The same bearing, taken the short way round from another. */
function near(angle: number, other: number): number {
  return angle - WEDGES * Math.round((angle - other) / WEDGES);
}

function shade(first: number, last: number, nearest: number, furthestAt: (wedge: number) => number): void {
  for (let wedge = Math.floor(first - 1); wedge <= last + 1; wedge++) {
    const slot = wedge & (WEDGES - 1);
    if (nearest < (clearUntil[slot] ?? 0)) clearUntil[slot] = nearest;
    if (wedge > first + 0.5 && wedge + 1.5 < last && nearest < (darkFrom[slot] ?? 0))
      darkFrom[slot] = Math.min(darkFrom[slot] ?? 0, furthestAt(wedge));
  }
}

function shadeCell(grid: Grid, x: number, y: number, away: number): void {
  const middle = bearing(x, y);
  let [first, last] = [middle, middle];
  for (const corner of grid.corners) {
    const angle = near(bearing(x + corner.x, y + corner.y), middle);
    first = Math.min(first, angle);
    last = Math.max(last, angle);
  }
  shade(first, last, away - CELL_RADIUS, () => away + CELL_RADIUS);
}

function shadeWall(eye: Point, segment: Segment): void {
  const nearest = gapTo(segment, eye) - 0.01;
  // From right against a wall it fills half the horizon, and which half is for the real test to say.
  if (nearest < 0.1) {
    clearUntil.fill(0);
    return;
  }
  const [ax, ay, bx, by] = [segment[0].x - eye.x, segment[0].y - eye.y, segment[1].x - eye.x, segment[1].y - eye.y];
  const start = bearing(ax, ay);
  const end = near(bearing(bx, by), start);
  const distanceAt = (angle: number): number => {
    const turn = ((angle & (WEDGES - 1)) * 4) / WEDGES;
    const y = turn < 1 ? turn : turn < 3 ? 2 - turn : turn - 4;
    const x = (turn < 1 || turn >= 3 ? 1 : -1) * (1 - Math.abs(y));
    return (Math.sqrt(x * x + y * y) * (ax * by - ay * bx)) / (x * (by - ay) - y * (bx - ax));
  };
  shade(
    Math.min(start, end),
    Math.max(start, end),
    nearest,
    (wedge) => Math.max(distanceAt(wedge), distanceAt(wedge + 1)) + 0.05,
  );
}

/** Whether any part of a cell might be in sight. */
function mayShow(angle: number, away: number): boolean {
  if (away < 2) return true;
  // A bearing changes by at most a quarter of WEDGES to the radian.
  const spread = Math.ceil((CELL_RADIUS / (away - CELL_RADIUS)) * (WEDGES / 4));
  const middle = Math.floor(angle);
  for (let off = 0; off <= spread; off++) {
    const dark = Math.max(darkFrom[(middle + off) & (WEDGES - 1)] ?? 0, darkFrom[(middle - off) & (WEDGES - 1)] ?? 0);
    if (away - CELL_RADIUS <= dark) return true;
  }
  return false;
}

/** Answers the cells' indexes, y × width + x. `range` is in cells, and 0 is no limit. */
export function fieldOfView(layout: Layout, from: Cell, range = 0): number[] {
  const { grid, width, height, opaque } = layout;
  const eye = grid.centreOf(from);
  const origin = grid.centreOf({ x: 0, y: 0 });
  const next = grid.centreOf({ x: 1, y: 0 });
  const [pitch, drop] = [next.x - origin.x, next.y - origin.y];
  clearUntil.fill(Number.POSITIVE_INFINITY);
  darkFrom.fill(Number.POSITIVE_INFINITY);
  for (const segment of layout.barriers.solid) shadeWall(eye, segment);

  // Spread out from the eye for as long as anything might show, shading the horizon with what is met.
  const reached = new Uint8Array(width * height);
  const queue = [from.y * width + from.x];
  const candidates: number[] = [];
  reached[from.y * width + from.x] = 1;
  for (let head = 0; head < queue.length; head++) {
    const index = queue[head] ?? 0;
    const x = index % width;
    const y = (index - x) / width;
    const dx = origin.x + x * pitch - eye.x;
    const dy = origin.y + y + (x & 1) * drop - eye.y;
    const away = Math.sqrt(dx * dx + dy * dy);
    const angle = bearing(dx, dy);
    if ((range > 0 && away > 1.5 * range + 2) || !mayShow(angle, away)) continue;
    candidates.push(index, angle, away);
    if (opaque[index] && head > 0) {
      shadeCell(grid, dx, dy, away);
      continue;
    }
    for (let nearY = Math.max(0, y - 1); nearY <= y + 1 && nearY < height; nearY++) {
      for (let nearX = Math.max(0, x - 1); nearX <= x + 1 && nearX < width; nearX++) {
        if (reached[nearY * width + nearX]) continue;
        reached[nearY * width + nearX] = 1;
        queue.push(nearY * width + nearX);
      }
    }
  }

  const seen: number[] = [];
  for (let slot = 0; slot < candidates.length; slot += 3) {
    const index = candidates[slot] ?? 0;
    const wedge = (candidates[slot + 1] ?? 0) & (WEDGES - 1);
    const away = candidates[slot + 2] ?? 0;
    if (away > (darkFrom[wedge] ?? 0)) continue;
    const isSure = away < (clearUntil[wedge] ?? 0);
    if (isSure && range === 0) {
      seen.push(index);
      continue;
    }
    const cell = { x: index % width, y: Math.floor(index / width) };
    if ((range === 0 || grid.distance(from, cell) <= range) && (isSure || isInSight(layout, from, cell)))
      seen.push(index);
  }
  return seen;
}
