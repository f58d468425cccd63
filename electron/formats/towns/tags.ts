// What OpenStreetMap's tags mean to Holdout.

import { LONGEST_NAME } from '#shared/model/kinds/fields.ts';
import type { AREA_KINDS, LandmarkKind, ShapeKind } from '#shared/model/towns.ts';
import type { Feature } from './feature.ts';
import type { Tags } from './osm-data.ts';

/** Each meaning with the tags that call for it, as `key=value,value`. The first that fits is taken. */
function meanings<T extends string>(table: Record<T, string>): (tags: Tags) => T | undefined {
  const rules = (Object.keys(table) as T[]).flatMap((meaning) =>
    table[meaning].split(' ').map((rule) => {
      const [key = '', values = ''] = rule.split('=');
      return { meaning, key, values: new Set(values.split(',')) };
    }),
  );
  return (tags) =>
    rules.find(({ key, values }) => tags[key]?.split(';').some((one) => values.has(one.trim())))?.meaning;
}

export const landmarkKindOf = meanings<LandmarkKind>({
  pharmacy: 'amenity=pharmacy healthcare=pharmacy shop=chemist',
  hospital: 'amenity=hospital,clinic healthcare=hospital,clinic',
  police: 'amenity=police',
  fire: 'amenity=fire_station',
  fuel: 'amenity=fuel',
  food: 'shop=supermarket,convenience,grocery,greengrocer,bakery,butcher,deli,general,food,frozen_food,health_food',
  hardware: 'shop=hardware,doityourself',
  school: 'amenity=school,college,university',
  worship: 'amenity=place_of_worship',
});

export const areaKindOf = meanings<(typeof AREA_KINDS)[number]>({
  water: 'natural=water waterway=riverbank,dock landuse=reservoir,basin',
  forest: 'landuse=forest natural=wood',
  vines: 'landuse=vineyard,orchard,allotments',
  park: 'leisure=park,garden,pitch,playground,golf_course landuse=grass,meadow,cemetery,recreation_ground,village_green natural=scrub,grassland,heath,wetland amenity=grave_yard',
  farm: 'landuse=farmland,farm,farmyard',
  sand: 'natural=beach,sand,bare_rock landuse=quarry',
  paved: 'amenity=parking,marketplace highway=pedestrian place=square man_made=pier aeroway=apron',
  homes: 'landuse=residential',
  works: 'landuse=commercial,retail,industrial',
});

const purposeOf = meanings({
  block: 'building=hospital,university,office,hotel,train_station,cathedral,stadium,dormitory',
  shop: 'building=retail,commercial,industrial,warehouse,supermarket,kiosk,school,church,public,civic',
  shed: 'building=garage,garages,shed,roof,carport,greenhouse,hut,barn,service',
});

/** With its floor space for living in, in square metres. */
export function buildingOf(tags: Tags, area: number): { kind: ShapeKind; living: number } {
  const [use, floors] = [purposeOf(tags), Math.min(60, Number(tags['building:levels'])) || 2];
  const isHome =
    !use && !tags.amenity && !tags.shop && (area < 1500 || /apartments|residential/.test(tags.building ?? ''));
  const kind = use === 'block' || floors >= 5 || area >= 1500 ? 'block' : isHome || use === 'shed' ? 'house' : 'shop';
  return { kind, living: isHome ? area * Math.max(1, floors) : 0 };
}

/** 0 is the greatest road, and streets that people live on are HOMELY. */
export const HOMELY = 3;

const HIGHWAYS: [values: string, kind: ShapeKind, width: number, rank?: number][] = [
  ['motorway trunk primary', 'main', 10, 0],
  ['motorway_link trunk_link primary_link', 'main', 6, 0],
  ['secondary secondary_link', 'main', 9, 1],
  ['tertiary tertiary_link', 'street', 8, 2],
  ['residential living_street', 'street', 6, HOMELY],
  ['unclassified road pedestrian', 'street', 5.5],
  ['service', 'street', 3.5],
  ['track footway path cycleway steps bridleway', 'path', 2],
];
const HIGHWAY = new Map(
  HIGHWAYS.flatMap(([values, kind, width, rank]) => values.split(' ').map((one) => [one, { kind, width, rank }])),
);
const WATERWAY = new Map(Object.entries({ river: 15, canal: 10, stream: 3 }));

export function isOn(value: string | undefined): boolean {
  return value !== undefined && value !== 'no';
}

export function lineOf(tags: Tags): Pick<Feature, 'kind' | 'width' | 'rank' | 'bridge'> | undefined {
  const [highway, water] = [HIGHWAY.get(tags.highway ?? ''), WATERWAY.get(tags.waterway ?? '')];
  const isBuried = isOn(tags.tunnel) && tags.tunnel !== 'building_passage';
  const bridge = isOn(tags.bridge) || isOn(tags.ford) || undefined;
  if (isBuried) return highway?.kind === 'main' ? { ...highway, kind: 'tunnel' } : undefined;
  if (tags.area === 'yes' || tags.footway === 'crossing' || isOn(tags.indoor)) return undefined;
  if (highway) return tags.footway === 'sidewalk' && !bridge ? undefined : { ...highway, bridge };
  if (/^(rail|light_rail|narrow_gauge)$/.test(tags.railway ?? '')) return { kind: 'rail', width: 3, bridge };
  if (tags.aeroway === 'runway') return { kind: 'street', width: 25 };
  if (!water) return undefined;
  const width = Math.max(1, Math.min(500, Number.parseFloat(tags.width ?? ''))) || water;
  return { kind: 'stream', width: isOn(tags.intermittent) ? 2 : width };
}

/** As it was written, on one line, and no longer than a name can be. */
export function nameIn(tags: Tags, ...others: string[]): string | undefined {
  const name = ['name', 'name:en', ...others]
    .map((key) => tags[key]?.replace(/[\s\p{Cc}]+/gu, ' ').trim())
    .find(Boolean);
  return name
    ?.slice(0, LONGEST_NAME)
    .replace(/[\ud800-\udbff]$/, '')
    .trim();
}
