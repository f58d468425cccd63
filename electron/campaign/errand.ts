// An errand is a verb that is no rule, because it needs the history, a file, or the console itself.

import { type ArgumentsOf, readArguments } from '#core/arguments.ts';
import { gameOf } from '#core/draft.ts';
import type { Game } from '#core/game.ts';
import type { Command, Spec } from '#shared/commands/command.ts';
import { describeEvents } from '#shared/events.ts';
import type { Answer } from '#shared/views.ts';
import type { Campaign, Load } from './campaign.ts';

export type Done = Omit<Extract<Answer, { ok: true }>, 'ok'>;

export interface Errand {
  spec: Spec;
  run(campaign: Campaign, command: Command): Promise<Done>;
}

export function errand<const S extends Spec>(
  spec: S,
  run: (campaign: Campaign, args: ArgumentsOf<S>, game: Game, command: Command) => Promise<Done> | Done,
): Errand {
  return {
    spec,
    async run(campaign, command) {
      const game = gameOf(campaign.situation(command.map));
      return run(campaign, readArguments(game, spec, command), game, command);
    },
  };
}

export function said(text: string, data: Done['data'] = {}): Done {
  return { text, data, effect: 'none' };
}

export async function commit(campaign: Campaign, command: Command, load?: Load): Promise<Done> {
  const { events, data } = await campaign.commit(command, load);
  return { text: describeEvents(events), data, effect: 'entry' };
}
