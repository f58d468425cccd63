// A seeded player of any rule set. It does only what the window offers, forces nothing, and plays in memory.

import type { Game } from '#engine/context.ts';
import { type Dice, STREAMS } from '#engine/dice.ts';
import { type GameSnapshot, gameOf } from '#engine/draft.ts';
import { type CommandResult, execute, resultOf } from '#engine/execute.ts';
import { Execution } from '#engine/execution.ts';
import { clockOf, modulesFor, modulesOf } from '#engine/in-force.ts';
import type { AvailableAction, Registry } from '#engine/module.ts';
import { type Command, commandFor } from '#shared/commands/command.ts';
import { REPLACE, TURN } from '#shared/commands/core.ts';
import { isUserError } from '#shared/errors.ts';
import type { Character } from '#shared/model/records.ts';
import { applyChange, emptyState } from '#shared/model/state.ts';
import { partyOf } from '#world/characters/characters.ts';
import { summaryOf } from '#world/characters/summaries.ts';
import { beginCampaign } from '#world/starter.ts';
import { readLine } from '../campaign/host/host-commands.ts';
import { dryRun, panelOf, sceneStatusOf } from '../campaign/previews/previews.ts';
import { companyOf } from '../campaign/previews/sheets.ts';
import { REGISTRY } from '../campaign/registry/registry.ts';
import { Chance } from './random-commands.ts';

export interface BotSetup {
  ruleSets: readonly string[];
  /** Console lines that set the table. Each must be a rule: there is no file to import into or undo. */
  script: string;
  seed: number;
  registry?: Registry;
  /** The most offers that it tries in one turn. */
  triesATurn?: number;
  /** Hears of each command that the bot plays, while the state is still the one that offered it. */
  onPlay?(command: Command, performance: CommandResult, snapshot: GameSnapshot): void;
}

/** A turn that is still refused after so many calls have been answered is a dead end. */
const MOST_PROMPTS = 50;
/** One time in so many, it looks at the folded part of the list, or plays a zombie. */
const RARELY = 6;

export class Bot {
  readonly snapshot: GameSnapshot;
  private readonly setup: BotSetup;
  private readonly chance: Chance;
  /** The lost are offered a replacement for ever, and get one. */
  private readonly replaced = new Set<string>();
  private entry = 0;

  constructor(setup: BotSetup) {
    const { ruleSets, script, seed, registry = REGISTRY } = setup;
    this.setup = setup;
    this.chance = new Chance(seed);
    this.snapshot = { state: emptyState(), registry, scene: null };
    const play = new Execution(this.snapshot, { dice: STREAMS, entry: 0 });
    const chosen = registry.ruleSets.filter(({ id }) => ruleSets.includes(id));
    beginCampaign(play, 'Bot', chosen, seed);
    this.keep(resultOf(play));
    for (const line of script.split('\n').filter((one) => one.trim()))
      this.keep(execute(this.snapshot, readLine(this.game, line), { dice: STREAMS, entry: this.entry }));
  }

  get game(): Game {
    return gameOf(this.snapshot);
  }

  /** Plays some actions and ends the turn. Throws at a dead end, and at any error that is not a plain refusal. */
  playTurn(): void {
    this.replaceTheLost();
    for (let tries = this.chance.between(1, this.setup.triesATurn ?? 8); tries > 0; tries -= 1) {
      this.answerPrompt();
      this.tryAnAction();
    }
    // A turn is of one rule set, so a party split over several must end it on each of their maps in time.
    const turn = { ...commandFor(TURN, {}), map: this.chance.pick(partyOf(this.game))?.at?.map };
    for (let answered = 0; !this.attempt(turn) || clockOf(this.game).endingTurn; answered += 1) {
      if (answered < MOST_PROMPTS && !dryRun(this.snapshot, turn).problem) continue;
      if (answered === MOST_PROMPTS || !this.answerPrompt())
        throw new Error(`Seed ${this.setup.seed} is at a dead end: ${dryRun(this.snapshot, turn).problem?.message}`);
    }
  }

