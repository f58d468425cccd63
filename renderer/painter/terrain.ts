// Draws terrain a chunk at a time, and keeps each picture until that chunk or one beside it changes.

import { Barriers } from '#shared/grid/barriers.ts';
import { type Cell, isInside, rectangle, type Size } from '#shared/grid/cell.ts';
import { CHUNK_SIDE, chunkId, symbolReader } from '#shared/grid/chunks.ts';
import type { Grid } from '#shared/grid/grid.ts';
import { around } from '#shared/grid/squares.ts';
import { wallOf } from '#shared/grid/walls.ts';
import type { MapPicture } from '#shared/model/records.ts';
import type { Terrain } from '#shared/views/rulebook.ts';
import { box, grain, type Pen, SHADOW } from './brushwork.ts';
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
  cellsOf(chunkId: string): string | undefined;
}

/** Pixels to a cell at which chunks are kept. Up to LARGEST_PLAIN, a cell is just its colour. */
const RESOLUTIONS = [2, 4, 8, 16, 32, 48, 64, 96, 160];
export const LARGEST_PLAIN = 8;
const MOST_PIXELS_KEPT = 40_000_000;

/** Shadows and cars reach this far out of their own cell. */
const OVERHANG = 1;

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

function drawChunk(
  landscape: Landscape,
  chunk: Cell,
  resolution: number,
  image: ImageBitmap | undefined,
): OffscreenCanvas {
  const { grid } = landscape;
  const size = chunkSizeOf(grid);
  const canvas = new OffscreenCanvas(Math.ceil(size.width * resolution), size.height * resolution);
  const pen = canvas.getContext('2d');
  if (!pen) return canvas;
  const terrainAt = terrainNames(landscape, ({ name, look = name }) => look);
  const [left, top] = [chunk.x * CHUNK_SIDE, chunk.y * CHUNK_SIDE];
  const corner = { x: left + CHUNK_SIDE - 1 + OVERHANG, y: top + CHUNK_SIDE - 1 + OVERHANG };
  const cells = rectangle({ x: left - OVERHANG, y: top - OVERHANG }, corner).filter((cell) =>
    isInside(landscape, cell),
  );
  pen.scale(canvas.width / size.width, resolution);
  pen.translate(-chunk.x * size.width, -top);
  const { picture } = landscape;
  const symbolAt = symbolReader(landscape, landscape.cellsOf);
  const painted = picture ? cells.filter(({ x, y }) => symbolAt(x, y) !== landscape.ground) : cells;
  if (picture) {
    pen.imageSmoothingQuality = 'high';
    box(pen, '#24262b', chunk.x * size.width, top, size.width, size.height);
    if (image) pen.drawImage(image, picture.x, picture.y, picture.across / picture.scale, picture.down / picture.scale);
  }
  if (resolution <= LARGEST_PLAIN) {
    for (const cell of painted) {
      const { x, y } = grid.centreOf(cell);
      box(pen, lookOf(terrainAt(cell.x, cell.y)).colour, x - 0.5, y - 0.5, 1, 1);
    }
    return canvas;
  }
  drawCells(pen, grid, painted, terrainAt, landscape);
  pen.beginPath();
  for (const cell of cells) traceCell(pen, grid, cell);
  pen.strokeStyle = grid.kind === 'hexes' ? '#00000040' : '#00000030';
  pen.lineWidth = 1.2 / resolution;
  pen.stroke();
  return canvas;
}

export class TerrainPictures {
  /** Least recently used first. */
  private readonly kept = new Map<string, { picture: OffscreenCanvas; sources: unknown[] }>();
  private pixels = 0;

  pictureOf(landscape: Landscape, chunk: Cell, pixelsToACell: number, image?: ImageBitmap): OffscreenCanvas {
    const resolution = RESOLUTIONS.find((one) => one >= pixelsToACell) ?? Math.max(...RESOLUTIONS);
    const key = `${chunkId(landscape.id, chunk)} ${resolution}`;
    const { width, height, ground, grid, picture: backdrop } = landscape;
    const cells = [chunk, ...around(chunk)].map((one) => landscape.cellsOf(chunkId(landscape.id, one)));
    const sources = [
      width,
      height,
      ground,
      grid,
      backdrop?.scale,
      backdrop?.x,
      backdrop?.y,
      image,
      landscape.partitions.key,
      ...cells,
    ];
    const old = this.kept.get(key);
    const isCurrent = old?.sources.every((source, index) => source === sources[index]);
    const picture = old && isCurrent ? old.picture : drawChunk(landscape, chunk, resolution, image);
    this.forget(key);
    this.kept.set(key, { picture, sources });
    this.pixels += picture.height ** 2;
    for (const oldest of this.kept.keys()) {
      if (this.pixels <= MOST_PIXELS_KEPT) break;
      this.forget(oldest);
    }
    return picture;
  }

  private forget(key: string): void {
    this.pixels -= (this.kept.get(key)?.picture.height ?? 0) ** 2;
    this.kept.delete(key);
  }
}
