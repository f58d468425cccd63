// Scavenging and hunting.

import { rule } from '#core/arguments.ts';
import { turnOf } from '#core/campaign.ts';
import { handicapsOf } from '#core/characters.ts';
import type { Play, Result, Rule } from '#core/game.ts';
import { editSite, placeNear, placeOf, siteAt } from '#core/maps.ts';
import { describeGoods, gain, isEmpty } from '#core/packs.ts';
import { FOOD } from '#core/ruled-items.ts';
import { say } from '#core/say.ts';
import { rollTable } from '#core/tables.ts';
import { spec } from '#shared/commands/command.ts';
import { CELL, ITEM, WHO } from '#shared/commands/core.ts';
import { cellName } from '#shared/grid/cell.ts';
import { distance } from '#shared/grid/squares.ts';
import { Mistake } from '#shared/problems.ts';
import type { Character, Place } from '#shared/records.ts';
import { exercise } from './acting.ts';
import { chartId } from './charts.ts';
import { RULINGS } from './rulings.ts';
import { ROWS, skillParam } from './skills.ts';
import { OVERLAND, SURVIVOR, share } from './survivor.ts';
import { describeGround, groundAt } from './terrain.ts';

export const SCAVENGE = spec({
  verb: 'scavenge',
  summary: 'Search the square for supplies (1 AP); Eagle Eye looks for one item',
  params: {
    who: WHO,
    skill: skillParam(ROWS.scavenge),
    item: { ...ITEM, label: 'Looking for', keyed: true, optional: true },
  },
});
export const HUNT = spec({
  verb: 'hunt',
  summary: 'Hunt the square, or water beside it, for one Food (2 AP)',
  params: { who: WHO, cell: { ...CELL, optional: true }, skill: skillParam(ROWS.hunt) },
});

/** For a square that the GM lets be searched or hunted though its terrain cannot be. */
const HARDEST = 9;
const EAGLE_EYE_ON = 5;

/** What the GM hid on the square comes first, then a table of its own, then its terrain's chart. */
function takeFind(play: Play, who: Character, place: Place): void {
  const site = siteAt(play, place);
  const hidden = { ...site?.hidden };
  const table =
    play.get('table', site?.searchTable ?? chartId(groundAt(play, place).name)) ?? play.get('table', chartId('small'));
  if (isEmpty(hidden)) {
    if (table) rollTable(play, who, table);
    return;
  }
  editSite(play, place, (searched) => Object.assign(searched, { hidden: {} }));
  gain(play, who, hidden);
  play.tell('find', say`${who} finds ${describeGoods(play, hidden)}`, { secret: who.side !== 'player' });
}

const scavenge = rule(SCAVENGE, (play, { who, skill = 'Scavenge', item }) => {
  if (skill === 'Eagle Eye' && !item) throw new Mistake('Say what Eagle Eye looks for, as in item=Medkit.');
  if (skill !== 'Eagle Eye' && item) throw new Mistake('Only Eagle Eye looks for a named item.');
  const place = placeOf(who);
  play.aim({ title: skill, hope: { outcome: 'found', stake: `to find ${item?.name ?? 'something'}` } });
  exercise(play, who, skill);
  const ground = groundAt(play, place);
  play.require(ground.scavengeOn !== undefined, `There is nothing to scavenge on ${describeGround(ground)}.`);
  const how = ({ Scavenge: 'half', 'Improved Scavenge': 'twice', 'Eagle Eye': 'full' } as const)[skill];
  const { passed } = play.roll({
    label: 'scavenge',
    by: who,
    modifiers: [share(who, how, 'ss'), ...handicapsOf(play, who)],
    ...(item ? { sides: 6, atLeast: EAGLE_EYE_ON } : { sides: 10, atLeast: ground.scavengeOn ?? HARDEST }),
  });
  const outcome = play.settle(passed ? 'found' : 'nothing');
  const result = passed ? (item ? ', and finds one' : '') : ', and finds nothing';
  play.tell(
    'scavenge',
    say`${who} scavenges the ${describeGround(ground)} at ${cellName(place)}${item ? ` for ${item.name}` : ''}${result}`,
    { rulings: passed && !item ? [RULINGS.finds] : [] },
  );
  if (passed && item) gain(play, who, { [item.id]: 1 });
  else if (passed) takeFind(play, who, place);
  return { outcome };
});

function takeStance(play: Play, who: Character): Result {
  play.aim({ title: 'Wilderness Fighter' });
  exercise(play, who, 'Wilderness Fighter');
  SURVIVOR.edit(who).wildUntil = turnOf(play, OVERLAND) + 1;
  play.tell('hunt', say`${who} fights as one of the wild, through turn ${turnOf(play, OVERLAND) + 1}`, {
    rulings: [RULINGS.wilderness],
  });
}

const hunt = rule(HUNT, (play, { who, cell, skill = 'Hunt' }) => {
  if (skill === 'Wilderness Fighter') return takeStance(play, who);
  const place = cell ?? placeOf(who);
  const from = placeNear(play, who, place);
  play.aim({ title: `${skill} at ${cellName(place)}`, hope: { outcome: 'found', stake: 'for one Food' } });
  exercise(play, who, skill);
  const ground = groundAt(play, place);
  const isWater = ground.name === 'water';
  play.require(ground.huntOn !== undefined, `There is nothing to hunt on ${describeGround(ground)}.`);
  play.require(
    distance(from, place) <= (isWater ? 1 : 0),
    `${who.name} can hunt their own square, or water beside it.`,
  );
  const modifiers = [share(who, skill === 'Hunt' ? 'half' : 'twice', 'ba'), ...handicapsOf(play, who)];
  const { passed } = play.roll({ label: 'hunt', by: who, sides: 10, modifiers, atLeast: ground.huntOn ?? HARDEST });
  if (passed) gain(play, who, { [FOOD]: 1 });
  const result = passed ? `brings back ${describeGoods(play, { [FOOD]: 1 })}` : 'comes back empty-handed';
  play.tell('hunt', say`${who} ${isWater ? 'fishes' : 'hunts'} at ${cellName(place)}, and ${result}`, {
    rulings: isWater ? [RULINGS.hunting] : [],
  });
  return { outcome: passed ? 'found' : 'nothing' };
});

export const FORAGING: Rule[] = [scavenge, hunt];
