import { z } from 'zod';
import { defineBlock } from '#core/blocks.ts';
import { isSurvivor } from '#core/characters.ts';
import type { Bridge, Play } from '#core/game.ts';
import { figures } from '#core/maps.ts';
import { house, withSwitch } from '#core/rulings.ts';
import { say } from '#core/say.ts';
import { inPrivate } from '#core/visibility.ts';
import type { Character } from '#shared/records.ts';
import { countOf } from '#shared/words.ts';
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

function settleWounds(play: Play, character: Character): void {
  const fighter = FIGHTER.edit(character);
  const lacking = Math.max(0, fighter.maxHealth - fighter.health);
  const bitten = Math.min(lacking, BITES.of(character).bitten);
  const [injuries, bites] = [Math.floor(lacking / HEALTH_TO_AN_INJURY), Math.floor(bitten / HEALTH_TO_AN_INJURY)];
  fighter.health += injuries * HEALTH_TO_AN_INJURY;
  setBitten(character, Math.min(bitten % HEALTH_TO_AN_INJURY, lacking % HEALTH_TO_AN_INJURY));
  if (injuries === 0) return;
  addInjuries(character, injuries);
  const words = say`${character} is left with ${countOf(injuries, 'new Injury', 'new Injuries')}, and is back at ${fighter.health} Health`;
  play.tell('damage', words, { rulings: [WOUNDS], ...inPrivate(character) });
  for (let bite = 0; bite < bites; bite++) riskInfection(play, character);
}

export const woundsBridge: Bridge = {
  id: ID,
  name: 'Between the games',
  joins: (on) => on.includes(SKIRMISH) && on.includes(SURVIVAL),
  rulings: [WOUNDS],
  blockSchemas: { character: BITES.schema },
  onAttacked(_, attacker, target, damage) {
    if (damage === 0 || !isSurvivor(target)) return;
    const { maxHealth, health } = FIGHTER.of(target);
    // Bites that have healed since are not opened again by this wound.
    const unhealed = Math.min(BITES.of(target).bitten, Math.max(0, maxHealth - health - damage));
    setBitten(target, unhealed + (attacker.side === 'zombie' ? damage : 0));
  },
  onCeasefire(play, map) {
    if (map.ruleSet !== SKIRMISH || !WOUNDS.of(play)) return;
    for (const character of figures(play, (one) => isSurvivor(one) && one.at?.map === map.id))
      settleWounds(play, character);
  },
};
