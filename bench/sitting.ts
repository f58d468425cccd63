// A campaign that is played by console lines in memory, with no file, for benchmarks that play thousands.

import type { Game } from '#engine/context.ts';
import { STREAMS } from '#engine/dice.ts';
import type { GameSnapshot } from '#engine/draft.ts';
import { gameOf } from '#engine/draft.ts';
import type { CommandResult } from '#engine/execute.ts';
import { execute, resultOf } from '#engine/execute.ts';
import { Execution } from '#engine/execution.ts';
import { optionalIn } from '#engine/in-force.ts';
import { isUserError } from '#shared/errors.ts';
import { applyChange, emptyState } from '#shared/model/state.ts';
import { beginCampaign } from '#world/starter.ts';
import { readLine } from '../electron/campaign/host/host-commands.ts';
import { REGISTRY } from '../electron/campaign/registry/registry.ts';

export class Sitting {
  readonly snapshot: GameSnapshot = { state: emptyState(), registry: REGISTRY, scene: null };
  private entry = 0;

  constructor(ruleSets: string, seed: number, lines: readonly string[]) {
    const context = new Execution(this.snapshot, { dice: STREAMS, entry: 0 });
    const chosen = optionalIn(REGISTRY).filter(({ id }) => ruleSets.split(',').includes(id));
    beginCampaign(context, 'Bench', chosen, seed);
    this.keep(resultOf(context));
    for (const line of lines) this.play(line);
  }

  get game(): Game {
    return gameOf(this.snapshot);
  }

  play(line: string): void {
    this.keep(execute(this.snapshot, readLine(this.game, line), { dice: STREAMS, entry: this.entry }));
  }

  /** Answers whether the rules allowed it. */
  tries(line: string): boolean {
    try {
      this.play(line);
      return true;
    } catch (error) {
      if (isUserError(error)) return false;
      throw error;
    }
  }

  private keep({ changes, shows }: CommandResult): void {
    for (const change of changes) applyChange(this.snapshot.state, change);
    this.snapshot.scene = shows ?? this.snapshot.scene;
    this.entry += 1;
  }
}
