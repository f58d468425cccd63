import { DieMissing } from '#engine/dice.ts';
import { gameOf } from '#engine/draft.ts';
import { modulesOf } from '#engine/in-force.ts';
import type { Answer } from '#shared/api/answers.ts';
import type { Command } from '#shared/commands/command.ts';
import { FileError, isUserError, messageFor, RuleViolation } from '#shared/errors.ts';
import type { Campaign } from '../store/campaign.ts';
import { commit, type HostResult } from '../store/host-command.ts';
import { HOST_COMMANDS, readLine } from './host-commands.ts';

function carryOut(campaign: Campaign, command: Command): Promise<HostResult> | HostResult {
  const hostCommand = HOST_COMMANDS.find(({ spec }) => spec.verb === command.verb);
  if (hostCommand) return hostCommand.run(campaign, command);
  const game = gameOf(campaign.snapshot(command.map));
  const question = modulesOf(game)
    .flatMap(({ questions = [] }) => questions)
    .find(({ spec }) => spec.verb === command.verb);
  return question ? { ...question.ask(game, command), effect: 'none' } : commit(campaign, command);
}

/** Never throws: a failure is an answer too. A command is answered only once it is saved. */
function answer(campaign: Campaign, read: () => Command): Promise<Answer> {
  return campaign.enqueue(async (): Promise<Answer> => {
    let command: Command | undefined;
    try {
      command = read();
      return { ok: true, ...(await carryOut(campaign, command)) };
    } catch (error) {
      if (!isUserError(error)) campaign.onInternalError(error);
      const failure = { ok: false, error: messageFor(error), command } as const;
      if (error instanceof DieMissing) return { ...failure, die: error.die };
      if (error instanceof FileError && error.path === campaign.path) return { ...failure, unsaved: true };
      return error instanceof RuleViolation ? { ...failure, forceable: true } : failure;
    }
  });
}

export function runCommand(campaign: Campaign, command: Command): Promise<Answer> {
  return answer(campaign, () => command);
}

/** `dice` applies when the line gives none of its own. */
export function runLine(campaign: Campaign, line: string, dice?: Command['dice']): Promise<Answer> {
  return answer(campaign, () => ({ dice, ...readLine(gameOf(campaign.snapshot()), line) }));
}
