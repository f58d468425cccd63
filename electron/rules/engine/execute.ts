// (state, command, dice) → changes and what happened. Nothing here touches the state that it is given.

import type { z } from 'zod';
import type { Command } from '#shared/commands/command.ts';
import { SET } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import { sameCell } from '#shared/grid/cell.ts';
import type { GameEvent } from '#shared/model/events.ts';
import { type Change, type Kind, type Place, RECORD_SCHEMAS, type Records } from '#shared/model/records.ts';
import { quoted } from '#shared/words.ts';
import { placeOn } from '#world/board/board.ts';
import { vetNewcomers } from '#world/by-post.ts';
import { altersSight, rememberSights } from '#world/vision/fog.ts';
import type { Game, Rule, RuleContext, RuleResult } from './context.ts';
import { type GameSnapshot, gameOf } from './draft.ts';
import { Execution, type ExecutionOptions } from './execution.ts';
import { clockOf, modulesOf } from './in-force.ts';
import type { Registry } from './module.ts';

export interface CommandResult {
  changes: Change[];
  events: GameEvent[];
  data: Record<string, unknown>;
  /** The id of the map that it makes the current one. */
  shows?: string;
  writings: ReadonlyMap<string, string>;
}

export function ruleFor(game: Game, verb: string): Rule {
  const has = (rule: Rule): boolean => rule.spec.verb === verb;
  const rule = modulesOf(game)
    .flatMap(({ rules = [] }) => rules)
    .find(has);
  if (rule) return rule;
  const owner = game.registry.ruleSets.find(({ rules }) => rules?.some(has));
  if (owner)
    throw new InvalidInput(`${quoted(verb)} belongs to the ${owner.name} rule set, which is not on in this campaign.`);
  throw new InvalidInput(`${quoted(verb)} is not a command that changes the game.`);
}

/** Runs a command's rule in a play that the caller can look into, even after a refusal. */
export function runRule(context: Execution, snapshot: GameSnapshot, command: Command): Record<string, unknown> {
  return ruleFor(gameOf(snapshot), command.verb).run(context, command) ?? {};
}

/** The cells that a player character has just passed through, from each of which they looked about. */
function wayWalked(before: Game, context: Execution): Place[] {
  const { trace = [] } = context.aimed;
  const [start, end] = [trace[0], trace.at(-1)];
  if (!start || !end || trace.length < 3) return [];
  const [walker] = context.all('character', ({ id, at, side, hidden }) => {
    const was = before.get('character', id)?.at;
    return side === 'player' && !hidden && Boolean(at && was && sameCell(at, end) && sameCell(was, start));
  });
  const map = walker?.at?.map;
  return map === undefined ? [] : trace.map((cell) => placeOn({ id: map }, cell));
}

/** `run` stands in for the verb's rule, when the command brings more than its text can hold. */
export function execute(
  snapshot: GameSnapshot,
  command: Command,
  terms: Omit<ExecutionOptions, 'forced'>,
  run?: (context: RuleContext) => RuleResult,
): CommandResult {
  const context = new Execution(snapshot, { ...terms, forced: command.force });
  const data = run ? (run(context) ?? {}) : runRule(context, snapshot, command);
  terms.dice.finish?.();
  vetNewcomers(gameOf(snapshot), context, command.verb === SET.verb);
  if (altersSight(context.changes(), (id) => snapshot.state.character.get(id)))
    rememberSights(context, wayWalked(gameOf(snapshot), context));
  // Players who are told anything new are told the time with it.
  if (context.hasToldPlayersNow()) clockOf(context).playersSeconds = null;
  return resultOf(context, data);
}

export function resultOf(context: Execution, data: Record<string, unknown> = {}): CommandResult {
  const changes = context.changes();
  for (const { kind, record } of changes) if (record) checkedRecord(context.registry, kind, record);
  return { changes, events: context.events(), data, shows: context.shows, writings: context.writings };
}

/** Checks a record against its schema, and each block against its rule set's. Throws when it does not fit. */
export function checkedRecord<K extends Kind>(registry: Registry, kind: K, value: unknown): Records[K] {
  const record = RECORD_SCHEMAS[kind].parse(value);
  if (!('blocks' in record)) return record;
  for (const { id, blockSchemas = {} } of [...registry.general, ...registry.ruleSets, ...registry.bridges]) {
    const schemas: Partial<Record<Kind, z.ZodType>> = blockSchemas;
    if (record.blocks[id]) schemas[kind]?.parse(record.blocks[id]);
  }
  return record;
}
