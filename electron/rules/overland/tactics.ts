import { isSurvivor } from '#core/characters.ts';
import type { Game, Tactics } from '#core/game.ts';
import { figures, placeOf } from '#core/maps.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Character, GameMap } from '#shared/records.ts';
import { listOf } from '#shared/words.ts';
import { defendAt } from './combat.ts';
import { placesUnderAttack, squareAt, zombiesText } from './square.ts';

function beset(game: Game, { id }: GameMap): Character[] {
  return figures(game, (one) => isSurvivor(one) && !one.hidden && one.at?.map === id).filter(
    (one) => squareAt(game, placeOf(one)).horde > 0,
  );
}

export const TACTICS: Tactics = {
  statement:
    'Everyone who shares a square with a horde defends with the weapon in hand, turn after turn, until it is gone. Nobody rests, heals or leaves.',
  party: beset,
  threat(game, map) {
    const hordes = beset(game, map)
      .map(placeOf)
      .map((place) => `${zombiesText(squareAt(game, place).horde)} at ${cellName(place)}`);
    return listOf([...new Set(hordes)]);
  },
  act(play, map, side) {
    const places = side === 'party' ? [] : placesUnderAttack(play).filter((place) => place.map === map.id);
    for (const place of places) defendAt(play, { ...place }, []);
    return places.length > 0;
  },
};
