// What the main process works out for the window, which holds no rules of its own.

import { z } from 'zod';
import type { Command, Spec } from './commands/command.ts';
import type { Entry, Roll } from './events.ts';
import type { Cell } from './grid/cell.ts';
import { type Change, type Goods, type RulingValue, SIDES, type Side } from './records.ts';
import { spanOf } from './time.ts';
import type { Total } from './totals.ts';

export interface Terrain {
  name: string;
  /** Its symbols in a text map. The first is the one that is stored. */
  symbols: string;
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
  /** Gear adds to it, so it is not the total on the card. */
  beforeGear: boolean;
}

export interface Condition {
  label: string;
  tone: 'plain' | 'warning' | 'secret';
  /** One character, drawn on the token. */
  mark?: string;
}

/** A character at a glance: the token, the roster's row and the top of the panel. */
export interface Card {
  id: string;
  status: string;
  points?: { left: number; most: number };
  meters: { label: string; value: number; most: number }[];
  stats: { label: string; total: Total }[];
  conditions: Condition[];
}

/** One way to take an action, such as one target or one recipe. */
export interface Choice {
  label: string;
  command: Command;
  /** Where to point on the map to choose it. */
  cell?: Cell;
  refusal?: string;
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
  actions: Action[];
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
  /** The route walked, or the line of fire. */
  trace?: Cell[];
  /** The chance of the outcome that is hoped for. */
  chance?: { probability: number; exact: boolean; stake: string };
  /** The rolls that it will ask for, and what each needs. */
  checks: Pick<Roll, 'label' | 'by' | 'target' | 'modifiers'>[];
}

/** The die that a command is waiting for. */
export interface DieWanted extends Pick<Roll, 'label' | 'by' | 'sides' | 'target' | 'modifiers'> {
  /** The action that it is for. */
  during?: string;
  /** What its faces mean, when it has no target. */
  guide?: string;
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

export type Rehearsal = { ok: true; data: Record<string, unknown> } | { ok: false; error: string };

export interface RuleSetSummary {
  id: string;
  name: string;
  summary: string;
  terrain: readonly Terrain[];
}

/** What the rule sets in use bring to a campaign. */
export interface Rulebook {
  ruleSets: RuleSetSummary[];
  rulings: { heading: string; rulings: readonly Ruling[] }[];
  specs: Spec[];
  startingGear: Goods;
  /** The fields that `add` takes, with each side's starting values. */
  newSheets: Record<Side, FieldValue[]>;
}

export interface HistoryStatus {
  head: number;
  /** Steps that can be undone, and redone. */
  done: number;
  undone: number;
  undoes?: string;
  redoes?: string;
}

/** Sent after every command. The first for a campaign holds every record and card. */
export interface Update {
  changes: Change[];
  cards: Card[];
  currentMap: string | null;
  history: HistoryStatus;
  rulebook?: Rulebook;
}

export interface TimelineRow extends Entry {
  /** Steps from the start of the campaign. */
  step: number;
  /** The last entry and the length of each line of play that was left behind here. */
  branches: { tip: number; steps: number }[];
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
