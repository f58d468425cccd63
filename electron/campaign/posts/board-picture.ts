// The players' map as a plain diagram, for where there is no window to paint it. It is made from their view alone.

import { escapeUTF8 } from 'entities';
import type { Cell, Point } from '#shared/grid/cell.ts';
import { cellName, columnName, parseCell } from '#shared/grid/cell.ts';
import { GRIDS } from '#shared/grid/grids.ts';
import { pointsOf } from '#shared/grid/walls.ts';
import { PLAYER_COLOURS } from '#shared/model/colours.ts';
import { cellsUnder, heightOf, propName } from '#shared/model/props.ts';
import type { ShapeKind, TractShape } from '#shared/model/towns.ts';
import { isBuilding, isLine, LANDMARKS, SHAPE_KINDS, shapesOn } from '#shared/model/towns.ts';
import type { PublicMap } from '#shared/views/players-view.ts';
import { VISIBILITY } from '#shared/views/players-view.ts';
import type { RuleSetSummary, Terrain } from '#shared/views/rulebook.ts';
import { initialsOf } from '#shared/words.ts';
import { placesNearParty, windowOn } from './board.ts';

const CELL = 44;
const MARGIN = 30;
const MOST_CELLS = 48;
const KEY = { width: 190, row: 22, most: 60, longest: 24 };
const [PAPER, INK, FOG] = ['#f6f4ee', '#1d2024', '#33373d'];
const FOE_COLOURS = { npc: '#f0a060', zombie: '#e57368' };
const TOWN_COLOURS: Partial<Record<ShapeKind, string>> = {
  water: '#86bbe0',
  stream: '#86bbe0',
  main: '#55585e',
  street: '#ffffff',
  path: '#ffffff90',
  rail: '#77797d',
  tunnel: '#55585e50',
};
const WALL_COLOURS = { wall: INK, window: '#2f8fd0', door: '#b0641e' };

/** Any other terrain is coloured by what it stops. */
const TERRAIN_COLOURS: [RegExp, string][] = [
  [/water/, '#a9d0ea'],
  [/forest|tree|bush|hedge/, '#a6c795'],
  [/grass/, '#d5e4bf'],
  [/road|asphalt/, '#cfd0d2'],
  [/suburb/, '#ead9b8'],
  [/small/, '#d9b99b'],
  [/large/, '#c49a8a'],
];

function colourOf({ name, walkable, blocksSight }: Terrain): string {
  const named = TERRAIN_COLOURS.find(([pattern]) => pattern.test(name))?.[1];
  return named ?? (walkable ? '#e9e5da' : blocksSight ? '#6d7179' : '#c2a878');
}

function label({ x, y }: Point, text: string, size: number, anchor = 'middle'): string {
  const safe = escapeUTF8(text.toWellFormed().replace(/[\p{Cc}\ufffe\uffff]/gu, ' '));
  return `<text x="${x}" y="${y + size * 0.36}" font-size="${size}" text-anchor="${anchor}" fill="${INK}">${safe}</text>`;
}

function disc({ x, y }: Point, radius: number, fill: string, isSquare = false): string {
  const side = 2 * radius;
  return `<rect x="${x - radius}" y="${y - radius}" width="${side}" height="${side}" rx="${isSquare ? 3 : radius}" fill="${fill}" stroke="${INK}"/>`;
}

function scaled({ x, y }: Point): Point {
  return { x: x * CELL, y: y * CELL };
}

function pointsText(points: readonly Point[]): string {
  return points.map(({ x, y }) => `${x},${y}`).join(' ');
}

/** Something that stands or lies on a cell. Shape shows the side, so colour is never alone. */
interface Piece {
  at: string;
  mark: string;
  name: string;
  fill: string;
  isSquare?: boolean;
  isSmall?: boolean;
}

