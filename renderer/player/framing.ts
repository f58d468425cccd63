// Which part of the map the player screen shows. It follows from the players' view and the GM's steering alone.

import type { Broadcast } from '#shared/api/player-screen.ts';
import type { Point, Size } from '#shared/grid/cell.ts';
import { parseCell } from '#shared/grid/cell.ts';
import type { Grid } from '#shared/grid/grid.ts';
import { along } from '#shared/grid/walls.ts';
import { namesIn } from '#shared/views/moments.ts';
import type { PlayersView, PublicMap } from '#shared/views/players-view.ts';
import type { Camera } from '../painter/camera.ts';
import type { Landscape } from '../painter/terrain/terrain.ts';

/** The shares of the screen's height that the clock and the party's strip lie over. */
const COVERED = { top: 0.05, bottom: 0.12 };
/** While it follows the action, the screen's shorter side shows between so many cells. */
const CELLS_SHOWN = { least: 9, most: 17 };
/** It moves and zooms by steps, so that it keeps still through small changes. */
const [STRIDE, ZOOM_STEP] = [2, 1.1];

interface Bounds {
  from: Point;
  to: Point;
}

function boundsOf(points: readonly Point[]): Bounds {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return {
    from: { x: Math.min(...xs) - 1, y: Math.min(...ys) - 1 },
    to: { x: Math.max(...xs) + 1, y: Math.max(...ys) + 1 },
  };
}

/** Those last spoken of, or else the party. */
function focusOf({ timeline }: PlayersView, { tokens }: PublicMap): PublicMap['tokens'] {
  const spoken = timeline
    .map(({ events }) => events.flatMap(namesIn))
    .map((names) => tokens.filter(({ name }) => names.includes(name)));
  const actors = spoken.findLast(({ length }) => length > 0) ?? tokens;
  const friends = actors.filter(({ side }) => side === 'player');
  return actors.length > 2 && friends.length > 0 ? friends : actors;
}

/** All that is known, if it is legible so; and else as much of it as fits round the action. */
function actionIn(view: PlayersView, map: PublicMap, grid: Grid, extent: Size, room: Size): Point & { scale: number } {
  const ends = map.rows.flatMap((row, y) =>
    row.trim() ? [row.search(/\S/), row.trimEnd().length - 1].map((x) => grid.centreOf({ x, y })) : [],
  );
  const stepped = (value: number, round: (value: number) => number, most: number): number =>
    Math.max(0, Math.min(most, STRIDE * round(value / STRIDE)));
  const { from, to } = boundsOf(ends.length > 0 ? ends : [{ x: 0, y: 0 }]);
  const [left, right] = [stepped(from.x, Math.floor, extent.width), stepped(to.x, Math.ceil, extent.width)];
  const [top, bottom] = [stepped(from.y, Math.floor, extent.height), stepped(to.y, Math.ceil, extent.height)];
  const side = Math.min(room.width, room.height);
  const fitting = Math.min(room.width / (right - left), room.height / (bottom - top));
  const scale = Math.min(
    side / CELLS_SHOWN.least,
    Math.max(side / CELLS_SHOWN.most, ZOOM_STEP ** Math.floor(Math.log(fitting) / Math.log(ZOOM_STEP))),
  );
  const actors = focusOf(view, map)
    .flatMap(({ at }) => parseCell(at) ?? [])
    .map((cell) => grid.centreOf(cell));
  const focus = actors.length > 0 ? boundsOf(actors) : { from, to };
  const middle = along([focus.from, focus.to], 0.5);
  const within = (wanted: number, low: number, high: number, shown: number): number =>
    high - low <= shown
      ? (low + high) / 2
      : Math.max(low + shown / 2, Math.min(high - shown / 2, 2 * STRIDE * Math.round(wanted / (2 * STRIDE))));
  return {
    scale,
    x: within(middle.x, left, right, room.width / scale),
    y: within(middle.y, top, bottom, room.height / scale),
  };
}

export function cameraFor(
  broadcast: Broadcast,
  view: PlayersView,
  map: PublicMap,
  landscape: Landscape,
  size: Size,
): Camera {
  const { framing, outlook, trueSize, inch, showsParty } = broadcast;
  const extent = landscape.grid.extentOf(landscape);
  const [top, bottom] = [COVERED.top * size.height, showsParty ? COVERED.bottom * size.height : 0];
  const room = { width: size.width, height: size.height - top - bottom };
  const whole = {
    x: extent.width / 2,
    y: extent.height / 2,
    scale: Math.min(120, room.width / extent.width, room.height / extent.height),
  };
  const steered = framing !== 'whole' && outlook ? { ...outlook, scale: size.width / outlook.across } : whole;
  // Miniatures stand on a map of true size, so it must not move by itself.
  const look = framing !== 'action' ? steered : trueSize ? whole : actionIn(view, map, landscape.grid, extent, room);
  const scale = Math.max(1, trueSize ? inch : look.scale);
  return { scale, x: look.x - size.width / 2 / scale, y: look.y - (top + room.height / 2) / scale };
}
