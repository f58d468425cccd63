import type { Game, RuleContext } from '#engine/context.ts';
import { mapOf, placeOn } from '#engine/places.ts';
import { InvalidInput } from '#shared/errors.ts';
import { type Cell, cellName, rectangle } from '#shared/grid/cell.ts';
import { isWalkable, stepsToNearest, withinSteps } from '#shared/grid/route.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Character, GameMap } from '#shared/model/records.ts';
import { edgeOf, layoutOf } from '#world/board/board.ts';
import { roomNear } from '#world/board/room.ts';
import { entranceOf } from '#world/maps/entrances.ts';
import { cellsOf } from '#world/maps/maps.ts';

/** A home is defended from its innermost room, against whatever comes in from the edge. */
export function homeSidesOf(game: Game, map: GameMap): [Place, Place] {
  const [edge, layout] = [edgeOf(game, map, 0), layoutOf(game, map, 'shut')];
  const [outside, inward] = [stepsToNearest(layout, [edge]), stepsToNearest(layoutOf(game, map, 'doorless'), [edge])];
  const depth = ({ x, y }: Cell): number =>
    Number.isFinite(outside[y * map.width + x]) ? -1 : (inward[y * map.width + x] ?? -1);
  const [inmost] = cellsOf(map)
    .filter((cell) => Number.isFinite(depth(cell)) && depth(cell) > 0)
    .sort((a, b) => depth(b) - depth(a));
  return inmost ? [placeOn(map, inmost), edge] : sidesOf(game, map);
}

/** Two places well apart in the largest stretch of connected ground, so that the sides can reach each other. */
export function sidesOf(game: Game, map: GameMap): [Place, Place] {
  const footing = layoutOf(game, map);
  const unseen = new Map(
    rectangle({ x: 0, y: 0 }, { x: map.width - 1, y: map.height - 1 })
      .filter(({ x, y }) => isWalkable(footing, { x, y }))
      .map((cell) => [cellName(cell), cell]),
  );
  let largest: Cell[] = [];
  for (const start of unseen.values()) {
    const stretch = [start, ...withinSteps(footing, start, unseen.size).map(({ cell }) => cell)];
    for (const cell of stretch) unseen.delete(cellName(cell));
    if (stretch.length > largest.length) largest = stretch;
  }
  const [first] = largest;
  if (!first) throw new InvalidInput(`${map.name} has no ground to stand on.`);
  const apart = Math.min(0.3 * map.width, 5);
  const nearest = (side: number): Place => {
    const off = ({ x, y }: Cell): number =>
      Math.hypot(x - ((map.width - 1) / 2 + side * apart), y - (map.height - 1) / 2);
    return placeOn(
      map,
      largest.reduce((best, cell) => (off(cell) < off(best) ? cell : best), first),
    );
  };
  return [nearest(-1), nearest(1)];
}

/** A cell each while there is room. No hook hears of these moves, since nobody has really gone anywhere. */
export function spread(context: RuleContext, group: Character[], near: Place): void {
  const alone = roomNear(context, near, group.length, 1);
  const places = alone.length === group.length ? alone : roomNear(context, near, group.length);
  if (places.length < group.length) throw new InvalidInput(`${mapOf(context, near).name} has no room for them all.`);
  for (const [index, character] of group.entries()) context.place(character, places[index] ?? null);
}

/** They come to the door, and the dead from as far off as the street goes. */
export function doorSidesOf(game: Game, map: GameMap): [Place, Place] {
  const door = entranceOf(game, map);
  const furthest = withinSteps(layoutOf(game, map, 'shut'), door, map.width * map.height).at(-1);
  return [door, placeOn(map, furthest?.cell ?? door)];
}
