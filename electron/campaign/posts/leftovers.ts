// The check against silent guesses: whatever in an order could change it must be accounted for by its command.

import { findNamed } from '#engine/lookup.ts';
import type { Command } from '#shared/commands/command.ts';
import { cellName } from '#shared/grid/cell.ts';
import { initialsOf, listOf, quoted } from '#shared/words.ts';
import { countIn } from '#world/characters/packs.ts';
import { isA, isHostile, isMove, type Mention, says } from '../../formats/replies/clause.ts';
import { REFLEXIVES, VAGUE } from '../../formats/replies/lexicon.ts';
import type { Reading } from './vocabulary.ts';

const MOST_LISTED = 4;

function unusedNames({ game, order }: Reading, { args }: Command): string[] {
  const recipe = findNamed(game, 'recipe', args.recipe ?? '');
  const goods = { ...recipe?.inputs, ...recipe?.outputs, [order.verb?.uses ?? '']: 1 };
  const used = [
    ...Object.values(args),
    ...game.all('item', ({ id }) => countIn(goods, id) > 0).map(({ name }) => name),
  ];
  const matters = (mention: Mention): boolean => {
    if (isMove(order) || mention.describes) return false;
    if (isHostile(order)) return isA(mention, 'foe') && args.target !== undefined;
    if (isA(mention, 'friend', 'foe'))
      return !mention.lead || mention.lead === 'from' || 'patient' in args || 'partner' in args
        ? isA(mention, 'friend') || mention.lead !== 'at'
        : false;
    const isPrice = mention.lead === 'for' && 'for' in args;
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
    isHostile(order) && says(order, /^(both|all)$/) && says(order, /^(zombies|zeds|them|enemies|guys)$/) && other;
  const unused = new Set([
    ...order.loose.filter(
      (word) =>
        (VAGUE.has(word) &&
          !(word === 'everyone' && order.company) &&
          !(word === 'few' && !isHostile(order) && !order.verb?.objects)) ||
        (isMany && /^(both|all)$/.test(word)),
    ),
    ...order.strays,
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
