// Backing up a campaign while it is open. Each copy is verified in a worker, which is also how damage is noticed.

import { constants, copyFileSync } from 'node:fs';
import type { Backup } from '#shared/api/backups.ts';
import { CorruptFile, type FileError } from '#shared/errors.ts';
import { BackupStore } from '../../storage/backups.ts';
import { toFileError } from '../../storage/errors.ts';
import { CampaignFile, type Opening } from '../../storage/file.ts';
import { defineJob } from '../jobs/job.ts';
import { runInWorker } from '../jobs/worker-client.ts';
import { Campaign } from '../store/campaign.ts';
import { verifyJob } from './check.ts';

export { BackupStore, usualDataFolder } from '../../storage/backups.ts';

export const BACKUP_INTERVAL = 15 * 60 * 1000;
/** The window has its first frames to itself. */
const OPENING_DELAY = 1500;

export interface Warnings {
  /** The campaign itself is damaged. It has been disabled, so nothing more is written to it. */
  onCorruption(problem: FileError): void;
  /** The backup could not be made, and the campaign goes on. */
  onFailure(error: unknown): void;
}

function backUp(
  store: BackupStore,
  file: Pick<CampaignFile, 'path' | 'copyTo'>,
  occasion: Backup['occasion'],
  onProgress?: (share: number) => void,
): Promise<void> {
  const { path } = file;
  // A file that is about to be migrated has just been verified, and verifying the copy would migrate that too.
  const verify = async (location: string): Promise<unknown> =>
    occasion === 'migration' || runInWorker(verifyJob, { path, location });
  return store.add(path, occasion, (place) => file.copyTo(place, verify, onProgress));
}

/** How a campaign is opened for play: one in an older format is backed up first. */
export function withMigrationBackup(store: BackupStore): Opening {
  return { beforeMigrating: (file, onProgress) => backUp(store, file, 'migration', onProgress) };
}

export const migrateJob = defineJob(
  'migrate',
  async ({ path, dataFolder }: { path: string; dataFolder: string }, { onProgress }) => {
    (await CampaignFile.open(path, { ...withMigrationBackup(new BackupStore(dataFolder)), onProgress })).close();
  },
);

/** The same, for a window: a large file takes seconds to bring up to date, so that is done in a worker. */
export function migratingInWorker(path: string, dataFolder: string, onProgress: (share: number) => void): Opening {
  return { migrateElsewhere: () => runInWorker(migrateJob, { path, dataFolder }, { onProgress }) };
}

export class AutoBackup {
  private readonly campaign: Campaign;
  private readonly store: BackupStore;
  private readonly warnings: Warnings;
  private timer: NodeJS.Timeout | undefined;
  private owed: Backup['occasion'] | undefined;
  private work: Promise<void> = Promise.resolve();

  constructor(campaign: Campaign, store: BackupStore, warnings: Warnings) {
    this.campaign = campaign;
    this.store = store;
    this.warnings = warnings;
    this.plan('opening', OPENING_DELAY);
    campaign.onSaved(() => this.plan('play', BACKUP_INTERVAL));
  }

  /** Ends when no backup is being made. */
  get settled(): Promise<void> {
    return this.work;
  }

  /** Makes the backup that is owed, if one is, without waiting for its time. */
  catchUp(occasion = this.owed): Promise<void> {
    const isOwed = this.owed !== undefined;
    clearTimeout(this.timer);
    this.owed = undefined;
    if (!isOwed || !occasion) return this.work;
    this.work = this.work
      .then(() => backUp(this.store, this.campaign.file, occasion))
      .catch((error: unknown) => {
        if (!(error instanceof CorruptFile)) return this.warnings.onFailure(error);
        this.campaign.file.disable(new CorruptFile(error.message, this.campaign.path));
        this.warnings.onCorruption(error);
      });
    return this.work;
  }

  private plan(occasion: Backup['occasion'], delay: number): void {
    if (this.owed) return;
    this.owed = occasion;
    this.timer = setTimeout(() => void this.catchUp(), delay).unref();
  }
}

/** Into a new file. The campaign that it is a backup of is backed up first if it is sound, and is never written to. */
export async function restoreBackup(store: BackupStore, { place, source }: Backup, path: string): Promise<void> {
  try {
    copyFileSync(place, path, constants.COPYFILE_EXCL);
  } catch (error) {
    throw toFileError(path, error);
  }
  const original = await Campaign.open(source, undefined, withMigrationBackup(store)).catch(() => undefined);
  if (!original) return;
  await backUp(store, original.file, 'restore').catch(() => undefined);
  await original.close();
}
