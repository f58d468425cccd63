// Turns nodes, ways and relations into the things that a town is made of.

import polylabel from 'polylabel';
import { InvalidInput } from '#shared/errors.ts';
import type { Bounds, Pair } from '#shared/grid/polygons.ts';
import { areaOf, boxRound, encloses, grown, isInBox, joinedUp, pairsOf, span } from '#shared/grid/polygons.ts';
import type { Degrees } from '#shared/model/town-frame.ts';
import { toMetres } from '#shared/model/town-frame.ts';
import { isBuilding, LANDMARKS } from '#shared/model/towns.ts';
import type { Feature, Survey } from './feature.ts';
import { Bins, middleOfFeature } from './feature.ts';
import type { OsmData, Tags } from './osm-data.ts';
import { ringsOf } from './rings.ts';
import { seaIn } from './sea.ts';
import { standInHouses } from './stand-ins.ts';
import { areaKindOf, buildingOf, isOn, landmarkKindOf, lineOf, nameIn } from './tags.ts';

/** A place is often mapped twice, as a point and as its building. */
const SAME_PLACE = 80;
/** Water whose outline had to be guessed is wrong if it drowns more buildings than this. */
const MOST_DROWNED = 10;

function withoutDoubles(landmarks: Survey['landmarks']): Survey['landmarks'] {
  const kept = new Bins<Survey['landmarks'][number]>(SAME_PLACE);
  const isUnnamed = ({ name, kind }: Survey['landmarks'][number]): boolean => name === LANDMARKS[kind].label;
  return landmarks
    .toSorted((a, b) => Number(isUnnamed(a)) - Number(isUnnamed(b)))
    .filter((one) => {
      const isDouble = kept
        .near(one.point)
        .some(
          ({ name, kind, point }) =>
            kind === one.kind && (name === one.name || isUnnamed(one)) && span(point, one.point) < SAME_PLACE,
        );
      if (!isDouble) kept.add(one.point, one);
      return !isDouble;
    });
}

export function surveyOf(data: OsmData): Survey {
  const origin = data.middle() ?? { lat: 0, lon: 0 };
  const pairOf = (degrees: Degrees): Pair => {
    const { x, y } = toMetres(origin, degrees);
    return [x, y];
  };
  /** A way is broken wherever a node is missing. */
  const runsOf = (nodes: readonly number[] = []): Pair[][] => {
    const runs: Pair[][] = [[]];
    for (const id of nodes) {
      const node = data.node(id);
      if (node) runs.at(-1)?.push(pairOf(node));
      else if (runs.at(-1)?.length) runs.push([]);
    }
    return runs.filter(({ length }) => length > 0);
  };
  const survey: Omit<Survey, 'bounds'> = { origin, features: [], coasts: [], landmarks: [], settlements: [] };
  const guessed = new Set<Feature>();

  function addLandmark(tags: Tags, pointOf: () => Pair | undefined): void {
    const kind = landmarkKindOf(tags);
    const point = kind && pointOf();
    if (kind && point)
      survey.landmarks.push({ kind, point, name: nameIn(tags, 'brand', 'operator') ?? LANDMARKS[kind].label });
  }

  function addArea(tags: Tags, outlines: Pair[][], holes?: Pair[][]): void {
    const isBuilt = isOn(tags.building) && tags.location !== 'underground';
    const kind = tags.parking === 'underground' ? undefined : areaKindOf(tags);
    if (!isBuilt && !kind && !landmarkKindOf(tags)) return;
    const { rings, isGuessed } = ringsOf(outlines, holes);
    addLandmark(tags, () => {
      const [x = 0, y = 0] = rings.length > 0 ? polylabel(rings, 2) : [];
      return rings.length > 0 ? [x, y] : outlines[0]?.[0];
    });
    const what = isBuilt ? buildingOf(tags, areaOf(rings)) : kind && { kind };
    if (!what || rings.length === 0) return;
    const feature = { ...what, lines: rings };
    survey.features.push(feature);
    if (isGuessed && kind === 'water') guessed.add(feature);
  }

  for (const { at, tags } of data.points) {
    const [point, name] = [pairOf(at), nameIn(tags)];
    addLandmark(tags, () => point);
    if (name && /^(city|town|village|hamlet)$/.test(tags.place ?? '')) survey.settlements.push({ name, point });
    if (name && /^(town|village|hamlet|suburb|quarter|neighbourhood)$/.test(tags.place ?? ''))
      survey.features.push({ kind: 'district', name, lines: [[point]] });
  }
  const outlined = new Set<number>();
  for (const { members, tags: own } of data.relations.filter(({ tags }) => tags.type === 'multipolygon')) {
    const [outlines = [], holes] = [false, true].map((isHole) =>
      members
        .filter((one) => one.isHole === isHole)
        .map(({ way }) => runsOf(data.ways.get(way)?.nodes).flat())
        .filter(({ length }) => length > 1),
    );
    // Older files say what an area is on its outline, and not on the relation.
    const first = data.ways.get(members.find(({ isHole }) => !isHole)?.way ?? NaN)?.tags;
    const tags = areaKindOf(own) || own.building || landmarkKindOf(own) || !first || first.highway ? own : first;
    addArea(tags, outlines, holes);
    for (const { way } of members)
      if (
        areaKindOf(data.ways.get(way)?.tags ?? {}) === (areaKindOf(tags) ?? 'none') ||
        data.ways.get(way)?.tags === tags
      )
        outlined.add(way);
  }
  for (const [id, { nodes, tags }] of data.ways) {
    if (!tags) continue;
    const [runs, line] = [runsOf(nodes), lineOf(tags)];
    const lines = runs.filter(({ length }) => length > 1);
    if (tags.natural === 'coastline') survey.coasts.push(...lines);
    else if (line && lines.length > 0)
      survey.features.push({ ...line, lines, name: line.kind === 'rail' ? undefined : nameIn(tags, 'ref') });
    else if (
      !line &&
      !outlined.has(id) &&
      runs.length > 0 &&
      (nodes[0] === nodes.at(-1) || !(tags.highway || tags.man_made))
    )
      addArea(tags, [runs.flat()]);
  }

  const middles = survey.features.filter(isBuilding).map(middleOfFeature);
  const features = survey.features.filter((feature) => {
    const box = guessed.has(feature) && boxRound(feature.lines.flat());
    return !box || middles.filter((one) => isInBox(box, one) && encloses(feature.lines, one)).length <= MOST_DROWNED;
  });
  const covered = boxRound([
    ...features.flatMap(({ lines }) => lines.flat()),
    ...survey.coasts.flat(),
    ...survey.landmarks.map(({ point }) => point),
  ]);
  if (covered[0] > covered[2])
    throw new InvalidInput(`${data.name} has no streets, buildings, land or water in it. Export another area.`);
  const stated = data.bounds && boxRound(data.bounds.map(pairOf));
  return {
    ...survey,
    bounds: stated && isInBox(grown(stated, 5000), [0, 0]) ? stated : covered,
    features: features.concat(standInHouses(features)),
    coasts: joinedUp(survey.coasts, true),
    landmarks: withoutDoubles(survey.landmarks),
  };
}

/** With the sea filled in, as far as a box reaches. */
export function featuresIn(box: Bounds, survey: Survey): Feature[] {
  const all = boxRound([...pairsOf(box), ...pairsOf(survey.bounds)]);
  return survey.features.concat(seaIn(grown(all, 50), survey));
}
