// A room or a yard being furnished. Nothing is put where it would cut off any floor, or be out of everyone's reach.
import { type Cell, sameCell } from '../../grid/cell.ts';
import { stepFrom, WAYS } from '../../grid/plots.ts';
import { cellsUnder, heightOf, type PropShape, sizeOfProp } from '../../model/props.ts';
import type { Chance } from '../chance.ts';
import type { Box, Fittings } from '../plan.ts';
import type { Furniture } from './designs.ts';

const STOCKED = 0.3;

export function keyOf({ x, y }: Cell): string {
  return `${x},${y}`;
}

export function boundsOf(cells: readonly Cell[]): Box {
  const least = (read: (cell: Cell) => number): number =>
    cells.reduce((low, cell) => Math.min(low, read(cell)), Number.POSITIVE_INFINITY);
  const [x, y] = [least((cell) => cell.x), least((cell) => cell.y)];
  return { x, y, width: 1 - least((cell) => -cell.x) - x, height: 1 - least((cell) => -cell.y) - y };
}

/** Where things of some length go in a stretch, so many cells apart, with as much to spare at each end. */
function spaced(from: number, to: number, length: number, every: number): number[] {
  const room = Math.round(to) - Math.round(from) - length;
  const count = Math.max(1, Math.floor(room / every) + 1);
  const first = Math.round(from) + Math.floor((room - (count - 1) * every) / 2);
  return Array.from({ length: count }, (_, index) => first + index * every);
}

export class Space {
  readonly fittings: Fittings = { props: [], lamps: [] };
  private readonly chance: Chance;
  private readonly cells: Map<string, Cell>;
  private readonly isJoined: (a: Cell, b: Cell) => boolean;
  /** Doorsteps, and whatever has something on it. */
  private readonly taken: Set<string>;
  /** Each with all the cells of what stands on it. */
  private readonly blocked = new Map<string, Cell[]>();

  constructor(
    chance: Chance,
    cells: readonly Cell[],
    doorsteps: readonly Cell[],
    isJoined: (a: Cell, b: Cell) => boolean = () => true,
  ) {
    this.chance = chance;
    this.cells = new Map(cells.map((cell) => [keyOf(cell), cell]));
    this.taken = new Set(doorsteps.map(keyOf));
    this.isJoined = isJoined;
  }

  /** With `within`, all of it goes on those cells, and its shares are shares of them. */
  furnish(list: readonly Furniture[], within: readonly Cell[] = [...this.cells.values()]): void {
    const [box, allowed] = [boundsOf(within), new Set(within.map(keyOf))];
    for (const furniture of within.length > 0 ? list : []) {
      const { spots, count } = this.spotsFor(furniture, within, box);
      let left = count;
      for (const spot of spots)
        if (left > 0 && cellsUnder(spot).every((cell) => allowed.has(keyOf(cell))) && this.put(spot, furniture))
          left -= 1;
    }
  }

  /** A light on the free cell that is nearest the middle. */
  light(radius: number): void {
    const cells = [...this.cells.values()];
    const { x, y, width, height } = boundsOf(cells);
    const off = (cell: Cell): number => Math.hypot(cell.x + 0.5 - x - width / 2, cell.y + 0.5 - y - height / 2);
    const [at] = cells.filter((cell) => !this.taken.has(keyOf(cell))).sort((a, b) => off(a) - off(b));
    if (at) this.fittings.lamps.push({ at, radius });
  }

