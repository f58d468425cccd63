import { modulesOf } from '#core/campaign.ts';
import { DieMissing } from '#core/dice.ts';
import { gameOf } from '#core/draft.ts';
import type { Command } from '#shared/commands/command.ts';
import { FileProblem, isPlainProblem, Refusal, sentenceFor } from '#shared/problems.ts';
import type { Answer } from '#shared/views.ts';
import type { Campaign } from './campaign.ts';
import { commit, type Done } from './errand.ts';
import { ERRANDS, readLine } from './errands.ts';

function carryOut(campaign: Campaign, command: Command): Promise<Done> | Done {
  const errand = ERRANDS.find(({ spec }) => spec.verb === command.verb);
  if (errand) return errand.run(campaign, command);
  const game = gameOf(campaign.situation(command.map));
  const question = modulesOf(game)
    .flatMap(({ questions = [] }) => questions)
    .find(({ spec }) => spec.verb === command.verb);
  return question ? { ...question.ask(game, command), effect: 'none' } : commit(campaign, command);
}

/** Never throws: a failure is an answer too. A command is answered only once it is saved. */
function answer(campaign: Campaign, read: () => Command): Promise<Answer> {
  return campaign.inTurn(async (): Promise<Answer> => {
    let command: Command | undefined;
    try {
      command = read();
      return { ok: true, ...(await carryOut(campaign, command)) };
    } catch (error) {
      if (!isPlainProblem(error)) campaign.onFault(error);
      const failure = { ok: false, error: sentenceFor(error), command } as const;
      if (error instanceof DieMissing) return { ...failure, die: error.die };
      if (error instanceof FileProblem && error.path === campaign.path) return { ...failure, unsaved: true };
      return error instanceof Refusal ? { ...failure, forceable: true } : failure;
    }
  });
}

export function runCommand(campaign: Campaign, command: Command): Promise<Answer> {
  return answer(campaign, () => command);
}

/** `dice` applies when the line gives none of its own. */
export function runLine(campaign: Campaign, line: string, dice?: Command['dice']): Promise<Answer> {
  return answer(campaign, () => ({ dice, ...readLine(gameOf(campaign.situation()), line) }));
}
