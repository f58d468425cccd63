// A plan as it grows: its steps and questions, and the game as they leave it.

import type { GameSnapshot } from '#engine/draft.ts';
import { type Command, consoleLine, type Spec } from '#shared/commands/command.ts';
import type { Character } from '#shared/model/records.ts';
import { type Step, WORDS_APART } from '#shared/views/posts.ts';
import { capitalised } from '#shared/words.ts';
import type { Wording } from '#world/characters/wordings.ts';
import { isHostile, isMove, mentions, says } from '../../formats/replies/clause.ts';
import { RANK } from '../../formats/replies/passages.ts';
import { bestOf, type Tried } from './ranking.ts';
import { Trial } from './trial.ts';
import type { Planned } from './unused.ts';
import { type Order, type Reading, specOf, wordingsOf } from './vocabulary.ts';

/** Words that are no further apart than this are one stretch of the reply. */
const WIDEST_GAP = 6;

/** `broken` is the rule that its line breaks. */
export type ReadStep = Step & { broken?: string };
export type Option = NonNullable<Step['options']>[number];

/** The key of a question whose answer is the order as it was read. */
export const AS_READ = 'as read';
export const PASS_OVER: Option = { label: 'Pass over it', lines: [] };

/** A command in words, without whose it is. */
export function titleOf({ verb, args: { who: _, ...args } }: Command): string {
  const leads: Record<string, string> = {
    to: 'to ',
    with: 'with ',
    count: '× ',
    partner: 'with ',
    item: verb === 'trade' ? ', giving ' : '',
  };
  const words = Object.entries(args)
    .sort(([a], [b]) => Number(a === 'with') - Number(b === 'with'))
    .map(([key, value]) => `${leads[key] ?? ''}${value === 'none' ? 'bare hands' : value}`);
  return [capitalised(verb), ...words].join(' ').replace(' ,', ',');
}

export function lineOf(spec: Spec, command: Command, faces: readonly number[], rollRest: boolean): string {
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

export class Plan {
  steps: ReadStep[] = [];
  /** The questions about what may be only story. */
  readonly vague = new Set<ReadStep>();
  /** Some order has been understood, though it may need no step. */
  hasRead = false;
  readonly trial: Trial;
  readonly start: Character;
  readonly reply: string;
  /** The last foe and the last friend, by whether the verb is hostile. */
  readonly lastNamed: Map<boolean, string>;
  readonly apAtFirst: number;
  readonly done: Planned['done'] = [];
  /** The orders that only get out something that they carry. */
  readonly readied: Order[] = [];
  hasStatedCost = false;
  triedForOptions = 0;

  constructor(snapshot: GameSnapshot, who: Character, reply: string, lastNamed = new Map<boolean, string>()) {
    this.trial = new Trial(snapshot);
    this.start = who;
    this.reply = reply;
    this.lastNamed = new Map(lastNamed);
    this.apAtFirst = this.apLeft;
  }

  get who(): Character {
    return this.trial.game.get('character', this.start.id) ?? this.start;
  }

  get moveWording(): Wording | undefined {
    return wordingsOf(this.trial.game, this.who).find((verb) => isMove({ verb }) && verb.implied);
  }

  get apLeft(): number {
    return this.trial.apLeft(this.start) ?? 0;
  }

  reading(order: Order): Reading {
    const lastTaken = this.done.findLast(({ command }) => command.verb === 'take')?.command.args.item;
    const lastWeapon = this.done.findLast((one) => isHostile(one.order))?.command.args.with;
    const lastNamed = this.lastNamed.get(isHostile(order));
    return { game: this.trial.game, who: this.who, order, lastNamed, lastTaken, lastWeapon };
  }

  specs(verbs: readonly string[] = []): Spec[] {
    return verbs.flatMap((verb) => specOf(this.trial.game, verb) ?? []);
  }

  best(order: Order, faces: readonly number[] = [], verbs = order.verb?.verbs): Tried | undefined {
    const specs = this.specs(verbs);
    // What is thrown at a cell, and at nobody, lands there.
    if (order.cells.length > 0 && mentions(order, 'foe').length === 0 && specs.at(-1)?.verb === 'throw')
      specs.reverse();
    return bestOf(this.trial, this.reading(order), specs, faces);
  }

  ask(order: Order, remark: string, options?: Option[]): void {
    const step = { ...sourceOf(this.reply, order), line: null, remark, options };
    this.steps.push(step);
    if (isVague(order)) this.vague.add(step);
  }

  /** It takes its own dice out of `faces`. */
  addStep(order: Order, { spec, command, attempt, remark }: Tried, faces: number[]): ReadStep {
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
}
