// Turns a command's text into records and numbers, so that a rule starts with good arguments or not at all.

import type { ResultOf } from '#shared/commands/command.ts';
import { type Command, type Param, type ParamType, type Spec, usageOf } from '#shared/commands/command.ts';
import { InvalidInput } from '#shared/errors.ts';
import { type Cell, LONGEST_MAP_SIDE, type Point, parseCell, rectangle, type Size } from '#shared/grid/cell.ts';
import { chain, flatten, rounded, segmentsOf, TOUCHING } from '#shared/grid/walls.ts';
import type { Goods, Place } from '#shared/model/kinds/fields.ts';
import { LARGEST_NUMBER, LONGEST_NAME } from '#shared/model/kinds/fields.ts';
import type {
  Character,
  Effect,
  GameMap,
  Item,
  JournalPage,
  Recipe,
  Records,
  RollTable,
  Sound,
  Template,
} from '#shared/model/records.ts';
import type { Ruling, Terrain } from '#shared/views/rulebook.ts';
import { fold, listOf, quoted } from '#shared/words.ts';
import type { Game, Question, Rule, RuleContext } from './context.ts';
import { currentMap, modulesOf, ruleSetOfMap, ruleSetsOf } from './in-force.ts';
import type { NamedKind } from './lookup.ts';
import { findNamed, isNone, NAMED_KINDS, named, readGoods } from './lookup.ts';
import type { RuleSet } from './module.ts';
import { gridOf, readPlace } from './places.ts';
import type { Targets } from './targets.ts';
import { targetsOn } from './targets.ts';
import { readChoice, readDuration, readName, readNumber, readSwitch, suggestion } from './values.ts';

interface Values {
  character: Character;
  characters: [Character, ...Character[]];
  targets: Targets;
  effect: Effect;
  effects: string;
  anyItem: string;
  item: Item;
  /** Null is bare hands. */
  weapon: Item | null;
  goods: Goods;
  map: GameMap;
  cell: Place;
  area: Cell[];
  /** Each is x, y, x, y… */
  lines: number[][];
  point: Point;
  size: Size;
  terrain: Terrain;
  ruleSet: RuleSet;
  recipe: Recipe;
  sound: Sound;
  template: Template;
  page: JournalPage;
  track: Records['track'];
  table: RollTable | null;
  ruling: Ruling;
  name: string;
  text: string;
  words: string;
  line: string;
  path: string;
  count: number;
  number: number;
  duration: number;
  flag: boolean;
  choice: string;
}

type ValueOf<P extends Param> = P extends { choices: readonly (infer C)[] } ? C : Values[P['type']];

export type ArgumentsOf<S extends Spec> = {
  [K in keyof S['params']]: ValueOf<S['params'][K]> | (S['params'][K] extends { optional: true } ? undefined : never);
};

export type Pairs = readonly (readonly [string, string])[];

export function oneOf<T>(what: string, text: string, options: readonly T[], nameOf: (option: T) => string): T {
  const found = options.find((option) => fold(nameOf(option)) === fold(text));
  if (found) return found;
  const known = options.map(nameOf);
  throw new InvalidInput(
    `${quoted(text)} is not ${what}.${known.length <= 12 ? ` Choose ${listOf(known, 'or')}.` : suggestion(text, known) || ' Type help rule for the list.'}`,
  );
}

export function readArea(game: Game, text: string, on?: GameMap): Cell[] {
  const cells = new Map<number, Cell>();
  let budget = 4 * LONGEST_MAP_SIDE ** 2;
  for (const part of text.split(',')) {
    const [first = '', last = first, extra] = part.split(':');
    if (extra !== undefined)
      throw new InvalidInput(`${quoted(part)} is not a rectangle. Give two corners, as in A1:C3.`);
    const covered = rectangle(readPlace(game, first, on), readPlace(game, last, on));
    budget -= covered.length;
    if (budget < 0) throw new InvalidInput('Those rectangles cover the largest map more than four times over.');
    for (const cell of covered) cells.set(cell.y * LONGEST_MAP_SIDE + cell.x, cell);
  }
  return [...cells.values()];
}

