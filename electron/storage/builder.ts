// Kysely over one SQLite connection.
import type Sqlite from 'better-sqlite3';
import { CompiledQuery, type DatabaseConnection, Kysely, SqliteAdapter, SqliteDialect, SqliteDriver } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Tables } from './schema.ts';

const MOST_STATEMENTS_KEPT = 200;

/** SQLite can roll back a schema change, but Kysely's migrator uses a transaction only if the adapter says so. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** Kysely would prepare each statement anew, which costs more than running it. */
export function builderFor<T = Tables>(sqlite: Sqlite.Database): Kysely<T> {
  const statements = new LRUCache<string, Sqlite.Statement>({ max: MOST_STATEMENTS_KEPT });
  const prepare = (text: string): Sqlite.Statement => {
    const known = statements.get(text);
    if (known && !known.busy) return known;

    const statement = sqlite.prepare(text);
    statements.set(text, statement);
    return statement;
  };
  const config = { database: { prepare, close: () => sqlite.close() } };
  /** On a full disk SQLite rolls back by itself. A second rollback would fail, and hide the cause. */
  class Driver extends SqliteDriver {
    override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
      if (sqlite.inTransaction) await super.rollbackTransaction(connection);
    }
  }
  const dialect = Object.assign(new SqliteDialect(config), {
    createAdapter: () => new TransactionalAdapter(),
    createDriver: () => new Driver(config),
  });
  return new Kysely<T>({ dialect });
}

/** For the statements of every step, which would take longer to build than to run. */
export async function run(db: Kysely<Tables>, statement: string, ...parameters: unknown[]): Promise<void> {
  await db.executeQuery(CompiledQuery.raw(statement, parameters));
}
