// A map's ground, and how its cells are drawn.

import { holderOf } from '#shared/grid/areas.ts';
import { Barriers } from '#shared/grid/barriers.ts';
import type { CellTest } from '#shared/grid/cell.ts';
import { type Cell, isInside, type Size } from '#shared/grid/cell.ts';
import { CHUNK_SIDE, symbolReader } from '#shared/grid/chunks.ts';
import type { Grid } from '#shared/grid/grid.ts';
import { plotOf } from '#shared/grid/plots.ts';
import { around, SQUARES } from '#shared/grid/squares.ts';
import type { Segment, WallShape } from '#shared/grid/walls.ts';
import { flanksOf, gap, isAmong, segmentsOf, wallOf } from '#shared/grid/walls.ts';
import type { PropShape } from '#shared/model/props.ts';
import type { MapPicture, Prop } from '#shared/model/records.ts';
import type { LandmarkShape, TractShape } from '#shared/model/towns.ts';
import type { Terrain } from '#shared/views/rulebook.ts';
import { grain, type Pen, SHADOW } from '../brushwork.ts';
import type { Laid } from './ground/laying.ts';
import { layMaterials, stain, weather } from './ground/laying.ts';
import { flood, type Look, type Tile } from './look.ts';
import { STREET } from './street.ts';
import { TOWN } from './town.ts';

/** Thin walls, as far as the ground needs them: a thing stands on the floor of its own room. */
export interface Partitions {
  /** It changes when they do. */
  key: number;
  between(a: Cell, b: Cell): boolean;
  /** Whether one runs along an edge of a hex. */
  follow(cell: Cell): boolean;
  /** The lines of the plain walls round some cells, which are in reading order. */
  near(cells: readonly Cell[]): number[][];
}

export function partitionsOf(grid: Grid, walls: readonly Pick<WallShape, 'kind' | 'points'>[]): Partitions {
  let edged: ((cell: Cell) => boolean) | undefined;
  const isEdge = (segment: Segment): boolean => Math.abs(gap(...segment) - (grid.corners[0]?.x ?? 0)) < 0.01;
  let barriers: Barriers | undefined;
  return {
    key: walls.reduce(
      (key, { kind, points }) =>
        key +
        kind.length +
        points.reduce((sum, value, index) => sum + Math.round(value * 1e3) * (index % 2 ? 7 : 1), 1),
      0,
    ),
    follow(cell) {
      if (grid.kind === 'squares') return false;
      edged ??= holderOf(
        walls.flatMap(({ points }) =>
          segmentsOf(points)
            .filter(isEdge)
            .flatMap((edge) => flanksOf(grid, edge)),
        ),
      );
      return edged(cell);
    },
    near(cells) {
      const [first, last] = [cells[0], cells.at(-1)].map((cell) => cell && grid.centreOf(cell));
      if (!first || !last) return [];
      return walls.flatMap(({ kind, points }) => (kind === 'wall' && isAmong(points, first, last) ? [points] : []));
    },
    between(a, b) {
      barriers ??= new Barriers(walls.map(({ points }) => wallOf(points)));
      return barriers.blockSight(grid.centreOf(a), grid.centreOf(b));
    },
  };
}

export interface RealGround {
  tracts: readonly TractShape[];
  landmarks: readonly LandmarkShape[];
}

export interface Landscape extends Size {
  id: string;
  ground: string;
  grid: Grid;
  terrain: readonly Terrain[];
  /** It takes the place of the ground. Other terrain is drawn over it. */
  picture: MapPicture | null;
  /** What a real town has on its squares. */
  town?: RealGround;
  /** It is shown with the map. */
  credit?: string;
  partitions: Partitions;
  /** Only the GM's have loot. */
  props: readonly (PropShape & Partial<Pick<Prop, 'loot'>>)[];
  cellsOf(chunkId: string): string | undefined;
}
export const LARGEST_PLAIN = 8;

/** As dark as the players' fog. */
const UNKNOWN: Look = { colour: '#08090c' };

export function lookOf(name: string | undefined): Look {
  return STREET[name ?? ''] ?? TOWN[name ?? ''] ?? UNKNOWN;
}

type NameAt = (x: number, y: number) => string | undefined;

