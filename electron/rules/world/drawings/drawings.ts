// What the GM draws on a map. No rule reads it.

import { readPoint, rule } from '#engine/arguments.ts';
import type { Game, RuleContext } from '#engine/context.ts';
import { currentMap } from '#engine/in-force.ts';
import type { Module } from '#engine/module.ts';
import { gridOf, placeOn, readPlace } from '#engine/places.ts';
import { say } from '#engine/say.ts';
import { CLEAR_DRAWINGS, DRAWING, ERASE_DRAWING } from '#shared/commands/drawings.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Point } from '#shared/grid/cell.ts';
import { cellName } from '#shared/grid/cell.ts';
import { flatten } from '#shared/grid/walls.ts';
import type { DrawingShape, ShownDrawing } from '#shared/model/drawings.ts';
import {
  isArea,
  laidOut,
  lengthOfPath,
  MOST_DRAWN_POINTS,
  movedPoints,
  originOf,
  sizeText,
  touchedBy,
} from '#shared/model/drawings.ts';
import type { Drawing, GameMap } from '#shared/model/records.ts';
import { capitalised, countOf, oneOfA } from '#shared/words.ts';

/** In cells. */
const LONGEST_STROKE = 4000;
const NOUNS: Record<DrawingShape['shape'], string> = {
  freehand: 'line',
  arrow: 'arrow',
  circle: 'circle',
  cone: 'cone',
  text: 'text',
};

export function drawingsOn(game: Game, map: GameMap): Drawing[] {
  const grid = gridOf(game, map);
  return game.look('drawing', ({ at }) => at.map === map.id).map((drawing) => laidOut(grid, drawing));
}

export function putDrawing(context: RuleContext, map: GameMap, drawing: ShownDrawing): Drawing {
  const grid = gridOf(context, map);
  const { x, y } = grid.cellAt(originOf(drawing));
  const within = (value: number, count: number): number => Math.max(0, Math.min(count - 1, value));
  const at = placeOn(map, { x: within(x, map.width), y: within(y, map.height) });
  const centre = grid.centreOf(at);
  const points = movedPoints(drawing.points, { x: -centre.x, y: -centre.y });
  return context.put('drawing', { ...drawing, id: context.newId(), at, points, secret: drawing.secret ?? false });
}

function readPath(game: Game, text: string): Point[] {
  const [parts, grid] = [text.split(':'), gridOf(game, currentMap(game))];
  if (parts.length > MOST_DRAWN_POINTS)
    throw new InvalidInput(`A line goes through at most ${MOST_DRAWN_POINTS.toLocaleString('en')} points.`);
  const path = parts.map((part) => (part.includes(',') ? readPoint(game, part) : grid.centreOf(readPlace(game, part))));
  if (lengthOfPath(path) > LONGEST_STROKE)
    throw new InvalidInput(`A line is at most ${LONGEST_STROKE.toLocaleString('en')} cells long.`);
  return path;
}

const draw = rule(DRAWING, (context, { shape, through, words, colour = 'yellow', secret }) => {
  const [path, noun] = [readPath(context, through), NOUNS[shape]];
  if (shape === 'text' && (!words || path.length > 1))
    throw new InvalidInput('Text takes one cell or point, and its words, as in: drawing text C3 "Way out".');
  if (isArea({ shape }) && path.length !== 2)
    throw new InvalidInput(`A ${noun} takes its origin and a point of its rim, as in C3:F3.`);
  if (shape !== 'text' && lengthOfPath(path) < 0.01)
    throw new InvalidInput(`${capitalised(oneOfA(noun))} takes two different cells or points, as in C3:F3.`);

  const drawing = { shape, points: flatten(path), colour, words, secret };
  const { at } = putDrawing(context, currentMap(context), drawing);
  const what = shape === 'text' ? `Wrote ${words}` : `Drew ${oneOfA(noun)}${words ? `, ${words},` : ''}`;
  const size = isArea(drawing) ? ` (${sizeText(drawing)})` : '';
  context.tell(secret ? 'secret' : 'gm', 'paint', say`${what} at ${cellName(at)}${size}`);
});

function rubOut(context: RuleContext, drawings: readonly Drawing[], ifNone: string): void {
  if (drawings.length === 0) throw new InvalidInput(ifNone);
  for (const { id } of drawings) context.remove('drawing', id);
  context.tell('gm', 'paint', say`Erased ${countOf(drawings.length, 'drawing')}`);
}

const erase = rule(ERASE_DRAWING, (context, { through }) => {
  const touched = touchedBy(readPath(context, through), drawingsOn(context, currentMap(context)));
  rubOut(context, touched, 'There is no drawing there.');
});

const clear = rule(CLEAR_DRAWINGS, (context, { which = 'all' }) => {
  const map = currentMap(context);
  const chosen = drawingsOn(context, map).filter(({ secret }) => which === 'all' || secret === (which === 'secret'));
  rubOut(context, chosen, `${map.name} has no ${which === 'all' ? '' : `${which} `}drawings.`);
});

export const drawings: Module = { id: 'drawings', name: 'Every rule set', rules: [draw, erase, clear] };
