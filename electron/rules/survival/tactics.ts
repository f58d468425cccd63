import type { RuleContext } from '#engine/context.ts';
import type { Tactics } from '#engine/module.ts';
import { placeOf } from '#engine/places.ts';
import { HEXES } from '#shared/grid/hexes.ts';
import type { Character } from '#shared/model/records.ts';
import { readyWeapon } from '#world/characters/acting.ts';
import { isAble } from '#world/characters/characters.ts';
import type { Quarry } from '#world/tactics/tactics.ts';
import { figureTactics, nearerCell, safeCells } from '#world/tactics/tactics.ts';
import { actionsLeft } from './fights.ts';
import { destinations, stepTo } from './stepping.ts';
import { outOfReach, strikeAt } from './striking.ts';

/** Effects can give any number of actions. */
const MOST_ACTIONS = 10;

function takeAction(context: RuleContext, who: Character, quarry: Quarry): boolean {
  const [foes, from, weapon] = [quarry.foes(), placeOf(who), readyWeapon(context, who)];
  if (foes.length === 0 || actionsLeft(context, who) === 0 || !isAble(context, who)) return false;
  const target = foes
    .toSorted((a, b) => HEXES.distance(from, placeOf(a)) - HEXES.distance(from, placeOf(b)))
    .find((foe) => !outOfReach(context, who, foe, weapon));
  if (target) {
    strikeAt(context, who, target, weapon);
    return true;
  }
  const { scent, breakIn } = quarry.trailOf(who);
  if (breakIn?.()) return true;
  const to = nearerCell(from, safeCells(context, who, destinations(context, who)), scent);
  if (to) stepTo(context, who, { ...from, ...to });
  return to !== undefined;
}

export const TACTICS: Tactics = figureTactics(
  'Each in turn strikes the nearest standing foe in reach with the weapon in hand, or else steps toward the nearest.',
  (context, who, quarry) => {
    const most = Math.min(MOST_ACTIONS, actionsLeft(context, who));
    let actions = 0;
    while (actions < most && takeAction(context, who, quarry)) actions += 1;
    return actions > 0;
  },
);
