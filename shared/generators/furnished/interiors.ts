// The inside of each kind of building.
import {
  BACK,
  type Design,
  FRONT,
  type Layout,
  LEFT,
  lining,
  near,
  RIGHT,
  type Room,
  ranks,
  some,
  strewn,
} from './designs.ts';
import { BEDROOM, CORRIDOR, KITCHEN, LIVING_ROOM, LOOT, OFFICE, storeOf, WAITING, WARD, WASHROOM } from './rooms.ts';

const across = (...parts: [number, Layout][]): Layout => ({ across: parts });
const deep = (...parts: [number, Layout][]): Layout => ({ deep: parts });

/** A shop's floor, with its store and office to one side. */
function shop(hall: Room, stock: readonly string[], share: number): Design {
  const staff = deep([5, storeOf(stock)], [2, { ...WASHROOM, off: OFFICE }], [4, OFFICE]);
  return { hall, layout: across([share, hall], [1 - share, staff]), entrance: share / 2, doors: 2, glass: 0.85 };
}

const DISPENSARY: Room = {
  floor: 'tile',
  lamp: 4,
  furniture: [
    near('counter', 0.78, 0.25, { turn: 2, loot: LOOT.till }),
    near('cross', 0.64, 0.55),
    near('medicines', 0.85, 0.72, { loot: LOOT.medicine }),
    near('trolley', 0.1, 0.85),
    lining('medicines', [BACK], { loot: LOOT.medicine }),
    ranks('medicines', [0.1, 0.2, 0.52, 0.78], [2, 2], { turn: 1, loot: LOOT.medicine, wrecked: 0.14 }),
    near('medicines', 0.1, 1, { turn: 2, loot: LOOT.medicine }),
    near('chair', 1, 0.5, { turn: RIGHT }),
    near('chair', 1, 0.6, { turn: RIGHT }),
    near('plant', 1, 1),
  ],
};

const AISLES: Room = {
  floor: 'lino',
  lamp: 4,
  furniture: [
    near('counter', 0.85, 0.82, { loot: LOOT.till }),
    lining('fridge', [BACK], { loot: LOOT.food }),
    lining('produce', [LEFT], { loot: LOOT.fresh }),
    ranks('groceries', [0.18, 0.18, 0.94, 0.72], [3, 2], { turn: 1, loot: LOOT.food, wrecked: 0.12 }),
    near('produce', 0.25, 0.85, { loot: LOOT.fresh }),
    strewn('trolley', 45),
  ],
};

const FRONT_DESK: Room = {
  floor: 'lino',
  lamp: 4,
  furniture: [
    near('counter', 0.5, 0.5, { turn: 2, loot: LOOT.desk }),
    ranks('desk', [0.05, 0, 0.95, 0.3], [2, 2], { loot: ['Ammo*3', ...LOOT.desk] }),
    near('table', 0.8, 0.6),
    near('bookcase', 0.15, 0),
    ...WAITING,
  ],
};

const CELLS: Room = {
  floor: 'concrete',
  furniture: [
    ranks('cot', [0, 0, 1, 0.4], [3, 9], { turn: 1 }),
    ranks('bars', [0, 0.5, 1, 0.75], [1, 9]),
    near('toilet', 0.5, 0),
    near('toilet', 1, 0),
  ],
};

const ARMOURY: Room = {
  floor: 'concrete',
  furniture: [lining('locker', [BACK, RIGHT], { loot: LOOT.arms }), some(1, 'crate', { loot: LOOT.arms })],
};

const RECEPTION: Room = {
  floor: 'tile',
  lamp: 4,
  furniture: [
    near('cross', 0.5, 0.5, { label: 'red cross' }),
    near('counter', 0.85, 0.35, { turn: 2, loot: LOOT.desk }),
    ranks('chair', [0.1, 0.3, 0.36, 0.9], [1, 2], { turn: FRONT }),
    near('cot', 0.8, 0.7),
    some(2, 'sofa'),
    some(1, 'medicines', { loot: LOOT.medicine }),
    some(2, 'plant'),
  ],
};

