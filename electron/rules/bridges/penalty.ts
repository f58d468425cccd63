import type { Bridge } from '#engine/module.ts';
import { house, withSwitch } from '#engine/rulings.ts';
import { penaltiesOf, SURVIVAL } from '../survival/body.ts';

const PENALTY = withSwitch(
  house(
    'bridge.penalty',
    'The survival penalty counts in the other games',
    'It lowers skirmish Attack, Defense and distance, and overland scavenge, hunt and weapon rolls. It never touches a zombie check, where a minus would help.',
  ),
  true,
);

export const penaltyBridge: Bridge = {
  id: 'penalty',
  name: 'Between the games',
  joins: (on) => on.includes(SURVIVAL) && on.length > 1,
  rulings: [PENALTY],
  handicaps: (game, character) => (PENALTY.of(game) ? penaltiesOf(game, character) : []),
};
