// Drawing thin walls, doors, windows and rooms.
import { DOOR, ROOM, UNWALL, WALL, WINDOW } from '#shared/commands/maps.ts';
import { flatten, merged, outlineOf, segmentsOf, type WallShape, wallOf, without } from '#shared/grid/walls.ts';
import { Mistake } from '#shared/problems.ts';
import { countOf } from '#shared/words.ts';
import { rule } from '../arguments.ts';
import { currentMap, ruleSetOfMap } from '../campaign.ts';
import type { Play, Rule } from '../game.ts';
import { gridOf, wallsOf } from '../maps.ts';
import { say } from '../say.ts';
import { PREPARATION } from './maps.ts';
import { cutWalls, drawWalls, paintCells } from './patches.ts';
import { describeArea } from './terrain.ts';

function drawLines(play: Play, lines: number[][], shape: Omit<WallShape, 'points'>): void {
  const map = currentMap(play);
  // Each stretch of a door is a door of its own.
  const pieces = shape.kind === 'door' ? lines.flatMap(segmentsOf).map(flatten) : lines;
  drawWalls(
    play,
    map,
    pieces.map((points) => ({ ...shape, points })),
  );
  const what =
    shape.kind === 'door'
      ? `${shape.secret ? 'secret ' : ''}${shape.state === 'shut' ? '' : `${shape.state} `}door`
      : shape.kind;
  const drawn = pieces.length === 1 ? `${what.startsWith('open') ? 'an' : 'a'} ${what}` : countOf(pieces.length, what);
  play.tell('wall', say`Drew ${drawn} on ${map.name}`, { ...PREPARATION, secret: shape.secret });
}

const wall = rule(WALL, (play, { along }) => drawLines(play, along, wallOf([])));
const windows = rule(WINDOW, (play, { along }) => drawLines(play, along, wallOf([], 'window')));
const door = rule(DOOR, (play, { along, state = 'shut', secret = false }) =>
  drawLines(play, along, { kind: 'door', state, secret }),
);

const unwall = rule(UNWALL, (play, { along }) => {
  const map = currentMap(play);
  if (!cutWalls(play, map, along)) throw new Mistake('There is no wall along that line.');
  play.tell('wall', say`Took out some wall on ${map.name}`, PREPARATION);
});

/** A door or a window that is already on its outline stays, so that rooms can be built against each other. */
const room = rule(ROOM, (play, { area }) => {
  const map = currentMap(play);
  const openings = wallsOf(play, map).flatMap(({ kind, points }) => (kind === 'wall' ? [] : segmentsOf(points)));
  const outline = merged(outlineOf(gridOf(play, map), area)).flatMap(
    (points) => without(wallOf(points), openings) ?? [points],
  );
  paintCells(play, map, area, () => ruleSetOfMap(play, map).terrain[0].symbols.charAt(0));
  drawWalls(
    play,
    map,
    outline.map((points) => wallOf(points)),
  );
  play.tell('wall', say`Made a room of ${describeArea(map, area)}`, PREPARATION);
});

export const WALL_RULES: Rule[] = [wall, windows, door, unwall, room];
