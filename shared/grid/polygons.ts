// Measuring rings and lines, whose points are pairs.

export type Pair = [x: number, y: number];
export type Bounds = [left: number, top: number, right: number, bottom: number];

export function pairsOf(flat: readonly number[]): Pair[] {
  const pairs: Pair[] = [];
  for (let index = 0; index + 1 < flat.length; index += 2) pairs.push([flat[index] ?? 0, flat[index + 1] ?? 0]);
  return pairs;
}

export function span(a: Pair, b: Pair): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** Each point with the next. */
export function legsOf(line: readonly Pair[]): [from: Pair, to: Pair][] {
  return line.slice(1).map((to, index) => [line[index] ?? to, to]);
}

/** Above zero for a ring that runs clockwise on a map. */
export function signedArea(ring: readonly Pair[]): number {
  let [sum, before] = [0, ring.at(-1)];
  for (const point of ring) {
    if (before) sum += before[0] * point[1] - point[0] * before[1];
    before = point;
  }
  return sum / 2;
}

export function areaOf(rings: readonly Pair[][]): number {
  return rings.reduce((sum, ring) => sum + signedArea(ring), 0);
}

export function boxRound(points: Iterable<Pair>): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return [left, top, right, bottom];
}

export function middleOfBox([left, top, right, bottom]: Bounds): Pair {
  return [(left + right) / 2, (top + bottom) / 2];
}

export function grown([left, top, right, bottom]: Bounds, by: number): Bounds {
  return [left - by, top - by, right + by, bottom + by];
}

export function isInBox([left, top, right, bottom]: Bounds, [x, y]: Pair): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** Inside an odd number of the rings. */
export function encloses(rings: readonly Pair[][], [x, y]: Pair): boolean {
  let isIn = false;
  for (const ring of rings) {
    let before = ring.at(-1);
    for (const point of ring) {
      const [[x1, y1], [x2, y2]] = [before ?? point, point];
      if (y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) isIn = !isIn;
      before = point;
    }
  }
  return isIn;
}

/** The point of a leg that is nearest another. */
export function nearestOn([[x1, y1], [x2, y2]]: readonly [Pair, Pair], [x, y]: Pair): Pair {
  const share = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2 || 1);
  const kept = Math.max(0, Math.min(1, share));
  return [x1 + kept * (x2 - x1), y1 + kept * (y2 - y1)];
}

/** Joins lines that end where others do. With `isOneWay`, none is turned round. */
export function joinedUp(lines: readonly Pair[][], isOneWay = false): Pair[][] {
  const ends = new Map<string, Pair[][]>();
  for (const line of lines)
    for (const end of [line[0], line.at(-1)]) ends.set(String(end), [...(ends.get(String(end)) ?? []), line]);
  const left = new Set(lines);
  const carryOn = (chain: Pair[], isBackward: boolean): void => {
    for (;;) {
      const end = String(chain.at(-1));
      const fits = (line: Pair[]): boolean => !isOneWay || String(line.at(isBackward ? -1 : 0)) === end;
      const next = end === String(chain[0]) ? undefined : ends.get(end)?.find((line) => left.has(line) && fits(line));
      if (!next) return;
      left.delete(next);
      for (const point of (String(next[0]) === end ? next : next.toReversed()).slice(1)) chain.push(point);
    }
  };
  const chains: Pair[][] = [];
  for (const line of left) {
    left.delete(line);
    const chain = [...line];
    carryOn(chain, false);
    carryOn(chain.reverse(), true);
    chains.push(chain.reverse());
  }
  return chains;
}
