// What a rule set registers with the engine. The hooks for what only some games have are added in world/characters/hooks.ts.

import type { Command } from '#shared/commands/command.ts';
import type { Cell } from '#shared/grid/cell.ts';
import type { GridKind } from '#shared/grid/grid.ts';
import type { Blocks, Goods, Place } from '#shared/model/kinds/fields.ts';
import type { Character, GameMap, Item, Kind, Records, RollTable, RulingValue, Side } from '#shared/model/records.ts';
import type { Part } from '#shared/model/totals.ts';
import type { Action } from '#shared/views/actions.ts';
import type { CharacterSummary, Fact, Input, Sheet } from '#shared/views/characters.ts';
import type { Panel } from '#shared/views/panels.ts';
import type { Ruling, Terrain } from '#shared/views/rulebook.ts';
import type { Heat, Mark, Prompt, UpcomingEvent } from '#shared/views/scene.ts';
import type { Block } from './blocks.ts';
import type { Aftermath, Game, Question, Rule, RuleContext } from './context.ts';
import type { Circumstances, Stat } from './modifiers.ts';

/** A stored value that the GM can edit. */
export interface Field<R> {
  key: string;
  label: string;
  /** Other words that people use for it. */
  aliases?: readonly string[];
  input: Input;
  /** How a change is told, after its owner's name: the words for on and for off, or those for a new value. */
  told?: readonly [on: string, off: string] | ((value: string, was: string) => string);
  /** It changes in play, so the form for a new character leaves it out. */
  passing?: boolean;
  /** Whether forms show it for this record. It can always be typed. */
  shown?(record: R): boolean;
  read(game: Game, record: R): RulingValue;
  write(context: RuleContext, record: R, text: string): void;
  /** What gear adds to it. Stat lines give totals, so this is taken off when they are read. */
  gearBonus?(game: Game, record: R): number;
}

/** A state, such as being detained, in which a character cannot act. */
export interface Status {
  name: string;
  holds(game: Game, character: Character): boolean;
  /** They cannot even defend themselves. */
  defenceless?: boolean;
  /** Absent when the status follows from other values. */
  set?(context: RuleContext, character: Character, on: boolean): void;
}

/** An action to list for a character. Whether it is allowed is found by trying its choices. */
export interface AvailableAction
  extends Pick<Action, 'label' | 'cost' | 'how' | 'partial' | 'pointed' | 'item' | 'panel'> {
  occasional?: boolean;

  /** The dead are offered only these. */
  forTheDead?: boolean;
  choices: { label: string; command: Command; cell?: Cell }[];
  /** The reason, when there are no choices. */
  otherwise?: string;
}

/** Something that the clock will bring. Running it must leave it no longer due. */
export interface ScheduledEvent extends UpcomingEvent {
  /** Whether a wait stops for it. */
  stops: boolean;
  /** Players will not see it happen, so their clock must not show a stop for it. */
  unnoticed?: boolean;
  run(context: RuleContext): void;
}

type Ungamed<T> = T extends { game: string }[] ? Omit<T[number], 'game'>[] : T;
export type SummaryPart = { [K in 'meters' | 'tallies' | 'stats' | 'conditions']?: Ungamed<CharacterSummary[K]> };

/** A prompt before its actions have been tried. */
export type AvailablePrompt = Omit<Prompt, 'actions'> & {
  actions: AvailableAction[];
  /** The cell that it is about. What bridges offer for that cell is offered too. */
  at?: Place;
};

/** Answers nothing when what it was about has gone. */
export type PanelMaker = (game: Game, draft: Readonly<Record<string, string>>) => Panel | undefined;

export type BlockKind = { [K in Kind]: Records[K] extends { blocks: Blocks } ? K : never }[Kind];

/** Anything that adds to the game: the world that all games share, a rule set, or a bridge between rule sets. */
export interface Module {
  id: string;
  name: string;
  rules?: readonly Rule[];
  questions?: readonly Question[];
  rulings?: readonly Ruling[];
  fields?: readonly Field<Character>[];
  itemFields?: readonly Field<Item>[];
  statuses?: readonly Status[];
  /** What it keeps on each kind of record. */
  blocks?: Partial<Record<BlockKind, Block>>;
  panels?: Readonly<Record<string, PanelMaker>>;
  /** Those of its panels that the Party view shows. */
  partyPanels?: readonly string[];

