// The tools for thin walls: rooms, walls, doors and windows, and the eraser, which takes out either walls or cells.

import { BrickWall, DoorClosed, Eraser, House } from 'lucide-react';
import { commandFor } from '#shared/commands/command.ts';
import { DOOR, ERASE, ROOM, UNWALL, WALL, WINDOW } from '#shared/commands/maps.ts';
import { areaText } from '#shared/grid/areas.ts';
import { isInside, type Point, sameCell } from '#shared/grid/cell.ts';
import {
  along,
  edgesOf,
  flatten,
  gap,
  gapTo,
  linesText,
  outlineOf,
  type Segment,
  segmentsOf,
  shareOf,
  TOUCHING,
  wallOf,
} from '#shared/grid/walls.ts';
import { useView } from '../../state/view.ts';
import { showFootprint, trail } from './painting.ts';
import { wallsHere } from './pointing.ts';
import type { Touch } from './tool.ts';
import { cellsOf, type Intent, previewing, regionBetween, regionText, type Tool } from './tool.ts';

/** How near a wall the pointer must be to mean it, in cells. */
const GRASP = 0.17;

function nearest<T>(things: readonly T[], gapOf: (thing: T) => number): T | undefined {
  return things.reduce<T | undefined>(
    (best, thing) => (best === undefined || gapOf(thing) < gapOf(best) - TOUCHING ? thing : best),
    undefined,
  );
}

function edgesNear({ map, grid, cell }: Touch): Segment[] {
  const onMap = { x: Math.max(0, Math.min(map.width - 1, cell.x)), y: Math.max(0, Math.min(map.height - 1, cell.y)) };
  return edgesOf(grid, onMap).map(({ edge }) => edge);
}

/** The nearest corner of a cell or, with Shift, the very point. From a cell's centre it is the top left corner. */
function snapped(touch: Touch): Point {
  const { width, height } = touch.grid.extentOf(touch.map);
  const point = { x: Math.max(0, Math.min(width, touch.point.x)), y: Math.max(0, Math.min(height, touch.point.y)) };
  const corners = edgesNear(touch)
    .map(([corner]) => corner)
    .sort((a, b) => a.x + a.y - b.x - b.y);
  return touch.shift ? point : (nearest(corners, (corner) => gap(corner, point)) ?? point);
}

/** On hexes a wall keeps to their edges, so that it never runs through someone. */
function wallBetween({ map, grid, shift }: Touch, from: Point, to: Point): Point[] {
  if (shift || grid.kind === 'squares') return [from, to];
  const points = [from];
  for (let here = from; gap(here, to) > TOUCHING; ) {
    const corner = here;
    const cells = [grid.cellAt(corner), ...grid.around(grid.cellAt(corner))].filter((cell) => isInside(map, cell));
    const ends = cells.flatMap((cell) =>
      edgesOf(grid, cell).flatMap(({ edge: [a, b] }) =>
        gap(a, corner) < TOUCHING ? [b] : gap(b, corner) < TOUCHING ? [a] : [],
      ),
    );
    const next = nearest(
      ends.filter((end) => gap(end, to) < gap(corner, to)),
      (end) => gapTo([from, to], end),
    );
    if (!next) break;
    points.push(next);
    here = next;
  }
  return points;
}

/** The stretch of wall under the pointer, about a cell long. A door is taken whole. */
function pieceUnder({ point }: Touch, within: number): Segment | undefined {
  const pieces = wallsHere().flatMap(({ kind, points }) =>
    segmentsOf(points)
      .filter((segment) => gapTo(segment, point) <= within)
      .map((segment): Segment => {
        const count = kind === 'door' ? 1 : Math.max(1, Math.round(gap(...segment)));
        const index = Math.max(0, Math.min(count - 1, Math.floor(count * shareOf(segment, point))));
        return [along(segment, index / count), along(segment, (index + 1) / count)];
      }),
  );
  return nearest(pieces, (piece) => gapTo(piece, point));
}

export const roomTool: Tool = {
  label: 'Room',
  key: 'o',
  icon: House,
  hint: 'Drag over its cells',
  spans: true,
  press: (start) =>
    previewing(start, (touch) => {
      const region = regionBetween(start, touch);
      if (!region) return {};
      const cells = cellsOf(region);
      const rim = cells.length > 2000 ? [] : outlineOf(start.grid, cells).map((edge) => wallOf(flatten(edge)));
      return {
        stroke: { symbol: start.map.ground, cells },
        sketch: { walls: rim },
        command: commandFor(ROOM, { area: regionText(region) }),
      };
    }),
};

