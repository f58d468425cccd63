import type { RuleContext } from '#engine/context.ts';
import { placeOf } from '#engine/places.ts';
import { distance } from '#shared/grid/squares.ts';
import type { Character } from '#shared/model/records.ts';
import { readyWeapon } from '#world/characters/acting.ts';
import { isAble } from '#world/characters/characters.ts';
import { figureTactics, nearerCell, type Quarry, safeCells } from '#world/tactics/tactics.ts';
import { attackWith, outOfReach } from './attack.ts';
import { engagedWith } from './engagement.ts';
import { apOf } from './fighter.ts';
import { destinations, GAITS, move, squaresOf } from './moving.ts';

/** The GM can give anyone any number of AP. */
const MOST_ACTIONS = 40;

function takeAction(context: RuleContext, who: Character, quarry: Quarry): boolean {
  const [foes, from, weapon] = [quarry.foes(), placeOf(who), readyWeapon(context, who)];
  if (foes.length === 0) return false;
  const target = foes
    .toSorted((a, b) => distance(from, placeOf(a)) - distance(from, placeOf(b)))
    .find((foe) => !outOfReach(context, who, foe, weapon));
  if (target) {
    attackWith(context, who, target, weapon);
    return true;
  }
  const { scent, breakIn } = quarry.trailOf(who);
  if (breakIn?.()) return true;
  const isFar = scent(from) > 2 * Math.max(GAITS.walk.squares, squaresOf(context, who, GAITS.walk)) + 1;
  const gait =
    isFar && apOf(context, who) >= GAITS.run.ap && engagedWith(context, who).length === 0 ? GAITS.run : GAITS.walk;
  const cells = destinations(context, who, gait).map(({ cell }) => cell);
  const to = nearerCell(from, safeCells(context, who, cells), scent);
  if (to) move(context, gait, who, { ...from, ...to });
  return to !== undefined;
}

export const TACTICS = figureTactics(
  'Each in turn attacks the nearest standing foe in reach with the weapon in hand, or else closes in, until their AP is spent.',
  (context, who, quarry) => {
    let actions = 0;
    while (actions < MOST_ACTIONS && apOf(context, who) > 0 && isAble(context, who) && takeAction(context, who, quarry))
      actions += 1;
    return actions > 0;
  },
);
