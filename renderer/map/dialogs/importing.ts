// Bringing a file in as a map, with its progress.

import { create } from 'zustand';
import { openDialog } from '../../state/dialogs.ts';
import { ask } from '../../state/ipc.ts';
import { showError } from '../../state/opening.ts';

/** From 0 to 1, once an import has taken long enough to be worth showing. */
export const useProgress = create<number | null>(() => null);

const PATIENCE = 250;
let latest = 0;

export function noteProgress(share: number): void {
  latest = share;
  if (useProgress.getState() !== null) useProgress.setState(share, true);
}

export async function withProgress<T>(work: Promise<T>): Promise<T> {
  latest = 0;
  // While the file chooser is open, nothing has been read and there is nothing to show.
  const watching = setInterval(() => latest > 0 && useProgress.setState(latest, true), PATIENCE);
  try {
    return await work;
  } finally {
    clearInterval(watching);
    useProgress.setState(null, true);
  }
}

/** With no path, the GM is asked for one. */
export async function importMap(given?: string): Promise<void> {
  const found = await withProgress(ask('inspectMap', { path: given })).catch(showError);
  if (!found) return;
  const { path, name, file } = found;
  if (file.kind !== 'text') return openDialog({ kind: 'map-file', path, name, file });
  // Stat lines cannot do without numbers, and a text map has next to none.
  const isRoster = given !== undefined && /[a-z][ :=]+\d|\d [a-z]/i.test(file.text);
  openDialog(isRoster ? { kind: 'stat-lines', text: file.text } : { kind: 'text-map', text: file.text, name });
}
