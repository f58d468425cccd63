// A seeded player of any rule set. It does only what the window offers, forces nothing, and plays in memory.
import { modulesFor, modulesOf } from '#core/campaign.ts';
import { cardOf } from '#core/cards.ts';
import { partyOf } from '#core/characters.ts';
import { type Dice, STREAMS } from '#core/dice.ts';
import { gameOf, type Situation } from '#core/draft.ts';
import type { Game, Offer, Registry } from '#core/game.ts';
import { concluded, type Performance, perform } from '#core/perform.ts';
import { RulePlay } from '#core/play.ts';
import { beginCampaign } from '#core/starter.ts';
import { type Command, commandFor } from '#shared/commands/command.ts';
import { REPLACE, TURN } from '#shared/commands/core.ts';
import { isPlainProblem } from '#shared/problems.ts';
import { type Character, emptyShelves, shelve } from '#shared/records.ts';
import { readLine } from '../campaign/errands.ts';
import { panelOf, standingOf, tryOut } from '../campaign/previews.ts';
import { REGISTRY } from '../campaign/registry.ts';
import { companyOf } from '../campaign/sheets.ts';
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
  onPlay?(command: Command, performance: Performance, situation: Situation): void;
}

/** A turn that is still refused after so many calls have been answered is a dead end. */
const MOST_CALLS = 50;
/** One time in so many, it looks at the folded part of the list, or plays a zombie. */
const RARELY = 6;

export class Bot {
  readonly situation: Situation;
  private readonly setup: BotSetup;
  private readonly chance: Chance;
  /** The lost are offered a replacement for ever, and get one. */
  private readonly replaced = new Set<string>();
  private entry = 0;

  constructor(setup: BotSetup) {
    const { ruleSets, script, seed, registry = REGISTRY } = setup;
    this.setup = setup;
    this.chance = new Chance(seed);
    this.situation = { shelves: emptyShelves(), registry, scene: null };
    const play = new RulePlay(this.situation, { dice: STREAMS, entry: 0 });
    const chosen = registry.ruleSets.filter(({ id }) => ruleSets.includes(id));
    beginCampaign(play, 'Bot', chosen, seed);
    this.keep(concluded(play));
    for (const line of script.split('\n').filter((one) => one.trim()))
      this.keep(perform(this.situation, readLine(this.game, line), { dice: STREAMS, entry: this.entry }));
  }

  get game(): Game {
    return gameOf(this.situation);
  }

  /** Plays some actions and ends the turn. Throws at a dead end, and at any error that is not a plain refusal. */
  playTurn(): void {
    this.replaceTheLost();
    for (let tries = this.chance.between(1, this.setup.triesATurn ?? 8); tries > 0; tries -= 1) {
      this.answerCall();
      this.tryAnOffer();
    }
    // A turn is of one rule set, so a party split over several must end it on each of their maps in time.
    const turn = { ...commandFor(TURN, {}), map: this.chance.pick(partyOf(this.game))?.at?.map };
    for (let answered = 0; !this.attempt(turn); answered += 1) {
      if (answered === MOST_CALLS || !this.answerCall())
        throw new Error(`Seed ${this.setup.seed} is at a dead end: ${tryOut(this.situation, turn).problem?.message}`);
    }
  }

  private keep({ changes, shows }: Performance): void {
    for (const change of changes) shelve(this.situation.shelves, change);
    this.situation.scene = shows ?? this.situation.scene;
    this.entry += 1;
  }

  /** Plays a command unless the window would show it as refused. Answers whether it did. */
  private attempt(command: Command): boolean {
    const there = { ...this.situation, scene: command.map ?? this.situation.scene };
    let rolled = false;
    const dice: Dice = {
      throw(...wanted) {
        rolled = true;
        return STREAMS.throw(...wanted);
      },
    };
    let performance: Performance;
    try {
      performance = perform(there, command, { dice, entry: this.entry });
    } catch (error) {
      // The window tries a command with other dice, so it can miss a refusal that comes after a roll.
      if (isPlainProblem(error) && (!rolled || tryOut(there, command).problem)) return false;
      throw new Error(`Seed ${this.setup.seed} failed at ${JSON.stringify(command)}`, { cause: error });
    }
    this.setup.onPlay?.(command, performance, this.situation);
    this.keep(performance);
    return true;
  }

  private attemptOneOf(commands: Command[]): boolean {
    const command = this.chance.pick(commands);
    return command !== undefined && this.attempt(command);
  }

  private answerCall(): boolean {
    const { game } = this;
    if (!modulesOf(game).some((module) => module.calls?.(game).length)) return false;
    const choices = standingOf(this.situation).calls.flatMap(({ actions }) => actions.flatMap((one) => one.choices));
    return this.attemptOneOf(choices.filter(({ refusal }) => !refusal).map(({ command }) => command));
  }

  /** What their sheet lists, before any of it is tried. Sometimes they leave their company behind. */
  private offersTo(character: Character): Offer[] {
    const game = gameOf({ ...this.situation, scene: character.at?.map ?? this.situation.scene });
    const company = this.chance.oneIn(3) ? [] : companyOf(game, character);
    return modulesFor(game, character).flatMap((module) => module.offers?.(game, character, company) ?? []);
  }

  private take(character: Character, offer: Offer | undefined): boolean {
    const map = character.at?.map ?? this.situation.scene ?? undefined;
    return this.attemptOneOf((offer?.choices ?? []).map(({ command }) => ({ map, ...command })));
  }

  private replaceTheLost(): void {
    for (const lost of this.game.all('character', ({ id, life }) => life !== 'alive' && !this.replaced.has(id))) {
      const offer = this.offersTo(lost).find(({ partial }) => partial.verb === REPLACE.verb);
      if (this.take(lost, offer)) this.replaced.add(lost.id);
    }
  }

  /** The enabled buttons of one of the panels that their conditions link to. */
  private buttonsOf(character: Character): Command[] {
    const request = this.chance.pick(cardOf(this.game, character).conditions.flatMap(({ panel }) => panel ?? []));
    const panel = request && panelOf(this.situation, request);
    if (!panel) return [];
    return [...panel.tables.flatMap(({ rows }) => rows.flat()), ...panel.buttons].flatMap((cell) =>
      cell.kind === 'button' && !cell.done && !cell.refusal ? cell.command : [],
    );
  }

  private tryAnOffer(): void {
    const { chance } = this;
    const anyone = chance.oneIn(RARELY);
    const character = chance.pick(
      this.game.all('character', ({ life, side }) => anyone || (life === 'alive' && side !== 'zombie')),
    );
    if (!character || (chance.oneIn(RARELY) && this.attemptOneOf(this.buttonsOf(character)))) return;
    const unfolded = chance.oneIn(RARELY);
    const offers = this.offersTo(character).filter(
      ({ choices, occasional, forTheDead, partial }) =>
        choices.length > 0 &&
        (unfolded || !occasional) &&
        (forTheDead || character.life !== 'dead') &&
        partial.verb !== REPLACE.verb,
    );
    this.take(character, chance.pick(offers));
  }
}
