// The phrases of a reply that gave no order, though they are the player's own and tell of something being done.

import type { VerbTraits } from '#shared/commands/verb-traits.ts';
import { type Clause, deedOf, isConcrete, isGesture, isTerse, mentions, says } from './clause.ts';
import { DENIALS, SMALL_WORDS } from './lexicon.ts';
import { RANK } from './passages.ts';
import type { Phrase } from './sentences.ts';
import { textOf } from './words.ts';

export interface Heard<Verb> {
  clause: Clause<Verb>;
  phrase: Phrase<Verb>;
  /** It follows "EDIT" or "actually", and no order has come of that yet. */
  isAmending: boolean;
}

/**
 * Where a phrase stands. `listed` is set out as an order, or among bare commands. In story, `before` and `after` share a
 * sentence with an order, and `told` does not. `denied` is a bare "not the pistol". `amending` may take something back, `numbered` has a bare number that may be a die, and a `gesture` is only looking or handling.
 */
export type Standing = 'listed' | 'before' | 'after' | 'told' | 'denied' | 'amending' | 'numbered' | 'gesture';

export interface Passed<Verb> {
  clause: Clause<Verb>;
  standing: Standing;
  /** The word that says what is done, if it is written as the orders are. */
  deed?: Clause<Verb>['said'];
}

type Any = Clause<VerbTraits>;

/** With no more words of its own than this, a phrase is as short as an order. */
export const FEW_WORDS = 2;

export function storyWordsOf({ loose }: Any): string[] {
  return loose.filter((word) => !SMALL_WORDS.has(word) && !/ly$/.test(word));
}

function startOf({ tokens }: Any): number {
  return tokens[0]?.from ?? 0;
}

function isAmendment({ clause, phrase, isAmending }: Heard<VerbTraits>, orders: Any[]): boolean {
  if (says(clause, /^revers/) && says(clause, /^order$/)) return true;
  // "Wherever you think best".
  if (says(clause, /^wh(er|ich|o)ever$/) && says(clause, /^(you|u)$/)) return true;
  if (!isAmending || orders.some(({ sentence }) => sentence >= clause.sentence)) return false;
  const isOfPlan = clause.tokens.some(({ word }) =>
    orders.some(({ said }) => said?.word.slice(0, 4) === word.slice(0, 4)),
  );
  const isTakenBack =
    says(clause, DENIALS) || says(clause, /^(drop|cancel|remove|scrap|scratch|strike|nix|ditch|ignore|lose|cut)$/);
  const isCounted = clause.tokens.some(({ kind }) => /^(times|number|cell)$/.test(kind));
  const isWavering = phrase.mood === 'asked' && says(clause, /^(i|or)$/) && clause.joins.includes('or');
  const isRetargeted =
    phrase.subject === 'self' && phrase.mood === 'plain' && !isGesture(clause) && mentions(clause, 'foe').length > 0;
  return isWavering || isRetargeted || (isOfPlan && isTakenBack) || (isCounted && isTerse(clause));
}

/** A figure that counts nothing, in or just after an order that has no dice. Whoever it is said of, it may be a roll. */
function hasBareNumber({ tokens, sentence, rank }: Any, orders: Any[]): boolean {
  const isAfter = ({ verb, ...order }: Any): boolean =>
    verb?.rolls === true && [0, 1].includes(sentence - order.sentence);
  return (
    rank !== RANK.setAside &&
    orders.some(isAfter) &&
    tokens.some(
      ({ kind, word }, index) =>
        kind === 'number' &&
        /^\d\d?$/.test(word) &&
        Number(word) <= 20 &&
        /^(an?|:|=|up)$/.test(tokens[index - 1]?.word ?? '') &&
        /^(for|on|to|i)?$/.test(tokens[index + 1]?.word ?? '') &&
        !tokens.some((one) => /^(hp|health|ap|ammo|turn|day|needs?)$/.test(one.word)),
    )
  );
}

