// A reply, read into a plan: a step for each action, tried on the state that the earlier ones leave.

import { type GameSnapshot, gameOf } from '#engine/draft.ts';
import { findNamed } from '#engine/lookup.ts';
import { type Command, consoleLine, type Spec } from '#shared/commands/command.ts';
import type { Cell } from '#shared/grid/cell.ts';
import { cellName, parseCell, sameCell } from '#shared/grid/cell.ts';
import type { Character } from '#shared/model/records.ts';
import { MOST_STEPS, type Step, WORDS_APART } from '#shared/views/posts.ts';
import { capitalised, listOf } from '#shared/words.ts';
import { countIn } from '#world/characters/packs.ts';
import type { Wording } from '#world/characters/wordings.ts';
import {
  armsOf,
  type Doubt,
  isA,
  isAlike,
  isHostile,
  isMove,
  isRepeat,
  mentions,
  says,
} from '../../formats/replies/clause.ts';
import { triesOf } from '../../formats/replies/dice.ts';
import { RANK } from '../../formats/replies/passages.ts';
import type { Passed } from '../../formats/replies/passed-over.ts';
import { readReply, tooLong, unread } from '../../formats/replies/reply.ts';
import { leftoverIn } from './leftovers.ts';
import { amountMeant, itemMeant } from './meanings.ts';
import { bestOf, type Tried } from './ranking.ts';
import { realPlaceMeant } from './real-places.ts';
import { Trial } from './trial.ts';
import { type Planned, unusedIn } from './unused.ts';
import { namesOf, type Order, type Reading, specOf, Unclear, vocabularyOf, wordingsOf } from './vocabulary.ts';
import { cellsMeant, landmarkOf, legEnds, placeNamed, stagesTowards } from './whereabouts.ts';

