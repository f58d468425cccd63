// Turns a reply's words into tokens: names, verbs, cells and numbers. It knows no rules.
import { parseCell } from '#shared/grid/cell.ts';
import { isHarmless, NUMBERS, wordSet } from './lexicon.ts';

export type NameKind = 'character' | 'item' | 'recipe';

export interface Meaning {
  kind: NameKind;
  name: string;
}

export interface Vocabulary<Verb> {
  /** Whatever can be named. A name may stand for several things. */
  names: (Meaning & { also?: string[] })[];
  /** In order of preference. */
  verbs: { phrases: readonly string[]; verb: Verb }[];
}

interface Piece {
  word: string;
  from: number;
  to: number;
}

export type Token<Verb> = Piece &
  (
    | { kind: 'name'; meanings: Meaning[] }
    /** `amount` is the number in "use 2 medkits". */
    | { kind: 'verb'; verb: Verb; amount?: number }
    /** The value of "2d20" is 2. */
    | { kind: 'number' | 'times' | 'dice'; value: number }
    | { kind: 'cell' | 'word' | 'pause' | 'stop' }
  );

const TIMES = ['once', 'twice', 'thrice'];
const ARTICLES = wordSet('a an the my some another');
const SUBJECTS = wordSet("i i'll we he she");
/** After one of these a verb is a noun, as in "the head" and "my attack". */
const DETERMINERS = wordSet('the my his her its with makeshift');
const DESTINATION_LEADS = wordSet('to at into onto from search searches -> →');
const DICE = /^(\d?)d(4|6|8|10|12|20|100)$/;
const LETTER_OR_DIGIT = /[\p{L}\d]/u;
/** "I'm" and "E-3" are one word, "Frank's" and "npc#1" are two. */
const WORD =
  /->|→|[a-z]-\d+|[\p{L}\p{M}]+(?:'(?:t|m|ll|ve|re|d)\b)?\d*(?:d\d+)?|\d+(?:d\d+|x|st|nd|rd|th)?|[.;!?\n,&+=]/giu;
const LONGEST_PHRASE = 8;

/** Letter case and accents do not count. */
function piecesOf(text: string): Piece[] {
  return [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    word: word
      .normalize('NFKD')
      .replace(/\p{M}|-(?=\d)/gu, '')
      .toLowerCase(),
    from: index,
    to: index + word.length,
  }));
}

/** As one run of letters and digits, so that "NPC 1", "npc1" and "NPC #1" are the same. */
function squeezed(pieces: Piece[]): string {
  return pieces
    .map(({ word }) => word)
    .join('')
    .replace(/[^\p{L}\d]/gu, '');
}

function numberIn(word: string): number | undefined {
  if (/^\d+$/.test(word)) return Number(word);
  return word === 'couple' ? 2 : NUMBERS.indexOf(word) + 1 || undefined;
}

function formsOf(verb: string): string[] {
  const stems = [verb, verb.replace(/e$/, ''), verb + verb.slice(-1)];
  return [verb, `${verb}s`, `${verb}es`, ...stems.flatMap((stem) => [`${stem}ing`, `${stem}ed`])];
}

type Spelling = Meaning & { key: string; isWhole: boolean };

function spellingsOf({ kind, name, also = [] }: Vocabulary<unknown>['names'][number]): Spelling[] {
  const wholes = kind === 'character' ? [name] : [name, `${name}s`];
  return [...wholes, ...also].map((one) => ({
    kind,
    name,
    key: squeezed(piecesOf(one)),
    isWhole: wholes.includes(one),
  }));
}

/** D20 is a die and X2 is twice, unless someone is going there. */
function codeToken(piece: Piece, before: string): Token<never> | undefined {
  const { word } = piece;
  const isCell = /^\D/.test(word) && Boolean(parseCell(word));
  if (isCell && DESTINATION_LEADS.has(before)) return { ...piece, kind: 'cell' };
  const [dice, times] = [DICE.exec(word), /^x(\d+)$|^(\d+)x$/.exec(word)];
  if (dice) return { ...piece, kind: 'dice', value: Number(dice[1] || 1) };
  if (times) return { ...piece, kind: 'times', value: Number(times[1] ?? times[2]) };
  if (/^ap\d$/.test(word)) return { ...piece, kind: 'word', word: 'action' };
  return isCell ? { ...piece, kind: 'cell' } : undefined;
}

