// The check against silent guesses: a command must account for every word, name and cell of its order.

import { findNamed } from '#engine/lookup.ts';
import type { Command } from '#shared/commands/command.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Character } from '#shared/model/records.ts';
import { initialsOf, listOf, quoted } from '#shared/words.ts';
import { countIn, weaponInHand } from '#world/characters/packs.ts';
import { BEARING } from '../../formats/replies/lexicon.ts';
import { type Mention, says } from '../../formats/replies/phrase.ts';
import type { Order, Reading } from './vocabulary.ts';

const MOST_LISTED = 4;

/** Those that neither the reader nor the order's verb knows. */
export function strangeWords({ strange, verb }: Order): string[] {
  const known = [verb?.about ?? '', ...Object.values(verb?.flags ?? {})].join(' ').split(' ');
  return strange.filter((word) => !known.includes(word));
}

function otherParty({ game }: Reading, { target, patient, partner }: Command['args']): Character | undefined {
  return findNamed(game, 'character', target ?? patient ?? partner ?? '');
}

/** The names that a command speaks of, whether or not they are among its arguments. */
function namesUsed({ game, who, order }: Reading, args: Command['args']): Set<string | undefined> {
  const recipe = findNamed(game, 'recipe', args.recipe ?? '');
  const goods = { ...recipe?.inputs, ...recipe?.outputs, [order.verb?.uses ?? '']: 1 };
  return new Set([
    ...Object.values(args),
    ...game.all('item', ({ id }) => countIn(goods, id) > 0).map(({ name }) => name),
    order.verb?.hostile && !args.with ? weaponInHand(game, who)?.name : undefined,
  ]);
}

function unusedNames(reading: Reading, args: Command['args']): string[] {
  const used = namesUsed(reading, args);
  const isUsed = ({ meanings, lead }: Mention): boolean =>
    meanings.some(
      ({ kind, name }) =>
        used.has(name) || (kind === 'item' && lead === 'for' && (reading.order.verb?.seeks || args.for)),
    );
  return reading.order.names.filter((name) => !isUsed(name)).map(({ word }) => word);
}

function unusedCells(reading: Reading, args: Command['args']): string[] {
  const { who, order } = reading;
  const other = otherParty(reading, args);
  const [here, there] = [who.at && cellName(who.at), other?.at && cellName(other.at)];
  const used = [...Object.values(args), here, there, other && initialsOf(other.name)];
  return [
    ...order.cells.filter((cell) => !used.includes(cell)),
    ...order.origins.filter((cell) => cell !== here && cell !== args.from),
  ];
}

function unusedWords({ order }: Reading, args: Command['args']): string[] {
  const hasCell = Boolean(args.to ?? args.cell);
  const words = strangeWords(order).filter((word) => !(hasCell && BEARING.test(word)));
  return hasCell || order.distance === undefined ? words : [...words, String(order.distance)];
}

function attackDoubt(reading: Reading, args: Command['args']): string | undefined {
  const { ap, times = 1 } = reading.order;
  const target = otherParty(reading, args);
  if (target?.side === 'player') return `This would be an attack on ${target.name}, who is of the party.`;
  if (says(reading.order, /^myself$/)) return 'This would be an attack on themselves.';
  if (ap !== undefined && ap !== times && !says(reading.order, /^spends?$/))
    return `It speaks of ${ap} AP, which may mean so many attacks.`;
  return undefined;
}

/** Why `args` may not be all that the order means. */
export function leftoverIn(reading: Reading, args: Command['args']): string | undefined {
  const unused = new Set([...unusedWords(reading, args), ...unusedNames(reading, args), ...unusedCells(reading, args)]);
  if (unused.size > 0)
    return `It is not clear what ${listOf([...unused].slice(0, MOST_LISTED).map(quoted))} would change.`;
  return reading.order.verb?.hostile ? attackDoubt(reading, args) : undefined;
}
