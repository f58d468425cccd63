// Finds records by the names that a GM uses.

import { LRUCache } from 'lru-cache';
import { InvalidInput } from '#shared/errors.ts';
import { isInside, LONGEST_MAP_SIDE, parseCell } from '#shared/grid/cell.ts';
import type { Goods } from '#shared/model/kinds/fields.ts';
import { LARGEST_NUMBER, LONGEST_NAME } from '#shared/model/kinds/fields.ts';
import type { Item, Records } from '#shared/model/records.ts';
import { fold, oneOfA, quoted } from '#shared/words.ts';
import type { Game } from './context.ts';
import { readNumber, suggestion } from './values.ts';

export const NAMED_KINDS = [
  'character',
  'item',
  'map',
  'recipe',
  'table',
  'template',
  'page',
  'effect',
  'sound',
  'track',
  'group',
] as const;
export type NamedKind = (typeof NAMED_KINDS)[number];

/** Odds look the same names up hundreds of times, so the id that each last had is tried first. */
const hints = new LRUCache<string, string>({ max: 5000 });

export function findNamed<K extends NamedKind>(game: Game, kind: K, name: string): Records[K] | undefined {
  const hinted = game.get(kind, hints.get(name) ?? '');
  if (hinted?.name === name) return hinted;
  // The window sends names exactly, and comparing them so is much quicker than folding every one.
  const [exact] = game.all(kind, (record) => record.name === name);

  if (exact) hints.set(name, exact.id);
  const folded = fold(name);
  return exact ?? game.all(kind, (record) => fold(record.name) === folded)[0];
}

export function named<K extends NamedKind>(game: Game, kind: K, name: string): Records[K] {
  const record = findNamed(game, kind, name);
  if (record) return record;
  const known = game.all(kind).map((other) => other.name);
  throw new InvalidInput(`There is no ${kind} called ${quoted(name)}.${suggestion(name, known)}`);
}

/** Names are how commands refer to things, so no two of a kind share one. */
export function checkNameIsFree(game: Game, kind: NamedKind, name: string, ownId?: string): void {
  const holder = findNamed(game, kind, name);
  if (holder && holder.id !== ownId) throw new InvalidInput(`There is already ${oneOfA(kind)} called ${holder.name}.`);
}

/** The stash, or a cell of one of the maps. With no map yet, any cell may become one. */
export function isReservedName(game: Game, name: string): boolean {
  const [cell, maps] = [parseCell(fold(name)), game.all('map')];
  const sizes = maps.length > 0 ? maps : [{ width: LONGEST_MAP_SIDE, height: LONGEST_MAP_SIDE }];
  return fold(name) === 'stash' || (cell !== undefined && sizes.some((size) => isInside(size, cell)));
}

/** The name itself if it is free, else with the first number after it that is. */
export function freeName(game: Game, kind: NamedKind, name: string): string {
  const stem = name
    .slice(0, LONGEST_NAME - 6)
    .toWellFormed()
    .trim();
  let candidate = name;
  const isReserved = kind === 'character' && isReservedName(game, name);
  for (let number = 2; findNamed(game, kind, candidate) || (isReserved && candidate === name); number++)
    candidate = `${stem} ${number}`;
  return candidate;
}

/** "Zombie 1", "Zombie 2"…, passing over any that are taken. */
export function numberedNames(game: Game, stem: string, count: number): string[] {
  const taken = new Set(game.all('character').map(({ name }) => fold(name)));
  const free: string[] = [];
  for (let number = 1; free.length < count; number++)
    if (!taken.has(fold(`${stem} ${number}`))) free.push(`${stem} ${number}`);
  return free;
}

export function nextRank(game: Game, kind: 'character' | 'map' | 'session'): number {
  return game.all(kind).reduce((highest, { rank }) => Math.max(highest, rank), 0) + 1;
}

export function isNone(text: string): boolean {
  return ['none', ''].includes(fold(text));
}

/** Reads "Pistol, Ammo*6". A count may also be written "6 Ammo" or "Ammo x6". */
export function readGoods(
  game: Game,
  text: string,
  ifUnknown: (name: string) => Item | undefined = (name) => named(game, 'item', name),
): Goods {
  const goods: Goods = {};
  for (const entry of text
    .split(/[,;]/)
    .map((one) => one.trim())
    .filter((one) => !isNone(one))) {
    const after = /^(.{1,100}?)(?: ?[*×] ?| x ?(?=\d))(\S+)$/i.exec(entry);
    const before = /^(\d+) ?[*×x]? (.+)$/i.exec(entry);
    const whole = findNamed(game, 'item', entry);
    const name = after?.[1] ?? before?.[2] ?? entry;
    const item =
      whole ?? findNamed(game, 'item', name) ?? findNamed(game, 'item', name.replace(/s$/i, '')) ?? ifUnknown(name);
    if (!item) continue;
    const count = whole ? '1' : (after?.[2] ?? before?.[1] ?? '1');
    goods[item.id] =
      (goods[item.id] ?? 0) +
      readNumber(
        `The count of ${item.name}`,
        count,
        /\.5$/.test(count) ? { min: 0.5, max: LARGEST_NUMBER, step: 0.5 } : { min: 1, max: LARGEST_NUMBER },
      );
  }
  return goods;
}
