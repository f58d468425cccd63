// The rooms that many kinds of building have, and what may be found in them.
import { BACK, LEFT, lining, near, RIGHT, type Room, some, strewn } from './designs.ts';

/** Each list has items that every campaign starts with, besides those of the starter shelf. */
export const LOOT = {
  medicine: ['Medkit', 'Alcohol*2', 'Cloth*2', 'Bandage*2', 'Painkillers', 'Antibiotics'],
  emergency: ['Medkit*2', 'Trauma Kit', 'Adrenaline Shot'],
  food: ['Food*2', 'Water*2', 'Bottle', 'Tinned Peaches', 'Energy Bars*2', 'Soda*2'],
  fresh: ['Raw Food*2', 'Water'],
  till: ['Money*9'],
  desk: ['Money*3', 'Alcohol', 'Flashlight', 'Energy Bars'],
  clothes: ['Cloth*2', 'Backpack', 'Running Shoes', 'Duffel Bag'],
  arms: ['Ammo*6', 'Ammo*4', 'Pistol', 'Shotgun', 'Stab Vest', 'Taser', 'Riot Shield'],
  tools: ['Scrap*2', 'Crowbar', 'Sledgehammer', 'Pipe Wrench'],
  fuel: ['Fuel*2', 'Jerry Can'],
  car: ['Fuel', 'Scrap', 'Water', 'Road Flare'],
  rubbish: ['Bottle', 'Scrap', 'Cloth', 'Dirty Water'],
  school: ['Backpack', 'Food', 'Baseball Bat', 'Bike Helmet', 'Soda'],
  vestry: ['Alcohol', 'Cloth*2', 'Candle Lantern'],
  farm: ['Axe', 'Machete', 'Wood*3', 'Shotgun', 'Ammo*3'],
};

export const OFFICE: Room = {
  floor: 'boards',
  furniture: [
    near('desk', 0.5, 0, { loot: LOOT.desk }),
    some(1, 'bookcase'),
    near('rug', 0.4, 0.6),
    some(1, 'sofa'),
    some(1, 'locker', { loot: LOOT.clothes }),
    some(1, 'plant'),
  ],
};

export const WASHROOM: Room = { floor: 'mosaic', furniture: [some(1, 'toilet'), some(1, 'sink')] };

export function storeOf(loot: readonly string[]): Room {
  return {
    floor: 'concrete',
    furniture: [
      lining('crate', [BACK], { loot }),
      some(1, 'fridge', { loot }),
      some(2, 'barrel'),
      strewn('crate', 12, { loot, wrecked: 0.3 }),
    ],
  };
}

export const CORRIDOR: Room = { floor: 'lino', lamp: 3, furniture: [some(2, 'plant')] };

export const KITCHEN: Room = {
  floor: 'tile',
  furniture: [
    near('stove', 0.5, 0),
    some(1, 'fridge', { loot: LOOT.food }),
    some(1, 'sink'),
    near('table', 0.5, 0.6, { loot: LOOT.fresh }),
  ],
};

export const LIVING_ROOM: Room = {
  floor: 'boards',
  furniture: [
    some(1, 'sofa'),
    some(1, 'stove'),
    some(1, 'fridge', { loot: LOOT.food }),
    near('rug', 0.5, 0.5),
    some(1, 'bookcase', { loot: LOOT.desk }),
    some(1, 'chair'),
    some(1, 'plant'),
  ],
};

export const BEDROOM: Room = {
  floor: 'carpet',
  off: LIVING_ROOM,
  furniture: [near('bed', 0, 0), some(1, 'wardrobe', { loot: LOOT.clothes }), some(1, 'chair')],
};

export const WARD: Room = {
  floor: 'mosaic',
  furniture: [
    near('cot', 0.1, 0, { turn: 1 }),
    near('cot', 0.9, 0, { turn: 1 }),
    some(1, 'sink'),
    some(1, 'locker', { loot: LOOT.medicine }),
    near('chair', 0.5, 0),
    strewn('blood', 20),
  ],
};

export const WAITING = [lining('chair', [LEFT]), near('bench', 1, 0.8, { turn: RIGHT }), some(2, 'plant')];
