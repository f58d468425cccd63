// Fog: a hatched veil for the GM, and for the players a grey memory and a darkness.
//
// The rules say which cells are seen. Each point takes after the cells round it that no wall parts it from, so that fog
// is soft in the open, and ends dead on a wall even where that cuts through a hex.

import type { Cell, Point } from '#shared/grid/cell.ts';
import { around } from '#shared/grid/squares.ts';
import { VISIBILITY } from '#shared/views/players-view.ts';
import type { Pen } from '../brushwork.ts';
import type { Frame, Scene } from '../frame.ts';
import { visibleCorners } from '../viewport.ts';
import type { Mask } from './mask.ts';
import { maskPen } from './mask.ts';
import type { WallPiece } from './wall-index.ts';
import { wallsNear } from './wall-index.ts';

/** Red, green, blue and opacity. */
type Shade = readonly [number, number, number, number];

const BLACK = '#08090c';
const SHADES: Record<`${'gm' | 'players'} by ${'day' | 'night'}`, Record<'never' | 'before', Shade>> = {
  'gm by night': { never: [30, 30, 34, 0.2], before: [30, 30, 34, 0.1] },
  'gm by day': { never: [10, 12, 20, 0.4], before: [20, 26, 38, 0.22] },
  'players by day': { never: [8, 9, 12, 1], before: [30, 33, 40, 0.72] },
  'players by night': { never: [8, 9, 12, 1], before: [66, 60, 48, 0.6] },
};
const HATCH = 0.1;
/** A cell has a say this far from its centre. */
const REACH = 1.45;
/** Below this many pixels to a cell, a point takes after its own cell alone. */
const SMALLEST_SOFTENED = 9;

interface Neighbour extends Point {
  visibility: number;
}

function isParted({ from, to }: WallPiece, x: number, y: number, other: Point): boolean {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const here = across * (y - from.y) - down * (x - from.x);
  const there = across * (other.y - from.y) - down * (other.x - from.x);
  if (here > 0 === there > 0) return false;
  const share = here / (here - there);
  const at =
    ((x + share * (other.x - x) - from.x) * across + (y + share * (other.y - y) - from.y) * down) /
    (across * across + down * down);
  return at > -1e-4 && at < 1 + 1e-4;
}

function eased(share: number): number {
  const steep = Math.min(1, Math.max(0, (share - 0.14) / 0.72));
  return steep * steep * (3 - 2 * steep);
}

/** The cells that have a say within one, and the walls among them. With all of them alike there are none. */
function surroundingsOf(
  { landscape, walls }: Scene,
  cell: Cell,
  visibilityAt: (x: number, y: number) => number,
): { near: Neighbour[]; walls: WallPiece[] } | undefined {
  const own = visibilityAt(cell.x, cell.y);
  let isEdge = false;
  for (let y = cell.y - 1; y <= cell.y + 1; y++)
    for (let x = cell.x - 1; x <= cell.x + 1; x++) isEdge ||= visibilityAt(x, y) !== own;
  if (!isEdge) return undefined;
  const { grid } = landscape;
  const near = [cell, ...around(cell)].map((one) => ({
    ...grid.centreOf(one),
    visibility: visibilityAt(one.x, one.y),
  }));
  return { near, walls: wallsNear(walls, grid.centreOf(cell), REACH) };
}

