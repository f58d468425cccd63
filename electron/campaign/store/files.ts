// The files that a GM names for an import or an export.

import { createReadStream, existsSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { InvalidInput } from '#shared/errors.ts';
import { LONGEST_NAME } from '#shared/model/records.ts';
import { capitalised } from '#shared/words.ts';
import { readTextFile } from '../../formats/text-file.ts';
import { toFileError } from '../../storage/errors.ts';

export function readImport(path: string): string {
  try {
    refuseCampaign(path);
    return readTextFile(path);
  } catch (error) {
    throw toFileError(path, error);
  }
}

const LARGEST_FILE = 256 * 1024 * 1024;
const PIECE = 4 * 1024 * 1024;

/** Someone who is waiting on a long import. */
export interface Watch {
  cancelled?: boolean;
  /** From 0 to 1. */
  onProgress?(share: number): void;
}

/** Reports progress, and lets a cancellation in. */
export async function yieldToEventLoop(watch: Watch, share: number): Promise<void> {
  watch.onProgress?.(share);
  // One turn of the event loop may not be enough for a request that came while it was busy.
  await new Promise((go) => setTimeout(go, watch.onProgress && share > 0.5 ? 25 : 0));
  if (watch.cancelled) throw new InvalidInput('The import is cancelled, and nothing has changed.');
}

/** Reading is the first half of the progress. */
export async function readLargeImport(path: string, watch: Watch): Promise<Buffer> {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new InvalidInput(`${basename(path)} is not a file.`);
    if (stats.size > LARGEST_FILE)
      throw new InvalidInput(
        `${basename(path)} is ${Math.ceil(stats.size / 2 ** 20)} MB, and a file can be at most 256 MB.`,
      );
    refuseCampaign(path);
    const pieces: Buffer[] = [];
    for await (const piece of createReadStream(path, { highWaterMark: PIECE })) {
      pieces.push(piece);
      await yieldToEventLoop(watch, Math.min(0.5, (0.5 * pieces.length * PIECE) / stats.size));
    }
    return Buffer.concat(pieces);
  } catch (error) {
    throw toFileError(path, error);
  }
}

/** Reading an open campaign as a plain file would drop its locks, and writing over one would destroy it. */
function refuseCampaign(path: string): void {
  if (/\.holdout(-journal)?$/i.test(path))
    throw new InvalidInput(`${basename(path)} is a campaign's name. Choose another file.`);
}

/** "old_town.txt" is "Old town". */
export function titleOf(path: string): string {
  const words = basename(path, extname(path))
    .replace(/[\s_-]+/g, ' ')
    .trim();
  return capitalised(words.slice(0, LONGEST_NAME).trim() || 'Untitled');
}

/** A failure leaves whatever was there. */
export function writeExport(path: string, contents: string | Uint8Array): void {
  refuseCampaign(path);
  const partial = `${path}.${process.pid}.partial`;
  try {
    writeFileSync(partial, contents, { flag: 'wx' });
    renameSync(partial, path);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    const code = error instanceof Error && 'code' in error ? String(error.code) : '';
    throw new InvalidInput(`${basename(path)} could not be written: ${WRITE_FAULTS[code] ?? 'the system refused'}.`);
  }
}

const WRITE_FAULTS: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EISDIR: 'a folder has that name',
  ENOSPC: 'the disk is full',
  EACCES: 'its folder is read-only',
  EROFS: 'its disk is read-only',
};
