// Reads a roll table as people type or paste it.

import type { Game, RuleContext } from '#engine/context.ts';
import { named, readGoods } from '#engine/lookup.ts';
import { readNote } from '#engine/values.ts';
import { InvalidInput } from '#shared/errors.ts';
import { LONGEST_TEXT } from '#shared/model/kinds/fields.ts';
import { tableDiceSchema } from '#shared/model/kinds/table.ts';
import type { RollTable } from '#shared/model/records.ts';
import { listOf, quoted } from '#shared/words.ts';

const MOST_ROWS = 1000;
const NUMBERING = /^(\d{1,4})(?:\s*(?:[-–—]|to\b)\s*(\d{1,4})(?:[.):,;]\s*|\s+)|([.):]\s+|\s*\t\s*|\s+[-–—]\s+)|\s+)/;
const DIE = /(?<![\p{L}\d])(\d{0,2})d(\d{1,4}|%)(?![\p{L}\d])/iu;

interface Line {
  text: string;
  /** What it begins with. It is `sure` if it is a span or has a mark after it, where "3 zombies" is not. */
  numbers?: { from: number; to: number; rest: string; sure: boolean };
}

/** On dice, "00" is a hundred and "0" is ten. */
function faceOf(digits: string): number {
  return Number(digits) || 10 ** digits.length;
}

function lineOf(text: string): Line {
  if (text.length > LONGEST_TEXT) throw new InvalidInput('A table has from 1 to 1,000 results, of a paragraph each.');
  const [numbering, from, to, mark] = NUMBERING.exec(text) ?? [];
  if (!numbering || !from) return { text };
  return {
    text,
    numbers: {
      from: faceOf(from),
      to: faceOf(to ?? from),
      rest: text.slice(numbering.length),
      sure: Boolean(to ?? mark),
    },
  };
}

/** A row is its words, then any goods in square brackets, then any table to roll next in braces. */
function readRow(game: Game, line: string): RollTable['rows'][number] {
  const [, rest = line, next] = /^(.*)\{([^{}]+)\}$/.exec(line) ?? [];
  const [, text = rest, goods = 'none'] = /^(.*)\[([^[\]]*)\]\s*$/.exec(rest) ?? [];
  return {
    text: readNote(text),
    goods: readGoods(game, goods),
    ...(next ? { table: named(game, 'table', next.trim()).id } : {}),
  };
}

function diceIn(text: string): { count: number; sides: number } | undefined {
  const [, count, sides] = DIE.exec(text) ?? [];
  return sides ? { count: Number(count || 1), sides: sides === '%' ? 100 : Number(sides) } : undefined;
}

/** "|" parts the rows of one line, and the columns of several, as in Markdown. */
function linesOf(text: string): Line[] {
  const isMarkdown = /^\s*\|.*\|\s*\r?\n\s*\|/m.test(text);
  const rows = isMarkdown
    ? text
        .split(/[\r\n]/)
        .filter((row) => !/^[\s|:-]*$/.test(row))
        .map((row) =>
          row
            .replace(/^\s*\||\|\s*$/g, '')
            .replace('|', '\t')
            .replaceAll('|', ' '),
        )
    : text.split(/[\r\n|]/);
  return rows
    .map((row) => row.trim().replace(/^[-*•]\s+/, ''))
    .filter(Boolean)
    .map(lineOf);
}

export function readTable(context: RuleContext, text: string, die?: string): Pick<RollTable, 'rows' | 'dice'> {
  const lines = linesOf(text);
  const first = Math.max(
    0,
    lines.findIndex(({ numbers }) => numbers),
  );
  const [above, numbered] = [lines.slice(0, first), lines.slice(first)];
  const dice = diceIn(die ?? above.map((line) => line.text).join(' '));
  if (die !== undefined && !dice) throw new InvalidInput(`${quoted(die)} is not a die. Write it as d20 or 2d6.`);
  const start = numbered[0]?.numbers?.from;
  const isNumbered =
    numbered.every(({ numbers }) => numbers) &&
    (dice !== undefined ||
      numbered.some(({ numbers }) => numbers?.to !== numbers?.from) ||
      numbered.filter(({ numbers }) => numbers?.sure).length > numbered.length / 2 ||
      (numbered.length > 1 &&
        numbered.every(
          ({ numbers }, index) => numbers?.from === (start ?? 0) + index && /^\p{Lu}/u.test(numbers.rest),
        )));
  const hasHeading =
    (isNumbered && above.length > 0 && start !== above.length + (dice?.count ?? 1)) ||
    (isNumbered && above.length > 0 && die === undefined && dice !== undefined);
  if (hasHeading)
    context.warn('heading', `${listOf(above.map((line) => quoted(line.text)))} is taken as a heading, and left out.`);
  const { count = 1, sides } = (die !== undefined || hasHeading ? dice : undefined) ?? {};

  const rows: RollTable['rows'] = [];
  for (const { text: whole, numbers } of hasHeading ? numbered : lines) {
    const next = count + rows.length;
    // In a list that is not numbered throughout, a lone number out of its turn is part of the words.
    const span =
      numbers && (isNumbered || (numbers.sure && (numbers.from === next || numbers.to !== numbers.from)))
        ? numbers
        : undefined;
    if (span && span.to < span.from)
      throw new InvalidInput(`${quoted(whole)} runs backward, from ${span.from} to ${span.to}.`);
    if (span && span.from !== next)
      throw new InvalidInput(
        rows.length === 0 && count === 1 && isNumbered
          ? `The results begin at ${span.from}. Say which dice the table is rolled on, as in die=${span.from}d6.`
          : `${quoted(whole)} begins at ${span.from}, and the next result is ${next}. If that number is part of its words, put "${next}." before it.`,
      );
    const faces = span ? span.to - span.from + 1 : 1;
    if (rows.length + faces > MOST_ROWS)
      throw new InvalidInput('A table has from 1 to 1,000 results, of a paragraph each.');
    const row = readRow(context, span?.rest ?? whole);
    rows.push(...Array.from({ length: faces }, () => ({ ...row, goods: { ...row.goods } })));
  }
  if (rows.length === 0) throw new InvalidInput('A table has from 1 to 1,000 results.');
  if (sides !== undefined && count * sides !== count + rows.length - 1)
    throw new InvalidInput(
      `The results end at ${count + rows.length - 1}, and ${count > 1 ? count : 'a '}d${sides} goes up to ${count * sides}.`,
    );
  if (count === 1) return { rows };
  if (!tableDiceSchema.safeParse({ count, sides }).success)
    throw new InvalidInput('A table is rolled on at most 20 dice, of 2 to 100 sides.');
  return { rows, dice: { count, sides: sides ?? 6 } };
}
