// What the main process works out for the window, which holds no rules of its own.

import { z } from 'zod';
import type { Command, Spec } from './commands/command.ts';
import type { Entry, Roll } from './events.ts';
import type { Chances } from './forecast.ts';
import type { Cell } from './grid/cell.ts';
import type { GridKind } from './grid/grid.ts';
import type { PanelRequest, Tone } from './panels.ts';
import { type Change, type Goods, type RulingValue, SIDES } from './records.ts';
import { spanOf } from './time.ts';
import type { Bookmark } from './timeline.ts';
import type { Total } from './totals.ts';

export interface Terrain {
  name: string;
  /** Its symbols in a text map. The first is the one that is stored. */
  symbols: string;
  /** What the painter draws, when that is not what the name alone suggests. */
  look?: string;
  walkable: boolean;
  blocksSight: boolean;
  /** What it means in play, for the palette. */
  hint: string;
}

export type Setting =
  | { type: 'number'; initial: number; min: number; max: number; unit: string }
  | { type: 'duration'; initial: number }
  | { type: 'switch'; initial: boolean }
  | { type: 'choice'; initial: string; choices: readonly string[] };

export interface Ruling {
  key: string;
  /** A reading chooses between meanings of the game's text; a house ruling supplies what the game leaves out. */
  origin: 'reading' | 'house';
  title: string;
  reason: string;
  setting?: Setting;
}

export type Input =
  | { type: 'number'; min: number; max: number; step?: number }
  | { type: 'switch' }
  | { type: 'choice'; choices: readonly string[] }
  | { type: 'text' };

/** One editable value of a sheet or an item. */
export interface FieldValue {
  key: string;
  label: string;
  input: Input;
  value: RulingValue;
  /** The name of the rule set that it belongs to. */
  game?: string;
  /** Gear adds to it, so it is not the total on the card. */
  beforeGear: boolean;
}

export interface Condition {
  label: string;
  tone: Tone;
  /** One character, drawn on the token. */
  mark?: string;
  /** What clicking it opens. */
  panel?: PanelRequest;
}

/** A character at a glance: the token, the roster's row and the top of the panel. */
export interface Card {
  id: string;
  /** The name of the rule set that they are under. */
  game: string;
  status: string;
  points?: { left: number; most: number };
  meters: OfGame<{ label: string; value: number; most: number }>[];
  /** Boxes that harm fills. More can be marked than there are boxes. */
  tallies: OfGame<{ label: string; marked: number; boxes: number }>[];
  stats: OfGame<{ label: string; total: Total }>[];
  conditions: Condition[];
}

/** With the name of the rule set that it comes from. */
export type OfGame<T> = T & { game: string };

/** A line of a sheet that is no single number. */
export interface Fact {
  label: string;
  text: string;
  /** What players are told, where a secret has a part in the text. */
  openText?: string;
  panel?: PanelRequest;
}

/** One way to take an action, such as one target or one recipe. */
export interface Choice {
  label: string;
  command: Command;
  /** Where to point on the map to choose it. */
  cell?: Cell;
  refusal?: string;
  /** It is allowed, but the GM should know this first. */
  warning?: string;
}

export interface Action {
  verb: string;
  label: string;
  cost: string;
  /** Shown only when the list is opened out. */
  occasional: boolean;
  /** Why it cannot be taken now. */
  refusal?: string;
  /** `now` takes its one choice; `point` asks for a cell; `menu` lists its choices; `form` asks for arguments. */
  how: 'now' | 'point' | 'menu' | 'form';
  /** It opens this instead. */
  panel?: PanelRequest;
  /** The command so far, for `point` and `form`. */
  partial: Command;
  /** The id of the item whose menu lists it, when it is not in the list of actions. */
  item?: string;
  /** The argument that pointing fills. */
  pointed?: string;
  choices: Choice[];
}

export interface Sheet {
  id: string;
  fields: FieldValue[];
  facts: OfGame<Fact>[];
  actions: Action[];
  /** The ids of those who move with them, unless the GM leaves them behind. */
  company: string[];
  gear: { id: string; name: string; count: number; weapon: boolean; inHand: boolean; detail: string }[];
  /** Where a click would move them; band 0 is the cheapest. */
  reach: { cell: Cell; band: number }[];
}

/** What a command would do, found by running its rule and keeping nothing. */
export interface Preview {
  command: Command;
  title: string;
  cost?: string;
  refusal?: string;
  forceable?: boolean;
  warning?: string;
  /** The route walked, or the line of fire. */
  trace?: Cell[];
  /** Of each outcome, if dice decide it. */
  odds?: Chances;
  /** The outcomes that the actor hopes for, and what they would bring. */
  hope?: { outcomes: string[]; stake: string };
  /** The rolls that it will ask for, and what each needs. */
  checks: Pick<Roll, 'label' | 'by' | 'target' | 'modifiers'>[];
}

