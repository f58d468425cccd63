// Reading a map: its cells, its terrain, and who and what is on it.
import { type Cell, cellName, isInside, parseCell } from '#shared/grid/cell.ts';
import { symbolReader } from '#shared/grid/chunks.ts';
import type { Grid } from '#shared/grid/grid.ts';
import { GRIDS } from '#shared/grid/grids.ts';
import type { Footing } from '#shared/grid/route.ts';
import { Mistake } from '#shared/problems.ts';
import { byRank, type Character, type GameMap, type Place, type Site, siteId } from '#shared/records.ts';
import type { Mark, Terrain } from '#shared/views.ts';
import { quoted } from '#shared/words.ts';
import { currentMap, recordOf, ruleSetOfMap, ruleSetsOf } from './campaign.ts';
import type { Game, Play } from './game.ts';

export function readPlace(game: Game, text: string): Place {
  const cell = parseCell(text);
  if (!cell) throw new Mistake(`${quoted(text)} is not a cell. Cells are a column and a row, such as C3.`);
  const map = currentMap(game);
  if (!isInside(map, cell)) {
    throw new Mistake(
      `${text.toUpperCase()} is off ${map.name}, which runs from A1 to ${cellName({ x: map.width - 1, y: map.height - 1 })}.`,
    );
  }
  return placeOn(map, cell);
}

export function placeOn(map: { id: string }, { x, y }: Cell): Place {
  return { map: map.id, x, y };
}

export function mapOf(game: Game, place: Place): GameMap {
  return recordOf(game, 'map', place.map);
}

export function samePlace(a: Place | null, b: Place | null): boolean {
  return a !== null && b !== null && a.map === b.map && a.x === b.x && a.y === b.y;
}

/** Within one cell, the same cell included. */
export function isBeside(game: Game, a: Place | null, b: Place | null): boolean {
  return a !== null && b !== null && a.map === b.map && gridOf(game, mapOf(game, a)).distance(a, b) <= 1;
}

export function gridOf(game: Game, map: GameMap): Grid {
  return GRIDS[ruleSetOfMap(game, map).grid];
}

/** The cells beside a place that are on its map, in reading order. */
export function placesAround(game: Game, place: Place): Place[] {
  const map = mapOf(game, place);
  return gridOf(game, map)
    .around(place)
    .flatMap((cell) => (isInside(map, cell) ? [placeOn(map, cell)] : []));
}

export function mapsUnder(game: Game, ruleSetId: string): Set<string> {
  return new Set(game.all('map', ({ ruleSet }) => ruleSet === ruleSetId).map(({ id }) => id));
}

/** A character on no map may act under any rules. */
export function checkUnder(game: Game, character: Character, ruleSetId: string): void {
  const map = character.at && mapOf(game, character.at);
  if (map && map.ruleSet !== ruleSetId)
    throw new Mistake(`${character.name} is on ${map.name}, which is played under ${map.ruleSet}, not ${ruleSetId}.`);
}

export function placeOf(character: Character): Place {
  if (!character.at) throw new Mistake(`${character.name} is not on a map.`);
  return { ...character.at };
}

/** Where a character stands, who must be on the same map as the cell or figure that they act on. */
export function placeNear(game: Game, character: Character, other: Place): Place {
  const place = placeOf(character);
  if (place.map === other.map) return place;
  throw new Mistake(`${character.name} is on ${mapOf(game, place).name}, not on ${mapOf(game, other).name}.`);
}

export function terrainReader(game: Game, map: GameMap): (x: number, y: number) => Terrain {
  const { terrain } = ruleSetOfMap(game, map);
  const bySymbol = new Map(terrain.map((one) => [one.symbols.charAt(0), one]));
  const symbolAt = symbolReader({ id: map.id, ground: map.ground }, (id) => game.get('chunk', id)?.cells);
  return (x, y) => bySymbol.get(symbolAt(x, y)) ?? terrain[0];
}

export function terrainAt(game: Game, place: Place): Terrain {
  return terrainReader(game, mapOf(game, place))(place.x, place.y);
}

export function footingOf(game: Game, map: GameMap): Footing {
  const terrain = terrainReader(game, map);
  return { grid: gridOf(game, map), width: map.width, height: map.height, walkable: (x, y) => terrain(x, y).walkable };
}

export function hasSight(game: Game, from: Place, to: Place): boolean {
  if (from.map !== to.map) return false;
  const terrain = terrainReader(game, mapOf(game, from));
  return gridOf(game, mapOf(game, from)).isClearLine(from, to, (x, y) => terrain(x, y).blocksSight);
}

/** Everyone who is not dead, in roster order. */
export function figures(game: Game, where: (character: Character) => boolean): Character[] {
  return game.all('character', (character) => character.life !== 'dead' && where(character)).sort(byRank);
}

export function figuresAt(game: Game, place: Place): Character[] {
  return figures(game, ({ at }) => samePlace(at, place));
}

export function siteAt(game: Game, place: Place): Site | undefined {
  return game.get('site', siteId(place));
}

/** Changes what a cell holds. A site left with nothing in it is not kept. */
export function editSite(play: Play, place: Place, edit: (site: Site) => void): void {
  const id = siteId(place);
  const site =
    play.get('site', id) ??
    play.put('site', { id, at: { ...place }, lying: {}, hidden: {}, searchTable: null, blocks: {} });
  edit(site);
  const isBare = [site.lying, site.hidden, site.blocks].every((contents) => Object.keys(contents).length === 0);
  if (isBare && site.searchTable === null) play.remove('site', id);
}

export function marksOf(game: Game, map: GameMap): Mark[] {
  return (
    ruleSetsOf(game)
      .find(({ id }) => id === map.ruleSet)
      ?.marks?.(game, map) ?? []
  );
}
