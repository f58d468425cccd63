// Where faces come from. Rules never know which source they are given.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Command } from '#shared/commands/command.ts';
import { InvalidInput } from '#shared/errors.ts';
import { needsText } from '#shared/model/events.ts';
import type { Records } from '#shared/model/records.ts';
import type { DieRequest } from '#shared/views/actions.ts';
import { countOf } from '#shared/words.ts';
import type { Game } from './context.ts';
import { recordOf } from './in-force.ts';

export interface Dice {
  throw(die: DieRequest & { isMoot?: boolean }, secret: boolean, game: Game): { face: number; typed: boolean };
  /** Called when the rule has finished. */
  finish?(): void;
}

/** Stops a rule whose next face has not been typed. The command is run again with it. */
export class DieMissing extends InvalidInput {
  readonly die: DieRequest;

  constructor(die: DieRequest) {
    super(`Another die is needed: ${describeDie(die)}${die.target ? `, which needs ${needsText(die.target)}` : ''}.`);
    this.die = die;
  }
}

function describeDie({ label, by, sides }: DieRequest): string {
  // A plain roll is labelled with its own notation, which names the die already.
  return `${by ? `${by}'s` : 'the'} ${/d[\d%]/.test(label) ? '' : `${label} `}d${sides}`;
}

/**
 * Secret rolls have a stream of their own, so that one never shifts a roll that players see. The salt is never drawn
 * from: it makes generated maps and names differ between campaigns, whoever rolls the dice.
 */
export function newStreams(seed: number): Records['stream'][] {
  const generator = xoroshiro128plus(seed);
  return ['public', 'secret', 'salt'].map((id) => {
    generator.jump();
    return { id, state: [...generator.getState()] };
  });
}

/** The streams are records like any other, so undo rewinds them and is no reroll. */
export const STREAMS: Dice = {
  throw({ sides }, secret, game) {
    const stream = recordOf(game, 'stream', secret ? 'secret' : 'public');
    const generator = xoroshiro128plusFromState(stream.state);
    const face = uniformInt(generator, 1, sides);
    stream.state = [...generator.getState()];
    return { face, typed: false };
  },
};

/** Dice that leave the campaign's streams alone. */
export function throwawayDice(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return { throw: ({ sides }) => ({ face: uniformInt(generator, 1, sides), typed: false }) };
}

/** `standIn` gives a face for one that has not been typed, so that the rule can be followed further. */
export function diceFor({ dice }: Command, standIn?: (die: DieRequest) => number): Dice {
  if (!dice) return STREAMS;
  let used = 0;
  return {
    throw(die, secret, game) {
      if ((dice.playersOnly && !die.ofPlayer) || (dice.neededOnly && die.isMoot))
        return STREAMS.throw(die, secret, game);
      const face = dice.faces[used];
      if (face === undefined && dice.rollRest) return STREAMS.throw(die, secret, game);
      if (face === undefined && standIn) return { face: standIn(die), typed: true };
      if (face === undefined) throw new DieMissing(die);
      if (face < 1 || face > die.sides) throw new InvalidInput(`${face} is not a face of ${describeDie(die)}.`);
      used += 1;
      return { face, typed: true };
    },
    finish() {
      if (used < dice.faces.length) {
        throw new InvalidInput(
          `Too many dice: ${dice.faces.length} typed, but this takes ${countOf(used, 'die', 'dice')}.`,
        );
      }
    },
  };
}
