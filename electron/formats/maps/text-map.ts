// Text maps as people paste them: one symbol to a cell, perhaps indented, in code tags, or with ragged rows.

import { InvalidInput } from '#shared/errors.ts';
import { LONGEST_MAP_SIDE } from '#shared/grid/cell.ts';

const CODE_TAGS = /\[\/?(?:code|pre|tt)(?:=[^\]\n]{0,40})?\]|<\/?(?:pre|code)>|^[^\S\n]*```\w{0,20}|```[^\S\n]*$/gim;
const INVISIBLE = /\u200b|\u200c|\u200d|\ufeff/g;
/** What a word processor makes of the symbols that maps use. */
const TYPOGRAPHY: Record<string, string> = { '…': '...', '“': '"', '”': '"', '–': '-', '—': '--' };

/** A post around the map is left out, when the map is in a pair of tags. */
function insideTags(text: string): string {
  const tags = [...text.matchAll(CODE_TAGS)];
  const [opening, closing] = tags;
  if (tags.length !== 2 || !opening || !closing) return text.replace(CODE_TAGS, '');
  return text.slice(opening.index + opening[0].length, closing.index);
}

/** Answers the symbols, row by row. `slashes` lets "/" part the rows of a map that is written on one line. */
export function parseTextMap(text: string, slashes = false): string[][] {
  const plain = insideTags(text.replace(INVISIBLE, '').replace(/\r\n?|[\u2028\u2029]/g, '\n')).replace(
    /[…“”–—]/g,
    (mark) => TYPOGRAPHY[mark] ?? mark,
  );
  const lines = plain
    .split(slashes && !plain.includes('\n') ? '/' : '\n')
    .map((row) => row.trim())
    .filter(Boolean);
  if (lines.length === 0) throw new InvalidInput('There is no map in that text.');
  const isSpaced = lines.every((row) => row.split(/\s+/).every((word) => word.length === 1));
  const rows = lines.map((row) => [...(isSpaced ? row.replace(/\s/g, '') : row)]);
  const width = rows.reduce((widest, symbols) => Math.max(widest, symbols.length), 0);
  if (Math.max(width, rows.length) > LONGEST_MAP_SIDE)
    throw new InvalidInput(
      `That map is ${width} × ${rows.length}, and a map is at most ${LONGEST_MAP_SIDE} cells a side.`,
    );
  return rows;
}
