// The brush and the rectangle. What the preview shows is exactly what is sent.
import { Paintbrush, Square } from 'lucide-react';
import { commandFor } from '#shared/commands/command.ts';
import { PAINT } from '#shared/commands/core.ts';
import { type Cell, cellName, isInside, rectangle } from '#shared/grid/cell.ts';
import { cellsBetween } from '#shared/grid/route.ts';
import type { Terrain } from '#shared/views.ts';
import { currentRuleSetOf, useCampaign } from '../../state/campaign.ts';
import { send } from '../../state/commands.ts';
import { useView } from '../../state/view.ts';
import { usePointing } from '../pointing.ts';
import type { Gesture, Tool, Touch } from './tool.ts';

/** Until one is chosen it is the second, since the first is what a new map already is. */
export function brushTerrain(terrain: readonly Terrain[], chosen: string | null): Terrain | undefined {
  return terrain.find(({ name }) => name === chosen) ?? terrain[1] ?? terrain[0];
}

/** `reach` answers all that the stroke covers once the pointer has got to a cell, and how to write that. */
function stroking(start: Touch, reach: (cell: Cell) => { cells: Cell[]; area: string }): Gesture {
  const terrain = brushTerrain(currentRuleSetOf(useCampaign.getState())?.terrain ?? [], useView.getState().terrain);
  const show = ({ cell }: Touch): string => {
    const { cells, area } = reach(cell);
    usePointing.setState({ stroke: { symbol: terrain?.symbols.charAt(0) ?? '', cells } });
    return area;
  };
  show(start);
  return {
    move: show,
    async end(touch) {
      const area = show(touch);
      const { stroke } = usePointing.getState();
      if (terrain && area) await send({ ...commandFor(PAINT, { terrain: terrain.name, area }), map: start.map.id });
      if (usePointing.getState().stroke === stroke) usePointing.setState({ stroke: null });
    },
  };
}

export const brushTool: Tool = {
  label: 'Brush',
  key: 'b',
  icon: Paintbrush,
  usesTerrain: true,
  press(start) {
    const covered = new Map<string, Cell>();
    let last = start.cell;
    return stroking(start, (cell) => {
      for (const passed of cellsBetween(start.grid, last, cell))
        if (isInside(start.map, passed)) covered.set(cellName(passed), passed);
      last = cell;
      return { cells: [...covered.values()], area: [...covered.keys()].join(',') };
    });
  },
};

export const rectangleTool: Tool = {
  label: 'Rectangle',
  key: 'r',
  icon: Square,
  usesTerrain: true,
  spans: true,
  press: (start) =>
    stroking(start, (cell) => {
      const near = ({ x, y }: Cell): Cell => ({
        x: Math.max(-1, Math.min(start.map.width, x)),
        y: Math.max(-1, Math.min(start.map.height, y)),
      });
      const cells = rectangle(near(start.cell), near(cell)).filter((one) => isInside(start.map, one));
      return { cells, area: [cells[0], cells.at(-1)].flatMap((corner) => (corner ? cellName(corner) : [])).join(':') };
    }),
};
