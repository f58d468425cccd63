// Cuts a town's features up among the squares of a frame, and measures what each square holds.

import { clipPolygon, clipPolyline } from 'lineclip';
import type { Cell, Size } from '#shared/grid/cell.ts';
import { rectangle, sameCell } from '#shared/grid/cell.ts';
import type { Bounds, Pair } from '#shared/grid/polygons.ts';
import { areaOf, boxRound, isInBox, legsOf, pairsOf } from '#shared/grid/polygons.ts';
import type { TownFrame } from '#shared/model/town-frame.ts';
import type { ShapeKind, TownShape } from '#shared/model/towns.ts';
import { isBuilding, isLine, PARTS } from '#shared/model/towns.ts';
import type { Feature } from './feature.ts';

export interface TownSquare extends Cell {
  shapes: TownShape[];
  /** The share of it that each kind of area or building covers. */
  cover: Partial<Record<ShapeKind, number>>;
  people: number;
}

/** Square metres of floor to a person. */
const LIVING_SPACE = 60;

/** Calls `take` with what falls on each square. It halves the ground each time, so that a long river is cut quickly. */
function cut(lines: Pair[][], isRing: boolean, within: Bounds, take: (cell: Cell, lines: Pair[][]) => void): void {
  if (lines.length === 0) return;
  const own = boxRound(lines.flat());
  const [left, top] = [Math.max(within[0], Math.floor(own[0])), Math.max(within[1], Math.floor(own[1]))];
  const [right, bottom] = [Math.min(within[2], Math.floor(own[2]) + 1), Math.min(within[3], Math.floor(own[3]) + 1)];
  if (left >= right || top >= bottom) return;
  const box: Bounds = [left, top, right, bottom];
  const inside = pairsOf(own).every((corner) => isInBox(box, corner))
    ? lines
    : isRing
      ? lines.map((ring) => clipPolygon(ring, box)).filter(({ length }) => length > 2)
      : lines.flatMap((line) => clipPolyline(line, box));
  if (inside.length === 0) return;
  if (right - left === 1 && bottom - top === 1) return void take({ x: left, y: top }, inside);
  const [x, y] = [(left + right) >> 1, (top + bottom) >> 1];
  const isWide = right - left > bottom - top;
  cut(inside, isRing, isWide ? [left, top, x, bottom] : [left, top, right, y], take);
  cut(inside, isRing, isWide ? [x, top, right, bottom] : [left, y, right, bottom], take);
}

function inParts(line: readonly Pair[], { x, y }: Cell): number[] {
  const flat: number[] = [];
  for (const point of line) {
    const [across, down] = [
      Math.round(point[0] * PARTS) - x * PARTS || 0,
      Math.round(point[1] * PARTS) - y * PARTS || 0,
    ];
    if (across !== flat.at(-2) || down !== flat.at(-1)) flat.push(across, down);
  }
  return flat;
}

/** The features are in squares from the frame's top left. The answer is in reading order. */
export function squaresOf(features: readonly Feature[], { width, height, metres }: TownFrame): TownSquare[] {
  const squares = rectangle({ x: 0, y: 0 }, { x: width - 1, y: height - 1 }).map(
    (cell): TownSquare => ({ ...cell, shapes: [], cover: {}, people: 0 }),
  );
  for (const feature of features) {
    const { kind, name, width: wide, bridge, living = 0, lines: whole } = feature;
    const [isRing, isWhole] = [!isLine(feature) && kind !== 'district', isBuilding(feature)];
    cut(whole, isRing, [0, 0, width, height], (cell, lines) => {
      const [square, area] = [squares[cell.y * width + cell.x], isRing ? areaOf(lines) : 0];
      if (!square || (isRing && area * metres ** 2 < 0.5)) return;
      if (isRing) square.cover[kind] = (square.cover[kind] ?? 0) + area;
      if (living > 0) square.people += (living * area) / areaOf(whole) / LIVING_SPACE;
      square.shapes.push({
        ...{ kind, lines: (isWhole ? whole : lines).map((line) => inParts(line, cell)) },
        ...(name && { name }),
        ...(wide && { width: wide }),
        ...(bridge && { bridge }),
      });
    });
  }
  return squares;
}

/** The squares that a line passes through, each beside the last and never corner to corner. */
export function squaresUnder(line: Pair[], { width, height }: Size): Cell[] {
  return clipPolyline(line, [0, 0, width - 1e-6, height - 1e-6])
    .flatMap(legsOf)
    .flatMap(([[x1, y1], [x2, y2]]) => {
      const [cell, last] = [
        [x1, y1],
        [x2, y2],
      ].map(([x = 0, y = 0]) => ({ x: Math.max(0, Math.floor(x)), y: Math.max(0, Math.floor(y)) }));
      if (!cell || !last) return [];
      const cells = [{ ...cell }];
      const when = (at: number, end: number, from: number, to: number): number =>
        at === end ? Infinity : (at + Number(to > from) - from) / (to - from);
      while (!sameCell(cell, last)) {
        if (when(cell.x, last.x, x1, x2) < when(cell.y, last.y, y1, y2)) cell.x += Math.sign(last.x - cell.x);
        else cell.y += Math.sign(last.y - cell.y);
        cells.push({ ...cell });
      }
      return cells;
    });
}
