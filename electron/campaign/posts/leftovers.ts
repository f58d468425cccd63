// The check against silent guesses: whatever in an order could change it must be accounted for by its command.

import { findNamed } from '#engine/lookup.ts';
import { samePlace } from '#engine/places.ts';
import type { Command } from '#shared/commands/command.ts';
import { type Cell, cellName, parseCell } from '#shared/grid/cell.ts';
import { initialsOf, listOf, quoted } from '#shared/words.ts';
import { countIn } from '#world/characters/packs.ts';
import { isA, isAtFoe, isHostile, isMove, type Mention, says } from '../../formats/replies/clause.ts';
import { FOES, REFLEXIVES, VAGUE } from '../../formats/replies/lexicon.ts';
import type { Reading } from './vocabulary.ts';
import { placeNamed } from './whereabouts.ts';

const MOST_LISTED = 4;
const PARLEY = /^(intimidat|threat|persuad|convinc|bluff|brib|negotiat|distract|scare|warn)/;

function isBeside(place: Cell, name: string, within: number): boolean {
  const cell = parseCell(name);
  return Boolean(cell && Math.max(Math.abs(cell.x - place.x), Math.abs(cell.y - place.y)) <= within);
}

function unusedNames(reading: Reading, { args }: Command): string[] {
  const { game, order } = reading;
  const recipe = findNamed(game, 'recipe', args.recipe ?? '');
  const goods = { ...recipe?.inputs, ...recipe?.outputs, [order.verb?.uses ?? '']: 1 };
  const used = [
    ...Object.values(args),
    ...game.all('item', ({ id }) => countIn(goods, id) > 0).map(({ name }) => name),
  ];
  const matters = (mention: Mention): boolean => {
    if (mention.describes || order.verb?.isWatched) return false;
    // Whoever is named in a move from their own square may be meant to come.
    if (isMove(order) && order.verb?.stride && isA(mention, 'friend') && !mention.lead)
      return placeNamed(reading, mention).some((place) => samePlace(place, reading.who.at)) && !args.who?.includes(',');
    // "To the pharmacy by way of F3" does not end at F3. "To E2, by the shed" may.
    if (isMove(order) && isA(mention, 'place') && mention.lead === 'to' && order.cells.length > 0)
      return !placeNamed(reading, mention).some((place) =>
        order.cells.some((cell) => isBeside(place, cell, order.verb?.stride ? 0 : 1)),
      );
    if (isMove(order))
      return (
        isA(mention, 'foe', 'item', 'weapon') &&
        !isA(mention, 'ground', 'place') &&
        (order.cells.length > 0 || !isA(mention, 'foe')) &&
        (mention.lead === 'at' || (!mention.lead && !mention.isOwn))
      );
    if (isHostile(order))
      return isA(mention, 'foe')
        ? args.target !== undefined
        : !mention.lead && !isA(mention, 'weapon') && isA(mention, 'item') && !/^(ammo|bullet)/.test(mention.word);
    if (isA(mention, 'friend', 'foe'))
      return !mention.lead ||
        mention.lead === 'from' ||
        (mention.lead === 'to' && Boolean(order.verb?.uses)) ||
        'patient' in args ||
        'partner' in args
        ? isA(mention, 'friend') || mention.lead !== 'at'
        : false;
    const isPrice = mention.lead === 'for' && 'for' in args;
    if (/^(off|from|under|behind|beside|near|by|next|in|against)$/.test(mention.lead ?? '') && args.item) return false;
    return isA(mention, 'item') && !isPrice && !order.verb?.seeks && Boolean(order.verb?.uses ?? order.verb?.objects);
  };
  return order.names
    .filter((one) => matters(one) && !one.meanings.some(({ name }) => used.includes(name)))
    .map(({ word }) => word);
}

/** Why a command may not be all that the order means. */
export function leftoverIn(reading: Reading, command: Command): string | undefined {
  const { game, who, order } = reading;
  const { args } = command;
  const other = findNamed(game, 'character', args.target ?? args.patient ?? args.partner ?? '');
  const [here, there] = [who.at && cellName(who.at), other?.at && cellName(other.at)];
  const cells = [...Object.values(args), here, there, other && initialsOf(other.name)];
  const isMany =
    isHostile(order) && says(order, /^(both|all|each)$/) && says(order, /^(zombies|zeds|them|enemies|guys)$/) && other;
  const unused = new Set([
    ...order.loose.filter(
      (word) =>
        (VAGUE.has(word) &&
          !(/^wh/.test(word) && says(order, /^(nearest|closest|closer|nearer)$/)) &&
          !(/^every/.test(word) && (order.company || order.verb?.isWatched || order.verb?.seeks)) &&
          !(word === 'few' && !isHostile(order) && !order.verb?.objects)) ||
        (word === 'each' && other && /\b(at|on) each\b/.test(order.loose.join(' '))) ||
        (word === 'each' && order.verb?.seeks && !order.times) ||
        (isMany && /^(both|all|each)$/.test(word)),
    ),
    ...order.strays.filter(
      (word) => order.tokens.find((one) => one.word === word)?.value !== order.times || !order.times,
    ),
    ...(!isHostile(order) && order.times && isAtFoe(order) ? order.loose.filter((word) => FOES.has(word)) : []),
    ...(other && args.patient && other.id !== who.id && /\b(for|on) (me|myself)\b/.test(order.loose.join(' '))
      ? ['me']
      : []),
    ...(isMove(order) && order.times && !order.verb?.stride && Number.isFinite(order.times) && order.legs.length === 0
      ? order.tokens.filter(({ kind }) => kind === 'times').map(({ word }) => word)
      : []),

    ...(!isMove(order) && order.legs.length === 0 && /^[nsew]$/.test(order.tokens[0]?.word ?? '')
      ? [order.loose[0] ?? '']
      : []),
    ...(isHostile(order) ? order.loose.filter((word) => PARLEY.test(word)) : []),
    ...(order.legs.length > 0 && command.verb === 'equip'
      ? order.tokens.flatMap(({ word }) => word.match(/^(north|south|east|west).*/)?.[0] ?? [])
      : []),
    ...unusedNames(reading, command),
    ...order.cells.filter((cell) => !cells.includes(cell)),
    ...order.origins.filter((cell) => cell !== here && cell !== args.from),
  ]);
  if (unused.size > 0)
    return `It is not clear what ${listOf([...unused].slice(0, MOST_LISTED).map(quoted))} would change.`;
  if (order.company?.length && !args.who?.includes(',')) return 'This seems to be about what someone else does too.';
  if (!isHostile(order)) return undefined;
  if (other?.side === 'player') return `This would be an attack on ${other.name}, who is of the party.`;
  const isAtSelf = order.tokens.some(
    ({ word }, index) => REFLEXIVES.has(word) && order.tokens[index - 1] === order.said,
  );
  return isAtSelf && !order.names.some((name) => isA(name, 'foe'))
    ? 'This would be an attack on themselves.'
    : undefined;
}
