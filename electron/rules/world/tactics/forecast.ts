// Plays a fight to its end many times, under the real rules, with dice of its own.

import type { Game } from '#engine/context.ts';
import { throwawayDice } from '#engine/dice.ts';
import { type GameSnapshot, gameOf } from '#engine/draft.ts';
import { execute } from '#engine/execute.ts';
import { SilentExecution } from '#engine/execution.ts';
import { currentMap, ruleSetOfMap } from '#engine/in-force.ts';
import type { Command } from '#shared/commands/command.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Estimate, Forecast } from '#shared/model/chances.ts';
import { applyChange, copyState } from '#shared/model/state.ts';
import { isStanding } from '../characters/characters.ts';
import { isInfected } from '../characters/infection.ts';
import { skipToNextTurn } from '../clock/clock.ts';

export const RUNS = 1000;
const MOST_TURNS = 100;
/** Everyone may have acted already, or be staggered, so one idle turn is no stalemate. */
const MOST_IDLE_TURNS = 3;
const Z_95 = 1.96;

interface Run {
  /** The turn in which a door or window first gave way. */
  breach: number | undefined;
  ending: 'won' | 'wipe' | 'undecided';
  turns: number;
  fates: { death: boolean; down: boolean; infection: boolean }[];
}

/** The wider side of Wilson's interval, which stays honest near 0 and 1. */
function shareOf<T>(runs: readonly T[], holds: (run: T) => unknown): Estimate {
  const [count, squared] = [runs.length, Z_95 ** 2];
  const value = runs.filter(holds).length / count;
  const centre = (value + squared / (2 * count)) / (1 + squared / count);
  const half = (Z_95 * Math.sqrt((value * (1 - value)) / count + squared / (4 * count ** 2))) / (1 + squared / count);
  return { value, margin: half + Math.abs(centre - value) };
}

function meanOf(values: readonly number[]): Estimate {
  const count = Math.max(1, values.length);
  const value = values.reduce((sum, one) => sum + one, 0) / count;
  const variance = values.reduce((sum, one) => sum + (one - value) ** 2, 0) / Math.max(1, count - 1);
  return { value, margin: Z_95 * Math.sqrt(variance / count) };
}

/** Fog and those who are elsewhere have no part in a fight, and cost time. */
function arena(snapshot: GameSnapshot, withHidden: boolean): GameSnapshot {
  const map = currentMap(gameOf(snapshot));
  const state = copyState(snapshot.state);
  state.map.set(map.id, { ...map, fog: false });
  for (const character of state.character.values()) {
    if (character.at?.map !== map.id) state.character.delete(character.id);
    else if (withHidden) state.character.set(character.id, { ...character, hidden: false });
  }
  return { ...snapshot, state };
}

export interface ForecastOptions {
  runs?: number;
  /** Those who are hiding join in. */
  hidden?: boolean;
  /** It is played first, on the copy, and the fight is on the map that it leads to. */
  after?: Command;
}

function played(snapshot: GameSnapshot, command: Command): GameSnapshot {
  const there = { ...snapshot, scene: command.map ?? snapshot.scene };
  const [{ changes, shows }, state] = [execute(there, command, { dice: throwawayDice(0) }), copyState(snapshot.state)];
  for (const change of changes) applyChange(state, change);
  return { ...snapshot, state, scene: shows ?? there.scene };
}

export function forecastOf(
  given: GameSnapshot,
  { runs: count = RUNS, hidden = false, after }: ForecastOptions,
  onProgress?: (share: number) => void,
): Forecast {
  const snapshot = arena(after ? played(given, after) : given, hidden);
  const game = gameOf(snapshot);
  const map = currentMap(game);
  const { tactics } = ruleSetOfMap(game, map);
  const [party, against] = [tactics.party(game, map), tactics.threat(game, map)];
  if (!against) throw new InvalidInput(`Nothing${hidden ? '' : ' in the open'} opposes the party on ${map.name}.`);
  if (!party.some((one) => isStanding(game, one)))
    throw new InvalidInput(`Nobody of the party is standing on ${map.name}.`);
  const dice = throwawayDice(1);

  const brokenIn = (when: Game): number =>
    when.look('wall', (wall) => wall.map === map.id && wall.broken !== undefined && wall.state === 'open').length;

  function fightOut(): Run {
    const context = new SilentExecution(snapshot, { dice });
    const fighters = party.flatMap(({ id }) => context.get('character', id) ?? []);
    const endingNow = (): Run['ending'] | undefined => {
      if (!fighters.some((one) => one.side !== 'zombie' && isStanding(context, one))) return 'wipe';
      return tactics.threat(context, map) ? undefined : 'won';
    };
    let [turns, idle] = [0, 0];
    let breach: number | undefined;
    let ending: Run['ending'] | undefined;
    while (!ending && turns < MOST_TURNS && idle < MOST_IDLE_TURNS) {
      if (turns > 0) skipToNextTurn(context);
      turns += 1;
      const acted = [tactics.act(context, map, 'party'), tactics.act(context, map, 'opposition')];
      idle = acted.includes(true) ? 0 : idle + 1;
      ending = endingNow();
      if (breach === undefined && brokenIn(context) > brokenIn(game)) breach = turns;
    }
    const fates = fighters.map((one, index) => ({
      death: one.life !== 'alive',
      down: one.life === 'alive' && !isStanding(context, one),
      infection: (isInfected(context, one) || one.life === 'undead') && !isInfected(game, party[index] ?? one),
    }));
    return { ending: ending ?? 'undecided', turns, breach, fates };
  }

  const runs = Array.from({ length: count }, (_, index) => {
    if (index % Math.ceil(count / 100) === 0) onProgress?.(index / count);
    return fightOut();
  });
  const lengths = runs.flatMap(({ ending, turns }) => (ending === 'undecided' ? [] : [turns]));
  const longest = lengths.reduce((most, turns) => Math.max(most, turns), 0);
  const [won, wipe, undecided] = [
    shareOf(runs, ({ ending }) => ending === 'won'),
    shareOf(runs, ({ ending }) => ending === 'wipe'),
    shareOf(runs, ({ ending }) => ending === 'undecided'),
  ];
  const breaches = runs.flatMap(({ breach }) => breach ?? []);
  return {
    ...(breaches.length > 0
      ? { breach: { chance: shareOf(runs, ({ breach }) => breach !== undefined), turn: meanOf(breaches) } }
      : {}),
    ...{ runs: count, tactics: tactics.statement, against, won, wipe, undecided },
    turns: {
      ...meanOf(lengths),
      spread: Array.from({ length: longest }, (_, turn) => lengths.filter((one) => one === turn + 1).length / count),
    },
    survivors: party.map(({ name }, index) => ({
      name,
      death: shareOf(runs, ({ fates }) => fates[index]?.death),
      down: shareOf(runs, ({ fates }) => fates[index]?.down),
      infection: shareOf(runs, ({ fates }) => fates[index]?.infection),
    })),
  };
}
