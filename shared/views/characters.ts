import type { Cell } from '../grid/cell.ts';
import type { Ending } from '../model/kinds/effect.ts';
import type { RulingValue } from '../model/records.ts';
import type { Total } from '../model/totals.ts';
import type { Action } from './actions.ts';
import type { PanelRequest, Tone } from './panels.ts';

export type Input =
  | { type: 'number'; min: number; max: number; step?: number }
  | { type: 'switch' }
  | { type: 'choice'; choices: readonly string[] }
  /** With `lists`, it is names of that kind with commas between. */
  | { type: 'text'; lists?: 'effect'; isLong?: boolean };

/** One editable value of a sheet or an item. */
export interface FieldValue {
  key: string;
  label: string;
  input: Input;
  value: RulingValue;
  /** The name of the rule set that it belongs to. */
  game?: string;
  /** Gear adds to it, so it is not the total in the summary. */
  beforeGear: boolean;
}

export interface Condition {
  label: string;
  tone: Tone;
  /** One character that stands for it in text. Only a condition that has one gets a badge on the token. */
  mark?: string;
  /** The GM's choice. */
  icon?: string;
  /** It is an effect. One of their own can be lifted from them. */
  effect?: { id: string; isOwn: boolean; ends?: Ending };
  /** What clicking it opens. */
  panel?: PanelRequest;
}

/** A character at a glance: the token, the roster's row and the top of the panel. */
export interface CharacterSummary {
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

export interface Sheet {
  id: string;
  fields: FieldValue[];
  facts: OfGame<Fact>[];
  actions: Action[];
  /** The ids of those who move with them, unless the GM leaves them behind. */
  company: string[];
  gear: {
    id: string;
    name: string;
    count: number;
    weapon: boolean;
    inHand: boolean;
    detail: string;
    description?: string;
  }[];
  /** Where a click would move them; band 0 is the cheapest. */
  reach: { cell: Cell; band: number }[];
}

/** The form for a new character, as it has been filled in so far. */
export interface NewSheet {
  fields: FieldValue[];
  notes: OfGame<{ text: string; fine: boolean }>[];
}

export interface CatalogueItem {
  name: string;
  detail: string;
  fields: FieldValue[];
}

/** A roll against a sample foe, without an effect and with it. */
export interface EffectTrial {
  game: string;
  label: string;
  before: { chance: number; stake: string };
  after: { chance: number; stake: string };
}