/**
 * A thing stands on the ground that is commonest around it. A cell that the players have not seen shows a little
 * through the soft edge of their fog, so it carries on the ground that they know.
 */
function groundReader(terrainAt: NameAt, isUnseen: CellTest, partitions?: Partitions): NameAt {
  const found = new Map<number, string>();
  const guess = (x: number, y: number): string | undefined => {
    const votes = new Map<string, number>();
    for (const cell of around({ x, y })) {
      const name = isUnseen(cell.x, cell.y) ? undefined : groundAt(cell.x, cell.y);
      // A corner counts against its own ground, which carries a straight edge on.
      if (name && !partitions?.between({ x, y }, cell))
        votes.set(name, (votes.get(name) ?? 0) + (cell.x === x || cell.y === y ? 3 : -1));
    }
    return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0];
  };
  const groundAt: NameAt = (x, y) => {
    const own = terrainAt(x, y);
    const bed = lookOf(own).thing?.bed;
    if (bed === undefined) return isUnseen(x, y) ? guess(x, y) : own;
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
  return groundAt;
}

/** Draws some cells with the pen at their own coordinates: all the ground first, then what stands on it. */
export function drawCells(pen: Pen, grid: Grid, cells: readonly Cell[], terrainAt: NameAt, on?: Landscape): void {
  const isUnseen = (x: number, y: number): boolean =>
    on !== undefined && terrainAt(x, y) === undefined && isInside(on, { x, y });
  const groundAt = groundReader(terrainAt, isUnseen, on?.partitions);
  // On a picture, a thing stands on whatever the picture shows.
  const groundOf = ({ x, y }: Cell): Look | undefined =>
    on?.picture && lookOf(terrainAt(x, y)).thing ? undefined : lookOf(groundAt(x, y));
  const thingOn = ({ x, y }: Cell): Look['thing'] => lookOf(terrainAt(x, y)).thing;
  /** With `inPlot`, the cell is drawn as a square that is fitted to its plot. */
  const drawOn = (cell: Cell, draw?: (tile: Tile) => void, inPlot = false): void => {
    if (!draw) return;
    const [{ x, y }, centre, plot] = [cell, grid.centreOf(cell), plotOf(grid, cell)];
    pen.save();
    if (inPlot) pen.transform(plot.width, 0, 0, 1, plot.x, plot.y);
    else pen.translate(centre.x - 0.5, centre.y - 0.5);
    draw({
      ...{ pen, x, y, grid: inPlot ? SQUARES : grid },
      terrain: (dx, dy) => terrainAt(x + dx, y + dy),
      ground: (dx, dy) => groundAt(x + dx, y + dy),
      isUnseen: (dx, dy) => isUnseen(x + dx, y + dy),
      chance: (salt) => grain(x, y, salt),
    });
    pen.restore();
  };
  const isShore = (cell: Cell): boolean =>
    grid.kind === 'hexes' && grid.around(cell).some(({ x, y }) => terrainAt(x, y) === 'water');
  const laid = cells.flatMap((cell): Laid[] => {
    const material = groundOf(cell)?.material;
    return material ? [{ cell, material, isShaped: on?.partitions.follow(cell) || isShore(cell) }] : [];
  });
  const plain = cells.filter((cell) => groundOf(cell) && !groundOf(cell)?.material);
  const fill = (cell: Cell, inPlot: boolean): void =>
    drawOn(cell, (tile) => flood(tile, groundOf(cell)?.colour ?? ''), inPlot);
  // At the map's edge, a hex of water would leave the corners of its plot bare.
  if (grid.kind === 'hexes') for (const cell of plain) fill(cell, true);
  layMaterials(pen, grid, laid, on);
  for (const { cell } of laid) drawOn(cell, groundOf(cell)?.surface, true);
  for (const cell of plain) if (groundAt(cell.x, cell.y)) fill(cell, false);
  for (const cell of plain) drawOn(cell, groundOf(cell)?.surface);
  if (on && !on.picture) {
    stain(pen, grid, laid, on);
    weather(pen, grid, laid, on.partitions.near(cells), on);
  }
  for (const cell of cells) if (thingOn(cell)?.solid) drawOn(cell, (tile) => flood(tile, SHADOW, 0.12));
  for (const cell of cells) drawOn(cell, thingOn(cell)?.draw);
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
