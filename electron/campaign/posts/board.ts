// The players' map as text, with a key.

import { type Cell, cellName, columnName, LONGEST_MAP_SIDE, parseCell } from '#shared/grid/cell.ts';
import { gap } from '#shared/grid/walls.ts';
import { effectLabel } from '#shared/model/effects.ts';
import { cellsUnder, heightOf } from '#shared/model/props.ts';
import { landmarkLabel } from '#shared/model/towns.ts';
import type { PublicMap } from '#shared/views/players-view.ts';
import type { Block } from '#shared/views/posts.ts';
import type { RuleSetSummary } from '#shared/views/rulebook.ts';
import { initialsOf, someOf, stackOf } from '#shared/words.ts';

/** A wider board would wrap in a post. A larger map is cut down to the part round the party. */
const MOST_CELLS = 32;
const CELL_WIDTH = 3;
const MOST_PLACES = 12;

/** The columns or the rows that are shown. */
export function windowOn({ rows, tokens }: PublicMap, axis: keyof Cell, most = MOST_CELLS): number[] {
  const size = axis === 'x' ? (rows[0]?.length ?? 0) : rows.length;
  const places = tokens.flatMap(({ side, at, status }) =>
    side === 'player' && status !== 'dead' ? (parseCell(at)?.[axis] ?? []) : [],
  );
  const middle = places.length > 0 ? (Math.min(...places) + Math.max(...places)) / 2 : 0;
  const first = Math.max(0, Math.min(size - most, Math.round(middle - most / 2)));
  return Array.from({ length: Math.min(size, most) }, (_, index) => first + index);
}

/** The real places that a post lists, nearest first. */
export function placesNearParty({ places = [], tokens }: PublicMap): NonNullable<PublicMap['places']> {
  const party = tokens.flatMap(({ side, at }) => (side === 'player' && parseCell(at)) || []);
  const off = ({ at }: { at: string }): number =>
    Math.min(...party.map((cell) => gap(cell, parseCell(at) ?? cell)), LONGEST_MAP_SIDE);
  return places.toSorted((a, b) => off(a) - off(b)).slice(0, MOST_PLACES);
}

export function boardBlocks(map: PublicMap, ruleSet: RuleSetSummary | undefined): Block[] {
  const [columns, rows] = [windowOn(map, 'x'), windowOn(map, 'y')];
  const labels = new Map<string, string>();
  const taken = new Set(map.rows.join(''));
  const key: string[] = [];
  const mark = (wanted: string, at: string, meaning: string, isOwn = false): void => {
    // A second letter, since a digit would make it look like a cell.
    const others = [...meaning.slice(1).replace(/\P{L}/gu, ''), ...'abcdefghijklmnopqrstuvwxyz'].map(
      (letter) => `${[...wanted][0]}${letter}`,
    );
    const label = (isOwn && [wanted, ...others].find((one) => !taken.has(one))) || wanted;
    taken.add(label);
    if (!labels.has(at)) labels.set(at, label);
    key.push(`${label.padEnd(CELL_WIDTH)} ${at.padEnd(5)} ${meaning}`);
  };
  for (const { name, at, status, effects = [] } of map.tokens.filter((one) => one.status !== 'dead')) {
    const states = [...(status === 'active' ? [] : [status]), ...effects.map(effectLabel)];
    mark(
      initialsOf(name).replace(/[^\p{L}\d]/gu, '') || 'P',
      at,
      states.length > 0 ? `${name} (${states.join('; ')})` : name,
      true,
    );
  }
  for (const { at, kind, count } of map.marks)
    mark(kind === 'horde' ? `z${count}` : '+', at, kind === 'horde' ? `a horde of ${count}` : kind);
  for (const { name, at } of map.tokens.filter((one) => one.status === 'dead')) mark('†', at, `${name} (dead)`);
  for (const { at, items } of map.piles)
    mark(
      '$',
      at,
      Object.entries(items)
        .map(([name, count]) => stackOf(name, count))
        .join(', '),
    );
  for (const prop of map.props ?? []) {
    const shape = { ...prop, at: parseCell(prop.at) ?? { x: 0, y: 0 } };
    if (heightOf(shape) !== 'flat')
      for (const at of cellsUnder(shape).map(cellName))
        if (!labels.has(at)) labels.set(at, heightOf(shape) === 'tall' ? 'O' : 'o');
  }
  for (const { at, label } of map.pins) mark('!', at, label);

  for (const [index, { name, cells }] of (map.zones ?? []).entries()) {
    const symbol = '*^&?'.charAt(index % 4);
    for (const at of cells) if (!labels.has(at)) labels.set(at, symbol);
    key.push(`${symbol.padEnd(CELL_WIDTH)} ${name}: ${someOf(cells)}`);
  }
  if (map.effects) key.push(`Everywhere: ${map.effects.map(effectLabel).join('; ')}`);
  // A label that fills its cell would run into the next.
  const width = Math.max(CELL_WIDTH, ...[...labels.values()].map(({ length }) => length + 1));
  const line = (lead: string, cells: string[]): string =>
    `${lead.padStart(CELL_WIDTH)} ${cells.map((cell) => cell.padEnd(width)).join('')}`.trimEnd();
  const kinds = ruleSet?.terrain ?? [];
  const floorings = kinds.flatMap(({ symbols, isFlooring }) => (isFlooring ? symbols : [])).join('');
  const ground = map.rows.map((row) =>
    row.replace(new RegExp(`[${floorings}]`, 'g'), kinds[0]?.symbols.charAt(0) ?? ''),
  );
  const terrain = kinds.filter(({ symbols }) => ground.some((row) => row.includes(symbols.charAt(0))));
  const isShown = ({ x, y }: Cell): boolean => columns.includes(x) && rows.includes(y);
  const places = placesNearParty(map).filter(({ at }) => isShown(parseCell(at) ?? { x: -1, y: -1 }));
  const notes = [
    terrain.map(({ symbols, name }) => `${symbols.charAt(0)} ${name}`).join('   '),
    ruleSet?.grid === 'hexes' && 'These are hexes: columns B, D, F and so on sit half a row lower.',
    map.props && 'Furniture and vehicles show as o, or as O where they block sight.',
    map.dark && 'It is dark.',
    map.walls.length > 0 && 'Thin walls and doors show only in the picture.',
  ];
  const grid = [
    line('', columns.map(columnName)),
    ...rows.map((y) =>
      line(
        String(y + 1),
        columns.map((x) => labels.get(`${columnName(x)}${y + 1}`) ?? ground[y]?.charAt(x) ?? ''),
      ),
    ),
  ];
  return [
    { kind: 'heading', text: map.name },
    { kind: 'picture', label: `Map of ${map.name}` },
    { kind: 'code', lines: [...grid, '', ...key, ...notes.filter((note) => typeof note === 'string')] },
    ...(places.length > 0
      ? [
          {
            kind: 'list',
            lines: places.map(({ at, name, kind }) => `${at}: ${landmarkLabel({ name, kind })}`),
          } as const,
        ]
      : []),
    ...(map.credit ? [{ kind: 'paragraph', text: `Map ${map.credit}` } as const] : []),
  ];
}
