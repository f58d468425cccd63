// A map as sight and walking need it: its terrain in flat arrays, and its thin walls.
import { Barriers } from './barriers.ts';
import { type Cell, isInside, type Size, sameCell } from './cell.ts';
import type { Grid } from './grid.ts';
import { type WallShape, wallOf } from './walls.ts';

export interface Layout extends Size {
  grid: Grid;
  /** By y × width + x, 1 or 0. */
  walkable: Uint8Array;
  opaque: Uint8Array;
  barriers: Barriers;
  /** The steps that lead out of each cell, filled in by route searches as they first reach it. */
  exits: Uint16Array;
}

export function buildLayout(
  grid: Grid,
  { width, height }: Size,
  terrainAt: (x: number, y: number) => { walkable: boolean; blocksSight: boolean },
  walls: readonly WallShape[],
  things: readonly { cell: Cell; isTall: boolean }[] = [],
): Layout {
  const [walkable, opaque] = [new Uint8Array(width * height), new Uint8Array(width * height)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const terrain = terrainAt(x, y);
      walkable[y * width + x] = Number(terrain.walkable);
      opaque[y * width + x] = Number(terrain.blocksSight);
    }
  }
  for (const { cell, isTall } of things.filter((one) => isInside({ width, height }, one.cell))) {
    walkable[cell.y * width + cell.x] = 0;
    if (isTall) opaque[cell.y * width + cell.x] = 1;
  }
  return {
    grid,
    width,
    height,
    walkable,
    opaque,
    barriers: new Barriers(walls),
    exits: new Uint16Array(width * height),
  };
}

/** The one test of sight: attacks use it, and fog agrees with it cell for cell. */
export function isInSight(layout: Layout, from: Cell, to: Cell): boolean {
  return layout.grid.isClearLine(from, to, opacityOf(layout)) && isClearOfThinWalls(layout, from, to);
}

function opacityOf({ width, height, opaque }: Layout): (x: number, y: number) => boolean {
  return (x, y) => x >= 0 && x < width && y < height && opaque[y * width + x] === 1;
}

export function isClearOfThinWalls(layout: Layout, from: Cell, to: Cell): boolean {
  const { grid, barriers } = layout;
  return !barriers.blockSight(grid.centreOf(from), grid.centreOf(to), (point) => {
    const cell = grid.cellAt(point);
    return opacityOf(layout)(cell.x, cell.y) && !sameCell(cell, from) && !sameCell(cell, to);
  });
}

/** The patch of like cells round one, joined edge to edge. Walls and doorways bound it. */
export function patchOf(
  grid: Grid,
  size: Size,
  start: Cell,
  symbolAt: (x: number, y: number) => string,
  walls: readonly WallShape[],
): Cell[] {
  const barriers = new Barriers(walls.map(({ points }) => wallOf(points)));
  const symbol = symbolAt(start.x, start.y);
  const taken = new Uint8Array(size.width * size.height);
  const cells = [start];
  taken[start.y * size.width + start.x] = 1;
  for (const cell of cells) {
    for (const next of grid.around(cell)) {
      const isJoined = grid.kind === 'hexes' || next.x === cell.x || next.y === cell.y;
      if (
        !isJoined ||
        !isInside(size, next) ||
        taken[next.y * size.width + next.x] ||
        symbolAt(next.x, next.y) !== symbol
      )
        continue;
      if (barriers.blockSight(grid.centreOf(cell), grid.centreOf(next))) continue;
      taken[next.y * size.width + next.x] = 1;
      cells.push(next);
    }
  }
  return cells;
}
