// The contract between the core and a rule set: what a rule can see and do, and what a rule set registers.
import type { z } from 'zod';
import type { Command, Spec } from '#shared/commands/command.ts';
import type { Audience, Roll } from '#shared/events.ts';
import type { Cell } from '#shared/grid/cell.ts';
import type { Character, GameMap, Item, Kind, Place, Records, RulingValue, Side } from '#shared/records.ts';
import type { Part, Total } from '#shared/totals.ts';
import type { Action, Card, Input, Ruling, Sheet, Terrain } from '#shared/views.ts';
import type { Words } from './say.ts';

/** The game state, to read. */
export interface Game {
  readonly registry: Registry;
  /** The id of the map that cells are on. */
  readonly scene: string | null;
  get<K extends Kind>(kind: K, id: string): Records[K] | undefined;
  all<K extends Kind>(kind: K, where?: (record: Records[K]) => boolean): Records[K][];
}

export interface RollAsked {
  label: string;
  by?: Character;
  sides: number;
  count?: number;
  modifiers?: Part[];
  atMost?: Total | number;
  atLeast?: Total | number;
  /** What its faces mean, for whoever is asked to roll it. */
  guide?: string;
  secret?: boolean;
}

export interface Told {
  audience?: Audience;
  secret?: boolean;
  rulings?: Ruling[];
}

/** The game state during one command. Records read from it may be changed in place; nothing is kept if the rule throws. */
export interface Play extends Game {
  /** Whether the GM said `force`. */
  readonly forced: boolean;
  put<K extends Kind>(kind: K, record: Records[K]): Records[K];
  remove(kind: Kind, id: string): void;
  /** An id that no record has had on any branch of the history. */
  newId(): string;
  /** Refuses the action with this reason, unless the GM forces it. */
  require(allowed: boolean, reason: string): void;
  /** The roll goes with the next thing told. */
  roll(asked: RollAsked): Roll;
  /** Adds one more die to a roll that has no target, as an exploding die does. */
  rollAnother(roll: Roll): void;
  /** What the action costs goes with the next thing told. */
  charge(cost: string): void;
  tell(kind: string, words: Words, told?: Told): void;
  /** For previews: the route or line of fire, and the outcome that the actor hopes for. */
  aim(aim: Aim): void;
}

export interface Aim {
  title?: string;
  trace?: Cell[];
  hope?: { outcome: string; stake: string };
}

/** A command's answer, beside its sentences. */
// biome-ignore lint/suspicious/noConfusingVoidType: a rule with no answer simply ends
export type Result = Record<string, unknown> | void;

export interface Rule {
  spec: Spec;
  run(play: Play, command: Command): Result;
}

export interface Question {
  spec: Spec;
  ask(game: Game, command: Command): { text: string; data: Record<string, unknown> };
}

/** A stored value that the GM can edit. */
export interface Field<R> {
  key: string;
  label: string;
  /** Other words that people use for it. */
  aliases?: readonly string[];
  input: Input;
  /** It changes in play, so the form for a new character leaves it out. */
  passing?: boolean;
  read(game: Game, record: R): RulingValue;
  write(play: Play, record: R, text: string): void;
  /** What gear adds to it. Stat lines give totals, so this is taken off when they are read. */
  gearBonus?(game: Game, record: R): number;
}

/** A state, such as being detained, in which a character cannot act. */
export interface Status {
  name: string;
  holds(game: Game, character: Character): boolean;
  /** Absent when the status follows from other values. */
  set?(play: Play, character: Character, on: boolean): void;
}

/** An action to list for a character. Whether it is allowed is found by trying its choices. */
export interface Offer extends Pick<Action, 'label' | 'cost' | 'how' | 'partial' | 'pointed' | 'item'> {
  occasional?: boolean;
  choices: { label: string; command: Command; cell?: Cell }[];
  /** The reason, when there are no choices. */
  otherwise?: string;
}

export type BlockKind = 'character' | 'item' | 'map' | 'site';

/** Anything that adds to the game: the core, a rule set, or a bridge between rule sets. */
export interface Module {
  id: string;
  name: string;
  rules?: readonly Rule[];
  questions?: readonly Question[];
  rulings?: readonly Ruling[];
  fields?: readonly Field<Character>[];
  itemFields?: readonly Field<Item>[];
  statuses?: readonly Status[];
  /** What it adds to the answer of `sheet`. */
  sheet?(game: Game, character: Character): Record<string, unknown>;
  card?(game: Game, character: Character): Partial<Pick<Card, 'meters' | 'stats' | 'conditions'>>;
  offers?(game: Game, character: Character): Offer[];
  onMoved?(play: Play, character: Character): void;
  /** The character has died or is being removed: nothing should go on pointing at them. */
  onGone?(play: Play, character: Character): void;
  onRestored?(play: Play, character: Character): void;
  onCeasefire?(play: Play, map: GameMap): void;
}

export interface RuleSet extends Module {
  summary: string;
  /** The first is what a new map is made of. */
  terrain: readonly [Terrain, ...Terrain[]];
  blockSchemas: Partial<Record<BlockKind, z.ZodType>>;
  /** Item id to count. */
  startingGear: Readonly<Record<string, number>>;
  newCharacter(game: Game, side: Side): Record<string, unknown>;
  /** Its profile for an item of the catalogue, if it has one. */
  newItem(item: Item): Record<string, unknown> | undefined;
  describeItem(item: Item): string;
  turnLength(game: Game): number;
  /** Called before the clock moves, and may refuse. */
  endTurn(play: Play): void;
  points(game: Game, character: Character): Card['points'];
  /** Pays for picking things up. */
  handle(play: Play, character: Character): void;
  handlingCost(game: Game): string;
  /** Refuses a cell that a figure cannot stand on. */
  checkStanding(play: Play, character: Character, place: Place): void;
  reach(game: Game, character: Character): Sheet['reach'];
  /** What pointing at a cell means for the selected character. */
  point(game: Game, character: Character, place: Place): Command | undefined;
}

export interface Registry {
  /** In every campaign. */
  general: readonly Module[];
  ruleSets: readonly RuleSet[];
}