export const wallTool: Tool = {
  label: 'Thin wall',
  key: 'w',
  icon: BrickWall,
  hint: 'Drag from corner to corner. Shift frees it from the grid',
  spans: true,
  hover: (touch) => ({ dot: snapped(touch) }),
  press: (start) =>
    previewing(start, (touch) => {
      const [from, to] = [snapped(start), snapped(touch)];
      if (gap(from, to) < 0.05) return { sketch: { dot: from } };
      const points = flatten(wallBetween(touch, from, to));
      return {
        sketch: { walls: [wallOf(points)], dot: to },
        command: commandFor(WALL, { along: linesText([points]) }),
      };
    }),
};

function opening(segment: Segment | undefined): Intent {
  if (!segment) return {};
  const [chosen, points] = [useView.getState().opening, flatten(segment)];
  const args = { along: linesText([points]) };
  if (chosen === 'window') return { sketch: { walls: [wallOf(points, 'window')] }, command: commandFor(WINDOW, args) };
  const [state, secret] = [chosen === 'open' || chosen === 'locked' ? chosen : 'shut', chosen === 'secret'] as const;
  return {
    sketch: { walls: [{ kind: 'door', points, state, secret }] },
    command: commandFor(DOOR, { ...args, state, secret: secret ? 'on' : undefined }),
  };
}

function edgeUnder(touch: Touch): Segment | undefined {
  if (!isInside(touch.map, touch.cell)) return pieceUnder(touch, 2 * GRASP);
  return pieceUnder(touch, 2 * GRASP) ?? nearest(edgesNear(touch), (edge) => gapTo(edge, touch.point));
}

/** A click takes the nearest edge. A drag along makes it wider, and a drag across takes the edge that it crosses. */
export const doorTool: Tool = {
  label: 'Door or window',
  key: 'd',
  icon: DoorClosed,
  spans: true,
  hover: (touch) => opening(edgeUnder(touch)).sketch,
  press: (start) =>
    previewing(start, (touch) => {
      if (gap(start.point, touch.point) < 0.6) return opening(edgeUnder(start));
      const isFromMiddle = gap(start.point, start.grid.centreOf(start.cell)) < 0.25 && isInside(start.map, start.cell);
      const crossed = isFromMiddle
        ? edgesOf(start.grid, start.cell).find(({ beyond }) => sameCell(beyond, touch.cell))
        : undefined;
      const ends = [snapped(start), snapped(touch)] as const;
      return opening(crossed?.edge ?? (gap(...ends) > 0.05 ? ends : edgeUnder(start)));
    }),
};

function cutting(pieces: Segment[]): Intent {
  const lines = pieces.map(flatten);
  return {
    sketch: { walls: lines.map((points) => wallOf(points)), removing: true },
    command: commandFor(UNWALL, { along: linesText(lines) }),
  };
}

export const eraserTool: Tool = {
  label: 'Eraser',
  key: 'e',
  icon: Eraser,
  hint: 'Start on a wall to erase walls',
  usesSize: true,
  hover(touch) {
    const piece = pieceUnder(touch, GRASP);
    return piece ? cutting([piece]).sketch : { ...showFootprint(touch), removing: true };
  },
  press(start) {
    const [reach, pieces] = [trail(start), new Map<string, Segment>()];
    let last = start.point;
    const eraseWalls = (touch: Touch): Intent => {
      // A fast pointer jumps, so the way between is tried too. Walls that are only crossed at a corner are spared.
      const steps = Math.ceil(gap(last, touch.point) / GRASP);
      for (let step = 0; step <= steps; step++) {
        const point = along([last, touch.point], step / (steps || 1));
        const piece = pieceUnder({ ...touch, point }, GRASP);
        if (piece && (pieces.size === 0 || Math.abs(shareOf(piece, point) - 0.5) < 0.3))
          pieces.set(flatten(piece).join(), piece);
      }
      last = touch.point;
      return cutting([...pieces.values()]);
    };
    const eraseCells = (touch: Touch): Intent => {
      const cells = reach(touch);
      return cells.length === 0
        ? {}
        : {
            stroke: { symbol: start.map.ground, cells },
            sketch: { cells, removing: true },
            command: commandFor(ERASE, { area: areaText(cells) }),
          };
    };
    return previewing(start, pieceUnder(start, GRASP) ? eraseWalls : eraseCells);
  },
};
