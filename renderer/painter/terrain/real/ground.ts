// The ground of a real town, a chunk at a time.

import memoizeOne from 'memoize-one';
import type { Cell } from '#shared/grid/cell.ts';
import { cellName } from '#shared/grid/cell.ts';
import { symbolReader } from '#shared/grid/chunks.ts';
import type { TractShape } from '#shared/model/towns.ts';
import { shapesOn } from '#shared/model/towns.ts';
import type { Pen } from '../../brushwork.ts';
import { box, grain } from '../../brushwork.ts';
import type { Landscape } from '../terrain.ts';
import { lookOf, terrainNames } from '../terrain.ts';
import { drawTownShapes } from './shapes.ts';

/** A wash over the land, so that the terrain that is played can be told at a glance. */
const WASHES: Record<string, string> = {
  suburb: '#8a916657',
  small: '#8d8272b8',
  large: '#666b78e0',
  lane: '#45464a73',
  forest: '#2a3d2766',
  water: '#31566d59',
};

const indexOf = memoizeOne(
  (tracts: readonly TractShape[]) => new Map(tracts.map((tract) => [cellName(tract.at), tract])),
);

/** A square that the GM has painted as something else has none. */
function tractReader(landscape: Landscape): (cell: Cell) => TractShape | undefined {
  const [tracts, symbolAt] = [indexOf(landscape.town?.tracts ?? []), symbolReader(landscape, landscape.cellsOf)];
  return (cell) => {
    const tract = tracts.get(cellName(cell));
    return tract?.symbol === symbolAt(cell.x, cell.y) ? tract : undefined;
  };
}

/** Draws those of the cells that are as they were surveyed, and answers the rest. The pen is in map units. */
export function drawRealGround(
  pen: Pen,
  landscape: Landscape,
  cells: readonly Cell[],
  resolution: number,
): readonly Cell[] {
  const metres = landscape.town?.tracts[0]?.metres;
  if (!metres) return cells;
  const [tractAt, lookAt] = [tractReader(landscape), terrainNames(landscape, ({ name, look = name }) => look)];
  const { real = [], painted = [] } = Object.groupBy(cells, (cell) =>
    tractAt(cell) || lookAt(cell.x, cell.y) === 'open' ? 'real' : 'painted',
  );
  for (const { x, y } of real) box(pen, lookOf('open').colour, x, y, 1, 1);
  pen.save();
  pen.scale(1 / metres, 1 / metres);
  drawTownShapes(
    pen,
    shapesOn(
      real.flatMap((cell) => tractAt(cell) ?? []),
      metres,
    ),
    {
      ...{ pixel: metres / resolution, square: metres },
      overLand() {
        for (const { x, y } of real)
          box(
            pen,
            WASHES[lookAt(x, y) ?? ''] ?? `rgb(220 210 120 / ${0.05 * grain(x, y, 30)})`,
            x * metres,
            y * metres,
            metres,
            metres,
          );
      },
    },
  );
  pen.restore();
  return painted;
}
