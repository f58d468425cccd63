import { z } from 'zod';
import { defineBlock } from '#engine/blocks.ts';
import type { RuleContext } from '#engine/context.ts';
import type { Bridge } from '#engine/module.ts';
import { house, withSwitch } from '#engine/rulings.ts';
import { say } from '#engine/say.ts';
import type { Character } from '#shared/model/records.ts';
import { countOf } from '#shared/words.ts';
import { figures } from '#world/board/board.ts';
import { isSurvivor } from '#world/characters/characters.ts';
import { inPrivate } from '#world/vision/vision.ts';
import { FIGHTER, SKIRMISH } from '../skirmish/fighter.ts';
import { addInjuries, SURVIVAL } from '../survival/body.ts';
import { riskInfection } from '../survival/infection.ts';

const HEALTH_TO_AN_INJURY = 25;
const ID = 'wounds';

const WOUNDS = withSwitch(
  house(
    'bridge.wounds',
    'At a skirmish ceasefire, each 25 Health lacking becomes an Injury',
    'Those points come back, and nobody is Downed by it. Only each 25 that zombies dealt can infect.',
  ),
  true,
);

/** The Health that zombies have taken, and that has not yet become Injuries. */
const BITES = defineBlock(ID, z.strictObject({ bitten: z.int().min(0) }), () => ({ bitten: 0 }));

function setBitten(character: Character, bitten: number): void {
  if (bitten > 0) BITES.edit(character).bitten = bitten;
  else delete character.blocks[ID];
}

function settleWounds(context: RuleContext, character: Character): void {
  const fighter = FIGHTER.edit(character);
  const lacking = Math.max(0, fighter.maxHealth - fighter.health);
  const bitten = Math.min(lacking, BITES.of(character).bitten);
  const [injuries, bites] = [Math.floor(lacking / HEALTH_TO_AN_INJURY), Math.floor(bitten / HEALTH_TO_AN_INJURY)];
  fighter.health += injuries * HEALTH_TO_AN_INJURY;
  setBitten(character, Math.min(bitten % HEALTH_TO_AN_INJURY, lacking % HEALTH_TO_AN_INJURY));
  if (injuries === 0) return;
  addInjuries(character, injuries);
  const words = say`${character} is left with ${countOf(injuries, 'new Injury', 'new Injuries')}, and is back at ${fighter.health} Health`;
  context.tell(inPrivate(character), 'damage', words, [WOUNDS]);
  for (let bite = 0; bite < bites; bite++) riskInfection(context, character);
}

export const woundsBridge: Bridge = {
  id: ID,
  name: 'Between the games',
  joins: (on) => on.includes(SKIRMISH) && on.includes(SURVIVAL),
  rulings: [WOUNDS],
  blocks: { character: BITES },
  onAttacked(_, attacker, target, damage) {
    if (damage === 0 || !isSurvivor(target)) return;
    const { maxHealth, health } = FIGHTER.of(target);
    // Bites that have healed since are not opened again by this wound.
    const unhealed = Math.min(BITES.of(target).bitten, Math.max(0, maxHealth - health - damage));
    setBitten(target, unhealed + (attacker.side === 'zombie' ? damage : 0));
  },
  onCeasefire(context, map) {
    if (map.ruleSet !== SKIRMISH || !WOUNDS.of(context)) return;
    for (const character of figures(context, (one) => isSurvivor(one) && one.at?.map === map.id))
      settleWounds(context, character);
  },
};
