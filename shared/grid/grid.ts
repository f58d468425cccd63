// What squares and hexes have in common, so that rules, tools and the painter need not know which they are on.
import type { Cell, CellTest, Point, Size } from './cell.ts';

export type GridKind = 'squares' | 'hexes';

export interface Grid {
  kind: GridKind;
  distance(a: Cell, b: Cell): number;
  /** The cells beside one, in reading order. Some may be off the map. */
  around(cell: Cell): Cell[];
  isClearLine(from: Cell, to: Cell, blocks: CellTest): boolean;
  /** Points are in map units: the distance from a cell's centre to that of the one below it is 1. */
  centreOf(cell: Cell): Point;
  cellAt(point: Point): Cell;
  /** A cell's corners, clockwise, from its centre. */
  corners: readonly Point[];
  extentOf(size: Size): Size;
}
