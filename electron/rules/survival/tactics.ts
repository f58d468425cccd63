import type { Tactics } from '#engine/module.ts';
import { placeOf } from '#engine/places.ts';
import { HEXES } from '#shared/grid/hexes.ts';
import { readyWeapon } from '#world/characters/acting.ts';
import { isAble } from '#world/characters/characters.ts';
import { figureTactics, nearerCell } from '#world/tactics/tactics.ts';
import { BODY } from './body.ts';
import { destinations, stepTo } from './stepping.ts';
import { outOfReach, strikeAt } from './striking.ts';

export const TACTICS: Tactics = figureTactics(
  'Each in turn strikes the nearest standing foe in reach with the weapon in hand, or else steps toward the nearest.',
  (context, who, quarry) => {
    const [foes, from, weapon] = [quarry.foes(), placeOf(who), readyWeapon(context, who)];
    if (foes.length === 0 || BODY.of(who).acted || !isAble(context, who)) return false;
    const target = foes
      .toSorted((a, b) => HEXES.distance(from, placeOf(a)) - HEXES.distance(from, placeOf(b)))
      .find((foe) => !outOfReach(context, who, foe, weapon));
    const to = target ? undefined : nearerCell(from, destinations(context, who), quarry.scent);
    if (target) strikeAt(context, who, target, weapon);
    else if (to) stepTo(context, who, { ...from, ...to });
    return Boolean(target ?? to);
  },
);
