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
import type { Place } from '#shared/model/kinds/fields.ts';
import type { GameMap } from '#shared/model/records.ts';
import { lay, lift, wipe } from './patches.ts';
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

const shift = rule(SHIFT, (context, { area, to }) => {
  const map = currentMap(context);
  const [grid, holds] = [gridOf(context, map), holderOf(area)];
  const by = offsetBetween(grid, area[0] ?? to, to);
  if (area.some((cell) => !isInside(map, cellMovedBy(grid, cell, by))))
    throw new InvalidInput(`Part of that would fall off ${map.name}.`);
  const moved = (cell: Cell): Place => placeOn(map, cellMovedBy(grid, cell, by));
  redirectPlaces(context, map.id, (place) => (holds(place) ? moved(place) : place));
  const patch = lift(context, map, area);
  wipe(context, map, area, true);
  lay(context, map, patch, by);

  context.tell('gm', 'paint', say`Moved ${describeArea(map, area)} to ${cellName(to)}`);
});

export const REGION_RULES: Rule[] = [copy, shift];
