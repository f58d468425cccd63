import { isAble } from '#core/characters.ts';
import type { Tactics } from '#core/game.ts';
import { placeOf } from '#core/maps.ts';
import { weaponInHand } from '#core/packs.ts';
import { figureTactics, nearerCell } from '#core/tactics.ts';
import { HEXES } from '#shared/grid/hexes.ts';
import { BODY } from './body.ts';
import { destinations, stepTo } from './stepping.ts';
import { outOfReach, strikeAt } from './striking.ts';

export const TACTICS: Tactics = figureTactics(
  'Each in turn strikes the nearest standing foe in reach with the weapon in hand, or else steps toward the nearest.',
  (play, who, quarry) => {
    const [foes, from, weapon] = [quarry.foes(), placeOf(who), weaponInHand(play, who)];
    if (foes.length === 0 || BODY.of(who).acted || !isAble(play, who)) return false;
    const target = foes
      .toSorted((a, b) => HEXES.distance(from, placeOf(a)) - HEXES.distance(from, placeOf(b)))
      .find((foe) => !outOfReach(play, who, foe, weapon));
    const to = target ? undefined : nearerCell(from, destinations(play, who), quarry.scent);
    if (target) strikeAt(play, who, target, weapon);
    else if (to) stepTo(play, who, { ...from, ...to });
    return Boolean(target ?? to);
  },
);
