// A piece of a map, lifted so that it can be laid down somewhere else.

import type { Game, RuleContext } from '#engine/context.ts';
import { gridOf, placeOn, samePlace } from '#engine/places.ts';
import { cellMovedBy, holderOf } from '#shared/grid/areas.ts';
import { type Cell, isInside, type Point } from '#shared/grid/cell.ts';
import { chain, clipped, parted, segmentsOf, shifted, type WallShape, without } from '#shared/grid/walls.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { CellKind, Kinded } from '#shared/model/records.ts';
import { CELL_KINDS, type GameMap, KIND, kinded, type Pin, type Wall } from '#shared/model/records.ts';
import { terrainReader, wallsOf, writeCells } from '../board/board.ts';

export interface Patch {
  cells: { cell: Cell; symbol: string }[];
  walls: WallShape[];
  things: Kinded<CellKind>[];
}

export function paintCells(
  context: RuleContext,
  map: GameMap,
  cells: readonly Cell[],
  symbolFor: (cell: Cell) => string,
): void {
  writeCells(context, 'chunk', map.id, map.ground, cells, symbolFor);
}

export function putWall(context: RuleContext, map: GameMap, wall: WallShape): void {
  context.put('wall', { ...wall, id: context.newId(), map: map.id });
}

function reshape(context: RuleContext, map: GameMap, wall: Wall, lines: number[][]): void {
  context.remove('wall', wall.id);
  for (const points of lines) putWall(context, map, { ...wall, points });
}

/** Takes out whatever lies along some lines. Answers whether there was anything. */
export function cutWalls(context: RuleContext, map: GameMap, lines: readonly number[][]): boolean {
  const cuts = lines.flatMap(segmentsOf);
  const cutWall = (wall: Wall): boolean => {
    const left = without(wall, cuts);
    if (left) reshape(context, map, wall, left);
    return left !== undefined;
  };
  return wallsOf(context, map).filter(cutWall).length > 0;
}

/** Whatever was along their lines gives way to them. */
export function drawWalls(context: RuleContext, map: GameMap, walls: readonly WallShape[]): void {
  cutWalls(
    context,
    map,
    walls.map(({ points }) => points),
  );
  for (const wall of walls) putWall(context, map, wall);
}

/** The records of every kind that lie on a map's cells, or on some of them. */
export function thingsOn(game: Game, mapId: string, holds: (cell: Cell) => boolean = () => true): Kinded<CellKind>[] {
  return CELL_KINDS.flatMap((kind) =>
    game.all(kind, ({ at }) => at.map === mapId && holds(at)).map((record) => kinded(kind, record)),
  );
}

/** A copy of a record goes on a cell. Where a cell holds only one, it takes the place of the one there. */
function putCopy<K extends CellKind>(context: RuleContext, { kind, record }: Kinded<K>, at: Place): void {
  const { perCell, idAt } = KIND[kind].onCell ?? {};
  const there = (): string | undefined =>
    perCell === 'one' ? context.look(kind, (one) => samePlace(one.at, at))[0]?.id : undefined;
  context.put(kind, { ...structuredClone(record), id: idAt?.(at) ?? there() ?? context.newId(), at });
}

export function lift(game: Game, map: GameMap, cells: readonly Cell[]): Patch {
  const [grid, holds, terrainAt] = [gridOf(game, map), holderOf(cells), terrainReader(game, map)];

  return {
    cells: cells.map((cell) => ({ cell, symbol: terrainAt(cell.x, cell.y).symbols.charAt(0) })),
    walls: wallsOf(game, map).flatMap((wall) =>
      chain(parted(grid, wall, holds).inside).map((points) => ({ ...wall, points })),
    ),
    things: structuredClone(thingsOn(game, map.id, holds)),
  };
}

function razeWalls(context: RuleContext, map: GameMap, cells: readonly Cell[], flanks: 'some' | 'every'): void {
  const [grid, holds] = [gridOf(context, map), holderOf(cells)];
  for (const wall of wallsOf(context, map)) {
    const { inside, outside } = parted(grid, wall, holds, flanks);
    if (inside.length > 0) reshape(context, map, wall, chain(outside));
  }
}

export function wipe(context: RuleContext, map: GameMap, cells: readonly Cell[], withWalls: boolean): void {
  const holds = holderOf(cells);
  paintCells(context, map, cells, () => map.ground);
  for (const { kind, id } of thingsOn(context, map.id, holds)) context.remove(kind, id);
  if (withWalls) razeWalls(context, map, cells, 'some');
}

/** It takes the place of the terrain and walls that it covers, but not of pins or loot. What falls off the map is left out. */
export function lay(context: RuleContext, map: GameMap, patch: Patch, by: Point): void {
  const grid = gridOf(context, map);
  const moved = (cell: Cell): Place[] =>
    [placeOn(map, cellMovedBy(grid, cell, by))].filter((place) => isInside(map, place));
  const symbols = new Map<Cell, string>(
    patch.cells.flatMap(({ cell, symbol }) => moved(cell).map((place) => [place, symbol] as const)),
  );
  paintCells(context, map, [...symbols.keys()], (cell) => symbols.get(cell) ?? map.ground);
  razeWalls(context, map, [...symbols.keys()], 'every');
  const extent = grid.extentOf(map);
  drawWalls(
    context,
    map,
    patch.walls.flatMap((wall) => clipped(shifted(wall, by).points, extent).map((points) => ({ ...wall, points }))),
  );
  for (const thing of patch.things) for (const at of moved(thing.record.at)) putCopy(context, thing, at);
}

export function pinAt(game: Game, place: Place): Pin | undefined {
  return game.all('pin', ({ at }) => samePlace(at, place))[0];
}

/** A cell has one pin. What is not given is kept from the one there, so that a new label never gives a secret away. */
export function putPin(context: RuleContext, at: Place, values: Partial<Omit<Pin, 'id' | 'at'>>): Pin {
  const pin =
    pinAt(context, at) ??
    context.put('pin', {
      id: context.newId(),
      at: { ...at },
      label: 'Pin',
      note: '',
      secret: false,
      plain: false,
      link: null,
    });
  if (values.label !== undefined && values.label !== pin.label) delete pin.unvisited;
  return Object.assign(pin, Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)));
}
