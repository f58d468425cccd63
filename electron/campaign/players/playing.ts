// A player's own commands: which they may send, and what they are answered.

import { withNames } from '#engine/arguments.ts';
import type { Game } from '#engine/context.ts';
import { DieMissing } from '#engine/dice.ts';
import { gameOf } from '#engine/draft.ts';
import { ruleFor } from '#engine/execute.ts';
import { modulesOf } from '#engine/in-force.ts';
import type { Command } from '#shared/commands/command.ts';
import { InvalidInput, isUserError } from '#shared/errors.ts';
import type { Viewer } from '#shared/model/actors.ts';
import { describeEvents } from '#shared/model/events.ts';
import type { Character } from '#shared/model/records.ts';
import { fold } from '#shared/words.ts';
import { consentNeeded } from '#world/posts/by-post.ts';
import { vision } from '#world/vision/vision.ts';
import { dryRun } from '../previews/previews.ts';
import type { Campaign } from '../store/campaign.ts';
import type { HostResult } from '../store/host-command.ts';
import { knownGame } from './known-game.ts';

/** A player can send the verbs that they can order by post, except those of the whole party. */
export function isPlayersVerb(game: Game, verb: string): boolean {
  const isWorded = modulesOf(game).some(({ wordings = [] }) => wordings.some(({ verbs }) => verbs.includes(verb)));
  return isWorded && 'who' in ruleFor(game, verb).spec.params;
}

/** It is tried on the game as they know it, whose refusals they may read. Answers it as it will be played. */
export function checkPlayable(
  campaign: Campaign,
  viewer: Viewer,
  given: Command,
): { command: Command; own: Character } {
  const own = viewer.role === 'player' ? campaign.state.character.get(viewer.character) : undefined;
  if (!own || given.force || given.mod) throw new InvalidInput('Only the GM can do that.');
  const known = knownGame(campaign.snapshot(own.at?.map), viewer);
  const game = gameOf(known);
  if (!isPlayersVerb(game, given.verb)) throw new InvalidInput('Only the GM can do that.');
  // The only dice that they can give are the players' own.
  const dice = given.dice && { ...given.dice, playersOnly: true, neededOnly: true };
  const command = { ...withNames(game, ruleFor(game, given.verb).spec, given), map: own.at?.map, dice };
  if (fold(command.args.who ?? '') !== fold(own.name)) throw new InvalidInput(`You can act only as ${own.name}.`);
  if (consentNeeded(command)) throw new InvalidInput('A swap needs the other side to agree. Ask the GM.');
  const { problem } = dryRun(known, command);
  if (problem) throw new InvalidInput(problem.message);
  return { command, own };
}

/** Whatever stops it in the true game is a secret, so they are not told what. Nor are they told what a die needs. */
export async function playAs(campaign: Campaign, viewer: Viewer, given: Command): Promise<HostResult> {
  const { command, own } = checkPlayable(campaign, viewer, given);
  const { events } = await campaign.commit(command, { sender: own.player || own.name }).catch((error: unknown) => {
    if (error instanceof DieMissing)
      throw new DieMissing({ label: error.die.label, sides: error.die.sides, by: error.die.by });
    throw isUserError(error) ? new InvalidInput('That cannot be done just now. Ask the GM.') : error;
  });
  const eyes = vision(gameOf(campaign.snapshot()), viewer);
  const heard = events.filter((event) => eyes.hears(event)).map((event) => event.shown ?? event);
  return { text: describeEvents(heard), data: {}, effect: 'entry' };
}
