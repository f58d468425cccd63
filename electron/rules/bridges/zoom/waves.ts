// A horde that comes a few at a time.

import type { RuleContext } from '#engine/context.ts';
import { modulesOf } from '#engine/in-force.ts';
import { numberedNames } from '#engine/lookup.ts';
import type { RuleSet } from '#engine/module.ts';
import { placeOf, placeOn } from '#engine/places.ts';
import { names, say } from '#engine/say.ts';
import { isInside } from '#shared/grid/cell.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Character, GameMap } from '#shared/model/records.ts';
import { roomNear } from '#world/board/room.ts';
import { createZombie } from '#world/roster/recruiting.ts';
import { sidesOn } from '#world/tactics/tactics.ts';
import { spread } from './sides.ts';
import { standingIn, VISIT } from './visit.ts';

export function bringWave(context: RuleContext, map: GameMap, count: number, from: Place, prey: Place): Character[] {
  const zombies = numberedNames(context, 'Zombie', count).map((name) => createZombie(context, name));
  spread(context, zombies, from);
  VISIT.edit(map).zombies.push(...zombies.map(({ id }) => id));
  for (const module of modulesOf(context)) module.onWave?.(context, zombies, prey);
  return zombies;
}

/** The next come once the last are down. */
export function nextWaves(context: RuleContext, { id }: RuleSet): void {
  for (const map of context.all('map', (one) => one.ruleSet === id && Boolean(VISIT.of(one).waves?.left))) {
    const [{ waves }, [prey]] = [VISIT.edit(map), sidesOn(context, map).party];
    if (!waves || !prey || standingIn(context, map) > 0 || !isInside(map, waves)) continue;
    const count = roomNear(context, placeOn(map, waves), Math.min(waves.left, waves.size)).length;
    waves.left -= count;
    const zombies = bringWave(context, map, count, placeOn(map, waves), placeOf(prey));
    if (count > 0) context.tell('players', 'horde', say`More of the horde: ${names(zombies)}`);
  }
}
