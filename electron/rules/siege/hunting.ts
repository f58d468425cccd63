// Zombies on a fight map: what they see and hear, what they break to get at it, and what draws more of them.

import type { Game, RuleContext } from '#engine/context.ts';
import { clockOf, ruleSetOfMap } from '#engine/in-force.ts';
import { numberedNames } from '#engine/lookup.ts';
import type { RuleSet } from '#engine/module.ts';
import { mapOf, placeOf, placeOn, samePlace } from '#engine/places.ts';
import { names, say } from '#engine/say.ts';
import type { Cell } from '#shared/grid/cell.ts';
import { isInside } from '#shared/grid/cell.ts';
import type { Layout } from '#shared/grid/layout.ts';
import { isInSight } from '#shared/grid/layout.ts';
import { stepsToNearest } from '#shared/grid/route.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { siteId } from '#shared/model/kinds/fields.ts';
import { heightOf } from '#shared/model/props.ts';
import type { Character, GameMap } from '#shared/model/records.ts';
import { edgeOf, figures, isBeside, layoutOf, placesAround, propAt, propsOn, wallsOf } from '#world/board/board.ts';
import { openingsInReach, sidesOfOpening } from '#world/board/openings.ts';
import { roomNear } from '#world/board/room.ts';
import { GUNFIRE, payForWork } from '#world/characters/acting.ts';
import { moveTo } from '#world/characters/characters.ts';
import type { Trail } from '#world/characters/hooks.ts';
import { createZombie } from '#world/roster/recruiting.ts';
import { smashProp, strengthOfProp } from '#world/scenery/props.ts';
import { isLit } from '#world/vision/light.ts';
import { vision } from '#world/vision/vision.ts';
import { squareOfFight } from '../bridges/zoom/visit.ts';
import { batterOpening, isInTheWay } from './barricades.ts';
import { DIN, editGround, foretold, groundOf, MIND } from './blocks.ts';
import { havenOf } from './haven.ts';
import { RULINGS, SIEGE } from './rulings.ts';

/** Cells of a fight map for each square of a town that a noise would carry. Walls halve it. */
const CELLS_TO_A_SQUARE = 6;
/** They go round by an open way unless it is this many steps longer than breaking in. */
const LONGEST_DETOUR = 8;
const NOWHERE: Trail = { scent: () => Number.POSITIVE_INFINITY };

export function giveLead(zombies: readonly Character[], { map, x, y }: Place): void {
  for (const zombie of zombies)
    if (!samePlace(MIND.of(zombie).lead ?? null, { map, x, y })) MIND.edit(zombie).lead = { map, x, y };
}

export function hearOnFightMap(context: RuleContext, place: Place, loudness: number): void {
  const [map, range] = [mapOf(context, place), loudness * CELLS_TO_A_SQUARE];
  const layout = layoutOf(context, map);
  const hears = (at: Place): boolean => {
    const away = layout.grid.distance(at, place);
    return 2 * away <= range || (away <= range && isInSight(layout, at, place));
  };
  const isNews = (one: Character): boolean => !samePlace(MIND.of(one).lead ?? null, place);
  giveLead(
    figures(context, (one) => one.side === 'zombie' && one.at?.map === map.id && isNews(one) && hears(one.at)),
    place,
  );
  if (loudness >= GUNFIRE) Object.assign(DIN.edit(map), { x: place.x, y: place.y });
}

/** The door, window or prop in reach that has the nearest way to the prey behind it. */
function obstacleFor(
  context: RuleContext,
  who: Character,
  breach: (cell: Cell) => number,
): (() => unknown) | undefined {
  const from = placeOf(who);
  const { grid } = layoutOf(context, mapOf(context, from));
  const isNearer = (cell: Cell): boolean => breach(cell) < breach(from);
  const wall = openingsInReach(context, from).find(
    (one) =>
      isInTheWay(one) &&
      !one.secret &&
      sidesOfOpening(grid, one).some(isNearer) &&
      sidesOfOpening(grid, one).some((cell) => !isNearer(cell)),
  );
  if (wall) return () => batterOpening(context, who, wall);
  const [prop] = placesAround(context, from).flatMap((near) => {
    const one = isNearer(near) && propAt(context, near);
    return one && heightOf(one) !== 'flat' && strengthOfProp(one) > 0 && isBeside(context, from, near) ? one : [];
  });
  return prop && (() => smashProp(context, who, prop));
}

function obstaclesOn(game: Game, map: GameMap): number {
  const props = propsOn(game, map.id).filter((prop) => heightOf(prop) !== 'flat');
  return props.length + wallsOf(game, map).filter(isInTheWay).length;
}

