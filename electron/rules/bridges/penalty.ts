import type { Bridge } from '#engine/module.ts';
import { house, withSwitch } from '#engine/rulings.ts';
import { OVERLAND_STATS } from '../overland/survivor.ts';
import { SKIRMISH_STATS } from '../skirmish/fighter.ts';
import { penaltiesOf } from '../survival/body.ts';
import { SURVIVAL } from '../survival/gear.ts';

const PENALTY = withSwitch(
  house(
    'bridge.penalty',
    'The survival penalty counts in the other games',
    'It lowers skirmish Attack, Defense and distance, and overland scavenge, hunt and weapon rolls. It never touches a zombie check, where a minus would help.',
  ),
  true,
);

const PENALISED = [
  ...[SKIRMISH_STATS.attack, SKIRMISH_STATS.defense, SKIRMISH_STATS.speed],
  ...[OVERLAND_STATS.forage, OVERLAND_STATS.weapon],
];

export const penaltyBridge: Bridge = {
  id: 'penalty',
  name: 'Between the games',
  joins: (on) => on.includes(SURVIVAL) && on.length > 1,
  rulings: [PENALTY],
  modifiers: (game, character, stat) =>
    PENALISED.includes(stat) && PENALTY.of(game) ? penaltiesOf(game, character) : undefined,
};
