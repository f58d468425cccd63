import { Armchair } from 'lucide-react';
import { create } from 'zustand';
import { commandFor } from '#shared/commands/command.ts';
import { EDIT_PROP, PROP } from '#shared/commands/scenery.ts';
import type { Cell } from '#shared/grid/cell.ts';
import { cellName, isInside, sameCell } from '#shared/grid/cell.ts';
import type { PropName, PropShape } from '#shared/model/props.ts';
import { cellsUnder, covers, heightOf, varietyAt } from '#shared/model/props.ts';
import type { Prop } from '#shared/model/records.ts';
import type { Sketch } from '../../painter/frame.ts';
import { useCampaign } from '../../state/campaign.ts';
import { send } from '../../state/commands.ts';
import { usePointing } from './pointing.ts';
import type { Gesture, Tool, Touch } from './tool.ts';
import { previewing } from './tool.ts';

/** What the next click puts down. */
export const usePropTool = create<{ type: PropName; turn: number; words: string }>(() => ({
  type: 'crate',
  turn: 0,
  words: 'Keep out',
}));

/** The one that `edit prop` would take: what stands, before what lies flat. */
function propUnder(cell: Cell): Prop | undefined {
  const { records, currentMap } = useCampaign.getState();
  const here = [...records.prop.values()].filter((prop) => prop.at.map === currentMap && covers(prop, cell));
  return here.find((prop) => heightOf(prop) !== 'flat') ?? here.at(-1);
}

function nextProp(at: Cell): PropShape {
  const { type, turn, words } = usePropTool.getState();
  return { type, turn, at, variety: varietyAt(at), label: (type === 'sign' && words.trim()) || undefined };
}

function ghostOf(prop: PropShape): Sketch {
  return { prop, cells: cellsUnder(prop) };
}

/** A click there adds nothing, unless it is something to stand on a rug or the like. */
function propInTheWay(cell: Cell): Prop | undefined {
  const prop = propUnder(cell);
  return prop && (heightOf(prop) !== 'flat' || heightOf(nextProp(cell)) === 'flat') ? prop : undefined;
}

function sketchAt(cell: Cell): Sketch {
  const prop = propInTheWay(cell);
  return prop ? { cells: cellsUnder(prop) } : ghostOf(nextProp(cell));
}

/** Turns the prop under the pointer, or else the one in hand. */
export function turnProp(): void {
  const { cursor } = usePointing.getState();
  const prop = cursor && propUnder(cursor);
  if (prop) return void send(commandFor(EDIT_PROP, { at: cellName(cursor), turn: String((prop.turn + 1) % 4) }));
  usePropTool.setState(({ turn }) => ({ turn: (turn + 1) % 4 }));
  usePointing.setState({ sketch: cursor && sketchAt(cursor) });
}

function press(start: Touch): Gesture {
  const held = propUnder(start.cell);
  return previewing(start, ({ cell, map }) => {
    if (!isInside(map, cell)) return {};
    if (held && !sameCell(cell, start.cell)) {
      const at = { x: held.at.x + cell.x - start.cell.x, y: held.at.y + cell.y - start.cell.y };
      return {
        sketch: ghostOf({ ...held, at }),
        command: commandFor(EDIT_PROP, { at: cellName(start.cell), to: cellName(cell) }),
      };
    }
    if (propInTheWay(cell)) return { sketch: sketchAt(cell) };
    const { type, turn, label } = nextProp(cell);
    const details = { ...(turn ? { turn: String(turn) } : {}), ...(label ? { label } : {}) };
    return { sketch: sketchAt(cell), command: commandFor(PROP, { type, at: cellName(cell), ...details }) };
  });
}

export const propTool: Tool = {
  label: 'Prop',
  key: 'j',
  icon: Armchair,
  spans: true,
  keys: { t: turnProp },
  hover: ({ map, cell }) => (isInside(map, cell) ? sketchAt(cell) : undefined),
  press,
};
