// Houses for the residential streets that nobody has mapped any on.

import type { Pair } from '#shared/grid/polygons.ts';
import { boxRound, encloses, isInBox, pairsOf, span } from '#shared/grid/polygons.ts';
import type { ShapeKind } from '#shared/model/towns.ts';
import { isBuilding, isLine } from '#shared/model/towns.ts';
import type { Feature } from './feature.ts';
import { Bins, middleOfFeature, stepsAlong } from './feature.ts';
import { HOMELY } from './tags.ts';

const STEP = 10;
/** A street is built up where it has so many metres of others round it, which a road across empty country has not. */
const DENSE = 620;
/** With fewer houses than this, every residential street is taken to be lived on. */
const FEW = 20;
const [FRONTAGE, SET_BACK] = [26, 15];

function housesAlong(features: readonly Feature[], dense: number): Feature[] {
  const [built, paved, streets, taken] = [
    new Bins<Pair>(60),
    new Bins<Pair>(12),
    new Bins<Pair>(100),
    new Bins<Pair>(19),
  ];
  for (const feature of features)
    if (isBuilding(feature)) built.add(middleOfFeature(feature), middleOfFeature(feature));
  const isUnmapped = (point: Pair): boolean => built.near(point).length < 3;
  const plots = features
    .flatMap(({ rank, bridge, lines }) => (rank === HOMELY && !bridge ? lines : []))
    .flatMap((line) => stepsAlong(line, FRONTAGE))
    .filter(({ point }) => isUnmapped(point));
  if (plots.length === 0) return [];
  for (const feature of features.filter((one) => isLine(one) && one.kind !== 'path'))
    for (const { point } of feature.lines.flatMap((line) => stepsAlong(line, STEP))) {
      paved.add(point, point);
      if (feature.rank !== undefined) streets.add(point, point);
    }
  const holder = (kinds: readonly ShapeKind[]): ((point: Pair) => boolean) => {
    const areas = features.flatMap(({ kind, lines }) =>
      kinds.includes(kind) ? { lines, box: boxRound(lines.flat()) } : [],
    );
    return (point) => areas.some(({ lines, box }) => isInBox(box, point) && encloses(lines, point));
  };
  const [isHomes, isKeptClear] = [holder(['homes']), holder(['water', 'park', 'paved', 'forest', 'vines', 'sand'])];
  return plots
    .filter(({ point }) => STEP * streets.near(point).length >= dense || isHomes(point))
    .flatMap(({ point, way: [east, south] }) =>
      [1, -1].flatMap((side): Feature[] => {
        const chance = Math.abs(Math.sin(point[0] * 12.99 + point[1] * 78.23 + side) * 43_758.5) % 1;
        const back = side * (SET_BACK + 3 * ((chance * 7) % 1));
        const middle: Pair = [point[0] - back * south, point[1] + back * east];
        const isNear = (bins: Bins<Pair>, metres: number): boolean =>
          bins.near(middle).some((one) => span(one, middle) < metres);
        if (chance < 0.12 || isNear(paved, 12) || isNear(taken, 19) || isNear(built, 35) || isKeptClear(middle))
          return [];
        taken.add(middle, middle);
        const [long, deep] = [5 + 2.5 * chance, 4 + ((chance * 13) % 1)];
        const ring = pairsOf([-long, -deep, long, -deep, long, deep, -long, deep]).map(
          ([along, out]): Pair => [middle[0] + along * east - out * south, middle[1] + along * south + out * east],
        );
        return [{ kind: 'house', lines: [ring], living: 4 * long * deep }];
      }),
    );
}

export function standInHouses(features: readonly Feature[]): Feature[] {
  const houses = housesAlong(features, DENSE);
  return houses.length + features.filter(isBuilding).length < FEW ? housesAlong(features, 0) : houses;
}
