// Odds come from running the real rule over its dice, never from a second formula.

import type { Command } from '#shared/commands/command.ts';
import type { Chances } from '#shared/views/forecast.ts';
import { type Dice, throwawayDice } from './dice.ts';
import type { GameSnapshot } from './draft.ts';
import { runRule } from './execute.ts';
import { SilentExecution } from './execution.ts';

interface Effort {
  /** Beyond so many, the odds are sampled. */
  combinations: number;
  samples: number;
}

const THOROUGH: Effort = { combinations: 10_000, samples: 4000 };
/** For odds that follow the GM's pointer. When they are not exact, the window asks for the thorough ones. */
export const QUICK: Effort = { combinations: 600, samples: 600 };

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

export function oddsOf(snapshot: GameSnapshot, command: Command, effort = THOROUGH): Chances {
  const outcomeWith = (dice: Dice): string => {
    const context = new SilentExecution(snapshot, { dice, forced: command.force, onSettled });
    try {
      return String(runRule(context, snapshot, command).outcome ?? 'done');
    } catch (thrown) {
      if (thrown instanceof Settled) return thrown.outcome;
      throw thrown;
    }
  };
  const chances = enumerate(outcomeWith, effort.combinations);
  const found = [...(chances ?? sample(outcomeWith, effort.samples))];
  return { chances: found.sort(([a], [b]) => a.localeCompare(b)), exact: chances !== undefined };
}

class TooManyCombinations extends Error {}

/** Turns the dice like an odometer, whose wheels are whichever dice the rule asks for on the way. */
function enumerate(outcomeWith: (dice: Dice) => string, most: number): Map<string, number> | undefined {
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
        if (combinations > most) throw new TooManyCombinations();
      }
      asked += 1;
      return { face: wheel.face, typed: false };
    },
  };
  try {
    for (;;) {
      asked = 0;
      const outcome = outcomeWith(dice);
      chances.set(outcome, (chances.get(outcome) ?? 0) + wheels.reduce((chance, { sides }) => chance / sides, 1));
      const turning = wheels.findLast(({ face, sides }) => face < sides);
      if (!turning) return chances;
      turning.face += 1;
      wheels.length = wheels.indexOf(turning) + 1;
    }
  } catch (error) {
    if (error instanceof TooManyCombinations) return undefined;
    throw error;
  }
}

function sample(outcomeWith: (dice: Dice) => string, samples: number): Map<string, number> {
  const dice = throwawayDice(1);
  const outcomes = Map.groupBy(
    Array.from({ length: samples }, () => outcomeWith(dice)),
    (outcome) => outcome,
  );
  return new Map([...outcomes].map(([outcome, times]) => [outcome, times.length / samples]));
}
