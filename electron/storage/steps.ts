import type { SavedRecord } from '#shared/model/state.ts';
import type { NewEntry } from './entries.ts';
import { writeEntry, writePosition } from './entries.ts';
import type { Db } from './schema.ts';
import { writeState } from './state.ts';
import { writeVersions } from './versions.ts';

export async function writeStep(
  db: Db,
  entry: NewEntry,
  changes: readonly SavedRecord[],
  scene: string | null,
): Promise<void> {
  await writeEntry(db, entry);
  await writeVersions(db, entry.id, changes);
  await writeState(db, changes);
  await writePosition(db, { head: entry.id, tip: entry.id, scene });
}
