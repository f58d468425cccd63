// Doors and windows, as whoever stands by them finds them.

import type { Game } from '#engine/context.ts';
import { recordOf } from '#engine/in-force.ts';
import { gridOf, mapOf } from '#engine/places.ts';
import type { Cell, Point } from '#shared/grid/cell.ts';
import type { Grid } from '#shared/grid/grid.ts';
import { along, flanksOf, gap, gapTo, linesText, middleOf, segmentsOf } from '#shared/grid/walls.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { covers, heightOf, PROP_TYPES } from '#shared/model/props.ts';
import type { Prop, Wall } from '#shared/model/records.ts';
import { layoutOf, propsOn } from './board.ts';

/** From a cell's centre, this takes in those on its edges and at its corners. */
const ARM = 1;
const BEARINGS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

function centreOf(game: Game, place: Place): Point {
  return gridOf(game, mapOf(game, place)).centreOf(place);
}

/** Nearest first: to `point`, or else to the place's centre. */
export function openingsNear(game: Game, place: Place, point = centreOf(game, place), within = ARM): Wall[] {
  const isNear = ({ points }: Wall): boolean => segmentsOf(points).some((segment) => gapTo(segment, point) <= within);
  return game
    .all('wall', (wall) => wall.kind !== 'wall' && wall.map === place.map && isNear(wall))
    .sort((a, b) => gap(middleOf(a), point) - gap(middleOf(b), point));
}

/** No other wall may stand between. The line stops just short of the opening itself. */
export function openingsInReach(game: Game, place: Place): Wall[] {
  const [centre, { barriers }] = [centreOf(game, place), layoutOf(game, mapOf(game, place))];
  return openingsNear(game, place).filter((one) => !barriers.blockSight(centre, along([centre, middleOf(one)], 0.95)));
}

/** Where one would stand on each side of it, even if it cuts through a cell. */
export function sidesOfOpening(grid: Grid, { points }: Wall): Cell[] {
  return segmentsOf(points).flatMap((segment) => flanksOf(grid, segment, 0.5));
}

/** The prop that holds it shut. */
export function propAgainst(game: Game, wall: Wall): Readonly<Prop> | undefined {
  const sides = sidesOfOpening(gridOf(game, recordOf(game, 'map', wall.map)), wall);
  return propsOn(game, wall.map).find(
    (prop) =>
      heightOf(prop) !== 'flat' && PROP_TYPES[prop.type].strength > 0 && sides.some((cell) => covers(prop, cell)),
  );
}

export function pointText(wall: Wall): string {
  const { x, y } = middleOf(wall);
  return linesText([[x, y]]);
}

export function openingName(game: Game, wall: Wall, place: Place): string {
  const [{ x, y }, from] = [middleOf(wall), centreOf(game, place)];
  return `the ${BEARINGS.at(Math.round((4 * Math.atan2(y - from.y, x - from.x)) / Math.PI))} ${wall.broken ?? wall.kind}`;
}
