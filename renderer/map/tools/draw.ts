// The Draw tool. What it shows while the button is down is what it sends.

import { Pencil } from 'lucide-react';
import { create } from 'zustand';
import type { Command } from '#shared/commands/command.ts';
import { commandFor } from '#shared/commands/command.ts';
import { DRAWING, ERASE_DRAWING } from '#shared/commands/drawings.ts';
import type { Point } from '#shared/grid/cell.ts';
import { along, flatten, gap, linesText } from '#shared/grid/walls.ts';
import type { DrawingShape } from '#shared/model/drawings.ts';
import { isArea, lengthOfPath, touchedBy } from '#shared/model/drawings.ts';
import { useCampaign } from '../../state/campaign.ts';
import { openForm } from '../../state/dialogs.ts';
import { gmScene } from '../gm-scene.ts';
import { smoothed } from './smoothing.ts';
import type { Gesture, Intent, Tool, Touch } from './tool.ts';
import { hasMoved, panning, previewing } from './tool.ts';

export interface Nib extends Pick<DrawingShape, 'colour'> {
  shape: DrawingShape['shape'] | 'erase';
  secret: boolean;
}

export const useNib = create<Nib>(() => ({ shape: 'freehand', colour: 'yellow', secret: false }));

function onTheMap({ grid, map }: Touch, { x, y }: Point): Point {
  const { width, height } = grid.extentOf(map);
  return { x: Math.max(0, Math.min(width, x)), y: Math.max(0, Math.min(height, y)) };
}

function pathText(path: readonly Point[]): string {
  return linesText([flatten(path)]);
}

function drawingCommand(shape: DrawingShape['shape'], path: readonly Point[]): Command {
  const { colour, secret } = useNib.getState();
  return commandFor(DRAWING, { shape, through: pathText(path), colour, secret: secret ? 'on' : undefined });
}

/** It begins at a cell's centre and is whole cells long, unless Shift frees it. */
function areaPath(start: Touch, touch: Touch): Point[] {
  const from = onTheMap(start, touch.shift ? start.point : start.grid.centreOf(start.cell));
  const to = onTheMap(start, touch.point);
  const length = gap(from, to);
  if (touch.shift || length === 0) return [from, to];
  const rimAt = (cells: number): Point => along([from, to], Math.max(1, cells) / length);
  const rim = rimAt(Math.round(length));
  return [from, onTheMap(start, gap(rim, onTheMap(start, rim)) === 0 ? rim : rimAt(Math.floor(length)))];
}

function erasing(path: readonly Point[], { map }: Touch): Intent {
  const erased = touchedBy(path, gmScene(useCampaign.getState(), map).drawings ?? []);
  return { sketch: { erased }, command: erased[0] && commandFor(ERASE_DRAWING, { through: pathText(path) }) };
}

function write(touch: Touch): void {
  const command = drawingCommand('text', [onTheMap(touch, touch.point)]);
  openForm({ title: 'Write on the map', command, fixed: ['shape', 'through', 'colour'], submit: 'Write' });
}

function press(start: Touch): Gesture {
  const { shape, colour, secret } = useNib.getState();
  if (shape === 'text') return panning(start, write);
  const first = onTheMap(start, start.point);
  const trail = [first];
  let pixel: number | undefined;
  return previewing(start, (touch) => {
    const point = onTheMap(start, touch.point);
    if (gap(point, trail.at(-1) ?? first) > 0) trail.push(point);
    if (hasMoved(start, touch)) pixel ??= gap(start.point, touch.point) / gap(start.pixel, touch.pixel);
    if (shape === 'erase') return erasing(pixel ? smoothed(trail, pixel) : [first], touch);
    if (!pixel) return { sketch: { dot: first } };
    const path = isArea({ shape }) ? areaPath(start, touch) : touch.shift ? [first, point] : smoothed(trail, pixel);
    if (lengthOfPath(path) < 0.02) return {};
    return {
      sketch: { drawing: { shape, points: flatten(path), colour, secret } },
      command: drawingCommand(shape, path),
    };
  });
}

export const drawTool: Tool = {
  label: 'Draw',
  key: 'q',
  icon: Pencil,
  get spans() {
    return !['text', 'erase'].includes(useNib.getState().shape);
  },
  hover: (touch) => (useNib.getState().shape === 'erase' ? erasing([touch.point], touch).sketch : undefined),
  press,
};
