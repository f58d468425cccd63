// What stands in the way of one light, as shapes to cut out of it.

import { LRUCache } from 'lru-cache';
import type { Cell, Point } from '#shared/grid/cell.ts';
import { isInside, rectangle, sameCell } from '#shared/grid/cell.ts';
import { symbolReader } from '#shared/grid/chunks.ts';
import type { Grid } from '#shared/grid/grid.ts';
import type { Segment } from '#shared/grid/walls.ts';
import { along, edgesOf, gap, segmentsOf } from '#shared/grid/walls.ts';
import type { PropShape } from '#shared/model/props.ts';
import { cellsUnder, covers, heightOf } from '#shared/model/props.ts';
import type { Scene } from '../frame.ts';
import type { Landscape } from '../terrain/terrain.ts';
import { wallsNear } from './wall-index.ts';

export interface Shadows {
  /** Of walls and all else that blocks sight. */
  full: Path2D;
  /** Of low furniture. They are short and faint, since they hide nothing. */
  short: Path2D;
}

const SHORT = 0.7;

/** Every shape is wound the same way, so that those which overlap do not cancel out. */
function cast(path: Path2D, source: Point, [a, b]: Segment, length: number): void {
  const [first, second] = (a.x - source.x) * (b.y - source.y) > (a.y - source.y) * (b.x - source.x) ? [a, b] : [b, a];
  const away = (point: Point): Point => along([source, point], 1 / (gap(source, point) || 1));
  const between = along([away(first), away(second)], 0.5);
  const beyond = (point: Point, from = gap(source, point)): Point =>
    along([source, point], (from + length) / (gap(source, point) || 1));
  const corners = [
    first,
    beyond(first),
    beyond(between, (gap(source, a) + gap(source, b)) / 2),
    beyond(second),
    second,
  ];
  for (const [index, { x, y }] of corners.entries()) path[index === 0 ? 'moveTo' : 'lineTo'](x, y);
  path.closePath();
}

/** The edges run clockwise. Only those that face away cast a shadow, so the thing itself is lit. */
function castBehind(path: Path2D, source: Point, edges: readonly Segment[], length: number): void {
  for (const [a, b] of edges)
    if ((b.x - a.x) * (source.y - a.y) > (b.y - a.y) * (source.x - a.x)) cast(path, source, [a, b], length);
}

function edgesOfProp(grid: Grid, prop: PropShape): Segment[] {
  const centres = cellsUnder(prop).map((cell) => grid.centreOf(cell));
  const [xs, ys] = [centres.map(({ x }) => x), centres.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - 0.35, Math.min(...ys) - 0.35];
  const [right, bottom] = [Math.max(...xs) + 0.35, Math.max(...ys) + 0.35];
  return segmentsOf([left, top, right, top, right, bottom, left, bottom, left, top]);
}

function shadowsFrom({ landscape, walls }: Scene, cell: Cell, reach: number): Shadows {
  const { grid, terrain, props } = landscape;
  const [source, full, short] = [grid.centreOf(cell), new Path2D(), new Path2D()];
  for (const { from, to, blocksLight } of wallsNear(walls, source, reach))
    if (blocksLight) cast(full, source, [from, to], 2 * reach);

  const opaque = new Set(terrain.flatMap(({ symbols, blocksSight }) => (blocksSight ? symbols.charAt(0) : [])));
  const [symbolAt, span] = [symbolReader(landscape, landscape.cellsOf), Math.ceil(1.2 * reach)];
  const isSolid = (one: Cell): boolean =>
    isInside(landscape, one) && opaque.has(symbolAt(one.x, one.y)) && !sameCell(one, cell);
  for (const solid of rectangle({ x: cell.x - span, y: cell.y - span }, { x: cell.x + span, y: cell.y + span }).filter(
    isSolid,
  ))
    castBehind(
      full,
      source,
      edgesOf(grid, solid).flatMap(({ edge, beyond }) => (isSolid(beyond) ? [] : [edge])),
      2 * reach,
    );

  for (const prop of props) {
    const height = heightOf(prop);
    if (height === 'flat' || grid.distance(prop.at, cell) > span + 4 || covers(prop, cell)) continue;
    castBehind(
      height === 'tall' ? full : short,
      source,
      edgesOfProp(grid, prop),
      height === 'tall' ? 2 * reach : SHORT,
    );
  }
  return { full, short };
}

const kept = new WeakMap<Landscape, { walls: Scene['walls']; byLight: LRUCache<string, Shadows> }>();

export function shadowsOf(scene: Scene, cell: Cell, reach: number): Shadows {
  const { landscape, walls } = scene;
  const old = kept.get(landscape);
  const byLight = old?.walls === walls ? old.byLight : new LRUCache<string, Shadows>({ max: 1000 });
  const key = `${cell.x} ${cell.y} ${reach}`;
  const shadows = byLight.get(key) ?? shadowsFrom(scene, cell, reach);
  kept.set(landscape, { walls, byLight: byLight.set(key, shadows) });
  return shadows;
}