  havenPanels?(game: Game): string[];
  /** Adds to what a map shows, or keeps some of it from the players. */
  amendMarks?(game: Game, map: GameMap, marks: Mark[]): Mark[];
  /** What it adds to the answer of `sheet`. */
  sheet?(game: Game, character: Character): Record<string, unknown>;
  /** What it adds to the answer of `cell`, and to its sentence. */
  cell?(game: Game, place: Place): { data: Record<string, unknown>; facts: string[] };
  summarise?(game: Game, character: Character): SummaryPart;
  facts?(game: Game, character: Character): Fact[];
  /** Gives a new survivor a build of its own. `pick` chooses one of a list. */
  randomise?(character: Character, pick: <T>(among: readonly [T, ...T[]]) => T): void;
  /** Whether a character who is being made keeps to the rules for making one. */
  vet?(character: Character): { text: string; fine: boolean } | undefined;
  /** `company` are those who would move with the character. */
  actions?(game: Game, character: Character, company: Character[]): AvailableAction[];
  cellActions?(game: Game, place: Place): AvailableAction[];
  prompts?(game: Game): AvailablePrompt[];
  due?(game: Game): ScheduledEvent[];
  /** What it adds to a stat, if anything. */
  modifiers?(game: Game, character: Character, stat: Stat, circumstances: Circumstances): Part[] | undefined;
  /** Why a character can do nothing at all, when that is no status. */
  prevents?(game: Game, character: Character): string | undefined;

  onMoved?(context: RuleContext, character: Character, from: Place | null): void;
  /** A real town has become a map. */
  onTownImported?(context: RuleContext, town: GameMap): void;
  /** Cells have been added at, or cut from, a map's left or top. */
  onMapShifted?(context: RuleContext, map: GameMap, by: Cell): void;
  /** A rule set's turn has ended, and its time has passed. */
  onTurnEnded?(context: RuleContext, ruleSet: RuleSet): void;
  /** The last word on every command, before it is saved. It may refuse. */
  afterCommand?(context: RuleContext, aftermath: Aftermath): void;
}

/** What a text map shows besides terrain. */
export interface MapNotation {
  /** Symbol to the label of the pin that it is read as. */
  pins: Readonly<Record<string, string>>;
  /** The symbols that stand over the terrain when a map is written. */
  figures(game: Game, map: GameMap): { cell: Cell; symbol: string }[];
  /** For a terrain with several symbols. `same` says whether the cell so far away is of it too. */
  symbolFor(terrain: Terrain, same: (dx: number, dy: number) => boolean): string;
}

/** How everyone fights when nobody chooses for them. */
export interface Tactics {
  /** What they do, for the GM to read. */
  statement: string;
  /** Those on the party's side of the fight on a map. */
  party(game: Game, map: GameMap): Character[];
  /** What still stands against them, in words. It is empty when nothing does. */
  threat(game: Game, map: GameMap): string;
  /** Plays one side's turn, and answers whether anyone did anything. */
  act(context: RuleContext, map: GameMap, side: 'party' | 'opposition'): boolean;
}

export interface RuleSet extends Module {
  tactics: Tactics;
  /** How far the party sees through fog on a new map. Without it, as far as the terrain lets them. */
  sight?: number;
  summary: string;
  grid: GridKind;
  /** The first is what a new map is made of. */
  terrain: readonly [Terrain, ...Terrain[]];
  /** How many figures a cell holds. */
  capacity: number;
  startingGear(game: Game): Goods;
  starterTables?: readonly RollTable[];
  notation?: MapNotation;
  newCharacter(game: Game, side: Side): Record<string, unknown>;
  /** Its profile for an item of the catalogue, if it has one. */
  newItem(item: Item): Record<string, unknown> | undefined;
  describeItem(item: Item): string;

  turnLength(game: Game): number;
  /** Called once the turn's time has passed. */
  endTurn(context: RuleContext): void;
  points(game: Game, character: Character): CharacterSummary['points'];

  /** Pays for picking things up. */
  handle(context: RuleContext, character: Character): void;
  handlingCost(game: Game, character: Character): string;
  /** Refuses a cell that a figure cannot stand on. */
  checkStanding?(context: RuleContext, character: Character, place: Place): void;
  /** Those who move with a character, unless the GM leaves them behind. */
  company?(game: Game, character: Character): Character[];
  reach(game: Game, character: Character, company: Character[]): Sheet['reach'];
  /** What pointing at a cell means for the selected character. */
  point(game: Game, character: Character, place: Place, company: Character[]): Command | undefined;
  marks?(game: Game, map: GameMap): Mark[];
  heat?(game: Game, map: GameMap, character: Character | undefined, company: Character[]): Heat;
}

/** A module that joins two rule sets, which never know of each other. */
export interface Bridge extends Module {
  /** Whether it has anything to join, given the ids of the rule sets that are on. */
  joins(on: readonly string[]): boolean;
}

/** It has no maps of its own, and is switched on and off as a rule set is. */
export interface AddOn extends Module, Pick<RuleSet, 'summary' | 'starterTables'> {}

export interface Registry {
  /** In every campaign. */
  general: readonly Module[];
  ruleSets: readonly RuleSet[];
  bridges: readonly Bridge[];
  addOns: readonly AddOn[];
  /** Whom the players can see, which decides what they are told. */
  vision(game: Game): { sees(character: Character): boolean; seesPlace(place: Place): boolean };
}
