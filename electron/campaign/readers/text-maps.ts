// Joins the text map format to the rules.

import { oneOf, type Pairs, question, rule } from '#engine/arguments.ts';
import type { Game, Question, Rule } from '#engine/context.ts';
import { currentMap, ruleSetOfMap } from '#engine/in-force.ts';
import type { RuleSet } from '#engine/module.ts';
import { placeOn } from '#engine/places.ts';
import { say } from '#engine/say.ts';
import { consoleWord } from '#shared/commands/command.ts';
import { SHOW_MAP, TYPE_MAP } from '#shared/commands/maps.ts';
import { InvalidInput, UnknownWords } from '#shared/errors.ts';
import { type Cell, cellName, isInside, rectangle } from '#shared/grid/cell.ts';
import { VISIBILITY } from '#shared/views/players-view.ts';
import type { Terrain } from '#shared/views/rulebook.ts';
import { countOf, fold, quoted, someOf } from '#shared/words.ts';
import { terrainReader } from '#world/board/board.ts';
import { createMap } from '#world/maps/maps.ts';
import { paintCells, putPin } from '#world/maps/patches.ts';
import { visibilityOf } from '#world/vision/fog.ts';
import { parseTextMap } from '../../formats/maps/text-map.ts';

const MOST_PINS = 500;
const UNEXPLORED = '?';
const SIDES_OF_A_CELL = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
] as const;

function legendOf({ terrain }: RuleSet, chosen: Pairs): Map<string, Terrain> {
  const legend = new Map(
    terrain.flatMap((one) => [...(one.isFlooring ? '' : one.symbols)].map((symbol) => [symbol, one] as const)),
  );
  for (const [symbol, name] of chosen) {
    if ([...symbol].length !== 1)
      throw new InvalidInput(
        `${quoted(symbol)} is not one symbol. Give a symbol its terrain as in T=${terrain[0].name}.`,
      );
    legend.set(
      symbol,
      oneOf('a terrain of that rule set', name, terrain, (one) => one.name),
    );
  }
  return legend;
}

function checkSymbols(rows: string[][], allowed: string[], { terrain, name }: RuleSet): void {
  const known = new Set([...allowed, '', UNEXPLORED]);
  const unknown = [...new Set(rows.flatMap((symbols) => symbols.filter((symbol) => !known.has(symbol))))];
  const [first] = unknown;
  if (first === undefined) return;
  const y = rows.findIndex((symbols) => symbols.includes(first));
  const x = rows[y]?.indexOf(first) ?? 0;
  throw new UnknownWords(
    `Row ${y + 1}, column ${x + 1} has ${/\s/.test(first) ? 'a space' : quoted(first)}, which is no symbol of a map for ${name}. ` +
      `The symbols are ${allowed.join(' ')}. Or give it a terrain, as in ${consoleWord(first)}=${terrain[0].name}.`,
    unknown,
  );
}

