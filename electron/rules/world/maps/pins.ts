// Pins, labels, loot, and links to other maps.

import { atOnce } from '#engine/actions.ts';
import { rule } from '#engine/arguments.ts';
import type { Game, Rule } from '#engine/context.ts';
import { governingRuleSet, ruleSetOfMap } from '#engine/in-force.ts';
import type { AvailableAction } from '#engine/module.ts';
import { mapOf, placeOf, readPlace, samePlace } from '#engine/places.ts';
import { aside, names, say } from '#engine/say.ts';
import { readNote } from '#engine/values.ts';
import { commandFor } from '#shared/commands/command.ts';
import { LINK, LOOT, PIN, TRAVEL, UNPIN } from '#shared/commands/maps.ts';
import { InvalidInput } from '#shared/errors.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { knownLabelOf, WAY_THROUGH } from '#shared/model/kinds/pin.ts';
import type { Character, Pin } from '#shared/model/records.ts';
import { listOf } from '#shared/words.ts';
import { editSite, figures, isBeside, placeNear } from '../board/board.ts';
import { roomNear } from '../board/room.ts';
import { depart, requireFreeToLeave } from '../characters/acting.ts';
import { noteWayGone, requireAble } from '../characters/characters.ts';
import { describeGoods } from '../characters/packs.ts';
import { vision } from '../vision/vision.ts';
import { entranceOf } from './entrances.ts';
import { pinAt, putPin } from './patches.ts';

const pin = rule(PIN, (context, { cell, label, note, loot, plain, secret }) => {
  const placed = putPin(context, cell, { label, note: note && readNote(note), plain, secret });
  if (loot) editSite(context, cell, (site) => Object.assign(site, { hidden: loot }));
  context.tell(placed.secret ? 'secret' : 'gm', 'pin', say`Pinned ${label} at ${cellName(cell)}`);
});

const unpin = rule(UNPIN, (context, { cell }) => {
  const old = pinAt(context, cell);
  if (!old) throw new InvalidInput(`There is no pin at ${cellName(cell)}.`);
  context.remove('pin', old.id);
  context.tell(old.secret ? 'secret' : 'gm', 'pin', say`Took the pin ${old.label} off ${cellName(cell)}`);
});

const loot = rule(LOOT, (context, { cell, lying, hidden, table }) => {
  const changes = [
    lying && `${describeGoods(context, lying)} in the open`,
    hidden && `${describeGoods(context, hidden)} hidden`,
    table !== undefined && (table ? `the search table ${table.name}` : 'no search table'),
  ].filter((change) => typeof change === 'string');
  if (changes.length === 0) throw new InvalidInput('Say what is there, with lying=, hidden= or table=.');
  editSite(context, cell, (site) => {
    site.lying = lying ?? site.lying;
    site.hidden = hidden ?? site.hidden;
    if (table !== undefined) site.searchTable = table?.id ?? null;
  });
  context.tell(hidden || table ? 'secret' : 'gm', 'loot', say`${cellName(cell)} now has ${listOf(changes)}`);
});

const link = rule(LINK, (context, { cell, map, to, label, oneway = false }) => {
  const far = to?.trim() ? readPlace(context, to, map) : entranceOf(context, map);
  if (samePlace(cell, far)) throw new InvalidInput('A link cannot lead to its own cell.');
  const join = (from: Place, end: Place): Pin => {
    const own = label ?? pinAt(context, from)?.label ?? (from.map === end.map ? WAY_THROUGH : undefined);
    const pin = putPin(context, from, { link: end, label: own ?? mapOf(context, end).name });
    if (own === undefined && !vision(context).knowsMap(end.map)) pin.unvisited = true;
    return pin;
  };
  const { secret } = join(cell, far);
  if (!oneway) join(far, cell);
  context.tell(
    secret ? 'secret' : 'gm',
    'pin',
    say`${cellName(cell)} now leads to ${cellName(far)} on ${map.name}${oneway ? '' : ', and back'}`,
  );
});

