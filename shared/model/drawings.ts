// The geometry of what the GM draws on a map. Lengths are in map units.

import type { Cell, Point } from '../grid/cell.ts';
import type { Grid } from '../grid/grid.ts';
import { along, flatten, gap, gapTo, pointsOf, rounded, segmentsOf } from '../grid/walls.ts';
import { countOf } from '../words.ts';

export const DRAWN_SHAPES = ['freehand', 'arrow', 'circle', 'cone', 'text'] as const;
export const DRAWING_COLOURS = ['yellow', 'red', 'green', 'blue', 'white'] as const;
export const MOST_DRAWN_POINTS = 1000;

/** A drawing where it lies on its map. */
export interface DrawingShape {
  shape: (typeof DRAWN_SHAPES)[number];
  /** x, y, x, y… A circle or a cone has its origin and a point of its rim, and text has its middle. */
  points: number[];
  colour: (typeof DRAWING_COLOURS)[number];
  /** They stand at the first point. */
  words?: string;
}

export type ShownDrawing = DrawingShape & { secret?: boolean };

/** A cone is as wide as the wedge between two neighbours of a hex. */
const CONE = Math.PI / 3;
const ARC_STEP = Math.PI / 48;
export const LETTER_HEIGHT = 0.32;
/** How near an eraser must come. */
const REACH = 0.25;

export function isArea({ shape }: Pick<DrawingShape, 'shape'>): boolean {
  return shape === 'circle' || shape === 'cone';
}

export function movedPoints(points: readonly number[], by: Point): number[] {
  return points.map((value, index) => rounded(value + (index % 2 === 0 ? by.x : by.y)));
}

export function originOf({ points: [x = 0, y = 0] }: Pick<DrawingShape, 'points'>): Point {
  return { x, y };
}

export function endOf({ points }: Pick<DrawingShape, 'points'>): Point {
  return originOf({ points: points.slice(-2) });
}

/** A circle's radius or a cone's length, in words. */
export function sizeText(drawing: DrawingShape): string {
  const cells = countOf(Math.round(10 * gap(originOf(drawing), endOf(drawing))) / 10, 'cell');
  return drawing.shape === 'circle' ? `radius ${cells}` : cells;
}

/** The line that a pen would follow. Text has none. */
export function strokeOf(drawing: DrawingShape): Point[] {
  if (!isArea(drawing)) return drawing.shape === 'text' ? [] : pointsOf(drawing.points);
  const [from, to] = [originOf(drawing), endOf(drawing)];
  const [radius, spread] = [gap(from, to), drawing.shape === 'cone' ? CONE : 2 * Math.PI];
  const first = Math.atan2(to.y - from.y, to.x - from.x) - spread / 2;
  const arc = Array.from({ length: Math.round(spread / ARC_STEP) + 1 }, (_, step) => ({
    x: from.x + radius * Math.cos(first + step * ARC_STEP),
    y: from.y + radius * Math.sin(first + step * ARC_STEP),
  }));
  return drawing.shape === 'cone' ? [from, ...arc, from] : arc;
}

export function lengthOfPath(path: readonly Point[]): number {
  return path.reduce((sum, point, index) => sum + gap(path[index - 1] ?? point, point), 0);
}

/** The same line, with points no further apart than `step`. */
export function pacedOut(path: readonly Point[], step: number): Point[] {
  return path.flatMap((to, index) => {
    const from = path[index - 1] ?? to;
    const count = Math.max(1, Math.ceil(gap(from, to) / step));
    return Array.from({ length: count }, (_, pace) => along([from, to], (pace + 1) / count));
  });
}

function distanceTo(drawing: DrawingShape, points: readonly Point[]): number {
  const { x, y } = originOf(drawing);
  const half = 0.27 * LETTER_HEIGHT * (drawing.words?.length ?? 0);
  const segments = [...segmentsOf(flatten(strokeOf(drawing))), ...segmentsOf([x - half, y, x + half, y])].filter(
    (segment) => gap(...segment) > 0,
  );
  const extent = Math.max(0, ...segments.flat().map((end) => gap(end, { x, y })));
  let least = Number.POSITIVE_INFINITY;
  for (const point of points.filter((one) => gap(one, { x, y }) <= extent + REACH)) {
    least = Math.min(least, gap(point, { x, y }));
    for (const segment of segments) least = Math.min(least, gapTo(segment, point));
  }
  return least;
}

/** What an eraser takes: all that its line touches, or the nearest if it stays on one point. */
export function touchedBy<T extends DrawingShape>(path: readonly Point[], drawings: readonly T[]): T[] {
  const points = pacedOut(path, REACH);
  const near = drawings
    .map((drawing) => ({ drawing, distance: distanceTo(drawing, points) }))
    .filter(({ distance }) => distance <= REACH)
    .sort((a, b) => a.distance - b.distance);
  return near.slice(0, path.length === 1 ? 1 : undefined).map(({ drawing }) => drawing);
}

/** A record's points are kept from its cell's centre, so that they go wherever the cell does. */
export function laidOut<T extends { at: Cell; points: number[] }>(grid: Grid, drawing: T): T {
  return { ...drawing, points: movedPoints(drawing.points, grid.centreOf(drawing.at)) };
}
