// Making, copying, resizing and deleting maps. This is the GM's preparation, so players are told none of it.

import { rule } from '#engine/arguments.ts';
import type { Game, Rule, RuleContext } from '#engine/context.ts';
import { currentMap, modulesOf, ruleSetOfMap } from '#engine/in-force.ts';
import { checkNameIsFree, freeName, nextRank } from '#engine/lookup.ts';
import type { RuleSet } from '#engine/module.ts';
import { gridOf, placeOn } from '#engine/places.ts';
import { labelOf, redirectPlaces, removeParts, removeWhole } from '#engine/references.ts';
import { say } from '#engine/say.ts';
import { readNumber } from '#engine/values.ts';
import { ALIGN, DELETE_MAP, DUPLICATE_MAP, MAP, RENAME_MAP, RESIZE_MAP } from '#shared/commands/maps.ts';
import { InvalidInput } from '#shared/errors.ts';
import { offsetBetween } from '#shared/grid/areas.ts';
import { type Cell, isInside, LONGEST_MAP_SIDE, rectangle, type Size } from '#shared/grid/cell.ts';
import type { Grid } from '#shared/grid/grid.ts';
import { gap, rounded, segmentsOf } from '#shared/grid/walls.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { GameMap } from '#shared/model/records.ts';
import { kinded } from '#shared/model/records.ts';
import { someOf } from '#shared/words.ts';
import { wallsOf, writeCells } from '../board/board.ts';
import { moveTo } from '../characters/characters.ts';
import { FOG_MARKS, fogMarkReader } from '../vision/fog.ts';
import { shiftMemories } from '../vision/recollection.ts';
import { lay, lift, thingsOn } from './patches.ts';

/** It becomes the current map. */
export function createMap(context: RuleContext, name: string, rules: RuleSet, { width, height }: Size): GameMap {
  checkNameIsFree(context, 'map', name);
  const map = context.put('map', {
    ...{ id: context.newId(), name, rank: nextRank(context, 'map'), ruleSet: rules.id, width, height },
    ...{ ground: rules.terrain[0].symbols.charAt(0), fog: false, sight: rules.sight ?? 0, picture: null, blocks: {} },
  });
  context.show(map);
  return map;
}

export function cellsOf({ width, height }: Size): Cell[] {
  return rectangle({ x: 0, y: 0 }, { x: width - 1, y: height - 1 });
}

export function removeMap(context: RuleContext, map: GameMap): void {
  for (const character of context.all('character', ({ at }) => at?.map === map.id)) moveTo(context, character, null);
  removeWhole(context, { kind: 'map', id: map.id });
}

const newMap = rule(MAP, (context, { name, rules, size }) => {
  createMap(context, name, rules, size);
  context.tell('gm', 'map', say`New map ${name}, ${size.width} × ${size.height}`);
});

const renameMap = rule(RENAME_MAP, (context, { map, name }) => {
  checkNameIsFree(context, 'map', name, map.id);
  context.tell('gm', 'map', say`The map ${map.name} is renamed ${name}`);
  map.name = name;
});

const deleteMap = rule(DELETE_MAP, (context, { map }) => {
  removeMap(context, map);
  context.tell('gm', 'map', say`The map ${map.name} is deleted`);
});

const duplicateMap = rule(DUPLICATE_MAP, (context, { map, name = freeName(context, 'map', map.name) }) => {
  const copy = createMap(context, name, ruleSetOfMap(context, map), map);
  Object.assign(copy, {
    ground: map.ground,
    fog: map.fog,
    sight: map.sight,
    dark: map.dark,
    surveyed: map.surveyed,
    effects: structuredClone(map.effects),
    picture: map.picture && { ...map.picture },
  });
  lay(context, copy, { ...lift(context, map, cellsOf(map)), walls: wallsOf(context, map) }, { x: 0, y: 0 });
  redirectPlaces(context, map.id, (place) => placeOn(copy, place), thingsOn(context, copy.id));
  context.tell('gm', 'map', say`${map.name} is copied as ${name}`);
});

function lengthOfWalls(game: Game, map: GameMap): number {
  return wallsOf(game, map)
    .flatMap(({ points }) => segmentsOf(points))
    .reduce((sum, segment) => sum + gap(...segment), 0);
}

