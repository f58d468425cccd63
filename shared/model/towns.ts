// What a real town is made of: the shapes that are drawn under its grid, and the places that matter in play.

import type { Cell } from '../grid/cell.ts';
import type { IconName } from './icons.ts';

export const OSM_CREDIT = '© OpenStreetMap contributors';

/** From the bottom up, as they are drawn. */
export const AREA_KINDS = ['homes', 'works', 'farm', 'park', 'vines', 'forest', 'sand', 'paved', 'water'] as const;
const LINE_KINDS = ['stream', 'tunnel', 'path', 'rail', 'street', 'main'] as const;
export const BUILDING_KINDS = ['house', 'shop', 'block'] as const;
/** A district is a name at a point. */
export const SHAPE_KINDS = [...AREA_KINDS, ...LINE_KINDS, ...BUILDING_KINDS, 'district'] as const;
export type ShapeKind = (typeof SHAPE_KINDS)[number];

export interface TownShape {
  kind: ShapeKind;
  /** Each is x, y, x, y… Those of an area or a building are rings, and a hole runs the other way round. */
  lines: number[][];
  name?: string;
  /** Of a line, in metres. */
  width?: number;
  bridge?: boolean;
}

export function isLine({ kind }: Pick<TownShape, 'kind'>): boolean {
  return LINE_KINDS.some((one) => one === kind);
}

export function isBuilding({ kind }: Pick<TownShape, 'kind'>): boolean {
  return BUILDING_KINDS.some((one) => one === kind);
}

/** The points of a square's shapes are in so many parts of it, from its top left. */
export const PARTS = 1000;

/** What really lies on one square. Areas and lines are cut at its edges, and a building that touches it is whole. */
export interface TractShape {
  at: Cell;
  /** The square's side. */
  metres: number;
  /** The terrain that it was given. Once the GM paints another, that is shown instead. */
  symbol: string;
  shapes: TownShape[];
}

/** The shapes of some squares, in metres from the map's top left. A building comes once, however many it touches. */
export function shapesOn(tracts: readonly TractShape[], metres: number): TownShape[] {
  const seen = new Set<string>();
  return tracts.flatMap(({ at, shapes }) =>
    shapes.flatMap((shape) => {
      if (isBuilding(shape)) {
        const key = shape.lines[0]?.slice(0, 6).map((value, index) => value + PARTS * (index % 2 ? at.y : at.x));
        if (seen.has(String(key))) return [];
        seen.add(String(key));
      }
      const lines = shape.lines.map((line) =>
        line.map((value, index) => (value / PARTS + (index % 2 ? at.y : at.x)) * metres),
      );
      return { ...shape, lines };
    }),
  );
}

export const LANDMARK_KINDS = [
  'pharmacy',
  'hospital',
  'police',
  'food',
  'hardware',
  'fuel',
  'fire',
  'school',
  'worship',
] as const;
export type LandmarkKind = (typeof LANDMARK_KINDS)[number];

export const LANDMARKS: Record<LandmarkKind, { label: string; icon: IconName; colour: string }> = {
  pharmacy: { label: 'Pharmacy', icon: 'medicine-pills', colour: '#7fdca0' },
  hospital: { label: 'Hospital', icon: 'hospital-cross', colour: '#ff9d94' },
  police: { label: 'Police station', icon: 'police-badge', colour: '#94bfff' },
  food: { label: 'Food shop', icon: 'shopping-cart', colour: '#f3cf72' },
  hardware: { label: 'Hardware shop', icon: 'toolbox', colour: '#e0b48c' },
  fuel: { label: 'Filling station', icon: 'gas-pump', colour: '#8fdde0' },
  fire: { label: 'Fire station', icon: 'fire-axe', colour: '#ffab6b' },
  school: { label: 'School', icon: 'graduate-cap', colour: '#d5dc9a' },
  worship: { label: 'Place of worship', icon: 'church', colour: '#ddd6c8' },
};

export interface LandmarkShape {
  at: Cell;
  name: string;
  kind: LandmarkKind;
  /** Where it really is, in parts of its square. One that was moved off a road or water lies outside that. */
  spot: [x: number, y: number];
}

/** "Adler Apotheke (pharmacy)" */
export function landmarkLabel({ name, kind }: Pick<LandmarkShape, 'name' | 'kind'>): string {
  const { label } = LANDMARKS[kind];
  return name === label ? name : `${name} (${label.toLowerCase()})`;
}

/** In the order of their kinds, then of their names. */
export function byWorth(a: LandmarkShape, b: LandmarkShape): number {
  return LANDMARK_KINDS.indexOf(a.kind) - LANDMARK_KINDS.indexOf(b.kind) || a.name.localeCompare(b.name, 'en');
}
