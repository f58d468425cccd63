// In a real town, the dead begin where people lived.

import type { RuleContext } from '#engine/context.ts';
import { say } from '#engine/say.ts';
import { cellName } from '#shared/grid/cell.ts';
import { distance } from '#shared/grid/squares.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { GameMap } from '#shared/model/records.ts';
import { countOf, someOf } from '#shared/words.ts';
import { setHorde } from '../overland/square.ts';
import { groundAt } from '../overland/terrain.ts';

/** One lived-in square in so many starts with a horde, and no two are nearer than APART. */
const [ONE_IN, APART, MOST_HORDES] = [30, 4, 30];
const [SMALLEST, LARGEST] = [2, 12];

export function raiseResidents(context: RuleContext, town: GameMap): void {
  const homes = context
    .look('tract', ({ at, people }) => at.map === town.id && people > 0 && groundAt(context, at).city === true)
    .toSorted((a, b) => b.people - a.people || a.at.y - b.at.y || a.at.x - b.at.x);
  const raised: Place[] = [];
  for (const { at, people } of homes) {
    if (raised.length >= Math.min(MOST_HORDES, homes.length / ONE_IN)) break;
    if (raised.some((other) => distance(other, at) < APART)) continue;
    setHorde(context, at, Math.max(SMALLEST, Math.min(LARGEST, Math.round(Math.sqrt(people)))));
    raised.push(at);
  }
  if (raised.length > 0)
    context.tell(
      'secret',
      'horde',
      say`${countOf(raised.length, 'horde rises', 'hordes rise')} where the most people lived: ${someOf(raised.map(cellName))}`,
    );
}
