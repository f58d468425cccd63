// Takes one command to its handler, and turns whatever happens into an answer.

import { withNames } from '#engine/arguments.ts';
import { DieMissing } from '#engine/dice.ts';
import { gameOf } from '#engine/draft.ts';
import { modulesOf } from '#engine/in-force.ts';
import type { Answer } from '#shared/api/answers.ts';
import type { Command } from '#shared/commands/command.ts';
import { FileError, isUserError, messageFor, RuleViolation } from '#shared/errors.ts';
import type { Actor } from '#shared/model/actors.ts';
import { GM } from '#shared/model/actors.ts';
import { RunningJobs } from '../jobs/running-jobs.ts';
import { playAs } from '../players/playing.ts';
import { diceAhead } from '../previews/previews.ts';
import type { Campaign } from '../store/campaign.ts';
import type { HostResult, LongWork } from '../store/host-command.ts';
import { commit } from '../store/host-command.ts';
import { HOST_COMMANDS, readLine, specsOf } from './host-commands.ts';

/** Who sends a command, and where any long work of theirs is watched. */
export interface Sender {
  actor: Actor;
  jobs: RunningJobs;
}

function carryOut(campaign: Campaign, given: Command, actor: Actor): Promise<HostResult | LongWork> | HostResult {
  if (actor.role !== 'gm') return playAs(campaign, actor, given);
  const game = gameOf(campaign.snapshot(given.map));
  const spec = given.ids && specsOf(game).find(({ verb }) => verb === given.verb);
  const command = spec ? withNames(game, spec, given) : given;
  const handler = HOST_COMMANDS.find((one) => one.spec.verb === command.verb);
  if (handler) return handler.run(campaign, command);
  const question = modulesOf(game)
    .flatMap(({ questions = [] }) => questions)
    .find((one) => one.spec.verb === command.verb);
  return question ? { ...question.ask(game, command), effect: 'none' } : commit(campaign, command);
}

function failureOf(campaign: Campaign, error: unknown, command: Command | undefined): Answer {
  if (!isUserError(error)) campaign.onInternalError(error);
  const failure = { ok: false, error: messageFor(error), command } as const;
  if (error instanceof DieMissing) {
    const isOfMany = command?.dice?.playersOnly && command.dice.neededOnly && !command.args.who && !command.ids?.who;
    return {
      ...failure,
      die: error.die,
      dice: isOfMany ? diceAhead(campaign.snapshot(command.map), command) : undefined,
    };
  }
  if (error instanceof FileError && error.path === campaign.path) return { ...failure, unsaved: true };
  return error instanceof RuleViolation ? { ...failure, forceable: true } : failure;
}

/** A failure is an answer too. A command is answered only once it is saved. `read` is called in its turn in the queue. */
export async function dispatch(
  campaign: Campaign,
  read: () => Command,
  { actor, jobs }: Sender = { actor: GM, jobs: new RunningJobs() },
): Promise<Answer> {
  let command: Command | undefined;
  try {
    const begun = await campaign.enqueue(async () => {
      command = read();
      const handled = await carryOut(campaign, command, actor);
      // Wrapped, so that the queue does not wait for it.
      return 'start' in handled ? { working: jobs.run({ title: handled.title }, handled.start) } : handled;
    });
    return { ok: true, ...('working' in begun ? await campaign.enqueue(await begun.working) : begun) };
  } catch (error) {
    return failureOf(campaign, error, command);
  }
}

export function runCommand(campaign: Campaign, command: Command, sender?: Sender): Promise<Answer> {
  return dispatch(campaign, () => command, sender);
}

/** `dice` applies when the line gives none of its own. */
export function runLine(campaign: Campaign, line: string, dice?: Command['dice'], sender?: Sender): Promise<Answer> {
  return dispatch(campaign, () => ({ dice, ...readLine(gameOf(campaign.snapshot()), line) }), sender);
}
