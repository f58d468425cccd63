import type { Game } from '#engine/context.ts';
import { apText } from '#world/characters/acting.ts';
import type { Guide } from '#world/characters/hooks.ts';
import type { Skill } from './skills.ts';
import { costOf, ROWS } from './skills.ts';

export function overlandGuide(game: Game): Guide {
  const cost = (skill: Skill): string => apText(costOf(game, skill));
  return {
    turn: 'Each turn you can spend the action points (AP) that the party table shows.',
    actions: [
      ['Move one square', cost('Move'), 'move to D4'],
      ['Scavenge in town', cost(ROWS.scavenge[0]), 'scavenge twice'],
      ['Hunt in the wild', cost(ROWS.hunt[0]), 'hunt'],
      ['Fight a horde beside you', cost(ROWS.fight[0]), 'fight the horde at E4'],
      ['Make camp', cost(ROWS.camp[0]), 'make camp'],
      ['Rest', 'the turn', 'rest'],
      ['Eat or drink', apText(0), 'eat'],
    ],
  };
}
