import type { Cell, CellTest } from './cell.ts';
import type { Grid } from './grid.ts';
import type { Layout } from './layout.ts';
import { CheapestFirst, OldestFirst } from './queues.ts';
import { SQUARES } from './squares.ts';

export interface Footing extends Layout {
  /** Cells that cannot be entered, but that do not close the diagonals past them. */
  isBlocked?: CellTest;
}

export interface Route {
  /** From the start to the end, both included. */
  cells: Cell[];
  length: number;
}

/** Among routes with as many steps, the one with the fewest diagonals looks the most natural. */
const STRAIGHTENING = 1e-6;

const WORKED_OUT = 1 << 8;

export function isWalkable({ width, height, walkable }: Layout, { x, y }: Cell): boolean {
  return x >= 0 && y >= 0 && x < width && y < height && walkable[y * width + x] === 1;
}

/** The steps from a cell in an even column, then those from one in an odd column. They differ only on hexes. */
function stepsOn({ grid }: Layout): Cell[][] {
  return [0, 1].map((column) => grid.around({ x: column, y: 0 }).map(({ x, y }) => ({ x: x - column, y })));
}

/** One bit for each step that can be taken from a cell. A diagonal needs open ground on both its sides. */
function workOutExits(layout: Layout, index: number, steps: readonly Cell[]): number {
  const { grid, width, height, walkable, barriers } = layout;
  const x = index % width;
  const y = (index - x) / width;
  let exits = WORKED_OUT;
  for (let bit = 0; bit < steps.length; bit++) {
    const toX = x + (steps[bit]?.x ?? 0);
    const toY = y + (steps[bit]?.y ?? 0);
    if (toX < 0 || toX >= width || toY < 0 || toY >= height || walkable[toY * width + toX] === 0) continue;
    if (
      grid === SQUARES &&
      toX !== x &&
      toY !== y &&
      (walkable[y * width + toX] === 0 || walkable[toY * width + x] === 0)
    )
      continue;
    if (barriers.isEmpty || !barriers.blockStep(grid.centreOf({ x, y }), grid.centreOf({ x: toX, y: toY })))
      exits |= 1 << bit;
  }
  layout.exits[index] = exits;
  return exits;
}

/**
 * The shortest walk. On squares a diagonal counts as `diagonal`. Where every step counts the same, cells are simply taken
 * in the order found, which is quicker on a cluttered map than A* with its heap.
 */
export function shortestRoute(footing: Footing, from: Cell, to: Cell, diagonal = 1): Route | undefined {
  const { grid, width, height, exits, isBlocked } = footing;
  const slant = diagonal === 1 ? 1 + STRAIGHTENING : diagonal;
  const steps = stepsOn(footing);
  // By column, odd or even, times 8, and then by bit.
  const [jumps, lengths] = [new Int32Array(16), new Float64Array(16)];
  for (const [column, own] of steps.entries()) {
    jumps.set(
      own.map(({ x, y }) => y * width + x),
      8 * column,
    );
    lengths.set(
      own.map(({ x, y }) => (grid === SQUARES && x !== 0 && y !== 0 ? slant : 1)),
      8 * column,
    );
  }
  const [start, goal] = [from.y * width + from.x, to.y * width + to.x];
  // One more than the length, so that 0 is a cell not yet reached, and a short walk touches little memory.
  const cost = new Float64Array(width * height);
  const cameFrom = new Int32Array(width * height);
  const open = diagonal === 1 ? new OldestFirst(width * height) : new CheapestFirst();
  cost[start] = 1;
  let here = start;
  for (; here >= 0 && here !== goal; here = open.pop()) {
    const column = (here % width) & 1;
    const soFar = cost[here] ?? 0;
    for (
      let left = (exits[here] || workOutExits(footing, here, steps[column] ?? [])) & ~WORKED_OUT;
      left !== 0;
      left &= left - 1
    ) {
      const step = 8 * column + 31 - Math.clz32(left & -left);
      const next = here + (jumps[step] ?? 0);
      const reached = soFar + (lengths[step] ?? 1);
      if (reached >= (cost[next] || Number.POSITIVE_INFINITY) || isBlocked?.(next % width, Math.floor(next / width)))
        continue;
      cost[next] = reached;
      cameFrom[next] = here;
      open.push(next, reached);
    }
  }
  if (here < 0) return undefined;
  const indexes = [goal];
  for (let index = goal; index !== start; index = cameFrom[index] ?? start) indexes.push(cameFrom[index] ?? start);
  const cells = indexes.reverse().map((index) => ({ x: index % width, y: Math.floor(index / width) }));
  return { cells, length: diagonal === 1 ? cells.length - 1 : (cost[goal] ?? 1) - 1 };
}

/** Every other cell within so many steps of the start, or of any of several, nearest first. */
export function withinSteps(footing: Footing, from: Cell | Cell[], limit: number): { cell: Cell; steps: number }[] {
  const { width, exits, isBlocked } = footing;
  const [starts, stepsByColumn] = [[from].flat().map(({ x, y }) => ({ x, y })), stepsOn(footing)];
  const seen = new Set(starts.map(({ x, y }) => y * width + x));
  const found = starts.map((cell) => ({ cell, steps: 0 }));
  for (const { cell, steps } of found) {
    if (steps >= limit) break;
    const [index, own] = [cell.y * width + cell.x, stepsByColumn[cell.x & 1] ?? []];
    const open = exits[index] || workOutExits(footing, index, own);
    for (const [bit, step] of own.entries()) {
      const next = { x: cell.x + step.x, y: cell.y + step.y };
      if (!(open & (1 << bit)) || seen.has(next.y * width + next.x) || isBlocked?.(next.x, next.y)) continue;
      seen.add(next.y * width + next.x);
      found.push({ cell: next, steps: steps + 1 });
    }
  }
  return found.slice(starts.length);
}

/** The cells along a straight drag, so that a fast pointer leaves no gaps. */
export function cellsBetween(grid: Grid, from: Cell, to: Cell): Cell[] {
  const steps = grid.distance(from, to);
  const [start, end] = [grid.centreOf(from), grid.centreOf(to)];
  // The nudge keeps a line that runs along an edge to one side of it.
  const along = (a: number, b: number, step: number): number => a + ((b - a) * step) / (steps || 1) + 1e-6;
  return Array.from({ length: steps + 1 }, (_, step) =>
    grid.cellAt({ x: along(start.x, end.x, step), y: along(start.y, end.y, step) }),
  );
}
