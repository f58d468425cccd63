// A piece of a map, lifted so that it can be laid down somewhere else.

import { cellMovedBy, holderOf } from '#shared/grid/areas.ts';
import { type Cell, isInside, type Point } from '#shared/grid/cell.ts';
import { chain, clipped, parted, segmentsOf, shifted, type WallShape, without } from '#shared/grid/walls.ts';
import { type GameMap, type Pin, type Place, type Site, siteId, type Wall } from '#shared/records.ts';
import type { Game, Play } from '../game.ts';
import { gridOf, placeOn, samePlace, terrainReader, wallsOf, writeCells } from '../maps.ts';

export interface Patch {
  cells: { cell: Cell; symbol: string }[];
  walls: WallShape[];
  pins: Pin[];
  sites: Site[];
}

export function paintCells(play: Play, map: GameMap, cells: readonly Cell[], symbolFor: (cell: Cell) => string): void {
  writeCells(play, 'chunk', map.id, map.ground, cells, symbolFor);
}

export function putWall(play: Play, map: GameMap, { kind, points, state, secret }: WallShape): void {
  play.put('wall', { id: play.newId(), map: map.id, kind, points, state, secret });
}

function reshape(play: Play, map: GameMap, wall: Wall, lines: number[][]): void {
  play.remove('wall', wall.id);
  for (const points of lines) putWall(play, map, { ...wall, points });
}

/** Takes out whatever lies along some lines. Answers whether there was anything. */
export function cutWalls(play: Play, map: GameMap, lines: readonly number[][]): boolean {
  const cuts = lines.flatMap(segmentsOf);
  const cutWall = (wall: Wall): boolean => {
    const left = without(wall, cuts);
    if (left) reshape(play, map, wall, left);
    return left !== undefined;
  };
  return wallsOf(play, map).filter(cutWall).length > 0;
}

/** Whatever was along their lines gives way to them. */
export function drawWalls(play: Play, map: GameMap, walls: readonly WallShape[]): void {
  cutWalls(
    play,
    map,
    walls.map(({ points }) => points),
  );
  for (const wall of walls) putWall(play, map, wall);
}

function plain<T>(record: T): T {
  return JSON.parse(JSON.stringify(record));
}

export function lift(game: Game, map: GameMap, cells: readonly Cell[]): Patch {
  const [grid, holds, terrainAt] = [gridOf(game, map), holderOf(cells), terrainReader(game, map)];
  const isHere = ({ at }: { at: Place }): boolean => at.map === map.id && holds(at);
  return {
    cells: cells.map((cell) => ({ cell, symbol: terrainAt(cell.x, cell.y).symbols.charAt(0) })),
    walls: wallsOf(game, map).flatMap((wall) =>
      chain(parted(grid, wall, holds).inside).map((points) => ({ ...wall, points })),
    ),
    pins: game.all('pin', isHere).map(plain),
    sites: game.all('site', isHere).map(plain),
  };
}

function razeWalls(play: Play, map: GameMap, cells: readonly Cell[], flanks: 'some' | 'every'): void {
  const [grid, holds] = [gridOf(play, map), holderOf(cells)];
  for (const wall of wallsOf(play, map)) {
    const { inside, outside } = parted(grid, wall, holds, flanks);
    if (inside.length > 0) reshape(play, map, wall, chain(outside));
  }
}

export function wipe(play: Play, map: GameMap, cells: readonly Cell[], withWalls: boolean): void {
  const holds = holderOf(cells);
  paintCells(play, map, cells, () => map.ground);
  for (const kind of ['site', 'pin'] as const)
    for (const { id } of play.all(kind, ({ at }) => at.map === map.id && holds(at))) play.remove(kind, id);
  if (withWalls) razeWalls(play, map, cells, 'some');
}

/** It takes the place of the terrain and walls that it covers, but not of pins or loot. What falls off the map is left out. */
export function lay(play: Play, map: GameMap, patch: Patch, by: Point): void {
  const grid = gridOf(play, map);
  const moved = (cell: Cell): Place[] =>
    [placeOn(map, cellMovedBy(grid, cell, by))].filter((place) => isInside(map, place));
  const symbols = new Map<Cell, string>(
    patch.cells.flatMap(({ cell, symbol }) => moved(cell).map((place) => [place, symbol] as const)),
  );
  paintCells(play, map, [...symbols.keys()], (cell) => symbols.get(cell) ?? map.ground);
  razeWalls(play, map, [...symbols.keys()], 'every');
  const extent = grid.extentOf(map);
  drawWalls(
    play,
    map,
    patch.walls.flatMap((wall) => clipped(shifted(wall, by).points, extent).map((points) => ({ ...wall, points }))),
  );
  for (const { id: _, at, ...pin } of patch.pins) for (const place of moved(at)) putPin(play, place, pin);
  for (const site of patch.sites) for (const at of moved(site.at)) play.put('site', { ...site, id: siteId(at), at });
}

export function pinAt(game: Game, place: Place): Pin | undefined {
  return game.all('pin', ({ at }) => samePlace(at, place))[0];
}

/** A cell has one pin. What is not given is kept from the one there, so that a new label never gives a secret away. */
export function putPin(play: Play, at: Place, values: Partial<Omit<Pin, 'id' | 'at'>>): Pin {
  const pin =
    pinAt(play, at) ??
    play.put('pin', {
      id: play.newId(),
      at: { ...at },
      label: 'Pin',
      note: '',
      secret: false,
      plain: false,
      link: null,
    });
  return Object.assign(pin, Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)));
}
