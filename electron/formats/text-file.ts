// Reads a text file in whichever encoding it was saved.
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { InvalidInput } from '#shared/errors.ts';

const LARGEST_TEXT_FILE = 1024 * 1024;

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no byte-order mark, the zero halves of plain letters give it away.
  const start = bytes.subarray(0, 4096);
  const zeros = (half: number): number => start.filter((byte, index) => byte === 0 && index % 2 === half).length;
  if (zeros(1) > start.length / 4) return 'utf-16le';
  return zeros(0) > start.length / 4 ? 'utf-16be' : undefined;
}

/** UTF-16, UTF-8, or failing those Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(utf16Order(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export function readTextFile(path: string): string {
  const stats = statSync(path);
  if (!stats.isFile()) throw new InvalidInput(`${basename(path)} is not a file.`);
  if (stats.size > LARGEST_TEXT_FILE)
    throw new InvalidInput(`${basename(path)} is over 1 MB, too large to be read as text.`);
  const text = decodeText(readFileSync(path));
  if (text.includes('\0')) throw new InvalidInput(`${basename(path)} is not a text file.`);
  return text;
}
