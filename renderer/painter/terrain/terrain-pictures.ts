// Draws terrain a chunk at a time, and keeps each picture until that chunk or one beside it changes.

import { LRUCache } from 'lru-cache';
import type { Cell } from '#shared/grid/cell.ts';
import { isInside, rectangle } from '#shared/grid/cell.ts';
import { CHUNK_SIDE, chunkId, symbolReader } from '#shared/grid/chunks.ts';
import { around } from '#shared/grid/squares.ts';
import type { PropShape } from '#shared/model/props.ts';
import { sizeOfProp } from '#shared/model/props.ts';
import { box } from '../brushwork.ts';
import { byHeight, drawProp, PROP_OVERHANG } from '../props/props.ts';
import type { Picture } from '../tiles.ts';
import { drawPicture } from '../tiles.ts';
import { drawRealGround } from './real/ground.ts';
import type { Landscape } from './terrain.ts';
import { chunkSizeOf, drawCells, LARGEST_PLAIN, lookOf, terrainNames, traceCell } from './terrain.ts';

/** Pixels to a cell at which chunks are kept. Up to LARGEST_PLAIN, a cell is just its colour. */
const RESOLUTIONS = [2, 4, 8, 16, 32, 48, 64, 96, 160];

const MOST_PIXELS_KEPT = 40_000_000;

/** Shadows and cars reach this far out of their own cell. */
const OVERHANG = 2;

function propsNear({ props }: Landscape, chunk: Cell): PropShape[] {
  const reaches = (from: number, length: number, index: number): boolean =>
    from - PROP_OVERHANG < (index + 1) * CHUNK_SIDE && from + length + PROP_OVERHANG >= index * CHUNK_SIDE;
  return props.filter(
    (prop) =>
      reaches(prop.at.x, sizeOfProp(prop).width, chunk.x) && reaches(prop.at.y, sizeOfProp(prop).height, chunk.y),
  );
}

function drawChunk(
  landscape: Landscape,
  chunk: Cell,
  resolution: number,
  images: ReadonlyMap<string, Picture>,
): OffscreenCanvas {
  const image = images.get(landscape.picture?.id ?? '');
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
  const painted = picture
    ? cells.filter(({ x, y }) => symbolAt(x, y) !== landscape.ground)
    : drawRealGround(pen, landscape, cells, resolution);
  if (picture) {
    box(pen, '#24262b', chunk.x * size.width, top, size.width, size.height);
    if (image)
      drawPicture(pen, image, picture.x, picture.y, picture.across / picture.scale, picture.down / picture.scale);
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
  pen.strokeStyle = '#0000003a';
  pen.lineWidth = 1 / resolution;
  pen.stroke();
  for (const prop of propsNear(landscape, chunk).sort(byHeight)) drawProp(pen, grid, prop, images);
  return canvas;
}

export class TerrainPictures {
  private readonly kept = new LRUCache<string, { picture: OffscreenCanvas; sources: unknown[] }>({
    maxSize: MOST_PIXELS_KEPT,
    sizeCalculation: ({ picture }) => picture.width * picture.height,
  });

  pictureOf(
    landscape: Landscape,
    chunk: Cell,
    pixelsToACell: number,
    images: ReadonlyMap<string, Picture>,
  ): OffscreenCanvas {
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
      images.get(backdrop?.id ?? ''),
      landscape.partitions.key,
      landscape.town?.tracts,
      ...cells,
      JSON.stringify(propsNear(landscape, chunk).map((prop) => [prop, images.has(prop.picture ?? '')])),
    ];
    const old = this.kept.get(key);
    if (old?.sources.every((source, index) => source === sources[index])) return old.picture;
    const picture = drawChunk(landscape, chunk, resolution, images);
    this.kept.set(key, { picture, sources });
    return picture;
  }
}
