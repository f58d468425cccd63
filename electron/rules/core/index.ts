import { CLOCK, waitCalls } from './commands/clock.ts';
import { GEAR, gearOffers } from './commands/gear.ts';
import { INFECTION_RULES, infectionOffers } from './commands/infection.ts';
import { LIBRARY } from './commands/library.ts';
import { MAPPING } from './commands/mapping.ts';
import { MEAL_RULES, mealOffers } from './commands/meals.ts';
import { roll } from './commands/rolling.ts';
import { LOSS, ROSTER, replacementOffers } from './commands/roster.ts';
import { switchRuleSet } from './commands/rule-sets.ts';
import { CORE_RULINGS } from './core-rulings.ts';
import type { Module } from './game.ts';
import { QUESTIONS } from './questions.ts';

export const core: Module = {
  id: 'core',
  name: 'Every rule set',
  rules: [...MAPPING, ...ROSTER, ...GEAR, ...MEAL_RULES, ...INFECTION_RULES, ...CLOCK, roll, ...LIBRARY, switchRuleSet],
  blockSchemas: { character: LOSS.schema },
  questions: QUESTIONS,
  rulings: Object.values(CORE_RULINGS),
  offers: (game, character) => [
    ...gearOffers(game, character),
    ...mealOffers(game, character),
    ...infectionOffers(game, character),
    ...replacementOffers(character),
  ],
  calls: waitCalls,
};
