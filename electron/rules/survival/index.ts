import type { RuleSet } from '#engine/module.ts';
import { ROUND } from '#shared/model/time.ts';
import { STREET } from '#world/board/street.ts';
import { extraAp } from '#world/characters/acting.ts';
import { actions, firePrompts, point, reach, roundPrompts } from './actions.ts';
import { BODY, newBody, STATUSES, survivalModifiers } from './body.ts';
import { HARM } from './checks.ts';
import { actionsLeft, actionText, endFight, endRound, FIGHT, leaveFight, spendAction } from './fights.ts';
import { describeKit, ITEM_FIELDS, isRanged, KIT, SURVIVAL, starterKit, warnIfOverloaded } from './gear.ts';
import { SURVIVAL_GUIDE } from './guide.ts';
import { burnOn, fireOwed, HAZARDS, setBurning } from './hazards.ts';
import { awaitRising, INFECTION, infectionsDue } from './infection.ts';
import { rationsPanel, treatmentPanel } from './panels.ts';
import { feed, hasHadToday, markDayCounted, onMeal, rationsDue, rationsSpared, wantPrompts } from './rations.ts';
import { RULINGS } from './rulings.ts';
import { FIELDS, facts, SKILLS, sheet, summarise } from './sheet.ts';
import { checkStanding, FIGURES_TO_A_HEX, step } from './stepping.ts';
import { blast, strike } from './striking.ts';
import { TACTICS } from './tactics.ts';
import { CARE, TREATMENT } from './treatment.ts';
import { WORDINGS } from './wordings.ts';
import { becomeZombie, ZOMBIE_RULES } from './zombies.ts';

export const survival: RuleSet = {
  id: SURVIVAL,
  name: 'Survival',
  summary: 'd6 close combat on hexes, with wounds, infection and hunger',
  grid: 'hexes',
  guide: () => SURVIVAL_GUIDE,
  terrain: STREET,
  capacity: FIGURES_TO_A_HEX,
  tactics: TACTICS,
  wordings: WORDINGS,
  rulings: Object.values(RULINGS),
  rules: [step, strike, ...HAZARDS, ...TREATMENT, ...ZOMBIE_RULES, feed],
  blocks: { character: BODY, item: KIT, map: FIGHT },
  startingGear: () => ({}),
  fields: FIELDS,
  itemFields: ITEM_FIELDS,
  statuses: STATUSES,
  modifiers: survivalModifiers,
  skills: SKILLS,
  infection: INFECTION,
  panels: { 'survival.rations': rationsPanel, 'survival.treatment': treatmentPanel },
  dailyUse: rationsSpared,
  partyPanels: ['survival.rations', 'survival.treatment'],

  newCharacter: newBody,
  newItem: starterKit,
  describeItem: describeKit,
  sheet,
  summarise,
  facts,
  actions,
  reach,
  point,
  checkStanding,
  prompts: (game) => [...firePrompts(game), ...roundPrompts(game), ...wantPrompts(game)],
  due: (game) => [...infectionsDue(game), ...rationsDue(game)],
  points: (game, character) => ({
    left: actionsLeft(game, character),
    most: Math.max(0, 1 + extraAp(game, character)),
  }),
  harm: HARM,
  darkPenalty: -1,
  isLoud: (weapon) => isRanged(weapon) && (!weapon.usedUp || weapon.blast !== undefined),
  glowOf: (character) => (BODY.of(character).fire ? 2 : 0),
  hasEaten: hasHadToday,
  blast,
  ignite(character) {
    const wasBurning = BODY.of(character).fire !== null;
    setBurning(character, true);
    return !wasBurning;
  },
  prevents: (_, character) =>
    BODY.of(character).fire ? `${character.name} is on fire, and cannot do anything but try to put it out.` : undefined,

  turnLength: () => ROUND,
  endTurn: endRound,
  handle: spendAction,
  handlingCost: actionText,
  pauseToEat: spendAction,
  care: CARE,
  objectsToTime: fireOwed,
  onTurnEnded: burnOn,
  onMeal,
  onDayMissed: markDayCounted,
  onGained: warnIfOverloaded,
  onCeasefire: endFight,
  onRisen: becomeZombie,
  randomise(character, pick) {
    BODY.edit(character).skill = pick(['Medical', 'Strong', 'Quick', 'Handy', 'Sharp-eyed', 'Quiet']);
  },
  onMoved(_, character, from) {
    if (from && from.map !== character.at?.map) leaveFight(character);
  },
  onGone(context, character) {
    awaitRising(context, character);
    leaveFight(character);
    Object.assign(BODY.edit(character), { downed: false, fire: null, treatment: {} });
  },
  onRestored(_, character) {
    if (BODY.of(character).infection?.stage === 'dead') INFECTION.cure(character);
  },
};
