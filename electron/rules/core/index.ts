import { CLOCK, waitCalls } from './commands/clock.ts';
import { GEAR, gearOffers } from './commands/gear.ts';
import { hand } from './commands/handing.ts';
import { INFECTION_RULES, infectionOffers } from './commands/infection.ts';
import { JOURNAL } from './commands/journal.ts';
import { LIBRARY } from './commands/library.ts';
import { MEAL_RULES, mealOffers } from './commands/meals.ts';
import { RECRUITING } from './commands/recruiting.ts';
import { roll } from './commands/rolling.ts';
import { LOSS, ROSTER, replacementOffers } from './commands/roster.ts';
import { switchRuleSet } from './commands/rule-sets.ts';
import { appointmentsDue, STORY_RULES } from './commands/story.ts';
import { CORE_RULINGS } from './core-rulings.ts';
import type { Module } from './game.ts';
import { DOOR_RULES, doorCellOffers, doorOffers } from './mapping/doors.ts';
import { FOG_RULES } from './mapping/fog.ts';
import { generate } from './mapping/generating.ts';
import { MAP_RULES } from './mapping/maps.ts';
import { gatherOffers, linkOffers, PIN_RULES } from './mapping/pins.ts';
import { REGION_RULES } from './mapping/regions.ts';
import { TERRAIN_RULES } from './mapping/terrain.ts';
import { TOKEN_RULES } from './mapping/tokens.ts';
import { WALL_RULES } from './mapping/walls.ts';
import { QUESTIONS } from './questions.ts';
import { opposition } from './tactics.ts';

export const core: Module = {
  id: 'core',
  name: 'Every rule set',
  rules: [
    ...MAP_RULES,
    ...TERRAIN_RULES,
    ...WALL_RULES,
    ...DOOR_RULES,
    ...PIN_RULES,
    ...REGION_RULES,
    ...FOG_RULES,
    ...TOKEN_RULES,
    generate,
    ...ROSTER,
    ...GEAR,
    ...MEAL_RULES,
    ...INFECTION_RULES,
    ...CLOCK,
    roll,
    opposition,
    ...LIBRARY,
    switchRuleSet,
    ...RECRUITING,
    hand,
    ...STORY_RULES,
    ...JOURNAL,
  ],
  blockSchemas: { character: LOSS.schema },
  questions: QUESTIONS,
  rulings: Object.values(CORE_RULINGS),
  offers: (game, character) => [
    ...doorOffers(game, character),
    ...linkOffers(game, character),
    ...gearOffers(game, character),
    ...mealOffers(game, character),
    ...infectionOffers(game, character),
    ...replacementOffers(character),
  ],
  cellOffers: (game, place) => [...gatherOffers(game, place), ...doorCellOffers(game, place)],
  calls: waitCalls,
  due: appointmentsDue,
};
