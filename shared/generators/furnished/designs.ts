// The terms in which a place is described. All of it is seen from the street, with the front at the bottom.
import type { Flooring } from '../../model/floorings.ts';
import type { PropName } from '../../model/props.ts';

/** Left, top, right and bottom, as shares of a room. */
export type Part = readonly [number, number, number, number];

export interface Furniture {
  type: PropName;
  /** Quarter turns. Against a wall it has its back to the wall. */
  turn?: number;
  label?: string;
  /** A search may find one of these. `Ammo*4` is up to four. */
  loot?: readonly string[];
  /** The share of them that are wrecked. */
  wrecked?: number;
  /** It lights so many cells. */
  lamp?: number;
  where: /** As near as may be to a point, in shares of the room. */
    | { near: readonly [number, number] }
    /** All along some walls, or so many there. The walls are counted clockwise from the back. */
    | { walls: readonly number[]; count?: number }
    /** In ranks, so many cells apart across and down. */
    | { ranks: Part; every: readonly [number, number] }
    /** Anywhere, one to so many cells. */
    | { oneIn: number };
}

export interface Room {
  floor: Flooring;
  /** What comes first has the best of the space. */
  furniture: readonly Furniture[];
  /** The room that its door leads from, if that is not the hall. */
  off?: Room;
  /** It has a light, of so many cells. */
  lamp?: number;
}

type Shares = readonly (readonly [share: number, layout: Layout])[];

export type Layout =
  | Room
  /** From left to right. */
  | { across: Shares }
  /** From back to front. */
  | { deep: Shares }
  /** These in turn from left to right, each about so many cells wide. */
  | { row: readonly Layout[]; each: number };

export interface Design {
  layout: Layout;
  /** The room that the others open off. */
  hall: Room;
  /** How far along the front the way in is. */
  entrance: number;
  /** The way in is so many cells wide. */
  doors: number;
  /** The share of the front that is windows. */
  glass: number;
}

export const [BACK, RIGHT, FRONT, LEFT] = [0, 1, 2, 3];

type Details = Omit<Furniture, 'type' | 'where'>;

export function near(type: PropName, x: number, y: number, details: Details = {}): Furniture {
  return { type, where: { near: [x, y] }, ...details };
}

export function lining(type: PropName, walls: readonly number[], details: Details = {}): Furniture {
  return { type, where: { walls }, ...details };
}

/** So many, against any wall. */
export function some(count: number, type: PropName, details: Details = {}): Furniture {
  return { type, where: { walls: [BACK, RIGHT, FRONT, LEFT], count }, ...details };
}

export function ranks(type: PropName, part: Part, every: [number, number], details: Details = {}): Furniture {
  return { type, where: { ranks: part, every }, ...details };
}

export function strewn(type: PropName, oneIn: number, details: Details = {}): Furniture {
  return { type, where: { oneIn }, ...details };
}
