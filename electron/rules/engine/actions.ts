// The usual shapes of an action that the window lists.

import type { Command } from '#shared/commands/command.ts';
import { type Cell, cellName } from '#shared/grid/cell.ts';
import type { Character } from '#shared/model/records.ts';
import type { PanelRequest } from '#shared/views/panels.ts';
import type { AvailableAction } from './module.ts';

export function atOnce(label: string, cost: string, command: Command, occasional = false): AvailableAction {
  return { label, cost, how: 'now', partial: command, occasional, choices: [{ label, command }] };
}

/** Asks for whatever `fixed` leaves open, starting from `suggested`. */
export function byForm(
  label: string,
  cost: string,
  fixed: Command,
  suggested: Command['args'],
  occasional = false,
): AvailableAction {
  const command = { ...fixed, args: { ...fixed.args, ...suggested } };
  return { label, cost, how: 'form', partial: fixed, occasional, choices: [{ label, command }] };
}

/** `command` is what the panel would do as it first stands, so that the list can say when that is not allowed. */
export function byPanel(label: string, cost: string, command: Command, panel: PanelRequest): AvailableAction {
  return { ...atOnce(label, cost, command), panel };
}

/** The same command for each of some characters, who can be pointed at. */
export function towards(
  verb: string,
  args: Command['args'],
  key: string,
  others: Character[],
): Pick<AvailableAction, 'partial' | 'pointed' | 'choices'> {
  const choices = others.map(({ name, at }) => ({
    label: name,
    cell: at ?? undefined,
    command: { verb, args: { ...args, [key]: name } },
  }));
  return { partial: { verb, args }, pointed: key, choices };
}

export function onCells(
  verb: string,
  args: Command['args'],
  key: string,
  cells: Cell[],
): Pick<AvailableAction, 'how' | 'partial' | 'pointed' | 'choices'> {
  const choices = cells.map((cell) => ({
    label: cellName(cell),
    cell,
    command: { verb, args: { ...args, [key]: cellName(cell) } },
  }));
  return { how: 'point', partial: { verb, args }, pointed: key, choices };
}
