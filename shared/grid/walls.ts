// Thin walls, doors and windows as shapes: cutting them, sorting them by cell, and tracing them round rooms.
import { type Cell, cellName, type Point, type Size } from './cell.ts';
import type { Grid } from './grid.ts';

export const WALL_KINDS = ['wall', 'window', 'door'] as const;
export const DOOR_STATES = ['shut', 'open', 'locked'] as const;

export interface WallShape {
  kind: (typeof WALL_KINDS)[number];
  /** x, y, x, y… in map units. A door has just its two ends. */
  points: number[];
  /** These two mean something only for a door. Players see a secret one as wall. */
  state: (typeof DOOR_STATES)[number];
  secret: boolean;
  /** The blows that it takes, once it has been boarded up or battered. */
  strength?: number;
  barricaded?: boolean;
  /** What it was. A broken window is a doorway. */
  broken?: 'door' | 'window';
}

export function strengthOfOpening({ kind, state, strength, broken }: Omit<WallShape, 'points' | 'secret'>): number {
  return strength ?? (broken ? 0 : kind === 'window' ? 1 : state === 'locked' ? 3 : 2);
}

export type Segment = readonly [from: Point, to: Point];

/** Points are kept to four decimal places, and are the same when nearer than this. */
export const TOUCHING = 1e-3;

export function wallOf(points: number[], kind: WallShape['kind'] = 'wall'): WallShape {
  return { kind, points, state: 'shut', secret: false };
}

export function rounded(value: number): number {
  return Math.round(value * 1e4) / 1e4 || 0;
}

export function flatten(points: readonly Point[]): number[] {
  return points.flatMap(({ x, y }) => [rounded(x), rounded(y)]);
}

export function pointsOf(flat: readonly number[]): Point[] {
  return Array.from({ length: flat.length / 2 }, (_, index) => ({
    x: flat[2 * index] ?? 0,
    y: flat[2 * index + 1] ?? 0,
  }));
}

export function segmentsOf(flat: readonly number[]): Segment[] {
  return pointsOf(flat).flatMap((to, index, all): Segment[] => (index > 0 ? [[all[index - 1] ?? to, to]] : []));
}

