import memoizeOne from 'memoize-one';
import { modulesOf } from '#engine/in-force.ts';
import { rectangle } from '#shared/grid/cell.ts';
import { isWalkable } from '#shared/grid/route.ts';
import type { WallShape } from '#shared/grid/walls.ts';
import { cellsUnder, covers, heightOf, PROP_TYPES } from '#shared/model/props.ts';
import type { Prop } from '#shared/model/records.ts';
// Reading a map: its cells, its terrain, and who and what is on it.

import type { Game, RuleContext } from '#engine/context.ts';
import { ruleSetOfMap, ruleSetsOf } from '#engine/in-force.ts';
import { gridOf, mapOf, placeOf, placeOn } from '#engine/places.ts';
import { InvalidInput } from '#shared/errors.ts';
import { type Cell, isInside } from '#shared/grid/cell.ts';
import { blankChunk, chunkId, chunkOf, indexInChunk, symbolReader } from '#shared/grid/chunks.ts';
import { buildLayout, isInSight, type Layout } from '#shared/grid/layout.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { siteId } from '#shared/model/kinds/fields.ts';
import { byRank, type Character, type GameMap, type Site, type Wall } from '#shared/model/records.ts';
import type { Terrain } from '#shared/views/rulebook.ts';
import type { Mark } from '#shared/views/scene.ts';

/** Within one cell, the same cell included, with no thin wall between. */
export function isBeside(game: Game, a: Place | null, b: Place | null): boolean {
  if (!a || !b || a.map !== b.map) return false;
  const { grid, barriers } = layoutOf(game, mapOf(game, a));
  return grid.distance(a, b) <= 1 && !barriers.blockSight(grid.centreOf(a), grid.centreOf(b));
}

/** The cells beside a place that are on its map, in reading order. */
export function placesAround(game: Game, place: Place): Place[] {
  const map = mapOf(game, place);
  return gridOf(game, map)
    .around(place)
    .flatMap((cell) => (isInside(map, cell) ? [placeOn(map, cell)] : []));
}

/** A character on no map may act under any rules. */
export function checkUnder(game: Game, character: Character, ruleSetId: string): void {
  const map = character.at && mapOf(game, character.at);
  if (map && map.ruleSet !== ruleSetId)
    throw new InvalidInput(
      `${character.name} is on ${map.name}, which is played under ${map.ruleSet}, not ${ruleSetId}.`,
    );
}

/** Where a character stands, who must be on the same map as the cell or figure that they act on. */
export function placeNear(game: Game, character: Character, other: Place): Place {
  const place = placeOf(character);
  if (place.map === other.map) return place;
  throw new InvalidInput(`${character.name} is on ${mapOf(game, place).name}, not on ${mapOf(game, other).name}.`);
}

const terrainBySymbol = memoizeOne(
  (terrain: readonly Terrain[]) => new Map(terrain.map((one) => [one.symbols.charAt(0), one])),
);

export function terrainReader(game: Game, map: GameMap): (x: number, y: number) => Terrain {
  const { terrain } = ruleSetOfMap(game, map);
  const bySymbol = terrainBySymbol(terrain);
  const symbolAt = symbolReader({ id: map.id, ground: map.ground }, (id) => game.get('chunk', id)?.cells);
  return (x, y) => bySymbol.get(symbolAt(x, y)) ?? terrain[0];
}

export function terrainAt(game: Game, place: Place): Terrain {
  return terrainReader(game, mapOf(game, place))(place.x, place.y);
}

export function wallsOf(game: Game, { id }: { id: string }): Wall[] {
  return game.all('wall', ({ map }) => map === id);
}

export function propsOn(game: Game, mapId: string): readonly Readonly<Prop>[] {
  return game.look('prop', ({ at }) => at.map === mapId);
}

/** What stands there comes before what only lies there. */
export function propAt(game: Game, place: Place): Readonly<Prop> | undefined {
  const here = game.look('prop', (prop) => prop.at.map === place.map && covers(prop, place));
  return here.find((prop) => heightOf(prop) !== 'flat') ?? here.at(-1);
}

/** Each by map id and variant, with the map as it was then. */
type Layouts = Map<string, { layout: Layout; map: GameMap }>;

const layouts = new WeakMap<object, WeakMap<object, WeakMap<object, Layouts>>>();

function keptIn<V>(kept: WeakMap<object, V>, key: object, make: () => V): V {
  const value = kept.get(key) ?? make();
  kept.set(key, value);
  return value;
}

