// A map's public drawings, as far as they lie on ground that the party has seen.

import simplify from 'simplify-js';
import type { Game } from '#engine/context.ts';
import { gridOf } from '#engine/places.ts';
import type { Cell, Point } from '#shared/grid/cell.ts';
import { flatten } from '#shared/grid/walls.ts';
import type { DrawingShape } from '#shared/model/drawings.ts';
import { isArea, MOST_DRAWN_POINTS, originOf, pacedOut, strokeOf } from '#shared/model/drawings.ts';
import type { GameMap } from '#shared/model/records.ts';
import { drawingsOn } from '#world/drawings/drawings.ts';

/** A line is cut within this much of where the fog begins, in cells. */
const PACE = 0.1;

/**
 * Words, circles and cones are shown whole once their origin is known. Any other line is cut down to its known
 * stretches, so that the view itself says nothing of where it goes under the fog.
 */
function knownParts(drawing: DrawingShape, isKnown: (point: Point) => boolean): DrawingShape[] {
  const { shape, colour, words } = drawing;
  const knowsOrigin = isKnown(originOf(drawing));
  if (knowsOrigin && (shape === 'text' || isArea(drawing))) return [drawing];
  const paces = pacedOut(strokeOf(drawing), PACE);
  const stretches: Point[][] = [[]];
  for (const point of paces) {
    if (isKnown(point)) stretches.at(-1)?.push(point);
    else if (stretches.at(-1)?.length) stretches.push([]);
  }
  if (knowsOrigin && stretches.length === 1) return [drawing];
  return stretches
    .filter((stretch) => stretch.length > 1)
    .map((stretch) => ({
      shape: shape === 'arrow' && stretch.at(-1) === paces.at(-1) ? 'arrow' : 'freehand',
      points: flatten(simplify(stretch, 0.005).slice(0, MOST_DRAWN_POINTS)),
      colour,
      ...(words && stretch[0] === paces[0] && !isArea(drawing) ? { words } : {}),
    }));
}

export function publicDrawings(game: Game, map: GameMap, isKnown: (cell: Cell) => boolean): DrawingShape[] {
  const grid = gridOf(game, map);
  return drawingsOn(game, map)
    .filter(({ secret }) => !secret)
    .map(({ shape, points, colour, words }): DrawingShape => ({ shape, points, colour, ...(words ? { words } : {}) }))
    .flatMap((drawing) => (map.fog ? knownParts(drawing, (point) => isKnown(grid.cellAt(point))) : [drawing]))
    .sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b), 'en'));
}
