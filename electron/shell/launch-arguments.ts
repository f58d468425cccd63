import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A Linux file manager may name a file by its URL. */
function pathOf(word: string): string {
  try {
    return /^file:\/\//i.test(word) ? fileURLToPath(word) : word;
  } catch {
    return word;
  }
}

/** The campaign named on a command line. In a checkout, the first argument is the app's own folder. */
export function fileIn(argv: readonly string[], folder: string, appFolder: string): string | undefined {
  return argv
    .slice(1)
    .filter((word) => !word.startsWith('-'))
    .map((word) => resolve(folder, pathOf(word)))
    .find((path) => path !== appFolder);
}
