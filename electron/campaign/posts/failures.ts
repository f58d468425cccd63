// An order that the rules refuse: what its player is told, and what the GM is offered in its place.

import type { GameSnapshot } from '#engine/draft.ts';
import { gameOf } from '#engine/draft.ts';
import { findNamed } from '#engine/lookup.ts';
import { gridOf, mapOf } from '#engine/places.ts';
import type { Command } from '#shared/commands/command.ts';
import { PARTY } from '#shared/model/actors.ts';
import type { Character } from '#shared/model/records.ts';
import type { Step } from '#shared/views/posts.ts';
import { quoted } from '#shared/words.ts';
import { figures } from '#world/board/board.ts';
import { consentNeeded } from '#world/posts/by-post.ts';
import { vision } from '#world/vision/vision.ts';
import { knownGame } from '../players/known-game.ts';
import { dryRun } from '../previews/previews.ts';
import { titleOf } from './plan.ts';
import type { Trial } from './trial.ts';
import { specOf } from './vocabulary.ts';

const MOST_OFFERS = 3;

function isRefused(snapshot: GameSnapshot, command: Command): boolean {
  return consentNeeded(command) !== undefined || dryRun(snapshot, command).problem !== undefined;
}

/**
 * What follows the character's name in the post, if the order is refused. The reason comes from the game as the party
 * knows it, so one that rests on a secret is never given.
 */
export function failureOf(
  snapshot: GameSnapshot,
  who: Character,
  { words }: Step,
  planned: Command,
): string | undefined {
  const command = { ...planned, map: who.at?.map };
  if (!isRefused(snapshot, command)) return undefined;
  const known = knownGame({ ...snapshot, scene: who.at?.map ?? snapshot.scene }, PARTY);
  const game = gameOf(known);
  const namesUnseen = Object.entries(specOf(gameOf(snapshot), command.verb)?.params ?? {}).some(([key, { type }]) => {
    const name = command.args[key];
    return type === 'character' && name !== undefined && !findNamed(game, 'character', name);
  });
  if (namesUnseen) return `'s order ${quoted(words)} fails: there is nobody like that in sight`;
  const reason = consentNeeded(command) ? 'the swap was not agreed' : dryRun(known, command).problem?.message;
  return `'s order (${titleOf(command)}) fails: ${reason?.replace(/\.$/, '') ?? 'something prevents it'}`;
}

/** For an attack on someone who has fallen: the foes in sight that it could be aimed at, their own side's and the nearest first. */
export function nextTargets(trial: Trial, { id }: Character, command: Command, faces: readonly number[]): string[] {
  const { game } = trial;
  const [who, fallen] = [game.get('character', id), findNamed(game, 'character', command.args.target ?? '')];
  const at = who?.at;
  if (!who || !at || !fallen || fallen.life !== 'dead') return [];
  const grid = gridOf(game, mapOf(game, at));
  const far = (one: Character): number => grid.distance(at, one.at ?? at);
  return figures(game, (one) => one.side !== 'player' && one.at?.map === at.map && vision(game).sees(one))
    .sort((a, b) => Number(b.side === fallen.side) - Number(a.side === fallen.side) || far(a) - far(b))
    .slice(0, 2 * MOST_OFFERS)
    .map(({ name }) => name)
    .filter((target) => !trial.attempt(who, { ...command, args: { ...command.args, target } }, faces).problem)
    .slice(0, MOST_OFFERS);
}
