// The cells that an order may mean: by name, by bearing, by a pin, or by what stands there.

import { governingRuleSet } from '#engine/in-force.ts';
import { findNamed } from '#engine/lookup.ts';
import { gridOf, mapOf, placeOn, samePlace } from '#engine/places.ts';
import { type Cell, cellName, isInside, parseCell, sameCell } from '#shared/grid/cell.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { knownLabelOf } from '#shared/model/kinds/pin.ts';
import { covers, propName } from '#shared/model/props.ts';
import { listOf } from '#shared/words.ts';
import { figures, marksOf, placesAround, propsOn, terrainAt } from '#world/board/board.ts';
import { vision } from '#world/vision/vision.ts';
import { isA, isHostile, isMove, type Mention, mentions, says } from '../../formats/replies/clause.ts';
import { realPlaceMeant } from './real-places.ts';
import { type Candidate, equally, inTurn, namesOf, pinsKnown, type Reading, Unclear } from './vocabulary.ts';

/** How far off "the crate" or "the woods" is looked for. */
const SURROUNDINGS = 8;
/** In squares, by car on a road and with every skill. */
const LONGEST_MOVE = 5;

function apart(a: Cell, b: Cell): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Where something that is named is, nearest first. */
export function placeNamed({ game, who }: Reading, mention: Mention): Place[] {
  const { at } = who;
  if (!at) return [];
  const people = namesOf(mention, 'self', 'friend', 'foe').flatMap(
    (name) => findNamed(game, 'character', name)?.at ?? [],
  );
  const pins = pinsKnown(game, who).filter((pin) => namesOf(mention, 'place').includes(knownLabelOf(pin)));
  const real = pins.length > 0 ? undefined : realPlaceMeant(game, who, namesOf(mention, 'place'));
  const places = [...people, ...pins.map((pin) => pin.at), ...(real ? [real.at] : [])].filter(
    ({ map }) => map === at.map,
  );
  const grounds = places.length > 0 ? [] : namesOf(mention, 'ground');
  const props = propsOn(game, at.map).filter((prop) => grounds.includes(propName(prop)));
  for (let y = at.y - SURROUNDINGS; grounds.length > 0 && y <= at.y + SURROUNDINGS; y++)
    for (let x = at.x - SURROUNDINGS; x <= at.x + SURROUNDINGS; x++) {
      const place = { map: at.map, x, y };
      if (!isInside(mapOf(game, at), place)) continue;
      const isIt = grounds.includes(terrainAt(game, place).name) || props.some((prop) => covers(prop, place));
      if (isIt && vision(game).seesPlace(place)) places.push(place);
    }
  return places.sort((a, b) => apart(a, at) - apart(b, at));
}

/** Where each leg of "two north and one east" ends. On hexes only north and south name one cell. */
export function legEnds({ game, who: { at }, order }: Reading): Cell[] {
  if (!at) return [];
  const isSquare = gridOf(game, mapOf(game, at)).kind === 'squares';
  let end: Cell = at;
  return order.legs.map(({ x, y, far = isMove(order) ? order.verb?.stride : 1 }) => {
    if (!far || (x !== 0 && !isSquare)) throw new Unclear('It does not say which cell.');
    end = { x: end.x + x * far, y: end.y + y * far };
    if (!isInside(mapOf(game, at), end)) throw new Unclear('That would be off the map.');
    return end;
  });
}

/** The open cells that bring them nearest to `end` in one move, without turning away from it. */
export function stagesTowards(from: Cell, end: Cell, isOpen: (cell: Cell) => boolean): Cell[] {
  if (isOpen(end)) return [end];
  const [across, down] = [end.x - from.x, end.y - from.y];
  for (let far = LONGEST_MOVE; far > 0; far--) {
    const open = Array.from({ length: far + 1 }, (_, x) => ({ x, y: far - x }))
      .filter(({ x, y }) => x <= Math.abs(across) && y <= Math.abs(down))
      .map(({ x, y }) => ({ x: from.x + x * Math.sign(across), y: from.y + y * Math.sign(down) }))
      .filter(isOpen);
    if (open.length > 0) return open;
  }
  return [];
}

/** The cells beside something, best first. Behind it is the side away from the nearest foe. */
function beside({ game, who }: Reading, thing: Place, { lead, word }: Mention): Candidate[] {
  const start = who.at ?? thing;
  const foes = figures(game, (one) => one.side !== 'player' && one.at?.map === thing.map && vision(game).sees(one));
  const [threat] = foes.flatMap(({ at }) => at ?? []).sort((a, b) => apart(a, thing) - apart(b, thing));
  const around = placesAround(game, thing).sort((a, b) => apart(a, start) - apart(b, start));
  const isHiding = lead === 'behind' && threat && !sameCell(threat, thing);
  const shelter = (cell: Cell): number =>
    threat ? (apart(cell, threat) - apart(thing, threat)) / apart(cell, thing) : 0;
  const cells = isHiding
    ? around.filter((cell) => shelter(cell) > 0.5).sort((a, b) => shelter(b) - shelter(a))
    : around;
  return inTurn(cells.map(cellName), `This is the best free cell ${isHiding ? 'behind' : 'beside'} "${word}".`);
}

