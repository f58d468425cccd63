// On Windows, a file that a virus scanner, a sync client or a spreadsheet has open can be neither renamed nor deleted.
import { rmSync } from 'node:fs';
import { codeOf } from './errors.ts';

/** In milliseconds. A scanner lets go within moments, and the thread stands still meanwhile. */
const PAUSES = [10, 30, 60, 100, 200, 400];

export function isHeld(error: unknown): boolean {
  return process.platform === 'win32' && /^(EBUSY|EPERM|EACCES)$/.test(codeOf(error));
}

/** Tries again for as long as a scanner is likely to hold the file. */
export function patiently<T>(work: () => T): T {
  for (const pause of PAUSES) {
    try {
      return work();
    } catch (error) {
      if (!isHeld(error)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  return work();
}

/** Deletes a file that is no longer wanted, if it can. */
export function discard(path: string): void {
  try {
    patiently(() => rmSync(path, { force: true }));
  } catch {
    // One that is left over does no harm, and must not hide how the work itself went.
  }
}
