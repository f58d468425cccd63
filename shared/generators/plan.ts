// A map being generated: terrain by name, rooms, and the openings between them.
import { type Cell, isInside, rectangle, type Size, sameCell } from '../grid/cell.ts';
import type { Grid } from '../grid/grid.ts';
import { around } from '../grid/squares.ts';
import { edgesOf, flatten, merged, type Segment, type WallShape, wallOf } from '../grid/walls.ts';
import type { PropShape } from '../model/props.ts';
import { Chance } from './chance.ts';

export interface Box extends Cell, Size {}

export interface Fittings {
  /** `finds` are items by name, with their counts. The prop holds the first that the campaign has. */
  props: (PropShape & { finds: [string, number][] })[];
  lamps: { at: Cell; radius: number }[];
}

export interface Generated extends Fittings {
  /** By y × width + x. */
  terrain: string[];
  walls: WallShape[];
}

export function cellsIn({ x, y, width, height }: Box): Cell[] {
  return width > 0 && height > 0 ? rectangle({ x, y }, { x: x + width - 1, y: y + height - 1 }) : [];
}

const OUTDOORS = 0;

export class Plan extends Chance {
  readonly grid: Grid;
  readonly whole: Box;
  private readonly terrain: string[];
  private readonly rooms: number[];
  private readonly openings = new Map<string, { kind: 'door' | 'window'; cells: Cell[] }>();
  private roomCount = 0;

  constructor(grid: Grid, { width, height }: Size, seed: number) {
    super(seed);
    this.grid = grid;
    this.whole = { x: 0, y: 0, width, height };
    this.terrain = Array<string>(width * height).fill('');
    this.rooms = Array<number>(width * height).fill(OUTDOORS);
  }

  /** Smooth hills and hollows from 0 to 1, about `scale` cells across. */
  noise(scale: number): (cell: Cell) => number {
    const across = Math.ceil(this.whole.width / scale) + 2;
    const knots = Array.from(
      { length: across * (Math.ceil(this.whole.height / scale) + 2) },
      () => this.between(0, 1000) / 1000,
    );
    const blend = (a: number, b: number, share: number): number => a + (b - a) * share * share * (3 - 2 * share);
    return ({ x, y }) => {
      const [column, row] = [Math.floor(x / scale), Math.floor(y / scale)];
      const level = (line: number): number =>
        blend(knots[line * across + column] ?? 0, knots[line * across + column + 1] ?? 0, x / scale - column);
      return blend(level(row), level(row + 1), y / scale - row);
    };
  }

  at(cell: Cell): string | undefined {
    return isInside(this.whole, cell) ? this.terrain[this.indexOf(cell)] : undefined;
  }

  paint(cells: readonly Cell[], name: string): void {
    for (const cell of cells) if (isInside(this.whole, cell)) this.terrain[this.indexOf(cell)] = name;
  }

  roomAt(cell: Cell): number | undefined {
    return isInside(this.whole, cell) ? this.rooms[this.indexOf(cell)] : undefined;
  }

  isOutdoors(cell: Cell): boolean {
    return this.roomAt(cell) === OUTDOORS;
  }

  addRoom(box: Box): void {
    this.roomCount += 1;
    this.paint(cellsIn(box), 'floor');
    for (const cell of cellsIn(box)) this.rooms[this.indexOf(cell)] = this.roomCount;
  }

  /** The pairs of cells, one in the box and one out of it, that share an edge. */
  bordersOf(box: Box): [Cell, Cell][] {
    const isOut = (cell: Cell): boolean =>
      isInside(this.whole, cell) && !isInside(box, { x: cell.x - box.x, y: cell.y - box.y });
    return cellsIn(box).flatMap((cell) =>
      edgesOf(this.grid, cell).flatMap(({ beyond }): [Cell, Cell][] => (isOut(beyond) ? [[cell, beyond]] : [])),
    );
  }

  /** The first opening made in an edge stays. */
  open(kind: 'door' | 'window', cells: [Cell, Cell] | undefined): void {
    if (cells && !this.openings.has(this.keyOf(...cells))) this.openings.set(this.keyOf(...cells), { kind, cells });
  }

  /** Puts something in the way, but only where it can be walked round and blocks no door. */
  obstruct(cells: readonly Cell[], name: string): void {
    const room = this.roomAt(cells[0] ?? this.whole);
    const near = cells.flatMap((cell) => [cell, ...around(cell)]);
    const isClear = (cell: Cell): boolean => !BLOCKING.includes(this.at(cell) ?? '');
    const doorsteps = [...this.openings.values()].flatMap((one) => (one.kind === 'door' ? one.cells : []));
    const isFree = cells.every((cell) => this.roomAt(cell) === room && !doorsteps.some((step) => sameCell(step, cell)));
    // Out of doors it keeps off the walls and the map's edge too, where the way past may be one cell wide.
    if (isFree && near.every((cell) => isClear(cell) && (room !== OUTDOORS || this.isOutdoors(cell))))
      this.paint(cells, name);
  }

  finish(): Generated {
    const walls: WallShape[] = [];
    const plain: Segment[] = [];
    for (const cell of cellsIn(this.whole).filter((one) => !this.isOutdoors(one))) {
      const room = this.roomAt(cell) ?? OUTDOORS;
      for (const { edge, beyond } of edgesOf(this.grid, cell).filter(
        (one) => (this.roomAt(one.beyond) ?? OUTDOORS) < room,
      )) {
        const opening = isInside(this.whole, beyond) ? this.openings.get(this.keyOf(cell, beyond)) : undefined;
        if (opening) walls.push(wallOf(flatten(edge), opening.kind));
        else plain.push(edge);
      }
    }
    return {
      props: [],
      lamps: [],
      terrain: this.terrain,
      walls: [...merged(plain).map((points) => wallOf(points)), ...walls],
    };
  }

  private indexOf({ x, y }: Cell): number {
    return y * this.whole.width + x;
  }

  private keyOf(a: Cell, b: Cell): string {
    return [this.indexOf(a), this.indexOf(b)].sort((one, other) => one - other).join();
  }
}

const BLOCKING = ['crate', 'obstacle', 'water', 'wall', 'building'];