/** The die that a command is waiting for. */
export interface DieWanted extends Pick<Roll, 'label' | 'by' | 'sides' | 'target' | 'modifiers' | 'dreaded'> {
  /** A player rolls it, in the open. */
  ofPlayer?: boolean;
  /** The action that it is for. */
  during?: string;
  /** What its faces mean, when it has no target. */
  guide?: string;
  /** Names the run of rolls that it belongs to, such as the noise checks. */
  batch?: string;
}

export type Answer =
  | {
      ok: true;
      text: string;
      data: Record<string, unknown>;
      /** Whether it made a timeline entry, moved through the history, or did neither. */
      effect: 'entry' | 'moved' | 'none';
    }
  | {
      ok: false;
      error: string;
      /** The command as it was read, to send again with `force` or another die. */
      command?: Command;
      forceable?: boolean;
      die?: DieWanted;
      /** The file could not be written. */
      unsaved?: boolean;
    };

export type Rehearsal =
  | { ok: true; data: Record<string, unknown> }
  /** `unknown` lists the words of the input that the GM could give a meaning to. */
  | { ok: false; error: string; unknown?: readonly string[] };

export interface RuleSetSummary {
  id: string;
  name: string;
  summary: string;
  terrain: readonly Terrain[];
  grid: GridKind;
  /** Whether its maps have fights for a ceasefire to end. */
  hasFights: boolean;
  hasHeat: boolean;
}

/** What the rule sets in use bring to a campaign. */
export interface Rulebook {
  ruleSets: RuleSetSummary[];
  rulings: { heading: string; rulings: readonly Ruling[] }[];
  specs: Spec[];
  startingGear: Goods;
  /** What the Party view shows. */
  partyPanels: string[];
}

/** The form for a new character, as it has been filled in so far. */
export interface NewSheet {
  fields: FieldValue[];
  notes: OfGame<{ text: string; fine: boolean }>[];
}

/** Something that a rule set keeps on a cell, for the painter and the hover card. */
export interface Mark {
  cell: Cell;
  kind: 'horde' | 'camp' | 'car' | 'boat' | 'danger';
  count: number;
  label: string;
  /** It is waiting for the GM. */
  urgent?: boolean;
  secret?: boolean;
}

/** The chance of trouble on each cell of a map, from 0 to 1. */
export interface Heat {
  legend: string;
  byTerrain: Record<string, number>;
  exceptions: { cell: Cell; chance: number }[];
}

/** Something that is waiting for the GM. */
export interface Call {
  text: string;
  secret?: boolean;
  actions: Action[];
}

/** Something that the clock will bring. Only the GM sees these. */
export interface Coming {
  at: number;
  label: string;
  secret: boolean;
  /** What calls it off, if the GM scheduled it. */
  cancel?: Command;
}

/** How the game stands, beyond its records. */
export interface Standing {
  /** Those of the current map. */
  marks: Mark[];
  /** Its rows, if it has fog: one of LIGHTS to a cell. */
  lights: string[] | null;
  /** The plain tactics, while anything in the open opposes the party here. */
  tactics: string | null;
  calls: Call[];
  coming: Coming[];
}

export interface HistoryStatus {
  head: number;
  /** Steps that can be undone, and redone. */
  done: number;
  undone: number;
  /** The step that the window is looking back at, when it is not showing the present. */
  visiting: number | null;
  bookmarks: Bookmark[];
  undoes?: string;
  redoes?: string;
}

/** Sent after every command. The first for a campaign holds every record and card. */
export interface Update {
  changes: Change[];
  cards: Card[];
  /** Its lights are left out when they are as before. */
  standing: Omit<Standing, 'lights'> & Partial<Standing>;
  currentMap: string | null;
  history: HistoryStatus;
  /** The last few entries, so that they are drawn in the same frame as what they did. */
  latest: Entry[];
  rulebook?: Rulebook;
}

export interface CatalogueItem {
  name: string;
  detail: string;
  fields: FieldValue[];
}

/** The answer of `enlist`: each stat line as it was understood, and the headings that were passed over. */
export const enlistedSchema = z.object({
  added: z.array(z.object({ name: z.string(), side: z.enum(SIDES), summary: z.string(), gear: z.string() })),
  skipped: z.array(z.string()),
});
export type Recruit = z.infer<typeof enlistedSchema>['added'][number];

export function describeValue(value: RulingValue, setting?: Setting): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return setting?.type === 'duration' ? spanOf(Number(value)) : String(value);
}

/** The answer of `type map`. */
export const typedMapSchema = z.object({ width: z.int(), height: z.int(), pins: z.int() });

/** What is in a file that the GM wants as a map. */
export type MapFileSummary =
  | { kind: 'text'; text: string }
  | { kind: 'picture' }
  /** `unshut` counts the portals that may be open doors or windows. */
  | { kind: 'universal'; summary: string; unshut: number };

/** How the columns of a pasted table are taken. A meaning is a field's key, or empty for a column that is left out. */
export interface RosterColumns {
  columns: { heading: string; sample: string; meaning: string }[];
  meanings: { key: string; label: string }[];
}