/** Their own cell first. */
function linksBeside(game: Game, place: Place): Pin[] {
  const pins = game.all('pin', (one) => one.link !== null && isBeside(game, one.at, place));
  return pins.sort((a, b) => Number(samePlace(b.at, place)) - Number(samePlace(a.at, place)));
}

const travel = rule(TRAVEL, (context, { who: group, by, gather }) => {
  const way = by ? pinAt(context, by) : linksBeside(context, placeOf(group[0]))[0];
  if (!way?.link) throw new InvalidInput(`There is no link ${by ? `at ${cellName(by)}` : `beside ${group[0].name}`}.`);
  const far = mapOf(context, way.link);
  for (const who of group) {
    requireFreeToLeave(context, who);
    if (gather) continue;
    requireAble(context, who);
    context.require(
      isBeside(context, placeNear(context, who, way.at), way.at),
      `${who.name} is not beside ${knownLabelOf(way)}.`,
    );
    governingRuleSet(context, who).handle(context, who);
  }
  const places = roomNear(context, way.link, group.length);
  if (places.length < group.length) throw new InvalidInput(`There is no room at the other end, on ${far.name}.`);
  const isParty = group.some(({ side, hidden }) => side === 'player' && !hidden);
  const where = way.label === far.name ? ` for ${far.name}` : ` by ${way.label}, for ${far.name}`;
  for (const end of isParty ? [way, pinAt(context, way.link)] : []) delete end?.unvisited;
  context.tell('players', 'move', say`${names(group, ['leaves', 'leave'])}${isParty ? where : aside(where)}`);
  for (const [index, who] of group.entries()) depart(context, who, places[index] ?? null);
  for (const who of group) noteWayGone(context, who, [placeOf(who)]);
  if (isParty) context.show(far);
});

function travelAction(game: Game, way: Pin, group: Character[], cost: string): AvailableAction {
  const command = commandFor(TRAVEL, { who: group.map(({ name }) => name).join(','), by: cellName(way.at) });
  return atOnce(
    `Go to ${game.get('map', way.link?.map ?? '')?.name}${group.length > 1 ? `, all ${group.length}` : ''}`,
    cost,
    command,
  );
}

export function linkActions(game: Game, character: Character): AvailableAction[] {
  const cost = governingRuleSet(game, character).handlingCost(game, character);
  return (character.at ? linksBeside(game, character.at) : []).slice(0, 1).flatMap((way) => {
    const others = figures(
      game,
      (one) => one.id !== character.id && one.side === character.side && isBeside(game, one.at, way.at),
    );
    return [
      travelAction(game, way, [character], cost),
      ...(others.length > 0 ? [travelAction(game, way, [character, ...others], cost)] : []),
    ];
  });
}

/** A fight map's only way out serves from any cell, since the party is usually standing on it. */
function wayOutFrom(game: Game, place: Place): Pin | undefined {
  const own = pinAt(game, place);
  if (own?.link || ruleSetOfMap(game, mapOf(game, place)).hasWideCells) return own;
  const ways = game.all(
    'pin',
    ({ at, link, secret }) => at.map === place.map && link !== null && link.map !== at.map && !secret,
  );
  return ways.length === 1 ? ways[0] : undefined;
}

/** Between fights, nobody wants to walk each survivor to the way out. */
export function gatherActions(game: Game, place: Place): AvailableAction[] {
  const way = wayOutFrom(game, place);
  const far = game.get('map', way?.link?.map ?? '');
  const party = figures(game, ({ side, at }) => side === 'player' && at?.map === place.map);
  if (!way || !far || party.length === 0) return [];
  const who = party.map(({ name }) => name).join(',');
  return [atOnce(`Take the party to ${far.name}`, '', commandFor(TRAVEL, { who, by: cellName(way.at), gather: 'on' }))];
}

export const PIN_RULES: Rule[] = [pin, unpin, loot, link, travel];
