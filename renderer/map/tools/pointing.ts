// What the GM's hand is doing on the map right now. None of it is kept.
import { create } from 'zustand';
import type { Command } from '#shared/commands/command.ts';
import { type Cell, cellName, type Point, sameCell } from '#shared/grid/cell.ts';
import { symbolReader } from '#shared/grid/chunks.ts';
import { byRank, type Character, type GameMap, type Wall } from '#shared/model/records.ts';
import type { Action } from '#shared/views/actions.ts';
import type { Sketch } from '../../painter/frame.ts';
import { useCampaign } from '../../state/campaign.ts';

export interface Pointing {
  /** The cell under the pointer, or under the keyboard's cursor. */
  cursor: Cell | null;
  /** Terrain being painted. It is shown as it will be, until the command has been saved. */
  stroke: { symbol: string; cells: Cell[] } | null;
  /** What the tool would do. */
  sketch: Sketch | null;
  /** The id of the door under the pointer. */
  door: string | null;
  /** Tokens on their way: the first is under the pointer, and the others keep their places round it. */
  carried: { ids: string[]; at: Point } | null;
  /** Shift is held: select rather than attack, and place rather than move. */
  free: boolean;
  menuAt: Cell | null;
}

export const NOT_POINTING: Pointing = {
  cursor: null,
  stroke: null,
  sketch: null,
  door: null,
  carried: null,
  free: false,
  menuAt: null,
};

export const usePointing = create<Pointing>(() => NOT_POINTING);

/** Who is on a cell of the current map: the living first. */
export function charactersAt(cell: Cell): Character[] {
  const { records, currentMap } = useCampaign.getState();
  const here = [...records.character.values()].filter(({ at }) => at?.map === currentMap && sameCell(at, cell));
  return here.sort((a, b) => Number(a.life === 'dead') - Number(b.life === 'dead') || byRank(a, b));
}

/** The command for an action pointed at a cell. One that was not offered is still sent, so that the rules say why not. */
export function aimedCommand({ choices, partial, pointed = '' }: Action, cell: Cell): Command | undefined {
  const offered = choices.find((choice) => choice.cell && sameCell(choice.cell, cell));
  if (offered) return offered.command;
  const type = useCampaign.getState().rulebook.specs.find(({ verb }) => verb === partial.verb)?.params[pointed]?.type;
  const value = type === 'cell' ? cellName(cell) : charactersAt(cell)[0]?.name;
  return value === undefined ? undefined : { ...partial, args: { ...partial.args, [pointed]: value } };
}

/** Whether clicking a cell acts with the selected character. A click on a friend selects them, as does one on a foe when no points are left. */
export function clickActs(selected: string, cell: Cell, free: boolean): boolean {
  const { summaries, records, currentMap } = useCampaign.getState();
  const character = records.character.get(selected);
  if (free || character?.at?.map !== currentMap || character.life === 'dead') return false;
  const summary = summaries.get(selected);
  const isSpent = summary?.points?.left === 0 || (summary?.status !== 'active' && summary?.status !== 'undead');
  const here = charactersAt(cell).filter(({ life }) => life !== 'dead');
  return here.length === 0 || (!isSpent && here.some(({ side }) => side !== character.side));
}

export function wallsHere(): Wall[] {
  const { records, currentMap } = useCampaign.getState();
  return [...records.wall.values()].filter(({ map }) => map === currentMap);
}

export function symbolsOf(map: GameMap): (x: number, y: number) => string {
  const { chunk } = useCampaign.getState().records;
  return symbolReader(map, (id) => chunk.get(id)?.cells);
}
