// Finding entries without unpacking any.

import { type RawBuilder, sql } from 'kysely';
import type { GameEvent } from '#shared/model/events.ts';
import { plainText } from '#shared/model/events.ts';
import type { TimelineFilter } from '#shared/views/timeline.ts';
import { EDITING_KINDS, STRANDS } from '#shared/views/timeline.ts';
import { unaccented } from '#shared/words.ts';
import type { Db } from './schema.ts';
import type { Span } from './tree.ts';

/** Entries go into the index a whole batch at a time, which spares the commits between. It is part of the file format. */
const BATCH = 64;
/** The index knows nothing shorter. */
const TRIGRAM = 3;
/** Most short words are numbers or cells, so each digit in an entry is also indexed, as a trigram of its own. */
const INDEXED = sql.raw(
  `concat(told, ${[...'0123456789'].map((digit) => `iif(instr(told, '${digit}'), '#${digit}#', '')`).join(', ')})`,
);

/**
 * The tags are its kinds of event, the first first; @ and the id of each character named; > and the id of each who was
 * told something in private; and ! if it holds a secret.
 */
export function digestOf(events: readonly GameEvent[]): { tags: string; told: string } {
  const who = events.flatMap(({ words }) =>
    words.flatMap((word) => (typeof word !== 'string' && word.who ? [`@${word.who}`] : [])),
  );
  const tags = new Set([
    ...events.map(({ kind }) => kind),
    ...who,
    ...events.flatMap(({ audience }) => (typeof audience === 'object' ? `>${audience.player}` : [])),
    ...(events.some(({ secret }) => secret) ? ['!'] : []),
  ]);
  return { tags: ` ${[...tags].join(' ')} `, told: unaccented(events.map(({ words }) => plainText(words)).join(' ')) };
}

/** It is told of each entry, once that has been written. */
export async function indexUpTo(db: Db, entry: number): Promise<void> {
  if ((entry + 1) % BATCH === 0)
    await sql`INSERT INTO entry_search (rowid, told) SELECT id, ${INDEXED} FROM entries WHERE id > ${entry - BATCH}`.execute(
      db,
    );
}

/** A query for the entries that have every trigram of some words. It is empty if all are too short. */
function trigramQuery(words: readonly string[]): string {
  const trigrams = words.flatMap((word) => {
    const letters = [...word];
    if (letters.length < TRIGRAM) return (word.match(/\d/g) ?? []).map((digit) => `#${digit}#`);
    return letters.slice(TRIGRAM - 1).map((_, start) => letters.slice(start, start + TRIGRAM).join(''));
  });
  return [...new Set(trigrams)]
    .flatMap((trigram) => (trigram.includes('\0') ? [] : `"${trigram.replaceAll('"', '""')}"`))
    .join(' ');
}

function testsOf({ who, map, strand, secrecy, part }: TimelineFilter, words: readonly string[]): RawBuilder<unknown> {
  const tagged = (tag: string): RawBuilder<unknown> => sql`instr(tags, ${` ${tag} `})`;
  const kinds: readonly string[] | undefined = Object.entries(STRANDS).find(([name]) => name === strand)?.[1];
  const isEditing = sql`substr(tags, 2, instr(substr(tags, 2), ' ') - 1) IN (${sql.join(EDITING_KINDS)})`;
  const tests = [
    // The index cannot tell where in an entry a trigram is, so what it finds is checked.
    ...words.map((word) => sql`instr(entries.told, ${word})`),
    who && tagged(`@${who}`),
    map && sql`map = ${map}`,
    kinds && sql`(${sql.join(kinds.map(tagged), sql` OR `)})`,
    secrecy && (secrecy === 'public' ? sql`is_public` : tagged('!')),
    part && (part === 'editing' ? isEditing : sql`NOT ${isEditing}`),
  ].filter(Boolean);
  return sql`${sql.join([sql`1`, ...tests], sql` AND `)}`;
}

/** On every branch, newest first: those up to the entry `last`, and at most `most` of them. */
export async function entriesWhere(db: Db, filter: TimelineFilter, last: number, most = -1): Promise<number[]> {
  const words = unaccented(filter.text ?? '')
    .split(' ')
    .filter(Boolean);
  const [tests, query] = [testsOf(filter, words), trigramQuery(words)];
  const indexed = query ? sql`(SELECT (max(id) + 1) / ${sql.lit(BATCH)} * ${sql.lit(BATCH)} FROM entries)` : sql`0`;
  const searches = [sql`SELECT id FROM entries WHERE id BETWEEN ${indexed} AND ${last} AND ${tests} ORDER BY id DESC`];
  if (query)
    searches.push(sql`SELECT id FROM entry_search CROSS JOIN entries ON id = entry_search.rowid
      WHERE entry_search MATCH ${query} AND entry_search.rowid <= CAST(${last} AS INTEGER) AND ${tests} ORDER BY entry_search.rowid DESC`);
  const found: number[][] = [];
  for (const search of searches) {
    // One string crosses from SQLite far more quickly than a row for each.
    const { rows } = await sql<{
      ids: string;
    }>`SELECT json_group_array(id) AS ids FROM (${search} LIMIT ${most})`.execute(db);
    found.push(JSON.parse(rows[0]?.ids ?? '[]'));
  }
  return found.flat().slice(0, most < 0 ? undefined : most);
}

/** The entries that begin a chapter or a turn, from one entry on. The verbs are written out so that their index is used. */
export async function milestonesFrom(db: Db, first: number): Promise<{ id: number; verb: string }[]> {
  const { rows } = await sql<{ id: number; verb: string }>`
    SELECT id, verb FROM entries INDEXED BY entries_that_begin WHERE verb IN ('chapter', 'turn') AND id >= ${first} ORDER BY id`.execute(
    db,
  );
  return rows;
}
export async function chapterEntries(db: Db): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`
    SELECT id FROM entries INDEXED BY entries_that_begin WHERE verb IN ('chapter', 'turn') AND verb = 'chapter' ORDER BY id`.execute(
    db,
  );
  return rows.map(({ id }) => id);
}

/** Newest first: those in a span that tell one of some kinds of event. */
export async function entriesTelling(
  db: Db,
  { first, last }: Span,
  kinds: readonly string[],
  secrecy: 'public' | 'secret',
  most: number,
): Promise<number[]> {
  const tagged = sql.join(
    kinds.map((kind) => sql`instr(tags, ${` ${kind} `})`),
    sql` OR `,
  );
  const { rows } = await sql<{ id: number }>`SELECT id FROM entries WHERE id BETWEEN ${first} AND ${last}
    AND ${testsOf({ secrecy }, [])} AND (${tagged}) ORDER BY id DESC LIMIT ${most}`.execute(db);
  return rows.map(({ id }) => id);
}
