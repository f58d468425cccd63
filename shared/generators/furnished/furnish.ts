// Divides and furnishes a building of any outline, which may face any way.
import { Barriers } from '../../grid/barriers.ts';
import type { Cell, Point } from '../../grid/cell.ts';
import type { Grid } from '../../grid/grid.ts';
import { sideOfPlot, stepFrom, WAYS } from '../../grid/plots.ts';
import {
  along,
  flatten,
  gap,
  gapTo,
  merged,
  type Segment,
  segmentsOf,
  TOUCHING,
  type WallShape,
  wallOf,
} from '../../grid/walls.ts';
import type { Flooring } from '../../model/floorings.ts';
import { cellsUnder } from '../../model/props.ts';
import type { Chance } from '../chance.ts';
import type { Fittings } from '../plan.ts';
import { strewn } from './designs.ts';
import { bordersOf, divide, doorsBetween, ownersOf } from './dividing.ts';
import { type BuildingKind, INTERIORS } from './interiors.ts';
import { boundsOf, keyOf, Space } from './space.ts';

const AFTERMATH = [strewn('litter', 16), strewn('blood', 55), strewn('body', 130)];
/** How far a partition is carried on to meet an outer wall that does not keep to the grid. */
const LONGEST_JOIN = 1.5;

export interface Interior extends Fittings {
  floors: { cell: Cell; name: Flooring }[];
  /** Only the new ones. */
  walls: WallShape[];
}

function turned(cell: Cell, quarters: number): Cell {
  return quarters % 4 === 0 ? cell : turned({ x: 0 - cell.y, y: cell.x }, quarters - 1);
}

/** Where a line, carried on past its end, first meets a wall. It stays as it is if it ends on one, or meets none. */
function meetingOf([from, end]: Segment, walls: readonly Segment[]): Point {
  if (walls.some((wall) => gapTo(wall, end) < TOUCHING)) return end;
  const line: Segment = [end, along([from, end], 1 + LONGEST_JOIN / gap(from, end))];
  const hits = walls.flatMap(([a, b]) => {
    const [near = 0, far = 0] = line.map(({ x, y }) => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x));
    const hit = near * far < 0 && along(line, near / (near - far));
    return hit && gapTo([a, b], hit) < TOUCHING ? [hit] : [];
  });
  return hits.sort((a, b) => gap(end, a) - gap(end, b))[0] ?? end;
}

/**
 * `walls` are the building's own, at any angle. Its front is the side of the first door among them, or else the bottom.
 * Whatever floor could be walked to before still can be, with the doors open.
 */
export function furnish(
  grid: Grid,
  floor: readonly Cell[],
  walls: readonly WallShape[],
  kind: BuildingKind,
  chance: Chance,
): Interior {
  const design = INTERIORS[kind];
  const crossesAny = (some: readonly WallShape[]): ((a: Cell, b: Cell) => boolean) => {
    const barriers = new Barriers(some.map(({ points }) => wallOf(points)));
    return (a, b) => barriers.blockStep(grid.centreOf(a), grid.centreOf(b));
  };
  const ways = walls
    .filter((wall) => wall.kind === 'door')
    .flatMap((door) => {
      const crosses = crossesAny([door]);
      return floor.flatMap((cell) =>
        WAYS.flatMap((way, side) => (crosses(cell, stepFrom(cell, way)) ? [{ cell, side }] : [])),
      );
    });

  // It is all worked out with the front at the bottom, and turned back at the end.
  const quarters = ((ways[0]?.side ?? 2) + 2) % 4;
  const [toPlan, toMap] = [
    (cell: Cell): Cell => turned(cell, 4 - quarters),
    (cell: Cell): Cell => turned(cell, quarters),
  ];
  const isWalled = crossesAny(walls);
  const isJoined = (a: Cell, b: Cell): boolean => !isWalled(toMap(a), toMap(b));
  const chambers = divide(chance, design, floor.map(toPlan), isJoined);
  const doors = doorsBetween(chance, chambers, design.hall, isJoined);
  const doorsteps = [...ways.map(({ cell }) => toPlan(cell)), ...doors.flatMap(({ cell, beyond }) => [cell, beyond])];

  const fittings = chambers.map(({ room, cells }) => {
    const space = new Space(chance, cells, doorsteps, isJoined);
    space.furnish(room.furniture);
    if (room.lamp) space.light(room.lamp);
    space.furnish(AFTERMATH);
    return space.fittings;
  });

  const owners = ownersOf(chambers);
  const edgeOf = ({ cell, beyond }: Record<'cell' | 'beyond', Cell>): Segment =>
    sideOfPlot(grid, toMap(cell), toMap({ x: beyond.x - cell.x, y: beyond.y - cell.y }));
  const doorways = doors.map((door) => flatten(edgeOf(door)));
  const edges = chambers.flatMap((chamber) =>
    bordersOf(chamber, owners, isJoined)
      .filter(({ cell, beyond }) => keyOf(cell) < keyOf(beyond))
      .map(edgeOf),
  );
  const outer = walls.flatMap(({ points }) => segmentsOf(points));
  const joins = edges.flatMap(([a, b]) =>
    (
      [
        [a, b],
        [b, a],
      ] as const
    ).flatMap((line): Segment[] =>
      edges.filter((edge) => gapTo(edge, line[1]) < TOUCHING).length > 1 ? [] : [[line[1], meetingOf(line, outer)]],
    ),
  );
  const plain = edges.filter((edge) => !doorways.some((points) => points.join() === flatten(edge).join()));

  return {
    floors: chambers.flatMap(({ room, cells }) => cells.map((cell) => ({ cell: toMap(cell), name: room.floor }))),
    walls: [
      ...merged([...plain, ...joins]).map((points) => wallOf(points)),
      ...doorways.map(
        (points): WallShape => ({ ...wallOf(points, 'door'), state: chance.chance(0.3) ? 'open' : 'shut' }),
      ),
    ],
    props: fittings
      .flatMap(({ props }) => props)
      .map((prop) => {
        const { x, y } = boundsOf(cellsUnder(prop).map(toMap));
        return { ...prop, at: { x, y }, turn: (prop.turn + quarters) % 4 };
      }),
    lamps: fittings.flatMap(({ lamps }) => lamps).map((lamp) => ({ ...lamp, at: toMap(lamp.at) })),
  };
}
