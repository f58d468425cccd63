// A map seen from afar, where a cell is just its colour: one small picture for all of it.

import { CHUNK_SIDE, chunkId, indexInChunk } from '#shared/grid/chunks.ts';
import { type Landscape, lookOf } from './terrain.ts';

/** Each symbol's colour, as the four bytes of a pixel. */
function pixelsOf(pen: OffscreenCanvasRenderingContext2D, { terrain }: Landscape): Map<string, number> {
  return new Map(
    terrain.map(({ symbols, name, look = name }) => {
      pen.fillStyle = lookOf(look).colour;
      pen.fillRect(0, 0, 1, 1);
      return [symbols.charAt(0), new Uint32Array(pen.getImageData(0, 0, 1, 1).data.buffer)[0] ?? 0];
    }),
  );
}

/** A cell is one pixel wide and two tall, so that every other column of hexes can sit half a cell lower. */
function draw(landscape: Landscape, chunks: readonly (string | undefined)[]): OffscreenCanvas {
  const { width, height, grid, ground } = landscape;
  const canvas = new OffscreenCanvas(width, Math.round(2 * grid.extentOf(landscape).height));
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) return canvas;
  const colours = pixelsOf(pen, landscape);
  const image = pen.createImageData(canvas.width, canvas.height);
  const pixels = new Uint32Array(image.data.buffer);
  const across = Math.ceil(width / CHUNK_SIDE);
  for (let x = 0; x < width; x++) {
    const top = Math.round(2 * grid.centreOf({ x, y: 0 }).y) - 1;
    for (let y = 0; y < height; y++) {
      const cells = chunks[Math.floor(y / CHUNK_SIDE) * across + Math.floor(x / CHUNK_SIDE)];
      const pixel = colours.get(cells?.[indexInChunk(x, y)] ?? ground) ?? 0;
      pixels[(top + 2 * y) * width + x] = pixel;
      pixels[(top + 2 * y + 1) * width + x] = pixel;
    }
  }
  pen.putImageData(image, 0, 0);
  return canvas;
}

let kept: { picture: OffscreenCanvas; sources: unknown[] } | undefined;

export function overviewOf(landscape: Landscape): OffscreenCanvas {
  const { id, width, height, grid, ground } = landscape;
  const chunks: (string | undefined)[] = [];
  for (let y = 0; y * CHUNK_SIDE < height; y++)
    for (let x = 0; x * CHUNK_SIDE < width; x++) chunks.push(landscape.cellsOf(chunkId(id, { x, y })));
  const sources = [id, width, height, grid, ground, ...chunks];
  if (!kept?.sources.every((source, index) => source === sources[index]))
    kept = { picture: draw(landscape, chunks), sources };
  return kept.picture;
}
