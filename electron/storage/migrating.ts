// Bringing a file up to this Holdout's format, and knowing what each format's tables are.

import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { type Migration, Migrator } from 'kysely/migration';
import type { Migrations } from '#migrations/index.ts';
import { builderFor } from './builder.ts';
import { CorruptData } from './errors.ts';

/** All that a file lacks are run in one transaction, with its new version, so a failure leaves it as it was. */
export async function migrate(
  sqlite: Sqlite.Database,
  migrations: Migrations,
  onProgress?: (share: number) => void,
): Promise<void> {
  const numbered = Object.entries(migrations).map(([name, { up }], index): [string, Migration] => [
    name,
    {
      async up(db) {
        await up(db, onProgress);
        if (sqlite.pragma('foreign_key_check', { simple: true }) !== undefined)
          throw new CorruptData('part of its history is missing');
        await sql.raw(`PRAGMA user_version = ${index + 1}`).execute(db);
      },
    },
  ]);
  // A table can be rebuilt only with these off, and they cannot be switched inside a transaction.
  sqlite.pragma('foreign_keys = OFF');
  const provider = { getMigrations: async () => Object.fromEntries(numbered) };
  const { error } = await new Migrator({ db: builderFor(sqlite), provider }).migrateToLatest();
  sqlite.pragma('foreign_keys = ON');
  if (error) throw error;
}

/** The tables that Kysely and the search index make for themselves are left out, since their wording may change. */
function schemaOf(sqlite: Sqlite.Database): string {
  const ours = `SELECT type, name, sql FROM sqlite_schema
    WHERE sql IS NOT NULL AND NOT (type = 'table' AND name IN (
      'kysely_migration', 'kysely_migration_lock', 'entry_search_config', 'entry_search_data', 'entry_search_idx'
    )) ORDER BY name`;
  return JSON.stringify(sqlite.prepare(ours).all());
}

/** trusted_schema does not stop a stranger's triggers; this does. */
export async function checkSchema(sqlite: Sqlite.Database, migrations: Migrations, version: number): Promise<void> {
  const model = new Sqlite(':memory:');
  try {
    const db = builderFor<unknown>(model);
    for (const { up } of Object.values(migrations).slice(0, Math.max(1, version))) await up(db);
    if (version < 1 || schemaOf(sqlite) !== schemaOf(model)) throw new CorruptData("its tables are not Holdout's own");
  } finally {
    model.close();
  }
}