export function readPoint(game: Game, text: string): Point {
  const [, x, y] = /^\s*(\d+(?:\.\d+)?),\s*(\d+(?:\.\d+)?)\s*$/.exec(text) ?? [];
  if (!x || !y)
    throw new InvalidInput(
      `${quoted(text)} is not a point. Give it as cells across and down from the map's corner, as in 3,2.5.`,
    );
  const map = currentMap(game);
  const { width, height } = gridOf(game, map).extentOf(map);
  if (Number(x) > width + TOUCHING || Number(y) > height + TOUCHING)
    throw new InvalidInput(`${quoted(text)} is off ${map.name}, which ends at ${rounded(width)},${height}.`);
  return { x: Number(x), y: Number(y) };
}

function readLines(game: Game, text: string): number[][] {
  return text.split(';').map((line) => {
    const [points] = chain(segmentsOf(flatten(line.split(':').map((point) => readPoint(game, point)))));
    if (!points)
      throw new InvalidInput(`${quoted(line)} is not a line. Give two or more different points, as in 2,1:5,1.`);
    return points;
  });
}

function readSize(text: string): Size {
  const [, width, height] = /^(\d+) ?[x×] ?(\d+)$/.exec(fold(text)) ?? [];
  if (!width || !height)
    throw new InvalidInput(`${quoted(text)} is not a size. Give the width and the height, as in 24x14.`);
  const sides = { min: 1, max: LONGEST_MAP_SIDE };
  return { width: readNumber("A map's width", width, sides), height: readNumber("A map's height", height, sides) };
}

/** Commas part the names. A name may hold a comma of its own, so the longest that fits is taken first. */
function readCharacters(game: Game, text: string): Values['characters'] {
  const pieces = text.split(',');
  const mostPieces = game.all('character', ({ name }) => name.includes(',')).length > 0 ? LONGEST_NAME : 1;
  const next = (): Character => {
    let count = Math.min(pieces.length, mostPieces);
    while (count > 1 && !findNamed(game, 'character', pieces.slice(0, count).join(','))) count -= 1;
    return named(game, 'character', pieces.splice(0, count).join(',').trim());
  };
  const characters: Values['characters'] = [next()];
  while (pieces.length > 0) {
    const character = next();
    if (characters.some(({ id }) => id === character.id)) throw new InvalidInput(`${character.name} is named twice.`);
    characters.push(character);
  }
  return characters;
}

/** A character's name comes before a cell's, and before the word "map". */
function readTargets(game: Game, text: string): Targets {
  const [first = ''] = text.split(/[,:]/);
  const isNamed = findNamed(game, 'character', text) ?? findNamed(game, 'character', first);
  if (!isNamed && fold(text) === 'map') return targetsOn(game, currentMap(game));
  if (!isNamed && parseCell(first)) return targetsOn(game, currentMap(game), readArea(game, text));
  return { characters: readCharacters(game, text) };
}

