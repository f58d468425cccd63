// A host command is a verb that is no rule, because it needs the history, a file, or the console itself.

import type { ArgumentsOf } from '#engine/arguments.ts';
import { readArguments } from '#engine/arguments.ts';
import type { Game } from '#engine/context.ts';
import { gameOf } from '#engine/draft.ts';
import type { Answer } from '#shared/api/answers.ts';
import type { Command, ResultOf, Returns, Spec } from '#shared/commands/command.ts';
import { describeEvents } from '#shared/model/events.ts';
import type { JobOptions } from '../jobs/job.ts';
import type { Campaign, CommitOptions } from './campaign.ts';

export type HostResult<Data = object> = Omit<Extract<Answer<Data>, { ok: true }>, 'ok'>;

/** Work that leaves the queue, so that saving goes on meanwhile. */
export interface LongWork<Data = object> {
  title: string;
  /** It is called in the command's own turn in the queue. What it ends in is called in a later one. */
  start(options: JobOptions): Promise<() => HostResult<Data> | Promise<HostResult<Data>>>;
}

export interface HostCommand {
  spec: Spec;
  run(campaign: Campaign, command: Command): Promise<HostResult | LongWork>;
}

type DataOf<S extends Spec> = NoInfer<ResultOf<S> extends object ? ResultOf<S> : object>;
type Handled<Data> = HostResult<Data> | LongWork<Data>;

export function hostCommand<const S extends Spec>(
  spec: S,
  run: (
    campaign: Campaign,
    args: ArgumentsOf<S>,
    game: Game,
    command: Command,
  ) => Handled<DataOf<S>> | Promise<Handled<DataOf<S>>>,
): HostCommand {
  return {
    spec,
    async run(campaign, command) {
      const game = gameOf(campaign.snapshot(command.map));
      return run(campaign, readArguments(game, spec, command), game, command);
    },
  };
}

/** `finish` is back in the queue, and may commit. The campaign may have changed since `work` began. */
export function later<T, Data>(
  title: string,
  work: (options: JobOptions) => Promise<T>,
  finish: (found: T) => HostResult<Data> | Promise<HostResult<Data>>,
): LongWork<Data> {
  return { title, start: (options) => work(options).then((found) => () => finish(found)) };
}

export function textResult<Data>(text: string, data: Data): HostResult<Data> {
  return { text, data, effect: 'none' };
}

/** The data is whatever the rule answers, which its own spec has typed. */
export async function commit<Data = object>(
  campaign: Campaign,
  command: Command & Returns<Data>,
  options?: CommitOptions<Data>,
): Promise<HostResult<Data>> {
  const { events, data } = await campaign.commit(command, options);
  return { text: describeEvents(events), data: data as Data, effect: 'entry' };
}
