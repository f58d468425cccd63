// From one clause of a reply to a command, by filling the verb's own spec. Anything unclear is a question.
import { modulesFor, modulesOf } from '#core/campaign.ts';
import type { Game, Wording } from '#core/game.ts';
import { findNamed } from '#core/lookup.ts';
import { figures, gridOf, mapOf } from '#core/maps.ts';
import { isSeen } from '#core/visibility.ts';
import type { Command, Param, Spec } from '#shared/commands/command.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Character } from '#shared/records.ts';
import { listOf } from '#shared/words.ts';
import type { Clause } from '../../formats/reply.ts';
import type { NameKind, Vocabulary } from '../../formats/reply-words.ts';

export type Order = Clause<Wording>;

/** `choices` are values for the argument `key`. */
export class Unclear extends Error {
  readonly key: string;
  readonly choices: string[];

  constructor(question: string, key = '', choices: string[] = []) {
    super(question);
    this.key = key;
    this.choices = choices;
  }
}

/** Players can name only those whom they can see. */
export function vocabularyOf(game: Game, who: Character): Vocabulary<Wording> {
  const partsOf = (name: string): string[] =>
    name.split(/[\s-]+/).filter((part) => /^\p{L}{3,}$/u.test(part) && !/^(the|and|with|for)$/i.test(part));
  const known = game.all(
    'character',
    (one) => one.id === who.id || (isSeen(game, one) && (one.side === 'player' || one.at?.map === who.at?.map)),
  );
  return {
    names: [
      ...known.map(({ name, player }) => ({
        kind: 'character' as const,
        name,
        also: [...partsOf(name), ...(player ? [player] : [])],
      })),
      ...game.all('item').map(({ name }) => ({ kind: 'item' as const, name })),
      ...game.all('recipe').map(({ name }) => ({ kind: 'recipe' as const, name })),
    ],
    verbs: modulesFor(game, who)
      // A rule set's words for its own maps mean nothing on another's.
      .filter((module, index) => index === 0 || !('grid' in module))
      .flatMap(({ wordings = [] }) => wordings.map((verb) => ({ phrases: verb.phrases, verb }))),
  };
}

export function specOf(game: Game, verb: string): Spec | undefined {
  return modulesOf(game)
    .flatMap(({ rules = [] }) => rules)
    .find(({ spec }) => spec.verb === verb)?.spec;
}

function namedIn({ names }: Order, kind: NameKind): string[][] {
  return names
    .map(({ meanings }) => meanings.flatMap((one) => (one.kind === kind ? [one.name] : [])))
    .filter(({ length }) => length > 0);
}

const BEARINGS: [RegExp, 'x' | 'y', number][] = [
  [/north|^up$/, 'y', -1],
  [/south|^down$/, 'y', 1],
  [/east|^right$/, 'x', 1],
  [/west|^left$/, 'x', -1],
];

/** "Two squares north". On hexes a bearing names no one cell. */
function cellByBearing(game: Game, { at }: Character, { loose, amount }: Order): string | undefined {
  const bearings = BEARINGS.filter(([word]) => loose.some((one) => word.test(one)));
  if (!at || bearings.length === 0 || gridOf(game, mapOf(game, at)).kind !== 'squares') return undefined;
  const far = amount ?? (loose.some((word) => /^(a|one)$/.test(word)) ? 1 : undefined);
  if (far === undefined) return undefined;
  const to = { ...at };
  for (const [, axis, sign] of bearings) to[axis] += sign * far;
  return to.x >= 0 && to.y >= 0 ? cellName(to) : undefined;
}

