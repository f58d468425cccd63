// The fight map of a square of a real town, or of one place on it.

import type { Game, RuleContext } from '#engine/context.ts';
import { freeName } from '#engine/lookup.ts';
import type { RuleSet } from '#engine/module.ts';
import { generateRealPlace } from '#shared/generators/real/real-place.ts';
import { cellName } from '#shared/grid/cell.ts';
import { GRIDS } from '#shared/grid/grids.ts';
import type { Pair } from '#shared/grid/polygons.ts';
import { grown, isInBox } from '#shared/grid/polygons.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { siteId } from '#shared/model/kinds/fields.ts';
import type { GameMap, Landmark } from '#shared/model/records.ts';
import { PARTS, shapesOn } from '#shared/model/towns.ts';
import { terrainAt } from '../board/board.ts';
import { tractAt } from '../board/towns.ts';
import { freshSeed, layOutMap } from './generating.ts';

/** A fight map reaches at most so many metres from its spot. */
const REACH = 90;
/** A place's point may be this far outside its building. */
const ASTRAY = 12;

/** Nothing is answered for a square that was never surveyed, or has been painted over. */
export function realMapFor(
  context: RuleContext,
  square: Place,
  rules: RuleSet,
  landmark?: Readonly<Landmark>,
): GameMap | undefined {
  const { metres } = (landmark ? context.peek('tract', siteId(square)) : tractAt(context, square)) ?? {};
  if (!metres) return undefined;
  const [across, down] = landmark?.spot ?? [PARTS / 2, PARTS / 2];
  const spot: Pair = [(square.x + across / PARTS) * metres, (square.y + down / PARTS) * metres];
  const reach = landmark ? ASTRAY : groundReach(context, square, metres);
  const tracts = context.look(
    'tract',
    ({ at }) =>
      at.map === square.map &&
      isInBox(grown([...spot, ...spot], REACH + metres), [(at.x + 0.5) * metres, (at.y + 0.5) * metres]),
  );
  const shapes = shapesOn(
    tracts.toSorted((a, b) => a.at.y - b.at.y || a.at.x - b.at.x),
    metres,
  );
  const plan = generateRealPlace({ shapes, spot, reach, place: landmark }, GRIDS[rules.grid], freshSeed(context));
  const street = tractAt(context, square)?.shapes.findLast(
    (shape) => shape.name && (shape.kind === 'street' || shape.kind === 'main'),
  );
  const name = landmark?.name ?? `${street?.name?.slice(0, 60) ?? 'Streets'} at ${cellName(square)}`;
  return Object.assign(layOutMap(context, freeName(context, 'map', name), rules, plan, plan), { surveyed: true });
}

/** On a road, the fight is in the road. Elsewhere it is about the nearest building of the square. */
function groundReach(game: Game, square: Place, metres: number): number {
  return terrainAt(game, square).name === 'road' ? -1 : metres / 2;
}
