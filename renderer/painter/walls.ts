// Thin walls, windows and doors, whole, boarded up or broken.

import type { WallShape } from '#shared/grid/walls.ts';
import { gap, isAmong, middleOf, segmentsOf, strengthOfOpening } from '#shared/grid/walls.ts';
import type { Pen } from './brushwork.ts';
import { box, disc, GOLD, grain, INK, lines, polygon, SECRET, SHADOW } from './brushwork.ts';
import { toMap } from './camera.ts';
import type { Frame, Scene } from './frame.ts';
import { onMap } from './viewport.ts';

const PLASTER = '#d9d2bf';
const GLASS = '#9fd4ee';
const TIMBER = '#c4873f';
const PLANKS = ['#dcae68', '#c99850', '#e4bd7e'];

/** Draws with the pen at the opening's first end, and x running along it. */
function alongOpening(
  pen: Pen,
  { points }: WallShape,
  draw: (length: number, chance: (salt: number) => number) => void,
): void {
  for (const [from, to] of segmentsOf(points)) {
    pen.save();
    pen.translate(from.x, from.y);
    pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
    draw(gap(from, to), (salt) => grain(Math.round(9 * from.x), Math.round(9 * from.y), salt));
    pen.restore();
  }
}

function plank(pen: Pen, colour: string, x: number, y: number, length: number, thick: number, angle: number): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  box(pen, SHADOW, -length / 2, 0.05 - thick / 2, length, thick);
  box(pen, INK, -length / 2 - 0.02, -thick / 2 - 0.02, length + 0.04, thick + 0.04, 0.015);
  box(pen, colour, -length / 2, -thick / 2, length, thick);
  box(pen, '#ffffff38', -length / 2, -thick / 2, length, thick / 4);
  for (const end of length > 0.5 ? [-1, 1] : []) disc(pen, '#3b2f22', end * (length / 2 - 0.08), 0, 0.02);
  pen.restore();
}

function drawWreck(pen: Pen, wall: WallShape, width: number): void {
  alongOpening(pen, wall, (length, chance) => {
    for (let piece = 0; piece < (wall.broken === 'window' ? 12 : 5); piece++) {
      const [x, y] = [length * chance(piece), 0.8 * chance(piece + 20) - 0.4];
      if (wall.broken === 'window')
        polygon(pen, '#d8f1fbcc', [x, y, x + 0.04 + 0.1 * chance(piece + 40), y + 0.03, x + 0.02, y + 0.11]);
      else plank(pen, TIMBER, x, y, 0.16 + 0.22 * chance(piece + 40), 0.05, 6 * chance(piece + 60));
    }
    const colour = wall.broken === 'window' ? GLASS : TIMBER;
    for (const [end, way] of [
      [0, 1],
      [length, -1],
    ] as const)
      polygon(pen, colour, [
        end,
        -width / 2,
        end + 0.22 * way,
        -0.3 * width,
        end + 0.1 * way,
        0,
        end + 0.16 * way,
        0.4 * width,
        end,
        width / 2,
      ]);
  });
}

/** `width` is a wall's. */
function drawDoor(pen: Pen, wall: WallShape, width: number): void {
  const colour = wall.secret ? SECRET : TIMBER;
  alongOpening(pen, wall, (length) => {
    const isOpen = wall.state === 'open';
    if (isOpen) {
      box(pen, `${colour}55`, 0, -width / 2, length, width);
      pen.rotate(-1.15);
    }
    const [leaf, thick] = isOpen ? [Math.min(0.75, 0.85 * length), 0.55 * width] : [length, width];
    box(pen, INK, 0, -thick / 2 - 0.025, leaf, thick + 0.05, 0.02);
    box(pen, colour, 0.025, -thick / 2, leaf - 0.05, thick, 0.015);
    box(pen, '#ffffff38', 0.025, -thick / 2, leaf - 0.05, thick / 3);
    for (const side of [-1, 1]) disc(pen, '#f1dd9a', leaf - 0.14, side * (thick / 2 + 0.03), 0.035);
  });
}

