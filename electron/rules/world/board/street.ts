// The terrain of a fight map, on squares or hexes.

import type { RuleSet } from '#engine/module.ts';
import { FLOORINGS } from '#shared/model/floorings.ts';

const OPEN = { walkable: true, blocksSight: false };
const LOW = { walkable: false, blocksSight: false };
const SOLID = { walkable: false, blocksSight: true };

export const STREET: RuleSet['terrain'] = [
  { name: 'floor', symbols: '.', ...OPEN, hint: 'Open ground' },
  { name: 'grass', symbols: ',', ...OPEN, hint: 'Open ground' },
  { name: 'road', symbols: '=', ...OPEN, hint: 'Open ground' },
  { name: 'bush', symbols: '"', ...OPEN, isThing: true, hint: 'Can be walked through' },
  { name: 'debris', symbols: '%', ...OPEN, isThing: true, hint: 'Can be walked over' },
  { name: 'crate', symbols: 'o', ...LOW, hint: 'Blocks walking' },
  { name: 'water', symbols: '~', ...LOW, hint: 'Blocks walking' },
  { name: 'wall', symbols: '#', ...SOLID, hint: 'Blocks walking and sight' },
  { name: 'building', symbols: 'B', ...SOLID, hint: 'Blocks walking and sight' },
  { name: 'obstacle', symbols: 'O', ...SOLID, hint: 'Blocks walking and sight' },
  ...Object.entries(FLOORINGS).map(([name, symbols]) => ({
    name,
    symbols,
    ...OPEN,
    isFlooring: true,
    hint: 'Open ground',
  })),
];
