// Whether thin walls stop a look or a step. Segments are filed by the unit squares that they pass through.
import type { Point } from './cell.ts';
import { along, gap, type Segment, segmentsOf, shareOf, TOUCHING, type WallShape } from './walls.ts';

interface Barrier {
  from: Point;
  to: Point;
  kind: 'solid' | 'window' | 'doorway';
}

const STRIDE = 2048;
/** Without it, a wall that ends on one's own centre would stop a look one way and not the other. */
const ROUNDING = 1e-9;
/** No step goes so far across or down, on squares or on hexes. */
const STEP = 1.25;
/** A step may bend this far from its straight line to go through an open door. */
const DETOUR = 0.8;

/** Calls `visit` for each unit square on or against a segment, until it answers true. */
function someSquare(from: Point, to: Point, visit: (key: number) => boolean): boolean {
  const [left, right] = from.x <= to.x ? [from, to] : [to, from];
  const slope = right.x - left.x > TOUCHING ? (right.y - left.y) / (right.x - left.x) : undefined;
  for (let x = Math.floor(left.x - TOUCHING); x <= right.x + TOUCHING; x++) {
    const enter = slope === undefined ? left.y : left.y + slope * (Math.max(x, left.x) - left.x);
    const leave = slope === undefined ? right.y : left.y + slope * (Math.min(x + 1, right.x) - left.x);
    const bottom = Math.max(enter, leave) + TOUCHING;
    for (let y = Math.floor(Math.min(enter, leave) - TOUCHING); y <= bottom; y++)
      if (visit(y * STRIDE + x)) return true;
  }
  return false;
}

/** Which side of a line a point is on, or 0 if it is on it. */
function sideOf(from: Point, to: Point, point: Point): number {
  const across = to.x - from.x;
  const down = to.y - from.y;
  const offset = (across * (point.y - from.y) - down * (point.x - from.x)) / Math.sqrt(across * across + down * down);
  return Math.abs(offset) < TOUCHING ? 0 : Math.sign(offset);
}

/** A line may cross a barrier, or touch the end of one that lies to one side of it. */
function meeting(a: Point, b: Point, { from, to }: Barrier): 'crosses' | { at: Point; side: number } | undefined {
  const first = sideOf(a, b, from);
  const second = sideOf(a, b, to);
  if (first === second && first !== 0) return undefined;
  if (first === 0 && second === 0) {
    const shares = [shareOf([a, b], from), shareOf([a, b], to)];
    return Math.max(...shares) > ROUNDING && Math.min(...shares) < 1 - ROUNDING ? 'crosses' : undefined;
  }
  // Someone standing right on a wall counts as being on one side of it, always the same one.
  if ((sideOf(from, to, a) || 1) === (sideOf(from, to, b) || 1)) return undefined;
  return first !== 0 && second !== 0 ? 'crosses' : { at: first === 0 ? from : to, side: first || second };
}

export class Barriers {
  /** All that blocks sight. */
  readonly solid: Segment[] = [];
  private readonly filed = new Map<number, Barrier[]>();

  constructor(walls: readonly WallShape[]) {
    for (const wall of walls) {
      const kind =
        wall.kind === 'window' ? 'window' : wall.kind === 'door' && wall.state === 'open' ? 'doorway' : 'solid';
      for (const [from, to] of segmentsOf(wall.points).filter(([a, b]) => gap(a, b) > 0)) {
        const barrier: Barrier = { from, to, kind };
        if (kind === 'solid') this.solid.push([from, to]);
        someSquare(from, to, (key) => {
          if (!this.filed.get(key)?.push(barrier)) this.filed.set(key, [barrier]);
          return false;
        });
      }
    }
  }

  get isEmpty(): boolean {
    return this.filed.size === 0;
  }

  /** Whether any step from a cell's centre could meet one. */
  isNear({ x, y }: Point): boolean {
    for (let row = Math.floor(y - STEP); row <= y + STEP; row++)
      for (let column = Math.floor(x - STEP); column <= x + STEP; column++)
        if (this.filed.has(row * STRIDE + column)) return true;
    return false;
  }

  /** Grazing a wall's end passes, unless something else closes the other side of that same point. */
  blockSight(a: Point, b: Point, isOpaqueAt: (point: Point) => boolean = () => false): boolean {
    if (this.solid.length === 0 || gap(a, b) === 0) return false;
    const grazed: { at: Point; side: number }[] = [];
    const nudge = 0.01 / gap(a, b);
    return this.some(a, b, (barrier) => {
      const met = barrier.kind === 'solid' ? meeting(a, b, barrier) : undefined;
      if (typeof met !== 'object') return met === 'crosses';
      const { at, side } = met;
      grazed.push(met);
      const opposite = { x: at.x + side * nudge * (b.y - a.y), y: at.y - side * nudge * (b.x - a.x) };
      return isOpaqueAt(opposite) || grazed.some((other) => other.side !== side && gap(other.at, at) < 2 * TOUCHING);
    });
  }

  /** No corner is cut. An open door lets a step through even when it does not line up with the grid. */
  blockStep(a: Point, b: Point): boolean {
    if (!this.stops(a, b)) return false;
    const middle = along([a, b], 0.5);
    const leadsThrough = ({ kind, from, to }: Barrier): boolean => {
      const door = along([from, to], 0.5);
      const isAcross =
        kind === 'doorway' &&
        gap(a, b) < 1.1 &&
        gap(door, middle) <= DETOUR &&
        sideOf(from, to, a) * sideOf(from, to, b) < 0;
      return isAcross && !this.stops(a, door) && !this.stops(door, b);
    };
    return ![-1, 0, 1].some((dy) =>
      this.some({ x: middle.x - 1, y: middle.y + dy }, { x: middle.x + 1, y: middle.y + dy }, leadsThrough),
    );
  }

  private stops(a: Point, b: Point): boolean {
    return this.some(a, b, (barrier) => barrier.kind !== 'doorway' && meeting(a, b, barrier) !== undefined);
  }

  private some(a: Point, b: Point, test: (barrier: Barrier) => boolean): boolean {
    return someSquare(a, b, (key) => this.filed.get(key)?.some(test) ?? false);
  }
}
