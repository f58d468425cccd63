// An errand is a verb that is no rule, because it needs the history, a file, or the console itself.

import { type ArgumentsOf, readArguments } from '#engine/arguments.ts';
import type { Game } from '#engine/context.ts';
import { gameOf } from '#engine/draft.ts';
import type { Answer } from '#shared/api/answers.ts';
import type { Command, Spec } from '#shared/commands/command.ts';
import { describeEvents } from '#shared/model/events.ts';
import type { Campaign, InlineRule } from './campaign.ts';

export type HostResult = Omit<Extract<Answer, { ok: true }>, 'ok'>;

export interface HostCommand {
  spec: Spec;
  run(campaign: Campaign, command: Command): Promise<HostResult>;
}

export function hostCommand<const S extends Spec>(
  spec: S,
  run: (campaign: Campaign, args: ArgumentsOf<S>, game: Game, command: Command) => Promise<HostResult> | HostResult,
): HostCommand {
  return {
    spec,
    async run(campaign, command) {
      const game = gameOf(campaign.snapshot(command.map));
      return run(campaign, readArguments(game, spec, command), game, command);
    },
  };
}

export function textResult(text: string, data: HostResult['data'] = {}): HostResult {
  return { text, data, effect: 'none' };
}

export async function commit(campaign: Campaign, command: Command, load?: InlineRule): Promise<HostResult> {
  const { events, data } = await campaign.commit(command, load);
  return { text: describeEvents(events), data, effect: 'entry' };
}