/** A real town's water, streets and buildings, over the colours of its terrain. */
function drawTown(tracts: readonly TractShape[]): string[] {
  const metres = tracts[0]?.metres ?? CELL;
  return shapesOn(tracts, CELL)
    .filter((shape) => isLine(shape) || isBuilding(shape) || shape.kind === 'water')
    .sort((a, b) => SHAPE_KINDS.indexOf(a.kind) - SHAPE_KINDS.indexOf(b.kind))
    .map(({ kind, lines, width = 0 }) => {
      const [path, colour] = [
        lines.map((line) => `M${line.map((value) => value.toFixed(1))}`).join(''),
        TOWN_COLOURS[kind] ?? '#8a7264',
      ];
      const thickness = Math.max(kind === 'main' ? 3 : 1, (width * CELL) / metres);
      return `<path d="${path}" ${isLine({ kind }) ? `fill="none" stroke="${colour}" stroke-width="${thickness}" stroke-linecap="round"` : `fill="${colour}"`}/>`;
    });
}

function piecesOn(map: PublicMap): Piece[] {
  const { tokens, marks, piles, pins } = map;
  const small = { fill: PAPER, isSmall: true };
  return [
    ...tokens.map(({ at, name, side, status, colour }): Piece => {
      if (status === 'dead') return { at, mark: '×', name: `${name} (dead)`, ...small };
      const fill = side === 'player' ? PLAYER_COLOURS[colour ?? 'blue'] : FOE_COLOURS[side];
      return { at, mark: initialsOf(name), name, fill, isSquare: side !== 'player' };
    }),
    ...marks.map(
      ({ at, kind, count }): Piece =>
        kind === 'horde'
          ? { at, mark: String(count), name: `horde of ${count}`, fill: FOE_COLOURS.zombie, isSquare: true }
          : { at, mark: '+', name: kind, ...small },
    ),
    ...piles.map(({ at, items }) => ({ at, mark: '$', name: Object.keys(items).join(', '), ...small })),
    ...pins.map(({ at, label: name }) => ({ at, mark: '!', name, ...small })),
    ...placesNearParty(map).map(({ at, name, kind }) => ({
      at,
      mark: initialsOf(name).charAt(0),
      name,
      ...small,
      fill: LANDMARKS[kind].colour,
    })),
  ];
}

function drawPiece(at: Point, radius: number, { fill, mark, isSquare }: Piece): string {
  return disc(at, radius, fill, isSquare) + label(at, mark, radius * (mark.length > 1 ? 0.95 : 1.3));
}

/** Those who share a cell stand in a ring. */
function drawPieces(centre: Point, pieces: Piece[]): string[] {
  const spread = pieces.length > 1 ? CELL * 0.25 : 0;
  return pieces.map((piece, index) => {
    const angle = 2 * Math.PI * (index / pieces.length - 3 / 8);
    const at = { x: centre.x + spread * Math.cos(angle), y: centre.y + spread * Math.sin(angle) };
    return drawPiece(at, CELL * (piece.isSmall ? 0.2 : spread ? 0.24 : 0.37), piece);
  });
}

function drawWall({ kind, points, open, barricade }: PublicMap['walls'][number]): string {
  const style = `stroke="${WALL_COLOURS[kind]}" stroke-width="${barricade ? 9 : 5}"${open ? ' stroke-dasharray="4 6"' : ''}`;
  return `<polyline points="${pointsText(pointsOf(points).map(scaled))}" fill="none" ${style}/>`;
}

