import type { VerbTraits } from '#shared/commands/verb-traits.ts';
import {
  absorb,
  armsOf,
  type Clause,
  follows,
  isA,
  isAlike,
  isHostile,
  isMove,
  type Mention,
  mentions,
  says,
} from './clause.ts';
import * as english from './lexicon.ts';
import { RANK } from './passages.ts';
import type { Heard } from './passed-over.ts';
import type { Vocabulary } from './words.ts';

const MOST_HINTS = 12;

export class SoFar<Verb extends VerbTraits> {
  /** The orders before each correction, with whether it cancels them. */
  readonly drafts: { orders: Clause<Verb>[]; cancels: boolean }[] = [];
  orders: Clause<Verb>[] = [];
  readonly vocabulary: Vocabulary<Verb>;
  readonly ranks: Uint8Array;
  last?: Clause<Verb>;
  hints: Mention[];
  held?: { weapon: Mention; sentence: number };
  /** Dice, a count or an "if I can" that came before their action. */
  early?: Clause<Verb>;
  /** Whom they have taken aim at, in a phrase that is no action. */
  aim?: Clause<Verb>;
  /** The order that waits on all that follows its "after". */
  putOff?: Clause<Verb>;
  /** A name that stood alone, and came to nothing. */
  fragment?: Clause<Verb>;
  /** The last cell that was named, for "there" to stand for. */
  there?: string;
  /** The last that story named, and no order. */
  told?: string;
  /** Every phrase, and every order that was made of them, whether or not it stands. */
  readonly heard: Heard<Verb>[] = [];
  readonly made: Clause<Verb>[] = [];

  /** The phrase is in brackets. */
  isBracketed = false;
  /** The reply names a friend, who may be the one that it speaks to. */
  namesFriend = false;

  constructor(vocabulary: Vocabulary<Verb>, ranks: Uint8Array, background: Mention[]) {
    this.hints = background;
    this.vocabulary = vocabulary;
    this.ranks = ranks;
  }

  /** The plainest attack, for an order that names only its foe. */
  get attack(): Verb | undefined {
    return this.vocabulary.verbs.find((verb) => isHostile({ verb }));
  }

  noteCorrection({ joins }: Clause<Verb>): void {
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

  latest(where: (order: Clause<Verb>) => boolean): Clause<Verb> | undefined {
    return [...this.drafts.flatMap(({ orders }) => orders), ...this.orders].findLast(where);
  }

  keepEarly(clause: Clause<Verb>): void {
    if (this.early && (this.early.faces.length > 0 || this.early.sentence === clause.sentence))
      absorb(this.early, clause);
    else this.early = clause;
  }

  add(order: Clause<Verb>): void {
    const { early, last, held, orders } = this;
    if (
      early &&
      (early.faces.length > 0
        ? order.verb?.rolls
        : early.sentence === order.sentence && !(isMove(order) && early.times))
    ) {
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
      !last?.joins.includes('after') &&
      last?.tokens[0]?.word !== 'first';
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
    this.fragment = undefined;
  }

  /** Drawing a weapon and taking aim are part of the attack that they lead up to. */
  private takeUp(attack: Clause<Verb>): void {
    const { aim, last } = this;
    const isAimless = attack.cells.length + mentions(attack, 'foe').length === 0 && !says(attack, english.FOES);
    const isDrawn =
      last?.verb?.verbs[0] === 'equip' &&
      /^(dr[ae]w|pull|whip|uns|unh|t\w+ up)/.test(last.said?.word ?? '') &&
      !last.doubt;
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

  newCells({ cells }: Clause<Verb>): string[] {
    return cells.filter((cell) => cell !== this.vocabulary.here && !this.latest((one) => one.cells.includes(cell)));
  }

  hint(clause: Clause<Verb>): void {
    const isAttack = clause === this.last && isHostile(clause);
    const names = [...clause.names.toReversed(), ...this.hints];
    this.hints = names.filter((name) => !isA(name, 'self') && !(isAttack && isA(name, 'foe'))).slice(0, MOST_HINTS);
    if (isAttack) this.hints.push(...mentions(clause, 'foe').slice(0, 1));
  }
}
