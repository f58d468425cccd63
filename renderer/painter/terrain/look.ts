import type { Grid } from '#shared/grid/grid.ts';
import { box, type Pen, polygon } from '../brushwork.ts';
import type { Material } from './ground/materials.ts';

/** One cell being drawn. The pen is scaled so that a square runs from 0 to 1 both ways; a hex has the same centre. */
export interface Tile {
  pen: Pen;
  grid: Grid;
  /** The terrain so many cells away, or undefined off the map. */
  terrain(dx: number, dy: number): string | undefined;
  /** The same, but looking under things that stand on the ground. */
  ground(dx: number, dy: number): string | undefined;
  /** It is on the map, but the players have never seen it. */
  isUnseen(dx: number, dy: number): boolean;
  /** A fixed number from 0 to 1 for this cell. */
  chance(salt: number): number;
  x: number;
  y: number;
}

/** How a terrain is drawn. */
export interface Look {
  /** All that is drawn of it when cells are tiny. */
  colour: string;
  /** What it is laid with, in place of its colour. */
  material?: Material;
  /** Its marks and edges, when it is ground. */
  surface?(tile: Tile): void;
  /** Makes it a thing standing on whichever ground is around it, or on `bed` if none is. */
  thing?: {
    bed: string;
    draw(tile: Tile): void;
    /** It fills its cell, and casts a shadow. */
    solid?: boolean;
  };
}

export const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

/** Fills the cell's own shape, shifted by so much. */
export function flood({ pen, grid }: Tile, colour: string, shift = 0): void {
  // A hex is filled a hair too large, or its smoothed edges would let the backdrop through.
  if (grid.kind === 'squares') box(pen, colour, shift, shift, 1, 1);
  else
    polygon(
      pen,
      colour,
      grid.corners.flatMap(({ x, y }) => [0.5 + shift + 1.02 * x, 0.5 + shift + 1.02 * y]),
    );
}

/** Draws a band inside the cell wherever its patch ends, so that neighbouring cells join up. */
export function edging(
  tile: Tile,
  colour: string,
  width: number,
  continues: (dx: number, dy: number) => boolean,
): void {
  const { pen, grid, x, y } = tile;
  if (grid.kind === 'hexes') {
    const inner = 1 - 2 * width;
    for (const [index, from] of grid.corners.entries()) {
      const to = grid.corners[(index + 1) % grid.corners.length] ?? from;
      const centre = grid.centreOf({ x, y });
      const beyond = grid.cellAt({ x: centre.x + from.x + to.x, y: centre.y + from.y + to.y });
      if (continues(beyond.x - x, beyond.y - y)) continue;
      const band = [from, to, { x: inner * to.x, y: inner * to.y }, { x: inner * from.x, y: inner * from.y }];
      polygon(
        pen,
        colour,
        band.flatMap((corner) => [0.5 + corner.x, 0.5 + corner.y]),
      );
    }
    return;
  }
  const from = (step: number): number => (step > 0 ? 1 - width : 0);
  for (const [dx, dy] of SIDES) {
    if (!continues(dx, dy)) box(pen, colour, from(dx), from(dy), dx ? width : 1, dy ? width : 1);
  }
  for (const [dx, dy] of CORNERS) {
    if (!continues(dx, dy) && continues(dx, 0) && continues(0, dy)) box(pen, colour, from(dx), from(dy), width, width);
  }
}

/** How far a patch goes on from the cell in one direction, up to a limit. */
export function runOf(continues: (dx: number, dy: number) => boolean, dx: number, dy: number, limit: number): number {
  let steps = 0;
  while (steps < limit && continues(dx * (steps + 1), dy * (steps + 1))) steps += 1;
  return steps;
}
