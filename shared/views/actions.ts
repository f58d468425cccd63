import type { Command } from '../commands/command.ts';
import type { Cell } from '../grid/cell.ts';
import type { Chances } from '../model/chances.ts';
import type { Roll } from '../model/events.ts';
import type { PanelRequest } from './panels.ts';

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
  /** The cells that it would catch. */
  area?: Cell[];
  /** Of each outcome, if dice decide it. */
  odds?: Chances;
  /** The outcomes that the actor hopes for, and what they would bring. */
  hope?: { outcomes: string[]; stake: string };
  /** The rolls that it will ask for, and what each needs. */
  checks: Pick<Roll, 'label' | 'by' | 'target' | 'modifiers'>[];
}

/** The die that a command is waiting for. */
export interface DieRequest extends Pick<Roll, 'label' | 'by' | 'sides' | 'target' | 'modifiers' | 'dreaded'> {
  /** A player rolls it, in the open. */
  ofPlayer?: boolean;
  /** The action that it is for. */
  during?: string;
  /** What its faces mean, when it has no target. */
  guide?: string;
  /** Names the run of rolls that it belongs to, such as the noise checks. */
  batch?: string;
}
