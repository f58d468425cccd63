import type { RuleSet } from '#core/game.ts';

const OPEN = { walkable: true, blocksSight: false };
const LOW = { walkable: false, blocksSight: false };
const SOLID = { walkable: false, blocksSight: true };

export const TERRAIN: RuleSet['terrain'] = [
  { name: 'floor', symbols: '.', ...OPEN, hint: 'Open ground' },
  { name: 'grass', symbols: ',', ...OPEN, hint: 'Open ground' },
  { name: 'road', symbols: '=', ...OPEN, hint: 'Open ground' },
  { name: 'bush', symbols: '"', ...OPEN, hint: 'Cover; can be walked through' },
  { name: 'debris', symbols: '%', ...OPEN, hint: 'Cover; can be walked over' },
  { name: 'crate', symbols: 'o', ...LOW, hint: 'Cover; blocks walking' },
  { name: 'water', symbols: '~', ...LOW, hint: 'Blocks walking' },
  { name: 'wall', symbols: '#', ...SOLID, hint: 'Blocks walking and sight' },
  { name: 'building', symbols: 'B', ...SOLID, hint: 'Blocks walking and sight' },
  { name: 'obstacle', symbols: 'O', ...SOLID, hint: 'Cover; blocks walking and sight' },
];

export const COVER = ['crate', 'bush', 'debris', 'obstacle'];
