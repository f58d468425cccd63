// The timeline's entries, and where the GM stands among them.

import { sql } from 'kysely';
import { z } from 'zod';
import { type Entry, eventSchema } from '#shared/model/events.ts';
import type { Bookmark, LogEntry } from '#shared/views/timeline.ts';
import { run } from './builder.ts';
import { CorruptData } from './errors.ts';
import { BODY_SCHEMA, pack, unpackBody } from './packing.ts';
import type { Db } from './schema.ts';
import { digestOf, indexUpTo } from './searching.ts';
import { HistoryTree, type Span } from './tree.ts';

export interface Position {
  /** The entry in force. */
  head: number;
  /** The last entry that can be redone. */
  tip: number;
  /** The map last chosen. It may not exist at the head. */
  scene: string | null;
}

export interface NewEntry extends Entry {
  parent: number | null;
  verb: string;
  map: string | null;
}

const bodySchema = z.object({ line: z.string(), sender: z.string().optional(), events: z.array(eventSchema) });
const COLUMNS = ['id', 'seconds', 'schema', 'body'] as const;

function entryOf(row: { id: number; seconds: number; schema: number; body: Buffer }): Entry {
  const body = bodySchema.safeParse(unpackBody(row));
  if (!body.success) throw new CorruptData(`entry ${row.id} of its timeline cannot be read`);
  return { id: row.id, seconds: row.seconds, ...body.data };
}

export async function writeEntry(
  db: Db,
  { id, parent, verb, map, seconds, line, sender, events }: NewEntry,
): Promise<void> {
  const isPublic = events.some(({ audience }) => audience === 'all');
  const { tags, told } = digestOf(events);
  await run(
    db,
    'INSERT INTO entries (id, parent, verb, map, seconds, made_at, is_public, tags, told, schema, body) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
    ...[
      id,
      parent,
      verb,
      map,
      seconds,
      Date.now(),
      Number(isPublic),
      tags,
      told,
      BODY_SCHEMA,
      pack({ line, sender, events }),
    ],
  );
  await indexUpTo(db, id);
}

/** In order of number, which along one line is the order of play. */
export async function readEntries(db: Db, ids: readonly number[]): Promise<Entry[]> {
  return (await db.selectFrom('entries').select(COLUMNS).where('id', 'in', ids).orderBy('id').execute()).map(entryOf);
}

/** Of these entries, the last `most` that were made on a map, or with null on any. Oldest first. */
export async function readLog(db: Db, ids: readonly number[], map: string | null, most: number): Promise<LogEntry[]> {
  const all = db
    .selectFrom('entries')
    .select([...COLUMNS, 'map'])
    .where('id', 'in', ids);
  const some = map === null ? all : all.where('map', '=', map);
  const rows = await some.orderBy('id', 'desc').limit(most).execute();
  return rows.reverse().map((row) => ({ ...entryOf(row), map: row.map }));
}

/** The map that was current when the next step to redo was taken. */
export async function mapOfNextStep(db: Db, tree: HistoryTree, { head, tip }: Position): Promise<string | null> {
  if (head === tip) return null;
  const next = tree.ancestorAt(tip, tree.depthOf(head) + 1);
  return (await db.selectFrom('entries').select('map').where('id', '=', next).executeTakeFirst())?.map ?? null;
}

/** The latest entries on a line that told the players anything, or told one `player` in private. Oldest first. */
export async function readPublicEntries(
  db: Db,
  line: readonly Span[],
  limit: number,
  player?: string,
): Promise<Entry[]> {
  const mayTell =
    player === undefined ? sql<boolean>`is_public` : sql<boolean>`(is_public OR instr(tags, ${` >${player} `}))`;
  const entries: Entry[] = [];
  for (const { first, last } of line.toReversed()) {
    if (entries.length >= limit) break;
    const inSpan = db.selectFrom('entries').select(COLUMNS).where('id', '>=', first).where('id', '<=', last);
    entries.push(
      ...(
        await inSpan
          .where(mayTell)
          .orderBy('id', 'desc')
          .limit(limit - entries.length)
          .execute()
      ).map(entryOf),
    );
  }
  return entries.reverse();
}

export async function* everyEntry(db: Db): AsyncGenerator<Entry> {
  for await (const row of db.selectFrom('entries').select(COLUMNS).orderBy('id').stream()) yield entryOf(row);
}

export async function readTree(db: Db): Promise<HistoryTree> {
  const forks = await db
    .selectFrom('entries')
    .select(['id', 'parent'])
    .where(sql<boolean>`parent IS NOT id - 1`)
    .orderBy('id')
    .execute();
  const last = await db.selectFrom('entries').select('id').orderBy('id', 'desc').limit(1).executeTakeFirst();
  const isTree = forks.every(({ id, parent }) => (parent === null ? id === 0 : parent >= 0 && parent < id));
  if (!last || forks[0]?.id !== 0 || !isTree) throw new CorruptData('its timeline does not lead back to the start');
  return new HistoryTree(forks, last.id);
}

export async function readPosition(db: Db, tree: HistoryTree): Promise<Position> {
  const position = await db.selectFrom('position').select(['head', 'tip', 'scene']).executeTakeFirst();
  if (position && tree.has(position.head) && tree.has(position.tip) && tree.isAncestor(position.head, position.tip))
    return position;
  throw new CorruptData('its place in the timeline is lost');
}

export async function writePosition(db: Db, { head, tip, scene }: Position): Promise<void> {
  await run(db, 'REPLACE INTO position (id, head, tip, scene) VALUES (1, ?, ?, ?)', head, tip, scene);
}

export interface Digestible extends Entry {
  map: string | null;
}

/** On every branch, in order, from one entry on. */
export async function readEntriesFrom(db: Db, first: number, count: number): Promise<Digestible[]> {
  const rows = await db
    .selectFrom('entries')
    .select([...COLUMNS, 'map'])
    .where('id', '>=', first)
    .orderBy('id')
    .limit(count)
    .execute();
  return rows.map((row) => ({ ...entryOf(row), map: row.map }));
}

/** On every branch. No body is read, so it is quick. */
export function findEntries(
  db: Db,
  verbs: readonly string[],
  first = 0,
): Promise<{ id: number; verb: string; parent: number | null }[]> {
  return db
    .selectFrom('entries')
    .select(['id', 'verb', 'parent'])
    .where('id', '>=', first)
    .where('verb', 'in', verbs)
    .orderBy('id')
    .execute();
}

export function readBookmarks(db: Db): Promise<Bookmark[]> {
  return db.selectFrom('bookmarks').selectAll().orderBy('entry').execute();
}

/** With no entry, it is taken away. */
export async function writeBookmark(db: Db, name: string, entry: number | undefined): Promise<void> {
  if (entry === undefined) await db.deleteFrom('bookmarks').where('name', '=', name).execute();
  else await db.replaceInto('bookmarks').values({ name, entry }).execute();
}
