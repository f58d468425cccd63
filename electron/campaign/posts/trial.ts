// Tries a plan's commands one after another, on a copy of the game.

import type { Game } from '#engine/context.ts';
import { type Dice, diceFor, throwawayDice } from '#engine/dice.ts';
import { type GameSnapshot, gameOf } from '#engine/draft.ts';
import { governingRuleSet } from '#engine/in-force.ts';
import { mapOf } from '#engine/places.ts';
import type { Command } from '#shared/commands/command.ts';
import type { Cell } from '#shared/grid/cell.ts';
import type { Change, Character } from '#shared/model/records.ts';
import type { GameState } from '#shared/model/state.ts';
import { applyChange, copyState } from '#shared/model/state.ts';
import { marksOf } from '#world/board/board.ts';
import { dryRun } from '../previews/previews.ts';

const TRIES = 12;

export interface Attempt {
  problem?: Error;
  /** How many of the faces on offer it took, and whether it needed more. */
  taken: number;
  rolls: boolean;
  trace?: Cell[];
  changes: Change[];
  /** How many hordes it left on the map, over all the rolls that were tried. */
  risk?: number;
}

export class Trial {
  private readonly base: GameSnapshot;
  private readonly state: GameState;

  constructor(snapshot: GameSnapshot) {
    this.base = snapshot;
    this.state = copyState(snapshot.state);
  }

  get snapshot(): GameSnapshot {
    return { ...this.base, state: this.state };
  }

  get game(): Game {
    return gameOf(this.snapshot);
  }

  /** The map whose cells a character's orders name. */
  sceneOf({ id }: Character): string | null {
    return this.state.character.get(id)?.at?.map ?? this.base.scene;
  }

  apLeft({ id }: Character): number | undefined {
    const character = this.state.character.get(id);
    return character && governingRuleSet(this.game, character).points(this.game, character)?.left;
  }

  /**
   * It takes as many of `faces` as it asks for. The campaign's own dice are never looked at: where the app will roll,
   * the result that changes least is assumed, so that a plan is not faulted for a kill that may not come.
   */
  attempt(who: Character, command: Command, faces: readonly number[]): Attempt {
    const snapshot = { ...this.snapshot, scene: this.sceneOf(who) };
    const once = (seed: number): Attempt & { hordes: number } => {
      const [typed, others] = [
        diceFor({ ...command, dice: { faces: [...faces], rollRest: false } }),
        throwawayDice(seed),
      ];
      let thrown = 0;
      const dice: Dice = { throw: (...asked) => (thrown++ < faces.length ? typed : others).throw(...asked) };
      const { context, problem } = dryRun(snapshot, command, dice);
      const hordes =
        who.at && command.args.cell
          ? marksOf(context, mapOf(context, who.at)).filter(({ kind }) => kind === 'horde')
          : [];
      return {
        ...{ problem, taken: Math.min(thrown, faces.length), rolls: thrown > faces.length },
        trace: context.aimed.trace?.map(({ x, y }) => ({ x, y })),
        changes: problem ? [] : context.changes(),
        hordes: hordes.length,
      };
    };
    const first = once(0);
    const rest = first.rolls && !first.problem ? Array.from({ length: TRIES }, (_, seed) => once(seed + 1)) : [];
    const least = rest.reduce(
      (least, one) =>
        !one.problem && (least.hordes - one.hordes || one.changes.length - least.changes.length) < 0 ? one : least,
      first,
    );
    return { ...least, risk: rest.reduce((sum, { hordes }) => sum + hordes, 0) };
  }

  keep({ changes }: Attempt): void {
    for (const change of changes) applyChange(this.state, change);
  }
}