export function veilOf(scene: Scene, visibility: readonly string[], mask: Mask, scale: number): OffscreenCanvas {
  const { landscape, forPlayers, lights } = scene;
  const { never, before } = SHADES[`${forPlayers ? 'players' : 'gm'} by ${lights ? 'night' : 'day'}`];
  // Past the map's edge it goes on as it is at the edge.
  const visibilityAt = (x: number, y: number): number =>
    (visibility[Math.max(0, Math.min(landscape.height - 1, y))]?.charCodeAt(
      Math.max(0, Math.min(landscape.width - 1, x)),
    ) ?? 48) - 48;
  const known = new Map<number, ReturnType<typeof surroundingsOf>>();
  const image = new ImageData(mask.width, mask.height);
  for (let row = 0; row < mask.height; row++)
    for (let column = 0; column < mask.width; column++) {
      const [x, y] = [(mask.left + column + 0.5) * mask.step, (mask.top + row + 0.5) * mask.step];
      const cell = landscape.grid.cellAt({ x, y });
      const key = cell.y * 4096 + cell.x;
      if (scale >= SMALLEST_SOFTENED && !known.has(key)) known.set(key, surroundingsOf(scene, cell, visibilityAt));
      const [own, edge] = [visibilityAt(cell.x, cell.y), known.get(key)];
      let [total, unseen, unwatched] = [
        1e-6,
        1e-6 * Number(own === VISIBILITY.never),
        1e-6 * Number(own !== VISIBILITY.now),
      ];
      for (const one of edge?.near ?? []) {
        const squared = (one.x - x) ** 2 + (one.y - y) ** 2;
        if (squared >= REACH ** 2 || edge?.walls.some((wall) => isParted(wall, x, y, one))) continue;
        const weight = (1 - squared / REACH ** 2) ** 2 / (squared + 0.6);
        total += weight;
        if (one.visibility === VISIBILITY.never) unseen += weight;
        if (one.visibility !== VISIBILITY.now) unwatched += weight;
      }
      if (unwatched === 0) continue;
      const hatch = !forPlayers && (mask.left + column + mask.top + row) % 3 === 0 ? HATCH : 0;
      const dark = eased(unseen / total);
      const [first, second] = [(never[3] + hatch) * dark, before[3] * (eased(unwatched / total) - dark)];
      const at = 4 * (row * mask.width + column);
      for (let channel = 0; channel < 3; channel++)
        image.data[at + channel] =
          ((never[channel] ?? 0) * first + (before[channel] ?? 0) * second) / (first + second || 1);
      image.data[at + 3] = 255 * (first + second);
    }
  const pen = maskPen(mask);
  pen.putImageData(image, 0, 0);
  return pen.canvas;
}

/**
 * Players are sent no terrain that they have not seen, but a map's picture comes whole. So no soft edge may let any of
 * it through. The pen is in map units.
 */
export function blackOutUnseen(pen: Pen, scene: Scene, frame: Frame): void {
  const { grid } = scene.landscape;
  const [first, last] = visibleCorners(scene, frame);
  const isUnseen = (x: number, y: number): boolean => y <= last.y + 1 && (scene.visibility?.[y]?.[x] ?? '0') === '0';
  const radius = grid.corners[0]?.x ?? 0;
  pen.beginPath();
  for (let x = first.x - 1; x <= last.x + 1; x++)
    for (let y = first.y - 1; y <= last.y + 1; y++) {
      if (!isUnseen(x, y)) continue;
      const [start, top] = [grid.centreOf({ x, y }), y];
      while (isUnseen(x, y + 1)) y += 1;
      const count = y - top + 1;
      if (grid.kind === 'squares') {
        pen.rect(start.x - 0.5, start.y - 0.5, 1, count);
        continue;
      }
      pen.moveTo(start.x - radius / 2, start.y - 0.5);
      for (let half = 0; half <= 2 * count; half++)
        pen.lineTo(start.x + (half % 2 ? radius : radius / 2), start.y - 0.5 + half / 2);
      for (let half = 2 * count; half > 0; half--)
        pen.lineTo(start.x - (half % 2 ? radius : radius / 2), start.y - 0.5 + half / 2);
      pen.closePath();
    }
  pen.fillStyle = BLACK;
  pen.fill();
  // Smoothed edges would let a hairline of what is hidden through.
  pen.strokeStyle = BLACK;
  pen.lineWidth = 1.5 / frame.camera.scale;
  pen.stroke();
}
