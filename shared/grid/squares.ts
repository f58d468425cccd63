import type { Cell, CellTest } from './cell.ts';
import type { Grid } from './grid.ts';

/** The eight directions, in reading order. */
const DIRECTIONS: readonly Cell[] = [
  { x: -1, y: -1 },
  { x: 0, y: -1 },
  { x: 1, y: -1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: -1, y: 1 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
];

/** A diagonal counts as 1. */
export function distance(a: Cell, b: Cell): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

export function around({ x, y }: Cell): Cell[] {
  return DIRECTIONS.map((step) => ({ x: x + step.x, y: y + step.y }));
}

/**
 * Whether the line from centre to centre is clear. The two ends never block it. Through an exact corner it is blocked
 * only when the squares on both sides block. Whole-number arithmetic keeps the answer the same both ways.
 */
export function isClearLine(from: Cell, to: Cell, blocks: CellTest): boolean {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const [stepX, stepY] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  let { x, y } = from;
  while (x !== to.x || y !== to.y) {
    // Which does the line cross first: the next column's edge (below 0) or the next row's (above 0)?
    const order = (2 * Math.abs(x - from.x) + 1) * down - (2 * Math.abs(y - from.y) + 1) * across;
    if (order === 0 && blocks(x + stepX, y) && blocks(x, y + stepY)) return false;
    if (order <= 0) x += stepX;
    if (order >= 0) y += stepY;
    if ((x !== to.x || y !== to.y) && blocks(x, y)) return false;
  }
  return true;
}

export const SQUARES: Grid = {
  kind: 'squares',
  distance,
  around,
  isClearLine,
  centreOf: ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }),
  cellAt: ({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) }),
  corners: [
    { x: 0.5, y: 0.5 },
    { x: -0.5, y: 0.5 },
    { x: -0.5, y: -0.5 },
    { x: 0.5, y: -0.5 },
  ],
  extentOf: ({ width, height }) => ({ width, height }),
};
