// The game as it stands: one row of JSON to a record, whatever its kind.

import { isKind } from '#shared/model/records.ts';
import type { SavedRecord } from '#shared/model/state.ts';
import { run } from './builder.ts';
import { CorruptData } from './errors.ts';
import type { Db } from './schema.ts';

/** Its two parameters are a record's kind and its id. */
export const RECORD_NUMBER = '(SELECT id FROM records WHERE kind = ? AND key = ?)';

export function savedRecord(kind: string, id: string, version: number | null, value: unknown): SavedRecord {
  if (!isKind(kind)) throw new CorruptData('it holds an unknown kind of record');
  if (typeof value !== 'object') throw new CorruptData(`a ${kind} record cannot be read`);
  return { kind, id, version: version ?? 0, value: value && { ...value } };
}

function parsed(kind: string, json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new CorruptData(`a ${kind} record cannot be read`);
  }
}

export async function readState(db: Db): Promise<SavedRecord[]> {
  const rows = await db
    .selectFrom('state')
    .innerJoin('records', 'records.id', 'state.record')
    .select(['kind', 'key', 'schema', 'json'])
    .orderBy('state.record')
    .execute();
  return rows.map(({ kind, key, schema, json }) => savedRecord(kind, key, schema, parsed(kind, json)));
}

/** Each must have had a version already, which gives it its number. */
export async function writeState(db: Db, records: readonly SavedRecord[]): Promise<void> {
  for (const { kind, id, version, value } of records) {
    if (!value) await run(db, `DELETE FROM state WHERE record = ${RECORD_NUMBER}`, kind, id);
    else
      await run(
        db,
        `REPLACE INTO state (record, schema, json) VALUES (${RECORD_NUMBER}, ?, ?)`,
        kind,
        id,
        version,
        JSON.stringify(value),
      );
  }
}
