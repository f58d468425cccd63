// The ruler, and lining the grid up with a picture.

import { Grid3x3, Ruler } from 'lucide-react';
import { type Command, commandFor } from '#shared/commands/command.ts';
import { ALIGN } from '#shared/commands/maps.ts';
import type { Point } from '#shared/grid/cell.ts';
import { rounded } from '#shared/grid/walls.ts';
import type { MapPicture } from '#shared/model/records.ts';
import { showRuler } from '../../state/screen.ts';
import { useView } from '../../state/view.ts';
import { usePointing } from './pointing.ts';
import { previewing, type Tool } from './tool.ts';

export const rulerTool: Tool = {
  label: 'Ruler',
  key: 'u',
  icon: Ruler,
  hint: 'Drag between two cells. The players see it too, unless Shift is held',
  spans: true,
  press(start) {
    const stop = usePointing.subscribe(({ sketch }) => {
      const { from, to } = (!start.shift && sketch?.ruler) || {};
      showRuler(from && to ? { map: start.map.id, from, to } : null);
      if (!sketch?.ruler) stop();
    });
    return previewing(start, ({ cell }) => ({ sketch: { ruler: { from: start.cell, to: cell } } }));
  },
};

/** `corner` is a point of the map, as it is now, where the picture's own cells meet. */
export function alignment({ x, y, scale }: MapPicture, cell: number, corner: Point): Command {
  const pixel = (value: number): string => String(Math.round(100 * value) / 100);
  return commandFor(ALIGN, {
    cell: String(rounded(cell)),
    x: pixel((corner.x - x) * scale),
    y: pixel((corner.y - y) * scale),
  });
}

export const alignTool: Tool = {
  label: 'Line up the grid',
  key: '',
  icon: Grid3x3,
  press: (start) =>
    previewing(start, ({ point }) => {
      const [cuts, { picture }] = [useView.getState().alignCells, start.map];
      const [across, down] = [point.x - start.point.x, point.y - start.point.y];
      const side = Math.max(Math.abs(across), Math.abs(down));
      const to = {
        x: start.point.x + (Math.sign(across) || 1) * side,
        y: start.point.y + (Math.sign(down) || 1) * side,
      };
      if (!picture || (side * picture.scale) / cuts < 4) return { sketch: { dot: start.point } };
      // A hand is never exact, and nearly every map has a whole number of pixels to a cell.
      const cell = Math.round((side * picture.scale) / cuts);
      return { sketch: { box: { from: start.point, to, cuts } }, command: alignment(picture, cell, start.point) };
    }),
};