/** `after` is the rest of the reply, as far as a phrase can reach. */
function plainToken(piece: Piece, before: string, after: Piece[]): Token<never> {
  const { word } = piece;
  if (/^[.;!?\n]$|^then$/.test(word)) return { ...piece, kind: 'stop' };
  if (/^[,&+]$|^(and|but|before)$/.test(word)) return { ...piece, kind: 'pause' };
  if (TIMES.includes(word)) return { ...piece, kind: 'times', value: TIMES.indexOf(word) + 1 };
  const value = numberIn(word);
  if (value === undefined) return codeToken(piece, before) ?? { ...piece, kind: 'word' };
  const counted = after.find((next) => next.word !== 'of')?.word ?? '';
  const isTimes = before === 'x' || /^(times?|shots?|attacks|swings?|more|at)$/.test(counted);
  return { ...piece, kind: isTimes ? 'times' : 'number', value };
}

/** "Going to shoot" goes nowhere. */
function isFuture<Verb>(tokens: Token<Verb>[], index: number): boolean {
  return tokens[index]?.word === 'going' && tokens[index + 1]?.word === 'to' && tokens[index + 2]?.kind === 'verb';
}

export class Tokeniser<Verb> {
  private readonly spellings: Map<string, Spelling[]>;
  private readonly verbs = new Map<string, Verb>();

  constructor({ names, verbs }: Vocabulary<Verb>) {
    this.spellings = Map.groupBy(names.flatMap(spellingsOf), ({ key }) => key);
    for (const { phrases, verb } of verbs.toReversed()) {
      for (const [first = '', ...rest] of phrases.map((phrase) => phrase.split(' ')))
        for (const form of formsOf(first)) this.verbs.set([form, ...rest].join(' '), verb);
    }
  }

  tokensOf(text: string): Token<Verb>[] {
    const pieces = piecesOf(text);
    const tokens: Token<Verb>[] = [];
    for (const [index, piece] of pieces.entries()) {
      const before = tokens.at(-1);
      if (piece.from < (before?.to ?? 0)) continue;
      const ahead = pieces.slice(index, index + LONGEST_PHRASE);
      tokens.push(this.longestPhrase(ahead, before) ?? plainToken(piece, before?.word ?? '', ahead.slice(1)));
    }
    return tokens.map((token, index) => (isFuture(tokens, index) ? { ...token, kind: 'word' } : token));
  }

  /** A whole name beats a verb, and a verb beats a part of a name. */
  private longestPhrase(ahead: Piece[], before: Token<Verb> | undefined): Token<Verb> | undefined {
    const [first] = ahead;
    if (!first || !LETTER_OR_DIGIT.test(first.word)) return undefined;
    const end = ahead.findIndex(({ word }) => word === '\n' || word === ',');
    for (let length = end < 0 ? ahead.length : end; length > 0; length--) {
      const [pieces, last = first] = [ahead.slice(0, length), ahead[length - 1]];
      if (!LETTER_OR_DIGIT.test(last.word)) continue;
      const span = { from: first.from, to: last.to, word: pieces.map(({ word }) => word).join(' ') };
      const found = this.namesIn(pieces, span.word, before);
      const whole = found.filter(({ isWhole }) => isWhole);
      const verb = whole.length > 0 || DETERMINERS.has(before?.word ?? '') ? undefined : this.verbIn(pieces);
      if (verb) return { ...span, kind: 'verb', ...verb };
      if (found.length > 0) return { ...span, kind: 'name', meanings: whole.length > 0 ? whole : found };
    }
    return undefined;
  }

  /** Nobody is named in "I will" or "Quin will", even with a Will in the party. */
  private namesIn(pieces: Piece[], words: string, before: Token<Verb> | undefined): Spelling[] {
    const found = this.spellings.get(squeezed(pieces)) ?? [];
    const isNobody = SUBJECTS.has(before?.word ?? '') || (before?.kind === 'name' && isHarmless(words));
    return isNobody ? found.filter(({ kind }) => kind !== 'character') : found;
  }

  /** An article or a number may stand inside a verb's phrase. */
  private verbIn(pieces: Piece[]): { verb: Verb; amount?: number } | undefined {
    const isInside = (index: number): boolean => index > 0 && index < pieces.length - 1;
    const words = pieces.map(({ word }) => word);
    const bare = words.filter((word, index) => !isInside(index) || !(ARTICLES.has(word) || numberIn(word)));
    const verb = this.verbs.get(bare.join(' '));
    return verb && { verb, amount: words.map(numberIn).find(Boolean) };
  }
}
