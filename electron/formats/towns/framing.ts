// Chooses the part of a survey that becomes the map, and its scale.

import type { Bounds, Pair } from '#shared/grid/polygons.ts';
import { boxRound, grown, isInBox, middleOfBox, pairsOf } from '#shared/grid/polygons.ts';
import { around } from '#shared/grid/squares.ts';
import type { TownFrame } from '#shared/model/town-frame.ts';
import { TOWN_SCALES } from '#shared/model/town-frame.ts';
import { isBuilding } from '#shared/model/towns.ts';
import type { Survey } from './feature.ts';
import { middleOfFeature, stepsAlong } from './feature.ts';

const [FEWEST_SQUARES, MOST_SQUARES] = [20, 48];
/** Any smaller, and a square would not hold a house with its garden. */
const SMALLEST_USUAL = 30;
/** Buildings in bins of this size that touch are of one settlement. */
const BIN = 300;
/** So much of a settlement, at each edge, is left out as straggling. */
const STRAGGLERS = 0.01;
const SEA = 140;

function largestCluster(points: readonly Pair[]): Pair[] {
  const bins = Map.groupBy(points, ([x, y]) => `${Math.floor(x / BIN)},${Math.floor(y / BIN)}`);
  let largest: Pair[] = [];
  for (const start of bins.keys()) {
    const [reached, cluster]: [Set<string>, Pair[]] = [new Set([start]), []];
    for (const key of reached) {
      for (const point of bins.get(key) ?? []) cluster.push(point);
      bins.delete(key);
      const [x = 0, y = 0] = key.split(',').map(Number);
      for (const near of around({ x, y })) if (bins.has(`${near.x},${near.y}`)) reached.add(`${near.x},${near.y}`);
    }
    if (cluster.length > largest.length) largest = cluster;
  }
  return largest;
}

/** The largest settlement. Places that lie a little way out of it count too. */
function builtUp({ features, landmarks, bounds }: Survey): Bounds {
  const places = landmarks.map(({ point }) => point).filter((point) => isInBox(bounds, point));
  const all = [
    ...features
      .filter(isBuilding)
      .map(middleOfFeature)
      .filter((point) => isInBox(bounds, point)),
    ...places,
  ];
  const cluster = largestCluster(all);
  if (cluster.length === 0) return bounds;
  const [xs = [], ys = []] = [0, 1].map((axis) => cluster.map((point) => point[axis] ?? 0).sort((a, b) => a - b));
  const cut = Math.floor(STRAGGLERS * cluster.length);
  const core: Bounds = [xs[cut] ?? 0, ys[cut] ?? 0, xs.at(-1 - cut) ?? 0, ys.at(-1 - cut) ?? 0];
  const reach = Math.max(2 * BIN, 0.25 * Math.max(core[2] - core[0], core[3] - core[1]));
  return boxRound([...pairsOf(core), ...places.filter((point) => isInBox(grown(core, reach), point))]);
}

/** A town on the coast is shown with some of its sea. */
function withSea(box: Bounds, { coasts }: Survey): Bounds {
  const offshore = coasts
    .flatMap((coast) => stepsAlong(coast, 50))
    .filter(({ point }) => isInBox(grown(box, SEA), point))
    .map(({ point: [x, y], way: [east, south] }): Pair => [x - SEA * south, y + SEA * east]);
  const [left, top, right, bottom] = boxRound(offshore);
  const isHeld = offshore.filter((point) => isInBox(box, point)).length > offshore.length / 3;
  return offshore.length === 0 || isHeld ? box : boxRound(pairsOf([...box, left, top, right, bottom]));
}

export function usualFrame(survey: Survey): TownFrame {
  const [left, top, right, bottom] = survey.bounds;
  // An export that fits at the largest usual scale is taken whole.
  const isSmall = Math.max(right - left, bottom - top) <= SMALLEST_USUAL * (MOST_SQUARES - 2);
  const [built, margin] = [builtUp(survey), 2 * SMALLEST_USUAL];
  const land: Bounds = isSmall
    ? survey.bounds
    : [
        Math.max(left, built[0] - margin),
        Math.max(top, built[1] - margin),
        Math.min(right, built[2] + margin),
        Math.min(bottom, built[3] + margin),
      ];
  const box = withSea(land, survey);
  const [[x, y], across, down] = [middleOfBox(box), box[2] - box[0], box[3] - box[1]];
  const squaresFor = (length: number, metres: number): number => Math.floor(length / metres) + 1;
  const metres =
    TOWN_SCALES.find((one) => one >= SMALLEST_USUAL && squaresFor(Math.max(across, down), one) <= MOST_SQUARES) ??
    Math.max(...TOWN_SCALES);
  const side = (length: number): number => Math.max(FEWEST_SQUARES, Math.min(MOST_SQUARES, squaresFor(length, metres)));
  return { x, y, metres, width: side(across), height: side(down) };
}