function standingOf(heard: Heard<VerbTraits>, orders: Any[]): Standing | undefined {
  const { clause, phrase } = heard;
  const { mood, subject, hasSubject } = phrase;
  const { tokens, rank, sentence, joins } = clause;
  if (isAmendment(heard, orders)) return 'amending';
  if (hasBareNumber(clause, orders)) return 'numbered';
  if (mood === 'denied') {
    const isBare = storyWordsOf(clause).every((word) => /^don'?t$/.test(word));
    return isBare && !clause.verb?.objects?.includes('place') ? 'denied' : undefined;
  }
  if (rank === RANK.setAside || (mood !== 'plain' && mood !== 'conditional')) return undefined;
  // Whoever it is said of, "the rest of my AP" is an order.
  const isSpending =
    clause.times === Number.POSITIVE_INFINITY && !tokens.some(({ word }) => /day|until|till|^any (is|are) /.test(word));
  if (isSpending && subject !== 'friend') return 'listed';
  // Whatever it is said of, a thing that "then" happens to someone on the board may be the next order.
  const isNext = subject === 'stranger' && joins.includes('then') && isConcrete(clause);
  if (isNext && orders.some((order) => startOf(order) < startOf(clause))) return 'after';
  if (subject !== 'self') return undefined;
  if (isGesture(clause)) return 'gesture';
  if (joins.some((word) => /^(as|while|whilst|until|till|when|though|although)$/.test(word))) return undefined;
  const beside = orders.filter((order) => order.sentence === sentence);
  const isShort = storyWordsOf(clause).length <= FEW_WORDS;
  const isAt = (apart: number): boolean =>
    orders.some((order) => order.sentence === sentence + apart && order.rank === RANK.terse);
  const isInSentence = beside.some(
    (order) =>
      order.rank === RANK.terse && (startOf(order) < startOf(clause) || clause.names.length + clause.legs.length > 0),
  );
  const isAmongCommands = isShort && !hasSubject && (isInSentence || (beside.length === 0 && isAt(-1) && isAt(1)));
  if (rank === RANK.marked || isAmongCommands) return 'listed';
  if (orders.some((order) => startOf(order) < startOf(clause) && (beside.includes(order) || joins.includes('then'))))
    return 'after';
  if (beside.length > 0) return 'before';
  const isOutranked = !isTerse(clause) && orders.some((order) => order.rank === RANK.marked);
  return !isOutranked && (hasSubject || isShort) ? 'told' : undefined;
}

/** "Roaring" beside "he runs" only says how. */
function deedIn<Verb extends VerbTraits>(clause: Clause<Verb>, orders: Any[]): Passed<Verb>['deed'] {
  const deed = deedOf(clause);
  const isNoun = /^(the|my|his|her|their|our|your|no|that|this|every)$/.test(
    (deed && clause.tokens[clause.tokens.indexOf(deed) - 1]?.word) ?? '',
  );
  const isDescription = / (s|is|was|am|i'm) an? /.test(` ${textOf(clause.tokens)} `);
  const isManner =
    /ing$/.test(deed?.word ?? '') && !orders.some(({ said }) => /ing\b/.test(said?.word ?? '')) && !clause.ap;
  return isNoun || isDescription || isManner ? undefined : deed;
}

/** `made` is every order that was read, with those that were retold or taken back. */
export function passedOver<Verb extends VerbTraits>(
  heard: Heard<Verb>[],
  orders: Clause<Verb>[],
  made: Clause<Verb>[],
): Passed<Verb>[] {
  const used = new Set([...made, ...orders].flatMap(({ tokens }) => tokens));
  const firm = orders.filter(({ verb }) => verb);
  return heard.flatMap((one) => {
    const standing = one.clause.tokens.some((token) => used.has(token)) ? undefined : standingOf(one, firm);
    return standing ? { clause: one.clause, standing, deed: deedIn(one.clause, firm) } : [];
  });
}
