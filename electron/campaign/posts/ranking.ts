// Chooses among the commands that an order may mean: by the evidence for each, and then by what the rules allow.

import { findNamed } from '#engine/lookup.ts';
import type { Command, Spec } from '#shared/commands/command.ts';
import { listOf } from '#shared/words.ts';
import { commandsMeant, type Meant } from './meanings.ts';
import type { Attempt, Trial } from './trial.ts';
import { type Reading, Unclear } from './vocabulary.ts';

export interface Tried extends Meant {
  spec: Spec;
  attempt: Attempt;
}

function tooClose([first, ...rest]: Meant[]): Unclear | undefined {
  const rivals = rest.filter(({ weight }) => (first?.weight ?? 0) - weight < 1);
  const differs = (key: string): boolean =>
    rivals.some(({ command }) => command.args[key] !== first?.command.args[key]);
  const key = Object.keys(first?.command.args ?? {}).find(differs);
  if (!first || !key) return undefined;
  const choices = [...new Set([first, ...rivals].flatMap(({ command }) => command.args[key] ?? []))];
  const whom = /^(target|patient|partner)$/.test(key) ? 'Who is meant? ' : '';
  return new Unclear(`${whom}That could be ${listOf(choices, 'or')}.`, key, choices);
}

function isOfOtherMethod({ game }: Reading, { verb, args }: Command): boolean {
  const method = findNamed(game, 'recipe', args.recipe ?? '')?.method;
  return method !== undefined && method !== verb;
}

/** The best that the rules allow, of the first spec that has any. If they allow none, it is the most telling refusal. */
export function bestOf(trial: Trial, reading: Reading, specs: Spec[], faces: readonly number[]): Tried | undefined {
  let refused: Tried | undefined;
  let question: Unclear | undefined;
  for (const spec of specs) {
    let meant: Meant[];
    try {
      meant = commandsMeant(reading, spec);
    } catch (error) {
      if (!(error instanceof Unclear)) throw error;
      question ??= refused ? undefined : error;
      continue;
    }
    const tried: Tried[] = [];
    for (const one of meant) {
      if (tried.some(({ attempt, weight }) => !attempt.problem && weight - one.weight >= 1)) break;
      tried.push({ ...one, spec, attempt: trial.attempt(reading.who, one.command, faces) });
    }
    const allowed = tried.filter(({ attempt }) => !attempt.problem);
    const tie = tooClose(allowed.length > 0 ? allowed : tried);
    const [[best], [first]] = [allowed, tried];
    if (best && tie) throw tie;
    if (best) return tooClose(tried) ? { ...best, remark: 'It is the only reading that the rules allow.' } : best;
    question ??= refused ? undefined : tie;
    // A walk and a run that are refused for one reason are a walk.
    const isNoBetter = first?.attempt.problem?.message === refused?.attempt.problem?.message;
    if (first && (!refused || (!isNoBetter && !isOfOtherMethod(reading, first.command) && spec.verb !== 'throw')))
      refused = first;
  }
  if (question) throw question;
  return refused;
}
