// A fight map from the true outlines round one spot of a town. One building is furnished, and the others are solid.

import type { Cell, Size } from '../../grid/cell.ts';
import { isInside } from '../../grid/cell.ts';
import type { Grid } from '../../grid/grid.ts';
import { plotOf, sideOfPlot, stepFrom, WAYS } from '../../grid/plots.ts';
import type { Pair } from '../../grid/polygons.ts';
import { areaOf, boxRound, encloses, grown, isInBox, legsOf, nearestOn, pairsOf, span } from '../../grid/polygons.ts';
import { around } from '../../grid/squares.ts';
import type { Segment, WallShape } from '../../grid/walls.ts';
import { flatten, merged, wallOf } from '../../grid/walls.ts';
import type { LandmarkKind, ShapeKind, TownShape } from '../../model/towns.ts';
import { type BUILDING_KINDS, isBuilding, isLine, SHAPE_KINDS } from '../../model/towns.ts';
import { near, strewn } from '../furnished/designs.ts';
import { furnish } from '../furnished/furnish.ts';
import type { BuildingKind } from '../furnished/interiors.ts';
import { INTERIORS } from '../furnished/interiors.ts';
import { TRAFFIC } from '../furnished/plot.ts';
import { PREMISES } from '../furnished/premises.ts';
import { LOOT } from '../furnished/rooms.ts';
import { boundsOf, keyOf, Space } from '../furnished/space.ts';
import type { Generated } from '../plan.ts';
import { cellsIn, Plan } from '../plan.ts';
import type { Outline } from './outlook.ts';
import { bearingsOf, buildingAt, standInAt } from './outlook.ts';

export interface RealSpot {
  /** In metres, as `spot` is. */
  shapes: readonly TownShape[];
  spot: Pair;
  /** How far from the spot its building may be. */
  reach: number;
  /** A real place has a building though none is mapped, and its name on a sign. */
  place?: { name: string; kind: LandmarkKind };
}

const INSIDES: Record<LandmarkKind | (typeof BUILDING_KINDS)[number], BuildingKind> = {
  ...{ pharmacy: 'pharmacy', hospital: 'clinic', police: 'police', food: 'grocer', hardware: 'hardware' },
  ...{ fuel: 'garage', fire: 'firehouse', school: 'school', worship: 'church' },
  ...{ house: 'farm', shop: 'grocer', block: 'flats' },
};
const GROUNDS: Partial<Record<ShapeKind, string>> = {
  ...{ works: 'concrete', farm: 'dirt', sand: 'dirt', paved: 'paving', water: 'water', stream: 'water' },
  ...{ park: 'grass', forest: 'grass', path: 'paving', rail: 'cobbles', street: 'road', main: 'road' },
};
/** Of a larger building, so much is furnished, in cells. */
const LARGEST = { width: 26, height: 18 };
/** The scale is chosen to give a building about so many cells. */
const USUAL_FLOOR = 220;
const PAVEMENT_METRES = 2.2;
/** In square metres. A larger home is flats. */
const LARGEST_HOUSE = 260;
const [, , DOWN] = WAYS;

/** The largest part of some cells that hangs together. */
function largestPart(cells: readonly Cell[]): Cell[] {
  const left = new Map(cells.map((cell) => [keyOf(cell), cell]));
  let largest: Cell[] = [];
  for (const [key, start] of left) {
    const part = [start];
    left.delete(key);
    for (const cell of part)
      for (const way of WAYS) if (left.delete(keyOf(stepFrom(cell, way)))) part.push(stepFrom(cell, way));
    if (part.length > largest.length) largest = part;
  }
  return largest;
}