const DRUG_STORE: Room = {
  floor: 'lino',
  furniture: [
    some(1, 'fridge', { loot: LOOT.emergency }),
    lining('medicines', [BACK, LEFT, FRONT], { loot: LOOT.medicine }),
  ],
};

const CLASSROOM: Room = {
  floor: 'boards',
  furniture: [
    near('blackboard', 0.5, 0),
    ranks('desk', [0.1, 0.25, 0.9, 1], [2, 1], { wrecked: 0.08 }),
    some(1, 'bookcase', { loot: LOOT.desk }),
    near('plant', 1, 0),
  ],
};

const SCHOOL_HALL: Room = {
  floor: 'lino',
  lamp: 4,
  furniture: [
    { type: 'locker', where: { walls: [BACK], count: 8 }, loot: LOOT.school },
    strewn('chair', 14),
    strewn('desk', 25, { wrecked: 0.5 }),
    some(2, 'bench'),
    some(2, 'plant'),
  ],
};

const CANTEEN: Room = {
  floor: 'tile',
  furniture: [some(1, 'stove'), some(1, 'fridge', { loot: LOOT.food }), ranks('table', [0, 0.1, 1, 1], [3, 2])],
};

const WORKSHOP: Room = {
  floor: 'concrete',
  lamp: 4,
  furniture: [
    ranks('car', [0.1, 0.3, 0.9, 0.8], [3, 9], { turn: 3, loot: LOOT.car, wrecked: 0.2 }),
    { type: 'workbench', where: { walls: [BACK], count: 3 }, loot: LOOT.tools },
    some(5, 'tyres'),
    some(4, 'barrel', { loot: LOOT.fuel }),
    some(2, 'locker', { loot: LOOT.tools }),
    strewn('oil', 14),
  ],
};

const TOOL_AISLES: Room = {
  floor: 'concrete',
  lamp: 4,
  furniture: [
    near('counter', 0.85, 0.82, { loot: LOOT.till }),
    lining('workbench', [BACK], { loot: LOOT.tools }),
    ranks('locker', [0.15, 0.25, 0.9, 0.7], [3, 1], { turn: 1, loot: [...LOOT.tools, 'Axe', 'Machete'] }),
    some(4, 'crate', { loot: ['Wood*3', 'Scrap*2'] }),
    some(2, 'barrel', { loot: LOOT.fuel }),
  ],
};
const ENGINE_BAY: Room = {
  floor: 'concrete',
  lamp: 4,
  furniture: [
    near('ambulance', 0.3, 0.55, { turn: 1, loot: LOOT.emergency }),
    lining('locker', [BACK], { loot: ['Axe', 'Crowbar', 'Medkit', 'Cloth*2'] }),
    some(1, 'workbench', { loot: LOOT.tools }),
    some(2, 'barrel', { loot: LOOT.fuel }),
    strewn('oil', 20),
  ],
};
const KIOSK: Room = {
  floor: 'tile',
  furniture: [
    near('counter', 0.5, 0.35, { turn: 2, loot: LOOT.till }),
    some(2, 'groceries', { loot: LOOT.food }),
    some(1, 'fridge', { loot: LOOT.food }),
  ],
};

const NAVE: Room = {
  floor: 'flagstones',
  lamp: 4,
  furniture: [
    near('altar', 0.5, 0.08, { loot: LOOT.vestry }),
    ranks('rug', [0.42, 0.2, 0.58, 0.92], [9, 2], { turn: 1, label: 'runner' }),
    ranks('pew', [0, 0.28, 0.44, 0.92], [3, 2], { turn: 2, wrecked: 0.06 }),
    ranks('pew', [0.56, 0.28, 1, 0.92], [3, 2], { turn: 2, wrecked: 0.06 }),
    near('plant', 0.3, 0),
    near('plant', 0.7, 0),
    near('bookcase', 0.05, 0),
  ],
};

