// What a new campaign holds.

import type { RuleContext } from '#engine/context.ts';
import { newStreams } from '#engine/dice.ts';
import { clockOf } from '#engine/in-force.ts';
import { freeName } from '#engine/lookup.ts';
import type { AddOn, RuleSet } from '#engine/module.ts';
import { say } from '#engine/say.ts';
import { type Item, type Recipe, type RollTable, SOLE, type Template } from '#shared/model/records.ts';
import { HOUR } from '#shared/model/time.ts';

const WEAPONS = [
  'Pistol',
  'Rifle',
  'Machine Gun',
  'Shotgun',
  'Grenade Launcher',
  'Machete',
  'Sledgehammer',
  'Axe',
  'Crowbar',
  'Chair',
];
const THROWN = ['Grenade', 'Molotov', 'Brick'];
const SUPPLIES = ['Ammo', 'Medkit', 'Food', 'Water', 'Boat', 'Car', 'Backpack', 'Money'];
const MATERIALS = ['Cloth', 'Alcohol', 'Bottle', 'Fuel', 'Scrap', 'Wood', 'Raw Food', 'Dirty Water'];

const RECIPES: Recipe[] = [
  {
    id: 'molotov',
    name: 'Molotov',
    method: 'craft',
    inputs: { bottle: 1, cloth: 1, fuel: 1 },
    outputs: { molotov: 1 },
    target: null,
  },
  {
    id: 'medkit',
    name: 'Medkit',
    method: 'craft',
    inputs: { cloth: 2, alcohol: 1 },
    outputs: { medkit: 1 },
    target: 14,
  },
  {
    id: 'machete',
    name: 'Machete',
    method: 'craft',
    inputs: { scrap: 2, cloth: 1 },
    outputs: { machete: 1 },
    target: 10,
  },
  { id: 'stew', name: 'Stew', method: 'cook', inputs: { 'raw-food': 1, wood: 1 }, outputs: { food: 2 }, target: 16 },
  {
    id: 'boiled-water',
    name: 'Boiled water',
    method: 'cook',
    inputs: { 'dirty-water': 1, wood: 1 },
    outputs: { water: 1 },
    target: null,
  },
];

const WRECKAGE: RollTable = {
  id: 'wreckage',
  name: 'Wreckage',
  rows: [
    { text: 'Someone got here first, and left the wrappers.', goods: {} },
    { text: 'Glass, rust and a parking ticket.', goods: {} },
    { text: 'A shirt that nobody will be coming back for.', goods: { cloth: 2 } },
    { text: 'It rolled under the wreck and did not break.', goods: { bottle: 1 } },
    { text: 'The tank was not quite siphoned dry.', goods: { fuel: 1 } },
    { text: 'A door panel comes away in useful pieces.', goods: { scrap: 2 } },
    { text: 'A packed lunch, the tinned half still good.', goods: { food: 1 } },
    { text: 'Still sealed, still clipped under the seat.', goods: { medkit: 1 } },
  ],
};

const TEMPLATES: Template[] = [
  { id: 'zombie', name: 'Zombie', side: 'zombie', gear: {}, fields: [] },
  { id: 'raider', name: 'Raider', side: 'npc', gear: { pistol: 1, ammo: 4 }, fields: [] },
];

function starterItem(name: string): Item {
  const usedUp = THROWN.includes(name);
  return {
    id: name.toLowerCase().replace(' ', '-'),
    name,
    weapon: usedUp || WEAPONS.includes(name),
    usedUp,
    searchTable: null,
    blocks: {},
  };
}

/** One that is there already stays, and a row gives only the items that the campaign has. */
export function addTables(context: RuleContext, tables: readonly RollTable[]): void {
  for (const table of tables.filter((one) => !context.get('table', one.id))) {
    const rows = table.rows.map((row) => ({
      ...row,
      goods: Object.fromEntries(Object.entries(row.goods).filter(([item]) => context.peek('item', item))),
    }));
    context.put('table', { ...table, rows, name: freeName(context, 'table', table.name) });
  }
}

/** Gives a rule set its place on the clock, the roster, the catalogue and the library. What it has there already stays. */
export function addStarterContent(context: RuleContext, ruleSet: RuleSet | AddOn): void {
  const { id, starterTables = [] } = ruleSet;
  addTables(context, starterTables);
  if (!('terrain' in ruleSet)) return;
  clockOf(context).turns[id] ??= 1;
  for (const item of context.all('item', ({ blocks }) => !blocks[id])) {
    const profile = ruleSet.newItem(item);
    if (profile) item.blocks[id] = profile;
  }
  for (const character of context.all('character', ({ blocks }) => !blocks[id])) {
    character.blocks[id] = ruleSet.newCharacter(context, character.side);
    if (character.life === 'dead') ruleSet.onGone?.(context, character);
  }
}

export const START = 8 * HOUR;

export function beginCampaign(
  context: RuleContext,
  name: string,
  ruleSets: readonly (RuleSet | AddOn)[],
  seed: number,
): void {
  context.put('campaign', {
    id: SOLE,
    name,
    chapter: '',
    ruleSets: ruleSets.map(({ id }) => id),
    stash: {},
    blocks: {},
  });
  context.put('clock', { id: SOLE, seconds: START, turns: {}, waitLeft: 0, playersSeconds: null });
  for (const stream of newStreams(seed)) context.put('stream', stream);
  for (const item of [...WEAPONS, ...THROWN, ...SUPPLIES, ...MATERIALS]) context.put('item', starterItem(item));
  for (const recipe of RECIPES) context.put('recipe', recipe);
  context.put('table', WRECKAGE);
  for (const template of TEMPLATES) context.put('template', template);
  for (const ruleSet of ruleSets) addStarterContent(context, ruleSet);
  context.tell('players', 'begin', say`The campaign begins`);
}
