// The GM's hold on the players' phones.

import { create } from 'zustand';
import type { PhonesOrder, PhonesStatus } from '#shared/api/phones.ts';
import type { DieRequest } from '#shared/views/actions.ts';
import { ask, logFault } from './ipc.ts';
import { showError, toast } from './toasts.ts';

export const usePhones = create<{ status: PhonesStatus | null }>(() => ({ status: null }));

export async function orderPhones(order: PhonesOrder): Promise<void> {
  const { status, text } = await ask('phones', order);
  usePhones.setState({ status });
  if (text) toast({ text, tone: 'plain' });
}

/** While the window waits for the players' dice, their phones ask for them too. `onFaces` hears of each that comes. */
export function askPhonesFor(
  dice: readonly DieRequest[],
  onFaces: (faces: (number | null)[]) => void,
): (() => void) | undefined {
  if (!usePhones.getState().status?.url || !dice.some(({ ofPlayer }) => ofPlayer)) return undefined;
  let stop: (() => void) | undefined;
  let isWanted = true;
  const asked = dice.map(({ label, sides, by, ofPlayer }) => ({ label, sides, by: ofPlayer ? by : undefined }));
  orderPhones({ dice: asked }).then(() => {
    if (isWanted) stop = usePhones.subscribe(({ status }) => status && onFaces(status.faces));
  }, showError);
  return () => {
    isWanted = false;
    stop?.();
    orderPhones({ dice: [] }).catch(logFault);
  };
}
