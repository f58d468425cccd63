// Whom an order is aimed at: by name, by cell, by the mark on the board, or by "him" and "the nearest".

import { findNamed } from '#engine/lookup.ts';
import { gridOf, mapOf } from '#engine/places.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Character } from '#shared/model/records.ts';
import { initialsOf, listOf } from '#shared/words.ts';
import { figures } from '#world/board/board.ts';
import { vision } from '#world/vision/vision.ts';
import { FOES } from '../../formats/replies/lexicon.ts';
import { says } from '../../formats/replies/phrase.ts';
import { strangeWords } from './leftovers.ts';
import { namesOf, type Reading, Unclear } from './vocabulary.ts';

const NEAREST = /^(nearest|closest)$/;
const ZOMBIE = /^(zombies?|zed|walker)$/;
const PRONOUN = /^(him|her|them)$/;

function inSight({ game, who }: Reading): Character[] {
  return figures(game, (one) => one.id !== who.id && one.at?.map === who.at?.map && vision(game).sees(one));
}

/** Foes for an attack, and friends for anything else. */
function likelyOnes(reading: Reading): Character[] {
  const isHostile = reading.order.verb?.hostile === true;
  return inSight(reading).filter(({ side }) => (side === 'player') !== isHostile);
}

/** All whom its first name could mean. The living come before the dead. */
function byName({ game, who, order }: Reading): string[] | undefined {
  const meant = order.names
    .map((mention) => namesOf(mention, 'character'))
    .find((names) => names.length > 0 && !(order.verb?.hostile && names.join() === who.name));
  const living = meant?.filter((name) => findNamed(game, 'character', name)?.life !== 'dead');
  return living?.length ? living : meant;
}

/** "Z2" is a cell, and also the mark of Zombie 2. */
function byCell(reading: Reading): string[] {
  const { cells } = reading.order;
  return inSight(reading)
    .filter(({ at, name }) => (at && cells.includes(cellName(at))) || cells.includes(initialsOf(name)))
    .map(({ name }) => name);
}

function soleNearest({ game, who: { at } }: Reading, pool: Character[]): string | undefined {
  if (!at) return undefined;
  const grid = gridOf(game, mapOf(game, at));
  const distances = pool.map((one) => grid.distance(at, one.at ?? at));
  const least = Math.min(...distances);
  const nearest = pool.filter((_, index) => distances[index] === least);
  return nearest.length === 1 ? nearest[0]?.name : undefined;
}

/** Whom an order means when it names nobody, if there is no doubt of it. */
function implied(reading: Reading, key: string, pool: Character[]): string | undefined {
  const { who, order, lastNamed } = reading;
  if (key === 'patient' && says(order, /^(myself|self)$/)) return who.name;
  if (strangeWords(order).some((word) => !FOES.has(word))) return undefined;
  if (says(order, NEAREST)) return soleNearest(reading, pool);
  if (!order.verb?.hostile) return says(order, PRONOUN) ? lastNamed : key === 'patient' ? who.name : undefined;
  if (lastNamed && !says(order, ZOMBIE) && !says(order, /^(another|next|first|second|third|last)$/)) return lastNamed;
  return pool.length === 1 ? pool[0]?.name : undefined;
}

/** The name for the argument `key`. */
export function personMeant(reading: Reading, key: string): string {
  const { order } = reading;
  const [named, likely] = [byName(reading), likelyOnes(reading)];
  const isByCell = order.verb?.hostile && order.cells.length > 0;
  const among = isByCell ? byCell(reading).filter((name) => !named || named.includes(name)) : named;
  if (among?.[0] && among.length === 1) return among[0];
  if (among?.length === 0)
    throw new Unclear(`They are not at ${listOf(order.cells)}.`, key, named ?? likely.map(({ name }) => name));
  if (among && !says(order, NEAREST)) throw new Unclear(`That could be ${listOf(among, 'or')}.`, key, among);
  const pool = likely.filter(({ name, side }) => among?.includes(name) ?? (!says(order, ZOMBIE) || side === 'zombie'));
  const person = implied(reading, key, pool);
  if (person) return person;
  throw new Unclear(
    'Who is meant?',
    key,
    (pool.length > 0 ? pool : likely).map(({ name }) => name),
  );
}
