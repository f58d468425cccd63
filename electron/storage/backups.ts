// The folder of backups: one folder in it for each campaign file, and which copies are kept there.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Backup } from '#shared/api/backups.ts';
import { discard } from './held-files.ts';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

/** Up to each age, one is kept from each stretch of time that long. */
const SPACING = [
  { until: 3 * HOUR, every: 5 * MINUTE },
  { until: DAY, every: HOUR },
  { until: 30 * DAY, every: DAY },
  { until: Number.POSITIVE_INFINITY, every: 30 * DAY },
];
/** For one campaign. The newest few are kept whatever they weigh. */
const MOST_BYTES = 2 ** 30;
const FEWEST = 3;

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z) (opening|play|closing|migration|restore)\.holdout$/;
const SOURCE = 'source.txt';

/** The app's own data folder, as Electron names it, for the command line, which has no Electron to ask. */
export function usualDataFolder(): string {
  const { APPDATA = homedir(), XDG_CONFIG_HOME = join(homedir(), '.config') } = process.env;
  const bases: Partial<Record<NodeJS.Platform, string>> = {
    win32: APPDATA,
    darwin: join(homedir(), 'Library', 'Application Support'),
  };
  return join(bases[process.platform] ?? XDG_CONFIG_HOME, 'Holdout');
}

/** `backups` are newest first. One from before a migration is the only way back to an older Holdout, and is not thinned. */
export function surplusOf<B extends Pick<Backup, 'madeAt' | 'bytes' | 'occasion'>>(
  backups: readonly B[],
  now: number,
): B[] {
  const stretches = new Set<string>();
  let bytes = 0;
  return backups.filter(({ madeAt, bytes: size, occasion }, index) => {
    const { every = 1 } = SPACING.find(({ until }) => now - madeAt < until) ?? {};
    const stretch = `${every} ${Math.floor(madeAt / every)}`;
    const isWanted =
      index < FEWEST || ((occasion === 'migration' || !stretches.has(stretch)) && bytes + size <= MOST_BYTES);
    stretches.add(stretch);
    if (isWanted) bytes += size;
    return !isWanted;
  });
}

export class BackupStore {
  readonly folder: string;

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, 'Backups');
  }

  /** Newest first. With no path, those of every campaign. */
  list(path?: string): Backup[] {
    const folders = path
      ? [...new Set([this.folderOf(path), this.folderFor(resolve(path))])]
      : existsSync(this.folder)
        ? readdirSync(this.folder).map((name) => join(this.folder, name))
        : [];
    return folders.flatMap(backupsIn).sort((a, b) => b.madeAt - a.madeAt);
  }

  /** `write` makes a sound copy at the place that it is given, or throws. Only then is any older one let go. */
  async add(
    path: string,
    occasion: Backup['occasion'],
    write: (place: string) => Promise<void>,
    now = Date.now(),
  ): Promise<void> {
    const folder = this.folderOf(path);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, SOURCE), resolve(path));
    for (const name of readdirSync(folder)) if (/\.partial(-journal)?$/.test(name)) discard(join(folder, name));
    await write(join(folder, `${new Date(now).toISOString().replaceAll(':', '-')} ${occasion}.holdout`));
    for (const { place } of surplusOf(this.list(path), now)) discard(place);
  }

  /** By the file's path, since nothing can be read from a damaged one. Windows and macOS ignore a path's case. */
  private folderOf(path: string): string {
    const ignoresCase = process.platform === 'win32' || process.platform === 'darwin';
    return this.folderFor(ignoresCase ? resolve(path).normalize().toLowerCase() : resolve(path));
  }

  /** The first release used the path as it was spelt, so `list` looks there too. */
  private folderFor(key: string): string {
    return join(this.folder, createHash('sha256').update(key).digest('hex').slice(0, 16));
  }
}

function backupsIn(folder: string): Backup[] {
  if (!existsSync(join(folder, SOURCE))) return [];
  const source = readFileSync(join(folder, SOURCE), 'utf8');
  return readdirSync(folder).flatMap((name) => {
    const [, hour, minute, second, occasion] = NAME.exec(name) ?? [];
    const place = join(folder, name);
    const bytes = occasion ? statSync(place).size : 0;
    return occasion && bytes > 0
      ? [{ place, source, occasion, bytes, madeAt: Date.parse(`${hour}:${minute}:${second}`) }]
      : [];
  });
}