export function trailsOfTheDead(
  context: RuleContext,
  map: GameMap,
  prey: () => readonly Character[],
): (who: Character) => Trail | undefined {
  const fields = new Map<Layout, Map<string, Float32Array>>();
  const stepsTo = (goal: Place, layout: Layout): ((cell: Cell) => number) => {
    const known = fields.get(layout) ?? new Map<string, Float32Array>();
    const steps = known.get(siteId(goal)) ?? stepsToNearest(layout, [goal]);
    fields.set(layout, known.set(siteId(goal), steps));
    return (cell) => (isInside(map, cell) ? steps[cell.y * map.width + cell.x] : undefined) ?? Number.POSITIVE_INFINITY;
  };
  // Every blow that lands makes a new layout, but the ways through change only when something gives.
  let [layout, obstacles] = [layoutOf(context, map), obstaclesOn(context, map)];
  let latest = layout;
  const [breachable, smell] = [layoutOf(context, map, 'breached'), RULINGS.senses.of(context)];
  const lit = new Map<string, boolean>();
  const shows = (place: Place): boolean =>
    lit.get(siteId(place)) ?? lit.set(siteId(place), isLit(context, place)).get(siteId(place)) ?? false;
  return (who) => {
    if (who.side !== 'zombie') return undefined;
    const [from, now] = [placeOf(who), layoutOf(context, map)];
    if (now !== latest && obstaclesOn(context, map) !== obstacles)
      [layout, obstacles] = [now, obstaclesOn(context, map)];
    latest = now;
    const away = (place: Place): number => layout.grid.distance(from, place);
    const places = prey()
      .map(placeOf)
      .sort((a, b) => away(a) - away(b));
    const sensed =
      places.find((place) => shows(place) && isInSight(layout, from, place)) ??
      places.find((place) => away(place) <= smell);
    if (sensed) giveLead([who], sensed);
    const { lead } = MIND.of(who);
    if (lead?.map !== map.id) return NOWHERE;
    if (!sensed && away(lead) <= 1) {
      delete MIND.edit(who).lead;
      return NOWHERE;
    }
    const [open, breach] = [stepsTo(lead, layout), stepsTo(lead, breachable)];
    if (open(from) <= breach(from) + LONGEST_DETOUR) return { scent: open };
    return {
      scent: (cell) => breach(cell) + 1,
      breakIn() {
        const blow = obstacleFor(context, who, breach);
        if (blow) payForWork(context, who);
        return blow?.() !== undefined;
      },
    };
  };
}

export function drawIn(context: RuleContext, map: GameMap, count: number, prey: Place): Character[] {
  const places = roomNear(context, edgeOf(context, map, foretold(context, 1000, clockOf(context).seconds)), count, 1);
  const zombies = numberedNames(context, 'Zombie', places.length).map((name) => createZombie(context, name));
  for (const [index, zombie] of zombies.entries()) moveTo(context, zombie, places[index] ?? null);
  giveLead(zombies, prey);
  for (const [isSeen, some] of Map.groupBy(zombies, (one) => vision(context).sees(one)))
    context.tell(
      isSeen ? 'players' : 'secret',
      'horde',
      say`${names(some, ['comes', 'come'])} in from the edge of ${map.name}`,
      [RULINGS.drawing],
    );
  return zombies;
}

/** A zoomed fight has its horde already, and its noise is heard in the town. */
export function drawToGunfire(context: RuleContext, { id }: RuleSet): void {
  for (const map of context.all('map', (one) => one.ruleSet === id && SIEGE in one.blocks)) {
    const [shot, square] = [placeOn(map, DIN.of(map)), squareOfFight(map)];
    delete map.blocks[SIEGE];
    if (square && context.peek('map', square.map))
      editGround(context, square, { noise: Math.max(GUNFIRE, groundOf(context, square).noise ?? 0) });
    if (square || !RULINGS.drawing.of(context) || !isInside(map, shot)) continue;
    const { passed } = context.roll({ label: 'drawn by gunfire', sides: 6, atLeast: 5, dreaded: true, secret: true });
    context.tell('secret', 'noise', say`The gunfire on ${map.name} ${passed ? 'is heard' : 'draws nothing'}`, [
      RULINGS.drawing,
    ]);
    if (passed) drawIn(context, map, 1, shot);
  }
}

export function waveSize(game: Game, map: GameMap, defenders: number): number | undefined {
  if (!RULINGS.waves.of(game)) return undefined;
  // Where harm is counted in boxes any blow can kill: a dozen, two at a time, wipe out every other party of four.
  if (ruleSetOfMap(game, map).harm?.isInBoxes) return Math.max(1, Math.floor(defenders / 4));
  return havenOf(game)?.haven.map === map.id ? 2 * defenders : defenders;
}
