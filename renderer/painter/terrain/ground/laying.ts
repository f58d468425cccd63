// Lays materials on cells, and wears them along the walls.
import type { Cell, Size } from '#shared/grid/cell.ts';
import type { Grid } from '#shared/grid/grid.ts';
import { plotOf } from '#shared/grid/plots.ts';
import { pointsOf } from '#shared/grid/walls.ts';
import { lines, type Pen } from '../../brushwork.ts';
import { MATERIALS, type Material } from './materials.ts';
import { stainsFor, textureOf } from './textures.ts';

export interface Laid {
  cell: Cell;
  material: Material;
  /** A wall or a shore follows its edges, so the ground must too. Any other cell fills its plot, which keeps roads straight on hexes. */
  isShaped: boolean;
}

const BRICKWORK = 0.5;

/** Plots at the edge of the map reach right to it. Those side by side are one rectangle. */
function pathOf(grid: Grid, laid: readonly Laid[], map: Size | undefined, isShaped = false): Path2D {
  const path = new Path2D();
  for (let index = 0; index < laid.length; index++) {
    const first = laid[index]?.cell ?? { x: 0, y: 0 };
    if (isShaped) {
      const { x, y } = grid.centreOf(first);
      for (const [at, corner] of grid.corners.entries()) path[at ? 'lineTo' : 'moveTo'](x + corner.x, y + corner.y);
      continue;
    }
    let count = 1;
    for (; laid[index + 1]?.cell.y === first.y && laid[index + 1]?.cell.x === first.x + count; index++) count += 1;
    const { x, y, width } = plotOf(grid, first);
    const [left, top] = [first.x === 0 ? 0 : x, first.y === 0 ? 0 : y];
    const right = x + count * width + Number(first.x + count === map?.width);
    path.rect(left, top, right - left, y + 1 + Number(first.y + 1 === map?.height) - top);
  }
  return path;
}

/** The cells are in reading order. */
export function layMaterials(pen: Pen, grid: Grid, laid: readonly Laid[], map?: Size): void {
  pen.imageSmoothingEnabled = false;
  for (const isShaped of [false, true]) {
    const cells = isShaped ? laid.filter((one) => one.isShaped) : laid;
    for (const [material, own] of Map.groupBy(cells, (one) => one.material)) {
      pen.fillStyle = textureOf(pen, material);
      pen.fill(pathOf(grid, own, map, isShaped));
    }
  }
  pen.imageSmoothingEnabled = true;
}

export function stain(pen: Pen, grid: Grid, laid: readonly Laid[], map: Size): void {
  if (laid.length === 0) return;
  pen.fillStyle = stainsFor(pen);
  pen.fill(pathOf(grid, laid, map));
}

/** Grime gathers at the foot of a wall, and one that faces open air is brick on that side. */
export function weather(pen: Pen, grid: Grid, laid: readonly Laid[], walls: number[][], map: Size): void {
  if (walls.length === 0) return;
  pen.save();
  Object.assign(pen, { lineCap: 'round', lineJoin: 'round' });
  for (const width of [1.3, 0.95, 0.65, 0.4]) lines(pen, '#1e180e16', width, walls);
  const outdoors = laid.filter(({ material, isShaped }) => material.isOutdoors && !isShaped);
  pen.clip(pathOf(grid, outdoors, map));
  const corners = [...Map.groupBy(walls.flatMap(pointsOf), ({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).values()];
  // Each wall ends flush with its opening, so a corner needs a stub of its own.
  const stubs = corners.flatMap(([one, other]) => (one && other ? [one] : []));
  pen.lineCap = 'butt';
  for (const [width, fill] of [
    [BRICKWORK + 0.22, '#0a0c1830'],
    [BRICKWORK + 0.05, '#1c1614'],
    [BRICKWORK, textureOf(pen, MATERIALS.bricks)],
  ] as const) {
    lines(
      pen,
      'transparent',
      width,
      walls,
      stubs.map(({ x, y }) => [x - width / 2, y, x + width / 2, y]),
    );
    pen.strokeStyle = fill;
    pen.stroke();
  }
  pen.restore();
}
