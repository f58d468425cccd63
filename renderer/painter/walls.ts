// Thin walls, windows and doors.

import { gap, middleOf, pointsOf, type WallShape } from '#shared/grid/walls.ts';
import { box, disc, GOLD, INK, lines, type Pen, SECRET } from './brushwork.ts';
import { toMap } from './camera.ts';
import type { Frame, Scene } from './frame.ts';
import { onMap } from './viewport.ts';

const PLASTER = '#d9d2bf';
const GLASS = '#9fd4ee';
const TIMBER = '#c4873f';

/** In map units. `width` is a wall's. */
function drawDoor(pen: Pen, { points, state, secret }: WallShape, width: number): void {
  const [from, to] = pointsOf(points);
  if (!from || !to) return;
  const length = gap(from, to);
  const colour = secret ? SECRET : TIMBER;
  pen.save();
  pen.translate(from.x, from.y);
  pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  if (state === 'open') {
    lines(pen, `${colour}99`, 0.4 * width, [0, 0, length, 0]);
    pen.rotate(-1.15);
  }
  const leaf = state === 'open' ? Math.min(0.55, 0.7 * length) : length;
  const thick = state === 'open' ? 0.8 * width : 1.7 * width;
  box(pen, INK, 0, -thick / 2 - 0.3 * width, leaf, thick + 0.6 * width, 0.02);
  box(pen, colour, 0.3 * width, -thick / 2, leaf - 0.6 * width, thick, 0.02);
  pen.restore();
  if (state !== 'locked') return;
  const { x, y } = middleOf({ points });
  disc(pen, INK, x, y, 0.2);
  lines(pen, GOLD, 0.035, [x - 0.055, y, x - 0.055, y - 0.1, x + 0.055, y - 0.1, x + 0.055, y]);
  box(pen, GOLD, x - 0.1, y - 0.03, 0.2, 0.14, 0.02);
}

/** The pen is in map units, at `scale` pixels to one. `faint` walls leave a picture's own to be seen. */
export function strokeWalls(pen: Pen, walls: readonly WallShape[], scale: number, faint = false): void {
  const width = Math.max(0.1, 1.2 / scale);
  const of = (kind: WallShape['kind']): number[][] =>
    walls.flatMap((wall) => (wall.kind === kind ? [wall.points] : []));
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  if (!faint && scale >= 8) lines(pen, INK, 1.7 * width, [...of('wall'), ...of('window')]);
  lines(pen, faint ? `${GOLD}b0` : PLASTER, faint ? Math.max(0.035, 1.2 / scale) : width, of('wall'));
  pen.lineCap = 'butt';
  lines(pen, GLASS, 1.1 * width, of('window'));
  lines(pen, '#3f6f88', 0.25 * width, of('window'));
  for (const wall of walls) if (wall.kind === 'door') drawDoor(pen, wall, width);
}

export function drawWalls(pen: Pen, { walls, landscape, forPlayers }: Scene, { camera, width, height }: Frame): void {
  const far = toMap(camera, { x: width, y: height });
  const isInView = ({ points }: WallShape): boolean =>
    [
      [0, camera.x, far.x],
      [1, camera.y, far.y],
    ].every(
      ([axis, low = 0, high = 0]) =>
        points.some((value, index) => index % 2 === axis && value > low - 1) &&
        points.some((value, index) => index % 2 === axis && value < high + 1),
    );
  // A picture has its walls painted in, so players are shown only its doors.
  const shown = walls.filter((wall) => isInView(wall) && !(forPlayers && landscape.picture && wall.kind !== 'door'));
  onMap(pen, camera, () => strokeWalls(pen, shown, camera.scale, landscape.picture !== null));
}
