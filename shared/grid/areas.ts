// Sets of cells, and moving them about on either grid.
import { type Cell, cellName, LONGEST_MAP_SIDE, type Point } from './cell.ts';
import type { Grid } from './grid.ts';

export function holderOf(cells: readonly Cell[]): (cell: Cell) => boolean {
  const keys = new Set(cells.map(({ x, y }) => y * 2 * LONGEST_MAP_SIDE + x));
  return ({ x, y }) => keys.has(y * 2 * LONGEST_MAP_SIDE + x);
}

export function offsetBetween(grid: Grid, from: Cell, to: Cell): Point {
  const [start, end] = [grid.centreOf(from), grid.centreOf(to)];
  return { x: end.x - start.x, y: end.y - start.y };
}

export function cellMovedBy(grid: Grid, cell: Cell, by: Point): Cell {
  const { x, y } = grid.centreOf(cell);
  return grid.cellAt({ x: x + by.x, y: y + by.y });
}

/** As a command takes them. Cells side by side are written as one run, so that a long stroke stays a short line. */
export function areaText(cells: readonly Cell[]): string {
  const runs: [Cell, Cell][] = [];
  for (const cell of cells.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    const run = runs.at(-1);
    if (run && run[1].y === cell.y && run[1].x === cell.x - 1) run[1] = cell;
    else runs.push([cell, cell]);
  }
  return runs.map(([from, to]) => (from === to ? cellName(from) : `${cellName(from)}:${cellName(to)}`)).join(',');
}
