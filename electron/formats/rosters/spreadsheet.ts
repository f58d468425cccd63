// CSV, TSV and cells pasted from a spreadsheet, as people really save them.
import Papa from 'papaparse';
import { InvalidInput } from '#shared/errors.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const MOST_ROWS = 2100;
/** A title and a few notes may stand above the headings. */
const DEEPEST_HEADINGS = 30;
const LONGEST_SIDEWAYS = 100;
/** What a chat or a forum puts round pasted text. Its line stays, so that rows keep their numbers. */
const FENCE = /^[ \t]*(```\w*|\[\/?code\])[ \t]*$/gim;
const FORMULA = /^'*[=+\-@\t\r]/;

export interface Spreadsheet {
  /** Without them, the GM must say what each column is. */
  headings?: string[];
  /** `row` is its number as a spreadsheet shows it. Blank rows are left out. */
  rows: { row: number; cells: string[] }[];
  /** It had a character to each column, and has been turned: its rows were columns, and its columns rows. */
  isSideways?: boolean;
}

/** The line under a Markdown table's headings. */
function isRule(cells: string[]): boolean {
  return cells.every((cell) => /^(:?-{2,}:?|:-:?|-:)?$/.test(cell)) && cells.some((cell) => cell.includes('--'));
}

function turned(rows: Spreadsheet['rows']): Spreadsheet['rows'] {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  return Array.from({ length: Math.min(width, MOST_ROWS + 1) }, (_, column) => ({
    row: column + 1,
    cells: rows.map(({ cells }) => cells[column] ?? ''),
  })).filter(({ cells }) => cells.some(Boolean));
}

function cleaned(cell: string): string {
  const text = cell.replace(/[\u200b\ufeff]/g, '').trim();
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text.replace(/^="([^"]*)"$/, '$1');
}

/** `score` says how well a row would do as the headings; 0 is not at all. Text that is no table gives nothing. */
export function parseSpreadsheet(given: string, score: (cells: string[]) => number): Spreadsheet | undefined {
  const [hint = '', named] = /^\ufeff?"?sep=(.)"?[^\n\r]*(\r\n|[\r\n])/i.exec(given) ?? [];
  const text = given.slice(hint.length).replace(/\r\n?/g, '\n').replace(FENCE, '');
  const readings = (named ? [named] : SEPARATORS).map((delimiter) => {
    // People put a space after the separator, which would hide the quotation mark that follows it.
    const tight =
      delimiter === '\t'
        ? text
        : text.replace(new RegExp(`(?<=[${delimiter.replace(/[\\\]^]/, '\\$&')}]) +(?="[^"\\s,;])`, 'g'), '');
    const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: '\n' });
    const isFramed = delimiter === '|' && /^\s*\|/m.test(text);
    const upright = data
      .map((cells, index) => ({
        row: index + 1,
        cells: (isFramed && !cells[0]?.trim() ? cells.slice(1, cells.at(-1)?.trim() ? undefined : -1) : cells).map(
          (cell) => cleaned(delimiter === '|' ? cell.replace(/\*\*|__|`/g, '') : cell),
        ),
      }))
      .filter(({ cells }) => cells.some(Boolean) && !isRule(cells));
    const scoresOf = (list: Spreadsheet['rows']): number[] =>
      list.slice(0, DEEPEST_HEADINGS).map(({ cells }) => score(cells));
    const wide = upright.slice(upright.findIndex(({ cells }) => cells.filter(Boolean).length > 1));
    const sideways = wide.length > 1 && wide.length <= LONGEST_SIDEWAYS ? turned(wide) : [];
    const isSideways =
      sideways.length > 1 && Math.max(...scoresOf(sideways.slice(0, 1))) > Math.max(2, ...scoresOf(upright));
    const rows = isSideways ? sideways : upright;
    const scores = scoresOf(rows);
    const best = Math.max(0, ...scores);
    return {
      delimiter,
      rows,
      best,
      top: scores.indexOf(best),
      isSideways,
      unclosed: errors.find(({ code }) => code === 'MissingQuotes'),
    };
  });
  const [headed] = readings.filter(({ best }) => best > 0).sort((a, b) => b.best - a.best);
  const bare = readings.find(
    ({ delimiter, rows }) => delimiter === '\t' && rows.length > 0 && rows.every(({ cells }) => cells.length > 1),
  );
  const reading = headed ?? bare;
  if (!reading) return undefined;
  if (reading.unclosed)
    throw new InvalidInput(`Row ${(reading.unclosed.row ?? 0) + 1} opens a quotation mark that is never closed.`);
  if (reading.rows.length > MOST_ROWS)
    throw new InvalidInput('That is more than the 2,000 rows that can be added at once.');
  if (!headed) return { rows: reading.rows };
  const headings = headed.rows[headed.top]?.cells ?? [];
  return {
    headings,
    isSideways: headed.isSideways,
    rows: headed.rows
      .slice(headed.top + 1)
      .filter(
        ({ cells }) =>
          cells.join() !== headings.join() && !(cells[0]?.startsWith('# ') && !cells.slice(2).some(Boolean)),
      ),
  };
}

/** "100,0", "1.200,5", "1 200", "8.0E+01" and "+12" become plain numbers. Anything else is left as it is, to be refused by name. */
export function plainNumber(text: string): string {
  const tight = text
    .normalize('NFKC')
    .replace(/(?<=\d)[ \u00a0\u202f'](?=\d{3})/g, '')
    .replace(/^\+/, '');
  if (/^-?\d([.,]\d+)?e[+-]?\d{1,2}$/i.test(tight)) return String(Number(tight.replace(',', '.')));
  if (/^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(tight)) return tight.replaceAll(',', '');
  if (/^-?[1-9]\d{0,2}(\.\d{3})+,\d+$/.test(tight)) return tight.replaceAll('.', '').replace(',', '.');
  return /^-?\d+,\d+$/.test(tight) ? tight.replace(',', '.') : tight;
}

/** Text that begins like a formula gets a ' before it. The byte-order mark makes Excel read it as UTF-8. */
export function writeCsv(rows: readonly (readonly (string | number)[])[]): string {
  const safe = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' && FORMULA.test(cell) ? `'${cell}` : cell)),
  );
  return `\ufeff${Papa.unparse(safe, { newline: '\r\n' })}\r\n`;
}
