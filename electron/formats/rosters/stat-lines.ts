// Reads stat lines as people write them: "Quin - 100 Health, Attack 12, Defense 9, Strength 30 [Pistol]".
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

const MOST_LINES = 2000;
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

class Grammar {
  readonly word: RegExp;
  private readonly stat: RegExp;

  constructor(statWords: readonly string[]) {
    const escaped = statWords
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
      if (grammar.word.test(inside) && /\d/.test(inside)) return `, ${inside}, `;
      if (sideNamed(inside)) side = sideNamed(inside);
      else gear.push(inside.replace(GEAR_LABEL, ''));
      return ' , ';
    },
  );
  return { text, gear, side };
}

/** The name is the shortest beginning after which the rest reads as stats, so that "NPC 1 Health 80" keeps its 1. */
function readLine(line: string, grammar: Grammar): Omit<StatLine, 'source'> {
  const { text: bracketless, gear, side } = takeBrackets(line, grammar);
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
    return { name: own, side: side ?? trailingSide ?? sideNamed(unread ?? ''), gear: gear.join(','), totals };
  }
  throw new InvalidInput(`${quoted(line)} cannot be read. ${EXAMPLE}`);
}

/** A line with no stat in it is a heading. One such as "NPCs:" gives the side of the lines below; others are listed as skipped. */
export function parseStatLines(text: string, statWords: readonly string[]): { lines: StatLine[]; skipped: string[] } {
  const grammar = new Grammar(statWords);
  const rows = text.split(/\r\n|[\r\n\u2028\u2029]/);
  if (rows.length > MOST_LINES)
    throw new InvalidInput('That is more than the 2,000 stat lines that can be added at once.');
  const lines: StatLine[] = [];
  const skipped: string[] = [];
  let heading: Side | undefined;
  for (const [index, row] of rows.entries()) {
    const source = `Line ${index + 1}`;
    if (row.length > LONGEST_LINE) throw new InvalidInput(`${source} is too long to be a stat line.`);
    const line = row
      .replace(/[\u200b\ufeff]/g, '')
      .replace(/[^\S\t]+/g, ' ')
      .replace(MARKUP, '')
      .trim()
      .replace(SPREADSHEET_QUOTES, '')
      .replace(BULLET, '');
    if (!/[\p{L}\p{N}]/u.test(line)) continue;
    const numbers = line.match(/\d+/g)?.length ?? 0;
    if (!grammar.word.test(line) && (numbers < 2 || (lines.length === 0 && numbers < 4)) && !/\[.*\]/.test(line)) {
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
