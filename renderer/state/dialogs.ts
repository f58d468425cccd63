import { create } from 'zustand';
import type { OpenFailure } from '#shared/api/backups.ts';
import type { Command, Returns } from '#shared/commands/command.ts';
import type { ICON_BEARERS } from '#shared/commands/looks.ts';
import type { IconGroup } from '#shared/model/icons.ts';
import type { Effect } from '#shared/model/records.ts';
import type { DieRequest } from '#shared/views/actions.ts';
import type { MapFileSummary, TownSketch } from '#shared/views/imports.ts';
import type { PanelRequest } from '#shared/views/panels.ts';
import { toasts } from './toasts.ts';

/** A form for any verb, drawn from its spec. */
export interface CommandForm<Data = unknown> {
  title: string;
  /** The verb, with the values that the form starts with. */
  command: Command & Returns<Data>;
  /** Arguments that are settled, and not shown. */
  fixed?: string[];
  submit?: string;
  /** It makes a new one of these, so a name that is taken is refused, where the verb itself would rewrite it. */
  makes?: 'item' | 'table' | 'recipe' | 'track';
  wide?: boolean;
  /** Is given the command's answer, once it is done. */
  afterwards?(data: Data): void;
}

export type OpenDialog =
  | { kind: 'new-campaign' }
  | { kind: 'shortcuts' }
  | { kind: 'wait' }
  | { kind: 'dice' }
  | { kind: 'manual' }
  | { kind: 'backups' }
  | ({ kind: 'trouble' } & Required<OpenFailure>)
  | { kind: 'replies' }
  | { kind: 'next-game' }
  | { kind: 'unresolved'; silent: string[]; afterwards?(): void }
  | { kind: 'forecast' }
  | { kind: 'screen' }
  | { kind: 'search' }
  | { kind: 'deleted' }
  | { kind: 'book' }
  | { kind: 'phones' }
  | { kind: 'sheet'; id: string }
  | { kind: 'icon'; name: string; group: IconGroup; command: Command }
  | { kind: 'template'; id?: string; afterwards?(name: string): void }
  | { kind: 'effect'; id?: string; look?: Effect['look']; afterwards?(name: string): void }
  | { kind: 'print'; who?: string[] }
  | { kind: 'copy-characters'; path: string; names: string[] }
  | { kind: 'panel'; request: PanelRequest }
  | { kind: 'text-map'; text?: string; name?: string }
  | { kind: 'map-text' }
  | { kind: 'map-picture' }
  | { kind: 'generate' }
  | { kind: 'map-file'; path: string; name: string; file: Exclude<MapFileSummary, { kind: 'text' | 'town' }> }
  | { kind: 'own-town' }
  | { kind: 'town'; path: string; name: string; sketch: TownSketch }
  | { kind: 'stat-lines'; text?: string }
  | { kind: 'new-character'; at?: string }
  | { kind: 'edit-character'; id: string }
  | { kind: 'item'; name: string }
  | ({ kind: 'command' } & CommandForm);

export interface DiePrompt {
  die: DieRequest;
  /** With it first, when several are asked for at once. */
  dice?: DieRequest[];
  /** The faces typed so far for this command. */
  typed: number[];
  reply(faces: number[] | 'roll the rest' | 'cancel'): void;
}

export const useDialogs = create<{ open: OpenDialog | null; prompt: DiePrompt | null }>(() => ({
  open: null,
  prompt: null,
}));

export function openDialog(open: OpenDialog): void {
  toasts.clear();
  useDialogs.setState({ open });
}

export function openForm<Data>(form: CommandForm<Data>): void {
  openDialog({ kind: 'command', ...form });
}

export function openPanel(request: PanelRequest): void {
  openDialog({ kind: 'panel', request });
}

export function closeDialog(): void {
  useDialogs.setState({ open: null });
}

export function chooseIcon(kind: (typeof ICON_BEARERS)[number], { id, name }: { id: string; name: string }): void {
  const group = kind === 'item' || kind === 'effect' ? kind : 'zombie';
  openDialog({ kind: 'icon', name, group, command: { verb: `icon ${kind}`, args: {}, ids: { what: [id] } } });
}
