// Finding entries without unpacking any.
import { type SqlBool, sql } from 'kysely';
import { type GameEvent, plainText } from '#shared/model/events.ts';
import { EDITING_KINDS, STRANDS, type TimelineFilter } from '#shared/views/timeline.ts';
import { fold } from '#shared/words.ts';
import type { Db } from './schema.ts';

/** The tags are its kinds of event, the first first; @ and the id of each character named; and ! if it holds a secret. */
export function digestOf(events: readonly GameEvent[]): { tags: string; told: string } {
  const who = events.flatMap(({ words }) =>
    words.flatMap((word) => (typeof word !== 'string' && word.who ? [`@${word.who}`] : [])),
  );
  const tags = new Set([
    ...events.map(({ kind }) => kind),
    ...who,
    ...(events.some(({ secret }) => secret) ? ['!'] : []),
  ]);
  return { tags: ` ${[...tags].join(' ')} `, told: fold(events.map(({ words }) => plainText(words)).join(' ')) };
}

/** On every branch, in order. */
export async function entriesWhere(
  db: Db,
  { who, map, strand, secrecy, part, text = '' }: TimelineFilter,
): Promise<number[]> {
  const tagged = (tag: string): ReturnType<typeof sql<SqlBool>> => sql<SqlBool>`instr(tags, ${` ${tag} `})`;
  const kinds: readonly string[] | undefined = Object.entries(STRANDS).find(([name]) => name === strand)?.[1];
  const isEditing = sql`substr(tags, 2, instr(substr(tags, 2), ' ') - 1) IN (${sql.join(EDITING_KINDS)})`;
  const tests = [
    ...fold(text)
      .split(' ')
      .filter(Boolean)
      .map((word) => sql`instr(told, ${word})`),
    who && tagged(`@${who}`),
    map && sql`map = ${map}`,
    kinds && sql`(${sql.join(kinds.map(tagged), sql` OR `)})`,
    secrecy && (secrecy === 'public' ? sql`is_public` : tagged('!')),
    part && (part === 'editing' ? isEditing : sql`NOT ${isEditing}`),
  ].filter(Boolean);
  // One string crosses from SQLite far more quickly than a row for each.
  const { rows } = await sql<{ ids: string }>`
    SELECT json_group_array(id) AS ids FROM entries WHERE ${sql.join([sql`1`, ...tests], sql` AND `)}`.execute(db);
  return JSON.parse(rows[0]?.ids ?? '[]');
}

/** The entries that begin a chapter or a turn, from one entry on. The verbs are written out so that their index is used. */
export async function milestonesFrom(db: Db, first: number): Promise<{ id: number; verb: string }[]> {
  const { rows } = await sql<{ id: number; verb: string }>`
    SELECT id, verb FROM entries INDEXED BY entries_that_begin WHERE verb IN ('chapter', 'turn') AND id >= ${first} ORDER BY id`.execute(
    db,
  );
  return rows;
}
