import { isAble } from '#core/characters.ts';
import type { Game, Play } from '#core/game.ts';
import { placeOf } from '#core/maps.ts';
import { countIn, weaponInHand } from '#core/packs.ts';
import { AMMO } from '#core/ruled-items.ts';
import { figureTactics, nearerCell, type Quarry } from '#core/tactics.ts';
import { distance } from '#shared/grid/squares.ts';
import type { Character, Item } from '#shared/records.ts';
import { attackWith, outOfReach, takesAmmo } from './attack.ts';
import { engagedWith } from './engagement.ts';
import { FIGHTER } from './fighter.ts';
import { destinations, GAITS, move } from './moving.ts';

/** The GM can give anyone any number of AP. */
const MOST_ACTIONS = 40;

function readyWeapon(game: Game, who: Character): Item | null {
  const weapon = weaponInHand(game, who);
  return weapon && takesAmmo(game, weapon) && countIn(who.pack, AMMO) < 1 ? null : weapon;
}

function takeAction(play: Play, who: Character, quarry: Quarry): boolean {
  const [foes, from, weapon] = [quarry.foes(), placeOf(who), readyWeapon(play, who)];
  if (foes.length === 0) return false;
  const target = foes
    .toSorted((a, b) => distance(from, placeOf(a)) - distance(from, placeOf(b)))
    .find((foe) => !outOfReach(play, who, foe, weapon));
  if (target) {
    attackWith(play, who, target, weapon);
    return true;
  }
  const isFar = quarry.scent(from) > 2 * GAITS.walk.squares + 1;
  const gait =
    isFar && FIGHTER.of(who).ap >= GAITS.run.ap && engagedWith(play, who).length === 0 ? GAITS.run : GAITS.walk;
  const cells = destinations(play, who, gait).map(({ cell }) => cell);
  const to = nearerCell(from, cells, quarry.scent);
  if (to) move(play, gait, who, { ...from, ...to });
  return to !== undefined;
}

export const TACTICS = figureTactics(
  'Each in turn attacks the nearest standing foe in reach with the weapon in hand, or else closes in, until their AP is spent.',
  (play, who, quarry) => {
    let actions = 0;
    while (actions < MOST_ACTIONS && FIGHTER.of(who).ap > 0 && isAble(play, who) && takeAction(play, who, quarry))
      actions += 1;
    return actions > 0;
  },
);