  private keep({ changes, shows }: CommandResult): void {
    for (const change of changes) applyChange(this.snapshot.state, change);
    this.snapshot.scene = shows ?? this.snapshot.scene;
    this.entry += 1;
  }

  /** Plays a command unless the window would show it as refused. Answers whether it did. */
  private attempt(command: Command): boolean {
    const there = { ...this.snapshot, scene: command.map ?? this.snapshot.scene };
    let rolled = false;
    const dice: Dice = {
      throw(...wanted) {
        rolled = true;
        return STREAMS.throw(...wanted);
      },
    };
    let performance: CommandResult;
    try {
      performance = execute(there, command, { dice, entry: this.entry });
    } catch (error) {
      // The window tries a command with other dice, so it can miss a refusal that comes after a roll.
      if (isUserError(error) && (!rolled || dryRun(there, command).problem)) return false;
      throw new Error(`Seed ${this.setup.seed} failed at ${JSON.stringify(command)}`, { cause: error });
    }
    this.setup.onPlay?.(command, performance, this.snapshot);
    this.keep(performance);
    return true;
  }

  private attemptOneOf(commands: Command[]): boolean {
    const command = this.chance.pick(commands);
    return command !== undefined && this.attempt(command);
  }

  private answerPrompt(): boolean {
    const { game } = this;
    if (!modulesOf(game).some((module) => module.prompts?.(game).length)) return false;
    const choices = sceneStatusOf(this.snapshot).prompts.flatMap(({ actions }) =>
      actions.flatMap((one) => one.choices),
    );
    return this.attemptOneOf(choices.filter(({ refusal }) => !refusal).map(({ command }) => command));
  }

  /** What their sheet lists, before any of it is tried. Sometimes they leave their company behind. */
  private actionsOf(character: Character): AvailableAction[] {
    const game = gameOf({ ...this.snapshot, scene: character.at?.map ?? this.snapshot.scene });
    const company = this.chance.oneIn(3) ? [] : companyOf(game, character);
    return modulesFor(game, character).flatMap((module) => module.actions?.(game, character, company) ?? []);
  }

  private take(character: Character, action: AvailableAction | undefined): boolean {
    const map = character.at?.map ?? this.snapshot.scene ?? undefined;
    return this.attemptOneOf((action?.choices ?? []).map(({ command }) => ({ map, ...command })));
  }

  private replaceTheLost(): void {
    for (const lost of this.game.all('character', ({ id, life }) => life !== 'alive' && !this.replaced.has(id))) {
      const action = this.actionsOf(lost).find(({ partial }) => partial.verb === REPLACE.verb);
      if (this.take(lost, action)) this.replaced.add(lost.id);
    }
  }

  /** The enabled buttons of one of the panels that their conditions link to. */
  private buttonsOf(character: Character): Command[] {
    const request = this.chance.pick(summaryOf(this.game, character).conditions.flatMap(({ panel }) => panel ?? []));
    const panel = request && panelOf(this.snapshot, request);
    if (!panel) return [];
    return [...panel.tables.flatMap(({ rows }) => rows.flat()), ...panel.buttons].flatMap((cell) =>
      cell.kind === 'button' && !cell.done && !cell.refusal ? cell.command : [],
    );
  }

  private tryAnAction(): void {
    const { chance } = this;
    const anyone = chance.oneIn(RARELY);
    const character = chance.pick(
      this.game.all('character', ({ life, side }) => anyone || (life === 'alive' && side !== 'zombie')),
    );
    if (!character || (chance.oneIn(RARELY) && this.attemptOneOf(this.buttonsOf(character)))) return;
    const unfolded = chance.oneIn(RARELY);
    const actions = this.actionsOf(character).filter(
      ({ choices, occasional, forTheDead, partial }) =>
        choices.length > 0 &&
        (unfolded || !occasional) &&
        (forTheDead || character.life !== 'dead') &&
        partial.verb !== REPLACE.verb,
    );
    this.take(character, chance.pick(actions));
  }
}
