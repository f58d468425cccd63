// What a blast catches, under any rule set.

import type { Game, RuleContext } from '#engine/context.ts';
import { mapOf, placeOn } from '#engine/places.ts';
import { say, unlessHidden } from '#engine/say.ts';
import { cellName } from '#shared/grid/cell.ts';
import { fieldOfView } from '#shared/grid/field-of-view.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Character, Item } from '#shared/model/records.ts';
import { byRank } from '#shared/model/records.ts';
import { figuresAt, layoutOf } from '../board/board.ts';

export interface Blast {
  centre: Place;
  places: Place[];
  characters: Character[];
}

/** Walls shelter whoever is behind them. */
export function blastAt(game: Game, { blast = 0 }: Item, centre: Place): Blast {
  const map = mapOf(game, centre);
  const layout = layoutOf(game, map);
  const places = fieldOfView(layout, centre, blast)
    .filter((index) => !layout.opaque[index])
    .sort((a, b) => a - b)
    .map((index) => placeOn(map, { x: index % map.width, y: Math.floor(index / map.width) }));
  return { centre, places, characters: places.flatMap((place) => figuresAt(game, place)).sort(byRank) };
}

export function tellBlast(context: RuleContext, who: Character, weapon: Item, { centre }: Blast, lands: boolean): void {
  const what = unlessHidden(who, ` with the ${weapon.name}`);
  context.tell(
    'players',
    'attack',
    say`${who} aims at ${cellName(centre)}${what}, and ${lands ? 'it bursts there' : 'it goes wide'}`,
  );
}
