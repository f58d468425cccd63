// The part of the world that a town map covers.

import type { Point, Size } from '../grid/cell.ts';
import type { Bounds } from '../grid/polygons.ts';

export interface Degrees {
  lat: number;
  lon: number;
}

/** Its middle is in metres east and south of the survey's origin, and its size in squares. */
export interface TownFrame extends Point, Size {
  metres: number;
}

export const LONGEST_TOWN_SIDE = 128;
/** Metres to a square: the scales that are offered. Any between the first and the last can be typed. */
export const TOWN_SCALES = [10, 15, 20, 25, 30, 40, 50, 60, 75, 100, 125, 150, 200, 250, 300, 400, 500, 750, 1000];

const METRES_TO_A_DEGREE = 111_195;

function eastward({ lat }: Degrees): number {
  return METRES_TO_A_DEGREE * Math.max(0.01, Math.cos((lat * Math.PI) / 180));
}

function wrapped(lon: number): number {
  return lon - 360 * Math.round(lon / 360);
}

/** Over the width of a town the earth is flat enough. */
export function toMetres(origin: Degrees, { lat, lon }: Degrees): Point {
  return { x: wrapped(lon - origin.lon) * eastward(origin), y: (origin.lat - lat) * METRES_TO_A_DEGREE };
}

export function toDegrees(origin: Degrees, { x, y }: Point): Degrees {
  return { lat: origin.lat - y / METRES_TO_A_DEGREE, lon: wrapped(origin.lon + x / eastward(origin)) };
}

/** The same ground at another scale, as far as a town's size allows. */
export function rescaled(frame: TownFrame, metres: number): TownFrame {
  const side = (squares: number): number =>
    Math.max(4, Math.min(LONGEST_TOWN_SIDE, Math.round((squares * frame.metres) / metres)));
  return { ...frame, metres, width: side(frame.width), height: side(frame.height) };
}

export function boxOfFrame({ x, y, metres, width, height }: TownFrame): Bounds {
  const [across, down] = [(width * metres) / 2, (height * metres) / 2];
  return [x - across, y - down, x + across, y + down];
}