export function gap(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function along([from, to]: Segment, share: number): Point {
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

export function middleOf({ points }: Pick<WallShape, 'points'>): Point {
  return { x: ((points[0] ?? 0) + (points.at(-2) ?? 0)) / 2, y: ((points[1] ?? 0) + (points.at(-1) ?? 0)) / 2 };
}

/** How far along a segment's line a point lies: 0 at its start and 1 at its end. */
export function shareOf([from, to]: Segment, { x, y }: Point): number {
  return ((x - from.x) * (to.x - from.x) + (y - from.y) * (to.y - from.y)) / (gap(from, to) ** 2 || 1);
}

export function gapTo(segment: Segment, point: Point): number {
  return gap(point, along(segment, Math.max(0, Math.min(1, shareOf(segment, point)))));
}

function isInLine(segment: Segment, point: Point): boolean {
  return gap(point, along(segment, shareOf(segment, point))) < TOUCHING;
}

export function shifted<T extends WallShape>(wall: T, by: Point): T {
  return { ...wall, points: wall.points.map((value, index) => rounded(value + (index % 2 ? by.y : by.x))) };
}

/** Joins segments that follow on from each other into lines, with no needless points. */
export function chain(segments: readonly Segment[]): number[][] {
  const lines: Point[][] = [];
  for (const [from, to] of segments.filter(([a, b]) => gap(a, b) >= TOUCHING)) {
    const line = lines.at(-1);
    const [before, last] = line?.slice(-2) ?? [];
    if (!line || !before || !last || gap(last, from) >= TOUCHING) lines.push([from, to]);
    else if (isInLine([before, to], last) && shareOf([before, last], to) > 1) line[line.length - 1] = to;
    else line.push(to);
  }
  return lines.map(flatten);
}

function spansMeet(a1: number, a2: number, b1: number, b2: number): boolean {
  return Math.min(a1, a2) < Math.max(b1, b2) + TOUCHING && Math.min(b1, b2) < Math.max(a1, a2) + TOUCHING;
}

function boundsMeet(a: Segment, b: Segment): boolean {
  return spansMeet(a[0].x, a[1].x, b[0].x, b[1].x) && spansMeet(a[0].y, a[1].y, b[0].y, b[1].y);
}

/** What is left of a wall without the stretches that lie along the cuts. Nothing is answered if it is untouched. */
export function without(wall: WallShape, cuts: readonly Segment[]): number[][] | undefined {
  let isCut = false;
  const trim = (segment: Segment, cut: Segment): Segment[] => {
    const [shorter, longer] = gap(...cut) < gap(...segment) ? [cut, segment] : [segment, cut];
    if (!shorter.every((end) => isInLine(longer, end))) return [segment];
    const shares = cut.map((end) => shareOf(segment, end));
    const [start, end] = [Math.max(0, Math.min(...shares)), Math.min(1, Math.max(...shares))];
    if ((end - start) * gap(...segment) < TOUCHING) return [segment];
    isCut = true;
    return [
      [segment[0], along(segment, start)],
      [along(segment, end), segment[1]],
    ];
  };
  const left = segmentsOf(wall.points).flatMap((whole) =>
    cuts
      .filter((cut) => boundsMeet(whole, cut))
      .reduce((segments, cut) => segments.flatMap((segment) => trim(segment, cut)), [whole]),
  );
  return isCut ? chain(left) : undefined;
}

/** The part of a line that is on a map of this extent. */
export function clipped(points: readonly number[], { width, height }: Size): number[][] {
  const inside = segmentsOf(points).flatMap((segment): Segment[] => {
    let [start, end] = [0, 1];
    for (const [axis, limit] of [
      ['x', width],
      ['y', height],
    ] as const) {
      const [from, span] = [segment[0][axis], segment[1][axis] - segment[0][axis]];
      if (span === 0 && (from < -TOUCHING || from > limit + TOUCHING)) return [];
      if (span === 0) continue;
      const shares = [-from / span, (limit - from) / span];
      [start, end] = [Math.max(start, Math.min(...shares)), Math.min(end, Math.max(...shares))];
    }
    return start < end ? [[along(segment, start), along(segment, end)]] : [];
  });
  return chain(inside);
}

/** Cuts a segment at every half unit of the map, so that the pieces do not depend on where it happens to end. */
function piecesOf(segment: Segment): Segment[] {
  const shares = [0, 1];
  for (const axis of ['x', 'y'] as const) {
    const [from, to] = [segment[0][axis], segment[1][axis]];
    for (let half = Math.floor(2 * Math.min(from, to)) + 1; half < 2 * Math.max(from, to); half++)
      shares.push((half / 2 - from) / (to - from));
  }
  return shares
    .sort((a, b) => a - b)
    .slice(1)
    .map((share, index) => [along(segment, shares[index] ?? 0), along(segment, share)]);
}

/**
 * The cells on the two sides of a segment's middle. Close by, they are one cell if it runs through it, unless it is a
 * level wall between two rows of hexes, which clips each hex and belongs to the cells above and below it.
 */
export function flanksOf(grid: Grid, segment: Segment, away = 0.05): Cell[] {
  const [{ x, y }, [from, to]] = [along(segment, 0.5), segment];
  const own = grid.cellAt({ x, y });
  const below = y - grid.centreOf(own).y;
  if (grid.kind === 'hexes' && from.y === to.y && Math.abs(Math.abs(below) - 0.25) < TOUCHING && away < 0.25)
    return [own, { ...own, y: own.y + Math.sign(below) }];
  const reach = away / (gap(from, to) || 1);
  return [1, -1].map((side) =>
    grid.cellAt({ x: x + side * reach * (to.y - from.y), y: y - side * reach * (to.x - from.x) }),
  );
}

/**
 * Parts a wall into what is in or round some cells, and the rest. With `every`, their outline counts as the rest. A door
 * is never parted.
 */
export function parted(
  grid: Grid,
  wall: WallShape,
  holds: (cell: Cell) => boolean,
  flanks: 'some' | 'every' = 'some',
): { inside: Segment[]; outside: Segment[] } {
  const pieces = wall.kind === 'door' ? segmentsOf(wall.points) : segmentsOf(wall.points).flatMap(piecesOf);
  const { inside = [], outside = [] } = Object.groupBy(pieces, (piece) =>
    flanksOf(grid, piece)[flanks](holds) ? 'inside' : 'outside',
  );
  return { inside, outside };
}

/** A cell's edges, clockwise, each with the cell beyond it. */
export function edgesOf(grid: Grid, cell: Cell): { edge: Segment; beyond: Cell }[] {
  const centre = grid.centreOf(cell);
  const corners = grid.corners.map(({ x, y }) => ({ x: centre.x + x, y: centre.y + y }));
  return corners.map((from, index) => {
    const to = corners[(index + 1) % corners.length] ?? from;
    return { edge: [from, to], beyond: grid.cellAt({ x: from.x + to.x - centre.x, y: from.y + to.y - centre.y }) };
  });
}

/** Makes the fewest straight lines of loose segments, in an order and a direction that depend only on where they lie. */
export function merged(segments: readonly Segment[]): number[][] {
  const key = ({ x, y }: Point): string => `${Math.round(x / TOUCHING + 0.2)},${Math.round(y / TOUCHING + 0.2)}`;
  const order = (a: Point, b: Point): number => rounded(a.x - b.x) || rounded(a.y - b.y);
  const forward = segments
    .filter(([from, to]) => gap(from, to) >= TOUCHING)
    .map(([from, to]): Segment => (order(from, to) < 0 ? [from, to] : [to, from]))
    .sort((a, b) => order(a[0], b[0]) || order(a[1], b[1]));
  const endingAt = new Map<string, [Point, Point][]>();
  const lines: [Point, Point][] = [];
  for (const [from, to] of forward) {
    const line = endingAt
      .get(key(from))
      ?.find(([start, end]) => gap(end, from) < TOUCHING && isInLine([start, to], from)) ?? [from, to];
    if (line[0] === from) lines.push(line);
    line[1] = to;
    endingAt.set(key(to), [...(endingAt.get(key(to)) ?? []), line]);
  }
  return lines.map(flatten);
}

/** The edges between some cells and all others. */
export function outlineOf(grid: Grid, cells: readonly Cell[]): Segment[] {
  const inside = new Set(cells.map(cellName));
  return cells.flatMap((cell) =>
    edgesOf(grid, cell).flatMap(({ edge, beyond }) => (beyond.x >= 0 && inside.has(cellName(beyond)) ? [] : [edge])),
  );
}

/** As a command takes them: "2,1:5,1:5,4", with ";" between lines. */
export function linesText(lines: readonly (readonly number[])[]): string {
  return lines
    .map((line) =>
      pointsOf(line)
        .map(({ x, y }) => `${rounded(x)},${rounded(y)}`)
        .join(':'),
    )
    .join(';');
}

/** Whether a line's bounds come within a cell of the box between two corners. */
export function isAmong(points: readonly number[], from: Point, to: Point): boolean {
  return (['x', 'y'] as const).every(
    (axis, part) =>
      points.some((value, index) => index % 2 === part && value > from[axis] - 1) &&
      points.some((value, index) => index % 2 === part && value < to[axis] + 1),
  );
}