export const typeMap: Rule = rule(TYPE_MAP, (context, { name, rows: text, rules }, chosen) => {
  const legend = legendOf(rules, chosen);
  const isSymbol = (mark: string): boolean => legend.has(mark) || mark in (rules.notation?.pins ?? {});
  const { rows, remarks, isFromSpreadsheet, ...read } = parseTextMap(text, {
    isSymbol,
    keepsCommas: chosen.some(([symbol]) => symbol === ','),
  });
  for (const [symbol, word] of read.legend) {
    const meant = rules.terrain.find((one) => [one.name, `${one.name}s`].includes(fold(word)));
    if (meant && !chosen.some(([own]) => own === symbol)) legend.set(symbol, meant);
  }
  if (remarks.length > 0) context.warn('remarks', `Left out, as no part of the map: ${someOf(remarks.map(quoted))}.`);
  if (isFromSpreadsheet)
    context.warn('cells', `It is read as a spreadsheet's cells, and a blank one is ${rules.terrain[0].name}.`);
  const pinLabels = new Map(Object.entries(rules.notation?.pins ?? {}).filter(([symbol]) => !legend.has(symbol)));
  checkSymbols(rows, [...legend.keys(), ...pinLabels.keys()], rules);
  const size = { width: Math.max(...rows.map((symbols) => symbols.length)), height: rows.length };
  const map = createMap(context, name, rules, size);
  const symbolAt = ({ x, y }: Cell): string => rows[y]?.[x] ?? '';
  /** A pin stands on the terrain commonest among its four neighbours; of equals, the first in reading order. */
  const under = ({ x, y }: Cell): Terrain | undefined => {
    const near = SIDES_OF_A_CELL.flatMap(([dx, dy]) => legend.get(symbolAt({ x: x + dx, y: y + dy })) ?? []);
    return [...Map.groupBy(near, (one) => one)].sort((a, b) => b[1].length - a[1].length)[0]?.[0];
  };
  const cells = rectangle({ x: 0, y: 0 }, { x: size.width - 1, y: size.height - 1 });
  const pinned = cells.filter((cell) => pinLabels.has(symbolAt(cell)));
  if (pinned.length > MOST_PINS)
    throw new InvalidInput(
      `That map marks ${pinned.length} characters and camps, and at most ${MOST_PINS} can be read.`,
    );
  paintCells(context, map, cells, (cell) => {
    const terrain = pinLabels.has(symbolAt(cell)) ? under(cell) : legend.get(symbolAt(cell));
    return (terrain ?? rules.terrain[0]).symbols.charAt(0);
  });
  for (const cell of pinned) putPin(context, placeOn(map, cell), { label: pinLabels.get(symbolAt(cell)) ?? '' });
  const short = rows.filter((symbols) => symbols.length < size.width).length;
  if (short > 0)
    context.warn(
      'ragged',
      `Short rows are filled out with ${rules.terrain[0].name}: there ${short === 1 ? 'is one' : `are ${short}`}.`,
    );
  const withPins = pinned.length > 0 ? `, with ${countOf(pinned.length, 'pin')}` : '';
  context.tell('gm', 'map', say`New map ${name}, ${size.width} × ${size.height}${withPins}`);
  return { ...size, pins: pinned.length };
});

/** The current map. It holds no secret pin and no hidden character. */
export function mapAsText(
  game: Game,
  { bare = false, players = false }: { bare?: boolean; players?: boolean },
): string {
  const map = currentMap(game);
  const visibility = players ? visibilityOf(game, map) : undefined;
  const isKnown = (x: number, y: number): boolean => visibility?.[y * map.width + x] !== VISIBILITY.never;
  const {
    notation,
    terrain: [plain],
  } = ruleSetOfMap(game, map);
  const terrainAt = terrainReader(game, map);
  const symbols = new Map(Object.entries(notation?.pins ?? {}).map(([symbol, label]) => [label, symbol]));
  const pins = game
    .all('pin', ({ at, secret, label }) => at.map === map.id && !secret && symbols.has(label))
    .map(({ at, label }) => ({ cell: at, symbol: symbols.get(label) }));
  const figures = notation?.figures(game, map) ?? [];
  // The pins say where the party was when the map was drawn, so the party itself takes their place.
  const over = new Map(
    (bare ? [] : figures.length > 0 ? figures : pins).map(({ cell, symbol }) => [cellName(cell), symbol]),
  );
  const symbolAt = (x: number, y: number): string => {
    if (!isKnown(x, y)) return UNEXPLORED;
    const terrain = terrainAt(x, y).isFlooring ? plain : terrainAt(x, y);
    const same = (dx: number, dy: number): boolean =>
      isInside(map, { x: x + dx, y: y + dy }) && isKnown(x + dx, y + dy) && terrainAt(x + dx, y + dy) === terrain;
    return over.get(cellName({ x, y })) ?? notation?.symbolFor(terrain, same) ?? terrain.symbols.charAt(0);
  };
  return Array.from({ length: map.height }, (_, y) =>
    Array.from({ length: map.width }, (_, x) => symbolAt(x, y)).join(''),
  ).join('\n');
}

export const showMap: Question = question(SHOW_MAP, (game, options) => {
  const text = mapAsText(game, options);
  return { text, data: { rows: text.split('\n') } };
});
