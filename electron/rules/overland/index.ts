import './hooks.ts';
import { governingRuleSet } from '#engine/in-force.ts';
import type { RuleSet } from '#engine/module.ts';
import { commandFor } from '#shared/commands/command.ts';
import { apText, extraAp } from '#world/characters/acting.ts';
import { isSurvivor } from '#world/characters/characters.ts';
import { act, endTurn, fullApOf, objectsToTime, regain, requireUnbeset, roundOwedBy } from './acting.ts';
import { actions, cellActions, company, point, prompts, reach } from './actions.ts';
import { cell, heat, marks, NOTATION } from './board.ts';
import { CHARTS } from './charts.ts';
import { COMBAT, DEFEND, overlandModifiers } from './combat.ts';
import { FORAGING } from './foraging.ts';
import { overlandGuide } from './guide.ts';
import { HORDE, HORDE_RULES } from './hordes.ts';
import { due, HARM, INFECTION, joinHorde, openScrapesOf } from './infection.ts';
import { LEVELLING, skillTree } from './levelling.ts';
import { move } from './moving.ts';
import { partyPanel, roundPanel } from './panels.ts';
import { addPlaceCharts, places } from './places.ts';
import { CARE, RESTING } from './resting.ts';
import { RULINGS } from './rulings.ts';
import { FIELDS, facts, SKILLS, sheet, summarise, vet } from './sheet.ts';
import { CLASS_NAMES } from './skills.ts';
import { SQUARE, setMeeting } from './square.ts';
import { apOf, newSurvivor, OVERLAND, SURVIVOR } from './survivor.ts';
import { TACTICS } from './tactics.ts';
import { TERRAIN } from './terrain.ts';
import { ARMS, ammoInTown, classOf, describeWeapon, ITEM_FIELDS, STARTER_CLASSES } from './weapons.ts';
import { WORDINGS } from './wordings.ts';

export const overland: RuleSet = {
  id: OVERLAND,
  name: 'Overland',
  summary: 'Travel, scavenging and hordes on a town map',
  grid: 'squares',
  guide: overlandGuide,
  terrain: TERRAIN,
  capacity: Number.POSITIVE_INFINITY,
  sight: 1,
  notation: NOTATION,
  tactics: TACTICS,
  wordings: WORDINGS,
  rulings: Object.values(RULINGS),
  rules: [move, ...FORAGING, ...RESTING, ...COMBAT, ...LEVELLING, ...HORDE_RULES],
  blocks: { character: SURVIVOR, item: ARMS, site: SQUARE },
  startingGear: (game) => ({ machete: 1, pistol: 1, ammo: RULINGS.startingAmmo.of(game) }),
  starterTables: CHARTS,
  questions: [places],
  onTownImported: addPlaceCharts,
  fields: FIELDS,
  itemFields: ITEM_FIELDS,
  skills: SKILLS,
  modifiers: overlandModifiers,
  infection: INFECTION,
  panels: { 'overland.round': roundPanel, 'overland.skills': skillTree, 'overland.party': partyPanel },
  partyPanels: ['overland.party'],

  newCharacter: () => newSurvivor(),
  newItem: ({ id }) => STARTER_CLASSES[id] && { class: STARTER_CLASSES[id] },
  describeItem: describeWeapon,
  vet,
  sheet,
  summarise,
  facts,
  cell,
  marks,
  heat,
  actions,
  cellActions,
  prompts,
  company,
  reach,
  point,
  due,
  points: (game, character) => ({
    left: apOf(game, character),
    most: Math.max(0, fullApOf(character) + extraAp(game, character)),
  }),
  harm: HARM,
  isLoud: (weapon) => classOf(weapon).loud === true,
  sampleFight: [commandFor(HORDE, { cell: 'A1', size: '7' }), commandFor(DEFEND, { cell: 'A1' })],

  turnLength: RULINGS.turnLength.of,
  endTurn,
  handle: (context, character) => act(context, character, RULINGS.handling.of(context)),
  handlingCost: (game) => apText(RULINGS.handling.of(game)),
  pauseToEat: requireUnbeset,
  work: { pay: act, cost: (_game, _character, tasks) => apText(tasks) },
  hasWideCells: true,
  care: CARE,
  ammo: (game, character, weapon) =>
    governingRuleSet(game, character).id === OVERLAND ? ammoInTown(game, weapon) : undefined,
  objectsToTime,
  objectsToLeaving: roundOwedBy,
  onRisen: joinHorde,

  knownOfSite(site, marked) {
    const { camps, horde, foughtIn } = SQUARE.of(site);
    const isSeen = marked.includes('horde');
    return { [OVERLAND]: { camps, danger: null, horde: isSeen ? horde : 0, foughtIn: isSeen ? foughtIn : null } };
  },
  conceal(game, copy) {
    SURVIVOR.edit(copy).scrapes = openScrapesOf(game, copy);
  },
  mealGives(game, character) {
    const gained = Math.min(RULINGS.meal.of(game), fullApOf(character) - SURVIVOR.of(character).ap);
    return gained > 0 ? `+${gained} AP` : undefined;
  },
  onMeal(context, character) {
    const gained =
      governingRuleSet(context, character).id === OVERLAND ? regain(character, RULINGS.meal.of(context)) : 0;
    return gained > 0 ? `for ${gained} AP` : undefined;
  },
  onMoved(context, character) {
    SURVIVOR.edit(character).ace = false;
    if (character.at && isSurvivor(character)) setMeeting(context, character.at, true);
  },
  randomise(character, pick) {
    character.blocks[OVERLAND] = newSurvivor(pick(CLASS_NAMES));
  },
  onReplaced(successor, lost) {
    successor.blocks[OVERLAND] = newSurvivor(SURVIVOR.of(lost).class);
  },
};
