import { type Cell, type CellTest, isInside, type Size } from './cell.ts';
import { CheapestFirst } from './cheapest-first.ts';
import type { Grid } from './grid.ts';
import { HEXES } from './hexes.ts';
import { DIRECTIONS } from './squares.ts';

export interface Footing extends Size {
  grid: Grid;
  /** Terrain that can be walked on. A diagonal step needs it on both sides. */
  walkable: CellTest;
  /** Cells that cannot be entered, but that do not close the diagonals past them. */
  barred?: CellTest;
}

export interface Route {
  /** From the start to the end, both included. */
  cells: Cell[];
  length: number;
}

/** Among routes with as many steps, the one with the fewest diagonals looks the most natural. */
const STRAIGHTENING = 1e-6;

/** The steps from a hex depend on whether its column is a low one. */
const HEX_STEPS = [0, 1].map((column) => HEXES.around({ x: column, y: 0 }).map(({ x, y }) => ({ x: x - column, y })));

function stepsFrom({ grid }: Footing, x: number): readonly Cell[] {
  return grid.kind === 'hexes' ? (HEX_STEPS[x & 1] ?? []) : DIRECTIONS;
}

function isDiagonal({ grid }: Footing, step: Cell): boolean {
  return step.x !== 0 && step.y !== 0 && grid.kind === 'squares';
}

function canStep(footing: Footing, x: number, y: number, step: Cell): boolean {
  const [toX, toY] = [x + step.x, y + step.y];
  if (!isInside(footing, { x: toX, y: toY }) || !footing.walkable(toX, toY) || footing.barred?.(toX, toY)) return false;
  return !isDiagonal(footing, step) || (footing.walkable(toX, y) && footing.walkable(x, toY));
}

/** The shortest walk (A*). On squares a diagonal counts as `diagonal`. */
export function shortestRoute(footing: Footing, from: Cell, to: Cell, diagonal = 1): Route | undefined {
  const { width, height } = footing;
  const slant = diagonal === 1 ? 1 + STRAIGHTENING : diagonal;
  const cellAt = (index: number): Cell => ({ x: index % width, y: Math.floor(index / width) });
  const [start, goal] = [from.y * width + from.x, to.y * width + to.x];
  const leastLeft = (x: number, y: number): number => {
    if (footing.grid.kind === 'hexes') return footing.grid.distance({ x, y }, to);
    const [across, down] = [Math.abs(to.x - x), Math.abs(to.y - y)];
    return Math.max(across, down) + (slant - 1) * Math.min(across, down);
  };
  const cost = new Float64Array(width * height).fill(Number.POSITIVE_INFINITY);
  const cameFrom = new Int32Array(width * height);
  const settled = new Uint8Array(width * height);
  const open = new CheapestFirst();
  cost[start] = 0;

  let here: number | undefined = start;
  for (; here !== undefined && here !== goal; here = open.pop()) {
    if (settled[here]) continue;
    settled[here] = 1;
    const { x, y } = cellAt(here);
    for (const step of stepsFrom(footing, x)) {
      if (!canStep(footing, x, y, step)) continue;
      const next = here + step.y * width + step.x;
      const reached = (cost[here] ?? 0) + (isDiagonal(footing, step) ? slant : 1);
      if (reached >= (cost[next] ?? 0)) continue;
      cost[next] = reached;
      cameFrom[next] = here;
      open.push(next, reached + leastLeft(x + step.x, y + step.y));
    }
  }
  if (here === undefined) return undefined;

  const cells = [cellAt(goal)];
  for (let index = goal; index !== start; index = cameFrom[index] ?? start)
    cells.push(cellAt(cameFrom[index] ?? start));
  return { cells: cells.reverse(), length: diagonal === 1 ? cells.length - 1 : (cost[goal] ?? 0) };
}

/** Every other cell within so many steps of the start, or of any of several, nearest first. */
export function withinSteps(footing: Footing, from: Cell | Cell[], limit: number): { cell: Cell; steps: number }[] {
  const starts = [from].flat();
  const seen = new Set(starts.map(({ x, y }) => y * footing.width + x));
  const found = starts.map((cell) => ({ cell, steps: 0 }));
  for (const { cell, steps } of found) {
    if (steps >= limit) break;
    for (const step of stepsFrom(footing, cell.x)) {
      const next = { x: cell.x + step.x, y: cell.y + step.y };
      if (!canStep(footing, cell.x, cell.y, step) || seen.has(next.y * footing.width + next.x)) continue;
      seen.add(next.y * footing.width + next.x);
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
