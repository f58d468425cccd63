import type { Guide } from '#world/characters/hooks.ts';

const ACTION = '1 action';

export const SURVIVAL_GUIDE: Guide = {
  turn: 'In a fight you have one action a round. Out of one, actions are not counted.',
  actions: [
    ['Move up to 4 hexes', ACTION, 'move to D4'],
    ['Attack', ACTION, 'attack the nearest zombie'],
    ['Search', ACTION, 'search'],
    ['Pick something up', ACTION, 'take the rifle'],
    ['Eat or drink', ACTION, 'eat'],
    ['Treat an Injury', 'a check', 'treat myself'],
  ],
};
