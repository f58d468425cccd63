// Selecting an area, and moving, copying or clearing it.

import { ClipboardPaste, SquareDashed } from 'lucide-react';
import { commandFor } from '#shared/commands/command.ts';
import { ERASE, PASTE, SHIFT } from '#shared/commands/maps.ts';
import { cellMovedBy, holderOf, offsetBetween } from '#shared/grid/areas.ts';
import { cellName, isInside, type Point, sameCell } from '#shared/grid/cell.ts';
import { chain, parted, shifted } from '#shared/grid/walls.ts';
import type { Sketch } from '../../painter/frame.ts';
import { useCampaign } from '../../state/campaign.ts';
import { send } from '../../state/commands.ts';
import { toast } from '../../state/toasts.ts';
import { chooseTool, type Region, useView } from '../../state/view.ts';
import { usePointing, wallsHere } from './pointing.ts';
import {
  cellsOf,
  type Gesture,
  type Intent,
  previewing,
  regionBetween,
  regionText,
  type Tool,
  type Touch,
} from './tool.ts';

function ghostOf({ grid, map }: Touch, region: Region, by: Point, standing = wallsHere()): Sketch {
  const cells = cellsOf(region);
  const holds = holderOf(cells);
  const walls = standing.flatMap((wall) =>
    chain(parted(grid, wall, holds).inside).map((points) => shifted({ ...wall, points }, by)),
  );
  return { cells: cells.map((cell) => cellMovedBy(grid, cell, by)).filter((cell) => isInside(map, cell)), walls };
}

function moving(start: Touch, region: Region): Gesture {
  const { grid, map } = start;
  const offset = ({ cell }: Touch): Point => offsetBetween(grid, start.cell, cell);
  const gesture = previewing(start, (touch) => {
    const to = cellMovedBy(grid, region.from, offset(touch));
    const isMove = !sameCell(to, region.from) && isInside(map, to);
    return {
      sketch: ghostOf(touch, region, offset(touch)),
      command: isMove ? commandFor(SHIFT, { area: regionText(region), to: cellName(to) }) : undefined,
    };
  });
  return {
    move: gesture.move,
    end(touch) {
      gesture.end(touch);
      const [from, to] = [cellMovedBy(grid, region.from, offset(touch)), cellMovedBy(grid, region.to, offset(touch))];
      if (isInside(map, from) && isInside(map, to)) useView.setState({ region: { ...region, from, to } });
    },
  };
}

export const areaTool: Tool = {
  label: 'Select an area',
  key: 'a',
  icon: SquareDashed,
  hint: 'Drag over cells, then drag them to move them',
  spans: true,
  press(start) {
    const { region } = useView.getState();
    if (region?.map === start.map.id && holderOf(cellsOf(region))(start.cell)) return moving(start, region);
    useView.setState({ region: null });
    const move = (touch: Touch): void =>
      usePointing.setState({ sketch: { cells: cellsOf(regionBetween(start, touch)) } });
    move(start);
    return {
      move,
      end(touch) {
        usePointing.setState({ sketch: null });
        useView.setState({ region: regionBetween(start, touch) ?? null });
      },
    };
  },
};

function pasting(touch: Touch): Intent {
  const { copied } = useView.getState();
  if (!copied || !isInside(touch.map, touch.cell)) return {};
  const { region, from, entry, walls } = copied;
  return {
    sketch: ghostOf(touch, region, offsetBetween(touch.grid, region.from, touch.cell), walls),
    command: commandFor(PASTE, { area: regionText(region), to: cellName(touch.cell), from, entry: String(entry) }),
  };
}

export const pasteTool: Tool = {
  label: 'Paste',
  key: '',
  icon: ClipboardPaste,
  hint: 'Click where its top left goes',
  hover: (touch) => pasting(touch).sketch,
  press: (start) => previewing(start, pasting),
};

// Each of these answers whether there was anything to do it to.

export function copyRegion(): boolean {
  const { region } = useView.getState();
  if (!region) return false;
  const { records, history } = useCampaign.getState();
  useView.setState({
    copied: { region, from: records.map.get(region.map)?.name ?? '', entry: history.head, walls: wallsHere() },
  });
  toast({ text: `Copied ${regionText(region)}. Paste it on this map or another.`, tone: 'plain' });
  return true;
}

export function startPasting(): boolean {
  if (useView.getState().copied) chooseTool('paste');
  return useView.getState().copied !== null;
}

export function eraseRegion(): boolean {
  const { region } = useView.getState();
  if (region) void send({ ...commandFor(ERASE, { area: regionText(region), walls: 'on' }), map: region.map });
  return region !== null;
}
