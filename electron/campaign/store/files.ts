// The files that a GM names for an import or an export.

import { existsSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import sanitize from 'sanitize-filename';
import { InvalidInput } from '#shared/errors.ts';
import { LONGEST_NAME } from '#shared/model/kinds/fields.ts';
import { capitalised } from '#shared/words.ts';
import { readTextFile } from '../../formats/text-file.ts';
import { codeOf, toFileError } from '../../storage/errors.ts';
import { isCampaignFile } from '../../storage/file.ts';
import { discard, isHeld, patiently } from '../../storage/held-files.ts';

export async function readImport(path: string): Promise<string> {
  try {
    refuseCampaign(path);
    return await readTextFile(path);
  } catch (error) {
    throw toFileError(path, error);
  }
}

/** In bytes. It refuses a campaign, a folder, and a file of more than so many megabytes. */
export function sizeOfImport(path: string, mostMb: number, what: string): number {
  refuseCampaign(path);
  const stats = statSync(path);
  if (!stats.isFile()) throw new InvalidInput(`${basename(path)} is not a file.`);
  const mb = Math.ceil(stats.size / 2 ** 20);
  if (mb > mostMb) throw new InvalidInput(`${basename(path)} is ${mb} MB, and ${what} can be at most ${mostMb} MB.`);
  return stats.size;
}

/** Whatever it is called. Writing over one would destroy it. */
export function refuseCampaign(path: string): void {
  if (/\.holdout(-journal)?$/i.test(path))
    throw new InvalidInput(`${basename(path)} is a campaign's name. Choose another file.`);
  if (isCampaignFile(path) || isCampaignFile(path.replace(/-journal$/, '')))
    throw new InvalidInput(`${basename(path)} is a Holdout campaign. Choose another file.`);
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
    patiently(() => renameSync(partial, path));
  } catch (error) {
    discard(partial);
    throw writeFault(path, error);
  }
}

export function writeFault(path: string, error: unknown): InvalidInput {
  // Windows has one code for a folder, a read-only file and a held one.
  const code = isHeld(error) && statSync(path, { throwIfNoEntry: false })?.isDirectory() ? 'EISDIR' : codeOf(error);
  return new InvalidInput(`${basename(path)} could not be written: ${WRITE_FAULTS[code] ?? 'the system refused'}.`);
}

/** A name that every system accepts. `what` stands in for one that has nothing left. */
export function fileNameOf(name: string, what: string): string {
  const words = sanitize(name, { replacement: ' ' })
    .replace(/^[\s.]+/, '')
    .replace(/\s+/g, ' ');
  return sanitize([...words].slice(0, 60).join('').trim()) || sanitize(`${what} ${name}`).trim();
}

export function freePath(folder: string, name: string, extension = 'holdout'): string {
  const stem = fileNameOf(name, 'Campaign');
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${stem}${copy === 1 ? '' : ` ${copy}`}.${extension}`);
    if (!existsSync(path)) return path;
  }
}

const WRITE_FAULTS: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EISDIR: 'a folder has that name',
  EEXIST: 'a file has that name',
  ENOSPC: 'the disk is full',
  EACCES: 'its folder is read-only',
  EBUSY: 'another program has it open. Close it there, and try again',
  EPERM: 'it is read-only, or another program has it open',
  EROFS: 'its disk is read-only',
};
