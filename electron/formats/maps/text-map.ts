// Text maps as people paste them: perhaps indented, in code tags, under a heading, or out of a spreadsheet.

import Papa from 'papaparse';
import { InvalidInput } from '#shared/errors.ts';
import { LONGEST_MAP_SIDE } from '#shared/grid/cell.ts';

const CODE_TAGS = /\[\/?(?:code|pre|tt)(?:=[^\]\n]{0,40})?\]|<\/?(?:pre|code)>|^[^\S\n]*```\w{0,20}|```[^\S\n]*$/gim;
const INVISIBLE = /\u200b|\u200c|\u200d|\ufeff/g;
/** What a word processor makes of the symbols that maps use. */
const TYPOGRAPHY: Record<string, string> = { '…': '...', '“': '"', '”': '"', '–': '-', '—': '--' };
const LEGEND_ENTRY = /(?<=^|[\s,;])(\S) ?[=:-]? +(\p{L}{3,})|(?<=^|[\s,;])(\S)[=:](\p{L}{3,})/gu;

export interface TextMap {
  /** A blank cell is the empty string. */
  rows: string[][];
  /** The lines of words above and below the map. */
  remarks: string[];
  /** What those say that symbols mean. */
  legend: [symbol: string, word: string][];
  isFromSpreadsheet: boolean;
}

/** A post around the map is left out, when the map is in a pair of tags. */
function insideTags(text: string): string {
  const tags = [...text.matchAll(CODE_TAGS)];
  const [opening, closing] = tags;
  if (tags.length !== 2 || !opening || !closing) return text.replace(CODE_TAGS, '');
  return text.slice(opening.index + opening[0].length, closing.index);
}

/** A word has a vowel, and two letters that are no symbols. */
function hasWords(line: string, isSymbol: (mark: string) => boolean): boolean {
  return (line.match(/\p{L}{3,}/gu) ?? []).some(
    (word) => /[aeiouy\P{ASCII}]/iu.test(word) && new Set([...word].filter((letter) => !isSymbol(letter))).size > 1,
  );
}

/** Commas are also grass, so a row such as ".,.,." is cells only if the map could hardly be anything else. */
function asSpreadsheet(lines: string[], separators: string[]): string[][] | undefined {
  for (const delimiter of separators) {
    const rows = Papa.parse<string[]>(lines.join('\n'), { delimiter, newline: '\n' }).data.map((cells) =>
      cells.map((cell) => cell.trim()),
    );
    const isTable =
      rows.length === lines.length &&
      rows.every((cells) => cells.every((cell) => [...cell].length <= 1)) &&
      rows.some((cells) => cells.length > 1);
    const isPlain =
      delimiter === ',' &&
      (rows.some(({ length }) => length !== rows[0]?.length) ||
        rows.flat().every((cell) => cell === '' || cell === '.'));
    // Rows that were only indented or ended with a tab have one cell each, which is longer than a symbol.
    if (isTable && !isPlain) return rows;
  }
  return undefined;
}

/** Indentation keeps its columns, unless the rows are all one width without it. */
function asDrawing(lines: string[]): string[][] {
  const isSpaced =
    lines.some((line) => /\S\s+\S/.test(line)) &&
    lines.every((line) =>
      line
        .trim()
        .split(/\s+/)
        .every((word) => [...word].length === 1),
    );
  const rows = lines.map((line) => [...(isSpaced ? line.replace(/\s/g, '') : line.trim())]);
  const indents = lines.map((line) => line.replaceAll('\t', '    ').search(/\S/) / (isSpaced ? 2 : 1));
  const isBlock = rows.every(({ length }) => length === rows[0]?.length);
  const least = indents.reduce((low, indent) => Math.min(low, indent));
  return rows.map((symbols, y) => [
    ...Array<string>(isBlock ? 0 : Math.round((indents[y] ?? 0) - least)).fill(''),
    ...symbols,
  ]);
}

export interface TextMapOptions {
  isSymbol(mark: string): boolean;
  /** The GM has given "," a terrain, so it parts no cells. */
  keepsCommas: boolean;
}

/** Unless it is a symbol, "/" parts the rows of a map that is written on one line. */
export function parseTextMap(text: string, { isSymbol, keepsCommas }: TextMapOptions): TextMap {
  const plain = insideTags(text.replace(INVISIBLE, '').replace(/\r\n?|[\u2028\u2029]/g, '\n')).replace(
    /[…“”–—]/g,
    (mark) => TYPOGRAPHY[mark] ?? mark,
  );
  const all = plain
    .split(!isSymbol('/') && !plain.includes('\n') ? '/' : '\n')
    .filter((line) => /[^ \u00a0]/.test(line) && !/^sep=.$/.test(line));
  const isDrawn = (line: string): boolean => line.trim() !== '' && !hasWords(line, isSymbol);
  const [first, end] = [all.findIndex(isDrawn), all.findLastIndex(isDrawn) + 1];
  const lines = first < 0 ? all.filter((line) => line.trim()) : all.slice(first, end);
  if (lines.length === 0) throw new InvalidInput('There is no map in that text.');
  const remarks =
    first < 0 ? [] : [...all.slice(0, first), ...all.slice(end)].map((line) => line.trim()).filter(Boolean);

  const cells = asSpreadsheet(lines, ['\t', ';', ...(keepsCommas ? [] : [','])]);
  const rows = cells ?? asDrawing(lines.filter((line) => line.trim()));
  const width = rows.reduce((widest, symbols) => Math.max(widest, symbols.length), 0);
  if (Math.max(width, rows.length) > LONGEST_MAP_SIDE)
    throw new InvalidInput(
      `That map is ${width} × ${rows.length}, and a map is at most ${LONGEST_MAP_SIDE} cells a side.`,
    );
  const legend = remarks.flatMap((line) =>
    [...line.matchAll(LEGEND_ENTRY)].map(([, a, b, c, d]): [string, string] => [a ?? c ?? '', b ?? d ?? '']),
  );
  return { rows, remarks, legend, isFromSpreadsheet: cells !== undefined };
}
