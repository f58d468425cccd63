import type { Command, Spec } from '#shared/commands/command.ts';
import type { Cell } from '#shared/grid/cell.ts';
import type { Roll } from '#shared/model/events.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Change, Character, GameMap, Kind, Records } from '#shared/model/records.ts';
import type { Part, Total } from '#shared/model/totals.ts';
import type { Ruling } from '#shared/views/rulebook.ts';
import type { Registry } from './module.ts';
import type { Words } from './say.ts';

/** These are many, and much is worked out from them. A rule replaces one with `put`, and never changes it in place. */
export type BulkKind = 'chunk' | 'fog' | 'wall' | 'prop';

/** The game state, to read. */
export interface Game {
  readonly registry: Registry;
  /** The id of the map that cells are on. */
  readonly scene: string | null;
  get<K extends Kind>(kind: K, id: string): Records[K] | undefined;
  all<K extends Kind>(kind: K, where?: (record: Records[K]) => boolean): Records[K][];
  /** As `get`, for a record that will only be read. */
  peek<K extends Kind>(kind: K, id: string): Readonly<Records[K]> | undefined;
  /** As `all`, for records that will only be read. During a command it is quicker, since none is copied. */
  look<K extends Kind>(kind: K, where: (record: Records[K]) => boolean): readonly Readonly<Records[K]>[];
  /** It stops at the first that passes. */
  some<K extends Kind>(kind: K, where: (record: Readonly<Records[K]>) => boolean): boolean;
  /** Answers who is on each cell of a map, the dead too, as records that will only be read. */
  occupants(mapId: string): (x: number, y: number) => readonly Readonly<Character>[];
  /** Stays the same object until a record of that kind changes. */
  stamp(kind: BulkKind): object;
}

export interface RollRequest {
  label: string;
  by?: Character;
  sides: number;
  count?: number;
  modifiers?: Part[];
  atMost?: Total | number;
  atLeast?: Total | number;
  /** What its faces mean, for whoever is asked to roll it. */
  guide?: string;
  /** Reaching the target is bad news. */
  dreaded?: boolean;
  /** Names a run of rolls that are best typed in one go. */
  batch?: string;
  secret?: boolean;
  /** A one-off modifier passes it by. It always passes by a roll that has neither a target nor `modifiers`. */
  isFixed?: boolean;
  /** The rules call for it, but it can no longer change anything. */
  isMoot?: boolean;
}

/**
 * Who is told something. `players` hear as much of it as they can see, and nothing if they see nobody in it. `gm` is the
 * GM's own work, and `secret` is kept from the players on purpose. A `player`, by their character's id, is told in secret.
 * An `arrival` is the GM's putting something on a cell: players hear of it for as long as they know of that cell.
 */
export type Hearers = 'players' | 'gm' | 'secret' | { player: string } | { arrival: Place };

/** The game state during one command. Records read from it may be changed in place; nothing is kept if the rule throws. */
export interface RuleContext extends Game {
  /** Whether the GM said `force`. */
  readonly forced: boolean;
  /** The number of the entry that this command will be. */
  readonly entry: number;
  put<K extends Kind>(kind: K, record: Records[K]): Records[K];
  remove(kind: Kind, id: string): void;
  /** Puts a character on a cell, or on none. No module hears of it. */
  place(character: Character, at: Place | null): void;
  /** An id that no record has had on any branch of the history. */
  newId(): string;
  /** Refuses the action with this reason, unless the GM forces it. */
  require(allowed: boolean, reason: string): void;
  /** The roll goes with the next thing told. */
  roll(asked: RollRequest): Roll;
  /** Adds one more die to a roll that has no target, as an exploding die does. */
  rollAnother(roll: Roll): void;
  /** What the action costs goes with the next thing told. */
  charge(cost: string): void;
  /** `rulings` are those that decided it. */
  tell(hearers: Hearers, kind: string, words: Words, rulings?: readonly Ruling[]): void;
  /** For previews: the route or line of fire, and the outcome that the actor hopes for. */
  aim(aim: Aim): void;
  /** Tells the GM something that stops nothing. Previews show it beforehand. A later warning on a topic replaces it. */
  warn(topic: string, text: string): void;
  /** Says that no later die can change the outcome, so that working out the odds can stop here. */
  settle<T extends string>(outcome: T): T;
  /** Sets a page's or a note's text. Undo does not take it back. */
  write(key: string, text: string): void;
  /** The last sentence told, as the GM reads it. */
  lastTold(): string | undefined;
  /** Makes a map the current one, once the command is saved. */
  show(map: GameMap): void;
}

export interface Aim {
  title?: string;
  trace?: Cell[];
  area?: Cell[];
  hope?: { outcome: string | string[]; stake: string };
}

/** A command's answer, beside its sentences. */
// biome-ignore lint/suspicious/noConfusingVoidType: a rule with no answer simply ends
export type RuleResult = object | void;

export interface Rule {
  spec: Spec;
  run(context: RuleContext, command: Command): RuleResult;
}

export interface Question {
  spec: Spec;
  ask(game: Game, command: Command): { text: string; data: object };
}

/** What a command's rule did, for the modules that have the last word on it. */
export interface Aftermath {
  command: Command;
  before: Game;
  changes: readonly Change[];
  /** The route or the line of fire that it aimed along. */
  trace: readonly Cell[];
}
