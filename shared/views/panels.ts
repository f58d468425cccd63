// A panel is a screen that a rule set describes and the window draws: a combat round, a skill tree, the rations.

import { z } from 'zod';
import type { Command } from '../commands/command.ts';
import type { Chances } from '../model/chances.ts';
import type { Total } from '../model/totals.ts';

export type Tone = 'plain' | 'good' | 'warning' | 'secret';

/** Which panel, and what the GM has picked in it so far. Picking changes nothing in the campaign. */
export const panelRequestSchema = z.strictObject({
  id: z.string().max(120),
  draft: z.record(z.string().max(200), z.string().max(200)),
});
export type PanelRequest = z.infer<typeof panelRequestSchema>;

export interface PanelButton {
  kind: 'button';
  label: string;
  note?: string;
  command: Command;
  /** It has been done, as a skill that is already learned has. */
  done?: boolean;
  /** Asks for the chance of each outcome to be shown. */
  showsOdds?: boolean;
  /** The panel's dialog closes once it is done. */
  closes?: boolean;
  /** The rest is filled in by trying the command. */
  refusal?: string;
  warning?: string;
  odds?: Chances;
}

export type PanelCell =
  | PanelButton
  | { kind: 'text'; text: string; note?: string; tone?: Tone; panel?: PanelRequest }
  | { kind: 'character'; id: string }
  /** The forecast of the fight on a map, or of the one that a command there would lead to. */
  | { kind: 'forecast'; map: string; after?: Command }
  | { kind: 'total'; label: string; total: Total }
  /** Sets one value of the draft. */
  | { kind: 'pick'; label: string; key: string; chosen: string; options: { value: string; label: string }[] }
  /** Each option is a command. */
  | { kind: 'switch'; label: string; chosen: string; options: { label: string; command: Command }[] };

export interface PanelTable {
  heading?: string;
  /** Without them, its cells are drawn as tiles. */
  columns?: string[];
  /** Each tile leads to the one on its right. */
  steps?: boolean;
  rows: PanelCell[][];
}

export interface Panel {
  title: string;
  note?: string;
  tables: PanelTable[];
  /** The first is the main one. */
  buttons: PanelButton[];
  /** Shows what its commands tell, for a panel that rolls. */
  reports?: boolean;
}

export function textCell(text: string, tone?: Tone, note?: string): PanelCell {
  return { kind: 'text', text, tone, note };
}

export function characterCell({ id }: { id: string }): PanelCell {
  return { kind: 'character', id };
}

export function button(label: string, command: Command, more: Partial<PanelButton> = {}): PanelButton {
  return { kind: 'button', label, command, ...more };
}