function layGround(plan: Plan, outlines: readonly Outline[], pointOf: (cell: Cell) => Pair, metres: number): void {
  const cells = cellsIn(plan.whole);
  const under = (outline: Outline, more = 0): Cell[] => {
    const reach = Math.max((outline.width ?? 0) / 2, 0.6 * metres) + more;
    const [box, legs] = [grown(boxRound(outline.lines.flat()), reach), outline.lines.flatMap(legsOf)];
    const holds = (point: Pair): boolean =>
      isInBox(box, point) &&
      (isLine(outline)
        ? legs.some((leg) => span(point, nearestOn(leg, point)) <= reach)
        : encloses(outline.lines, point));
    return cells.filter((cell) => holds(pointOf(cell)));
  };
  const built = outlines.filter(isBuilding).flatMap((outline) => under(outline));
  plan.paint(cells, built.length > 0.4 * cells.length ? 'cobbles' : 'grass');
  for (const kind of SHAPE_KINDS) {
    const [some, ground] = [outlines.filter((outline) => outline.kind === kind), GROUNDS[kind]];
    if (kind === 'path')
      for (const street of outlines.filter((one) => GROUNDS[one.kind] === 'road' && (one.width ?? 0) > 5))
        plan.paint(under(street, PAVEMENT_METRES), 'paving');
    // A brook can be waded.
    for (const outline of some)
      if (ground) plan.paint(under(outline), kind === 'stream' && (outline.width ?? 0) < 4 ? 'dirt' : ground);
  }
  plan.paint(built, 'building');
}

/** Walls round the floor, with the front door first. The door gives onto the open ground, by a passage if need be. */
function shellOf(plan: Plan, floor: readonly Cell[], kind: BuildingKind): { walls: WallShape[]; doorsteps: Cell[] } {
  const { entrance, doors, glass } = INTERIORS[kind];
  const [inside, box] = [new Set(floor.map(keyOf)), boundsOf(floor)];
  const isOpen = (cell: Cell): boolean =>
    !inside.has(keyOf(cell)) && !['building', 'water', undefined].includes(plan.at(cell));
  const sides = WAYS.flatMap((way) => floor.map((cell) => ({ cell, way, beyond: stepFrom(cell, way) }))).filter(
    ({ beyond }) => !inside.has(keyOf(beyond)),
  );
  const street = new Set(largestPart(cellsIn(plan.whole).filter(isOpen)).map(keyOf));
  const flaw = ({ cell, way, beyond }: (typeof sides)[number]): number =>
    Math.abs(cell.x + 0.5 - box.x - entrance * box.width) +
    2 * (box.y + box.height - cell.y) +
    (way === DOWN ? 0 : 40) +
    (street.has(keyOf(beyond)) ? 0 : 200);
  const ranked = sides.toSorted((a, b) => flaw(a) - flaw(b));
  const [front] = ranked;
  if (!front) return { walls: [], doorsteps: [] };
  for (
    let cell = front.beyond;
    isInside(plan.whole, cell) && !street.has(keyOf(cell)) && !inside.has(keyOf(cell));
    cell = stepFrom(cell, front.way)
  )
    plan.paint([cell], 'paving');
  const open = ranked.filter(({ beyond }) => isOpen(beyond));
  const wide = Math.min(doors, Math.ceil(box.width / 4));
  const isLeaf = ({ cell, way }: (typeof sides)[number]): boolean =>
    way === front.way && cell.y === front.cell.y && cell.x > front.cell.x && cell.x < front.cell.x + wide;
  const back = open.findLast(({ way, beyond }) => way !== front.way && street.has(keyOf(beyond)));
  const ways = [front, ...open.filter(isLeaf), ...(back ? [back] : [])];
  const windows = open.filter(
    (side) =>
      !ways.includes(side) && (side.cell.x + side.cell.y) % 3 > 0 && plan.chance(side.way === DOWN ? glass : glass / 2),
  );
  const edgeOf = ({ cell, way }: (typeof sides)[number]): Segment => sideOfPlot(plan.grid, cell, way);
  const plain = sides.filter((side) => !ways.includes(side) && !windows.includes(side));
  return {
    walls: [
      ...ways.map((side) => wallOf(flatten(edgeOf(side)), 'door')),
      ...windows.map((side) => wallOf(flatten(edgeOf(side)), 'window')),
      ...merged(plain.map(edgeOf)).map((points) => wallOf(points)),
    ],
    doorsteps: ways.map(({ beyond }) => beyond),
  };
}

