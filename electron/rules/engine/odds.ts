// Odds come from running the real rule over its dice, never from a second formula.

import type { Command } from '#shared/commands/command.ts';
import type { Chances } from '#shared/model/chances.ts';
import type { Dice } from './dice.ts';
import { throwawayDice } from './dice.ts';
import type { GameSnapshot } from './draft.ts';
import { runRule } from './execute.ts';
import { SilentExecution } from './execution.ts';

interface Effort {
  /** Beyond so many, the odds are sampled. */
  combinations: number;
  samples: number;
  /** Either stops after so many dice and sentences in all. Unlike a time limit, it is the same on every machine. */
  work: number;
}

export const THOROUGH: Effort = { combinations: 10_000, samples: 4000, work: Number.POSITIVE_INFINITY };
/** For the main thread. When they are not exact, the thorough ones are worked out in a worker. */
export const QUICK: Effort = { combinations: 600, samples: 600, work: 2400 };

/** Ends a run early. It is no Error, since making a stack trace for every run is slow. */
class Settled {
  readonly outcome: string;

  constructor(outcome: string) {
    this.outcome = outcome;
  }
}

function onSettled(outcome: string): never {
  throw new Settled(outcome);
}

/** Runs one command again and again, and counts the work. */
class Runner {
  work = 0;
  private readonly snapshot: GameSnapshot;
  private readonly command: Command;

  constructor(snapshot: GameSnapshot, command: Command) {
    this.snapshot = snapshot;
    this.command = command;
  }

  outcomeWith(dice: Dice): string {
    const context = new SilentExecution(this.snapshot, { dice, forced: this.command.force, onSettled });
    try {
      return String(runRule(context, this.snapshot, this.command).outcome ?? 'done');
    } catch (thrown) {
      if (thrown instanceof Settled) return thrown.outcome;
      throw thrown;
    } finally {
      this.work += context.rolls.length + context.timesTold;
    }
  }
}

function sorted(chances: Map<string, number>, exact: boolean): Chances {
  return { chances: [...chances].sort(([a], [b]) => a.localeCompare(b)), exact };
}

class TooManyCombinations extends Error {}

/** Turns the dice like an odometer, whose wheels are whichever dice the rule asks for on the way. It gives up at the limits. */
export function exactOdds(
  snapshot: GameSnapshot,
  command: Command,
  effort: Effort,
  onProgress?: (share: number) => void,
): Chances | undefined {
  const runner = new Runner(snapshot, command);
  const chances = new Map<string, number>();
  const wheels: { face: number; sides: number }[] = [];
  let [asked, combinations] = [0, 1];
  const dice: Dice = {
    throw({ sides }) {
      let wheel = wheels[asked];
      if (!wheel) {
        wheel = { face: 1, sides };
        wheels.push(wheel);
        combinations += sides - 1;
        if (combinations > effort.combinations) throw new TooManyCombinations();
      }
      asked += 1;
      return { face: wheel.face, typed: false };
    },
  };
  try {
    while (runner.work <= effort.work) {
      asked = 0;
      const outcome = runner.outcomeWith(dice);
      chances.set(outcome, (chances.get(outcome) ?? 0) + wheels.reduce((chance, { sides }) => chance / sides, 1));
      const turning = wheels.findLast(({ face, sides }) => face < sides);
      if (!turning) return sorted(chances, true);
      turning.face += 1;
      wheels.length = wheels.indexOf(turning) + 1;
      onProgress?.(combinations / effort.combinations);
    }
  } catch (error) {
    if (!(error instanceof TooManyCombinations)) throw error;
  }
  return undefined;
}

function sampledOdds(
  snapshot: GameSnapshot,
  command: Command,
  effort: Effort,
  onProgress?: (share: number) => void,
): Chances {
  const [runner, dice] = [new Runner(snapshot, command), throwawayDice(1)];
  const outcomes: string[] = [];
  while (outcomes.length < effort.samples && runner.work <= effort.work) {
    outcomes.push(runner.outcomeWith(dice));
    onProgress?.(outcomes.length / effort.samples);
  }
  const times = [...Map.groupBy(outcomes, (outcome) => outcome)];
  return sorted(new Map(times.map(([outcome, { length }]) => [outcome, length / outcomes.length])), false);
}

export function oddsOf(
  snapshot: GameSnapshot,
  command: Command,
  effort = THOROUGH,
  onProgress?: (share: number) => void,
): Chances {
  const half =
    (start: number) =>
    (share: number): void =>
      onProgress?.(start + Math.floor(50 * share) / 100);
  return exactOdds(snapshot, command, effort, half(0)) ?? sampledOdds(snapshot, command, effort, half(0.5));
}