const READERS: { [T in ParamType]: (game: Game, text: string, param: Param) => Values[T] } = {
  character: (game, text) => named(game, 'character', text),
  characters: readCharacters,
  targets: readTargets,
  effect: (game, text) => named(game, 'effect', text),
  effects: (_, text) => text,
  anyItem: (_, text) => text,
  item: (game, text) => named(game, 'item', text),
  weapon: (game, text) => (isNone(text) ? null : named(game, 'item', text)),
  goods: (game, text) => readGoods(game, text),
  map: (game, text) => named(game, 'map', text),
  cell: (game, text) => readPlace(game, text),
  area: (game, text) => readArea(game, text),
  lines: readLines,
  point: readPoint,
  size: (_, text) => readSize(text),
  terrain: (game, text) =>
    oneOf('a terrain of this map', text, ruleSetOfMap(game, currentMap(game)).terrain, ({ name }) => name),
  ruleSet: (game, text) => oneOf('a rule set of this campaign', text, ruleSetsOf(game), ({ id }) => id),
  template: (game, text) => named(game, 'template', text),
  page: (game, text) => named(game, 'page', text),
  track: (game, text) => named(game, 'track', text),
  recipe: (game, text) => named(game, 'recipe', text),
  sound: (game, text) => named(game, 'sound', text),
  table: (game, text) => (isNone(text) ? null : named(game, 'table', text)),
  ruling: (game, text) =>
    oneOf(
      'a ruling',
      text,
      modulesOf(game).flatMap(({ rulings = [] }) => rulings),
      ({ key }) => key,
    ),
  name: (_, text) => readName(text),
  text: (_, text) => text,
  words: (_, text) => text,
  line: (_, text) => text,
  path: (_, text) => text,
  count: (_, text, { label }) => readNumber(label, text, { min: 1, max: LARGEST_NUMBER }),
  number: (_, text, { label, min = 0, max = LARGEST_NUMBER }) => readNumber(label, text, { min, max }),
  duration: (_, text) => readDuration(text),
  flag: (_, text, { label }) => readSwitch(label, text),
  choice: (_, text, { label, choices = [] }) => readChoice(label, text, choices),
};

export function readArguments<S extends Spec>(game: Game, spec: S, { args, fields = [] }: Command): ArgumentsOf<S> {
  const stray =
    Object.keys(args).find((key) => !Object.hasOwn(spec.params, key)) ?? (spec.fields ? undefined : fields[0]?.[0]);
  if (stray !== undefined)
    throw new InvalidInput(`${quoted(stray)} means nothing to ${spec.verb}. Write it as: ${usageOf(spec)}`);
  const values = Object.entries(spec.params).map(([key, param]) => {
    const text = args[key];
    if (text !== undefined) return [key, READERS[param.type](game, text, param)];
    if (param.optional) return [key, undefined];
    throw new InvalidInput(`${key.toUpperCase()} is missing. Write it as: ${usageOf(spec)}`);
  });
  return Object.fromEntries(values);
}

/** The kind of record that each type of argument names. */
function kindNamedBy(type: ParamType | undefined): NamedKind | undefined {
  const kind =
    type === 'characters' || type === 'targets' ? 'character' : type === 'weapon' || type === 'anyItem' ? 'item' : type;
  return NAMED_KINDS.find((one) => one === kind);
}

/** The same command with names in place of ids, as a console line has. */
export function withNames(game: Game, spec: Spec, { ids = {}, ...command }: Command): Command {
  const named = Object.entries(ids).map(([key, list]) => {
    const kind = kindNamedBy(spec.params[key]?.type);
    if (!kind) throw new InvalidInput(`${quoted(key)} names no record for ${spec.verb}.`);
    const names = list.map((id) => game.get(kind, id)?.name);
    if (names.includes(undefined)) throw new InvalidInput(`That ${kind} is no longer in the campaign.`);
    return [key, names.join(',')];
  });
  return { ...command, args: { ...command.args, ...Object.fromEntries(named) } };
}

/** What a rule answers: the result that its spec declares, or else nothing. */
// biome-ignore lint/suspicious/noConfusingVoidType: a rule with no result simply ends
export type Answered<S extends Spec> = ResultOf<S> extends object ? ResultOf<S> : undefined | void;

/** Makes a rule: the one way to change the game. It gets undo, saving, typed dice and secrecy by being one. */
export function rule<const S extends Spec, const R extends Answered<S>>(
  spec: S,
  run: (context: RuleContext, args: ArgumentsOf<S>, fields: Pairs) => R,
): Rule {
  return { spec, run: (context, command) => run(context, readArguments(context, spec, command), command.fields ?? []) };
}

export function question<const S extends Spec>(
  spec: S,
  ask: (game: Game, args: ArgumentsOf<S>) => { text: string; data: NoInfer<ResultOf<S> & object> },
): Question {
  return { spec, ask: (game, command) => ask(game, readArguments(game, spec, command)) };
}
