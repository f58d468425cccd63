import { commandFor } from '#shared/commands/command.ts';
import { DRINK, EAT } from '#shared/commands/core.ts';
import type { Character } from '#shared/records.ts';
import { capitalised } from '#shared/words.ts';
import { rule } from '../arguments.ts';
import { governingRuleSet, modulesOf, recordOf } from '../campaign.ts';
import { requireAble, requireNotDead, statusOf } from '../characters.ts';
import type { Game, Meal, Offer, Play, Rule } from '../game.ts';
import { atOnce } from '../offers.ts';
import { consume, countIn } from '../packs.ts';
import { FOOD, WATER } from '../ruled-items.ts';
import { ifParty, say } from '../say.ts';

export const MEALS: readonly Meal[] = [
  { verb: 'eat', ration: FOOD, counter: 'hunger' },
  { verb: 'drink', ration: WATER, counter: 'thirst' },
];

const SPECS = { eat: EAT, drink: DRINK };

/** The good of one whole ration, wherever it came from. Answers what the rule sets remark on it. */
export function nourish(play: Play, character: Character, meal: Meal): string[] {
  const was = character[meal.counter];
  character[meal.counter] = 0;
  return modulesOf(play).flatMap((module) => module.onMeal?.(play, character, meal, was) ?? []);
}

export const MEAL_RULES: Rule[] = MEALS.map((meal) =>
  rule(SPECS[meal.verb], (play, { who }) => {
    requireNotDead(play, who);
    consume(play, who, { [meal.ration]: 1 });
    // Someone who cannot act can still be fed.
    if (statusOf(play, who) === 'active') {
      requireAble(play, who);
      governingRuleSet(play, who).pauseToEat?.(play, who);
    }
    const remarks = nourish(play, who, meal)
      .map((remark) => `, ${remark}`)
      .join('');
    play.tell(
      meal.verb,
      say`${who} ${meal.verb}s one ${recordOf(play, 'item', meal.ration).name}${ifParty(who, remarks)}`,
    );
  }),
);

/** Listed openly when they carry the ration, and it may do them some good. */
export function mealOffers(game: Game, character: Character): Offer[] {
  const { mealGives } = governingRuleSet(game, character);
  const good = mealGives?.(game, character) ?? '';
  return MEALS.map(({ verb, counter, ration }) => {
    const isUseful = countIn(character.pack, ration) >= 1 && (character[counter] > 0 || good !== '');
    return atOnce(capitalised(verb), good, commandFor(SPECS[verb], { who: character.name }), !isUseful);
  });
}
