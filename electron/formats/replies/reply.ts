// Reads a player's reply into its orders. Story is passed over, and whether an order can be done is for the rules to say.
// The text goes through passages, words, dice and sentences. This file makes orders of the phrases, which are then weighed.

import type { VerbTraits } from '#shared/commands/verb-traits.ts';
import { InvalidInput } from '#shared/errors.ts';
import { LONGEST_REPLY, MOST_STEPS } from '#shared/views/posts.ts';
import { takeAction, takeAnothers, takeDenial } from './actions.ts';
import { chooseVerb } from './choosing-verb.ts';
import {
  absorb,
  armsOf,
  type Clause,
  clauseOf,
  follows,
  isA,
  isComplete,
  isConcrete,
  isHostile,
  isMove,
  isTerse,
  type Mention,
  mentions,
  says,
} from './clause.ts';
import { markFaces, settleDice } from './dice.ts';
import { fillIn } from './filling-in.ts';
import * as english from './lexicon.ts';
import { footerAt, passagesOf, RANK } from './passages.ts';
import { type Passed, passedOver } from './passed-over.ts';
import { isStrong, type Phrase, phrasesOf, sentencesOf } from './sentences.ts';
import { SoFar } from './so-far.ts';
import { takeVerbless } from './verbless.ts';
import { corrected, markSlight, withoutRetellings } from './weighing.ts';
import { type Token, Tokeniser, textOf, type Vocabulary } from './words.ts';

const STATUS = /^(hp|health|inventory|inv|gear|pack|status|stats|position|location|carrying|equipped|items)$/;

/** A line of the character's numbers and gear, as many players end with. */
function isStatus(sentence: Token<unknown>[]): boolean {
  const isOwn = sentence.length > 0 && isA(sentence[0] ?? {}, 'self') && sentence[1]?.kind === 'pause';
  if (isOwn && sentence.filter(({ word }) => word === '|').length > 1 && !sentence.some(({ kind }) => kind === 'cell'))
    return true;
  return sentence.some(
    ({ word }, index) =>
      (STATUS.test(word) && /^(:|\d[\d /]*)$/.test(sentence[index + 1]?.word ?? '')) ||
      (isOwn && /^\d+ ?hp$/.test(word)),
  );
}

/** Under a rule, a line that names nothing on the board and does not open as an order does is a motto. */
function isMotto(sentence: Token<unknown>[]): boolean {
  const opening = sentence.find((token) => !isA(token, 'self') && !english.SMALL_WORDS.has(token.word));
  return (
    !opening?.senses &&
    !sentence.some((token) => /^(cell|face|times|cost|amend|cancel)$/.test(token.kind) || isA(token, 'foe', 'friend'))
  );
}

function isDice<Verb extends VerbTraits>(soFar: SoFar<Verb>, clause: Clause<Verb>, { mood }: Phrase<Verb>): boolean {
  const isRoll = clause.faces.length > 0 || clause.tokens.some(({ kind }) => kind === 'dice');
  // "Shotgun on Runner, 1d6 = 4" is an order with its die.
  if (
    mentions(clause, 'foe').length > 0 &&
    armsOf(clause).length + Number(Boolean(clause.times)) > 0 &&
    clause.tokens[0]?.kind !== 'dice'
  )
    return false;
  // So is "Runner: 7, 15", when there is no order that they could be for.
  if (isA(clause.tokens[0] ?? {}, 'foe') && isTerse(clause) && !soFar.latest((one) => isHostile(one))) return false;
  const isNewTarget = mentions(clause, 'foe').some(({ word }) => !soFar.last?.names.some((name) => name.word === word));
  const isFurther =
    isTerse(clause) &&
    (says(clause, /^again$/) ||
      (isNewTarget && isHostile(soFar.last ?? {}) && mentions(soFar.last ?? clause, 'foe').length > 0));
  return isRoll && mood !== 'elsewhen' && clause.cells.length + clause.legs.length === 0 && !isFurther;
}

