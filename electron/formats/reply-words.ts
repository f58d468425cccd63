// Turns a reply's words into tokens: names, verbs, cells and numbers. It knows no rules.
import { parseCell } from '#shared/grid/cell.ts';

export interface Vocabulary<Verb> {
  /** Whatever can be named. A name may stand for several things. */
  names: { kind: NameKind; name: string; also?: string[] }[];
  /** In order of preference. */
  verbs: { phrases: readonly string[]; verb: Verb }[];
}

export type NameKind = 'character' | 'item' | 'recipe';

export type Token<Verb> = { from: number; to: number; word: string } & (
  | { kind: 'name'; meanings: { kind: NameKind; name: string }[] }
  | { kind: 'verb'; verb: Verb }
  | { kind: 'number' | 'times'; value: number }
  | { kind: 'cell' | 'word' | 'pause' | 'stop' }
);

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const TIMES = ['once', 'twice', 'thrice'];
const ARTICLES = new Set(['a', 'an', 'the', 'my', 'some', 'another']);
const DIE = /^\d?d(4|6|8|10|12|20|100)$/;
/** "I'm" is one word, "Frank's" and "npc#1" are two. */
const WORD = /->|→|[\p{L}\p{M}]+(?:'(?:t|m|ll|ve|re|d)\b)?\d*(?:d\d+)?|\d+(?:d\d+|x|st|nd|rd|th|ap)?|[.;!?\n,&+=]/giu;

interface Piece {
  word: string;
  from: number;
  to: number;
}

/** Letter case and accents do not count. */
function piecesOf(text: string): Piece[] {
  return [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    word: word.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase(),
    from: index,
    to: index + word.length,
  }));
}

/** A name as one run of letters and digits, so that "NPC 1", "npc1" and "NPC #1" are the same. */
function squeezed(text: string): string {
  return piecesOf(text)
    .map(({ word }) => word.replace(/[^\p{L}\d]/gu, ''))
    .join('');
}

function formsOf(verb: string): string[] {
  const stems = [verb, verb.replace(/e$/, ''), verb + verb.slice(-1)];
  return [verb, `${verb}s`, `${verb}es`, ...stems.flatMap((stem) => [`${stem}ing`, `${stem}ed`])];
}

const LONGEST_PHRASE = 8;

export function tokenise<Verb>(text: string, { names, verbs }: Vocabulary<Verb>): Token<Verb>[] {
  const spellings = names.flatMap((one) => [
    { ...one, key: squeezed(one.name), isWhole: true },
    ...(one.kind === 'character' ? [] : [{ ...one, key: `${squeezed(one.name)}s`, isWhole: true }]),
    ...(one.also ?? []).map((other) => ({ ...one, key: squeezed(other), isWhole: false })),
  ]);
  const named = Map.groupBy(spellings, ({ key }) => key);
  const phrased = new Map<string, Verb>();
  for (const { phrases, verb } of verbs.toReversed()) {
    for (const [first = '', ...rest] of phrases.map((phrase) => phrase.split(' ')))
      for (const form of formsOf(first)) phrased.set([form, ...rest].join(' '), verb);
  }

  /** The longest name or verb that starts here. A whole name beats a verb, and a verb beats a part of a name. */
  function phraseAt(pieces: Piece[]): Token<Verb> | undefined {
    for (let length = pieces.length; length > 0; length--) {
      const words = pieces.slice(0, length).map(({ word }) => word);
      if (!/[\p{L}\d]/u.test(words.at(-1) ?? '') || !/[\p{L}\d]/u.test(words[0] ?? '') || words.includes('\n'))
        continue;
      const span = { from: pieces[0]?.from ?? 0, to: pieces[length - 1]?.to ?? 0, word: words.join(' ') };
      const found = words.includes(',') ? [] : (named.get(words.join('').replace(/[^\p{L}\d]/gu, '')) ?? []);
      const whole = found.filter(({ isWhole }) => isWhole);
      const isTrimmed = !ARTICLES.has(words.at(-1) ?? '') && !ARTICLES.has(words[0] ?? '');
      const verb = isTrimmed ? phrased.get(words.filter((word) => !ARTICLES.has(word)).join(' ')) : undefined;
      if (verb !== undefined && whole.length === 0) return { ...span, kind: 'verb', verb };
      if (found.length > 0) return { ...span, kind: 'name', meanings: whole.length > 0 ? whole : found };
    }
    return undefined;
  }

  const pieces = piecesOf(text);
  const tokens: Token<Verb>[] = [];
  for (const [index, piece] of pieces.entries()) {
    if (piece.from < (tokens.at(-1)?.to ?? 0)) continue;
    tokens.push(
      phraseAt(pieces.slice(index, index + LONGEST_PHRASE)) ?? plainToken(piece, pieces[index - 1], pieces[index + 1]),
    );
  }
  return tokens;
}

function plainToken(piece: Piece, before: Piece | undefined, after: Piece | undefined): Token<never> {
  const { word } = piece;
  const value = /^\d+$/.test(word) ? Number(word) : NUMBERS.indexOf(word) + 1 || undefined;
  const times = TIMES.indexOf(word) + 1 || Number(/^x(\d)$|^(\d)x$/.exec(word)?.slice(1).join('') ?? 0);
  // D20 is a die and X2 is twice, unless someone is going there.
  const isDestination = /^(to|at|into|onto|from|search|searches|->|→)$/.test(before?.word ?? '');
  if (/^[.;!?\n]$|^then$/.test(word)) return { ...piece, kind: 'stop' };
  if (/^[,&+]$|^(and|but|before)$/.test(word)) return { ...piece, kind: 'pause' };
  if (parseCell(word) && (isDestination || !(times || DIE.test(word) || /^\d/.test(word))))
    return { ...piece, kind: 'cell' };
  if (times) return { ...piece, kind: 'times', value: times };
  if (value === undefined) return { ...piece, kind: 'word', word: DIE.test(word) ? 'die' : word };
  return {
    ...piece,
    kind: /^(times?|shots?|attacks|swings?|more)$/.test(after?.word ?? '') ? 'times' : 'number',
    value,
  };
}
