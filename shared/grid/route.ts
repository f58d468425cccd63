import { type Cell, isInside, type Size } from './cell.ts';
import { CheapestFirst } from './cheapest-first.ts';
import { type CellTest, DIRECTIONS, distance } from './squares.ts';

export interface Footing extends Size {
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

function canStep(footing: Footing, x: number, y: number, step: Cell): boolean {
  const [toX, toY] = [x + step.x, y + step.y];
  if (!isInside(footing, { x: toX, y: toY }) || !footing.walkable(toX, toY) || footing.barred?.(toX, toY)) return false;
  return step.x === 0 || step.y === 0 || (footing.walkable(toX, y) && footing.walkable(x, toY));
}

/** The shortest walk in eight directions (A*). A diagonal counts as `diagonal`. */
export function shortestRoute(footing: Footing, from: Cell, to: Cell, diagonal = 1): Route | undefined {
  const { width, height } = footing;
  const slant = diagonal === 1 ? 1 + STRAIGHTENING : diagonal;
  const cellAt = (index: number): Cell => ({ x: index % width, y: Math.floor(index / width) });
  const [start, goal] = [from.y * width + from.x, to.y * width + to.x];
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
    for (const step of DIRECTIONS) {
      if (!canStep(footing, x, y, step)) continue;
      const next = here + step.y * width + step.x;
      const reached = (cost[here] ?? 0) + (step.x !== 0 && step.y !== 0 ? slant : 1);
      if (reached >= (cost[next] ?? 0)) continue;
      cost[next] = reached;
      cameFrom[next] = here;
      const [across, down] = [Math.abs(to.x - x - step.x), Math.abs(to.y - y - step.y)];
      open.push(next, reached + Math.max(across, down) + (slant - 1) * Math.min(across, down));
    }
  }
  if (here === undefined) return undefined;

  const cells = [cellAt(goal)];
  for (let index = goal; index !== start; index = cameFrom[index] ?? start)
    cells.push(cellAt(cameFrom[index] ?? start));
  return { cells: cells.reverse(), length: diagonal === 1 ? cells.length - 1 : (cost[goal] ?? 0) };
}

/** Every other cell within so many steps, with the steps that it takes. */
export function withinSteps(footing: Footing, from: Cell, limit: number): { cell: Cell; steps: number }[] {
  const seen = new Set([from.y * footing.width + from.x]);
  const found = [{ cell: from, steps: 0 }];
  for (const { cell, steps } of found) {
    if (steps >= limit) break;
    for (const step of DIRECTIONS) {
      const next = { x: cell.x + step.x, y: cell.y + step.y };
      if (!canStep(footing, cell.x, cell.y, step) || seen.has(next.y * footing.width + next.x)) continue;
      seen.add(next.y * footing.width + next.x);
      found.push({ cell: next, steps: steps + 1 });
    }
  }
  return found.slice(1);
}

/** The cells along a straight drag, so that a fast pointer leaves no gaps. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const steps = distance(from, to);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / (steps || 1)),
    y: Math.round(from.y + ((to.y - from.y) * step) / (steps || 1)),
  }));
}