export function boardSvg(map: PublicMap, ruleSet: RuleSetSummary): string {
  const grid = GRIDS[ruleSet.grid];
  const [columns, rows] = [windowOn(map, 'x', MOST_CELLS), windowOn(map, 'y', MOST_CELLS)];
  const cells = new Map(rows.flatMap((y) => columns.map((x) => [cellName({ x, y }), { x, y }] as const)));
  const centreOf = (cell: Cell): Point => scaled(grid.centreOf(cell));
  const cornersOf = (cell: Cell): Point[] => {
    const centre = grid.centreOf(cell);
    return grid.corners.map(({ x, y }) => scaled({ x: centre.x + x, y: centre.y + y }));
  };
  const shade = (cell: Cell | undefined, fill: string, opacity = 1): string =>
    cell
      ? `<polygon points="${pointsText(cornersOf(cell))}" fill="${fill}" fill-opacity="${opacity}" stroke="#0003"/>`
      : '';
  const terrainAt = ({ x, y }: Cell): Terrain | undefined =>
    ruleSet.terrain.find(({ symbols }) => symbols.includes(map.rows[y]?.charAt(x) || ' '));

  const shown = [...cells.values()];
  const corners = shown.flatMap(cornersOf);
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const pieces = piecesOn(map).filter(({ at }) => cells.has(at));
  const props = (map.props ?? [])
    .map((prop) => ({ ...prop, at: { map: '', ...(parseCell(prop.at) ?? { x: 0, y: 0 }) } }))
    .filter((prop) => heightOf(prop) !== 'flat' && cells.has(cellName(prop.at)));
  const board = [
    ...shown.map((cell) => {
      const terrain = terrainAt(cell);
      return shade(cell, terrain ? colourOf(terrain) : FOG);
    }),
    ...drawTown((map.tracts ?? []).filter(({ at }) => cells.has(cellName(at)))),
    // A building that is partly on known ground comes whole.
    ...shown.filter((cell) => map.tracts && !terrainAt(cell)).map((cell) => shade(cell, FOG)),
    ...props.flatMap((prop) =>
      cellsUnder(prop).map((cell) => shade(cell, heightOf(prop) === 'tall' ? '#94806a' : '#c2a878')),
    ),
    ...props.map((prop) => label(centreOf(prop.at), propName(prop).slice(0, 9), 9)),
    ...(map.zones ?? []).flatMap((zone) => zone.cells.map((at) => shade(cells.get(at), '#9a4fd0', 0.3))),
    ...shown
      .filter(({ x, y }) => map.lights?.[y]?.charAt(x) === String(VISIBILITY.before))
      .map((cell) => shade(cell, FOG, 0.4)),
    ...map.walls.map(drawWall),
    ...[...Map.groupBy(pieces, ({ at }) => at)].flatMap(([at, group]) =>
      drawPieces(centreOf(cells.get(at) ?? { x: 0, y: 0 }), group),
    ),
  ];
  const rulers = [
    ...columns.map((x) => label({ x: centreOf({ x, y: 0 }).x, y: top - MARGIN / 2 }, columnName(x), 14)),
    ...rows.map((y) => label({ x: left - MARGIN / 2, y: centreOf({ x: 0, y }).y }, String(y + 1), 14)),
  ];

  const swatch = (name: string, fill: string): Piece => ({ at: '', mark: '', name, fill, isSquare: true });
  const entries = [
    ...pieces.slice(0, KEY.most),
    ...[...new Set(shown.flatMap((cell) => terrainAt(cell) ?? []))]
      .filter(({ isFlooring }) => !isFlooring)
      .map((one) => swatch(one.name, colourOf(one))),
    ...[...new Set(map.walls.map(({ kind }) => kind))].map((kind) => swatch(`${kind} (a line)`, WALL_COLOURS[kind])),
    ...(map.zones ?? []).slice(0, KEY.most).map(({ name }) => swatch(name, '#d1b8d7')),
  ];
  const width = Math.max(right - left, KEY.width);
  const across = Math.floor(width / KEY.width);
  const key = entries.map((entry, index) => {
    const at = { x: left + 9 + (index % across) * KEY.width, y: bottom + KEY.row * (1 + Math.floor(index / across)) };
    const words = `${entry.at} ${entry.name}`.trim();
    return (
      drawPiece(at, 9, entry) +
      label(
        { ...at, x: at.x + 16 },
        words.length > KEY.longest ? `${words.slice(0, KEY.longest - 1)}…` : words,
        13,
        'start',
      )
    );
  });
  const foot = bottom + KEY.row * (1 + Math.ceil(entries.length / across));
  const credit = map.credit ? label({ x: left, y: foot }, map.credit, 12, 'start') : '';
  const size = [width + 1.5 * MARGIN, foot - top + MARGIN + (credit ? KEY.row : 0)].map(Math.ceil);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${size[0]}" height="${size[1]}">
<rect width="100%" height="100%" fill="${PAPER}"/>
<clipPath id="map"><rect x="${left - 3}" y="${top - 3}" width="${right - left + 6}" height="${bottom - top + 6}"/></clipPath>
<g transform="translate(${MARGIN - left} ${MARGIN - top})"><g clip-path="url(#map)">${board.join('')}</g>${[...rulers, ...key, credit].join('')}</g>
</svg>`;
}
