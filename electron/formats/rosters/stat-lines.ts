// Reads stat lines as people write them: "Quin - 100 Health, Attack 12, Defense 9, Strength 30 [Pistol]".
import { MOST_ENLISTED } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Side } from '#shared/model/records.ts';
import { fold, quoted } from '#shared/words.ts';

export interface StatLine {
  source: string;
  name: string;
  side?: Side;
  gear: string;
  totals: [string, string][];
}

const LONGEST_LINE = 1000;
const EXAMPLE = 'A stat line reads like: Quin - 100 Health, Attack 12, Defense 9, Strength 30 [Pistol]';

const SIDE_WORDS: [RegExp, Side][] = [
  [/^(players?|pcs?|player characters?|party|survivors)$/, 'player'],
  [/^(npcs?|non-player characters?|enemy|enemies|foes?)$/, 'npc'],
  [/^zombies?$/, 'zombie'],
];

const MARKUP = /\[\/?(?:b|i|u|code|quote|list|color|size|\*)(?:=[^\]]*)?\]|\*\*|__|`/gi;
const BULLET = /^(?:[-*+•·▪◦‣–—>#]+\s|[•·▪◦‣]|\d{1,3}[.)]\s)\s*/;
/** A spreadsheet puts quotes round a line, or round each part of it. */
const SPREADSHEET_QUOTES = /^"(?=.*"$)|"$(?<=^".*)|"(?=[,;\t]")|(?<="[,;\t])"/g;
const GEAR_LABEL = /\b(?:weapons?|gear|items?)\s*[:=]\s*/i;
const NUMBER = String.raw`(?:(?<![^\s:=])[-−])?\+?\d+(?:[.,]\d+(?![\d\s]*\p{L})|\.\d+)?(?:\s*/\s*\d+(?![\d\s]*\p{L}{2,}\s*/))?`;
const GAP = String.raw`[\s,;|/.:–—•·&]`;

export function sideNamed(text: string): Side | undefined {
  return SIDE_WORDS.find(([words]) => words.test(fold(text).replace(/:$/, '')))?.[1];
}

/** The words of the campaign's sheets, folded. */
export interface SheetWords {
  /** Those that name a number. */
  stats: readonly string[];
  /** Those that name anything else, as in "Skills: Medic". */
  labels: readonly string[];
  /** These stand by themselves, as in "Kim (Soldier)". */
  classes: readonly string[];
}

class Grammar {
  readonly word: RegExp;
  readonly words: SheetWords;
  private readonly stat: RegExp;

  constructor(words: SheetWords) {
    this.words = words;
    const escaped = words.stats
      .toSorted((a, b) => b.length - a.length)
      .map((word) => word.replace(/[^\p{L}\p{N} ]/gu, '\\$&'));
    const word = String.raw`(?<!\p{L})(${escaped.join('|')})(?!\p{L})`;
    this.word = new RegExp(word, 'iu');
    const wordFirst = String.raw`${word}\.?\s*(?:[:=]|[-–—](?!\d)|(?<!\s)-)?\s*(${NUMBER})`;
    this.stat = new RegExp(String.raw`(?:${GAP}|-(?!\d)|(?<!\s)-|and\s)*(?:${wordFirst}|(${NUMBER})\s*${word})`, 'iuy');
  }

  /** As many stats as follow one another from a place in the text, and what is left. */
  statsFrom(text: string, start: number): { totals: [string, string][]; rest: string } {
    const totals: [string, string][] = [];
    let end = start;
    this.stat.lastIndex = start;
    for (let found = this.stat.exec(text); found; found = this.stat.exec(text)) {
      const [word = '', figures = ''] = found[1] ? [found[1], found[2]] : [found[4], found[3]];
      const [value = '', most] = figures
        .replace(/,(?!\d{3})/, '.')
        .split('/')
        .map((figure) => figure.trim());
      totals.push([word, value]);
      if (most) totals.push([`max ${word}`, most]);
      end = this.stat.lastIndex;
    }
    return { totals, rest: text.slice(end) };
  }
}

function trimGaps(text: string): string {
  return text.replace(/^[\s,;|/:–—•·-]+|[\s,;|/:–—•·-]+$/g, '');
}

/** Takes out whatever is in brackets: a side, gear, or the stats themselves, which are left in the line. */
function takeBrackets(line: string, grammar: Grammar): { text: string; gear: string[]; side?: Side } {
  const gear: string[] = [];
  let side: Side | undefined;
  const text = line.replace(
    /\[([^[\]]*)\]|\(([^()]*)\)|\{([^{}]*)\}/g,
    (_, square?: string, round?: string, curly?: string) => {
      const inside = square ?? round ?? curly ?? '';
      if (grammar.words.stats.includes(fold(inside))) return `, ${inside} `;
      // "[+6 Attack]" says what a weapon adds, which is the library's to know.
      const isBonus = grammar.word.test(inside) && !/(?<![+\d])\d/.test(inside) && /\d/.test(inside);
      if (isBonus)
        gear.push(
          inside
            .slice(0, Math.max(0, inside.search(/\+\d/)))
            .replace(new RegExp(`${grammar.word.source}\\s*$`, 'iu'), '')
            .replace(/[\s:,]+$/, ''),
        );
      if (isBonus) return ' , ';
      if (grammar.word.test(inside) && /\d/.test(inside)) return `, ${inside}, `;
      if (sideNamed(inside)) side = sideNamed(inside);
      else gear.push(inside.replace(GEAR_LABEL, ''));
      return ' , ';
    },
  );
  return { text, gear, side };
}

/** Takes out "Class: Soldier", and a class that stands alone after the name. */
function takeLabelled(line: string, { labels, classes }: SheetWords): { text: string; values: [string, string][] } {
  const values: [string, string][] = [];
  const keep = (label: string, value: string): string => {
    values.push([label, value.trim()]);
    return ' , ';
  };
  const text = line
    .replace(
      /(?<=[,;|\t([-]\s*)(\p{L}[\p{L} ]{0,20}?)\s*[:=]\s*([^;|\t)\]]*?)(?=$|[;|\t)\]]|,\s*(?:[\p{L} ]+[:=]|\p{L}+ ?\d|\d))/gu,
      (whole, label: string, value: string) => (labels.includes(fold(label)) ? keep(label, value) : whole),
    )
    .replace(
      /\(\s*(\p{L}+)\s*\)|\[(\p{L}+)\]|(?<=(?:[,;|:\t]| [-–—]| the)\s*)(\p{L}+)(?=\s*(?:$|[,;|\t([.]| [-–—]))/gu,
      (whole, ...found: (string | undefined)[]) => {
        const word = found.slice(0, 3).find(Boolean) ?? '';
        return classes.some((name) => fold(name) === fold(word)) ? keep('class', word) : whole;
      },
    );
  return { text: values.length > 0 ? text.replace(/ the\s+(?= , )|\(\s*,\s*\)|\[\s*,\s*\]/g, '') : text, values };
}

/** The name is the shortest beginning after which the rest reads as stats, so that "NPC 1 Health 80" keeps its 1. */
function readLine(line: string, grammar: Grammar): Omit<StatLine, 'source'> {
  const { text: unlabelled, values } = takeLabelled(line, grammar.words);
  const { text: bracketless, gear, side } = takeBrackets(unlabelled, grammar);
  const text = bracketless.replace(new RegExp(`${GEAR_LABEL.source}([^,;|]*)`, 'i'), (_, named: string) => {
    gear.push(named.replace(/\.\s*$/, ''));
    return ' , ';
  });
  for (const { index } of text.matchAll(/(?<=\S)[\s,;|:–—-]/g)) {
    const { totals, rest } = grammar.statsFrom(text, index);
    const [name, tail] = [trimGaps(text.slice(0, index)), trimGaps(rest.replace(/\.\s*$/, ''))];
    if (totals.length === 0 || name === '' || grammar.word.test(tail) || /^\d+$/.test(tail) || /^\s*\d/.test(rest))
      continue;
    const [own = name, unread] = name
      .split(/\s[-–—|]\s|[:;\t]|,(?=.*\d)/)
      .map(trimGaps)
      .filter(Boolean);
    const hidesAStat = grammar.word.test(own.replace(/^\p{L}+/u, '')) || grammar.statsFrom(own, 0).totals.length > 0;
    if (hidesAStat || (unread !== undefined && (!sideNamed(unread) || !name.endsWith(unread)))) {
      throw new InvalidInput(`${quoted(unread ?? name)} cannot be read as a name or a stat. ${EXAMPLE}`);
    }
    const trailingSide = sideNamed(tail);
    if (!trailingSide) gear.push(tail.replace(/^(?:armed )?with (?:an? )?/i, ''));
    return {
      name: own,
      side: side ?? trailingSide ?? sideNamed(unread ?? ''),
      gear: gear.join(','),
      totals: [...values, ...totals],
    };
  }
  const [name = '', unread] = text
    .split(/\s[-–—|]\s|[,:;\t]/)
    .map(trimGaps)
    .filter(Boolean);
  if (values.length > 0 && name && unread === undefined && !grammar.word.test(name))
    return { name, side, gear: gear.join(','), totals: values };
  throw new InvalidInput(`${quoted(line)} cannot be read. ${EXAMPLE}`);
}

function cleaned(row: string): string {
  return row
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[^\S\t]+/g, ' ')
    .replace(MARKUP, '')
    .trim()
    .replace(SPREADSHEET_QUOTES, '')
    .replace(BULLET, '');
}

/** A name on a line of its own gathers the lines under it that begin with a stat or a label. Those are left blank. */
function joinBlocks(rows: string[], grammar: Grammar): string[] {
  const lines = [...rows];
  let head: number | undefined;
  for (const [index, line] of rows.entries()) {
    const label = fold(/^([^:=]{1,24})[:=]/.exec(line)?.[1] ?? '');
    const side = label === 'side' ? sideNamed(line.slice(line.search(/[:=]/) + 1)) : undefined;
    const { totals, rest } = grammar.statsFrom(line.replace(/[[\]]/g, ' '), 0);
    const isDetail =
      (totals.length > 0 && !/^\p{L}/u.test(rest)) ||
      grammar.words.labels.includes(label) ||
      line.search(GEAR_LABEL) === 0 ||
      grammar.words.classes.includes(line);
    if (head !== undefined && (isDetail || side)) {
      lines[head] += side ? ` (${side})` : `; ${line}`;
      lines[index] = '';
    } else if (/^(character )?name$|^character$/.test(label)) {
      lines[index] = line.replace(/^[^:=]*[:=]\s*/, '');
      head = index;
    } else if (
      line !== '' &&
      head !== undefined &&
      lines[head]?.includes('; ') &&
      label !== '' &&
      !grammar.word.test(line) &&
      rows[index - 1] !== ''
    ) {
      // A label that no sheet has, such as Age, does not end the block.
      lines[index] = line.slice(0, line.search(/[:=]/));
    } else if (line !== '') head = grammar.word.test(line) || sideNamed(line) ? undefined : index;
  }
  return lines;
}

/** A line with no stat in it is a heading. One such as "NPCs:" gives the side of the lines below; others are listed as skipped. */
export function parseStatLines(text: string, words: SheetWords): { lines: StatLine[]; skipped: string[] } {
  const grammar = new Grammar(words);
  const rows = text.split(/\r\n|[\r\n\u2028\u2029]/);
  const long = rows.findIndex(({ length }) => length > LONGEST_LINE);
  if (long >= 0) throw new InvalidInput(`Line ${long + 1} is too long to be a stat line.`);
  const joined = rows.length > 20 * MOST_ENLISTED ? rows : joinBlocks(rows.map(cleaned), grammar);
  if (joined.filter(Boolean).length > MOST_ENLISTED)
    throw new InvalidInput('That is more than the 2,000 stat lines that can be added at once.');
  const lines: StatLine[] = [];
  const skipped: string[] = [];
  let heading: Side | undefined;
  for (const [index, line] of joined.entries()) {
    const source = `Line ${index + 1}`;
    if (!/[\p{L}\p{N}]/u.test(line)) continue;
    const numbers = line.match(/\d+/g)?.length ?? 0;
    const isRemark = grammar.word.test(line) && !grammar.word.test(takeBrackets(line, grammar).text);
    const isWordy =
      !grammar.word.test(line) && (numbers < 2 || (lines.length === 0 && numbers < 4)) && !/\[.*\]/.test(line);
    if ((isRemark || isWordy) && takeLabelled(line, words).values.length === 0) {
      heading = sideNamed(line);
      if (!heading) skipped.push(line);
      continue;
    }
    try {
      const read = readLine(line, grammar);
      lines.push({ ...read, source, side: read.side ?? heading });
    } catch (error) {
      throw error instanceof InvalidInput ? new InvalidInput(`${source}: ${error.message}`) : error;
    }
  }
  if (lines.length === 0) throw new InvalidInput(`No stat line was found. ${EXAMPLE}`);
  return { lines, skipped };
}
