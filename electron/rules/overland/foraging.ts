// Scavenging and hunting.

import { rule } from '#engine/arguments.ts';
import type { Game, Rule, RuleContext } from '#engine/context.ts';
import { modifiersFor, modulesOf, turnOf } from '#engine/in-force.ts';
import type { Module } from '#engine/module.ts';
import { placeOf } from '#engine/places.ts';
import { say } from '#engine/say.ts';
import { returns, spec } from '#shared/commands/command.ts';
import { CELL, ITEM, WHO } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import { cellName } from '#shared/grid/cell.ts';
import { distance } from '#shared/grid/squares.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Character, Landmark } from '#shared/model/records.ts';
import { editSite, placeNear, siteAt } from '#world/board/board.ts';
import { landmarkBeside, landmarksAt } from '#world/board/towns.ts';
import { describeGoods, gain, isEmpty } from '#world/characters/packs.ts';
import { FOOD } from '#world/characters/ruled-items.ts';
import { rollTable } from '#world/library/tables.ts';
import { exercise } from './acting.ts';
import { chartId } from './charts.ts';
import { RULINGS } from './rulings.ts';
import { ROWS, skillParam } from './skills.ts';
import { OVERLAND, OVERLAND_STATS, SURVIVOR, share } from './survivor.ts';
import { describeGround, groundAt } from './terrain.ts';

export const SCAVENGE = spec({
  verb: 'scavenge',
  summary: 'Search the square, or a real place on it, for supplies (1 AP); Eagle Eye looks for one item',
  params: {
    who: WHO,
    skill: skillParam(ROWS.scavenge),
    item: { ...ITEM, label: 'Looking for', keyed: true, optional: true },
    place: { type: 'text', label: 'Real place', keyed: true, optional: true },
  },
  result: returns<{ outcome: 'found' | 'nothing' }>(),
});
export const HUNT = spec({
  verb: 'hunt',
  summary: 'Hunt the square, or water beside it, for one Food (2 AP)',
  params: { who: WHO, cell: { ...CELL, optional: true }, skill: skillParam(ROWS.hunt) },
  result: returns<{ outcome?: 'found' | 'nothing' }>(),
});

/** For a square that the GM lets be searched or hunted though its terrain cannot be. */
const HARDEST = 9;
const EAGLE_EYE_ON = 5;

function scarcityOf(game: Game): Module['scarcity'] {
  return modulesOf(game).find(({ scarcity }) => scarcity)?.scarcity;
}

/** What the GM hid on the square comes first, then a table of its own, then the real place's chart or the terrain's. */
function takeFind(context: RuleContext, who: Character, place: Place, landmark: Landmark | undefined): void {
  const site = siteAt(context, place);
  const hidden = { ...site?.hidden };
  const table =
    context.get('table', site?.searchTable ?? chartId(landmark?.kind ?? groundAt(context, place).name)) ??
    context.get('table', chartId('small'));
  if (isEmpty(hidden)) {
    const scarcity = scarcityOf(context);
    if (table) rollTable(context, who, table, undefined, scarcity !== undefined && !site?.searchTable);
    return;
  }
  editSite(context, place, (searched) => Object.assign(searched, { hidden: {} }));
  gain(context, who, hidden);
  context.tell(
    who.side !== 'player' ? 'secret' : 'players',
    'find',
    say`${who} finds ${describeGoods(context, hidden)}`,
  );
}

const scavenge = rule(SCAVENGE, (context, { who, skill = 'Scavenge', item, place: named }) => {
  if (skill === 'Eagle Eye' && !item) throw new InvalidInput('Say what Eagle Eye looks for, as in item=Medkit.');
  if (skill !== 'Eagle Eye' && item) throw new InvalidInput('Only Eagle Eye looks for a named item.');
  const place = placeOf(who);
  const landmark = named ? landmarkBeside(context, who, named) : landmarksAt(context, place)[0];
  context.aim({ title: skill, hope: { outcome: 'found', stake: `to find ${item?.name ?? 'something'}` } });
  exercise(context, who, skill);
  const ground = groundAt(context, place);
  context.require(ground.scavengeOn !== undefined, `There is nothing to scavenge on ${describeGround(ground)}.`);
  const isBare = scarcityOf(context)?.isBare(context, place) && isEmpty(siteAt(context, place)?.hidden ?? {});
  context.require(!isBare, `${cellName(place)} has been picked clean.`);
  const how = ({ Scavenge: 'half', 'Improved Scavenge': 'twice', 'Eagle Eye': 'full' } as const)[skill];
  const { passed } = context.roll({
    label: 'scavenge',
    by: who,
    modifiers: [...share(context, who, how, 'ss'), ...modifiersFor(context, who, OVERLAND_STATS.forage)],
    ...(item ? { sides: 6, atLeast: EAGLE_EYE_ON } : { sides: 10, atLeast: ground.scavengeOn ?? HARDEST }),
  });
  const outcome = context.settle(passed ? 'found' : 'nothing');
  const result = passed ? (item ? ', and finds one' : '') : ', and finds nothing';
  context.tell(
    'players',
    'scavenge',
    say`${who} scavenges ${landmark?.name ?? `the ${describeGround(ground)}`} at ${cellName(place)}${item ? ` for ${item.name}` : ''}${result}`,
    passed && !item ? [RULINGS.finds] : [],
  );
  if (passed) scarcityOf(context)?.noteFind(context, place);
  if (passed && item) gain(context, who, { [item.id]: 1 });
  else if (passed) takeFind(context, who, place, landmark);
  return { outcome };
});

function takeStance(context: RuleContext, who: Character): void {
  context.aim({ title: 'Wilderness Fighter' });
  exercise(context, who, 'Wilderness Fighter');
  SURVIVOR.edit(who).wildUntil = turnOf(context, OVERLAND) + 1;
  context.tell(
    'players',
    'hunt',
    say`${who} fights as one of the wild, through turn ${turnOf(context, OVERLAND) + 1}`,
    [RULINGS.wilderness],
  );
}

const hunt = rule(HUNT, (context, { who, cell, skill = 'Hunt' }) => {
  if (skill === 'Wilderness Fighter') {
    takeStance(context, who);
    return {};
  }
  const place = cell ?? placeOf(who);
  const from = placeNear(context, who, place);
  context.aim({ title: `${skill} at ${cellName(place)}`, hope: { outcome: 'found', stake: 'for one Food' } });
  exercise(context, who, skill);
  const ground = groundAt(context, place);
  const isWater = ground.name === 'water';
  context.require(ground.huntOn !== undefined, `There is nothing to hunt on ${describeGround(ground)}.`);
  context.require(
    distance(from, place) <= (isWater ? 1 : 0),
    `${who.name} can hunt their own square, or water beside it.`,
  );
  const modifiers = [
    ...share(context, who, skill === 'Hunt' ? 'half' : 'twice', 'ba'),
    ...modifiersFor(context, who, OVERLAND_STATS.forage),
  ];
  const { passed } = context.roll({ label: 'hunt', by: who, sides: 10, modifiers, atLeast: ground.huntOn ?? HARDEST });
  if (passed) gain(context, who, { [FOOD]: 1 });
  const result = passed ? `brings back ${describeGoods(context, { [FOOD]: 1 })}` : 'comes back empty-handed';
  context.tell(
    'players',
    'hunt',
    say`${who} ${isWater ? 'fishes' : 'hunts'} at ${cellName(place)}, and ${result}`,
    isWater ? [RULINGS.hunting] : [],
  );
  return { outcome: passed ? 'found' : 'nothing' };
});

export const FORAGING: Rule[] = [scavenge, hunt];
