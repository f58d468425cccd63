import memoizeOne from 'memoize-one';
import { optionalIn } from './in-force.ts';
import type { Module } from './module.ts';
// (state, command, dice) → changes and what happened. Nothing here touches the state that it is given.

import type { Command } from '#shared/commands/command.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { GameEvent } from '#shared/model/events.ts';
import type { Change } from '#shared/model/records.ts';
import type { SavedRecord } from '#shared/model/state.ts';
import { quoted } from '#shared/words.ts';
import { withNames } from './arguments.ts';
import type { Game, Rule, RuleContext, RuleResult } from './context.ts';
import { type GameSnapshot, gameOf } from './draft.ts';
import { Execution, type ExecutionOptions } from './execution.ts';
import { clockOf, modulesOf } from './in-force.ts';
import { recordToSave } from './saving.ts';

export interface CommandResult {
  changes: Change[];
  /** The same, checked and in the form that a file holds. */
  saved: SavedRecord[];
  events: GameEvent[];
  data: Record<string, unknown>;
  /** The id of the map that it makes the current one. */
  shows?: string;
  writings: ReadonlyMap<string, string>;
}

const rulesByVerb = memoizeOne(
  (modules: readonly Module[]) =>
    new Map(modules.flatMap(({ rules = [] }) => rules).map((rule) => [rule.spec.verb, rule])),
);

export function ruleFor(game: Game, verb: string): Rule {
  const has = (rule: Rule): boolean => rule.spec.verb === verb;
  const rule = rulesByVerb(modulesOf(game)).get(verb);
  if (rule) return rule;
  const owner = optionalIn(game.registry).find(({ rules }) => rules?.some(has));
  if (owner)
    throw new InvalidInput(`${quoted(verb)} belongs to the ${owner.name} rule set, which is not on in this campaign.`);
  throw new InvalidInput(`${quoted(verb)} is not a command that changes the game.`);
}

/** Runs a command's rule in an execution that the caller can look into, even after a refusal. */
export function runRule(context: Execution, snapshot: GameSnapshot, command: Command): Record<string, unknown> {
  const game = gameOf(snapshot);
  const rule = ruleFor(game, command.verb);
  context.oneOff = command.mod;
  return { ...rule.run(context, command.ids ? withNames(game, rule.spec, command) : command) };
}

/** `run` stands in for the verb's rule, when the command brings more than its text can hold. */
export function execute(
  snapshot: GameSnapshot,
  command: Command,
  options: Omit<ExecutionOptions, 'forced'>,
  run?: (context: RuleContext) => RuleResult,
): CommandResult {
  const context = new Execution(snapshot, { ...options, forced: command.force });
  context.oneOff = command.mod;
  const data = run ? { ...run(context) } : runRule(context, snapshot, command);
  const aftermath = { command, before: gameOf(snapshot), changes: context.changes(), trace: context.aimed.trace ?? [] };
  options.dice.finish?.();
  if (context.oneOff && !context.oneOff.ifRolled)
    throw new InvalidInput('Nobody makes a roll here that mod= could change.');
  for (const module of modulesOf(context)) module.afterCommand?.(context, aftermath);
  // Players who are told anything new are told the time with it.
  if (context.hasToldPlayersNow()) clockOf(context).playersSeconds = null;
  return resultOf(context, data);
}

export function resultOf(context: Execution, data: Record<string, unknown> = {}): CommandResult {
  const changes = context.changes();
  const saved = changes.map((change) => recordToSave(context.registry, change));
  return { changes, saved, events: context.events(), data, shows: context.shows, writings: context.writings };
}
