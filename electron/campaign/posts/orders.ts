// A reply, read into a plan: a step for each action, tried on the state that the earlier ones leave.
import { gameOf, type Situation } from '#core/draft.ts';
import { type Command, consoleLine, type Spec } from '#shared/commands/command.ts';
import { MOST_STEPS, type Step } from '#shared/posts.ts';
import { Mistake } from '#shared/problems.ts';
import type { Character } from '#shared/records.ts';
import { capitalised, listOf } from '#shared/words.ts';
import { readReply } from '../../formats/reply.ts';
import { commandOf, type Order, specOf, Unclear, vocabularyOf } from './meanings.ts';
import { type Attempt, Trial } from './trial.ts';

const MOST_TIMES = 20;
const MOST_OPTIONS = 8;

/** `broken` is the rule that its line breaks. */
export type ReadStep = Step & { broken?: string };

const DOUBTS = {
  unsure: 'This is a question or a condition, or it is not clear what is meant.',
  another: 'This seems to be about what someone else does.',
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
  private readonly id: string;
  private readonly start: Character;
  private readonly lastNamed = new Map<boolean, string>();

  constructor(situation: Situation, who: Character) {
    this.trial = new Trial(situation);
    this.id = who.id;
    this.start = who;
  }

  private get who(): Character {
    return this.trial.game.get('character', this.id) ?? this.start;
  }

  take(order: Order): void {
    const { words, verb, doubt } = order;
    if (doubt || !verb)
      this.steps.push({
        words,
        line: null,
        remark: doubt ? DOUBTS[doubt] : 'Nothing in this reads as an action.',
        options: [{ label: 'Pass over it', lines: [] }],
      });
    else if (verb.verbs.length > 0) this.repeat(order, this.specs(verb.verbs));
    else if (order.names.length + order.cells.length > 0 && order.strange.length + order.names.length > 0)
      this.steps.push({ words, line: null, remark: 'This may ask for more than waiting.' });
  }

  private specs(verbs: readonly string[] = []): Spec[] {
    return verbs.flatMap((verb) => specOf(this.trial.game, verb) ?? []);
  }

  private command(order: Order, spec: Spec, settled?: Command['args']): Command {
    return commandOf(this.trial.game, this.who, order, spec, this.lastNamed.get(order.verb?.hostile === true), settled);
  }

  private repeat(order: Order, specs: Spec[]): void {
    const { words, times } = order;
    const isOpenEnded = times === Number.POSITIVE_INFINITY;
    const first = this.steps.length;
    let faces = order.faces;
    for (let time = 0; time < Math.min(times, MOST_TIMES); time++) {
      let tried: { spec: Spec; command: Command; attempt: Attempt }[];
      try {
        tried = specs.map((spec) => {
          const command = this.command(order, spec);
          return { spec, command, attempt: this.trial.attempt(this.who, command, faces) };
        });
      } catch (error) {
        if (!(error instanceof Unclear)) throw error;
        this.steps.push({ words, line: null, remark: error.message, options: this.answersTo(error, order, specs) });
        return;
      }
      const chosen = tried.find(({ attempt }) => !attempt.problem) ?? tried.at(-1);
      if (!chosen || (chosen.attempt.problem && isOpenEnded && time > 0)) break;
      const { spec, command, attempt } = chosen;
      // A refused action has not reached its dice. Forcing it shows which would be its own.
      const { taken, rolls } = attempt.problem
        ? this.trial.attempt(this.who, { ...command, force: true }, faces)
        : attempt;
      const step: ReadStep = {
        words,
        line: lineOf(spec, command, faces.slice(0, taken), rolls),
        broken: attempt.problem?.message,
      };
      if (attempt.problem) step.options = this.alternatives(order, faces);
      this.steps.push(step);
      faces = faces.slice(taken);
      this.trial.keep(attempt);
      const other = Object.entries(spec.params).find(([key, { type }]) => key !== 'who' && type === 'character');
      if (other) this.lastNamed.set(order.verb?.hostile === true, command.args[other[0]] ?? '');
      if (time === 0 && times > 1 && order.faces.length === times && taken > 1 && !attempt.problem) {
        step.remark = `${listOf(order.faces.map(String))} are taken in the order that the rules ask for dice.`;
        step.options = [
          {
            label: 'One for each try instead',
            spans: times,
            lines: order.faces.map((face) => lineOf(spec, command, [face], true)),
          },
        ];
      }
    }
    if (faces.length > 0 && !this.steps.slice(first).some(({ broken }) => broken))
      this.steps.push({ words, line: null, remark: `No die is left for ${listOf(faces.map(String))}.` });
  }

  /** What a player may have meant by an action that is refused, such as running where they wrote walking. */
  private alternatives(order: Order, faces: number[]): Step['options'] {
    const commands = this.specs(order.verb?.offers).map((spec) => ({ spec, command: this.command(order, spec) }));
    return commands
      .filter(({ command }) => !this.trial.attempt(this.who, command, faces).problem)
      .map(({ spec, command }) => ({ label: titleOf(command), lines: [consoleLine(spec, command)] }));
  }

  private answersTo({ key, choices }: Unclear, order: Order, [spec]: Spec[]): Step['options'] {
    return choices.slice(0, MOST_OPTIONS).flatMap((choice) => {
      const planner = new Planner(this.trial.situation, this.who);
      if (spec && order.verb)
        planner.repeat(
          { ...order, verb: { ...order.verb, args: { ...order.verb.args, [key]: choice } } },
          this.specs(order.verb.verbs),
        );
      const lines = planner.steps.flatMap(({ line }) => line ?? []);
      return lines.length > 0 ? [{ label: choice === 'none' ? 'Bare hands' : choice, lines }] : [];
    });
  }
}

export function planOf(situation: Situation, who: Character, reply: string): ReadStep[] {
  const planner = new Planner(situation, who);
  for (const order of readReply(reply, who.name, vocabularyOf(gameOf(situation), who))) {
    planner.take(order);
    if (planner.steps.length > MOST_STEPS)
      throw new Mistake(`That reply reads as more than ${MOST_STEPS} steps. Paste only its orders.`);
  }
  return planner.steps;
}
