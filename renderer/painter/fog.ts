// Fog: a veil for the GM, and for the players a darkness.

import type { Grid } from '#shared/grid/grid.ts';
import { VISIBILITY } from '#shared/views/players-view.ts';
import { box, type Pen } from './brushwork.ts';
import type { Frame, Scene } from './frame.ts';
import { onMap, visibleCorners } from './viewport.ts';

const SHADES = {
  gm: { [VISIBILITY.never]: '#08090c94', [VISIBILITY.before]: '#141a2654' },
  players: { [VISIBILITY.never]: '#08090c', [VISIBILITY.before]: '#0b0f18a0' },
};

/** Below this many pixels to a cell there may be thousands of patches in view, and their exact shape cannot be seen. */
const SMALLEST_TRACED = 7;
const veils = new WeakMap<readonly string[], OffscreenCanvas>();

/** The fog at one pixel to a cell. */
function veilOf(visibility: readonly string[], shades: Record<string, string>): OffscreenCanvas {
  const kept = veils.get(visibility);
  if (kept) return kept;
  const veil = new OffscreenCanvas(visibility[0]?.length ?? 1, visibility.length);
  const pen = veil.getContext('2d');
  for (const [y, row] of visibility.entries()) {
    for (const { 0: run, index } of row.matchAll(/0+|1+/g))
      if (pen) box(pen, shades[run.charAt(0)] ?? '', index, y, run.length, 1);
  }
  veils.set(visibility, veil);
  return veil;
}

/** Adds the outline of a run of cells down one column to the path. */
function traceRun(pen: Pen, grid: Grid, x: number, top: number, bottom: number): void {
  const start = grid.centreOf({ x, y: top });
  const count = bottom - top + 1;
  if (grid.kind === 'squares') {
    pen.rect(start.x - 0.5, start.y - 0.5, 1, count);
    return;
  }
  const radius = grid.corners[0]?.x ?? 0;
  pen.moveTo(start.x - radius / 2, start.y - 0.5);
  for (let half = 0; half <= 2 * count; half++)
    pen.lineTo(start.x + (half % 2 ? radius : radius / 2), start.y - 0.5 + half / 2);
  for (let half = 2 * count; half > 0; half--)
    pen.lineTo(start.x - (half % 2 ? radius : radius / 2), start.y - 0.5 + half / 2);
  pen.closePath();
}

export function drawFog(pen: Pen, scene: Scene, frame: Frame): void {
  const { visibility, landscape, forPlayers } = scene;
  if (!visibility) return;
  const { grid } = landscape;
  const { width, height } = grid.extentOf(landscape);
  const [first, last] = visibleCorners(scene, frame);
  onMap(pen, frame.camera, () => {
    if (frame.camera.scale < SMALLEST_TRACED && !(forPlayers && landscape.picture)) {
      pen.imageSmoothingEnabled = false;
      pen.drawImage(veilOf(visibility, SHADES[forPlayers ? 'players' : 'gm']), 0, 0, width, height);
      return;
    }
    // The ground is snapped to pixels, so it may reach a little past the map's edge.
    const slack = 1.5 / frame.camera.scale;
    pen.beginPath();
    pen.rect(-slack, -slack, width + 2 * slack, height + 2 * slack);
    pen.clip();
    for (const light of [VISIBILITY.before, VISIBILITY.never]) {
      const digit = String(light);
      // For the players, whatever lies round the map's ragged edge is as dark as the rest.
      const margin = forPlayers && light === VISIBILITY.never ? 1 : 0;
      const isShaded = (x: number, y: number): boolean => y <= last.y + margin && (visibility[y]?.[x] ?? '0') === digit;
      pen.beginPath();
      for (let x = first.x - margin; x <= last.x + margin; x++) {
        for (let y = first.y - margin; y <= last.y + margin; y++) {
          if (!isShaded(x, y)) continue;
          const top = y;
          while (isShaded(x, y + 1)) y += 1;
          traceRun(pen, grid, x, top, y);
        }
      }
      pen.fillStyle = SHADES[forPlayers ? 'players' : 'gm'][light];
      pen.fill();
      // Smoothed edges would let a hairline of what is hidden through.
      pen.strokeStyle = pen.fillStyle;
      pen.lineWidth = 1.5 / frame.camera.scale;
      if (margin) pen.stroke();
    }
  });
}
