// A town as it lies on the ground, in metres east and south of an origin.

import type { Bounds, Pair } from '#shared/grid/polygons.ts';
import { boxRound, legsOf, middleOfBox, span } from '#shared/grid/polygons.ts';
import type { Degrees } from '#shared/model/town-frame.ts';
import type { LandmarkKind, TownShape } from '#shared/model/towns.ts';

export interface Feature extends Omit<TownShape, 'lines'> {
  lines: Pair[][];
  /** Of a road. */
  rank?: number;
  /** A building's floor space for living in, in square metres. */
  living?: number;
}

export interface Survey {
  origin: Degrees;
  /** What the file says that it covers, or else what it does. */
  bounds: Bounds;
  features: Feature[];
  /** Each has the sea on its right. */
  coasts: Pair[][];
  landmarks: { name: string; kind: LandmarkKind; point: Pair }[];
  /** Cities, towns and villages. */
  settlements: { name: string; point: Pair }[];
}

export function middleOfFeature({ lines: [first = []] }: Feature): Pair {
  return middleOfBox(boxRound(first));
}

/** Things by where they are, in square bins. */
export class Bins<T> {
  private readonly side: number;
  private readonly bins = new Map<number, T[]>();

  constructor(side: number) {
    this.side = side;
  }

  add(point: Pair, thing: T): void {
    const key = this.keyOf(point, 0, 0);
    const bin = this.bins.get(key);
    if (bin) bin.push(thing);
    else this.bins.set(key, [thing]);
  }

  /** Those in a point's bin and the eight round it. */
  near(point: Pair): T[] {
    const found: T[] = [];
    for (let across = -1; across <= 1; across++)
      for (let down = -1; down <= 1; down++)
        for (const thing of this.bins.get(this.keyOf(point, across, down)) ?? []) found.push(thing);
    return found;
  }

  private keyOf([x, y]: Pair, across: number, down: number): number {
    return (Math.floor(x / this.side) + across) * 2 ** 24 + Math.floor(y / this.side) + down;
  }
}

/** Points about so far apart along a line, each with the way that it runs there. A leg of many miles has none. */
export function stepsAlong(line: readonly Pair[], every: number): { point: Pair; way: Pair }[] {
  const steps: { point: Pair; way: Pair }[] = [];
  let ahead = every / 2;
  for (const [from, to] of legsOf(line)) {
    const length = span(from, to);
    if (length > 20_000) continue;
    const way: Pair = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
    for (; ahead < length; ahead += every)
      steps.push({ point: [from[0] + ahead * way[0], from[1] + ahead * way[1]], way });
    ahead -= length;
  }
  return steps;
}
