import { z } from 'zod';
import { defineBlock } from '#engine/blocks.ts';
import type { RuleContext } from '#engine/context.ts';
import type { Bridge } from '#engine/module.ts';
import { mapOf, placeOf } from '#engine/places.ts';
import { house, withSwitch } from '#engine/rulings.ts';
import { say } from '#engine/say.ts';
import type { Character } from '#shared/model/records.ts';
import { HOUR } from '#shared/model/time.ts';
import { countOf } from '#shared/words.ts';
import { figures } from '#world/board/board.ts';
import { isSurvivor } from '#world/characters/characters.ts';
import { inPrivate } from '#world/vision/vision.ts';
import { FIGHTER, SKIRMISH } from '../skirmish/fighter.ts';
import { addInjuries } from '../survival/body.ts';
import { SURVIVAL } from '../survival/gear.ts';
import { riskInfection } from '../survival/infection.ts';

const HEALTH_TO_AN_INJURY = 25;
const ID = 'wounds';

const WOUNDS = withSwitch(
  house(
    'bridge.wounds',
    'At a skirmish ceasefire, each 25 Health lacking becomes an Injury',
    'Those points come back, and nobody is Downed by it. Each 25 that zombies dealt can infect, healed or not. Leaving the fight settles it too.',
  ),
  true,
);

/** The Health that zombies have taken since the last ceasefire. Healing does not lessen it. */
const BITES = defineBlock(ID, z.strictObject({ bitten: z.int().min(0) }), () => ({ bitten: 0 }));

function setBitten(character: Character, bitten: number): void {
  if (bitten > 0) BITES.edit(character).bitten = bitten;
  else delete character.blocks[ID];
}

function settleWounds(context: RuleContext, character: Character): void {
  const fighter = FIGHTER.edit(character);
  const lacking = Math.max(0, fighter.maxHealth - fighter.health);
  const { bitten } = BITES.of(character);
  const [injuries, bites] = [Math.floor(lacking / HEALTH_TO_AN_INJURY), Math.floor(bitten / HEALTH_TO_AN_INJURY)];
  fighter.health += injuries * HEALTH_TO_AN_INJURY;
  setBitten(character, Math.min(bitten % HEALTH_TO_AN_INJURY, lacking % HEALTH_TO_AN_INJURY));
  if (injuries > 0) {
    addInjuries(character, injuries);
    const words = say`${character} is left with ${countOf(injuries, 'new Injury', 'new Injuries')}, and is back at ${fighter.health} Health`;
    context.tell(inPrivate(character), 'damage', words, [WOUNDS]);
  }
  for (let bite = 0; bite < bites; bite++) riskInfection(context, character);
}

export const woundsBridge: Bridge = {
  id: ID,
  name: 'Between the games',
  joins: (on) => on.includes(SKIRMISH) && on.includes(SURVIVAL),
  rulings: [WOUNDS],
  blocks: { character: BITES },
  onAttacked(_, attacker, target, damage) {
    if (!isSurvivor(target)) return;
    if (attacker.side === 'zombie') setBitten(target, BITES.of(target).bitten + damage);
  },
  onLeft(context, character, { ruleSet }) {
    const goesOn = character.at !== null && mapOf(context, character.at).ruleSet === SKIRMISH;
    if (ruleSet === SKIRMISH && !goesOn && isSurvivor(character) && WOUNDS.of(context))
      settleWounds(context, character);
  },
  objectsToTime(game, { seconds, turnOf }) {
    if (turnOf === SKIRMISH || seconds < HOUR || !WOUNDS.of(game)) return undefined;
    const [bitten] = figures(
      game,
      (one) =>
        BITES.of(one).bitten >= HEALTH_TO_AN_INJURY && one.at !== null && mapOf(game, one.at).ruleSet === SKIRMISH,
    );
    return (
      bitten &&
      `${bitten.name} has been bitten on ${mapOf(game, placeOf(bitten)).name}. Call a ceasefire there first, which settles the wounds.`
    );
  },
  onCeasefire(context, map) {
    if (map.ruleSet !== SKIRMISH || !WOUNDS.of(context)) return;
    for (const character of figures(context, (one) => isSurvivor(one) && one.at?.map === map.id))
      settleWounds(context, character);
  },
};
