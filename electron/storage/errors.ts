// Turns the file system's and SQLite's error codes into sentences.
import { basename } from 'node:path';
import { CorruptFile, FileError, isUserError } from '#shared/errors.ts';

/** The file is a campaign, but what it holds does not add up. */
export class CorruptData extends Error {}

/** Another program has written to the file, so it no longer holds the game that is in memory. */
export class FileChangedElsewhere extends FileError {}

const CAUSES: [RegExp, string][] = [
  [/^SQLITE_NOTADB/, 'is not a Holdout campaign'],
  [/^SQLITE_(CORRUPT|CONSTRAINT)/, 'is damaged'],
  [/^(SQLITE_FULL|ENOSPC)/, 'cannot be saved, because the disk is full'],
  [/^SQLITE_READONLY_DBMOVED/, 'was moved, deleted or replaced while it was open'],
  [/^(SQLITE_READONLY|EROFS)/, 'cannot be written, because it or its folder is read-only'],
  [/^(SQLITE_BUSY|SQLITE_LOCKED|EBUSY)/, 'is in use by another program'],
  [/^(EACCES|EPERM|SQLITE_PERM|SQLITE_CANTOPEN)/, 'cannot be opened: permission was refused'],
  [/^EEXIST/, 'already exists, and Holdout never overwrites a file'],
  [/^(ENOENT|ENOTDIR)/, 'was not found: check its name and its folder'],
  [/^EISDIR/, 'is a folder, not a file'],
  [/^ENAMETOOLONG/, 'has too long a name'],
  [/^(SQLITE_IOERR_WRITE|EFBIG|EDQUOT)/, 'cannot be saved: the disk is full, or has failed'],
  [/^(SQLITE_IOERR|EIO)/, 'could not be read or written: the disk reported an error'],
];

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function isCorruption(error: unknown): boolean {
  return /^SQLITE_(NOTADB|CORRUPT|CONSTRAINT)/.test(codeOf(error));
}

export function toFileError(path: string, error: unknown): unknown {
  if (isUserError(error)) return error;
  if (error instanceof CorruptData) return new CorruptFile(`${basename(path)} is damaged: ${error.message}.`, path);
  const cause = CAUSES.find(([codes]) => codes.test(codeOf(error)))?.[1];
  return cause ? new (isCorruption(error) ? CorruptFile : FileError)(`${basename(path)} ${cause}.`, path) : error;
}
