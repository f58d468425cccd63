// Cuts a reply's tokens into sentences, and each sentence into phrases in the order that they are to be done.
import { AIMING, ANOTHER_TIME, UNSURE } from './lexicon.ts';
import { isDieLabel } from './phrase.ts';
import type { Token } from './words.ts';

export interface Sentence<Verb> {
  tokens: Token<Verb>[];
  asks: boolean;
  /** It follows "then". */
  continues: boolean;
}

export function hasVerb<Verb>(tokens: Token<Verb>[]): boolean {
  return tokens.some(({ kind }) => kind === 'verb');
}

/** "Then" ends a sentence, unless it answers an "if". */
export function sentencesOf<Verb>(tokens: Token<Verb>[]): Sentence<Verb>[] {
  let sentence: Sentence<Verb> = { tokens: [], asks: false, continues: false };
  const sentences = [sentence];
  let hasIf = false;
  for (const token of tokens) {
    const isThen = token.word === 'then';
    hasIf ||= token.word === 'if';
    if (token.kind !== 'stop' || (isThen && hasIf)) sentence.tokens.push(token);
    else {
      sentence.asks = token.word === '?';
      sentence = { tokens: [], asks: false, continues: isThen };
      sentences.push(sentence);
      hasIf = false;
    }
  }
  return sentences.filter((one) => one.tokens.length > 0);
}

/** A question, a condition, a denial, or talk of another turn. */
export function isUnsure<Verb>({ tokens, asks }: Sentence<Verb>): boolean {
  const words = tokens.map(({ word }) => word);
  return asks || (hasVerb(tokens) && (words.some((word) => UNSURE.has(word)) || ANOTHER_TIME.test(words.join(' '))));
}

/** "1d20+2", "9+2" and "6, 14 = 20" give a total, and the rules want faces. */
export function hasSum<Verb>({ tokens }: Sentence<Verb>): boolean {
  return tokens.some(({ word }, index) => {
    const [before, after] = [tokens[index - 1]?.kind, tokens[index + 1]?.kind];
    return after === 'number' && (before === 'number' ? /^[+=]$/.test(word) : before === 'dice' && word === '+');
  });
}

/** Cuts at punctuation and at "and", and before a second verb. "Aim at him and fire" is one phrase. */
function cut<Verb>(tokens: Token<Verb>[]): Token<Verb>[][] {
  const phrases: Token<Verb>[][] = [[]];
  let [isActing, isAiming] = [false, false];
  for (const [index, token] of tokens.entries()) {
    const isSecondVerb = isActing && token.kind === 'verb' && !isDieLabel(tokens, index);
    if (isSecondVerb || (token.kind === 'pause' && (isActing || !isAiming))) {
      phrases.push([]);
      [isActing, isAiming] = [false, false];
    }
    if (token.kind !== 'pause') phrases.at(-1)?.push(token);
    isActing ||= token.kind === 'verb';
    isAiming ||= AIMING.has(token.word);
  }
  return phrases.filter(({ length }) => length > 0);
}

/** "Before shooting, I walk" and "I shoot after walking" both walk first. */
export function phrasesOf<Verb>({ tokens }: Sentence<Verb>): Token<Verb>[][] {
  const leadsToVerb = (index: number): boolean =>
    tokens[index + (tokens[index + 1]?.word === 'i' ? 2 : 1)]?.kind === 'verb';
  const turn =
    tokens[0]?.word === 'before' && leadsToVerb(0)
      ? tokens.findIndex(({ word }, index) => index > 1 && (word === ',' || word === 'i'))
      : tokens.findIndex(({ word }, index) => word === 'after' && leadsToVerb(index));
  if (turn <= 0 || /^(and|but)$/.test(tokens[turn - 1]?.word ?? '')) return cut(tokens);
  const earlier = cut(tokens.slice(0, turn));
  return [...earlier.slice(0, -1), ...cut(tokens.slice(turn)), ...earlier.slice(-1)];
}
