// A map's terrain is stored in square chunks, one symbol to a cell, so that a brush stroke never rewrites a map.
import type { Cell } from './cell.ts';

export const CHUNK_SIDE = 16;

export function chunkOf({ x, y }: Cell): Cell {
  return { x: Math.floor(x / CHUNK_SIDE), y: Math.floor(y / CHUNK_SIDE) };
}

export function chunkId(mapId: string, chunk: Cell): string {
  return `${mapId}:${chunk.x},${chunk.y}`;
}

/** The first cell of the chunk with this id. */
export function cornerOfChunk(id: string): Cell {
  const [x = 0, y = 0] = id
    .slice(id.lastIndexOf(':') + 1)
    .split(',')
    .map(Number);
  return { x: x * CHUNK_SIDE, y: y * CHUNK_SIDE };
}

export function indexInChunk(x: number, y: number): number {
  return (y % CHUNK_SIDE) * CHUNK_SIDE + (x % CHUNK_SIDE);
}

export function blankChunk(symbol: string): string {
  return symbol.repeat(CHUNK_SIDE * CHUNK_SIDE);
}

/** Reads symbols by cell, looking each chunk up once. A chunk that was never painted holds the map's `ground`. */
export function symbolReader(
  map: { id: string; ground: string },
  cellsOf: (chunkId: string) => string | undefined,
): (x: number, y: number) => string {
  const chunks = new Map<number, string>();
  return (x, y) => {
    const key = Math.floor(y / CHUNK_SIDE) * 1024 + Math.floor(x / CHUNK_SIDE);
    let cells = chunks.get(key);
    if (cells === undefined) {
      cells = cellsOf(chunkId(map.id, chunkOf({ x, y }))) ?? '';
      chunks.set(key, cells);
    }
    return cells[indexInChunk(x, y)] ?? map.ground;
  };
}
