import type { Aftermath, RuleContext } from '#engine/context.ts';
import { LINKED_KINDS, linkNameOf, oldNameKey } from '#shared/model/writings.ts';

/** Both names are kept as writings, which undo leaves alone. So a link holds whichever of them it was written with. */
export function keepOldNames(context: RuleContext, { before, changes }: Aftermath): void {
  for (const { kind: changed, id, record } of changes) {
    const kind = LINKED_KINDS.find((one) => one === changed);
    const old = kind && before.peek(kind, id);
    if (!kind || !old || !record || linkNameOf(old) === linkNameOf(record)) continue;
    for (const named of [old, record]) context.write(oldNameKey(kind, linkNameOf(named)), id);
  }
}
