// Copying and moving whole pieces of a map.

import { readArea, rule } from '#engine/arguments.ts';
import type { Game, Rule, RuleContext } from '#engine/context.ts';
import { currentMap, ruleSetOfMap } from '#engine/in-force.ts';
import { gridOf, placeOn } from '#engine/places.ts';
import { redirectPlaces } from '#engine/references.ts';
import { say } from '#engine/say.ts';
import { COPY, SHIFT } from '#shared/commands/maps.ts';
import { InvalidInput } from '#shared/errors.ts';
import { cellMovedBy, holderOf, offsetBetween } from '#shared/grid/areas.ts';
import { type Cell, cellName, isInside } from '#shared/grid/cell.ts';
import { around } from '#shared/grid/squares.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { GameMap } from '#shared/model/records.ts';
import { terrainReader } from '../board/board.ts';
import { lay, lift, paintCells, wipe } from './patches.ts';
import { describeArea } from './terrain.ts';

/** `origin` is the game that the source is read from, which may be an earlier one. */
export function copyArea(context: RuleContext, origin: Game, source: GameMap, text: string, to: Place): void {
  const map = currentMap(context);
  const area = readArea(origin, text, source);
  const grid = gridOf(context, map);
  if (
    gridOf(context, source) !== grid ||
    ruleSetOfMap(context, source).terrain[0].name !== ruleSetOfMap(context, map).terrain[0].name
  )
    throw new InvalidInput(`${source.name} and ${map.name} are different kinds of map.`);
  lay(context, map, lift(origin, source, area), offsetBetween(grid, area[0] ?? to, to));
  context.tell('gm', 'paint', say`Copied ${describeArea(source, area)} to ${cellName(to)}`);
}

const copy = rule(COPY, (context, { area, to, from = currentMap(context) }) =>
  copyArea(context, context, from, area, to),
);

/** What is left where an area has been: whatever ground runs in at one side and out at the other, or else the commonest round it. */
function groundUnder(game: Game, map: GameMap, area: readonly Cell[]): (cell: Cell) => string {
  const [terrainAt, holds] = [terrainReader(game, map), holderOf(area)];
  const groundAt = (cell: Cell): string | undefined => {
    const terrain = isInside(map, cell) && !holds(cell) ? terrainAt(cell.x, cell.y) : undefined;
    return terrain?.walkable && !terrain.isThing ? terrain.symbols.charAt(0) : undefined;
  };
  const beyond = (from: Cell, dx: number, dy: number): string | undefined => {
    const cell = { ...from };
    while (holds(cell)) Object.assign(cell, { x: cell.x + dx, y: cell.y + dy });
    return groundAt(cell);
  };
  const rim = area.flatMap((cell) => around(cell).flatMap((one) => groundAt(one) ?? []));
  const [commonest = map.ground] = [...Map.groupBy(rim, String)].sort((a, b) => b[1].length - a[1].length)[0] ?? [];
  const fills = new Map(
    area.map((cell) => {
      const through = [
        [beyond(cell, -1, 0), beyond(cell, 1, 0)],
        [beyond(cell, 0, -1), beyond(cell, 0, 1)],
      ].flatMap(([a, b]) => (a && a === b ? a : []));
      return [cell, through.find((symbol) => symbol !== commonest) ?? commonest];
    }),
  );
  return (cell) => fills.get(cell) ?? commonest;
}

const shift = rule(SHIFT, (context, { area, to }) => {
  const map = currentMap(context);
  const [grid, holds] = [gridOf(context, map), holderOf(area)];
  const by = offsetBetween(grid, area[0] ?? to, to);
  if (area.some((cell) => !isInside(map, cellMovedBy(grid, cell, by))))
    throw new InvalidInput(`Part of that would fall off ${map.name}.`);
  const moved = (cell: Cell): Place => placeOn(map, cellMovedBy(grid, cell, by));
  redirectPlaces(context, map.id, (place) => (holds(place) ? moved(place) : place));
  const patch = lift(context, map, area);
  const ground = groundUnder(context, map, area);
  wipe(context, map, area, true);
  paintCells(context, map, area, ground);
  lay(context, map, patch, by);

  context.tell('gm', 'paint', say`Moved ${describeArea(map, area)} to ${cellName(to)}`);
});

export const REGION_RULES: Rule[] = [copy, shift];
