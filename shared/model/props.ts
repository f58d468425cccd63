// The things that stand on a fight map. Each is a record, and this is what every one of a type has in common.

import type { Cell, Size } from '../grid/cell.ts';
import { isInside, rectangle } from '../grid/cell.ts';

export interface PropType {
  /** In cells, unturned. */
  size: readonly [across: number, down: number];
  /** `flat` can be walked over, `low` can be seen over, and `tall` can be neither. */
  height: 'flat' | 'low' | 'tall';
  /** Blows that it takes to break it. With 0 it cannot be broken. */
  strength: number;
  moves?: 'pushed' | 'driven';
  /** It leaves Wood when it is broken. */
  isWooden?: boolean;
}

const wooden = (across: number, down: number, strength: number, height: PropType['height'] = 'low'): PropType => ({
  size: [across, down],
  height,
  strength,
  moves: 'pushed',
  isWooden: true,
});
const metal = (across: number, down: number, strength: number, height: PropType['height'] = 'low'): PropType => ({
  size: [across, down],
  height,
  strength,
  moves: 'pushed',
});
const fixed = (across: number, down: number, height: PropType['height'], strength = 0): PropType => ({
  size: [across, down],
  height,
  strength,
});
const vehicle = (across: number, height: PropType['height']): PropType => ({
  size: [across, 1],
  height,
  strength: 6,
  moves: 'driven',
});

export const PROP_TYPES = {
  car: vehicle(2, 'low'),
  patrol: vehicle(2, 'low'),
  ambulance: vehicle(3, 'tall'),
  bus: vehicle(4, 'tall'),
  tractor: vehicle(2, 'low'),
  fence: { ...fixed(1, 1, 'low', 2), isWooden: true },
  crate: wooden(1, 1, 2),
  barrel: metal(1, 1, 2),
  dumpster: metal(2, 1, 4),
  table: wooden(2, 1, 2),
  desk: wooden(1, 1, 2),
  sofa: wooden(2, 1, 2),
  bed: wooden(2, 1, 2),
  cot: metal(2, 1, 2),
  pew: wooden(3, 1, 3),
  wardrobe: wooden(1, 1, 3, 'tall'),
  bookcase: wooden(2, 1, 3, 'tall'),
  medicines: metal(2, 1, 3),
  groceries: metal(2, 1, 3),
  produce: wooden(2, 1, 1),
  locker: metal(1, 1, 3, 'tall'),
  fridge: metal(1, 1, 3, 'tall'),
  workbench: wooden(2, 1, 3),
  tyres: metal(1, 1, 2),
  hay: metal(1, 1, 1),
  counter: { ...fixed(3, 1, 'low', 4), isWooden: true },
  stove: fixed(1, 1, 'low'),
  toilet: fixed(1, 1, 'low', 2),
  altar: fixed(2, 1, 'low'),
  sink: fixed(1, 1, 'low', 2),
  bins: metal(1, 1, 1),
  trolley: metal(1, 1, 2),
  pump: fixed(1, 1, 'low', 3),
  bars: fixed(1, 1, 'low', 6),
  grave: fixed(1, 1, 'low'),
  tree: fixed(1, 1, 'tall'),
  bench: wooden(2, 1, 2),
  plant: fixed(1, 1, 'flat'),
  streetlight: fixed(1, 1, 'flat'),
  chair: { ...wooden(1, 1, 1), height: 'flat' },
  blackboard: fixed(3, 1, 'flat'),
  rug: fixed(2, 2, 'flat'),
  crops: fixed(3, 1, 'flat'),
  cross: fixed(2, 2, 'flat'),
  sign: fixed(3, 1, 'flat'),
  body: fixed(1, 1, 'flat'),
  blood: fixed(1, 1, 'flat'),
  litter: fixed(1, 1, 'flat'),
  oil: fixed(1, 1, 'flat'),
  hopscotch: fixed(1, 3, 'flat'),
  /** The GM's own. */
  picture: metal(1, 1, 3),
} satisfies Record<string, PropType>;

export type PropName = keyof typeof PROP_TYPES;

export const PROP_NAMES = Object.keys(PROP_TYPES).filter((name): name is PropName => name in PROP_TYPES);

/** As much of a prop as can be seen. */
export interface PropShape {
  type: PropName;
  at: Cell;
  /** Quarter turns, clockwise. */
  turn: number;
  broken?: boolean;
  label?: string;
  picture?: string;
  size?: [number, number];
  /** The seed of its colour and its stock. */
  variety?: number;
}

/** A new prop's variety. It keeps it when it is moved. */
export function varietyAt({ x, y }: Cell): number {
  return (x * 37 + y * 101) % 251;
}

export function sizeOfProp({ type, turn, size }: Omit<PropShape, 'at'>): Size {
  const [across, down] = size ?? PROP_TYPES[type].size;
  return turn % 2 ? { width: down, height: across } : { width: across, height: down };
}

/** `at` is the top left of them. */
export function cellsUnder(prop: PropShape): Cell[] {
  const [{ x, y }, { width, height }] = [prop.at, sizeOfProp(prop)];
  return rectangle({ x, y }, { x: x + width - 1, y: y + height - 1 });
}

export function covers(prop: PropShape, { x, y }: Cell): boolean {
  return isInside(sizeOfProp(prop), { x: x - prop.at.x, y: y - prop.at.y });
}

export function heightOf({ type, broken }: PropShape): PropType['height'] {
  return broken ? 'flat' : PROP_TYPES[type].height;
}

const PROP_WORDS: Partial<Record<PropName, string>> = {
  patrol: 'patrol car',
  medicines: 'medicine shelf',
  groceries: 'grocery shelf',
  produce: 'produce stand',
  hay: 'hay bale',
  bins: 'bin',
  oil: 'oil stain',
  picture: 'thing',
};

export function propName({ type, label }: Pick<PropShape, 'type' | 'label'>): string {
  return (type !== 'sign' && label) || (PROP_WORDS[type] ?? type);
}
