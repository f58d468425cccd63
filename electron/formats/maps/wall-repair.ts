// Mends what map makers leave in their walls: doors laid over uncut wall, doors laid twice, and gaps too small to see.

import Flatbush from 'flatbush';
import type { Point } from '#shared/grid/cell.ts';
import type { Segment } from '#shared/grid/walls.ts';
import { along, chain, flatten, gap, gapTo, segmentsOf, shareOf, TOUCHING } from '#shared/grid/walls.ts';

/** In cells. */
const HAIRLINE = 0.1;
const DOOR_DEPTH = 0.15;

export interface Walling {
  walls: number[][];
  portals: { points: number[]; closed: boolean }[];
}

/** Answers the places in the list of the segments that are near one. */
function finderOf(segments: readonly Segment[]): (near: Segment, within: number) => number[] {
  if (segments.length === 0) return () => [];
  const boxOf = ([a, b]: Segment, margin = 0): [number, number, number, number] => [
    ...([Math.min(a.x, b.x) - margin, Math.min(a.y, b.y) - margin] as const),
    ...([Math.max(a.x, b.x) + margin, Math.max(a.y, b.y) + margin] as const),
  ];
  const index = new Flatbush(segments.length);
  for (const segment of segments) index.add(...boxOf(segment));
  index.finish();
  return (near, within) => index.search(...boxOf(near, within));
}

/** The stretch of a segment that a door lies along, as shares of it. */
function overlapOf(segment: Segment, door: Segment): [start: number, end: number] | undefined {
  const shares = door.map((end) => shareOf(segment, end));
  const [start, end] = [Math.max(0, Math.min(...shares)), Math.min(1, Math.max(...shares))];
  const stretch: Segment = [along(segment, start), along(segment, end)];
  const isAlong =
    Math.abs(shareOf(door, stretch[0]) - shareOf(door, stretch[1])) * gap(...door) > 0.9 * gap(...stretch);
  return start < end &&
    gap(...stretch) > HAIRLINE &&
    isAlong &&
    stretch.every((point) => gapTo(door, point) <= DOOR_DEPTH)
    ? [start, end]
    : undefined;
}

function withoutTwins(portals: Walling['portals']): Walling['portals'] {
  const doors = portals.flatMap(({ points }) => segmentsOf(points));
  const near = finderOf(doors);
  const covers = (other: Segment, door: Segment): boolean => {
    const [start, end] = overlapOf(door, other) ?? [0, 0];
    return end - start > 0.7;
  };
  return portals.filter((_, index) => {
    const door = doors[index];
    return (
      !door ||
      !near(door, DOOR_DEPTH).some((place) => {
        const other = doors[place];
        return other && place !== index && covers(other, door) && (place < index || !covers(door, other));
      })
    );
  });
}

/** What is cut out is joined to the door's own ends, so that a door a little off the wall's line leaves no crack. */
function cutForDoors(walls: number[][], doors: readonly Segment[]): number[][] {
  const near = finderOf(doors);
  return walls.flatMap((wall) => {
    let isCut = false;
    const trim = (segment: Segment, door: Segment): Segment[] => {
      const [start, end] = overlapOf(segment, door) ?? [];
      if (start === undefined || end === undefined) return [segment];
      isCut = true;
      const [before, after] = shareOf(segment, door[0]) < shareOf(segment, door[1]) ? door : [door[1], door[0]];
      const [cutFrom, cutTo] = [along(segment, start), along(segment, end)];
      const head: Segment[] = gap(cutFrom, before) <= DOOR_DEPTH ? [[cutFrom, before]] : [];
      const tail: Segment[] = gap(cutTo, after) <= DOOR_DEPTH ? [[after, cutTo]] : [];
      return [[segment[0], cutFrom], ...head, ...tail, [cutTo, segment[1]]];
    };
    const left = segmentsOf(wall).flatMap((whole) =>
      near(whole, DOOR_DEPTH)
        .flatMap((place) => (doors[place] ? [doors[place]] : []))
        .reduce((pieces, door) => pieces.flatMap((piece) => trim(piece, door)), [whole]),
    );
    return isCut ? chain(left) : [wall];
  });
}

/** A wall that ends just short of another, or of a door, is drawn on to it. */
function closeGaps(walls: number[][], doors: readonly Segment[]): number[][] {
  const lines = walls.map(segmentsOf);
  const segments = [...lines.flat(), ...doors];
  const near = finderOf(segments);
  const bridgeFrom = (end: Point | undefined, own: Segment[]): Point[] => {
    if (!end) return [];
    // The first stretches of its own line are near too, however short they are.
    const attached = own.slice(
      0,
      1 +
        Math.max(
          0,
          own.findIndex((segment) => segment.some((point) => gap(point, end) > HAIRLINE)),
        ),
    );
    const [nearest] = near([end, end], HAIRLINE)
      .flatMap((place) => (segments[place] && !attached.includes(segments[place]) ? [segments[place]] : []))
      .map((segment) => along(segment, Math.max(0, Math.min(1, shareOf(segment, end)))))
      .sort((a, b) => gap(a, end) - gap(b, end));
    return nearest && gap(nearest, end) >= TOUCHING && gap(nearest, end) <= HAIRLINE ? [nearest] : [];
  };
  return lines.map((own, index) => [
    ...flatten(bridgeFrom(own[0]?.[0], own)),
    ...(walls[index] ?? []),
    ...flatten(bridgeFrom(own.at(-1)?.[1], own.toReversed())),
  ]);
}

export function repaired({ walls, portals: given }: Walling): Walling {
  const portals = withoutTwins(given);
  const doors = portals.flatMap(({ points }) => segmentsOf(points));
  return { walls: closeGaps(cutForDoors(walls, doors), doors), portals };
}
