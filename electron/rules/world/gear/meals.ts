import { atOnce } from '#engine/actions.ts';
import { rule } from '#engine/arguments.ts';
import type { Game, Rule, RuleContext } from '#engine/context.ts';
import { governingRuleSet, modulesOf, recordOf } from '#engine/in-force.ts';
import type { AvailableAction } from '#engine/module.ts';
import { ifParty, say } from '#engine/say.ts';
import { commandFor } from '#shared/commands/command.ts';
import { DRINK, EAT } from '#shared/commands/core.ts';
import type { Character } from '#shared/model/records.ts';
import { capitalised } from '#shared/words.ts';
import { requireAble, requireNotDead, statusOf } from '../characters/characters.ts';
import type { Meal } from '../characters/hooks.ts';
import { consume } from '../characters/packs.ts';
import { FOOD, WATER } from '../characters/ruled-items.ts';
import { supplyIn } from '../characters/stand-ins.ts';

export const MEALS: readonly Meal[] = [
  { verb: 'eat', ration: FOOD, counter: 'hunger' },
  { verb: 'drink', ration: WATER, counter: 'thirst' },
];

const SPECS = { eat: EAT, drink: DRINK };

/** The good of one whole ration, wherever it came from. Answers what the rule sets remark on it. */
export function nourish(context: RuleContext, character: Character, meal: Meal): string[] {
  const was = character[meal.counter];
  character[meal.counter] = 0;
  return modulesOf(context).flatMap((module) => module.onMeal?.(context, character, meal, was) ?? []);
}

export const MEAL_RULES: Rule[] = MEALS.map((meal) =>
  rule(SPECS[meal.verb], (context, { who }) => {
    requireNotDead(context, who);
    const [eaten = meal.ration] = Object.keys(consume(context, who, { [meal.ration]: 1 }));
    // Someone who cannot act can still be fed.
    if (statusOf(context, who) === 'active') {
      requireAble(context, who);
      governingRuleSet(context, who).pauseToEat?.(context, who);
    }
    const remarks = nourish(context, who, meal)
      .map((remark) => `, ${remark}`)
      .join('');
    context.tell(
      'players',
      meal.verb,
      say`${who} ${meal.verb}s one ${recordOf(context, 'item', eaten).name}${ifParty(who, remarks)}`,
    );
  }),
);

/** Listed openly when they carry the ration, and it may do them some good. */
export function mealActions(game: Game, character: Character): AvailableAction[] {
  const { mealGives } = governingRuleSet(game, character);
  const good = mealGives?.(game, character) ?? '';
  return MEALS.map(({ verb, counter, ration }) => {
    const isUseful = supplyIn(game, character.pack, ration) >= 1 && (character[counter] > 0 || good !== '');
    return atOnce(capitalised(verb), good, commandFor(SPECS[verb], { who: character.name }), !isUseful);
  });
}