const CHRISTENING =
  /\b(?:[Cc]all|[Nn]am|[Dd]ub|[Cc]hristen)\w* (?:it|(?:this|the) \p{Ll}+) [*"“']*(\p{Lu}[\p{L}\d']*(?: \p{Lu}[\p{L}\d']*){0,4})(?<!')/u;
const MOST_TIMES = 20;
const MOST_OPTIONS = 8;
/** Each answer on offer is tried under the rules. After so many actions, the rest of the questions have none. */
const MOST_TRIED_FOR_OPTIONS = 60;
/** Words that are no further apart than this are one stretch of the reply. */
const WIDEST_GAP = 6;

/** `broken` is the rule that its line breaks. */
export type ReadStep = Step & { broken?: string };
type Option = NonNullable<Step['options']>[number];

/** The key of a question whose answer is the order as it was read. */
const AS_READ = 'as read';
const PASS_OVER: Option = { label: 'Pass over it', lines: [] };
const DOUBTS: Record<Doubt, string> = {
  unsure: 'This is a question or a condition, or it is not clear what is meant.',
  another: 'This seems to be about what someone else does.',
  changed: 'The reply corrects itself, so this may no longer stand.',
  dice: 'It is not clear which face belongs to which die.',
  aside: 'This is in a signature or a quotation with no end, but it may be an order.',
  story: 'This may be only story.',
  implied: 'This may be an order, in words that are not known.',
  unread: 'Nothing in this reads as an action.',
};

/** A command in words, without whose it is. */
export function titleOf({ verb, args: { who: _, ...args } }: Command): string {
  const leads: Record<string, string> = {
    to: 'to ',
    with: 'with ',
    count: '× ',
    partner: 'with ',
    item: verb === 'trade' ? 'giving ' : '',
  };
  const words = Object.entries(args).map(
    ([key, value]) => `${leads[key] ?? ''}${value === 'none' ? 'bare hands' : value}`,
  );
  return [capitalised(verb), ...words].join(' ');
}

function lineOf(spec: Spec, command: Command, faces: readonly number[], rollRest: boolean): string {
  return consoleLine(spec, { ...command, dice: { faces: [...faces], rollRest } });
}

/** The player's own words for an order. */
function sourceOf(reply: string, { tokens }: Order): Pick<Step, 'words'> {
  const at: [number, number][] = [];
  for (const { from, to } of tokens.toSorted((a, b) => a.from - b.from)) {
    const last = at.at(-1);
    const end = reply.charAt(to) === ')' ? to + 1 : to;
    if (last && from - last[1] <= WIDEST_GAP) last[1] = Math.max(last[1], end);
    else at.push([from, end]);
  }
  return { words: at.map(([from, to]) => reply.slice(from, to)).join(WORDS_APART) };
}

/** It names nothing that a rule could act on, and is not set out as an order. */
function isVague(order: Order): boolean {
  const isSoft = order.doubt ? /^(story|implied)$/.test(order.doubt) : isMove(order);
  const named = mentions(order, 'friend', 'item', 'place', 'recipe').length + order.cells.length + order.legs.length;
  return (
    isSoft &&
    named === 0 &&
    order.rank < RANK.marked &&
    order.faces.length === 0 &&
    !says(order, /^(back|away|closer|forward|cover)$/)
  );
}

class Planner {
  steps: ReadStep[] = [];
  /** The questions about what may be only story. */
  private readonly vague = new Set<ReadStep>();
  /** Some order has been understood, though it may need no step. */
  hasRead = false;
  private readonly trial: Trial;
  private readonly start: Character;
  private readonly reply: string;
  /** The last foe and the last friend, by whether the verb is hostile. */
  private readonly lastNamed: Map<boolean, string>;
  private readonly apAtFirst: number;
  private readonly done: Planned['done'] = [];
  private hasStatedCost = false;
  private triedForOptions = 0;

  constructor(snapshot: GameSnapshot, who: Character, reply: string, lastNamed = new Map<boolean, string>()) {
    this.trial = new Trial(snapshot);
    this.start = who;
    this.reply = reply;
    this.lastNamed = new Map(lastNamed);
    this.apAtFirst = this.apLeft;
  }

  take(order: Order): void {
    if (order.isSlight && order.doubt && order.doubt !== 'changed') return;
    try {
      if (!order.doubt) this.play(this.allowedReading(order), true);
      else {
        const options = this.asRead(order);
        if (order.doubt === 'story' && order.ifAble && options.length === 0) return;
        this.ask(order, DOUBTS[order.doubt], [...options, PASS_OVER]);
      }
    } catch (error) {
      if (!(error instanceof Unclear)) throw error;
      if ((order.doubt === 'story' || order.isSlight) && error.choices.length === 0) return;
      const options = error.key === AS_READ ? this.asRead(order) : this.answersTo(error, order);
      this.ask(order, order.doubt ? DOUBTS[order.doubt] : error.message, [...options, PASS_OVER]);
    }
    this.hasRead = true;
  }

  /** "Take the food" is a meal only if they have some. The first reading that the rules allow is taken. */
  private allowedReading(order: Order): Order {
    const isAllowed = (one: Order): boolean => {
      try {
        const tried = this.best(one);
        return (
          tried !== undefined &&
          !tried.attempt.problem &&
          (one === order || !leftoverIn(this.reading(one), tried.command))
        );
      } catch (error) {
        if (error instanceof Unclear) return one === order && error.choices.length > 0;
        throw error;
      }
    };
    const rivals = (order.rivals ?? []).map((verb) => ({ ...order, verb })).filter((one) => !isAlike(one, order));
    return rivals.length === 0 || isMove(order) || order.verb?.isDoneThere || isAllowed(order)
      ? order
      : (rivals.find(isAllowed) ?? order);
  }

  /** Where the plain orders use the whole turn, there is no room for one that may be only story. */
  dropVague(): void {
    if (this.apLeft > 0 || this.done.length === 0 || this.steps.some(({ broken }) => broken)) return;
    this.steps = this.steps.filter((step) => !this.vague.has(step));
  }

  /** Once the plan is made, asks about whatever it leaves unused. */
  check(passed: Passed<Wording>[]): void {
    const plan = { game: this.trial.game, who: this.start, done: this.done, hasApLeft: this.apLeft > 0 };
    for (const one of passed) {
      const remark = this.steps.length < MOST_STEPS && unusedIn(one, plan);
      if (remark) this.ask(one.clause, remark, [...this.readings(one), PASS_OVER]);
    }
  }

  private readings({ clause, standing }: Passed<Wording>): Option[] {
    try {
      return standing === 'denied' ? [] : this.asRead(clause);
    } catch (error) {
      if (error instanceof Unclear) return [];
      throw error;
    }
  }

  private get who(): Character {
    return this.trial.game.get('character', this.start.id) ?? this.start;
  }

  private get moveWording(): Wording | undefined {
    return wordingsOf(this.trial.game, this.who).find((verb) => isMove({ verb }) && verb.implied);
  }

  private get apLeft(): number {
    return this.trial.apLeft(this.start) ?? 0;
  }

  private reading(order: Order): Reading {
    const lastTaken = this.done.findLast(({ command }) => command.verb === 'take')?.command.args.item;
    return { game: this.trial.game, who: this.who, order, lastNamed: this.lastNamed.get(isHostile(order)), lastTaken };
  }

  private specs(verbs: readonly string[] = []): Spec[] {
    return verbs.flatMap((verb) => specOf(this.trial.game, verb) ?? []);
  }

  private best(order: Order, faces: readonly number[] = [], verbs = order.verb?.verbs): Tried | undefined {
    return bestOf(this.trial, this.reading(order), this.specs(verbs), faces);
  }

  private ask(order: Order, remark: string, options?: Option[]): void {
    const step = { ...sourceOf(this.reply, order), line: null, remark, options };
    this.steps.push(step);
    if (isVague(order)) this.vague.add(step);
  }

  /** "Eat 2 food" is two meals, since eating has no count of its own. */
  private timesOf(order: Order): number {
    const [spec] = this.specs(order.verb?.verbs);
    const isCounted = (spec && 'count' in spec.params) || order.verb?.seeks || isMove(order);
    const times = order.times ?? (isCounted ? undefined : amountMeant(this.reading(order))) ?? 1;
    const isRepeatable = !isMove(order) && (order.verb?.rolls || order.verb?.uses);
    return Number.isFinite(times) || isRepeatable ? times : 1;
  }

  /** With `isChecked`, anything that its command leaves unexplained is a question. */
  private play(given: Order, isChecked: boolean): void {
    if (given.verb?.verbs.length === 0 && given.cells.some((cell) => this.who.at && cell !== cellName(this.who.at)))
      throw new Unclear('This may ask for more than waiting.');
    if (this.defends(given) || this.isDoneAlready(given)) return;
    const tries = triesOf(given);
    const first = this.steps.length;
    let faces = tries.shift() ?? [];
    const order = this.approach(this.christened(given), faces, isChecked);
    // Any other order that the rules refuse is shown, "if I can" or not.
    const isOptional = order.ifAble && this.done.some((one) => isAlike(one.order, order) || isHostile(order));
    const [all, apBefore] = [[...faces], this.apLeft];
    let times = this.timesOf(order);
    for (let time = 0; time < Math.min(times, MOST_TIMES); time++) {
      const tried = this.best(order, faces);
      const isOpen = !Number.isFinite(times) || says(order, /^barrels$/);
      if (!tried || (tried.attempt.problem && (isOptional || (time > 0 && isOpen)))) break;
      if (tried.attempt.problem && time === 0 && this.isOnlyTold(order, tried.command)) break;
      const leftover = isChecked && time === 0 ? leftoverIn(this.reading(order), tried.command) : undefined;
      if (leftover) throw new Unclear(leftover, AS_READ);
      const isOneEach =
        times > 1 &&
        all.length === times &&
        order.faces.length === times &&
        order.faces.every(
          ({ role }) => role === 'attack' || (!role && (isHostile(order) ? times > 2 : order.verb?.seeks)),
        );
      if (time === 0 && isOneEach) tries.push(...faces.splice(1).map((face) => [face]));
      const step = this.addStep(order, isOneEach ? (this.best(order, faces) ?? tried) : tried, faces);
      if (time === 0 && times > 1 && all.length === times && tries.length === 0)
        Object.assign(step, oneDieEach(all, tried));
      if (time === 0) times = this.timesPaidFor(order, apBefore) ?? times;
      // A miss leaves its damage die unused.
      if (order.faces.some(({ role }) => role === 'damage') && faces.length === 1) faces = [];
      if (faces.length === 0) faces = tries.shift() ?? [];
      else if (tries.length > 0) break;
    }
    this.hasStatedCost ||= order.ap !== undefined;
    const spare = [...faces, ...tries.flat()];
    if (this.steps.slice(first).some(({ broken }) => broken)) return;
    if (spare.length > 0 && !order.ifAble)
      this.ask(order, `No die is left for ${listOf(spare.map(String))}.`, [PASS_OVER]);
    if (Number.isFinite(times) && times > MOST_TIMES) this.ask(order, `Only the first ${MOST_TIMES} are planned.`);
  }

  /** A refused order is story where it only tells the last step again, or is a figure of speech such as "keeps his head down". */
  private isOnlyTold(order: Order, { verb, args }: Command): boolean {
    const [last, { at }] = [this.done.at(-1), this.who];
    // "To the diner. Move there and search" is one move.
    if (last && isMove(last.order) && isMove(order) && at && args.to === cellName(at) && order.faces.length === 0)
      return true;
    if (!last || order.times || order.faces.length > 0 || isRepeat(order) || order.cells.length > 0) return false;
    const isRetold =
      last.command.verb === verb &&
      !order.verb?.objects &&
      !order.verb?.rolls &&
      !order.verb?.uses &&
      !order.joins.includes('then');
    return isRetold || /^(ke(ep|pt)|stay)\w* .*(low|down)$/.test(order.said?.word ?? '');
  }

  /** "Call it Sanctuary" names what the order makes. */
  private christened(order: Order): Order {
    const { verb } = order;
    const [, name] = (this.specs(verb?.verbs)[0]?.params.name && CHRISTENING.exec(this.reply)) || [];
    return verb && name ? { ...order, verb: { ...verb, args: { ...verb.args, name: name.trim() } } } : order;
  }

  /** "2 AP on the bandit" is two attacks, unless it is what the whole plan comes to. */
  private timesPaidFor(order: Order, apBefore: number): number | undefined {
    const { ap, times, verb, tokens } = order;
    const cost = apBefore - this.apLeft;
    if (!ap || times || cost <= 0 || ap % cost !== 0 || !(isHostile(order) || verb?.seeks)) return undefined;
    const trails =
      tokens.findLast(({ kind }) => kind !== 'face')?.kind === 'cost' &&
      !tokens.some(({ word }) => /^(with|using|spend\w*|for|last|remaining)\b/.test(word));
    return trails && !this.hasStatedCost && ap === this.apAtFirst - this.apLeft ? undefined : ap / cost;
  }

  /** With a horde on their square, the weapon that they choose is for its round. */
  private defends(order: Order): boolean {
    const [{ at, name }, weapon, [spec]] = [
      this.who,
      armsOf(order)
        .flatMap((one) => namesOf(one, 'weapon'))
        .at(-1) ?? itemMeant(order),
      this.specs(['defend']),
    ];
    const isMet =
      isHostile(order) &&
      order.legs.length === 0 &&
      order.cells.every((cell) => at && cell === cellName(at)) &&
      !order.times &&
      order.faces.length === 0;
    if (!(order.verb?.verbs[0] === 'equip' || isMet) || !at || !weapon || !spec) return false;
    const command: Command = { verb: spec.verb, args: { cell: cellName(at) }, fields: [[name, weapon]] };
    const attempt = this.trial.attempt(this.who, command, []);
    if (!attempt.problem) this.addStep(order, { spec, command, attempt, weight: 0 }, []);
    return !attempt.problem;
  }

  /** Drawing the weapon that is in hand, or getting out what they carry, needs no action. */
  private isDoneAlready(order: Order): boolean {
    const [verb] = order.verb?.verbs ?? [];
    // "Hunt at F5, so go there first" is one move.
    const { at } = this.who;
    if (
      isMove(order) &&
      at &&
      order.cells.join() === cellName(at) &&
      order.faces.length === 0 &&
      this.done.some((one) => isMove(one.order))
    )
      return true;
    const item = findNamed(this.trial.game, 'item', itemMeant(order) ?? '');
    if (!item || countIn(this.who.pack, item.id) === 0 || order.names.length > 1) return false;
    if (verb === 'equip') return item.id === this.who.inHand;
    return (
      verb === 'take' &&
      order.cells.length + order.origins.length === 0 &&
      !item.weapon &&
      this.best(order)?.attempt.problem !== undefined
    );
  }

  /** Plans the moves that an order takes for granted, and answers with what is left of it. */
  private approach(order: Order, faces: number[], isChecked: boolean): Order {
    if (isMove(order)) return order.verb?.stride ? this.travel(this.goVia(order), faces, isChecked) : order;
    const { at } = this.who;
    const hasArrived = at && order.cells.join() === cellName(at) && this.done.some((one) => isMove(one.order));
    if (hasArrived && order.verb?.seeks) return { ...order, cells: [] };
    const landmark = landmarkOf(this.reading(order));
    // What cannot be hunted from here is gone to.
    const isOutOfReach =
      order.verb?.seeks && order.cells.length > 0 && this.moveWording?.stride && this.best(order)?.attempt.problem;
    if (!at || !order.verb || !(order.verb.isDoneThere || isOutOfReach)) return order;
    const isElsewhere =
      order.cells.length > 0
        ? !order.cells.includes(cellName(at))
        : order.legs.length > 0 ||
          (landmark &&
            isA(landmark, 'place') &&
            !placeNamed(this.reading(order), landmark).some((one) => cellName(one) === cellName(at)));
    const takesPlace = landmark && this.specs(order.verb.verbs).some(({ params }) => 'place' in params);
    const place = takesPlace && realPlaceMeant(this.trial.game, this.who, namesOf(landmark, 'place'))?.name;
    const there = {
      ...order,
      ...(place && { verb: { ...order.verb, args: { ...order.verb.args, place } } }),
      cells: [],
      legs: [],
      names: order.names.filter((name) => !isA(name, 'place', 'ground')),
    };
    if (
      !isElsewhere &&
      !(landmark && this.best(there)?.attempt.problem && this.apLeft > 0 && !this.steps.some(({ line }) => line))
    )
      return there;
    const verb = this.moveWording;
    this.play(
      { ...order, verb, names: mentions(order, 'place', 'ground'), faces: [], times: undefined, ap: undefined },
      false,
    );
    return faces.length > 0 && verb?.rolls ? { ...there, strays: faces.map(String) } : there;
  }

  /** Plans the way as far as the cell in "via F3", and answers with the rest of it. */
  private goVia(order: Order): Order {
    const { tokens, cells } = order;

    const via = tokens
      .find(({ kind }, index) => kind === 'cell' && /^(via|through)$/.test(tokens[index - 1]?.word ?? ''))
      ?.word.toUpperCase();
    if (!via || !cells.includes(via) || cells.length + mentions(order, 'place').length < 2) return order;
    this.play(
      {
        ...order,
        tokens: tokens.filter(({ word }) => !/^(via|through)$/.test(word)),
        cells: [via],
        legs: [],
        names: mentions(order, 'friend'),
        faces: [],
      },
      false,
    );
    return { ...order, cells: cells.filter((cell) => cell !== via) };
  }

  /** Where a move is one square, a longer way is several. The last of them is left to be played. */
  private travel(order: Order, faces: number[], isChecked: boolean): Order {
    const reading = this.reading(order);
    const goals = cellsMeant(reading, 'to');
    const goal = goals.length === 1 ? parseCell(goals[0]?.value ?? '') : undefined;
    if (!goal || order.times || order.strays.length > 0) return order;
    const turns = order.legs.length > 1 && order.cells.length === 0 ? legEnds(reading).slice(0, -1) : [];
    const to = (cell: Cell): Order => ({ ...order, cells: [cellName(cell)], legs: [], origins: [] });
    const isOpen = (cell: Cell): boolean => !this.best(to(cell))?.attempt.problem;
    for (const end of [...turns, goal]) {
      for (let from = this.who.at; from && !sameCell(from, end); from = this.who.at) {
        const [next, other] = stagesTowards(from, end, isOpen);
        if (!next || (end === goal && sameCell(next, goal)))
          return from === reading.who.at && turns.length === 0 ? order : to(end);
        if (other && isChecked)
          throw new Unclear(`The way could be by ${cellName(next)} or by ${cellName(other)}.`, AS_READ);
        const tried = this.best(to(next), faces);
        if (!tried || this.addStep(order, tried, faces).broken) return to(end);
      }
    }
    return to(goal);
  }

  /** It takes its own dice out of `faces`. */
  private addStep(order: Order, { spec, command, attempt, remark }: Tried, faces: number[]): ReadStep {
    const { problem } = attempt;
    // A refused action has not reached its dice. Forcing it shows which would be its own.
    const { taken, rolls } = problem ? this.trial.attempt(this.who, { ...command, force: true }, faces) : attempt;
    const options = problem && this.alternatives(order, faces);
    const line = lineOf(spec, command, faces.splice(0, taken), rolls);
    const step = { ...sourceOf(this.reply, order), line, remark, broken: problem?.message, options };
    this.steps.push(step);
    this.done.push({ order, command });
    this.trial.keep(attempt);
    const other = Object.entries(spec.params).find(([key, { type }]) => key !== 'who' && type === 'character');
    if (other) this.lastNamed.set(isHostile(order), command.args[other[0]] ?? '');
    return step;
  }

  /** What a player may have meant by an action that is refused, such as running where they wrote walking. */
  private alternatives(order: Order, faces: number[]): Option[] {
    const tried = this.best(order, faces, order.verb?.actions ?? []);
    if (!tried || tried.attempt.problem) return [];
    return [{ label: titleOf(tried.command), lines: [consoleLine(tried.spec, tried.command)] }];
  }

  /** An answer for the GM to pick, which is what the order would come to. The plan so far is left as it is. */
  private optionOf(label: string, order: Order): Option[] {
    if (this.triedForOptions >= MOST_TRIED_FOR_OPTIONS) return [];
    const planner = new Planner(this.trial.snapshot, this.who, this.reply, this.lastNamed);
    try {
      planner.play(order, false);
    } catch (error) {
      if (!(error instanceof Unclear)) throw error;
    }
    this.triedForOptions += Math.max(1, planner.steps.length);
    const lines = planner.steps.flatMap(({ line }) => line ?? []);
    return lines.length > 0 ? [{ label, lines }] : [];
  }

  /** The plain reading of an order that is in doubt. Dice that are in doubt are left out of it. */
  private asRead(order: Order): Option[] {
    const tried = this.triedForOptions < MOST_TRIED_FOR_OPTIONS && this.best(order);
    if (!tried) return [];
    const [title, times] = [titleOf(tried.command), this.timesOf(order)];
    if (order.doubt === 'dice') return this.optionOf(`${title}, with new dice`, { ...order, faces: [] });
    return this.optionOf(times > 1 && Number.isFinite(times) ? `${title}, ${times} times` : title, order);
  }

  private answersTo({ key, choices }: Unclear, { verb, ...order }: Order): Option[] {
    return choices.slice(0, MOST_OPTIONS).flatMap((choice) =>
      this.optionOf(choice === 'none' ? 'Bare hands' : choice, {
        ...order,
        verb: verb && { ...verb, stride: undefined, args: { ...verb.args, [key]: choice } },
      }),
    );
  }
}

/** "Twice, rolled 7 and 15" gives both dice to the first try. This says so, and offers the other reading. */
function oneDieEach(faces: number[], { spec, command, attempt }: Tried): Partial<Step> {
  if (attempt.problem || attempt.taken < 2) return {};
  const lines = faces.map((face) => lineOf(spec, command, [face], true));
  return {
    remark: `${listOf(faces.map(String))} are taken in the order that the rules ask for dice.`,
    options: [
      {
        label: 'One for each try instead',
        spans: Math.min(faces.length, MOST_TIMES),
        lines: lines.slice(0, MOST_TIMES),
      },
    ],
  };
}

/** Standing orders serve on many days, and a roll is good for only one. */
function withoutDice(order: Order): Order[] {
  if (order.doubt !== 'dice') return [{ ...order, faces: [] }];
  return order.verb ? [{ ...order, faces: [], doubt: undefined }] : [];
}

export function planOf(snapshot: GameSnapshot, who: Character, reply: string, isStanding = false): ReadStep[] {
  const planner = new Planner(snapshot, who, reply);
  const { orders, passed } = readReply(reply, vocabularyOf(gameOf(snapshot), who));
  for (const order of isStanding ? orders.flatMap(withoutDice) : orders) {
    planner.take(order);
    if (planner.steps.length > MOST_STEPS) throw tooLong();
  }
  planner.dropVague();
  if (!planner.hasRead && reply.trim()) planner.take(unread(reply));
  else planner.check(passed);
  return planner.steps;
}