  /** The places to try, best first, and how many to fill. */
  private spotsFor(
    { type, turn = 0, where }: Furniture,
    cells: readonly Cell[],
    box: Box,
  ): { spots: PropShape[]; count: number } {
    const { width, height } = sizeOfProp({ type, turn });
    const across = (share: number): number => box.x + share * box.width;
    const down = (share: number): number => box.y + share * box.height;
    const shapeAt = (at: Cell): PropShape => ({ type, turn, at });
    if ('near' in where) {
      const [x, y] = [across(where.near[0]) - width / 2, down(where.near[1]) - height / 2];
      const off = (cell: Cell): number => Math.hypot(cell.x - x, cell.y - y);
      return { spots: cells.toSorted((a, b) => off(a) - off(b)).map(shapeAt), count: 1 };
    }
    if ('oneIn' in where) {
      const count = Math.floor((cells.length + this.chance.between(0, where.oneIn - 1)) / where.oneIn);
      return { spots: this.chance.shuffled(cells).map(shapeAt), count };
    }
    if ('ranks' in where) {
      const [left, top, right, bottom] = where.ranks;
      const spots = spaced(down(top), down(bottom), height, where.every[1]).flatMap((y) =>
        spaced(across(left), across(right), width, where.every[0]).map((x) => shapeAt({ x, y })),
      );
      return { spots, count: spots.length };
    }
    const own = new Set(cells.map(keyOf));
    const spots = WAYS.flatMap((way, side) =>
      (where.walls.includes(side) ? cells : [])
        .map((at) => ({ type, turn: side, at }))
        .filter((spot) => cellsUnder(spot).every((cell) => !own.has(keyOf(stepFrom(cell, way))))),
    );
    return where.count ? { spots: this.chance.shuffled(spots), count: where.count } : { spots, count: spots.length };
  }

  private beside(cell: Cell): Cell[] {
    return WAYS.map((way) => stepFrom(cell, way)).filter(
      (next) => this.cells.has(keyOf(next)) && this.isJoined(cell, next),
    );
  }

  private freeBeside(cells: readonly Cell[]): Cell[] {
    return cells.flatMap((cell) => this.beside(cell)).filter((cell) => !this.blocked.has(keyOf(cell)));
  }

  /** Whether the floor on all sides of something new is still joined, and its neighbours can still be reached. */
  private leavesAWay(cells: readonly Cell[]): boolean {
    const neighbours = cells.flatMap((cell) => this.beside(cell)).map((cell) => this.blocked.get(keyOf(cell)) ?? cells);
    if ([cells, ...neighbours].some((thing) => this.freeBeside(thing).length === 0)) return false;
    const rim = this.freeBeside(cells);
    const found = new Map(rim.slice(0, 1).map((cell) => [keyOf(cell), cell]));
    for (const cell of found.values()) {
      if (rim.every((one) => found.has(keyOf(one)))) return true;
      for (const next of this.freeBeside([cell])) found.set(keyOf(next), next);
    }
    return false;
  }

  private put(shape: PropShape, { label, loot, wrecked = 0, lamp }: Furniture): boolean {
    const cells = cellsUnder(shape);
    const isWhole = cells.every(
      (cell) => sameCell(cell, shape.at) || this.beside(cell).some((one) => cells.some((own) => sameCell(own, one))),
    );
    if (!isWhole || cells.some((cell) => this.taken.has(keyOf(cell)))) return false;
    const broken = this.chance.chance(wrecked);
    if (heightOf({ ...shape, broken }) !== 'flat') {
      for (const cell of cells) this.blocked.set(keyOf(cell), cells);
      if (!this.leavesAWay(cells)) {
        for (const cell of cells) this.blocked.delete(keyOf(cell));
        return false;
      }
    }
    for (const cell of cells) this.taken.add(keyOf(cell));
    this.fittings.props.push({
      ...shape,
      ...(broken && { broken }),
      ...(label && { label }),
      variety: this.chance.between(0, 9999),
      finds: loot && !broken ? this.findsAmong(loot) : [],
    });
    if (lamp) this.fittings.lamps.push({ at: shape.at, radius: lamp });
    return true;
  }

  /** The first that could hold something always does. */
  private findsAmong(loot: readonly string[]): [string, number][] {
    const isFirst = this.fittings.props.every(({ finds }) => finds.length === 0);
    return (isFirst || this.chance.chance(STOCKED) ? this.chance.shuffled(loot) : []).map((entry) => {
      const [name = '', most = '1'] = entry.split('*');
      return [name, this.chance.between(1, Number(most))];
    });
  }
}