const VESTRY: Room = {
  floor: 'carpet',
  furniture: [some(2, 'wardrobe', { loot: LOOT.vestry }), some(1, 'desk', { loot: LOOT.till }), near('rug', 0.5, 0.5)],
};

const BARN: Room = {
  floor: 'boards',
  lamp: 3,
  furniture: [
    near('tractor', 0.5, 0.5, { turn: 1, loot: LOOT.fuel }),
    lining('hay', [BACK, LEFT]),
    some(1, 'workbench', { loot: LOOT.farm }),
    some(2, 'crate', { loot: LOOT.fresh }),
    some(1, 'barrel', { loot: LOOT.fuel }),
  ],
};

const LANDING: Room = { ...CORRIDOR, floor: 'tile' };
const BATHROOM: Room = { ...WASHROOM, off: LIVING_ROOM };
const FLATS: Layout = {
  row: [across([4, LIVING_ROOM], [3, deep([3, BEDROOM], [2, BATHROOM])])],
  each: 7,
};

export const INTERIORS = {
  pharmacy: shop(DISPENSARY, [...LOOT.medicine, ...LOOT.emergency], 0.72),
  grocer: shop(AISLES, LOOT.food, 0.78),
  hardware: shop(TOOL_AISLES, LOOT.tools, 0.78),
  firehouse: {
    hall: ENGINE_BAY,
    layout: across([7, ENGINE_BAY], [3, deep([1, KITCHEN], [1, OFFICE])]),
    entrance: 0.3,
    doors: 4,
    glass: 0.3,
  },
  police: {
    hall: FRONT_DESK,
    layout: deep(
      [4, across([5, CELLS], [2, ARMOURY], [3, OFFICE])],
      [6, across([8, FRONT_DESK], [2, deep([1, WASHROOM], [1, storeOf(LOOT.clothes)])])],
    ),
    entrance: 0.4,
    doors: 2,
    glass: 0.4,
  },
  clinic: {
    hall: RECEPTION,
    layout: deep(
      [5, { row: [WARD, WARD, WARD, DRUG_STORE], each: 4.5 }],
      [6, across([8, RECEPTION], [2, deep([1, WASHROOM], [2, OFFICE])])],
    ),
    entrance: 0.4,
    doors: 2,
    glass: 0.6,
  },
  school: {
    hall: SCHOOL_HALL,
    layout: deep(
      [5, { row: [CLASSROOM], each: 6.5 }],
      [6, across([3, CANTEEN], [5, SCHOOL_HALL], [2, deep([1, WASHROOM], [2, OFFICE])])],
    ),
    entrance: 0.55,
    doors: 2,
    glass: 0.6,
  },
  garage: {
    hall: WORKSHOP,
    layout: across([7, WORKSHOP], [3, deep([2, storeOf(LOOT.tools)], [3, KIOSK])]),
    entrance: 0.35,
    doors: 4,
    glass: 0.3,
  },
  church: {
    hall: NAVE,
    layout: across([14, NAVE], [4, deep([1, VESTRY], [1, storeOf(LOOT.food)])]),
    entrance: 7 / 18,
    doors: 2,
    glass: 0.3,
  },
  farm: {
    hall: LIVING_ROOM,
    layout: deep([1, across([3, BEDROOM], [2, BATHROOM], [3, BEDROOM])], [1, across([3, LIVING_ROOM], [2, KITCHEN])]),
    entrance: 0.3,
    doors: 1,
    glass: 0.4,
  },
  barn: { hall: BARN, layout: BARN, entrance: 0.5, doors: 2, glass: 0 },
  flats: {
    hall: LANDING,
    layout: deep([5, FLATS], [2, LANDING], [5, across([3, FLATS], [1, LANDING], [3, FLATS])]),
    entrance: 0.5,
    doors: 1,
    glass: 0.45,
  },
} satisfies Record<string, Design>;

export type BuildingKind = keyof typeof INTERIORS;
