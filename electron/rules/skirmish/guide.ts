import type { Game } from '#engine/context.ts';
import { apText } from '#world/characters/acting.ts';
import type { Guide } from '#world/characters/hooks.ts';
import { ATTACK_AP } from './attack.ts';
import { DETAIN_AP } from './detaining.ts';
import { AP_A_TURN } from './fighter.ts';
import { GAITS } from './moving.ts';
import { RULINGS } from './rulings.ts';
export function skirmishGuide(game: Game): Guide {
  const { walk, run } = GAITS;
  return {
    turn: `You have ${AP_A_TURN} action points (AP) a turn.`,
    actions: [
      [`Walk up to ${walk.squares} squares`, apText(walk.ap), 'walk to D4'],
      [`Run up to ${run.squares} squares`, apText(run.ap), 'run to F2'],
      ['Attack', apText(ATTACK_AP), 'shoot the nearest zombie'],
      ['Crouch beside cover', apText(0), 'take cover'],
      ['Use a Medkit', apText(1), 'heal myself'],
      ['Search', apText(1), 'search'],
      ['Pick something up', apText(RULINGS.handling.of(game)), 'take the rifle'],
      ['Detain a foe beside you', apText(DETAIN_AP), 'detain the bandit'],
    ],
  };
}