function takeDice<Verb extends VerbTraits>(soFar: SoFar<Verb>, dice: Clause<Verb>): void {
  // "The skipper first (rolled 4)".
  const { fragment, attack } = soFar;
  if (fragment?.sentence === dice.sentence && mentions(fragment, 'foe').length > 0)
    soFar.add({ ...fragment, verb: attack });
  soFar.fragment = undefined;
  const isForMove = /\b(zombie|move|movement|encounter) (check|roll|die)\b/.test(textOf(dice.tokens));
  const order = soFar.latest((one) => one.verb?.rolls === true && (!isForMove || isMove(one)));
  const bare = { ...dice, names: order && !isComplete(order) ? mentions(dice, 'foe') : [], loose: [] };
  if (!order) {
    soFar.keepEarly(bare);
    return;
  }
  // "Nat 10!" crows over a die that has been given.
  const isEcho = dice.faces.length === 1 && order.faces.some(({ value }) => value === dice.faces[0]?.value);
  if (
    isEcho &&
    (says(dice, /^nat(ural)?$/) || (dice.tokens.length === 1 && dice.joins.join() === '(')) &&
    dice.sentence !== order.sentence
  ) {
    order.tokens = [...order.tokens, ...dice.tokens];
    return;
  }
  if (says(dice, english.RETRACTIONS)) order.doubt ??= 'dice';
  order.hasDiceApart ||=
    order.faces.length === 0 &&
    dice.faces.length > 0 &&
    order.sentence !== dice.sentence &&
    !/^[([]/.test(dice.joins[0] ?? '');
  absorb(order, bare);
}

function take<Verb extends VerbTraits>(
  soFar: SoFar<Verb>,
  phrase: Phrase<Verb>,
  sentence: number,
  isStatusLine: boolean,
): void {
  const { tokens, joins, subject, mood } = phrase;
  const verbs = tokens.filter(({ senses }) => senses).toSorted((a, b) => Number(isStrong(b)) - Number(isStrong(a)));
  const rank = soFar.ranks[(verbs[0] ?? tokens[0])?.from ?? 0] ?? RANK.prose;
  const clause = clauseOf(tokens, { rank, sentence, joins, hints: soFar.hints });
  if (rank === RANK.setAside && verbs.length === 0 && clause.cells.length === 0) return;
  // ", using the rifle" says more of the last order, however that was set out.
  if (
    /^(using|with)$/.test(tokens[0]?.word ?? '') &&
    soFar.last &&
    isHostile(soFar.last) &&
    soFar.last.sentence === sentence &&
    !follows(clause) &&
    armsOf(clause).length === clause.names.length &&
    clause.names.length > 0 &&
    !clause.times &&
    armsOf(soFar.last).length === 0
  ) {
    absorb(soFar.last, clause);
    return;
  }
  soFar.isBracketed = joins.at(-1) === '(' || (soFar.isBracketed && /^([+,&]|and|then)$/.test(joins.join()));
  soFar.noteCorrection(clause);
  chooseVerb(soFar, clause, phrase, verbs);
  // Waiting, and then an "if", is lying in wait.
  if (mood === 'premise' && soFar.last?.verb?.verbs.length === 0) soFar.last.doubt = 'unsure';
  const isState = tokens.length === 1 && /ed$/.test(clause.said?.word ?? '');
  if (
    isStatusLine &&
    (!clause.verb || isState || (clause.faces.length + clause.strays.length > 0 && !isConcrete(clause)))
  )
    return;
  soFar.heard.push({ clause, phrase, isAmending: soFar.drafts.length > 0 && soFar.orders.length === 0 });
  // "Shoot him. But only if he moves."
  const isProviso =
    (mood === 'premise' && phrase.joins.some((word) => /^(but|unless|provided)$/.test(word))) ||
    (mood === 'premise' && soFar.heard.at(-2)?.clause.loose.join() === 'only');
  if (
    isProviso &&
    soFar.last &&
    sentence - soFar.last.sentence <= 1 &&
    phrase.subject !== 'self' &&
    soFar.heard.every((one) => one.clause.sentence !== sentence || !one.clause.verb || one.clause === clause)
  )
    soFar.last.doubt ??= 'unsure';
  // "Is that a grenade at C6?" asks for nothing.
  const isWondering = mood === 'asked' && !clause.verb && /^(is|are|was) th(at|ose|ere) /.test(textOf(tokens));
  if (isWondering) soFar.hint(clause);
  else if (!clause.verb && isDice(soFar, clause, phrase)) takeDice(soFar, clause);
  else if (mood === 'denied') takeDenial(soFar, clause);
  else if (mood === 'elsewhen' || mood === 'premise') {
    soFar.hint(clause);
    return;
  } else if (subject !== 'self') takeAnothers(soFar, clause, phrase);
  else if (clause.verb) takeAction(soFar, clause, phrase);
  else takeVerbless(soFar, clause, phrase);
  if (mood !== 'denied') soFar.hint(clause);
  else if (!clause.verb || subject !== 'self') soFar.hint({ ...clause, names: mentions(clause, 'item', 'weapon') });
  soFar.there = clause.cells.at(-1) ?? soFar.there;
  if (mood !== 'denied' && clause.cells.length > 0 && !soFar.latest((one) => one.cells.includes(soFar.there ?? '')))
    soFar.told = soFar.there;
}

function read<Verb extends VerbTraits>(soFar: SoFar<Verb>, sentences: Token<Verb>[][], footer: number): Clause<Verb>[] {
  const prose = sentences.flat().filter(({ from }) => soFar.ranks[from] === RANK.prose);
  soFar.namesFriend = sentences.flat().some((token) => isA(token, 'friend'));
  const isHeSelf = prose.some((token) => isA(token, 'self')) || !prose.some(({ word }) => /^i('|$)/.test(word));
  for (const [index, sentence] of sentences.entries()) {
    const from = sentence[0]?.from ?? 0;
    const isSigned =
      from > footer && soFar.ranks[from] !== RANK.marked && soFar.latest(({ verb, doubt }) => Boolean(verb && !doubt));
    if (isSigned && isMotto(sentence)) continue;
    const isStatusLine = isStatus(sentence);
    for (const phrase of phrasesOf(sentence, isHeSelf)) take(soFar, phrase, index, isStatusLine);
    if (soFar.orders.length + soFar.drafts.length > 2 * MOST_STEPS) throw tooLong();
  }
  // "Shoot him! All 4 AP."
  const { early, last } = soFar;
  if (early?.ap && last && !last.times && early.tokens.some(({ word }) => word.startsWith('all '))) absorb(last, early);
  if (soFar.early?.faces.length) soFar.orders.push({ ...soFar.early, doubt: 'dice' });
  let [orders, cancels] = [[] as Clause<Verb>[], false];
  for (const draft of [...soFar.drafts, { orders: soFar.orders, cancels: false }]) {
    soFar.made.push(...draft.orders);
    orders = corrected(orders, withoutRetellings(draft.orders), cancels);
    cancels = draft.cancels;
  }
  settleDice(orders);
  markSlight(orders);
  for (const order of orders) fillIn(order, soFar.heard);
  return orders;
}

/** What was quoted or spoken, before the player's last words. Tags name who is quoted, and are left out. */
function unsaidIn(reply: string, said: string): string {
  const before = reply
    .slice(0, said.trimEnd().length)
    .replace(/\[[^\]\n]*\]|~~[^~\n]*~~/g, (tag) => ' '.repeat(tag.length));
  return before.replace(/\S/g, (letter, at: number) => (/[\s;,]/.test(said.charAt(at)) ? letter : ' '));
}

/** "Him" and "it" may stand for the one foe, friend, place or weapon that a quotation or speech names. */
function backgroundOf(tokens: Token<unknown>[]): Mention[] {
  return (['foe', 'friend', 'place', 'weapon'] as const).flatMap((kind) => {
    const named = tokens.filter((token) => token.kind === 'name' && isA(token, kind));
    const [{ word = '', meanings = [] } = {}] = named;
    return new Set(named.flatMap((one) => one.meanings?.map(({ name }) => name))).size === 1
      ? [{ word, meanings }]
      : [];
  });
}

export function tooLong(): InvalidInput {
  return new InvalidInput(`That reply reads as more than ${MOST_STEPS} steps. Paste only its orders.`);
}

/** Everything that a reply asks for, in order. What looks like an order and cannot be read has no verb. */
export function readReply<Verb extends VerbTraits>(
  reply: string,
  vocabulary: Vocabulary<Verb>,
): { orders: Clause<Verb>[]; passed: Passed<Verb>[] } {
  if (reply.length > LONGEST_REPLY)
    throw new InvalidInput(`A reply can have ${LONGEST_REPLY.toLocaleString('en')} characters, and this has more.`);
  const tokeniser = new Tokeniser(vocabulary);
  const isName = (words: string): boolean =>
    tokeniser.tokensOf(words).every(({ kind }) => kind === 'name' || kind === 'cell');
  const { text, ranks } = passagesOf(reply, isName);
  const sentences = sentencesOf(tokeniser.tokensOf(text));
  markFaces(sentences);
  const soFar = new SoFar(vocabulary, ranks, backgroundOf(tokeniser.tokensOf(unsaidIn(reply, text))));
  const orders = read(soFar, sentences, footerAt(reply));
  return { orders, passed: passedOver(soFar.heard, orders, soFar.made) };
}

/** The whole of a reply in which nothing could be read. */
export function unread<Verb extends VerbTraits>(reply: string): Clause<Verb> {
  const whole: Token<Verb> = { kind: 'idiom', word: '', from: reply.search(/\S/), to: reply.trimEnd().length };
  return { ...clauseOf([whole], { rank: RANK.prose, sentence: 0, joins: [], hints: [] }), doubt: 'unread' };
}
