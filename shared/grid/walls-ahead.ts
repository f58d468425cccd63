// Thin walls as a sweep of the field of view meets them. Nothing is looked at closely until the light reaches it.

import type { Barriers } from './barriers.ts';
import type { Point } from './cell.ts';
import type { Grid } from './grid.ts';
import type { Layout } from './layout.ts';
import { along, gap, type Segment, TOUCHING } from './walls.ts';

/** In cells, or in axial coordinates on hexes: the step to the next ring, and the step along a ring. */
export type Sector = readonly [outX: number, outY: number, alongX: number, alongY: number];

/** A stretch of thin wall, by the slopes that it spans and the ring where it ends. Its shadow is sure only inside its margins. */
export interface Stretch {
  low: number;
  high: number;
  margin: number;
  far: number;
}

/** Segments that lie close together. `ends` are theirs and `least` and `most` bound them, in a sector's coordinates. */
export interface Cluster {
  segments: Segment[];
  /** `onward` is the far end of a short segment that begins where this short one ends. */
  ends: { from: Point; to: Point; length: number; onward?: Point }[];
  least: Point;
  most: Point;
}

const MARGIN = 1.7 * TOUCHING;
const CLUSTER_SIDE = 8;
const clusters = new WeakMap<Barriers, Cluster[]>();

/** Spans are low, high, low, high… in order. */
export function isLit(lit: readonly number[], low: number, high: number): boolean {
  let first = 0;
  for (let end = lit.length >> 1; first < end; ) {
    const middle = (first + end) >> 1;
    if ((lit[2 * middle + 1] ?? 0) < low) first = middle + 1;
    else end = middle;
  }
  return 2 * first < lit.length && (lit[2 * first] ?? 0) <= high;
}

/** A point in the coordinates that sectors use. */
export function onLattice({ kind }: Grid, { x, y }: Point): Point {
  return kind === 'hexes' ? { x: (2 * x) / Math.sqrt(3), y: y - x / Math.sqrt(3) } : { x, y };
}

function clustersOf({ grid, barriers }: Layout): Cluster[] {
  const groups = Map.groupBy(
    barriers.solid,
    ([{ x, y }]) => `${Math.floor(x / CLUSTER_SIDE)},${Math.floor(y / CLUSTER_SIDE)}`,
  );
  return [...groups.values()].map((segments) => {
    const ends = segments.map(([from, to], index) => {
      const [start, end] = segments[index + 1] ?? [];
      const isJoined = start && end && gap(start, to) === 0 && Math.max(gap(from, to), gap(start, end)) < 1;
      const onward = isJoined ? onLattice(grid, end) : undefined;
      return { from: onLattice(grid, from), to: onLattice(grid, to), length: gap(from, to), onward };
    });
    const bound = (pick: (a: number, b: number) => number): Point =>
      ends.flatMap(({ from, to }) => [from, to]).reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) }));
    return { segments, ends, least: bound(Math.min), most: bound(Math.max) };
  });
}

export function clustersWithin(layout: Layout, centre: Point, range: number): Cluster[] {
  const all = clusters.get(layout.barriers) ?? clustersOf(layout);
  clusters.set(layout.barriers, all);
  const { x, y } = onLattice(layout.grid, centre);
  return all.filter(({ least, most }) => Math.max(least.x - x, x - most.x, least.y - y, y - most.y) <= range + 1);
}

/** The thin walls of one sector, filed by the ring in which they begin. */
export class WallsAhead {
  private readonly eye: Point;
  private readonly sector: Sector;
  private readonly waiting: { cluster: Cluster; low: number; high: number }[][] = [];
  private readonly stretches: Stretch[][] = [];

  constructor(near: readonly Cluster[], eye: Point, sector: Sector) {
    this.eye = eye;
    this.sector = sector;
    for (const cluster of near) {
      const { least, most } = cluster;
      const a = this.local(least.x, least.y);
      const b = this.local(least.x, most.y);
      const c = this.local(most.x, least.y);
      const d = this.local(most.x, most.y);
      if (Math.max(a.x, b.x, c.x, d.x) < 0) continue;
      const ring = Math.max(1, Math.floor(Math.min(a.x, b.x, c.x, d.x)));
      const low = ring === 1 ? 0 : Math.min(a.y / a.x, b.y / b.x, c.y / c.x, d.y / d.x) - MARGIN;
      const high = ring === 1 ? 1 : Math.max(a.y / a.x, b.y / b.x, c.y / c.x, d.y / d.x) + MARGIN;
      if (low <= 1 && high >= 0) file(this.waiting, ring, { cluster, low, high });
    }
  }

