// Every version of every record. The state at any entry is one look-up per record, never a replay.

import { sql } from 'kysely';
import type { SavedRecord } from '#shared/model/state.ts';
import { run } from './builder.ts';
import { pack, unpack } from './packing.ts';
import type { Db } from './schema.ts';
import { RECORD_NUMBER, savedRecord } from './state.ts';
import type { HistoryTree, Span } from './tree.ts';

/** Past this many entries, it is quicker to look up every record than to ask which ones those entries changed. */
const LONG_JUMP = 5000;

/** A record's number, and an entry's. */
type Version = [record: number, entry: number];

export async function writeVersions(db: Db, entry: number, changes: readonly SavedRecord[]): Promise<void> {
  for (const { kind, id, version, value } of changes) {
    await run(db, 'INSERT OR IGNORE INTO records (kind, key) VALUES (?, ?)', kind, id);
    await run(
      db,
      `INSERT INTO versions (record, entry, schema, body) VALUES (${RECORD_NUMBER}, ?, ?, ?)`,
      kind,
      id,
      entry,
      version,
      value && pack(value),
    );
  }
}

async function allRecords(db: Db): Promise<number[]> {
  return (await db.selectFrom('records').select('id').execute()).map(({ id }) => id);
}

async function recordsChangedIn(db: Db, spans: Span[]): Promise<number[]> {
  if (spans.reduce((sum, { first, last }) => sum + last - first + 1, 0) > LONG_JUMP) return allRecords(db);
  const { rows } = await sql<{ record: number }>`
    SELECT DISTINCT record FROM json_each(${JSON.stringify(spans)}) AS span
    CROSS JOIN versions ON entry BETWEEN span.value ->> 'first' AND span.value ->> 'last'`.execute(db);
  return rows.map(({ record }) => record);
}

/**
 * For each record, the entry of its newest version on the line to `end`. A version on an abandoned branch sends the
 * search on from the line's last entry before it, which skips that whole branch.
 */
async function newestOn(db: Db, tree: HistoryTree, end: number, records: number[]): Promise<Map<number, number>> {
  const newest = new Map<number, number>();
  let sought = records.map((record): Version => [record, end]);
  while (sought.length > 0) {
    const { rows } = await sql<{ record: number; entry: number | null }>`
      SELECT value ->> 0 AS record,
        (SELECT max(entry) FROM versions WHERE record = value ->> 0 AND entry <= value ->> 1) AS entry
      FROM json_each(${JSON.stringify(sought)})`.execute(db);
    sought = [];
    for (const { record, entry } of rows) {
      if (entry === null) continue;
      const onLine = tree.newestUpTo(end, entry);
      if (onLine === entry) newest.set(record, entry);
      else sought.push([record, onLine]);
    }
  }
  return newest;
}

function stored(row: { kind: string; key: string; schema: number | null; body: Buffer | null }): SavedRecord {
  return savedRecord(row.kind, row.key, row.schema, row.body && unpack(row.body));
}

/** A record with no version at that entry comes back as null. */
async function readVersions(db: Db, versions: Version[]): Promise<SavedRecord[]> {
  const { rows } = await sql<Parameters<typeof stored>[0]>`
    SELECT records.kind, records.key, versions.schema, versions.body FROM json_each(${JSON.stringify(versions)}) AS wanted
    CROSS JOIN records ON records.id = wanted.value ->> 0
    LEFT JOIN versions ON versions.record = records.id AND versions.entry = wanted.value ->> 1`.execute(db);
  return rows.map(stored);
}

/** The records that must change to turn the state at one entry into the state at another. */
export async function differenceBetween(db: Db, tree: HistoryTree, from: number, to: number): Promise<SavedRecord[]> {
  const records = await recordsChangedIn(db, tree.between(from, to));
  const before = await newestOn(db, tree, from, records);
  const after = await newestOn(db, tree, to, records);
  const differing = records.filter((record) => before.get(record) !== after.get(record));
  return readVersions(
    db,
    differing.map((record) => [record, after.get(record) ?? -1]),
  );
}

export async function stateAt(db: Db, tree: HistoryTree, entry: number): Promise<SavedRecord[]> {
  return readVersions(db, [...(await newestOn(db, tree, entry, await allRecords(db)))]);
}

export async function* everyVersion(db: Db): AsyncGenerator<SavedRecord> {
  const rows = db
    .selectFrom('versions')
    .innerJoin('records', 'records.id', 'versions.record')
    .select(['kind', 'key', 'schema', 'body']);
  for await (const row of rows.stream()) yield stored(row);
}

/** The records that an entry deleted, as they were just before it. */
export async function deletedIn(db: Db, tree: HistoryTree, entry: number, parent: number): Promise<SavedRecord[]> {
  const rows = await db
    .selectFrom('versions')
    .select('record')
    .where('entry', '=', entry)
    .where('body', 'is', null)
    .execute();
  return readVersions(db, [
    ...(await newestOn(
      db,
      tree,
      parent,
      rows.map(({ record }) => record),
    )),
  ]);
}

/** Some records of one kind, as they were after each of several entries. */
export async function recordsAt(
  db: Db,
  tree: HistoryTree,
  kind: string,
  keys: readonly string[],
  entries: readonly number[],
): Promise<SavedRecord[][]> {
  const records = (
    await db.selectFrom('records').select('id').where('kind', '=', kind).where('key', 'in', keys).execute()
  ).map(({ id }) => id);
  const found: SavedRecord[][] = [];
  for (const entry of entries) found.push(await readVersions(db, [...(await newestOn(db, tree, entry, records))]));
  return found;
}
/** Oldest first: the last `most` versions that some records of one kind were given in these spans. */
export async function versionsIn(
  db: Db,
  kind: string,
  keys: readonly string[],
  spans: readonly Span[],
  most: number,
  exceptVerbs: readonly string[],
): Promise<{ entry: number; saved: SavedRecord }[]> {
  const { rows } = await sql<Parameters<typeof stored>[0] & { entry: number }>`
    SELECT records.kind, records.key, entry, schema, body FROM records CROSS JOIN json_each(${JSON.stringify(spans)}) AS span
    CROSS JOIN versions ON record = records.id AND entry BETWEEN span.value ->> 'first' AND span.value ->> 'last'
    WHERE records.kind = ${kind} AND records.key IN (SELECT value FROM json_each(${JSON.stringify(keys)}))
    AND (SELECT verb FROM entries WHERE entries.id = entry) NOT IN (${sql.join(exceptVerbs)})
    ORDER BY entry DESC, record DESC LIMIT ${most}`.execute(db);
  return rows.reverse().map((row) => ({ entry: row.entry, saved: stored(row) }));
}
