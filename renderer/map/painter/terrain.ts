// Draws terrain a chunk at a time, and keeps each picture until that chunk or one beside it changes.
import { type Cell, isInside, rectangle, type Size } from '#shared/grid/cell.ts';
import { CHUNK_SIDE, chunkId, symbolReader } from '#shared/grid/chunks.ts';
import { around } from '#shared/grid/squares.ts';
import type { Terrain } from '#shared/views.ts';
import { box, grain, type Pen } from './brushwork.ts';
import type { Look, Tile } from './look.ts';
import { STREET } from './street.ts';

export interface Landscape extends Size {
  id: string;
  ground: string;
  terrain: readonly Terrain[];
  cellsOf(chunkId: string): string | undefined;
}

/** Pixels to a cell at which chunks are kept. Below DETAILED, a cell is just its colour. */
const RESOLUTIONS = [2, 8, 16, 32, 48, 64, 96, 160];
const DETAILED = 16;
const MOST_PIXELS_KEPT = 40_000_000;

/** Shadows and cars reach this far out of their own cell. */
const OVERHANG = 1;

const UNKNOWN: Look = { colour: '#5a5560' };

function lookOf(name: string | undefined): Look {
  return STREET[name ?? ''] ?? UNKNOWN;
}

type NameAt = (x: number, y: number) => string | undefined;

/** A thing stands on the ground that is commonest around it. */
function groundReader(terrainAt: NameAt): NameAt {
  const found = new Map<number, string>();
  return (x, y) => {
    const own = terrainAt(x, y);
    const bed = lookOf(own).thing?.bed;
    if (bed === undefined) return own;
    let ground = found.get(y * 1024 + x);
    if (ground === undefined) {
      // The four sides count twice, so that a crate at the kerb stays on the road.
      const near = around({ x, y }).flatMap((cell) => Array<Cell>(cell.x === x || cell.y === y ? 2 : 1).fill(cell));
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
export function drawCells(pen: Pen, cells: readonly Cell[], terrainAt: NameAt): void {
  const groundAt = groundReader(terrainAt);
  const onEach = (draw: (tile: Tile) => void): void => {
    for (const { x, y } of cells) {
      pen.translate(x, y);
      draw({
        pen,
        x,
        y,
        terrain: (dx, dy) => terrainAt(x + dx, y + dy),
        ground: (dx, dy) => groundAt(x + dx, y + dy),
        chance: (salt) => grain(x, y, salt),
      });
      pen.translate(-x, -y);
    }
  };
  onEach((tile) => {
    const look = lookOf(tile.ground(0, 0));
    box(pen, look.colour, 0, 0, 1, 1);
    look.surface?.(tile);
  });
  onEach((tile) => lookOf(tile.terrain(0, 0)).thing?.draw(tile));
}

function drawChunk(landscape: Landscape, chunk: Cell, resolution: number): OffscreenCanvas {
  const canvas = new OffscreenCanvas(CHUNK_SIDE * resolution, CHUNK_SIDE * resolution);
  const pen = canvas.getContext('2d');
  if (!pen) return canvas;
  const names = new Map(landscape.terrain.map(({ symbols, name }) => [symbols.charAt(0), name]));
  const symbolAt = symbolReader(landscape, landscape.cellsOf);
  const terrainAt: NameAt = (x, y) => (isInside(landscape, { x, y }) ? names.get(symbolAt(x, y)) : undefined);
  const [left, top] = [chunk.x * CHUNK_SIDE, chunk.y * CHUNK_SIDE];
  const corner = { x: left + CHUNK_SIDE - 1 + OVERHANG, y: top + CHUNK_SIDE - 1 + OVERHANG };
  const cells = rectangle({ x: left - OVERHANG, y: top - OVERHANG }, corner).filter((cell) =>
    isInside(landscape, cell),
  );
  pen.scale(resolution, resolution);
  pen.translate(-left, -top);
  if (resolution >= DETAILED) drawCells(pen, cells, terrainAt);
  else for (const { x, y } of cells) box(pen, lookOf(terrainAt(x, y)).colour, x, y, 1, 1);
  return canvas;
}

export class TerrainPictures {
  /** Least recently used first. */
  private readonly kept = new Map<string, { picture: OffscreenCanvas; sources: (string | undefined)[] }>();
  private pixels = 0;

  pictureOf(landscape: Landscape, chunk: Cell, pixelsToACell: number): OffscreenCanvas {
    const resolution = RESOLUTIONS.find((one) => one >= pixelsToACell) ?? Math.max(...RESOLUTIONS);
    const key = `${chunkId(landscape.id, chunk)} ${resolution}`;
    const sources = [chunk, ...around(chunk)].map((one) => landscape.cellsOf(chunkId(landscape.id, one)));
    const old = this.kept.get(key);
    const isCurrent = old?.sources.every((source, index) => source === sources[index]);
    const picture = old && isCurrent ? old.picture : drawChunk(landscape, chunk, resolution);
    this.forget(key);
    this.kept.set(key, { picture, sources });
    this.pixels += picture.width ** 2;
    for (const oldest of this.kept.keys()) {
      if (this.pixels <= MOST_PIXELS_KEPT) break;
      this.forget(oldest);
    }
    return picture;
  }

  private forget(key: string): void {
    this.pixels -= (this.kept.get(key)?.picture.width ?? 0) ** 2;
    this.kept.delete(key);
  }
}
