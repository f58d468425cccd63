import type { Game } from '#engine/context.ts';
import type { Tactics } from '#engine/module.ts';
import { placeOf } from '#engine/places.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Character, GameMap } from '#shared/model/records.ts';
import { listOf } from '#shared/words.ts';
import { figures } from '#world/board/board.ts';
import { readyWeapon } from '#world/characters/acting.ts';
import { isSurvivor } from '#world/characters/characters.ts';
import { defendAt } from './combat.ts';
import { defendersAt, placesUnderAttack, squareAt, zombiesText } from './square.ts';

/** Two neighbours could go on drawing hordes onto each other. */
const MOST_ROUNDS = 200;

function beset(game: Game, { id }: GameMap): Character[] {
  return figures(game, (one) => isSurvivor(one) && !one.hidden && one.at?.map === id).filter(
    (one) => squareAt(game, placeOf(one)).horde > 0,
  );
}

export const TACTICS: Tactics = {
  statement:
    'Everyone who shares a square with a horde defends with the weapon in hand, or another if that is empty, turn after turn, until it is gone. Nobody rests, heals or leaves.',
  party: beset,
  threat(game, map) {
    const hordes = beset(game, map)
      .map(placeOf)
      .map((place) => `${zombiesText(squareAt(game, place).horde)} at ${cellName(place)}`);
    return listOf([...new Set(hordes)]);
  },
  act(context, map, side) {
    if (side === 'party') return false;
    // The noise of one round can draw a horde onto another survivor, so the next place is found afresh.
    const next = (): Place | undefined => placesUnderAttack(context).find((place) => place.map === map.id);
    let rounds = 0;
    for (let place = next(); place && rounds < MOST_ROUNDS; place = next()) {
      const arms = defendersAt(context, place).map(
        (one) => [one.name, readyWeapon(context, one)?.name ?? 'none'] as const,
      );
      defendAt(context, { ...place }, arms);
      rounds += 1;
    }
    return rounds > 0;
  },
};
