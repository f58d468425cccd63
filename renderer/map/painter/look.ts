import { box, type Pen } from './brushwork.ts';

/** One cell being drawn. The pen is scaled so that it runs from 0 to 1 both ways. */
export interface Tile {
  pen: Pen;
  /** The terrain so many cells away, or undefined off the map. */
  terrain(dx: number, dy: number): string | undefined;
  /** The same, but looking under things that stand on the ground. */
  ground(dx: number, dy: number): string | undefined;
  /** A fixed number from 0 to 1 for this cell. */
  chance(salt: number): number;
  x: number;
  y: number;
}

/** How a terrain is drawn. */
export interface Look {
  /** All that is drawn of it when cells are tiny. */
  colour: string;
  /** Its texture and edges, when it is ground. */
  surface?(tile: Tile): void;
  /** Makes it a thing standing on whichever ground is around it, or on `bed` if none is. */
  thing?: { bed: string; draw(tile: Tile): void };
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

/** Draws a band inside the cell wherever its patch ends, so that neighbouring cells join up. */
export function edging(pen: Pen, colour: string, width: number, continues: (dx: number, dy: number) => boolean): void {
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
