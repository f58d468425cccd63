// Reads a player's reply into its orders. Story is passed over, and whether an order can be done is for the rules to say.
// The text goes through passages, words, dice and sentences. This file makes orders of the phrases, which are then weighed.

import { InvalidInput } from '#shared/errors.ts';
import { LONGEST_REPLY, MOST_STEPS } from '#shared/views/posts.ts';
import {
  absorb,
  armsOf,
  rankedSenses,
  type Clause,
  clauseOf,
  deedOf,
  follows,
  hasObject,
  isA,
  isAlike,
  isComplete,
  isConcrete,
  isCued,
  isGesture,
  isHostile,
  isMove,
  isRepeat,
  isTerse,
  type Mention,
  mentions,
  says,
} from './clause.ts';
import { markFaces, settleDice } from './dice.ts';
import { fillIn } from './filling-in.ts';
import * as english from './lexicon.ts';
import { passagesOf, RANK } from './passages.ts';
import { type Heard, type Passed, passedOver } from './passed-over.ts';
import { headOf, isPerson, isStrong, type Phrase, phrasesOf, sentencesOf } from './sentences.ts';
import { agree, corrected, differInArms, markSlight, withoutRetellings } from './weighing.ts';
import { type Sense, type Token, Tokeniser, type VerbTraits, type Vocabulary } from './words.ts';

/** Items after one of these go together: "out of cloth and fuel". */
const LIST_LEADS = /^(with|using|for|from|out)$/;
const STATUS = /^(hp|health|inventory|inv|gear|pack|status|stats|position|location|carrying|equipped|items)$/;
const SHOTS = /^(bullet|shot|round|shell|swing|attack)s?$/;
const MOST_HINTS = 12;
const MOST_COUNTED = 4;

/** A line of the character's numbers and gear, as many players end with. */
function isStatus(sentence: Token<unknown>[]): boolean {
  return sentence.some(({ word }, index) => STATUS.test(word) && /^(:|\d+)$/.test(sentence[index + 1]?.word ?? ''));
}

function isGift({ objects = [] }: VerbTraits): boolean {
  return objects.includes('item') && objects.includes('friend');
}

class ReplyReader<Verb extends VerbTraits> {
  /** The orders before each correction, with whether it cancels them. */
  private readonly drafts: { orders: Clause<Verb>[]; cancels: boolean }[] = [];
  private orders: Clause<Verb>[] = [];
  private readonly vocabulary: Vocabulary<Verb>;
  private readonly ranks: Uint8Array;
  private last?: Clause<Verb>;
  private hints: Mention[];
  private held?: { weapon: Mention; sentence: number };
  /** Dice, a count or an "if I can" that came before their action. */
  private early?: Clause<Verb>;
  /** Whom they have taken aim at, in a phrase that is no action. */
  private aim?: Clause<Verb>;
  /** The order that waits on all that follows its "after". */
  private putOff?: Clause<Verb>;
  /** A name that stood alone, and came to nothing. */
  private fragment?: Clause<Verb>;
  /** The last cell that was named, for "there" to stand for. */
  private there?: string;
  /** The last that story named, and no order. */
  private told?: string;
  /** Every phrase, and every order that was made of them, whether or not it stands. */
  readonly heard: Heard<Verb>[] = [];
  readonly made: Clause<Verb>[] = [];

  constructor(vocabulary: Vocabulary<Verb>, ranks: Uint8Array, background: Mention[]) {
    this.hints = background;
    this.vocabulary = vocabulary;
    this.ranks = ranks;
  }

