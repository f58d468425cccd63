// What the party has seen is remembered by every command, so that undoing one restores the fog with everything else.

import type { Aftermath, RuleContext } from '#engine/context.ts';
import { placeOn } from '#engine/places.ts';
import { sameCell } from '#shared/grid/cell.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { altersSight, rememberSights } from './fog.ts';
import { keepMemories } from './recollection.ts';
import { isOfParty } from './vision.ts';

/** The cells that a player character has just passed through, from each of which they looked about. */
function wayWalked(context: RuleContext, { before, trace }: Aftermath): Place[] {
  const [start, end] = [trace[0], trace.at(-1)];
  if (!start || !end || trace.length < 3) return [];
  const [walker] = context.look('character', (one) => {
    const was = before.get('character', one.id)?.at;
    return isOfParty(one) && Boolean(one.at && was && sameCell(one.at, end) && sameCell(was, start));
  });
  const map = walker?.at?.map;
  return map === undefined ? [] : trace.map((cell) => placeOn({ id: map }, cell));
}

export function rememberWhatIsSeen(context: RuleContext, aftermath: Aftermath): void {
  if (!altersSight(context, aftermath.changes, (id) => aftermath.before.get('character', id))) return;
  const passed = wayWalked(context, aftermath);
  rememberSights(context, passed);
  keepMemories(context, aftermath, passed);
}
