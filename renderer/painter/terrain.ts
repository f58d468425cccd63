// A map's ground, and how its cells are drawn.

import { Barriers } from '#shared/grid/barriers.ts';
import { type Cell, isInside, type Size } from '#shared/grid/cell.ts';
import { CHUNK_SIDE, symbolReader } from '#shared/grid/chunks.ts';
import type { Grid } from '#shared/grid/grid.ts';
import { around } from '#shared/grid/squares.ts';
import { wallOf } from '#shared/grid/walls.ts';
import type { PropShape } from '#shared/model/props.ts';
import type { MapPicture, Prop } from '#shared/model/records.ts';
import type { Terrain } from '#shared/views/rulebook.ts';
import { grain, type Pen, SHADOW } from './brushwork.ts';
import { flood, type Look, type Tile } from './look.ts';
import { STREET } from './street.ts';
import { TOWN } from './town.ts';

/** Thin walls, as far as the ground needs them: a thing stands on the floor of its own room. */
export interface Partitions {
  /** It changes when they do. */
  key: number;
  between(a: Cell, b: Cell): boolean;
}

export function partitionsOf(grid: Grid, walls: readonly { points: number[] }[]): Partitions {
  let barriers: Barriers | undefined;
  return {
    key: walls.reduce(
      (key, { points }) =>
        key + points.reduce((sum, value, index) => sum + Math.round(value * 1e3) * (index % 2 ? 7 : 1), 1),
      0,
    ),
    between(a, b) {
      barriers ??= new Barriers(walls.map(({ points }) => wallOf(points)));
      return barriers.blockSight(grid.centreOf(a), grid.centreOf(b));
    },
  };
}

export interface Landscape extends Size {
  id: string;
  ground: string;
  grid: Grid;
  terrain: readonly Terrain[];
  /** It takes the place of the ground. Other terrain is drawn over it. */
  picture: MapPicture | null;
  partitions: Partitions;
  /** Only the GM's have loot. */
  props: readonly (PropShape & Partial<Pick<Prop, 'loot'>>)[];
  cellsOf(chunkId: string): string | undefined;
}
export const LARGEST_PLAIN = 8;

const UNKNOWN: Look = { colour: '#5a5560' };

export function lookOf(name: string | undefined): Look {
  return STREET[name ?? ''] ?? TOWN[name ?? ''] ?? UNKNOWN;
}

type NameAt = (x: number, y: number) => string | undefined;

/** A thing stands on the ground that is commonest around it. */
function groundReader(terrainAt: NameAt, partitions?: Partitions): NameAt {
  const found = new Map<number, string>();
  return (x, y) => {
    const own = terrainAt(x, y);
    const bed = lookOf(own).thing?.bed;
    if (bed === undefined) return own;
    let ground = found.get(y * 1024 + x);
    if (ground === undefined) {
      // The four sides count twice, so that a crate at the kerb stays on the road.
      const near = around({ x, y })
        .filter((cell) => !partitions?.between({ x, y }, cell))
        .flatMap((cell) => Array<Cell>(cell.x === x || cell.y === y ? 2 : 1).fill(cell));
      const grounds = near
        .flatMap((cell) => terrainAt(cell.x, cell.y) ?? [])
        .filter((name) => !lookOf(name).thing && name !== 'water');
      ground = [...Map.groupBy(grounds, String)].sort((a, b) => b[1].length - a[1].length)[0]?.[0] ?? bed;
      found.set(y * 1024 + x, ground);
    }
    return ground;
  };
}

/** Draws some cells with the pen at their own coordinates: all the ground first, then what stands on it. */
export function drawCells(pen: Pen, grid: Grid, cells: readonly Cell[], terrainAt: NameAt, on?: Landscape): void {
  const groundAt = groundReader(terrainAt, on?.partitions);
  // On a picture, a thing stands on whatever the picture shows.
  const groundOf = (tile: Tile): Look | undefined =>
    on?.picture && lookOf(tile.terrain(0, 0)).thing ? undefined : lookOf(tile.ground(0, 0));
  const onEach = (draw: (tile: Tile) => void): void => {
    for (const { x, y } of cells) {
      const centre = grid.centreOf({ x, y });
      pen.save();
      pen.translate(centre.x - 0.5, centre.y - 0.5);
      draw({
        pen,
        grid,
        x,
        y,
        terrain: (dx, dy) => terrainAt(x + dx, y + dy),
        ground: (dx, dy) => groundAt(x + dx, y + dy),
        chance: (salt) => grain(x, y, salt),
      });
      pen.restore();
    }
  };
  onEach((tile) => flood(tile, groundOf(tile)?.colour ?? 'transparent'));
  onEach((tile) => groundOf(tile)?.surface?.(tile));
  onEach((tile) => lookOf(tile.terrain(0, 0)).thing?.solid && flood(tile, SHADOW, 0.12));
  onEach((tile) => lookOf(tile.terrain(0, 0)).thing?.draw(tile));
}

/** A chunk's picture is an upright rectangle of the map, this large in map units. Hexes reach over its edges. */
export function chunkSizeOf(grid: Grid): Size {
  return {
    width: CHUNK_SIDE * (grid.centreOf({ x: 1, y: 0 }).x - grid.centreOf({ x: 0, y: 0 }).x),
    height: CHUNK_SIDE,
  };
}

export function terrainNames(landscape: Landscape, nameOf: (terrain: Terrain) => string): NameAt {
  const names = new Map(landscape.terrain.map((terrain) => [terrain.symbols.charAt(0), nameOf(terrain)]));
  const symbolAt = symbolReader(landscape, landscape.cellsOf);
  return (x, y) => (isInside(landscape, { x, y }) ? names.get(symbolAt(x, y)) : undefined);
}

/** Adds a cell's outline to the path, in map units. */
export function traceCell(pen: Pen, grid: Grid, cell: Cell, scale = 1): void {
  const { x, y } = grid.centreOf(cell);
  for (const [index, corner] of grid.corners.entries())
    pen[index === 0 ? 'moveTo' : 'lineTo'](x + scale * corner.x, y + scale * corner.y);
  pen.closePath();
}
