// Looking back at the game as it was. Nothing in the campaign changes.

import type { Payloads } from '#shared/api/requests.ts';
import { ask, messageOf } from './ipc.ts';
import { toast } from './toasts.ts';
import { untilUpdate } from './updates.ts';
import { showPage } from './view.ts';

let wanted: Payloads['visit'] | undefined;
let travelling: Promise<void> | undefined;

async function travel(): Promise<void> {
  for (let next = wanted; next; next = wanted) {
    wanted = undefined;
    await untilUpdate(await ask('visit', next));
  }
}

/** Null comes back to the present. A fast scrub skips the steps that it outruns. */
export function visit(step: number | null, map?: string): Promise<void> {
  wanted = { step, map };
  travelling ??= travel()
    .catch((error: unknown) => toast({ text: messageOf(error), tone: 'problem' }))
    .finally(() => {
      travelling = undefined;
    });
  return travelling;
}

export function lookBackAt(step: number): void {
  showPage('map');
  void visit(step);
}