function drawBarricade(pen: Pen, wall: WallShape): void {
  alongOpening(pen, wall, (length, chance) => {
    const count = strengthOfOpening(wall);
    for (let index = 0; index < count; index++) {
      const [offset, angle] = [
        0.065 * (index - (count - 1) / 2),
        ((index % 2 ? 1 : -1) * (0.08 + 0.2 * chance(index))) / Math.max(1, length),
      ];
      plank(
        pen,
        PLANKS[index % PLANKS.length] ?? TIMBER,
        length / 2,
        offset,
        length + 0.3 + 0.2 * chance(index + 9),
        0.13,
        angle,
      );
    }
  });
}

/** The pen is in map units, at `scale` pixels to one. `faint` walls leave a picture's own to be seen. */
export function strokeWalls(pen: Pen, walls: readonly WallShape[], scale: number, faint = false): void {
  const width = Math.max(faint ? 0.1 : 0.16, 1.2 / scale);
  const [solid = [], windows = []] = (['wall', 'window'] as const).map((kind) =>
    walls.flatMap((wall) => (wall.kind === kind ? [wall.points] : [])),
  );
  const isDetailed = !faint && scale >= 8;
  pen.lineCap = faint ? 'round' : 'square';
  pen.lineJoin = 'round';
  if (isDetailed) {
    pen.translate(0.04, 0.06);
    lines(pen, '#00000038', 1.9 * width, solid);
    pen.translate(-0.04, -0.06);
    lines(pen, INK, width + 0.07, [...solid, ...windows]);
  }
  lines(pen, faint ? `${GOLD}b0` : '#a89f8b', faint ? Math.max(0.035, 1.2 / scale) : width, solid);
  if (!faint) lines(pen, PLASTER, isDetailed ? 0.6 * width : width, solid);
  if (isDetailed) lines(pen, '#e9e6dc', width, windows);
  pen.lineCap = 'butt';
  lines(pen, '#3f7fa8', 0.72 * width, windows);
  lines(pen, GLASS, 0.4 * width, windows);
  for (const wall of walls) {
    if (wall.broken) drawWreck(pen, wall, width);
    else if (wall.kind === 'door') drawDoor(pen, wall, width);
    if (wall.barricaded) drawBarricade(pen, wall);
  }
}

function wallsInView({ walls }: Scene, { camera, width, height }: Frame): WallShape[] {
  const far = toMap(camera, { x: width, y: height });
  return walls.filter(({ points }) => isAmong(points, camera, far));
}

export function drawWalls(pen: Pen, scene: Scene, frame: Frame): void {
  const { landscape, forPlayers } = scene;
  // A picture has its walls painted in, so players are shown only its doors and barricades.
  const shown = wallsInView(scene, frame).filter(
    ({ kind, barricaded }) => !(forPlayers && landscape.picture) || kind === 'door' || barricaded,
  );
  onMap(pen, frame.camera, () => strokeWalls(pen, shown, frame.camera.scale, landscape.picture !== null));
}

/** Locks, and a pip for each blow that a barricade will take. They are not dimmed by the night. */
export function drawWallBadges(pen: Pen, scene: Scene, frame: Frame): void {
  onMap(pen, frame.camera, () => {
    for (const wall of wallsInView(scene, frame)) {
      const { x, y } = middleOf(wall);
      if (wall.barricaded) {
        const count = strengthOfOpening(wall);
        const [
          [from, to] = [
            { x, y },
            { x, y },
          ],
        ] = segmentsOf(wall.points);
        pen.save();
        pen.translate(x, y);
        pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
        const left = -0.075 * count;
        box(pen, INK, left - 0.04, -0.1, 0.15 * count + 0.08, 0.2, 0.07);
        for (let pip = 0; pip < count; pip++) box(pen, GOLD, left + 0.15 * pip + 0.02, -0.055, 0.11, 0.11, 0.02);
        pen.restore();
      } else if (wall.kind === 'door' && wall.state === 'locked') {
        disc(pen, INK, x, y, 0.2);
        lines(pen, GOLD, 0.035, [x - 0.055, y, x - 0.055, y - 0.1, x + 0.055, y - 0.1, x + 0.055, y]);
        box(pen, GOLD, x - 0.1, y - 0.03, 0.2, 0.14, 0.02);
      }
    }
  });
}
