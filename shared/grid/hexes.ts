// Hexes with flat tops. Columns B, D, F… are half a hex lower.
import type { Cell, CellTest } from './cell.ts';
import type { Grid } from './grid.ts';

/** From a hex's centre to its corners, and from one column to the next. */
const RADIUS = 1 / Math.sqrt(3);
const COLUMN = 1.5 * RADIUS;

/** Axial coordinates, in which a straight line is straight arithmetic. The third is always minus their sum. */
type Axial = readonly [q: number, r: number];

function axialOf({ x, y }: Cell): Axial {
  return [x, y - (x >> 1)];
}

function nearest(q: number, r: number): Cell {
  const s = -q - r;
  let [wholeQ, wholeR] = [Math.round(q), Math.round(r)];
  const wholeS = Math.round(s);
  const [offQ, offR, offS] = [Math.abs(wholeQ - q), Math.abs(wholeR - r), Math.abs(wholeS - s)];
  if (offQ > offR && offQ > offS) wholeQ = -wholeR - wholeS;
  else if (offR > offS) wholeR = -wholeQ - wholeS;
  return { x: wholeQ + 0, y: wholeR + (wholeQ >> 1) + 0 };
}

function distance(a: Cell, b: Cell): number {
  const [[fromQ, fromR], [toQ, toR]] = [axialOf(a), axialOf(b)];
  const [q, r] = [toQ - fromQ, toR - fromR];
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

const STEPS: readonly Axial[] = [
  [-1, 0],
  [0, -1],
  [1, -1],
  [-1, 1],
  [0, 1],
  [1, 0],
];

function around(cell: Cell): Cell[] {
  const [q, r] = axialOf(cell);
  return STEPS.map(([dq, dr]) => ({ x: q + dq, y: r + dr + ((q + dq) >> 1) }));
}

/**
 * Whether a line that keeps just to one side of the true one is clear. From each hex it takes the step forward whose
 * hex the line enters first. All of it is whole numbers, so the answer is the same both ways.
 */
function isClearBeside(from: Cell, to: Cell, side: 1 | -1, blocks: CellTest): boolean {
  const [[fromQ, fromR], [toQ, toR]] = [axialOf(from), axialOf(to)];
  const [aimQ, aimR] = [toQ - fromQ, toR - fromR];
  // How far a point lies to one side of the line. A corner, a third of the way to two neighbours, is given times three.
  const offset = (q: number, r: number): number => aimQ * r - aimR * q || side;
  let [q, r] = [0, 0];
  for (;;) {
    const exit = TURN.find(
      ([, before, after]) =>
        offset(3 * q + before[0], 3 * r + before[1]) < 0 && offset(3 * q + after[0], 3 * r + after[1]) > 0,
    );
    if (!exit) return true;
    [q, r] = [q + exit[0][0], r + exit[0][1]];
    if (q === aimQ && r === aimR) return true;
    if (blocks(fromQ + q, fromR + r + ((fromQ + q) >> 1))) return false;
  }
}

/** Each step in turning order, with the corners (times three) at the two ends of the edge that it crosses. */
const TURN: readonly (readonly [step: Axial, before: Axial, after: Axial])[] = [
  [
    [1, 0],
    [2, -1],
    [1, 1],
  ],
  [
    [0, 1],
    [1, 1],
    [-1, 2],
  ],
  [
    [-1, 1],
    [-1, 2],
    [-2, 1],
  ],
  [
    [-1, 0],
    [-2, 1],
    [-1, -1],
  ],
  [
    [0, -1],
    [-1, -1],
    [1, -2],
  ],
  [
    [1, -1],
    [1, -2],
    [2, -1],
  ],
];

export const HEXES: Grid = {
  kind: 'hexes',
  distance,
  around,
  /** A line that runs along edges, or through corners, is blocked only when both its sides are. */
  isClearLine: (from, to, blocks) =>
    distance(from, to) <= 1 || isClearBeside(from, to, 1, blocks) || isClearBeside(from, to, -1, blocks),
  centreOf: ({ x, y }) => ({ x: RADIUS + x * COLUMN, y: y + 0.5 + (x & 1) / 2 }),
  cellAt({ x, y }) {
    const q = (x - RADIUS) / COLUMN;
    return nearest(q, y - 0.5 - q / 2);
  },
  corners: Array.from({ length: 6 }, (_, corner) => ({
    x: RADIUS * Math.cos((corner * Math.PI) / 3),
    y: RADIUS * Math.sin((corner * Math.PI) / 3),
  })),
  extentOf: ({ width, height }) => ({ width: width * COLUMN + RADIUS / 2, height: height + (width > 1 ? 0.5 : 0) }),
};
