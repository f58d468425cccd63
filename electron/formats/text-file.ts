// Reads a text file in whichever encoding it was saved.

import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { InvalidInput } from '#shared/errors.ts';
import { refuseForeignFile, refuseForeignText } from './foreign-files.ts';
import { workbookAsCsv } from './rosters/workbook.ts';

const LARGEST_TEXT_FILE = 16 * 2 ** 20;
/** Unicode, and what Windows saves in Europe and East Asia. With more to choose from, short files are misread more often. */
const ENCODINGS = [
  'utf-8',
  'utf-16',
  'utf-16-le',
  'utf-16-be',
  'cp1252',
  'cp1250',
  'cp1251',
  'cp932',
  'cp949',
  'gb18030',
];

/** `what` names the file in messages. The libraries are large, so they are loaded only when a file is read. */
export async function decodeText(bytes: Buffer, what: string): Promise<string> {
  const [{ chardet }, { default: iconv }] = await Promise.all([import('jschardet'), import('iconv-lite')]);
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: LARGEST_TEXT_FILE });
  const text = encoding ? iconv.decode(bytes, encoding) : '\0';
  if (text.includes('\0')) throw new InvalidInput(`${what} is not a text file.`);
  return text;
}

/** A workbook is read as CSV. */
export async function readTextFile(path: string): Promise<string> {
  const stats = statSync(path);
  if (!stats.isFile()) throw new InvalidInput(`${basename(path)} is not a file.`);
  if (stats.size > LARGEST_TEXT_FILE)
    throw new InvalidInput(`${basename(path)} is over 16 MB, too large to be read as text.`);
  const [bytes, name] = [readFileSync(path), basename(path)];
  if ((await refuseForeignFile(bytes, name)) === 'xlsx') return workbookAsCsv(bytes, name);
  const text = await decodeText(bytes, name);
  refuseForeignText(text, name);
  return text;
}