  /** Adds to `doubts` the lit stretches that begin by this ring. */
  reach(ring: number, lit: readonly number[], doubts: Stretch[]): void {
    for (const { cluster, low, high } of this.waiting[ring] ?? [])
      if (isLit(lit, low, high)) for (const wall of cluster.ends) this.cut(wall, ring, lit);
    for (const next of this.stretches[ring] ?? [])
      if (isLit(lit, next.low - next.margin, next.high + next.margin)) doubts.push(next);
  }

  /** Rings out, and places along. A sector's determinant is 1 or -1, so multiplying by it is dividing by it. */
  private local(x: number, y: number): Point {
    const { sector, eye } = this;
    const determinant = sector[0] * sector[3] - sector[1] * sector[2];
    return {
      x: ((x - eye.x) * sector[3] - (y - eye.y) * sector[2]) * determinant,
      y: ((y - eye.y) * sector[0] - (x - eye.x) * sector[1]) * determinant,
    };
  }

  /** Two short segments that go on across the view are one stretch. Apart, each joint of a zigzag would leak a sliver of doubt. */
  private bend(a: Point, b: Point, c: Point, ring: number): boolean {
    const near = Math.min(a.x, b.x, c.x);
    if (near <= 1) return false;
    const margin = MARGIN / near;
    const first = a.y / a.x;
    const joint = b.y / b.x;
    const last = c.y / c.x;
    const low = Math.min(first, last);
    const high = Math.max(first, last);
    if (joint < low + 4 * margin || joint > high - 4 * margin) return false;
    file(this.stretches, Math.max(ring, Math.ceil(near - 0.01)), {
      low,
      high,
      margin,
      far: Math.max(a.x, b.x, c.x) + 0.01,
    });
    return true;
  }

  /** Into overlapping stretches, so that few cells are in doubt beside a long wall. */
  private cut(wall: Cluster['ends'][number], ring: number, lit: readonly number[]): void {
    const from = this.local(wall.from.x, wall.from.y);
    const to = this.local(wall.to.x, wall.to.y);
    if (from.x > 1 && to.x > 1) {
      const first = from.y / from.x;
      const second = to.y / to.x;
      if (!isLit(lit, Math.min(first, second) - MARGIN, Math.max(first, second) + MARGIN)) return;
    }
    if (wall.onward && this.bend(from, to, this.local(wall.onward.x, wall.onward.y), ring)) return;
    // Only what lies in a cone a little wider than the sector.
    const start = Math.max(
      crossing(from.y + from.x / 4, to.y + to.x / 4),
      crossing(1.25 * from.x - from.y, 1.25 * to.x - to.y),
    );
    const end =
      1 -
      Math.max(crossing(to.y + to.x / 4, from.y + from.x / 4), crossing(1.25 * to.x - to.y, 1.25 * from.x - from.y));
    const step = 1 / wall.length;
    const segment: Segment = [from, to];
    for (let share = start; share <= end; share += step) {
      const a = along(segment, share);
      const b = along(segment, Math.min(end, share + 1.1 * step));
      const near = Math.min(a.x, b.x);
      file(this.stretches, Math.max(ring, Math.ceil(near - 0.01)), {
        low: Math.min(a.y / a.x, b.y / b.x),
        high: Math.max(a.y / a.x, b.y / b.x),
        margin: MARGIN / near,
        far: Math.max(a.x, b.x) + 0.01,
      });
    }
  }
}

/** The share of the way from one value to another at which it is first not below 0; past 1 if it never is. */
function crossing(from: number, to: number): number {
  return from >= 0 ? 0 : to < 0 ? 2 : from / (from - to);
}

function file<T>(byRing: T[][], ring: number, one: T): void {
  while (byRing.length <= ring) byRing.push([]);
  byRing[ring]?.push(one);
}