function otherPerson(game: Game, who: Character, order: Order, key: string, lastNamed: string | undefined): string {
  const isHostile = order.verb?.hostile === true;
  const has = (words: RegExp): boolean => order.loose.some((word) => words.test(word));
  const around = figures(game, (one) => one.id !== who.id && one.at?.map === who.at?.map && isSeen(game, one));
  const likely = around.filter(({ side }) => (side === 'player') !== isHostile);
  const [meant] = namedIn(order, 'character').filter((names) => !isHostile || names.join() !== who.name);
  const living = meant?.filter((name) => findNamed(game, 'character', name)?.life !== 'dead');
  let among = meant && (living?.length ? living : meant);
  const standingThere = around.filter(({ at }) => at && order.cells.includes(cellName(at))).map(({ name }) => name);
  if (order.cells.length > 0 && isHostile) among = standingThere.filter((name) => !meant || meant.includes(name));
  if (among && among.length !== 1 && !has(/^(nearest|closest)$/))
    throw new Unclear(
      among.length > 0 ? `That could be ${listOf(among, 'or')}.` : `They are not at ${listOf(order.cells)}.`,
      key,
      among.length > 0 ? among : (meant ?? likely.map(({ name }) => name)),
    );
  if (among?.[0] && among.length === 1) return among[0];
  const pool = likely.filter(({ name, side }) =>
    among ? among.includes(name) : !has(/^zombies?$/) || side === 'zombie',
  );
  const isVague = order.strange.every((word) => /^(zombies?|bastard|thing)$/.test(word));
  const { at } = who;
  if (at && isVague && has(/^(nearest|closest)$/)) {
    const away = (one: Character): number => (one.at ? gridOf(game, mapOf(game, at)).distance(at, one.at) : 0);
    const nearest = pool.filter((one) => away(one) === Math.min(...pool.map(away)));
    if (nearest[0] && nearest.length === 1) return nearest[0].name;
  } else if (isVague && lastNamed && (isHostile ? !has(/^zombies?$/) : has(/^(him|her|them)$/))) return lastNamed;
  else if (!isHostile && key === 'patient' && (has(/^(myself|me|self)$/) || (isVague && !has(/^(him|her|them)$/))))
    return who.name;
  else if (isVague && isHostile && pool[0] && pool.length === 1) return pool[0].name;
  throw new Unclear(
    'Who is meant?',
    key,
    (pool.length > 0 ? pool : likely).map(({ name }) => name),
  );
}

function argumentFor(
  game: Game,
  who: Character,
  order: Order,
  [key, { type, optional }]: [string, Param],
  lastNamed?: string,
): string | undefined {
  const [items = [], recipes = []] = [namedIn(order, 'item')[0], namedIn(order, 'recipe')[0]];
  switch (type) {
    case 'character':
      return otherPerson(game, who, order, key, lastNamed);
    case 'cell': {
      const cells = order.cells.filter(
        (cell) => optional || order.cells.length === 1 || !who.at || cell !== cellName(who.at),
      );
      if (cells.length > 1) throw new Unclear(`That could be ${listOf(cells, 'or')}.`, key, cells);
      return cells[0] ?? cellByBearing(game, who, order);
    }
    case 'item':
      return items[0];
    case 'weapon':
      if (
        items[0] === undefined &&
        /\b(with|using)\b/.test(order.loose.join(' ')) &&
        order.times !== Number.POSITIVE_INFINITY
      ) {
        if (order.strange.some((word) => /^(fists?|hands)$/.test(word))) return 'none';
        const carried = Object.keys(who.pack)
          .flatMap((id) => game.get('item', id) ?? [])
          .filter(({ weapon }) => weapon);
        const named = order.strange.filter(
          (word) => order.loose.indexOf(word) > order.loose.findIndex((one) => /^(with|using)$/.test(one)),
        );
        if (named.length > 0 && !(carried.length === 1 && named.join() === 'gun'))
          throw new Unclear('With which weapon?', key, [...carried.map(({ name }) => name), 'none']);
      }
      return items[0] === game.get('item', who.inHand ?? '')?.name && optional ? undefined : items[0];
    case 'recipe':
      return (
        recipes[0] ??
        game
          .all('recipe')
          .find(({ outputs }) => Object.keys(outputs).some((id) => game.get('item', id)?.name === items[0]))?.name
      );
    case 'count':
      return order.amount !== undefined && order.amount > 1 ? String(order.amount) : undefined;
    default:
      return undefined;
  }
}

/** `settled` are arguments that are known already. `lastNamed` is whom "him" or "her" would mean. */
export function commandOf(
  game: Game,
  who: Character,
  order: Order,
  spec: Spec,
  lastNamed?: string,
  settled: Command['args'] = {},
): Command {
  const args: Command['args'] = { who: who.name, ...order.verb?.args, ...settled };
  for (const [key, param] of Object.entries(spec.params)) {
    const value = key in args ? args[key] : argumentFor(game, who, order, [key, param], lastNamed);
    if (value !== undefined) args[key] = value;
    else if (!param.optional)
      throw new Unclear(`It does not say ${param.type === 'cell' ? 'which cell' : `which ${param.type}`}.`);
  }
  // "Take the stairs" must not become "take everything".
  if (
    Object.keys(args).length === 1 &&
    Object.keys(spec.params).length > 1 &&
    !order.verb?.rolls &&
    order.strange.some((word) => !/^(everything|stuff|door)$/.test(word)) &&
    'item' in spec.params
  )
    throw new Unclear('It does not say which item.');
  return { verb: spec.verb, args };
}