/** The name that says where. Whoever or whatever is passed or left behind does not. */
export function landmarkOf({ order }: Reading): Mention | undefined {
  const isSearched = (lead: string): boolean => order.verb?.seeks === true && /^(through|around)$/.test(lead);
  const isGoal = ({ lead = '' }: Mention): boolean =>
    isSearched(lead) || !/^(from|past|via|through|off|out|around|of)$/.test(lead);
  const people = isMove(order) ? mentions(order, 'friend', 'foe') : [];
  return [...mentions(order, 'place'), ...mentions(order, 'ground'), ...people].find(isGoal);
}

function byLandmark(reading: Reading, mention: Mention): Candidate[] {
  const { game, who, order } = reading;
  const all = placeNamed(reading, mention);
  const places = isMove(order) && isA(mention, 'ground') ? all.filter((one) => !samePlace(one, who.at)) : all;
  const [nearest] = places;
  const { at } = who;
  if (!nearest || !at) return [];
  const grid = gridOf(game, mapOf(game, at));
  const rivals = isA(mention, 'ground') ? places.filter((one) => apart(one, at) === apart(nearest, at)) : places;
  const isVague =
    /^towards?$/.test(mention.lead ?? '') ||
    says(order, /^closer$/) ||
    (says(order, /^away$/) && mention.lead !== 'to');
  if (isMove(order) && isVague && (says(order, /^away$/) || grid.distance(at, nearest) > 1)) return [];
  // Where they will go is not known.
  if (order.said?.word.startsWith('follow') && grid.distance(at, nearest) <= 1 && !order.verb?.stride) return [];
  const isCrowded = isA(mention, 'friend', 'foe') && governingRuleSet(game, who).capacity === 1;
  const isBy = /^(behind|beside|next|near|by|adjacent|alongside)$/.test(mention.lead ?? '') && !order.verb?.stride;
  const isSolid = !terrainAt(game, nearest).walkable || propsOn(game, at.map).some((prop) => covers(prop, nearest));
  if (!isMove(order) || !(isCrowded || isBy || isSolid)) return equally(rivals.map(cellName));
  return rivals.length > 1 ? [] : beside(reading, nearest, mention);
}

/** Where a thing that is pushed stands, and where it is to go. */
export function shiftMeant(reading: Reading, key: string): Candidate[] {
  const { order } = reading;
  const [thing] = mentions(order, 'ground').flatMap((mention) => placeNamed(reading, mention));
  const named = order.cells.filter((cell) => !thing || cell !== cellName(thing));
  const start = thing ? cellName(thing) : (order.origins[0] ?? named.shift());
  if (key !== 'to') return start ? equally([start]) : [];
  const from = parseCell(start ?? '');
  const [leg] = order.legs;
  const end = from && leg && cellName({ x: from.x + leg.x * (leg.far ?? 1), y: from.y + leg.y * (leg.far ?? 1) });
  return equally(end ? [end, ...named] : named);
}

export function hordesSeen({ game, who: { at } }: Reading): Cell[] {
  if (!at) return [];
  const marks = marksOf(game, mapOf(game, at)).filter(({ kind, secret }) => kind === 'horde' && !secret);
  return marks.map(({ cell }) => cell).filter((cell) => vision(game).seesPlace(placeOn({ id: at.map }, cell)));
}

function hordesInReach(reading: Reading): Cell[] {
  const { at } = reading.who;
  return hordesSeen(reading).filter((cell) => at && apart(cell, at) > 0 && apart(cell, at) < 3);
}

/** In "A2 -> C1" the cell that they stand on is only where they start. */
export function cellsMeant(reading: Reading, key: string): Candidate[] {
  const { who, order } = reading;
  const named = key === 'from' ? [...order.origins, ...order.cells] : order.cells;
  const cells = named.filter((cell) => named.length === 1 || !who.at || cell !== cellName(who.at));
  if (cells.length > 1) throw new Unclear(`That could be ${listOf(cells, 'or')}.`, key, cells);
  const [cell] = cells;
  if (cell) {
    const at = order.tokens.findIndex(({ word }) => word === cell.toLowerCase());
    const lead = order.tokens
      .slice(Math.max(0, at - 2), at)
      .map(({ word }) => word)
      .join(' ');
    if (isMove(order) && /(near|beside|behind|(next|adjacent|closer|close) to|of)$/.test(lead))
      throw new Unclear('It does not say which cell.', key, cells);
    const end =
      isMove(order) && order.legs.length > 0 && order.legs.every(({ far }) => far) ? parseCell(cell) : undefined;
    const counted =
      end && gridOf(reading.game, mapOf(reading.game, who.at ?? { ...end, map: '' })).kind === 'squares'
        ? legEnds(reading).at(-1)
        : undefined;
    if (end && counted && !sameCell(end, counted))
      throw new Unclear(`That could be ${cell} or ${cellName(counted)}.`, key, [cell, cellName(counted)]);
    return equally([cell]);
  }
  const landmark = landmarkOf(reading);
  const isAhead = (place: Place): boolean =>
    order.legs.every(({ x, y, far }) => !far && who.at && (place.x - who.at.x) * x + (place.y - who.at.y) * y > 0);
  const isPinned =
    landmark &&
    (isA(landmark, 'place') ||
      order.legs.every(({ far }) => !far && !order.verb?.stride) ||
      (isA(landmark, 'friend') && placeNamed(reading, landmark).some(isAhead)));
  const found = isPinned ? byLandmark(reading, landmark) : [];
  if (found.length > 0) return found;
  const end = legEnds(reading).at(-1);
  if (end) return equally([cellName(end)]);
  return isHostile(order) ? equally(hordesInReach(reading).map(cellName)) : [];
}
