// One campaign file, open. See docs/campaign-file.md for why each setting is as it is.
import { closeSync, existsSync, openSync, rmSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Kysely, SqliteAdapter, SqliteDialect } from 'kysely';
import { Migrator } from 'kysely/migration';
import { MIGRATIONS } from '#migrations/index.ts';
import { FileProblem } from '#shared/problems.ts';
import { Damage, explained } from './faults.ts';
import type { Db, Tables } from './schema.ts';

/** "Hold", in ASCII. */
const APPLICATION_ID = 0x486f6c64;
export const FORMAT_VERSION = Object.keys(MIGRATIONS).length;

const CAUTIONS = ['trusted_schema = OFF', 'cell_size_check = ON', 'foreign_keys = ON'];
const DURABILITY = ['journal_mode = DELETE', 'synchronous = EXTRA', 'fullfsync = ON'];

/** SQLite can roll back a schema change, but Kysely's migrator uses a transaction only if the adapter says so. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class Dialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new TransactionalAdapter();
  }
}

function builderFor(database: Sqlite.Database): Db {
  return new Kysely<Tables>({ dialect: new Dialect({ database }) });
}

async function migrate(db: Db): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (error) throw error;
}

/** Kysely's own bookkeeping tables are left out, since their wording may change with its version. */
function schemaOf(sqlite: Sqlite.Database): string {
  const ours = `SELECT type, name, sql FROM sqlite_schema
    WHERE sql IS NOT NULL AND NOT (type = 'table' AND name IN ('kysely_migration', 'kysely_migration_lock')) ORDER BY name`;
  return JSON.stringify(sqlite.prepare(ours).all());
}

async function expectedSchema(): Promise<string> {
  const sqlite = new Sqlite(':memory:');
  try {
    await migrate(builderFor(sqlite));
    return schemaOf(sqlite);
  } finally {
    sqlite.close();
  }
}

export class CampaignFile {
  /** The file as the user knows it. */
  readonly path: string;
  private readonly sqlite: Sqlite.Database;
  private readonly db: Db;
  private dataVersion: unknown;

  private constructor(path: string, location: string) {
    this.path = path;
    if (statSync(location).isDirectory()) throw new FileProblem(`${basename(path)} is a folder, not a campaign.`);
    this.sqlite = new Sqlite(location, { fileMustExist: true, timeout: 2000 });
    this.db = builderFor(this.sqlite);
  }

  /** Makes the file and its first contents, or leaves nothing behind. */
  static async create(path: string, fill: (db: Db) => Promise<void>): Promise<void> {
    let file: CampaignFile | undefined;
    let isOurs = false;
    try {
      if (!existsSync(dirname(path)))
        throw new FileProblem(`There is no folder ${dirname(path)} to put ${basename(path)} in.`);
      closeSync(openSync(path, 'wx'));
      isOurs = true;
      file = new CampaignFile(path, path);
      file.set([...CAUTIONS, ...DURABILITY]);
      await migrate(file.db);
      const marking = [`application_id = ${APPLICATION_ID}`, `user_version = ${FORMAT_VERSION}`];
      await file.db.transaction().execute(async (db) => {
        await fill(db);
        file?.set(marking);
      });
      file.close();
    } catch (error) {
      file?.close();
      if (isOurs) rmSync(path, { force: true });
      throw explained(path, error);
    }
  }

  /** Nothing is written to a file until it is known to be a campaign. `location` is a copy to open in its place. */
  static async open(path: string, location = path): Promise<CampaignFile> {
    let file: CampaignFile | undefined;
    try {
      file = new CampaignFile(path, location);
      file.set(CAUTIONS);
      await file.checkIdentity();
      file.set(DURABILITY);
      file.dataVersion = file.pragma('data_version');
      return file;
    } catch (error) {
      file?.close();
      throw explained(path, error);
    }
  }

  /** One transaction. When this returns, the work is on the disk; when it throws, none of it is. */
  async transact<T>(work: (db: Db) => Promise<T>): Promise<T> {
    try {
      return await this.db.transaction().execute((db) => {
        if (this.pragma('data_version') === this.dataVersion) return work(db);
        throw new FileProblem(
          `${basename(this.path)} was changed by another program. Open it again to go on from there.`,
        );
      });
    } catch (error) {
      throw explained(this.path, error);
    }
  }

  checkIntegrity(): void {
    if (this.pragma('integrity_check(1)') !== 'ok') throw new Damage('SQLite finds faults in its pages');
    if (this.pragma('foreign_key_check') !== undefined) throw new Damage('part of its history is missing');
  }

  close(): void {
    this.sqlite.close();
  }

  private async checkIdentity(): Promise<void> {
    const name = basename(this.path);
    if (this.pragma('application_id') !== APPLICATION_ID) throw new FileProblem(`${name} is not a Holdout campaign.`);
    const version = Number(this.pragma('user_version'));
    if (version > FORMAT_VERSION)
      throw new FileProblem(`${name} was saved by a newer Holdout. Update Holdout to open it.`);
    // trusted_schema does not stop a stranger's triggers; this does.
    if (version < FORMAT_VERSION || schemaOf(this.sqlite) !== (await expectedSchema()))
      throw new Damage("its tables are not Holdout's own");
  }

  private pragma(name: string): unknown {
    return this.sqlite.pragma(name, { simple: true });
  }

  private set(settings: readonly string[]): void {
    for (const setting of settings) this.sqlite.pragma(setting);
  }
}
