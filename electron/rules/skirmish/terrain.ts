import type { RuleSet } from '#engine/module.ts';
import { STREET } from '#world/board/street.ts';

export const COVER = ['crate', 'bush', 'debris', 'obstacle'];

const [FLOOR, ...OTHERS] = STREET;

export const TERRAIN: RuleSet['terrain'] = [
  FLOOR,
  ...OTHERS.map((terrain) =>
    COVER.includes(terrain.name) ? { ...terrain, hint: `Cover; ${terrain.hint.toLowerCase()}` } : terrain,
  ),
];
