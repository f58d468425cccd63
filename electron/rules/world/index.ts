import type { Module } from '#engine/module.ts';
import { CORE_RULINGS } from './characters/rulings.ts';
import { CLOCK, waitPrompts } from './clock/clock.ts';
import { appointmentsDue, STORY_RULES } from './clock/story.ts';
import { GEAR, gearActions } from './gear/gear.ts';
import { hand } from './gear/handing.ts';
import { MEAL_RULES, mealActions } from './gear/meals.ts';
import { SUPPLIES } from './gear/supplies.ts';
import { supplyActions } from './gear/supply-actions.ts';
import { JOURNAL } from './library/journal.ts';
import { LIBRARY } from './library/library.ts';
import { LOOKS } from './looks/looks.ts';
import { DOOR_RULES, doorActions, doorCellActions } from './maps/doors.ts';
import { markThoseInside } from './maps/entrances.ts';
import { FOG_RULES } from './maps/fog.ts';
import { generate } from './maps/generating.ts';
import { MAP_RULES } from './maps/maps.ts';
import { gatherActions, linkActions, PIN_RULES } from './maps/pins.ts';
import { REGION_RULES } from './maps/regions.ts';
import { TERRAIN_RULES } from './maps/terrain.ts';
import { TOKEN_RULES } from './maps/tokens.ts';
import { WALL_RULES } from './maps/walls.ts';
import { QUESTIONS } from './questions.ts';
import { roll } from './rolling.ts';
import { INFECTION_RULES, infectionActions } from './roster/infection.ts';
import { RECRUITING } from './roster/recruiting.ts';
import { LOSS, ROSTER, replacementActions } from './roster/roster.ts';
import { switchRuleSet } from './rule-sets.ts';
import { opposition } from './tactics/tactics.ts';
import { rememberWhatIsSeen } from './vision/memory.ts';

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
    ...SUPPLIES,
    ...MEAL_RULES,
    ...INFECTION_RULES,
    ...CLOCK,
    roll,
    opposition,
    ...LIBRARY,
    ...LOOKS,
    switchRuleSet,
    ...RECRUITING,
    hand,
    ...STORY_RULES,
    ...JOURNAL,
  ],
  blocks: { character: LOSS },
  questions: QUESTIONS,
  rulings: Object.values(CORE_RULINGS),
  actions: (game, character) => [
    ...supplyActions(game, character),
    ...doorActions(game, character),
    ...linkActions(game, character),
    ...gearActions(game, character),
    ...mealActions(game, character),
    ...infectionActions(game, character),
    ...replacementActions(game, character),
  ],
  cellActions: (game, place) => [...gatherActions(game, place), ...doorCellActions(game, place)],
  prompts: waitPrompts,
  due: appointmentsDue,
  amendMarks: markThoseInside,
  afterCommand: rememberWhatIsSeen,
};