/** Everything on the map moves with its cell. Whatever is cut off is gone, except characters, who leave the map. */
function reframe(context: RuleContext, map: GameMap, size: Size, shift: Cell): void {
  const grid = gridOf(context, map);
  if (Math.min(size.width, size.height) < 1 || Math.max(size.width, size.height) > LONGEST_MAP_SIDE)
    throw new InvalidInput(
      `That would make ${map.name} ${size.width} × ${size.height}, and a map is from 1 to ${LONGEST_MAP_SIDE} cells a side.`,
    );
  if (grid.kind === 'hexes' && shift.x % 2 !== 0)
    throw new InvalidInput(
      'On hexes, columns are added to or cut from the left in twos, since every other one is lower.',
    );
  const moved = ({ x, y }: Cell): Place | null => {
    const place = placeOn(map, { x: x + shift.x, y: y + shift.y });
    return isInside(size, place) ? place : null;
  };
  for (const character of context.all('character', ({ at }) => at?.map === map.id && !moved(at))) {
    moveTo(context, character, null);
    context.warn(character.id, `${character.name} was on a cell that is cut off, and is now on no map.`);
  }
  const [things, wallsBefore] = [thingsOn(context, map.id, (cell) => !moved(cell)), lengthOfWalls(context, map)];
  redirectPlaces(context, map.id, moved);
  const cells = cellsOf(map);
  const [patch, markAt] = [{ ...lift(context, map, cells), walls: wallsOf(context, map) }, fogMarkReader(context, map)];
  const marks = new Map(
    cells.flatMap((cell) =>
      moved(cell) && markAt(cell.x, cell.y) !== FOG_MARKS.unknown
        ? [[{ x: cell.x + shift.x, y: cell.y + shift.y }, markAt(cell.x, cell.y)] as const]
        : [],
    ),
  );
  const by = offsetBetween(grid, { x: 0, y: 0 }, shift);
  const memories = context.all('memory', (one) => one.map === map.id);
  removeParts(context, { kind: 'map', id: map.id });
  Object.assign(map, { width: size.width, height: size.height });
  lay(context, map, patch, by);
  shiftMemories(context, map, memories, shift, by);
  writeCells(
    context,
    'fog',
    map.id,
    FOG_MARKS.unknown,
    [...marks.keys()],
    (cell) => marks.get(cell) ?? FOG_MARKS.unknown,
  );
  const lost = [
    ...(wallsBefore - lengthOfWalls(context, map) > 0.1 ? ['some wall'] : []),
    ...things.map(({ kind, record }) => labelOf(context, kinded(kind, record))),
  ];
  if (lost.length > 0) context.tell('gm', 'loss', say`Cut off with the cells that went: ${someOf(lost)}`);
  if (map.picture) Object.assign(map.picture, { x: map.picture.x + by.x, y: map.picture.y + by.y });
  for (const module of modulesOf(context)) module.onMapShifted?.(context, map, shift);
}

const resizeMap = rule(RESIZE_MAP, (context, { left = 0, top = 0, right = 0, bottom = 0 }) => {
  const map = currentMap(context);
  if ([left, top, right, bottom].every((cells) => cells === 0))
    throw new InvalidInput('Say how many cells to add at an edge, as in left=4.');
  reframe(context, map, { width: map.width + left + right, height: map.height + top + bottom }, { x: left, y: top });
  context.tell('gm', 'map', say`${map.name} is now ${map.width} × ${map.height}`);
});

/** The cells that it takes to cover so much, in map units. A sliver at the edge is not worth a cell. */
export function sizeCovering(grid: Grid, { width, height }: Size): Size {
  const pitch = offsetBetween(grid, { x: 0, y: 0 }, { x: 1, y: 0 }).x;
  return { width: Math.max(1, Math.ceil(width / pitch - 0.1)), height: Math.max(1, Math.ceil(height - 0.1)) };
}

const align = rule(ALIGN, (context, { cell, x = '0', y = '0' }) => {
  const map = currentMap(context);
  const { picture } = map;
  if (!picture) throw new InvalidInput(`${map.name} has no picture.`);
  const scale = readNumber('The pixels to a cell', cell, { min: 4, max: 16_384, step: 0 });
  /** The picture's corner is at most half a cell from the map's, so that a cell is cut off only if most of it is missing. */
  const cornerAt = (text: string): number => {
    const cells = readNumber('The pixel where cells meet', text, { min: -100_000, max: 100_000, step: 0 }) / scale;
    return rounded(Math.round(cells) - cells);
  };
  Object.assign(picture, { scale, x: cornerAt(x), y: cornerAt(y) });
  reframe(
    context,
    map,
    sizeCovering(gridOf(context, map), {
      width: picture.x + picture.across / scale,
      height: picture.y + picture.down / scale,
    }),
    { x: 0, y: 0 },
  );
  context.tell(
    'gm',
    'map',
    say`${map.name} is lined up at ${scale} pixels to a cell, and is ${map.width} × ${map.height}`,
  );
});

export const MAP_RULES: Rule[] = [newMap, renameMap, deleteMap, duplicateMap, resizeMap, align];
