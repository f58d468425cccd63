// One campaign file, open. See docs/campaign-file.md for why each setting is as it is.

import {
  closeSync,
  createReadStream,
  createWriteStream,
  existsSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import Sqlite from 'better-sqlite3';
import type { Migrations } from '#migrations/index.ts';
import { MIGRATIONS } from '#migrations/index.ts';
import { CorruptFile, FileError, messageFor } from '#shared/errors.ts';
import { builderFor } from './builder.ts';
import { CorruptData, FileChangedElsewhere, isCorruption, toFileError } from './errors.ts';
import { discard, isHeld, patiently } from './held-files.ts';
import { checkSchema, migrate } from './migrating.ts';
import type { Db } from './schema.ts';

/** "Hold", in ASCII. */
const APPLICATION_ID = 0x486f6c64;
const APPLICATION_ID_AT = 68;

const CAUTIONS = ['trusted_schema = OFF', 'cell_size_check = ON', 'foreign_keys = ON'];
export const DURABILITY = ['journal_mode = DELETE', 'synchronous = EXTRA', 'fullfsync = ON'];

/** Two copies of a campaign that have been played apart differ in this, even after the same number of steps. */
const FINGERPRINT = `SELECT concat_ws(' ', id, made_at, (SELECT head FROM position)) FROM entries ORDER BY id DESC LIMIT 1`;

export interface Opening {
  /** A copy to open in the file's place. */
  location?: string;
  migrations?: Migrations;
  /** Is given the file while it is still in its old format. If it fails, so does the opening. */
  beforeMigrating?(file: CampaignFile, onProgress: (share: number) => void): Promise<void>;
  /** Hears how far a migration has got, from 0 to 1. */
  onProgress?(share: number): void;
  /** Brings an older file up to date by other means, such as in another thread. The file is shut meanwhile. */
  migrateElsewhere?(): Promise<unknown>;
}

const PAGES_AT_A_TIME = 100;

export class CampaignFile {
  /** The file as the user knows it. */
  readonly path: string;
  private readonly location: string;
  private readonly sqlite: Sqlite.Database;
  private readonly db: Db;
  /** How the file stood when we last touched it. */
  private known: { version: unknown; modified: number | undefined; fingerprint: unknown } | undefined;
  private probes: Record<'version' | 'fingerprint', Sqlite.Statement> | undefined;
  private disabledBy: FileError | undefined;

  private constructor(path: string, location: string) {
    this.path = path;
    this.location = location;
    if (statSync(location).isDirectory()) throw new FileError(`${basename(path)} is a folder, not a campaign.`);
    this.sqlite = new Sqlite(location, { fileMustExist: true, timeout: 2000 });
    this.db = builderFor(this.sqlite);
  }

  /** Makes the file and its first contents, or leaves nothing behind. */
  static async create(path: string, fill: (db: Db) => Promise<void>): Promise<void> {
    let file: CampaignFile | undefined;
    let isOurs = false;
    try {
      claim(path);
      isOurs = true;
      file = new CampaignFile(path, path);
      file.set([...CAUTIONS, ...DURABILITY]);
      await migrate(file.sqlite, MIGRATIONS);
      await file.db.transaction().execute(async (db) => {
        await fill(db);
        file?.set([`application_id = ${APPLICATION_ID}`]);
      });
      file.close();
    } catch (error) {
      file?.close();
      if (isOurs) discard(path);
      throw toFileError(path, error);
    }
  }

  /** Nothing is written to a file until it is known to be a campaign. */
  static async open(path: string, opening: Opening = {}): Promise<CampaignFile> {
    const { location = path, migrations = MIGRATIONS, migrateElsewhere, ...rest } = opening;
    let file: CampaignFile | undefined;
    try {
      file = new CampaignFile(path, location);
      file.set(CAUTIONS);
      const version = await file.checkIdentity(migrations);
      file.set(DURABILITY);
      if (version < Object.keys(migrations).length) {
        if (migrateElsewhere) {
          file.close();
          await migrateElsewhere();
          return await CampaignFile.open(path, { location, migrations, ...rest });
        }
        await file.migrate(migrations, rest);
      }
      file.probes = {
        version: file.sqlite.prepare('PRAGMA data_version').pluck(),
        fingerprint: file.sqlite.prepare(FINGERPRINT).pluck(),
      };
      file.known = {
        version: file.probes.version.get(),
        fingerprint: file.probes.fingerprint.get(),
        modified: file.modified(),
      };
      return file;
    } catch (error) {
      file?.close();
      throw toFileError(path, error);
    }
  }

  /** One transaction. When this returns, the work is on the disk; when it throws, none of it is. */
  async transact<T>(work: (db: Db) => Promise<T>): Promise<T> {
    try {
      let fingerprint: unknown;
      const result = await this.db.transaction().execute(async (db) => {
        this.checkUnchanged();
        const value = await work(db);
        fingerprint = this.probes?.fingerprint.get();
        return value;
      });
      if (this.known) Object.assign(this.known, { fingerprint, modified: this.modified() });
      return result;
    } catch (error) {
      throw toFileError(this.path, error);
    }
  }

  /** From now on it is neither read nor written, for this reason. */
  disable(reason: FileError): void {
    this.disabledBy = reason;
  }

  /**
   * Copies it a few pages at a time, so play goes on meanwhile, and a step that is taken then is in the copy too. The
   * copy gets its name only once `verify` has passed it, and never in place of another file.
   */
  async copyTo(
    path: string,
    verify: (copy: string) => Promise<unknown>,
    onProgress?: (share: number) => void,
  ): Promise<void> {
    const partial = `${path}.partial`;
    try {
      checkFree(path);
      patiently(() => rmSync(partial, { force: true }));
      this.checkUnchanged();
      await this.copyPages(partial, onProgress);
      // Copying has filled the cache with old history.
      this.pragma('shrink_memory');
      this.checkUnchanged();
      await verify(partial);
      await putInPlace(partial, path);
    } catch (error) {
      throw toFileError(isCorruption(error) ? this.path : path, error);
    } finally {
      discard(partial);
    }
  }

  /** `beforeEach` is called between its steps. */
  checkIntegrity(beforeEach?: () => void): void {
    beforeEach?.();
    if (this.pragma('integrity_check(1)') !== 'ok') throw new CorruptData('SQLite finds faults in its pages');
    beforeEach?.();
    if (this.pragma('foreign_key_check') !== undefined) throw new CorruptData('part of its history is missing');
  }

  close(): void {
    this.sqlite.close();
  }

  /** SQLite would flush the whole copy at its end, on this thread. Flushing it from another as it grows leaves little for then. */
  private async copyPages(path: string, onProgress?: (share: number) => void): Promise<void> {
    const handle = await open(path, 'wx');
    let flushing: Promise<void> | undefined;
    const flushed = (): void => {
      flushing = undefined;
    };
    try {
      await this.sqlite.backup(path, {
        progress({ totalPages, remainingPages }) {
          onProgress?.(1 - remainingPages / totalPages);
          if (!flushing) flushing = handle.datasync().then(flushed, flushed);
          return PAGES_AT_A_TIME;
        },
      });
    } finally {
      await handle.close();
    }
  }

  private async migrate(migrations: Migrations, { beforeMigrating, onProgress }: Opening): Promise<void> {
    const stage =
      (from: number, to: number) =>
      (share: number): void =>
        onProgress?.(from + share * (to - from));
    onProgress?.(0);
    this.checkIntegrity();
    await beforeMigrating?.(this, stage(0.25, 0.45));
    await migrate(this.sqlite, migrations, stage(0.5, 1)).catch((error: unknown) => {
      const cause = toFileError(this.path, error);
      throw new FileError(
        `${basename(this.path)} could not be brought up to date, and is as it was. ${cause instanceof FileError ? cause.message : messageFor(cause)}`,
      );
    });
  }

  private modified(): number | undefined {
    return statSync(this.location, { throwIfNoEntry: false })?.mtimeMs;
  }

  /** SQLite's own counter misses a sync client that writes over the file with one that has had as many commits. */
  private checkUnchanged(): void {
    if (this.disabledBy) throw this.disabledBy;
    const { known, probes } = this;
    if (!known || !probes) return;
    const isTouched = this.modified() !== known.modified;
    if (isTouched) this.pragma('shrink_memory');
    if (probes.version.get() === known.version && (!isTouched || probes.fingerprint.get() === known.fingerprint))
      return;
    this.disabledBy = new FileChangedElsewhere(
      `${basename(this.path)} was changed by another program. Save a copy to keep your game, or open the file again to go on from theirs.`,
      this.path,
    );
    throw this.disabledBy;
  }

  /** Answers its format version. */
  private async checkIdentity(migrations: Migrations): Promise<number> {
    const name = basename(this.path);
    if (this.pragma('application_id') !== APPLICATION_ID)
      throw new CorruptFile(`${name} is not a Holdout campaign.`, this.path);
    const version = Number(this.pragma('user_version'));
    if (version > Object.keys(migrations).length)
      throw new FileError(`${name} was saved by a newer Holdout. Update Holdout to open it.`);
    await checkSchema(this.sqlite, migrations, version);
    return version;
  }

  private pragma(name: string): unknown {
    return this.sqlite.pragma(name, { simple: true });
  }

  private set(settings: readonly string[]): void {
    for (const setting of settings) this.sqlite.pragma(setting);
  }
}

/** By its header, which even a damaged campaign is likely to have. It is called outside any transaction, so it drops no lock. */
export function isCampaignFile(path: string): boolean {
  const header = Buffer.alloc(APPLICATION_ID_AT + 4);
  try {
    if (!statSync(path).isFile()) return false;
    const handle = openSync(path, 'r');
    readSync(handle, header);
    closeSync(handle);
  } catch {
    // Whatever is done with it next will say why it cannot be read.
  }
  return header.readUInt32BE(APPLICATION_ID_AT) === APPLICATION_ID;
}

function checkFree(path: string): void {
  if (!existsSync(dirname(path)))
    throw new FileError(`There is no folder ${dirname(path)} to put ${basename(path)} in.`);
  if (existsSync(path))
    throw new FileError(`${basename(path)} already exists, and Holdout never overwrites a campaign.`);
}

async function flush(path: string): Promise<void> {
  const handle = await open(path, 'r+');
  await handle.sync().finally(() => handle.close());
}

/** Gives a finished copy its name, or leaves nothing under that name. One that another program holds is copied there. */
async function putInPlace(partial: string, path: string): Promise<void> {
  await flush(partial);
  claim(path);
  try {
    try {
      patiently(() => renameSync(partial, path));
    } catch (error) {
      if (!isHeld(error)) throw error;
      await pipeline(createReadStream(partial), createWriteStream(path, { flags: 'r+', flush: true }));
    }
  } catch (error) {
    discard(path);
    throw error;
  }
}

/** Takes a name, unless a file has it. */
function claim(path: string): void {
  checkFree(path);
  closeSync(openSync(path, 'wx'));
}