const VARIANTS = {
  real: { wall: (wall: Wall): WallShape => wall, keeps: (): boolean => true },
  doorless: { wall: (wall: Wall): WallShape => ({ ...wall, state: 'open' }), keeps: (): boolean => true },
  shut: { wall: (wall: Wall): WallShape => ({ ...wall, state: 'shut' }), keeps: (): boolean => true },
  breached: {
    wall: (wall: Wall): WallShape =>
      wall.kind === 'wall' || wall.secret ? wall : { ...wall, kind: 'door', state: 'open' },
    keeps: ({ type }: Readonly<Prop>): boolean => PROP_TYPES[type].strength === 0,
  },
};

/** Kept until any terrain, wall or prop changes. */
export function layoutOf(game: Game, map: GameMap, variant: keyof typeof VARIANTS = 'real'): Layout {
  const byWalls = keptIn(layouts, game.stamp('chunk'), () => new WeakMap());
  const byMap: Layouts = keptIn(
    keptIn(byWalls, game.stamp('wall'), () => new WeakMap()),
    game.stamp('prop'),
    () => new Map(),
  );
  const key = variant === 'real' ? map.id : `${map.id} ${variant}`;
  const known = byMap.get(key);
  const { ruleSet, ground, width, height } = known?.map ?? {};
  if (known && ruleSet === map.ruleSet && ground === map.ground && width === map.width && height === map.height)
    return known.layout;
  const { wall, keeps } = VARIANTS[variant];
  const things = propsOn(game, map.id).flatMap((prop) =>
    heightOf(prop) === 'flat' || !keeps(prop)
      ? []
      : cellsUnder(prop).map((cell) => ({ cell, isTall: heightOf(prop) === 'tall' })),
  );
  const layout = buildLayout(gridOf(game, map), map, terrainReader(game, map), wallsOf(game, map).map(wall), things);
  byMap.set(key, { layout, map: { ...map } });
  return layout;
}

/** One of the cells on a map's edge that can be stood on. */
export function edgeOf(game: Game, map: GameMap, which: number): Place {
  const layout = layoutOf(game, map);
  const all = rectangle({ x: 0, y: 0 }, { x: map.width - 1, y: map.height - 1 }).filter((cell) =>
    isWalkable(layout, cell),
  );
  const rim = all.filter(({ x, y }) => x === 0 || y === 0 || x === map.width - 1 || y === map.height - 1);
  return placeOn(map, rim.at(-1 - (which % rim.length)) ?? all[0] ?? { x: 0, y: 0 });
}

export function hasSight(game: Game, from: Place, to: Place): boolean {
  return (
    from.map === to.map && isInSight(layoutOf(game, mapOf(game, from)), { x: from.x, y: from.y }, { x: to.x, y: to.y })
  );
}

/** Everyone who is not dead, in roster order. */
export function figures(game: Game, where: (character: Character) => boolean): Character[] {
  return game.all('character', (character) => character.life !== 'dead' && where(character)).sort(byRank);
}

export function figuresAt(game: Game, place: Place): Character[] {
  return game
    .occupants(place.map)(place.x, place.y)
    .flatMap(({ id, life }) => (life !== 'dead' && game.get('character', id)) || [])
    .sort(byRank);
}

export function siteAt(game: Game, place: Place): Site | undefined {
  return game.get('site', siteId(place));
}

/** Changes what a cell holds. A site left with nothing in it is not kept. */
export function editSite(context: RuleContext, place: Place, edit: (site: Site) => void): void {
  const id = siteId(place);
  const site =
    context.get('site', id) ??
    context.put('site', { id, at: { ...place }, lying: {}, hidden: {}, searchTable: null, blocks: {} });
  edit(site);
  const isBare = [site.lying, site.hidden, site.blocks].every((contents) => Object.keys(contents).length === 0);
  if (isBare && site.searchTable === null && !site.effects && !site.lamp) context.remove('site', id);
}

export function marksOf(game: Game, map: GameMap): Mark[] {
  const own =
    ruleSetsOf(game)
      .find(({ id }) => id === map.ruleSet)
      ?.marks?.(game, map) ?? [];
  return modulesOf(game).reduce((marks, { amendMarks }) => amendMarks?.(game, map, marks) ?? marks, own);
}

/** Writes one character to a cell, of terrain or of fog. A chunk that is all `blank` is not kept. */
export function writeCells(
  context: RuleContext,
  kind: 'chunk' | 'fog',
  mapId: string,
  blank: string,
  cells: readonly Cell[],
  symbolFor: (cell: Cell) => string,
): void {
  const untouched = blankChunk(blank);
  for (const [id, group] of Map.groupBy(cells, (cell) => chunkId(mapId, chunkOf(cell)))) {
    const symbols = [...(context.get(kind, id)?.cells ?? untouched)];
    for (const cell of group) symbols[indexInChunk(cell.x, cell.y)] = symbolFor(cell);
    if (symbols.join('') === untouched) context.remove(kind, id);
    else context.put(kind, { id, map: mapId, cells: symbols.join('') });
  }
}
