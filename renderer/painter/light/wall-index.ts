// Finds the walls near a point, among as many as a traced picture has.

import type { Point } from '#shared/grid/cell.ts';
import type { WallShape } from '#shared/grid/walls.ts';
import { gapTo, segmentsOf } from '#shared/grid/walls.ts';

export interface WallPiece {
  from: Point;
  to: Point;
  blocksLight: boolean;
}

const SIDE = 4;
const STRIDE = 1024;

const indexes = new WeakMap<readonly WallShape[], Map<number, WallPiece[]>>();

function keysOver(left: number, top: number, right: number, bottom: number): number[] {
  const keys: number[] = [];
  for (let y = Math.floor(top / SIDE); y * SIDE <= bottom; y++)
    for (let x = Math.floor(left / SIDE); x * SIDE <= right; x++) keys.push(y * STRIDE + x);
  return keys;
}

function indexOf(walls: readonly WallShape[]): Map<number, WallPiece[]> {
  const index = new Map<number, WallPiece[]>();
  for (const { kind, state, points } of walls)
    for (const [from, to] of segmentsOf(points)) {
      const piece = { from, to, blocksLight: kind === 'wall' || (kind === 'door' && state !== 'open') };
      const keys = keysOver(
        Math.min(from.x, to.x),
        Math.min(from.y, to.y),
        Math.max(from.x, to.x),
        Math.max(from.y, to.y),
      );
      for (const key of keys) if (!index.get(key)?.push(piece)) index.set(key, [piece]);
    }
  indexes.set(walls, index);
  return index;
}

export function wallsNear(walls: readonly WallShape[], point: Point, within: number): WallPiece[] {
  const [index, { x, y }] = [indexes.get(walls) ?? indexOf(walls), point];
  const filed = keysOver(x - within, y - within, x + within, y + within).flatMap((key) => index.get(key) ?? []);
  return [...new Set(filed)].filter(({ from, to }) => gapTo([from, to], point) <= within);
}
