// What a tool shows before it acts, and the selected area.

import type { Cell } from '#shared/grid/cell.ts';
import { along, flatten, outlineOf } from '#shared/grid/walls.ts';
import { countOf } from '#shared/words.ts';
import { disc, GOLD, INK, lines, type Pen, PLATE_HEIGHT, plate } from './brushwork.ts';
import { toCanvas } from './camera.ts';
import type { Frame, Scene } from './frame.ts';
import { drawProp } from './props/props.ts';
import { traceCell } from './terrain/terrain.ts';
import { onMap, visibleCorners } from './viewport.ts';
import { strokeWalls } from './walls.ts';

const ADDING = '#ffffff';
const REMOVING = '#ee8574';
/** Beyond so many cells in view, an area is tinted and not outlined. */
const MOST_OUTLINED = 4000;

function drawArea(pen: Pen, scene: Scene, frame: Frame, area: readonly Cell[], colour: string): void {
  const { grid } = scene.landscape;
  const [first, last] = visibleCorners(scene, frame);
  const cells = area.filter(({ x, y }) => x >= first.x && x <= last.x && y >= first.y && y <= last.y);
  onMap(pen, frame.camera, () => {
    pen.beginPath();
    for (const cell of cells) traceCell(pen, grid, cell);
    pen.fillStyle = `${colour}26`;
    pen.fill();
    if (cells.length <= MOST_OUTLINED)
      lines(pen, colour, 1.5 / frame.camera.scale, outlineOf(grid, cells).map(flatten));
  });
}

export function drawSketch(pen: Pen, scene: Scene, frame: Frame): void {
  const { camera } = frame;
  const { cells, walls = [], removing, dot, box: frameBox, ruler } = scene.sketch ?? {};
  if (scene.region) drawArea(pen, scene, frame, scene.region, GOLD);
  if (scene.caught) drawArea(pen, scene, frame, scene.caught, REMOVING);
  if (cells) drawArea(pen, scene, frame, cells, removing ? REMOVING : ADDING);
  onMap(pen, camera, () => {
    const pixel = 1 / camera.scale;
    if (scene.sketch?.prop) drawProp(pen, scene.landscape.grid, scene.sketch.prop, scene.images);
    if (removing)
      lines(
        pen,
        REMOVING,
        Math.max(0.22, 4 * pixel),
        walls.map(({ points }) => points),
      );
    else strokeWalls(pen, walls, camera.scale);
    if (dot) disc(pen, GOLD, dot.x, dot.y, 5 * pixel);
    const rules: number[][] = [];
    for (let cut = 0; frameBox && cut <= frameBox.cuts; cut++) {
      const { from, to } = frameBox;
      const { x, y } = along([from, to], cut / frameBox.cuts);
      rules.push([x, from.y, x, to.y], [from.x, y, to.x, y]);
    }
    const ends = ruler ? [ruler.from, ruler.to].map((cell) => scene.landscape.grid.centreOf(cell)) : [];
    lines(pen, INK, 4 * pixel, [...rules, flatten(ends)]);
    lines(pen, GOLD, 2 * pixel, [...rules, flatten(ends)]);
    for (const { x, y } of ends) disc(pen, GOLD, x, y, 5 * pixel);
  });
  // The GM has the distance on a card.
  if (!ruler || !scene.forPlayers) return;
  const { grid } = scene.landscape;
  const { x, y } = toCanvas(camera, along([grid.centreOf(ruler.from), grid.centreOf(ruler.to)], 0.5));
  pen.save();
  pen.scale(2, 2);
  plate(pen, countOf(grid.distance(ruler.from, ruler.to), 'cell'), x / 2, y / 2 - PLATE_HEIGHT / 2, GOLD);
  pen.restore();
}
