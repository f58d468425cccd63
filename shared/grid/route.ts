import memoizeOne from 'memoize-one';
import type { Cell, CellTest } from './cell.ts';
import { LONGEST_MAP_SIDE } from './cell.ts';
import type { Grid } from './grid.ts';
import { CheapestFirst } from './heap.ts';
import { HEXES } from './hexes.ts';
import type { Layout } from './layout.ts';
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
/** As a cost, it is one that no route can better. */
const BLOCKED = -1;

export function isWalkable({ width, height, walkable }: Layout, { x, y }: Cell): boolean {
  return x >= 0 && y >= 0 && x < width && y < height && walkable[y * width + x] === 1;
}

/** The steps from a cell in an even column, then those from one in an odd column. They differ only on hexes. */
const STEPS = new Map(
  [SQUARES, HEXES].map((grid) => [
    grid,
    [0, 1].map((column) => grid.around({ x: column, y: 0 }).map(({ x, y }) => ({ x: x - column, y }))),
  ]),
);

/** Searches share this memory, so that a short walk on a large map costs no more than on a small one. */
class Scratch {
  /** A cell has been reached by the current search if it holds that search's number. */
  readonly reachedIn = new Uint32Array(LONGEST_MAP_SIDE ** 2);
  readonly cost = new Float64Array(LONGEST_MAP_SIDE ** 2);
  readonly cameFrom = new Int32Array(LONGEST_MAP_SIDE ** 2);
  readonly queue = new Int32Array(LONGEST_MAP_SIDE ** 2);
  search = 0;
}

let scratch: Scratch | undefined;

function newSearch(): Scratch {
  scratch ??= new Scratch();
  scratch.search += 1;
  return scratch;
}

/** By column, odd or even, times 8, and then by bit: how far each step goes in the arrays, and how long it is. */
const stepTables = memoizeOne((grid: Grid, width: number, slant: number) => {
  const [jumps, lengths] = [new Int32Array(16), new Float64Array(16)];
  for (const [column, own] of (STEPS.get(grid) ?? []).entries())
    for (const [bit, { x, y }] of own.entries()) {
      jumps[8 * column + bit] = y * width + x;
      lengths[8 * column + bit] = grid === SQUARES && x !== 0 && y !== 0 ? slant : 1;
    }
  return { jumps, lengths };
});

/** One bit for each step that can be taken from a cell. A diagonal needs open ground on both its sides. */
function workOutExits(layout: Layout, index: number): number {
  const { grid, width, height, walkable, barriers } = layout;
  const x = index % width;
  const y = (index - x) / width;
  const steps = STEPS.get(grid)?.[x & 1] ?? [];
  const isOpen = barriers.isEmpty || !barriers.isNear(grid.centreOf({ x, y }));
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
    if (isOpen || !barriers.blockStep(grid.centreOf({ x, y }), grid.centreOf({ x: toX, y: toY }))) exits |= 1 << bit;
  }
  layout.exits[index] = exits;
  return exits;
}

/**
 * Spreads out from some cells, up to a goal or a number of steps, and answers how many cells it queued. Where every step
 * counts the same, cells are simply taken in the order found, which is quicker on a cluttered map than A* with its heap.
 */
function spread(
  footing: Footing,
  { reachedIn, cost, cameFrom, queue, search }: Scratch,
  starts: readonly Cell[],
  { goal = -1, limit = Number.POSITIVE_INFINITY, diagonal = 1 }: { goal?: number; limit?: number; diagonal?: number },
): number {
  const { grid, width, exits, isBlocked } = footing;
  const { jumps, lengths } = stepTables(grid, width, diagonal === 1 ? 1 + STRAIGHTENING : diagonal);
  const heap = diagonal === 1 ? undefined : new CheapestFirst();
  let [head, tail] = [0, 0];
  for (const { x, y } of starts) {
    const start = y * width + x;
    if (reachedIn[start] === search) continue;
    reachedIn[start] = search;
    cost[start] = 0;
    queue[tail++] = start;
    heap?.push(start, 0);
  }
  for (;;) {
    const here = heap ? heap.pop() : head < tail ? (queue[head++] ?? -1) : -1;
    if (here < 0 || here === goal) return tail;
    const soFar = cost[here] ?? 0;
    if (soFar >= limit) return tail;
    const column = (here % width) & 1;
    for (let left = (exits[here] || workOutExits(footing, here)) & ~WORKED_OUT; left !== 0; left &= left - 1) {
      const step = 8 * column + 31 - Math.clz32(left & -left);
      const next = here + (jumps[step] ?? 0);
      const reached = soFar + (lengths[step] ?? 1);
      if (reachedIn[next] !== search) {
        reachedIn[next] = search;
        cost[next] = isBlocked?.(next % width, Math.floor(next / width)) ? BLOCKED : Number.POSITIVE_INFINITY;
        if (cost[next] !== BLOCKED) queue[tail++] = next;
      }
      if (reached >= (cost[next] ?? 0)) continue;
      cost[next] = reached;
      cameFrom[next] = here;
      heap?.push(next, reached);
    }
  }
}

function cellAtIndex(width: number, index: number): Cell {
  return { x: index % width, y: Math.floor(index / width) };
}

/** The shortest walk. On squares a diagonal counts as `diagonal`. */
export function shortestRoute(footing: Footing, from: Cell, to: Cell, diagonal = 1): Route | undefined {
  const [{ width }, memory] = [footing, newSearch()];
  const { reachedIn, cost, cameFrom, search } = memory;
  const [start, goal] = [from.y * width + from.x, to.y * width + to.x];
  spread(footing, memory, [from], { goal, diagonal });
  if (reachedIn[goal] !== search || cost[goal] === BLOCKED) return undefined;
  const indexes = [goal];
  for (let index = goal; index !== start; index = cameFrom[index] ?? start) indexes.push(cameFrom[index] ?? start);
  const cells = indexes.reverse().map((index) => cellAtIndex(width, index));
  return { cells, length: diagonal === 1 ? cells.length - 1 : (cost[goal] ?? 0) };
}

/** Every other cell within so many steps of the start, or of any of several, nearest first. */
export function withinSteps(footing: Footing, from: Cell | Cell[], limit: number): { cell: Cell; steps: number }[] {
  const memory = newSearch();
  const count = spread(footing, memory, Array.isArray(from) ? from : [from], { limit });
  const found: { cell: Cell; steps: number }[] = [];
  for (let place = 0; place < count; place++) {
    const index = memory.queue[place] ?? 0;
    const steps = Math.floor(memory.cost[index] ?? 0);
    if (steps > 0) found.push({ cell: cellAtIndex(footing.width, index), steps });
  }
  return found;
}

/** By y × width + x, the steps from each cell to the nearest of some. Where there is no way, it is infinite. */
export function stepsToNearest(footing: Footing, starts: readonly Cell[]): Float32Array {
  const memory = newSearch();
  const steps = new Float32Array(footing.width * footing.height).fill(Number.POSITIVE_INFINITY);
  for (const index of memory.queue.subarray(0, spread(footing, memory, starts, {})))
    steps[index] = Math.floor(memory.cost[index] ?? 0);
  return steps;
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
