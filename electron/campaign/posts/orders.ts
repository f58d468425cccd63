// A reply, read into a plan: a step for each action, tried on the state that the earlier ones leave.

import { type GameSnapshot, gameOf } from '#engine/draft.ts';
import { findNamed } from '#engine/lookup.ts';
import { type Command, consoleLine, type Spec } from '#shared/commands/command.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Character } from '#shared/model/records.ts';
import { LONGEST_REPLY, MOST_STEPS, type Step } from '#shared/views/posts.ts';
import { capitalised, listOf } from '#shared/words.ts';
import { type Doubt, says } from '../../formats/replies/phrase.ts';
import { readReply } from '../../formats/replies/reply.ts';
import { leftoverIn } from './leftovers.ts';
import { amountMeant, commandOf } from './meanings.ts';
import { type Attempt, Trial } from './trial.ts';
import { type Order, type Reading, specOf, Unclear, vocabularyOf } from './vocabulary.ts';

const MOST_TIMES = 20;
const MOST_OPTIONS = 8;
/** Each answer on offer is tried under the rules. After so many actions, the rest of the questions have none. */
const MOST_TRIED_FOR_OPTIONS = 60;

/** `broken` is the rule that its line breaks. */
export type ReadStep = Step & { broken?: string };
type Option = NonNullable<Step['options']>[number];

interface Tried {
  spec: Spec;
  command: Command;
  attempt: Attempt;
}

