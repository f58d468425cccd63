// Journal pages and notes. Each keystroke is saved, and a new revision is begun often enough that no slip loses much.

import type { Revision } from '#shared/model/writings.ts';
import type { Db } from './schema.ts';

const REVISION_SPAN = 5 * 60 * 1000;
/** Taking out or replacing more than this at once, as a slip with everything selected does, begins a revision. */
const LARGE_CUT = 20;

function charactersCut(before: string, after: string): number {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start += 1;
  while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end += 1;
  return before.length - start - end;
}

export async function writeWriting(db: Db, key: string, text: string, now = Date.now()): Promise<void> {
  const last = await db
    .selectFrom('writings')
    .selectAll()
    .where('key', '=', key)
    .orderBy('revision', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (last?.text === text) return;
  const goesOn = last && now - last.begun_at < REVISION_SPAN && charactersCut(last.text, text) <= LARGE_CUT;
  await db
    .replaceInto('writings')
    .values(goesOn ? { ...last, text } : { key, revision: (last?.revision ?? 0) + 1, begun_at: now, text })
    .execute();
}

/** The latest text of each. */
export async function readWritings(db: Db): Promise<Map<string, string>> {
  // Beside max(), SQLite takes the other columns from the row that has it.
  const rows = await db
    .selectFrom('writings')
    .select(({ fn }) => ['key', 'text', fn.max('revision').as('revision')])
    .groupBy('key')
    .execute();
  return new Map(rows.map(({ key, text }) => [key, text]));
}

/** Newest first. */
export function readRevisions(db: Db, key: string): Promise<Revision[]> {
  return db
    .selectFrom('writings')
    .select(['revision', 'begun_at as at', 'text'])
    .where('key', '=', key)
    .orderBy('revision', 'desc')
    .limit(200)
    .execute();
}
