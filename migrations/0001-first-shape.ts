import { type Kysely, sql } from 'kysely';

const STATEMENTS = [
  // The game as it stands: one row to a record. Nested values and rule sets' blocks are JSON.
  `CREATE TABLE campaign (id TEXT PRIMARY KEY, name TEXT NOT NULL, chapter TEXT NOT NULL, rule_sets TEXT NOT NULL, stash TEXT NOT NULL) STRICT, WITHOUT ROWID`,
  `CREATE TABLE clock (
    id TEXT PRIMARY KEY, seconds INTEGER NOT NULL, turns TEXT NOT NULL, wait_left INTEGER NOT NULL, players_seconds INTEGER
  ) STRICT, WITHOUT ROWID`,
  `CREATE TABLE streams (id TEXT PRIMARY KEY, state TEXT NOT NULL) STRICT, WITHOUT ROWID`,
  `CREATE TABLE rulings (id TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID`,
  `CREATE TABLE characters (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, rank INTEGER NOT NULL, side TEXT NOT NULL, life TEXT NOT NULL,
    hidden INTEGER NOT NULL, revealed INTEGER NOT NULL, fate TEXT NOT NULL, player TEXT NOT NULL, forum_name TEXT NOT NULL,
    "group" TEXT NOT NULL, colour TEXT NOT NULL, portrait TEXT,
    at TEXT NOT NULL, pack TEXT NOT NULL, in_hand TEXT, hunger REAL NOT NULL,
    thirst REAL NOT NULL, blocks TEXT NOT NULL
  ) STRICT`,
  `CREATE TABLE items (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, weapon INTEGER NOT NULL, used_up INTEGER NOT NULL, search_table TEXT,
    blocks TEXT NOT NULL
  ) STRICT`,
  `CREATE TABLE maps (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, rank INTEGER NOT NULL, rule_set TEXT NOT NULL, width INTEGER NOT NULL,
    height INTEGER NOT NULL, ground TEXT NOT NULL, fog INTEGER NOT NULL, sight INTEGER NOT NULL,
    picture TEXT NOT NULL, blocks TEXT NOT NULL
  ) STRICT`,
  `CREATE TABLE chunks (id TEXT PRIMARY KEY, map TEXT NOT NULL, cells TEXT NOT NULL) STRICT`,
  `CREATE TABLE fog (id TEXT PRIMARY KEY, map TEXT NOT NULL, cells TEXT NOT NULL) STRICT`,
  `CREATE TABLE walls (
    id TEXT PRIMARY KEY, map TEXT NOT NULL, kind TEXT NOT NULL, points TEXT NOT NULL, state TEXT NOT NULL, secret INTEGER NOT NULL
  ) STRICT`,
  `CREATE TABLE sites (
    id TEXT PRIMARY KEY, at TEXT NOT NULL, lying TEXT NOT NULL, hidden TEXT NOT NULL, search_table TEXT,
    blocks TEXT NOT NULL
  ) STRICT`,
  `CREATE TABLE pins (
    id TEXT PRIMARY KEY, at TEXT NOT NULL, label TEXT NOT NULL, note TEXT NOT NULL, secret INTEGER NOT NULL,
    plain INTEGER NOT NULL, link TEXT NOT NULL
  ) STRICT`,
  `CREATE TABLE roll_tables (id TEXT PRIMARY KEY, name TEXT NOT NULL, rows TEXT NOT NULL) STRICT`,
  `CREATE TABLE recipes (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, method TEXT NOT NULL, inputs TEXT NOT NULL, outputs TEXT NOT NULL,
    target INTEGER
  ) STRICT`,

  `CREATE TABLE templates (id TEXT PRIMARY KEY, name TEXT NOT NULL, side TEXT NOT NULL, gear TEXT NOT NULL, fields TEXT NOT NULL) STRICT`,
  `CREATE TABLE pages (id TEXT PRIMARY KEY, name TEXT NOT NULL, secret INTEGER NOT NULL) STRICT`,
  `CREATE TABLE appointments (id TEXT PRIMARY KEY, seconds INTEGER NOT NULL, text TEXT NOT NULL, secret INTEGER NOT NULL) STRICT`,

  `CREATE TABLE replies (
    id TEXT PRIMARY KEY, who TEXT NOT NULL, rank INTEGER NOT NULL, state TEXT NOT NULL, played INTEGER NOT NULL
  ) STRICT`,

  // Published posts are only ever added to.
  `CREATE TABLE posts (
    number INTEGER PRIMARY KEY, entry INTEGER NOT NULL REFERENCES entries (id), made_at INTEGER NOT NULL,
    deadline INTEGER NOT NULL, title TEXT NOT NULL, chapter TEXT NOT NULL, format TEXT NOT NULL,
    picture TEXT REFERENCES pictures (id), schema INTEGER NOT NULL, body BLOB NOT NULL
  ) STRICT`,

  // What the GM writes has revisions of its own, and undo never touches it. Nor does it touch bookmarks.
  `CREATE TABLE writings (
    key TEXT NOT NULL, revision INTEGER NOT NULL, begun_at INTEGER NOT NULL, text TEXT NOT NULL,
    PRIMARY KEY (key, revision)
  ) STRICT`,
  `CREATE TABLE bookmarks (name TEXT PRIMARY KEY, entry INTEGER NOT NULL REFERENCES entries (id)) STRICT`,

  // Pictures are outside the game state, and stay for as long as the history that may show them.
  `CREATE TABLE pictures (id TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT`,

  // The history: a tree of entries, and each version of each record that there has ever been. An entry's `tags` and
  // `told` repeat, unpacked, as much of it as a search needs.
  `CREATE TABLE entries (
    id INTEGER PRIMARY KEY, parent INTEGER REFERENCES entries (id), made_at INTEGER NOT NULL, verb TEXT NOT NULL,
    map TEXT, seconds INTEGER NOT NULL, is_public INTEGER NOT NULL, tags TEXT NOT NULL, told TEXT NOT NULL,
    schema INTEGER NOT NULL, body BLOB NOT NULL,
    CHECK (parent < id)
  ) STRICT`,
  `CREATE INDEX entries_that_fork ON entries (id, parent) WHERE parent IS NOT id - 1`,
  `CREATE INDEX entries_that_begin ON entries (id, verb) WHERE verb IN ('chapter', 'turn')`,
  `CREATE TABLE records (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, key TEXT NOT NULL, UNIQUE (kind, key)) STRICT`,
  `CREATE TABLE versions (
    record INTEGER NOT NULL REFERENCES records (id), entry INTEGER NOT NULL REFERENCES entries (id),
    schema INTEGER NOT NULL, body BLOB
  ) STRICT`,
  `CREATE UNIQUE INDEX versions_by_record ON versions (record, entry)`,
  `CREATE INDEX versions_by_entry ON versions (entry, record)`,

  // Where the GM is: the entry in force, the end of what can be redone, and the current map. Undo does not rewind it.
  `CREATE TABLE position (
    id INTEGER PRIMARY KEY CHECK (id = 1), head INTEGER NOT NULL REFERENCES entries (id),
    tip INTEGER NOT NULL REFERENCES entries (id), scene TEXT
  ) STRICT`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  // SQLite keeps a statement's own text as the schema, so the layout above is taken out of it.
  for (const statement of STATEMENTS) await sql.raw(statement.replace(/\s+/g, ' ')).execute(db);
}
