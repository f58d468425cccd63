// Lays a survey out on a frame: each square's terrain and shapes, and the places that stand on them.

import type { Cell } from '#shared/grid/cell.ts';
import { isInside, rectangle, sameCell } from '#shared/grid/cell.ts';
import type { Pair } from '#shared/grid/polygons.ts';
import { span } from '#shared/grid/polygons.ts';
import type { TownFrame } from '#shared/model/town-frame.ts';
import { boxOfFrame } from '#shared/model/town-frame.ts';
import type { LandmarkShape, TownShape } from '#shared/model/towns.ts';
import { PARTS } from '#shared/model/towns.ts';
import type { Feature, Survey } from './feature.ts';
import type { TownSquare } from './squares.ts';
import { squaresOf, squaresUnder } from './squares.ts';
import { featuresIn } from './survey.ts';

export type TownGround = 'open' | 'forest' | 'water' | 'road' | 'suburb' | 'small' | 'large';

export interface RealTown {
  frame: TownFrame;
  /** In reading order. */
  squares: { at: Cell; ground: TownGround; people: number; shapes: TownShape[] }[];
  landmarks: LandmarkShape[];
  /** How many of the file's places are outside the frame. */
  leftOut: number;
}

const BUILT: readonly TownGround[] = ['suburb', 'small', 'large'];
/** By rank, the share of the map up to which roads of that rank are added. The greatest that there are always go in. */
const MOST_ROAD = [1, 0.24, 0.06];
/** A river with no banks mapped is water if it is this much of a square wide, and more than a stream. */
const [WIDE_ENOUGH, STREAM] = [1 / 20, 5];

function groundOf({ cover }: TownSquare, metres: number): TownGround {
  const { water = 0, forest = 0, homes = 0, works = 0, house = 0, shop = 0, block = 0 } = cover;
  const built = house + shop + block;
  if (water >= 0.5) return 'water';
  if (block >= 0.2) return 'large';
  if (built >= 0.3 || (shop + block >= 0.04 && shop + block > house)) return 'small';
  if (built >= Math.min(0.05, Math.max(0.004, 90 / metres ** 2))) return 'suburb';
  if (forest >= 0.45) return 'forest';
  return homes >= 0.5 ? 'suburb' : works >= 0.5 ? 'small' : 'open';
}

function groundsOf(squares: readonly TownSquare[], features: readonly Feature[], frame: TownFrame): TownGround[] {
  const grounds = squares.map((square) => groundOf(square, frame.metres));
  const under = (wanted: (feature: Feature) => unknown): number[] =>
    features
      .filter(wanted)
      .flatMap(({ lines }) => lines.flatMap((line) => squaresUnder(line, frame)))
      .map(({ x, y }) => y * frame.width + x);
  const isRiver = ({ kind, width = 0 }: Feature): boolean =>
    kind === 'stream' && width > Math.max(STREAM, WIDE_ENOUGH * frame.metres);
  for (const index of under(isRiver)) {
    const { house = 0, shop = 0, block = 0 } = squares[index]?.cover ?? {};
    if (house + shop + block < 0.15) grounds[index] = 'water';
  }
  let roads = new Set<number>();
  for (const [rank, most] of MOST_ROAD.entries()) {
    const more = new Set([...roads, ...under((one) => one.rank === rank)]);
    if (roads.size > 0 && more.size > most * squares.length) break;
    roads = more;
  }
  // Whatever can be driven or walked over water stays a way over it.
  for (const index of under(({ kind, bridge }) => bridge && kind !== 'stream'))
    if (grounds[index] === 'water') roads.add(index);
  for (const index of under(({ kind, width = 0 }) => (kind === 'street' || kind === 'main') && width > 4))
    if (grounds[index] === 'water' && (squares[index]?.cover.water ?? 0) < 0.5) roads.add(index);
  for (const index of roads) grounds[index] = 'road';
  return grounds;
}

/** A place keeps its own square, unless that is road or water. The square that it ends on can be scavenged. */
function settle([x, y]: Pair, grounds: TownGround[], frame: TownFrame): Cell {
  const own = { x: Math.floor(x), y: Math.floor(y) };
  const groundAt = (cell: Cell): TownGround => grounds[cell.y * frame.width + cell.x] ?? 'open';
  const off = (cell: Cell): number =>
    sameCell(cell, own) ? 0 : span([x, y], [cell.x + 0.5, cell.y + 0.5]) + (BUILT.includes(groundAt(cell)) ? 0 : 0.4);
  const [at = own] = rectangle({ x: own.x - 3, y: own.y - 3 }, { x: own.x + 3, y: own.y + 3 })
    .filter((cell) => isInside(frame, cell) && groundAt(cell) !== 'road' && groundAt(cell) !== 'water')
    .sort((a, b) => off(a) - off(b));
  if (!BUILT.includes(groundAt(at))) grounds[at.y * frame.width + at.x] = 'small';
  return at;
}

export function layTown(survey: Survey, frame: TownFrame): RealTown {
  const box = boxOfFrame(frame);
  const inSquares = ([x, y]: Pair): Pair => [(x - box[0]) / frame.metres, (y - box[1]) / frame.metres];
  const features = featuresIn(box, survey).map((one) => ({
    ...one,
    lines: one.lines.map((line) => line.map(inSquares)),
  }));
  const squares = squaresOf(features, frame);
  const grounds = groundsOf(squares, features, frame);
  const landmarks = survey.landmarks.flatMap(({ name, kind, point }): LandmarkShape[] => {
    const [x, y] = inSquares(point);
    if (!isInside(frame, { x: Math.floor(x), y: Math.floor(y) })) return [];
    const at = settle([x, y], grounds, frame);
    return [{ name, kind, at, spot: [Math.round((x - at.x) * PARTS) || 0, Math.round((y - at.y) * PARTS) || 0] }];
  });
  return {
    frame,
    squares: squares.map(({ x, y, shapes, people }, index) => ({
      at: { x, y },
      ground: grounds[index] ?? 'open',
      shapes,
      people: Math.round(people),
    })),
    landmarks,
    leftOut: survey.landmarks.length - landmarks.length,
  };
}
