// (state, command, dice) → changes and what happened. Nothing here touches the state that it is given.

import type { z } from 'zod';
import type { Command } from '#shared/commands/command.ts';
import { SET } from '#shared/commands/core.ts';
import type { GameEvent } from '#shared/events.ts';
import { sameCell } from '#shared/grid/cell.ts';
import { Mistake } from '#shared/problems.ts';
import { type Change, type Kind, type Place, RECORD_SCHEMAS, type Records } from '#shared/records.ts';
import { quoted } from '#shared/words.ts';
import { vetNewcomers } from './by-post.ts';
import { clockOf, modulesOf } from './campaign.ts';
import { gameOf, type Situation } from './draft.ts';
import { altersSight, rememberSights } from './fog.ts';
import type { Game, Play, Registry, Result, Rule } from './game.ts';
import { placeOn } from './maps.ts';
import { RulePlay, type Terms } from './play.ts';

export interface Performance {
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
    throw new Mistake(`${quoted(verb)} belongs to the ${owner.name} rule set, which is not on in this campaign.`);
  throw new Mistake(`${quoted(verb)} is not a command that changes the game.`);
}

/** Runs a command's rule in a play that the caller can look into, even after a refusal. */
export function runRule(play: RulePlay, situation: Situation, command: Command): Record<string, unknown> {
  return ruleFor(gameOf(situation), command.verb).run(play, command) ?? {};
}

/** The cells that a player character has just passed through, from each of which they looked about. */
function wayWalked(before: Game, play: RulePlay): Place[] {
  const { trace = [] } = play.aimed;
  const [start, end] = [trace[0], trace.at(-1)];
  if (!start || !end || trace.length < 3) return [];
  const [walker] = play.all('character', ({ id, at, side, hidden }) => {
    const was = before.get('character', id)?.at;
    return side === 'player' && !hidden && Boolean(at && was && sameCell(at, end) && sameCell(was, start));
  });
  const map = walker?.at?.map;
  return map === undefined ? [] : trace.map((cell) => placeOn({ id: map }, cell));
}

/** `run` stands in for the verb's rule, when the command brings more than its text can hold. */
export function perform(
  situation: Situation,
  command: Command,
  terms: Omit<Terms, 'forced'>,
  run?: (play: Play) => Result,
): Performance {
  const play = new RulePlay(situation, { ...terms, forced: command.force });
  const data = run ? (run(play) ?? {}) : runRule(play, situation, command);
  terms.dice.finish?.();
  vetNewcomers(gameOf(situation), play, command.verb === SET.verb);
  if (altersSight(play.changes(), (id) => situation.shelves.character.get(id)))
    rememberSights(play, wayWalked(gameOf(situation), play));
  // Players who are told anything new are told the time with it.
  if (play.hasToldPlayersNow()) clockOf(play).playersSeconds = null;
  return concluded(play, data);
}

export function concluded(play: RulePlay, data: Record<string, unknown> = {}): Performance {
  const changes = play.changes();
  for (const { kind, record } of changes) if (record) checkedRecord(play.registry, kind, record);
  return { changes, events: play.events(), data, shows: play.shows, writings: play.writings };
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
