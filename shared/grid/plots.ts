// Straight lines on either grid. Each cell has an upright rectangle, its plot, and the plots tile the map.
//
// On squares a plot is the cell. On hexes it is one column wide, and level with the others of its row, so that a wall
// along plots runs straight and still passes between the centres of the cells.
import type { Cell, Point, Size } from './cell.ts';
import type { Grid } from './grid.ts';
import type { Segment } from './walls.ts';

/** Up, right, down and left: a quarter turn clockwise each. These lead to a neighbour on both grids. */
export const WAYS = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
] as const;

export function stepFrom({ x, y }: Cell, way: Cell): Cell {
  return { x: x + way.x, y: y + way.y };
}

export function plotOf(grid: Grid, { x, y }: Cell): Point & Size {
  const [first, second] = [grid.centreOf({ x: 0, y }), grid.centreOf({ x: 1, y })];
  const width = second.x - first.x;
  return { x: first.x + (x - 0.5) * width, y: (first.y + second.y - 1) / 2, width, height: 1 };
}

/** The side of a cell's plot that lies one way from it. */
export function sideOfPlot(grid: Grid, cell: Cell, way: Cell): Segment {
  const { x, y, width, height } = plotOf(grid, cell);
  return [
    { x: way.x > 0 ? x + width : x, y: way.y > 0 ? y + height : y },
    { x: way.x < 0 ? x : x + width, y: way.y < 0 ? y : y + height },
  ];
}
