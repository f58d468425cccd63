// Chooses the building that a fight is about, and turns the town so that it stands square, with its street below.

import type { Pair } from '../../grid/polygons.ts';
import { areaOf, boxRound, encloses, legsOf, middleOfBox, nearestOn, pairsOf, span } from '../../grid/polygons.ts';
import type { TownShape } from '../../model/towns.ts';
import { isBuilding } from '../../model/towns.ts';

export interface Outline extends Omit<TownShape, 'lines'> {
  lines: Pair[][];
}

export interface Bearings {
  /** The middle of the building's front, or with no building the spot itself. */
  origin: Pair;
  /** The way that is down the map. */
  out: Pair;
  /** How far it is from there to the street's far side. */
  apron: number;
}

function edgesOfRings({ lines }: Outline): [Pair, Pair][] {
  return lines.flatMap((ring) => legsOf([...ring, ...ring.slice(0, 1)]));
}

function least<T>(list: readonly T[], measure: (one: T) => number): T | undefined {
  return list.map((one) => ({ one, size: measure(one) })).sort((a, b) => a.size - b.size)[0]?.one;
}

/** The one that the spot is in, or else the nearest within reach that is more than a shed. */
export function buildingAt(outlines: readonly Outline[], spot: Pair, reach: number): Outline | undefined {
  const off = (one: Outline): number =>
    encloses(one.lines, spot) ? 0 : Math.min(...edgesOfRings(one).map((edge) => span(spot, nearestOn(edge, spot))));
  return least(
    outlines.filter((one) => isBuilding(one) && areaOf(one.lines) >= 30 && off(one) <= reach),
    off,
  );
}

/** With the way that it runs. A drive or a path counts as further off than it is. */
function streetNear(outlines: readonly Outline[], spot: Pair): { point: Pair; way: Pair; width: number } | undefined {
  const points = outlines.flatMap(({ kind, lines, width = 0 }) =>
    (kind === 'main' || kind === 'street' || kind === 'path' ? lines.flatMap(legsOf) : [])
      .filter((leg) => span(...leg) > 0.5)
      .map((leg) => ({ point: nearestOn(leg, spot), way: wayOf(leg), width })),
  );
  return least(points, ({ point, width }) => span(point, spot) + (width < 5 ? 15 : 0));
}

function wayOf([from, to]: [Pair, Pair]): Pair {
  return [(to[0] - from[0]) / span(from, to), (to[1] - from[1]) / span(from, to)];
}

/** For a place that is mapped only as a point: a plain building there, beside its street. */
export function standInAt(outlines: readonly Outline[], spot: Pair): Outline {
  const { point = [spot[0], spot[1] + 20], way: [east, south] = [1, 0], width = 0 } = streetNear(outlines, spot) ?? {};
  const off = (spot[1] - point[1]) * east - (spot[0] - point[0]) * south;
  const push = (off < 0 ? -1 : 1) * Math.max(0, width / 2 + 9 - Math.abs(off));
  const ring = pairsOf([-9, -6, 9, -6, 9, 6, -9, 6]).map(
    ([along, back]): Pair => [
      spot[0] + along * east - (back + push) * south,
      spot[1] + along * south + (back + push) * east,
    ],
  );
  return { kind: 'shop', lines: [ring] };
}

export function bearingsOf(outlines: readonly Outline[], spot: Pair, building: Outline | undefined): Bearings {
  const others = outlines.filter(isBuilding);
  const fronts = (building ? edgesOfRings(building) : [])
    .filter((edge) => span(...edge) > 1)
    .map((edge) => {
      const [origin, [east, south]] = [nearestOn(edge, spot), wayOf(edge)];
      const [middle, out]: [Pair, Pair] = [middleOfBox(boxRound(edge)), [south, -east]];
      const step: Pair = [middle[0] + 2 * out[0], middle[1] + 2 * out[1]];
      const street = streetNear(outlines, step);
      const apron = street ? span(street.point, step) + 2 + street.width / 2 : 0;
      const isShutIn = others.some(({ lines }) => encloses(lines, step));
      return {
        origin,
        out,
        apron,
        flaw: apron + 0.7 * span(origin, spot) - 0.4 * Math.min(20, span(...edge)) + (isShutIn ? 500 : 0),
      };
    });
  const { point = spot, way: [east, south] = [1, 0] } = streetNear(outlines, spot) ?? {};
  return (
    least(fronts, ({ flaw }) => flaw) ?? {
      origin: span(point, spot) < 30 ? point : spot,
      out: [-south, east],
      apron: 0,
    }
  );
}
