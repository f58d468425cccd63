// The items that rules name. They keep these ids when the GM renames them.
import type { Goods } from '#shared/model/kinds/fields.ts';

export const AMMO = 'ammo';
export const BACKPACK = 'backpack';
export const BOAT = 'boat';
export const CAR = 'car';
export const FOOD = 'food';
export const FUEL = 'fuel';
export const MEDKIT = 'medkit';
export const WOOD = 'wood';
export const WATER = 'water';

export const RULED_ITEMS: Goods = { [AMMO]: 1, [BACKPACK]: 1, [BOAT]: 1, [CAR]: 1, [FOOD]: 1, [MEDKIT]: 1, [WATER]: 1 };