const PASS_OVER: Option = { label: 'Pass over it', lines: [] };
const DOUBTS: Record<Doubt, string> = {
  unsure: 'This is a question or a condition, or it is not clear what is meant.',
  another: 'This seems to be about what someone else does.',
  changed: 'The reply corrects itself, so this may no longer stand.',
  dice: 'It is not clear which face belongs to which die.',
  aside: 'This is in an aside, a signature or a quotation with no end, but it may be an order.',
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

class Planner {
  readonly steps: ReadStep[] = [];
  private readonly trial: Trial;
  private readonly start: Character;
  /** The last foe and the last friend, by whether the verb is hostile. */
  private readonly lastNamed: Map<boolean, string>;
  private triedForOptions = 0;

  constructor(snapshot: GameSnapshot, who: Character, lastNamed = new Map<boolean, string>()) {
    this.trial = new Trial(snapshot);
    this.start = who;
    this.lastNamed = new Map(lastNamed);
  }

  take(order: Order): void {
    try {
      const doubt = this.doubtOf(order);
      if (doubt) this.ask(order, doubt, [...this.asRead(order), PASS_OVER]);
      else this.play(order);
    } catch (error) {
      if (!(error instanceof Unclear)) throw error;
      this.ask(order, order.doubt ? DOUBTS[order.doubt] : error.message, [...this.answersTo(error, order), PASS_OVER]);
    }
  }

  private get who(): Character {
    return this.trial.game.get('character', this.start.id) ?? this.start;
  }

  private reading(order: Order): Reading {
    return { game: this.trial.game, who: this.who, order, lastNamed: this.lastNamed.get(order.verb?.hostile === true) };
  }

  private specs(verbs: readonly string[] = []): Spec[] {
    return verbs.flatMap((verb) => specOf(this.trial.game, verb) ?? []);
  }

  private ask({ words }: Order, remark: string, options?: Option[]): void {
    this.steps.push({ words, line: null, remark, options });
  }

  private doubtOf(order: Order): string | undefined {
    if (!order.verb) return order.doubt ? DOUBTS[order.doubt] : 'Nothing in this reads as an action.';
    const [reading, [spec]] = [this.reading(order), this.specs(order.verb.verbs)];
    const leftover = leftoverIn(reading, spec ? commandOf(reading, spec).args : { who: this.who.name });
    if (order.doubt) return DOUBTS[order.doubt];
    return leftover && (spec ? leftover : 'This may ask for more than waiting.');
  }

  /** "Eat 2 food" is two meals, since eating has no count of its own. */
  private timesOf(order: Order, [spec]: Spec[]): number {
    const amount = spec && 'count' in spec.params ? undefined : amountMeant(this.reading(order));
    const spent = order.verb?.hostile && says(order, /^spends?$/) ? order.ap : undefined;
    return Math.max(1, order.times ?? amount ?? spent ?? 1);
  }

  /** The first of the verb's commands that the rules allow, or else the last. */
  private firstAllowed(order: Order, specs: Spec[], faces: number[]): Tried | undefined {
    let tried: Tried | undefined;
    for (const spec of specs) {
      const command = commandOf(this.reading(order), spec);
      const method = findNamed(this.trial.game, 'recipe', command.args.recipe ?? '')?.method;
      if (tried && method && method !== spec.verb) break;
      tried = { spec, command, attempt: this.trial.attempt(this.who, command, faces) };
      if (!tried.attempt.problem) break;
    }
    return tried;
  }

  private play(order: Order): void {
    const specs = this.specs(order.verb?.verbs);
    const times = this.timesOf(order, specs);
    const [first, faces] = [this.steps.length, [...order.faces]];
    for (let time = 0; time < Math.min(times, MOST_TIMES); time++) {
      const tried = this.firstAllowed(order, specs, faces);
      if (!tried || (tried.attempt.problem && times === Number.POSITIVE_INFINITY && time > 0)) break;
      const step = this.addStep(order, tried, faces);
      if (time === 0 && times > 1 && order.faces.length === times) Object.assign(step, oneDieEach(order, tried));
    }
    if (this.steps.slice(first).some(({ broken }) => broken)) return;
    if (faces.length > 0) this.ask(order, `No die is left for ${listOf(faces.map(String))}.`, [PASS_OVER]);
    if (Number.isFinite(times) && times > MOST_TIMES) this.ask(order, `Only the first ${MOST_TIMES} are planned.`);
  }

  /** It takes its own dice out of `faces`. */
  private addStep(order: Order, { spec, command, attempt }: Tried, faces: number[]): ReadStep {
    const { problem } = attempt;
    // A refused action has not reached its dice. Forcing it shows which would be its own.
    const { taken, rolls } = problem ? this.trial.attempt(this.who, { ...command, force: true }, faces) : attempt;
    const options = problem && this.alternatives(order, faces);
    const line = lineOf(spec, command, faces.splice(0, taken), rolls);
    const step = { words: order.words, line, broken: problem?.message, options };
    this.steps.push(step);
    this.trial.keep(attempt);
    const other = Object.entries(spec.params).find(([key, { type }]) => key !== 'who' && type === 'character');
    if (other) this.lastNamed.set(order.verb?.hostile === true, command.args[other[0]] ?? '');
    return step;
  }

  /** What a player may have meant by an action that is refused, such as running where they wrote walking. */
  private alternatives(order: Order, faces: number[]): Option[] {
    const tried = this.firstAllowed(order, this.specs(order.verb?.actions), faces);
    if (!tried || tried.attempt.problem) return [];
    return [{ label: titleOf(tried.command), lines: [consoleLine(tried.spec, tried.command)] }];
  }

  /** An answer for the GM to pick, which is what the order would come to. The plan so far is left as it is. */
  private optionOf(label: string, order: Order): Option[] {
    if (this.triedForOptions >= MOST_TRIED_FOR_OPTIONS) return [];
    const planner = new Planner(this.trial.snapshot, this.who, this.lastNamed);
    try {
      planner.play(order);
    } catch (error) {
      if (!(error instanceof Unclear)) throw error;
    }
    this.triedForOptions += Math.max(1, planner.steps.length);
    const lines = planner.steps.flatMap(({ line }) => line ?? []);
    return lines.length > 0 ? [{ label, lines }] : [];
  }

  /** The plain reading of an order that is in doubt. Dice that are in doubt are left out of it. */
  private asRead(order: Order): Option[] {
    const [spec] = this.specs(order.verb?.verbs);
    if (!spec) return [];
    const title = titleOf(commandOf(this.reading(order), spec));
    if (order.doubt === 'dice') return this.optionOf(`${title}, with new dice`, { ...order, faces: [] });
    const times = this.timesOf(order, [spec]);
    return this.optionOf(times > 1 && Number.isFinite(times) ? `${title}, ${times} times` : title, order);
  }

  private answersTo({ key, choices }: Unclear, { verb, ...order }: Order): Option[] {
    return choices.slice(0, MOST_OPTIONS).flatMap((choice) =>
      this.optionOf(choice === 'none' ? 'Bare hands' : choice, {
        ...order,
        verb: verb && { ...verb, args: { ...verb.args, [key]: choice } },
      }),
    );
  }
}

/** "Twice, rolled 7 and 15" gives both dice to the first try. This says so, and offers the other reading. */
function oneDieEach({ faces }: Order, { spec, command, attempt }: Tried): Partial<Step> {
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

export function planOf(snapshot: GameSnapshot, who: Character, reply: string): ReadStep[] {
  const planner = new Planner(snapshot, who);
  for (const order of readReply(reply, who.name, vocabularyOf(gameOf(snapshot), who))) {
    planner.take({ ...order, words: order.words.slice(0, LONGEST_REPLY) });
    if (planner.steps.length > MOST_STEPS)
      throw new InvalidInput(`That reply reads as more than ${MOST_STEPS} steps. Paste only its orders.`);
  }
  return planner.steps;
}
