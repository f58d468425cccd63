// One table for the records of every kind, so that a new kind needs no migration of its own; and an index of the timeline.
import { type Kysely, sql } from 'kysely';

/** Format 1's table for each kind: its name, its columns of JSON, and its columns of 0 or 1. */
const OLD_TABLES: Record<string, [table: string, json: string[], switches: string[]]> = {
  campaign: ['campaign', ['ruleSets', 'stash'], []],
  clock: ['clock', ['turns'], []],
  stream: ['streams', ['state'], []],
  ruling: ['rulings', ['value'], []],
  character: ['characters', ['fate', 'at', 'pack', 'blocks'], ['hidden', 'revealed']],
  item: ['items', ['blocks'], ['weapon', 'usedUp']],
  map: ['maps', ['picture', 'blocks'], ['fog']],
  chunk: ['chunks', [], []],
  fog: ['fog', [], []],
  wall: ['walls', ['points'], ['secret']],
  site: ['sites', ['at', 'lying', 'hidden', 'blocks'], []],
  pin: ['pins', ['at', 'link'], ['secret', 'plain']],
  table: ['roll_tables', ['rows'], []],
  template: ['templates', ['gear', 'fields'], []],
  page: ['pages', [], ['secret']],
  reply: ['replies', [], []],
  appointment: ['appointments', [], ['secret']],
  recipe: ['recipes', ['inputs', 'outputs'], []],
};

/** The index holds whole batches of so many entries. */
const BATCH = 64;
/** Each digit in an entry is also a trigram of its own. */
const INDEXED = sql.raw(
  `concat(told, ${[...'0123456789'].map((digit) => `iif(instr(told, '${digit}'), '#${digit}#', '')`).join(', ')})`,
);
const ENTRIES_TO_A_REPORT = 64 * BATCH;

async function gatherState(db: Kysely<unknown>): Promise<void> {
  await sql`CREATE TABLE state (record INTEGER PRIMARY KEY REFERENCES records (id), schema INTEGER NOT NULL, json TEXT NOT NULL) STRICT`.execute(
    db,
  );
  for (const [kind, [table, json, switches]] of Object.entries(OLD_TABLES)) {
    for (const row of (await sql<Record<string, unknown>>`SELECT * FROM ${sql.table(table)}`.execute(db)).rows) {
      const fields = Object.entries(row).map(([column, value]) => {
        const key = column.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
        return [key, json.includes(key) ? JSON.parse(String(value)) : switches.includes(key) ? value === 1 : value];
      });
      // A record with no history gets a number that fails the check of foreign keys.
      await sql`INSERT INTO state (record, schema, json) VALUES (
        coalesce((SELECT id FROM records WHERE kind = ${kind} AND key = ${row.id}), -1), 1, ${JSON.stringify(Object.fromEntries(fields))}
      )`.execute(db);
    }
    await sql`DROP TABLE ${sql.table(table)}`.execute(db);
  }
}

const PLAIN_LETTERS: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe' };

/** What is searched loses its accents. The entries' own words, in their bodies, stay as they are. */
async function dropAccents(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<{ id: number; told: string }>`
    SELECT id, told FROM entries WHERE told GLOB ${'*[\u00c0-\u00d6\u00d8-\u1fff]*'}`.execute(db);
  for (const { id, told } of rows) {
    const plain = told
      .normalize('NFD')
      .replace(/[\u0300-\u036f]|[øłđıßæœ]/g, (letter) => PLAIN_LETTERS[letter] ?? '')
      .normalize('NFC');
    if (plain !== told) await sql`UPDATE entries SET told = ${plain} WHERE id = ${id}`.execute(db);
  }
}

/** Trigrams find any part of a word, in any script. Only which entries have each is kept, which makes it small. */
async function indexEntries(db: Kysely<unknown>, onProgress?: (share: number) => void): Promise<void> {
  await sql`CREATE VIRTUAL TABLE entry_search USING fts5 (told, content = '', tokenize = 'trigram case_sensitive 1', detail = none, columnsize = 0)`.execute(
    db,
  );
  const { rows } = await sql<{ last: number | null }>`SELECT max(id) AS last FROM entries`.execute(db);
  const end = BATCH * Math.floor(((rows[0]?.last ?? 0) + 1) / BATCH);
  for (let first = 0; first < end; first += ENTRIES_TO_A_REPORT) {
    onProgress?.(first / end);
    const until = Math.min(end, first + ENTRIES_TO_A_REPORT);
    await sql`INSERT INTO entry_search (rowid, told) SELECT id, ${INDEXED} FROM entries WHERE id >= ${first} AND id < ${until}`.execute(
      db,
    );
  }
}

export async function up(db: Kysely<unknown>, onProgress?: (share: number) => void): Promise<void> {
  await gatherState(db);
  await dropAccents(db);
  await indexEntries(db, onProgress);
}
