// Bringing a file in as a map.

import { openDialog } from './dialogs.ts';
import { ask } from './ipc.ts';
import { showError } from './toasts.ts';

/** With no path, the GM is asked for one. */
export async function importMap(given?: string): Promise<void> {
  const found = await ask('inspectMap', { path: given }).catch(showError);
  if (!found) return;
  const { path, name, file } = found;
  if (file.kind === 'town') return openDialog({ kind: 'town', path, name, sketch: file.sketch });
  if (file.kind !== 'text') return openDialog({ kind: 'map-file', path, name, file });
  // Stat lines cannot do without numbers, and a text map has next to none.
  const isRoster = given !== undefined && /[a-z][ :=]+\d|\d [a-z]/i.test(file.text);
  openDialog(isRoster ? { kind: 'stat-lines', text: file.text } : { kind: 'text-map', text: file.text, name });
}
