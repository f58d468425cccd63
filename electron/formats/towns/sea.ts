// OpenStreetMap has no sea, only coastlines with the water on their right. This fills it in.

import { clipPolyline } from 'lineclip';
import type { Bounds, Pair } from '#shared/grid/polygons.ts';
import { areaOf, isInBox, joinedUp, span } from '#shared/grid/polygons.ts';
import type { Feature, Survey } from './feature.ts';
import { isClosed } from './rings.ts';

/** A coast that stops short is carried on the way that it has run for so many metres. */
const HEADING_OVER = 400;

function carriedOn(line: Pair[], box: Bounds): Pair[] {
  const end = line.at(-1);
  if (!end || !isInBox(box, end)) return line;
  const back = line.findLast((point) => span(point, end) >= HEADING_OVER) ?? line[0] ?? end;
  const far = (2 * span([box[0], box[1]], [box[2], box[3]])) / (span(back, end) || 1);
  return [...line, [end[0] + far * (end[0] - back[0]), end[1] + far * (end[1] - back[1])]];
}

/** Where a piece of coast is missing, the ends on either side are joined, if they are nearer each other than the edge. */
function mended(open: Pair[][], [left, top, right, bottom]: Bounds): Pair[][] {
  const depth = ([x, y]: Pair): number => Math.max(0, Math.min(x - left, right - x, y - top, bottom - y));
  const starts = new Set(open.flatMap((line) => line.slice(0, 1)));
  const gaps = open
    .flatMap((line) => line.slice(-1))
    .flatMap((end) =>
      [...starts]
        .filter((start) => span(end, start) < Math.min(depth(end), depth(start)))
        .map((start): [Pair, Pair] => [end, start]),
    )
    .sort((a, b) => span(...a) - span(...b));
  const used = new Set<Pair>();
  const patches = gaps.filter((ends) => {
    const isOwn = open.some((line) => line[0] === ends[1] && line.at(-1) === ends[0]);
    return !isOwn && ends.every((end) => !used.has(end)) && ends.every((end) => used.add(end));
  });
  return joinedUp([...open, ...patches], true);
}

/** Round the edge of a box, clockwise from its top left: each side counts 1. */
function wayRound([left, top, right, bottom]: Bounds, [x, y]: Pair = [left, top]): number {
  const [across, down] = [(x - left) / (right - left), (y - top) / (bottom - top)];
  const gaps = [y - top, right - x, bottom - y, x - left];
  return [across, 1 + down, 3 - across, 4 - down][gaps.indexOf(Math.min(...gaps))] ?? 0;
}

/** All the sea within a box, which is to hold everything that is known of the coast. */
export function seaIn(box: Bounds, { coasts, bounds }: Pick<Survey, 'coasts' | 'bounds'>): Feature[] {
  const [left, top, right, bottom] = box;
  const corners: Pair[] = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
  const chains = mended(
    coasts.filter((line) => !isClosed(line)),
    bounds,
  );
  const islands = [...coasts, ...chains].filter(isClosed);
  const shores = chains
    .filter((line) => !isClosed(line))
    .flatMap((line) => clipPolyline(carriedOn(carriedOn(line, box).toReversed(), box).toReversed(), box));
  const rings: Pair[][] = shores.length === 0 && areaOf(islands) < 0 ? [corners] : [];
  const unused = new Set(shores);
  for (const first of unused) {
    let ring: Pair[] = [];
    for (let shore: Pair[] | undefined = first; shore && unused.delete(shore); ) {
      const out = wayRound(box, shore.at(-1));
      const ahead = (line: Pair[]): number => (wayRound(box, line[0]) - out + 4) % 4;
      const next: Pair[] = [first, ...unused].reduce((best, line) => (ahead(line) < ahead(best) ? line : best));
      ring = ring.concat(shore);
      for (let corner = Math.floor(out) + 1; corner <= out + ahead(next); corner++)
        ring.push(corners[corner % 4] ?? [left, top]);
      shore = next;
    }
    rings.push(ring);
  }
  return rings.length + islands.length > 0 ? [{ kind: 'water', lines: [...rings, ...islands] }] : [];
}
