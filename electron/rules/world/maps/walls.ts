// Drawing thin walls, doors, windows and rooms.

import { rule } from '#engine/arguments.ts';
import type { Rule, RuleContext } from '#engine/context.ts';
import { currentMap, ruleSetOfMap } from '#engine/in-force.ts';
import { gridOf } from '#engine/places.ts';
import { say } from '#engine/say.ts';
import { DOOR, ROOM, UNWALL, WALL, WINDOW } from '#shared/commands/maps.ts';
import { InvalidInput } from '#shared/errors.ts';
import { flatten, merged, outlineOf, segmentsOf, type WallShape, wallOf, without } from '#shared/grid/walls.ts';
import { countOf } from '#shared/words.ts';
import { wallsOf } from '../board/board.ts';
import { cutWalls, drawWalls, paintCells } from './patches.ts';
import { describeArea } from './terrain.ts';

function drawLines(context: RuleContext, lines: number[][], shape: Omit<WallShape, 'points'>): void {
  const map = currentMap(context);
  // Each stretch of a door is a door of its own.
  const pieces = shape.kind === 'door' ? lines.flatMap(segmentsOf).map(flatten) : lines;
  drawWalls(
    context,
    map,
    pieces.map((points) => ({ ...shape, points })),
  );
  const what =
    shape.kind === 'door'
      ? `${shape.secret ? 'secret ' : ''}${shape.state === 'shut' ? '' : `${shape.state} `}door`
      : shape.kind;
  const drawn = pieces.length === 1 ? `${what.startsWith('open') ? 'an' : 'a'} ${what}` : countOf(pieces.length, what);
  context.tell(shape.secret ? 'secret' : 'gm', 'wall', say`Drew ${drawn} on ${map.name}`);
}

const wall = rule(WALL, (context, { along }) => drawLines(context, along, wallOf([])));
const windows = rule(WINDOW, (context, { along }) => drawLines(context, along, wallOf([], 'window')));
const door = rule(DOOR, (context, { along, state = 'shut', secret = false }) =>
  drawLines(context, along, { kind: 'door', state, secret }),
);

const unwall = rule(UNWALL, (context, { along }) => {
  const map = currentMap(context);
  if (!cutWalls(context, map, along)) throw new InvalidInput('There is no wall along that line.');
  context.tell('gm', 'wall', say`Took out some wall on ${map.name}`);
});

/** A door or a window that is already on its outline stays, so that rooms can be built against each other. */
const room = rule(ROOM, (context, { area }) => {
  const map = currentMap(context);
  const openings = wallsOf(context, map).flatMap(({ kind, points }) => (kind === 'wall' ? [] : segmentsOf(points)));
  const outline = merged(outlineOf(gridOf(context, map), area)).flatMap(
    (points) => without(wallOf(points), openings) ?? [points],
  );
  paintCells(context, map, area, () => ruleSetOfMap(context, map).terrain[0].symbols.charAt(0));
  drawWalls(
    context,
    map,
    outline.map((points) => wallOf(points)),
  );
  context.tell('gm', 'wall', say`Made a room of ${describeArea(map, area)}`);
});

export const WALL_RULES: Rule[] = [wall, windows, door, unwall, room];
