// What the painter's layers share: the part of the map in view, and drawing in its units.

import type { Cell } from '#shared/grid/cell.ts';
import type { Grid } from '#shared/grid/grid.ts';
import type { Pen } from './brushwork.ts';
import type { Camera } from './camera.ts';
import { toMap } from './camera.ts';
import type { Frame, Scene } from './frame.ts';
import { traceCell } from './terrain/terrain.ts';

export function visibleCorners({ landscape }: Scene, { camera, width, height }: Frame): [Cell, Cell] {
  const [first, last] = [
    { x: 0, y: 0 },
    { x: width, y: height },
  ].map((pixel) => landscape.grid.cellAt(toMap(camera, pixel)));
  return [
    { x: Math.max(0, (first?.x ?? 0) - 1), y: Math.max(0, (first?.y ?? 0) - 1) },
    { x: Math.min(landscape.width - 1, (last?.x ?? 0) + 1), y: Math.min(landscape.height - 1, (last?.y ?? 0) + 1) },
  ];
}

/** Draws in map units. */
export function onMap(pen: Pen, camera: Camera, draw: () => void): void {
  pen.save();
  pen.scale(camera.scale, camera.scale);
  pen.translate(-camera.x, -camera.y);
  draw();
  pen.restore();
}

export function tint(pen: Pen, grid: Grid, camera: Camera, tints: readonly { cell: Cell; colour: string }[]): void {
  onMap(pen, camera, () => {
    for (const [colour, group] of Map.groupBy(tints, (one) => one.colour)) {
      pen.beginPath();
      for (const { cell } of group) traceCell(pen, grid, cell, Math.max(0.8, 1 - 1.5 / camera.scale));
      pen.fillStyle = colour;
      pen.fill();
    }
  });
}
