// Tries a plan's commands one after another, on a copy of the game.
import { governingRuleSet } from '#core/campaign.ts';
import { type Dice, diceFor, throwawayDice } from '#core/dice.ts';
import { gameOf, type Situation } from '#core/draft.ts';
import type { Game } from '#core/game.ts';
import type { Command } from '#shared/commands/command.ts';
import type { Cell } from '#shared/grid/cell.ts';
import { type Change, type Character, copyOf, type Shelves, shelve } from '#shared/records.ts';
import { tryOut } from '../previews.ts';

const TRIES = 12;

export interface Attempt {
  problem?: Error;
  /** How many of the faces on offer it took, and whether it needed more. */
  taken: number;
  rolls: boolean;
  trace?: Cell[];
  changes: Change[];
}

export class Trial {
  private readonly base: Situation;
  private readonly shelves: Shelves;

  constructor(situation: Situation) {
    this.base = situation;
    this.shelves = copyOf(situation.shelves);
  }

  get situation(): Situation {
    return { ...this.base, shelves: this.shelves };
  }

  get game(): Game {
    return gameOf(this.situation);
  }

  /** The map whose cells a character's orders name. */
  sceneOf({ id }: Character): string | null {
    return this.shelves.character.get(id)?.at?.map ?? this.base.scene;
  }

  apLeft({ id }: Character): number | undefined {
    const character = this.shelves.character.get(id);
    return character && governingRuleSet(this.game, character).points(this.game, character)?.left;
  }

  /**
   * It takes as many of `faces` as it asks for. The campaign's own dice are never looked at: where the app will roll,
   * the result that changes least is assumed, so that a plan is not faulted for a kill that may not come.
   */
  attempt(who: Character, command: Command, faces: readonly number[]): Attempt {
    const situation = { ...this.situation, scene: this.sceneOf(who) };
    const once = (seed: number): Attempt => {
      const [typed, others] = [
        diceFor({ ...command, dice: { faces: [...faces], rollRest: false } }),
        throwawayDice(seed),
      ];
      let thrown = 0;
      const dice: Dice = { throw: (...asked) => (thrown++ < faces.length ? typed : others).throw(...asked) };
      const { play, problem } = tryOut(situation, command, dice);
      return {
        ...{ problem, taken: Math.min(thrown, faces.length), rolls: thrown > faces.length },
        trace: play.aimed.trace?.map(({ x, y }) => ({ x, y })),
        changes: problem ? [] : play.changes(),
      };
    };
    const first = once(0);
    const rest = first.rolls && !first.problem ? Array.from({ length: TRIES }, (_, seed) => once(seed + 1)) : [];
    return rest.reduce(
      (least, one) => (!one.problem && one.changes.length < least.changes.length ? one : least),
      first,
    );
  }

  keep({ changes }: Attempt): void {
    for (const change of changes) shelve(this.shelves, change);
  }
}
