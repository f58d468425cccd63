import type { Command } from '../commands/command.ts';
import type { Cell } from '../grid/cell.ts';
import type { Action } from './actions.ts';

/** Something that a rule set keeps on a cell, for the painter and the hover card. */
export interface Mark {
  cell: Cell;
  kind: 'horde' | 'camp' | 'car' | 'boat' | 'danger' | 'noise' | 'heading' | 'haven' | 'bare' | 'inside';
  /** Where a heading points. */
  to?: Cell;
  /** Players know of it though it is under fog. */
  isSpotted?: boolean;
  count: number;
  label: string;
  /** It is waiting for the GM. */
  urgent?: boolean;
  secret?: boolean;
}

export interface Light extends Cell {
  /** In cells. */
  radius: number;
  kind: 'lamp' | 'fire' | 'carried';
}

/** The chance of trouble on each cell of a map, from 0 to 1. */
export interface Heat {
  legend: string;
  byTerrain: Record<string, number>;
  exceptions: { cell: Cell; chance: number }[];
}

/** Something that is waiting for the GM. */
export interface Prompt {
  text: string;
  secret?: boolean;
  actions: Action[];
}

/** Something that the clock will bring. Only the GM sees these. */
export interface UpcomingEvent {
  at: number;
  label: string;
  secret: boolean;
  /** What calls it off, if the GM scheduled it. */
  cancel?: Command;
}

/** How the game stands, beyond its records. */
export interface SceneStatus {
  /** Those of the current map. */
  marks: Mark[];
  /** What lights it, while it is dark. */
  lights: Light[] | null;
  /** Its rows, if it has fog: one of VISIBILITY to a cell. */
  visibility: string[] | null;
  /** The plain tactics, while anything in the open opposes the party here. */
  tactics: string | null;
  prompts: Prompt[];
  upcoming: UpcomingEvent[];
}