export function generateRealPlace(
  { shapes, spot, reach, place }: RealSpot,
  grid: Grid,
  seed: number,
): Generated & Size {
  const mapped = shapes.map((shape): Outline => ({ ...shape, lines: shape.lines.map(pairsOf) }));
  const building = buildingAt(mapped, spot, reach) ?? (place && standInAt(mapped, spot));
  const { origin, out, apron } = bearingsOf(mapped, spot, building);
  const metres = building ? Math.max(0.75, Math.min(1.75, Math.sqrt(areaOf(building.lines) / USUAL_FLOOR))) : 1.5;
  const pitch = plotOf(grid, { x: 0, y: 0 }).width;
  const toPlan = ([x, y]: Pair): Pair => [
    ((x - origin[0]) * out[1] - (y - origin[1]) * out[0]) / metres / pitch,
    ((x - origin[0]) * out[0] + (y - origin[1]) * out[1]) / metres,
  ];
  // The part of the building that is furnished, in cells from the origin.
  const [west, north, east, south] = building ? boxRound(building.lines.flat().map(toPlan)) : [-10, -8, 10, 0];
  const left = Math.round(Math.max(west, Math.min(-LARGEST.width / 2, east - LARGEST.width)));
  const top = Math.round(Math.max(north, -LARGEST.height));
  const [wide, deep] = [Math.min(LARGEST.width, Math.round(east) - left), Math.round(Math.min(south, 4)) - top];
  const [margin, below] = [
    Math.max(6, Math.ceil((32 - wide) / 2)),
    Math.max(8, Math.min(16, Math.ceil(apron / metres) + 3)),
  ];
  const plan = new Plan(grid, { width: wide + 2 * margin, height: deep + 3 + below }, seed);
  const pointOf = ({ x, y }: Cell): Pair => {
    const [across, down] = [(x + 0.5 - margin + left) * pitch * metres, (y + 0.5 - 3 + top) * metres];
    return [origin[0] + across * out[1] + down * out[0], origin[1] - across * out[0] + down * out[1]];
  };
  layGround(plan, mapped, pointOf, metres);

  const floor = largestPart(
    cellsIn({ x: margin, y: 3, width: wide, height: deep }).filter(
      (cell) => building && encloses(building.lines, pointOf(cell)),
    ),
  );
  const home = building && areaOf(building.lines) > LARGEST_HOUSE ? 'block' : 'house';
  const kind = INSIDES[place?.kind ?? (building?.kind === 'shop' ? 'shop' : home)];
  const { walls, doorsteps } = shellOf(plan, floor, kind);
  const interior =
    floor.length > 0 ? furnish(grid, floor, walls, kind, plan) : { floors: [], walls: [], props: [], lamps: [] };
  for (const { cell, name } of interior.floors) plan.paint([cell], name);

  const indoors = new Set(floor.map(keyOf));
  const outdoors = cellsIn(plan.whole).filter(
    (cell) => !indoors.has(keyOf(cell)) && plan.at(cell) !== 'building' && plan.at(cell) !== 'water',
  );
  const on = (ground: string): Cell[] => outdoors.filter((cell) => plan.at(cell) === ground);
  const [space, [door]] = [new Space(plan, outdoors, doorsteps), doorsteps];
  const byDoor = outdoors.filter(({ x, y }) => door && y >= door.y && y <= door.y + 1 && Math.abs(x - door.x) <= 6);
  if (place) space.furnish([near('sign', 0.25, 0, { label: place.name })], byDoor);
  if (place?.kind === 'fuel')
    space.furnish(
      PREMISES.garage.forecourt.furniture,
      outdoors.filter(({ y }) => door && y > door.y && y <= door.y + 3),
    );
  space.furnish(TRAFFIC, on('road'));
  space.furnish(
    [
      strewn('streetlight', 60, { lamp: 3 }),
      strewn('bins', 70, { loot: LOOT.rubbish }),
      strewn('litter', 16),
      strewn('blood', 50),
    ],
    on('paving'),
  );
  const lawn = on('grass').filter((cell) =>
    around(cell).every((one) => !indoors.has(keyOf(one)) && plan.at(one) !== 'building'),
  );
  const isWooded = (cell: Cell): boolean =>
    mapped.some((one) => one.kind === 'forest' && encloses(one.lines, pointOf(cell)));
  space.furnish([strewn('tree', 7)], lawn.filter(isWooded));
  space.furnish([strewn('tree', 36)], lawn);
  return {
    ...{ width: plan.whole.width, height: plan.whole.height, terrain: plan.finish().terrain },
    walls: [...walls, ...interior.walls],
    props: [...interior.props, ...space.fittings.props],
    lamps: [...interior.lamps, ...space.fittings.lamps],
  };
}