  read(sentences: Token<Verb>[][]): Clause<Verb>[] {
    const prose = sentences.flat().filter(({ from }) => this.ranks[from] === RANK.prose);
    const isHeSelf = prose.some((token) => isA(token, 'self')) || !prose.some(({ word }) => /^i('|$)/.test(word));
    for (const [index, sentence] of sentences.entries()) {
      for (const phrase of phrasesOf(sentence, isHeSelf)) this.take(phrase, index, isStatus(sentence));
      if (this.orders.length + this.drafts.length > 2 * MOST_STEPS) throw tooLong();
    }
    if (this.early?.faces.length) this.orders.push({ ...this.early, doubt: 'dice' });
    let [orders, cancels] = [[] as Clause<Verb>[], false];
    for (const draft of [...this.drafts, { orders: this.orders, cancels: false }]) {
      this.made.push(...draft.orders);
      orders = corrected(orders, withoutRetellings(draft.orders), cancels);
      cancels = draft.cancels;
    }
    settleDice(orders);
    markSlight(orders);
    for (const order of orders) fillIn(order, this.heard);
    return orders;
  }

  private take(phrase: Phrase<Verb>, sentence: number, isStatusLine: boolean): void {
    const { tokens, joins, subject, mood } = phrase;
    const verbs = tokens.filter(({ senses }) => senses).toSorted((a, b) => Number(isStrong(b)) - Number(isStrong(a)));
    const rank = this.ranks[(verbs[0] ?? tokens[0])?.from ?? 0] ?? RANK.prose;
    const clause = clauseOf(tokens, { rank, sentence, joins, hints: this.hints });
    if (rank === RANK.setAside && verbs.length === 0 && clause.cells.length === 0) return;
    // ", using the rifle" says more of the last order, however that was set out.
    if (/^(using|with)$/.test(tokens[0]?.word ?? '') && this.last && isHostile(this.last) && this.last.sentence === sentence && !follows(clause) && armsOf(clause).length === clause.names.length && clause.names.length > 0 && !clause.times && armsOf(this.last).length === 0) {
      absorb(this.last, clause);
      return;
    }
    this.noteCorrection(clause);
    this.chooseVerb(clause, phrase, verbs);
    // Waiting, and then an "if", is lying in wait.
    if (mood === 'premise' && this.last?.verb?.verbs.length === 0) this.last.doubt = 'unsure';
    if (isStatusLine && (!clause.verb || (clause.faces.length + clause.strays.length > 0 && !isConcrete(clause))))
      return;
    this.heard.push({ clause, phrase, isAmending: this.drafts.length > 0 && this.orders.length === 0 });
    // "Shoot him. But only if he moves."
    const isProviso =
      (mood === 'premise' && phrase.joins.some((word) => /^(but|unless|provided)$/.test(word))) ||
      (mood === 'premise' && this.heard.at(-2)?.clause.loose.join() === 'only');
    if (
      isProviso &&
      this.last &&
      sentence - this.last.sentence <= 1 &&
      phrase.subject !== 'self' &&
      this.heard.every((one) => one.clause.sentence !== sentence || !one.clause.verb || one.clause === clause)
    )
      this.last.doubt ??= 'unsure';
    if (!clause.verb && this.isDice(clause, phrase)) this.takeDice(clause);
    else if (mood === 'denied') this.takeDenial(clause);
    else if (mood === 'elsewhen' || mood === 'premise') {
      this.hint(clause);
      return;
    } else if (subject !== 'self') this.takeAnothers(clause, phrase);
    else if (clause.verb) this.takeAction(clause, phrase);
    else this.takeVerbless(clause, phrase);
    if (mood !== 'denied') this.hint(clause);
    else if (!clause.verb || subject !== 'self') this.hint({ ...clause, names: mentions(clause, 'item', 'weapon') });
    this.there = clause.cells.at(-1) ?? this.there;
    if (!clause.verb && mood !== 'denied' && clause.cells.length > 0 && !this.latest((one) => one.cells.includes(this.there ?? ''))) this.told = this.there;
  }

  private hint(clause: Clause<Verb>): void {
    const isAttack = clause === this.last && isHostile(clause);
    const names = [...clause.names.toReversed(), ...this.hints];
    this.hints = names.filter((name) => !isA(name, 'self') && !(isAttack && isA(name, 'foe'))).slice(0, MOST_HINTS);
    if (isAttack) this.hints.push(...mentions(clause, 'foe').slice(0, 1));
  }

  private noteCorrection({ joins }: Clause<Verb>): void {
    const cancels = joins.includes('cancel');
    if (!cancels && !joins.includes('amend') && !joins.includes('instead')) return;
    const open = this.drafts.at(-1);
    // "EDIT: scratch that, shoot him instead" is one correction.
    if (open && (this.orders.length === 0 || (!cancels && !joins.includes('amend')))) open.cancels ||= cancels;
    else if (this.orders.length > 0) {
      this.drafts.push({ orders: this.orders, cancels });
      this.orders = [];
    }
  }

  private chooseVerb(clause: Clause<Verb>, phrase: Phrase<Verb>, verbs: Token<Verb>[]): void {
    // "Kicks it again" needs no more evidence than the first kick.
    const again = (said: Token<Verb>): Sense<Verb> | undefined =>
      isRepeat(clause) ? said.senses?.find((sense) => isAlike(sense, this.last ?? {})) : undefined;
    const senses = verbs.map((said) => {
      const ranked = rankedSenses(clause, said.senses ?? [], said);
      const [sense, ...rivals] = [...(says(clause, /^again$/) && clause.names.length === 0 ? [again(said)] : []), ...ranked, again(said)].filter((one) => one !== undefined);
      return { said, sense, rivals };
    });
    const found = senses.filter(({ sense }) => sense);
    const { said, sense, rivals = [] } =
      found.find((one) => one.sense?.verb.args && isAlike(one.sense, found[0]?.sense ?? {})) ?? found[0] ?? {};
    for (const other of senses) if (!other.sense) clause.loose.push(other.said.word);
    if (!said || !sense) return;
    // "The last bullet goes to the lookout" is no move.
    if (
      isMove(sense) &&
      clause.cells.length === 0 &&
      mentions(clause, 'foe').length > 0 &&
      headOf(clause.tokens).some(({ word }) => SHOTS.test(word))
    )
      return;
    const isSpent =
      headOf(clause.tokens).some(({ kind }) => /^(endless|cost|times)$/.test(kind)) && says(clause, /^(on|into|at)$/);
    if (isMove(sense) && isSpent && clause.cells.length === 0 && /^(go|went)/.test(said.word)) return;
    // Nor is "both medkits go on Frank".
    const isOfThing =
      headOf(clause.tokens).some((token) => isA(token, 'item', 'weapon', 'ground')) &&
      !headOf(clause.tokens).some((token) => isPerson(token));
    if (isMove(sense) && isOfThing && /^(go|went)/.test(said.word) && clause.cells.length + clause.legs.length === 0) {
      if (says(clause, /^(on|to|into|at)$/)) phrase.subject = 'self';
      return;
    }
    // "Lets the hammer drop to his side" drops nothing.
    const isAfterItsObject = sense.isFaint && sense.verb.objects?.join() === 'item' && headOf(clause.tokens).some((token) => isA(token, 'item', 'weapon')) && clause.tokens.length > 2;
    if (isAfterItsObject) return void clause.loose.push(said.word);
    Object.assign(clause, { said, verb: sense.verb, rivals: rivals.map(({ verb }) => verb).filter((verb) => isComplete({ ...clause, verb })) });
    // In "gives it two loads of buckshot" a small number can only count the attacks.
    const counts = clause.tokens.filter(({ kind, word, value = 0 }) => kind === 'number' && clause.strays.includes(word) && value <= MOST_COUNTED && /^\D/.test(word));
    if (isHostile(clause) && !clause.times && counts.length === 1 && clause.strays.length === 1 && !english.FOES.has(clause.tokens[clause.tokens.indexOf(counts[0] ?? said) + 1]?.word ?? ''))
      Object.assign(clause, { times: counts[0]?.value, strays: [] });
    if (sense.verb.seeks && this.there && this.told === this.there && says(clause, /^there$/) && clause.cells.length === 0) clause.cells.push(this.there);
    if (isMove(clause) && !isComplete(clause) && says(clause, /^(there|in|inside|it)$/)) {
      const place = this.hints.find((hint) => isA(hint, 'place'));
      if (this.there && says(clause, /^there$/)) clause.cells.push(this.there);
      else if (place) clause.names.push({ ...place, lead: 'to', describes: false });
    }
    const head = headOf(clause.tokens);
    const friends = clause.names.filter(
      (name) => isA(name, 'friend') && !name.lead && head.some(({ word }) => word === name.word),
    );
    const isJoint = friends.length > 0 && head.every((one) => one.kind === 'name' || english.SMALL_WORDS.has(one.word));
    if (isJoint && head.some((one) => isA(one, 'self') || /^(i|me)$/.test(one.word))) {
      clause.company = friends;
      phrase.subject = 'self';
    } else if (isMove(clause) && says(clause, /^(we|we'll|we're|together|everyone|everybody)$/)) clause.company = [];
    const actor = head.find((token) => isA(token, 'self'));
    const self = actor && clause.names.find((name) => isA(name, 'self'));
    clause.names = clause.names.filter((name) => name !== self && !clause.company?.includes(name));
    const isCommand = sense.isBase && !phrase.hasSubject;
    if (
      clause.rank === RANK.prose &&
      isCommand &&
      head.every(({ kind, word }) => kind !== 'word' || english.SMALL_WORDS.has(word))
    )
      clause.rank = RANK.terse;
  }

  private isDice(clause: Clause<Verb>, { mood }: Phrase<Verb>): boolean {
    const isRoll = clause.faces.length > 0 || clause.tokens.some(({ kind }) => kind === 'dice');
    // "Shotgun on Runner, 1d6 = 4" is an order with its die.
    if (mentions(clause, 'foe').length > 0 && armsOf(clause).length + Number(Boolean(clause.times)) > 0 && clause.tokens[0]?.kind !== 'dice') return false;
    const isNewTarget = mentions(clause, 'foe').some(
      ({ word }) => !this.last?.names.some((name) => name.word === word),
    );
    const isFurther =
      isTerse(clause) &&
      (says(clause, /^again$/) ||
        (isNewTarget && isHostile(this.last ?? {}) && mentions(this.last ?? clause, 'foe').length > 0));
    return isRoll && mood !== 'elsewhen' && clause.cells.length + clause.legs.length === 0 && !isFurther;
  }

  private takeDice(dice: Clause<Verb>): void {
    const order = this.latest((one) => one.verb?.rolls === true);
    const bare = { ...dice, names: order && !isComplete(order) ? mentions(dice, 'foe') : [], loose: [] };
    if (!order) {
      this.keepEarly(bare);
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

  private latest(where: (order: Clause<Verb>) => boolean): Clause<Verb> | undefined {
    return [...this.drafts.flatMap(({ orders }) => orders), ...this.orders].findLast(where);
  }

  private keepEarly(clause: Clause<Verb>): void {
    if (this.early && (this.early.faces.length > 0 || this.early.sentence === clause.sentence))
      absorb(this.early, clause);
    else this.early = clause;
  }

  /** A "not" explains itself, unless it takes back an order that was given. */
  private takeDenial(clause: Clause<Verb>): void {
    // "I go for him, but not this turn".
    const isPutOff =
      !clause.verb &&
      clause.names.length === 0 &&
      says(clause, /^(yet|now|turn|round|today)$/) &&
      isTerse({ ...clause, loose: clause.loose.filter((word) => word !== 'yet') });
    if (isPutOff && this.last?.sentence === clause.sentence) this.last.doubt ??= 'unsure';
    const isCorrecting = this.drafts.length > 0 && this.orders.length === 0;
    const given = this.latest((one) => agree(one, clause));
    const isSameTarget = clause.cells.length + mentions(clause, 'foe').length > 0;
    if (given && !isCorrecting && isSameTarget && !isRepeat(clause)) given.doubt ??= 'changed';
    else if (given && isCorrecting) given.doubt ??= 'changed';
    const gap = headOf(clause.tokens).length - clause.tokens.findLastIndex(({ word }) => english.DENIALS.has(word));
    if (clause.verb && isSameTarget && gap > 5) this.add({ ...clause, doubt: 'unsure' });
  }

  /** What others do is story. It is asked about where it could be an order given for them, or under another name. */
  private takeAnothers(clause: Clause<Verb>, { subject, mood, tokens }: Phrase<Verb>): void {
    // "Marisol can have my medkit".
    const gift = this.vocabulary.verbs.find(isGift);
    const isGiven =
      mentions(clause, 'item', 'weapon').length > 0 &&
      says(clause, /^my$/) &&
      tokens.some(({ word }) => /^(have|gets?|takes?)$/.test(word));
    if (
      subject === 'friend' &&
      gift &&
      isGiven &&
      mentions(clause, 'friend').length > 0 &&
      /^(plain|hedged)$/.test(mood)
    ) {
      this.add({ ...clause, verb: gift, doubt: tokens.some(({ word }) => word === 'can') ? undefined : 'implied' });
      return;
    }
    // "The biter gets four bullets".
    const attack = this.vocabulary.verbs.find((verb) => verb.implied && isHostile({ verb }));
    const isDealt =
      subject === 'foe' && mood === 'plain' && tokens.some(({ word }) => /^(gets?|receives?|eats)$/.test(word));
    if (attack && isDealt && (clause.times || isCued(clause, attack) || armsOf(clause).length > 0)) {
      const isSure = clause.times !== undefined && !says(clause, /^(at|off|me|in)$/);
      this.add({ ...clause, verb: attack, said: undefined, doubt: isSure ? undefined : 'implied' });
      return;
    }
    if (mood !== 'plain' || subject === 'foe') return;
    const isAdvice =
      subject === 'friend' &&
      (!clause.said || clause.said.senses?.some(({ isBase }) => isBase) || /(ing|ed)$/.test(clause.said.word));
    const isAimed =
      this.newCells(clause).length > 0 ||
      (clause.verb && mentions(clause, 'foe', 'place').length + clause.legs.length > 0);
    const isGoing =
      clause.verb ?? tokens.some(({ word }, index) => word === 'to' && tokens[index + 1]?.kind === 'cell');
    if (isAdvice || !isAimed || !isGoing || (subject === 'stranger' && this.latest((one) => agree(one, clause))))
      return;
    this.orders.push({ ...clause, doubt: subject === 'friend' ? 'another' : 'implied' });
  }

  private takeAction(clause: Clause<Verb>, { mood, hasSubject }: Phrase<Verb>): void {
    const { last } = this;
    const isWaiting = clause.verb?.verbs.length === 0;
    // "Same move" after a correction leaves the move as it was.
    if (this.drafts.length > 0 && says(clause, /^(same|unchanged|stands)$/) && !isConcrete(clause) && !isHostile(clause)) return;
    if (mood === 'hedged' && !isConcrete(clause) && !says(clause, /^(maybe|perhaps|might|probably)$/)) return;
    if (mood !== 'plain' && isWaiting) return;
    if (mood === 'hedged') clause.doubt = 'story';
    else if (mood !== 'plain' && !clause.verb?.standing) clause.doubt = 'unsure';
    // "Wait for him to come closer, then shoot" is a condition.
    if (
      last?.verb?.verbs.length === 0 &&
      last.sentence === clause.sentence &&
      last.said?.word.startsWith('wait') &&
      says(last, /^for$/)
    )
      clause.doubt ??= 'unsure';
    if (
      says(clause, /^me$/) &&
      !isHostile(clause) &&
      !isMove(clause) &&
      !clause.company &&
      clause.tokens[headOf(clause.tokens).length + 1]?.word === 'me'
    )
      clause.doubt ??= 'another';
    if (last && this.orders.includes(last) && this.retells(clause, last)) {
      this.merge(last, clause);
      return;
    }
    const isAimless = !isComplete(clause) && !isConcrete(clause) && clause.rank === RANK.prose;
    const isOfThings = clause.verb?.objects && !isHostile(clause) && !isMove(clause);
    if (isAimless && !hasSubject && !isTerse(clause) && (isOfThings || !/ing$/.test(clause.said?.word ?? ''))) return;
    this.add(clause);
  }

  /** "She swings at him, slashing wildly" and "time to move: I run to F2" are each one action. */
  private retells(clause: Clause<Verb>, last: Clause<Verb>): boolean {
    if (!agree(last, clause) || last.doubt === 'unsure' || clause.doubt === 'unsure' || clause.ifAble) return false;
    const isLabel = clause.faces.length > 0 && !isConcrete(clause) && !says(clause, /^again$/);
    const isOwed =
      last.faces.length === 0 ||
      last.faces.length < 2 * (last.times ?? 0) ||
      clause.tokens.some(({ word }) => english.ROLL.has(word) && isHostile(last) && last.faces.length % 2 === 1);
    if (isLabel && isOwed && !(clause.joins.includes('then') && !last.times)) return true;
    if (isComplete(last) && differInArms(last, clause)) return false;
    // "Treat Tilly, using the medkit".
    if (/^(using|with)$/.test(clause.tokens[0]?.word ?? '') && !follows(clause) && clause.sentence === last.sentence) return true;
    // "Charge the door (batter)".
    if (
      clause.joins.join() === '(' &&
      clause.sentence === last.sentence &&
      !isRepeat(clause) &&
      last.faces.length === 0
    )
      return true;
    if (isRepeat(clause) || clause.joins.includes('then') || (clause.faces.length > 0 && last.faces.length > 0))
      return false;
    if (isMove(clause) && last.doubt !== 'implied')
      return (
        !isComplete(last) ||
        !isComplete(clause) ||
        (clause.joins.includes('to') && clause.legs.length === 0) ||
        (clause.sentence === last.sentence &&
          /ing$/.test(clause.said?.word ?? '') &&
          clause.cells.length + clause.legs.length === 0)
      );
    if (clause.rank !== last.rank && Math.max(clause.rank, last.rank) === RANK.marked) return false;
    if (clause.times && !last.times && !isConcrete(clause) && !follows(clause)) return true;
    const isSameWord = clause.said?.word.slice(0, 3) === last.said?.word.slice(0, 3);
    if (clause.verb?.objects && !isHostile(clause)) return !isComplete(clause) || !isComplete(last);
    const isListed = clause.rank >= RANK.terse && last.rank >= RANK.terse && isComplete(last);
    const isProse = clause.rank === RANK.prose && last.rank === RANK.prose;
    if (isListed || (isSameWord && isComplete(last))) return false;
    return !isComplete(last) || (isProse && !(clause.times && last.times)) || !isConcrete(clause);
  }

  private merge(last: Clause<Verb>, clause: Clause<Verb>): void {
    const takesOver =
      (clause.verb?.args || last.doubt === 'implied' || (!isComplete(last) && isComplete(clause))) && !last.verb?.args;
    if (takesOver) Object.assign(last, { verb: clause.verb, said: clause.said, doubt: clause.doubt });
    if (!isComplete(last) && last.sentence !== clause.sentence && !says(last, english.DISTANCES)) last.strays = [];
    last.rank = Math.max(last.rank, clause.rank);
    absorb(last, { ...clause, doubt: undefined });
  }

  private add(order: Clause<Verb>): void {
    const { early, last, held, orders } = this;
    if (early && (early.faces.length > 0 ? order.verb?.rolls : early.sentence === order.sentence && !(isMove(order) && early.times))) {
      absorb(order, early);
      this.early = undefined;
    }
    if (held && order.sentence - held.sentence <= 1) order.held = held.weapon;
    if (isHostile(order)) this.takeUp(order);
    if (order.rank === RANK.setAside) {
      if (order.cells.length + mentions(order, 'foe', 'friend').length === 0) return;
      order.doubt = 'aside';
    }
    const putOff = this.putOff?.sentence === order.sentence && orders.includes(this.putOff) ? this.putOff : undefined;
    const isBehind = last?.sentence === order.sentence && orders.at(-1) === last;
    const comesFirst =
      order.tokens.findLast(({ word }) => !/ly$|^(though|please|tho)$/.test(word))?.word === 'first' ||
      order.tokens[0]?.word === 'first' ||
      (early?.sentence === order.sentence && says(early, /^first$/));
    const trails =
      order.joins.includes('after') &&
      !follows(order) &&
      order.tokens[0]?.word !== 'that' &&
      !last?.joins.includes('after');
    const wasPutOff = last?.joins[0] === 'before' && orders.at(-2)?.sentence !== order.sentence;
    if (comesFirst && last && !isAlike(last, order)) orders.splice(isBehind ? -1 : 0, 0, order);
    else if (isBehind && (trails || wasPutOff)) {
      this.putOff = trails ? last : undefined;
      orders.splice(-1, 0, order);
    } else if (putOff && !order.joins.includes('then')) orders.splice(orders.indexOf(putOff), 0, order);
    else orders.push(order);
    // Those who set out together go on together.
    const group = isMove(order) ? orders.findLast((one) => one !== order && isMove(one))?.company : undefined;
    if (!says(order, /^(i|i'll|i'm|alone|own|myself|himself|herself|solo)$/)) order.company ??= group;
    this.last = order;
  }

  /** Drawing a weapon and taking aim are part of the attack that they lead up to. */
  private takeUp(attack: Clause<Verb>): void {
    const { aim, last } = this;
    const isAimless = attack.cells.length + mentions(attack, 'foe').length === 0 && !says(attack, english.FOES);
    const isDrawn =
      last?.verb?.verbs[0] === 'equip' && /^(dr[ae]w|pull|whip|uns|unh)/.test(last.said?.word ?? '') && !last.doubt;
    const parts = [
      aim && isAimless && attack.sentence - aim.sentence <= 1 ? aim : undefined,
      isDrawn && last.sentence === attack.sentence && armsOf(attack).length === 0 && armsOf(last).length > 0
        ? last
        : undefined,
    ];
    for (const part of parts.filter((one) => one !== undefined)) {
      absorb(attack, { ...part, doubt: undefined, names: part.names.filter((name) => !isA(name, 'self')) });
      const at = this.orders.findIndex(({ tokens }) => tokens === part.tokens);
      if (at >= 0) this.orders.splice(at, 1);
    }
    this.aim = undefined;
  }

  private newCells({ cells }: Clause<Verb>): string[] {
    return cells.filter((cell) => cell !== this.vocabulary.here && !this.latest((one) => one.cells.includes(cell)));
  }

  /** It goes on from the last order, implies one of its own, looks like one that cannot be read, or is story. */
  private takeVerbless(clause: Clause<Verb>, phrase: Phrase<Verb>): void {
    const start = this.orders.length;
    // "Crawler, pistol" is one order.
    const { fragment } = this;
    const isFragment = isTerse(clause) && !phrase.hasSubject && clause.names.length === 1 && clause.cells.length === 0;
    const kinds = [fragment, clause].map((one) =>
      one && mentions(one, 'foe').length > 0 ? 'foe' : one && armsOf(one).length > 0 ? 'weapon' : '',
    );
    const isCount = isTerse(clause) && clause.times !== undefined && clause.names.length === 0 && kinds[0] === 'foe';
    const isBeside = fragment && clause.sentence - fragment.sentence <= 1;
    if (isBeside && (isCount || (isFragment && kinds.toSorted().join() === 'foe,weapon'))) absorb(clause, fragment);
    // In "crouch, then Raider, Raider" a foe's name is the whole order.
    const attack = this.vocabulary.verbs.find((verb) => isHostile({ verb }));
    const isListed = this.last && this.last.rank >= RANK.terse && clause.joins.includes('then') && !isHostile(this.last);
    if (isListed && kinds[1] === 'foe' && clause.tokens.length === 1 && phrase.mood === 'plain') {
      this.add({ ...clause, verb: attack, rank: RANK.terse });
      return;
    }
    const [weapon] = mentions(clause, 'weapon');
    if (
      says(clause, /^(at|on)$/) &&
      says(clause, english.AIMING) &&
      (clause.cells.length > 0 || says(clause, english.FOES)) &&
      phrase.mood === 'plain'
    )
      this.aim = clause;
    const isDone = (isTerse(clause) && this.goesOn(clause, phrase)) || this.implies(clause, phrase);
    this.fragment = isFragment && !isDone ? clause : undefined;
    if (!isDone && weapon && !weapon.describes && !says(clause, english.PUTTING_AWAY) && phrase.mood === 'plain')
      this.held = { weapon, sentence: clause.sentence };
    if (!isDone && this.looksLikeOrder(clause, phrase)) this.orders.push({ ...clause, doubt: 'unread' });
    else if (!isDone && (clause.times || clause.ap || clause.ifAble || says(clause, /^first$/)) && !isConcrete(clause))
      this.keepEarly({
        ...clause,
        tokens: isTerse(clause) || !says(clause, /^first$/) ? clause.tokens : [],
        loose: clause.loose.filter((word) => word === 'first'),
        names: [],
      });
    if (phrase.mood !== 'plain') for (const order of this.orders.slice(start)) order.doubt = 'unsure';
  }

  /** ", twice", ", with my rifle", "and the lookout", "then C3" and "again". */
  private goesOn(clause: Clause<Verb>, { endsSentence }: Phrase<Verb>): boolean {
    const { last } = this;
    if (!last?.verb) return false;
    const isNear = last.sentence === clause.sentence;
    const isCorrecting = !this.orders.includes(last);
    const isPlaced = clause.cells.length + clause.legs.length + mentions(clause, 'place').length > 0;
    const people = mentions(clause, 'foe', 'friend');
    const things = mentions(clause, 'item', 'weapon', 'recipe');
    const isAimed = people.length > 0 || says(clause, english.REFLEXIVES) || says(clause, /^(other|nearest|closest)$/);
    const isFurther = follows(clause) || isRepeat(clause) || isCorrecting;
    const extend = (): boolean => {
      absorb(last, clause);
      return true;
    };

    if (!isPlaced && !isAimed && things.length === 0) {
      if (
        isRepeat(clause) &&
        !says(clause, /^(sorry|here|this)$/) &&
        (follows(clause) || !says(clause, /^(time|second|third|2nd|3rd)$/))
      )
        // "Goes to the shop and does the same there".
        return this.repeat((isMove(last) && last.legs.length === 0 && this.latest((one) => one.verb?.rolls === true && !isMove(one))) || last, clause, false);
      if (!clause.times && !clause.ap && !clause.ifAble && clause.strays.length === 0) return false;
      // "Make it three".
      const count = clause.tokens.find(({ kind }) => kind === 'number')?.value;
      if (isCorrecting && count && last.times && !clause.times) Object.assign(clause, { times: count, strays: [] });
      else if (isCorrecting && !clause.times) return false;
      if (isCorrecting && clause.times) return this.repeat(last, clause, false);
      const leads =
        follows(clause) ||
        (clause.ifAble && clause.joins.at(-1) !== '(' && !endsSentence) ||
        (!isNear && !Number.isFinite(clause.times));
      return !leads && extend();
    }
    // "Medkit (self)".
    const isPatient = says(clause, english.REFLEXIVES) || mentions(clause, 'self', 'friend').length > 0;
    if (
      isNear &&
      !isFurther &&
      isPatient &&
      !isPlaced &&
      things.length === 0 &&
      last.doubt === 'implied' &&
      isTerse(last) &&
      !last.verb.objects
    ) {
      last.doubt = undefined;
      return extend();
    }
    const isOtherKind = !isHostile(last) && !isMove(last) && mentions(clause, 'foe').length > 0;
    if (!isCorrecting && !isComplete(last) && !isOtherKind && clause.sentence - last.sentence <= 2) return extend();
    if (isPlaced) {
      const isGloss =
        isNear && !isFurther && (clause.legs.length === 0 || (isMove(last) && last.legs.length === 0 && !clause.cells.length && !clause.names.length && (last.cells.length === 0 || clause.joins.includes('(')))) && (last.cells.length === 0 || clause.cells.length === 0);
      const isLeg =
        isNear && isMove(last) && last.legs.length > 0 && clause.legs.length > 0 && !clause.joins.includes('then');
      const isHeading = (!isMove(last) || last.cells.length > 0) && !last.verb.shifts && says(clause, /^(to|into)$/);
      if (isMove(last) && last.cells.join() === this.vocabulary.here) return extend();
      if ((isGloss && !isHeading) || isLeg) return extend();
      return isMove(last) && (isNear || isFurther) && this.repeat(last, clause, true);
    }
    const lead = things[0]?.lead ?? last.names.findLast((name) => isA(name, 'item') && name.lead)?.lead ?? '';
    const isItsWeapon =
      isHostile(last) &&
      mentions(clause, 'weapon').length > 0 &&
      (isNear || says(clause, /^(with|using|weapon|both|all|each)$/) || (clause.tokens.length === 1 && !last.said));
    // "Shotgun both times".
    if (isItsWeapon && !isAimed && says(clause, /^(both|all|each)$/))
      for (const other of this.orders.filter((one) => one !== last && isHostile(one) && armsOf(one).length === 0))
        absorb(other, clause);
    const isOwnAttack = follows(clause) && says(clause, /^(him|it|her|them)$/);
    if (!isAimed && !isCorrecting && !isRepeat(clause) && !isOwnAttack && (isItsWeapon || (isNear && LIST_LEADS.test(lead))))
      return extend();
    if (!isNear && !isFurther && !clause.times && !says(clause, english.ORDINALS) && clause.faces.length === 0)
      return false;
    if (isHostile(last)) return mentions(clause, 'friend', 'item').length === 0 && this.repeat(last, clause, isAimed);
    if (isMove(last) || mentions(clause, 'foe').length > 0) return false;
    if (isAimed && !isFurther && mentions(last, 'friend').length === 0) return extend();
    const takesThings = last.verb.objects !== undefined;
    return (things.length > 0 ? takesThings : isFurther) && this.repeat(last, clause, isAimed);
  }

  private repeat(last: Clause<Verb>, clause: Clause<Verb>, isAimed: boolean): boolean {
    const hasThing = mentions(clause, 'item', 'weapon', 'recipe').length > 0;
    const kept = last.names.filter((name) =>
      isA(name, 'item', 'weapon', 'recipe') ? !hasThing && !name.describes : !isAimed,
    );
    if (isAimed && says(clause, /^same$/)) clause.times ??= last.times;
    if (says(clause, /^each$/)) last.times ??= clause.times;
    // In "the bandit and the lookout twice", the first may be meant twice too.
    else if (
      isAimed &&
      !last.times &&
      (clause.times ?? 1) > 1 &&
      clause.joins.join() === 'and' &&
      clause.tokens[0]?.kind !== 'times'
    )
      last.doubt ??= 'unsure';
    const legs = isAimed || !isMove(last) ? clause.legs : last.legs;
    const cells = isAimed || isMove(last) ? clause.cells : last.cells;
    const { doubt, rank, company } = last;
    // "Toss the grenade at him, pistol the other" is no second throw.
    const verb = hasThing && isHostile(last) ? this.vocabulary.verbs.find((one) => isHostile({ verb: one })) : last.verb;
    this.add({ ...clause, verb, doubt, rank, company, legs, cells, names: [...clause.names, ...kept] });
    return true;
  }

  /** With a word of story in it, only "to" and a place is evidence enough. Any other reading is offered. */
  private implies(clause: Clause<Verb>, { hasSubject, mood }: Phrase<Verb>): boolean {
    // "Drags himself to the door" and "leaves for F3" are moves.
    const isCarried = says(clause, english.REFLEXIVES) || says(clause, /^(leaves?|left|leaving)$/);
    const isGoing =
      isCarried &&
      hasObject(clause, 'place') &&
      says(clause, /^(to|into|for)$/) &&
      clause.names.every((name) => isA(name, 'self', 'place', 'ground'));
    const isOnward = clause.cells.length > 0 && says(clause, /^(behind|carr(y|ies|ied|ying))$/) && mentions(clause, 'foe', 'friend').length === 0 && says(clause, /^(in|on)$/);

    const isCounted = clause.times !== undefined && clause.tokens.some(({ kind, word }) => kind === 'times' && !/once|twice/.test(word)) && mentions(clause, 'foe').some(({ lead }) => /^(at|on|into)$/.test(lead ?? ''));
    if (!isGoing && !isOnward && !isCounted && (isGesture(clause) || says(clause, english.DEEDS))) return false;
    // A medkit that goes to someone is used on them.
    const isHanded =
      mentions(clause, 'friend').some(({ lead }) => lead === 'to') &&
      !isCued(clause, { phrases: [], verbs: [], cues: 'medkit' });

    const senses = this.vocabulary.verbs.flatMap((verb) =>
      verb.implied && (isHanded || !isGift(verb)) ? { verb, isFaint: true, isBase: true } : [],
    );
    const verb = rankedSenses(clause, senses)[0]?.verb;
    if (!verb || (mood === 'asked' && clause.cells.length === 0)) return false;
    const { tokens } = clause;
    const isPlain = isTerse({ ...clause, loose: clause.loose.filter((word) => !/^(scrapes?|cs)$/.test(word) || !clause.loose.includes('s')) }, verb);
    const isBound = tokens.some(
      ({ word }, index) =>
        (/^(to|into|onto|far)$/.test(word) &&
          tokens.slice(index + 1, index + 3).some((one) => one.kind === 'cell' || isA(one, 'place'))) ||
        (word === 'behind' && tokens.slice(index).some(({ kind }) => kind === 'cell')),
    );
    const isMeasured = clause.legs.some(({ far }) => far);
    const names = clause.names.filter((name) => !isA(name, 'self'));
    if (isMove({ verb })) {
      const isSomewhere = this.newCells(clause).length + clause.legs.length + mentions(clause, 'place').length > 0;
      if (!isSomewhere || (says(clause, /^(at|in|on|from|of)$/) && !isBound && !isMeasured)) return false;
    }
    const isSure = isMove({ verb })
      ? (isPlain || isBound || isMeasured) && mentions(clause, 'foe', 'item').length === 0
      : isPlain &&
        (hasObject(clause, 'foe') ||
          hasObject(clause, 'friend') ||
          says(clause, english.REFLEXIVES) ||
          says(clause, /^me$/) ||
          verb.standing === true ||
          clause.rank === RANK.marked);
    const isAimed =
      mentions(clause, 'foe').length > 0 ||
      says(clause, english.FOES) ||
      clause.cells.length > 0 ||
      (isPlain && clause.times !== undefined);
    const isDone =
      deedOf(clause) === tokens.find((token) => !isA(token, 'self') && !english.SMALL_WORDS.has(token.word));
    clause.isLikely = isHostile({ verb })
      ? isAimed && mentions(clause, 'friend').every(({ describes }) => describes)
      : isMove({ verb })
        ? isDone &&
          clause.legs.length > 0 &&
          (names.length > 0 || (hasSubject && verb.stride !== undefined && !says(clause, /^(the|from)$/))) &&
          names.every((name) => name.lead && isA(name, 'ground', 'place'))
        : verb.isTelling ||
          (verb.cues?.includes('medkit') === true && hasObject(clause, 'friend') && says(clause, /^on$/));
    if (
      !isSure &&
      !clause.isLikely &&
      !hasSubject &&
      clause.rank < RANK.marked &&
      clause.cells.length === 0 &&
      !isPlain
    )
      return false;
    if (isPlain && clause.rank === RANK.prose && !hasSubject) clause.rank = RANK.terse;
    const order = Object.assign(clause, { verb, names, doubt: isSure ? undefined : ('implied' as const) });
    const { last } = this;
    if (last && this.orders.includes(last) && isAlike(last, order) && !isComplete(last)) absorb(last, order);
    else this.add(order);
    return true;
  }

  private looksLikeOrder(clause: Clause<Verb>, { hasSubject, mood }: Phrase<Verb>): boolean {
    if (clause.rank === RANK.setAside) return false;
    const isReason = clause.joins.some((word) => /^(as|since|because|cos)$/.test(word)) && says(clause, /^(is|s|was)$/);
    if (this.newCells(clause).length > 0) return !isReason;
    const at = clause.tokens.findIndex(
      ({ word, kind }) =>
        (kind === 'word' || kind === 'verb') &&
        !english.SMALL_WORDS.has(word) &&
        !/^(tr(y|ies|ied)|attempts?|wants?|starts?|\w+ly)$/.test(word),
    );
    const [before, deed] = [clause.tokens[at - 1], clause.tokens[at]];
    if (!deed || english.DETERMINERS.has(before?.word ?? '') || mood === 'hedged') return false;
    const isOwn = hasSubject || follows(clause) || clause.rank === RANK.marked || at === 0;
    const isOfBody =
      english.POSSESSIVES.has(clause.tokens[at + 1]?.word ?? '') ||
      (/^(a|through|\w+self|out)$/.test(clause.tokens[at + 1]?.word ?? '') &&
        !isConcrete(clause) &&
        !says(clause, /^(fire|hole|trench|pit|window|door|way)$/) &&
        /^(light|lit|cut|br[eo]|fish|dig|dug|pour)/.test(deed.word));
    if (isOwn && english.DEEDS.has(deed.word) && !isOfBody) return true;
    if (mood !== 'plain' && mood !== 'conditional') return false;
    if (isGesture(clause)) return false;
    // A word that is not known, done to a foe or listed among orders.
    const isListed =
      this.last?.sentence === clause.sentence &&
      this.last.rank >= RANK.terse &&
      follows(clause) &&
      at === 0 &&
      !/(s|ing|ed)$/.test(deed.word);
    return isListed || (isOwn && (hasSubject || follows(clause)) && mentions(clause, 'foe').some(({ lead }) => !lead));
  }
}

/** What was quoted or spoken, before the player's last words. Tags name who is quoted, and are left out. */
function unsaidIn(reply: string, said: string): string {
  const before = reply.slice(0, said.trimEnd().length).replace(/\[[^\]\n]*\]|~~[^~\n]*~~/g, (tag) => ' '.repeat(tag.length));
  return before.replace(/\S/g, (letter, at: number) => (/[\s;,]/.test(said.charAt(at)) ? letter : ' '));
}

/** "Him" and "it" may stand for the one foe, friend or place that a quotation or speech names. */
function backgroundOf(tokens: Token<unknown>[]): Mention[] {
  return (['foe', 'friend', 'place'] as const).flatMap((kind) => {
    const named = tokens.filter((token) => token.kind === 'name' && isA(token, kind));
    const [{ word = '', meanings = [] } = {}] = named;
    return new Set(named.flatMap((one) => one.meanings?.map(({ name }) => name))).size === 1 ? [{ word, meanings }] : [];
  });
}

export function tooLong(): InvalidInput {
  return new InvalidInput(`That reply reads as more than ${MOST_STEPS} steps. Paste only its orders.`);
}

/** Everything that a reply asks for, in order. What looks like an order and cannot be read has no verb. */
export function readReply<Verb extends VerbTraits>(
  reply: string,
  vocabulary: Vocabulary<Verb>,
): { orders: Clause<Verb>[]; passed: Passed<Verb>[]; heard: Heard<Verb>[] } {
  if (reply.length > LONGEST_REPLY)
    throw new InvalidInput(`A reply can have ${LONGEST_REPLY.toLocaleString('en')} characters, and this has more.`);
  const tokeniser = new Tokeniser(vocabulary);
  const isName = (words: string): boolean =>
    tokeniser.tokensOf(words).every(({ kind }) => kind === 'name' || kind === 'cell');
  const { text, ranks } = passagesOf(reply, isName);
  const sentences = sentencesOf(tokeniser.tokensOf(text));
  markFaces(sentences);
  const reader = new ReplyReader(vocabulary, ranks, backgroundOf(tokeniser.tokensOf(unsaidIn(reply, text))));
  const orders = reader.read(sentences);
  return { orders, heard: reader.heard, passed: passedOver(reader.heard, orders, reader.made) };
}

/** The whole of a reply in which nothing could be read. */
export function unread<Verb extends VerbTraits>(reply: string): Clause<Verb> {
  const whole: Token<Verb> = { kind: 'idiom', word: '', from: reply.search(/\S/), to: reply.trimEnd().length };
  return { ...clauseOf([whole], { rank: RANK.prose, sentence: 0, joins: [], hints: [] }), doubt: 'unread' };
}
