// Finding standing room on a map.

import type { Game, RuleContext } from '#engine/context.ts';
import { ruleSetOfMap } from '#engine/in-force.ts';
import { mapOf, placeOf, placeOn } from '#engine/places.ts';
import { cellName } from '#shared/grid/cell.ts';
import { isWalkable, withinSteps } from '#shared/grid/route.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { heightOf, propName } from '#shared/model/props.ts';
import { oneOfA } from '#shared/words.ts';
import { figures, layoutOf, propAt } from './board.ts';

/**
 * Places for so many more figures, nearest first by walking; fewer if there is no room. `most` spreads them thinner
 * than the map's rules allow.
 */
export function roomNear(game: Game, near: Place, count: number, most = Number.POSITIVE_INFINITY): Place[] {
  const map = mapOf(game, near);
  const capacity = Math.min(most, ruleSetOfMap(game, map).capacity);
  const footing = layoutOf(game, map);
  const standing = Map.groupBy(figures(game, ({ at }) => at?.map === map.id).map(placeOf), cellName);
  const places: Place[] = [];
  for (const cell of [near, ...withinSteps(footing, near, map.width * map.height).map((step) => step.cell)]) {
    let free = isWalkable(footing, cell) ? capacity - (standing.get(cellName(cell))?.length ?? 0) : 0;
    for (; free > 0 && places.length < count; free--) places.push(placeOn(map, cell));
    if (places.length === count) break;
  }
  return places;
}

/** Refuses a cell that a prop fills. */
export function requireNoProp(context: RuleContext, place: Place): void {
  const prop = propAt(context, place);
  if (prop && heightOf(prop) !== 'flat')
    context.require(false, `There is ${oneOfA(propName(prop))} on ${cellName(place)}.`);
}
