// Makes areas out of ways, some of which the export may have cut off or left out.

import type { Pair } from '#shared/grid/polygons.ts';
import { encloses, joinedUp, signedArea, span } from '#shared/grid/polygons.ts';

export function isClosed(line: readonly Pair[]): boolean {
  return line.length > 3 && String(line[0]) === String(line.at(-1));
}

/** Each loose end goes to the nearest other, so that the two banks of a river that is cut off meet across it. */
function closedUp(open: Pair[][]): Pair[][] {
  const rings: Pair[][] = [];
  for (let ring = open.pop(); ring; ) {
    const [start = [0, 0], end = start] = [ring[0], ring.at(-1)];
    let best: { gap: number; index: number; isTurned?: boolean } = { gap: span(start, end), index: -1 };
    for (const [index, line] of open.entries())
      for (const isTurned of [false, true]) {
        const gap = span(end, line.at(isTurned ? -1 : 0) ?? end);
        if (gap < best.gap) best = { gap, index, isTurned };
      }
    const [next] = best.index < 0 ? [] : open.splice(best.index, 1);
    if (!next) rings.push(ring);
    ring = next ? ring.concat(best.isTurned ? next.toReversed() : next) : open.pop();
  }
  return rings;
}

function runningClockwise(ring: Pair[], isClockwise = true): Pair[] {
  return signedArea(ring) > 0 === isClockwise ? ring : ring.toReversed();
}

/** Outlines run clockwise, and holes the other way. `isGuessed` says that an outline had to be closed. */
export function ringsOf(outlines: Pair[][], holes: Pair[][] = []): { rings: Pair[][]; isGuessed: boolean } {
  const [outer = [], inner = []] = [outlines, holes].map((lines) => (lines.length > 1 ? joinedUp(lines) : lines));
  const close = (chains: Pair[][], isOutline: boolean): Pair[][] =>
    [...chains.filter(isClosed).map((ring) => ring.slice(1)), ...closedUp(chains.filter((one) => !isClosed(one)))]
      .filter((ring) => ring.length > 2)
      .map((ring) => runningClockwise(ring, isOutline));
  const shells = close(outer, true);
  const within = close(inner, false).filter((ring) => ring.some((point) => encloses(shells, point)));
  return { rings: [...shells, ...within], isGuessed: !outer.every(isClosed) };
}
