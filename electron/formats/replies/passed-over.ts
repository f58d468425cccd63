// The phrases of a reply that gave no order, though they are the player's own and tell of something being done.

import { type Clause, deedOf, follows, isGesture, isHostile, isTerse, mentions, says } from './clause.ts';
import { DENIALS, DETERMINERS, SMALL_WORDS } from './lexicon.ts';
import { RANK } from './passages.ts';
import type { Phrase } from './sentences.ts';
import type { VerbTraits } from './words.ts';

export interface Heard<Verb> {
  clause: Clause<Verb>;
  phrase: Phrase<Verb>;
  /** It follows "EDIT" or "actually", and no order has come of that yet. */
  isAmending: boolean;
}

/**
 * `listed` is set out as an order or shares a sentence with one, and `next` also comes after it as a further step would.
 * `told` is a sentence of its own. `denied` is a bare "not the pistol". `amending` may take something back.
 */
export type Standing = 'next' | 'listed' | 'told' | 'denied' | 'amending';

export interface Passed<Verb> {
  clause: Clause<Verb>;
  standing: Standing;
}

/** With no more words of its own than this, a phrase is as short as an order. */
const FEW_WORDS = 2;

function standingOf(
  { clause, phrase, isAmending }: Heard<VerbTraits>,
  orders: Clause<VerbTraits>[],
): Standing | undefined {
  const { mood, subject, hasSubject } = phrase;
  const { tokens, rank, sentence, joins } = clause;
  const isBare = clause.loose.every((word) => SMALL_WORDS.has(word) || /^(don't|dont)$/.test(word));
  const isLastWord = isAmending && orders.every((order) => order.sentence < sentence);
  const isOfPlan = tokens.some(({ word }) => orders.some(({ said }) => said?.word.slice(0, 4) === word.slice(0, 4)));
  const isCounted = tokens.some(({ kind }) => /^(times|number|cell)$/.test(kind));
  if (
    isLastWord &&
    ((isOfPlan && (says(clause, DENIALS) || says(clause, /^(drop|cancel|remove|scrap|lose|cut)$/))) ||
      (isCounted && isTerse(clause)))
  )
    return 'amending';
  if (says(clause, /^revers/) && says(clause, /^order$/)) return 'amending';
  if (mood === 'denied') return isBare && !clause.verb?.objects?.includes('place') ? 'denied' : undefined;
  // Whoever it is said of, "the rest of my AP" is an order.
  if (
    mood === 'plain' &&
    rank !== RANK.setAside &&
    clause.times === Number.POSITIVE_INFINITY &&
    subject !== 'friend' &&
    !tokens.some(({ word }) => /day|until|till/.test(word))
  )
    return 'listed';
  if (subject !== 'self' || rank === RANK.setAside || (mood !== 'plain' && mood !== 'conditional')) return undefined;
  if (isGesture(clause) || joins.some((word) => /^(as|while|whilst|until|till|when|though|although)$/.test(word)))
    return undefined;
  const beside = orders.filter((order) => order.sentence === sentence);
  const deed = deedOf(clause);
  const isVerb =
    deed !== undefined && !DETERMINERS.has(tokens[tokens.indexOf(deed) - 1]?.word ?? '') && !/ing$/.test(deed.word);
  const isAtFoe = mentions(clause, 'foe').length > 0;
  const isShort = clause.loose.filter((word) => !SMALL_WORDS.has(word)).length <= FEW_WORDS;
  const isAfter = orders.some(
    (order) =>
      (order.tokens[0]?.from ?? 0) < (tokens[0]?.from ?? 0) && (order.sentence === sentence || joins.includes('then')),
  );
  const isOutranked = rank < RANK.marked && !isTerse(clause) && orders.some((order) => order.rank === RANK.marked);
  if (isVerb && isAfter && (joins.includes('then') || (follows(clause) && isShort))) return 'next';
  if (
    rank === RANK.marked ||
    (beside.length > 0 && (isVerb || isTerse(clause) || clause.times || (isAtFoe && beside.some(isHostile))))
  )
    return 'listed';
  return !isOutranked &&
    ((isVerb && (hasSubject || isShort)) ||
      (isTerse(clause) && !hasSubject && (isAtFoe || orders.some((order) => order.sentence < sentence))))
    ? 'told'
    : undefined;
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
    return standing ? { clause: one.clause, standing } : [];
  });
}
