// A furnished building on its plot: its outer walls, its yard, and the street along the bottom.
import type { Cell } from '../../grid/cell.ts';
import { sideOfPlot, stepFrom, WAYS } from '../../grid/plots.ts';
import { flatten, merged, type Segment, type WallShape, wallOf } from '../../grid/walls.ts';
import { type Box, cellsIn, type Generated, type Plan } from '../plan.ts';
import { type Furniture, near, ranks, strewn } from './designs.ts';
import { furnish } from './furnish.ts';
import { type BuildingKind, INTERIORS } from './interiors.ts';
import { type FurnishedKind, PREMISES, type Premises } from './premises.ts';
import { LOOT } from './rooms.ts';
import { keyOf, Space } from './space.ts';

const LARGEST = { width: 36, height: 16 };
const [UP, RIGHT, DOWN, LEFT] = WAYS;

const PAVEMENT = [
  ranks('streetlight', [0, 0.5, 1, 1], [14, 9], { lamp: 3 }),
  near('bench', 0.7, 0),
  near('bins', 0.77, 0, { loot: LOOT.rubbish }),
  strewn('litter', 14),
  strewn('blood', 45),
];

export const TRAFFIC = [
  strewn('car', 90, { loot: LOOT.car }),
  strewn('car', 90, { turn: 2, loot: LOOT.car, wrecked: 0.15 }),
  strewn('litter', 35),
  strewn('body', 110),
];

/** The front door comes first among the walls. `doorsteps` are outside. */
function shellOf(plan: Plan, box: Box, kind: BuildingKind): { walls: WallShape[]; doorsteps: Cell[] } {
  const { entrance, doors, glass } = INTERIORS[kind];
  const wide = Math.min(doors, Math.ceil(box.width / 4));
  const first = box.x + Math.round(entrance * box.width - wide / 2);
  const backDoor = box.y + Math.floor(box.height / 4);
  const [openings, plain, doorsteps]: [WallShape[], Segment[], Cell[]] = [[], [], []];
  const inside = new Set(cellsIn(box).map(keyOf));
  for (const way of [DOWN, RIGHT, UP, LEFT]) {
    const side = cellsIn(box).filter((cell) => !inside.has(keyOf(stepFrom(cell, way))));
    const glazed = side.map((_, index) =>
      way === LEFT && index === 0 ? glass > 0 : plan.chance(way === DOWN ? glass : glass / 2),
    );
    for (const [index, cell] of side.entries()) {
      const edge = sideOfPlot(plan.grid, cell, way);
      const isDoor = way === DOWN ? cell.x >= first && cell.x < first + wide : way === RIGHT && cell.y === backDoor;
      // Windows come in pairs, with a pier between, and keep off the corners.
      const isWindow = index % 3 > 0 && index < side.length - 1 && glazed[index - (index % 3)];
      if (isDoor) doorsteps.push(stepFrom(cell, way));
      if (isDoor || isWindow) openings.push(wallOf(flatten(edge), isDoor ? 'door' : 'window'));
      else plain.push(edge);
    }
  }
  return { walls: [...openings, ...merged(plain).map((points) => wallOf(points))], doorsteps };
}

/** Where each part of the plot is. A small map goes without the forecourt, then the pavement, then the road. */
function partsOf(
  plan: Plan,
  { yard, forecourt, outbuilding, isRural }: Premises,
): Record<'building' | 'yard' | 'annex' | 'court' | 'pavement' | 'road', Box> {
  const { width, height } = plan.whole;
  const lanes = height >= 16 && !isRural ? 4 : height >= 12 ? 2 : 0;
  const kerb = height - lanes;
  const path = kerb - (isRural ? 1 : height >= 14 ? 2 : 1);
  const front = path - (forecourt && height >= 16 ? (isRural ? 4 : 3) : 0);
  const margin = width >= 24 ? plan.between(2, 3) : 1;
  const yardWidth = Math.min(12, Math.max(1, Math.round(yard.share * width)));
  const annexWidth = outbuilding && width >= 22 ? Math.min(10, Math.round(width / 4)) : 0;
  const spare = width - margin - yardWidth - annexWidth - (width >= 20 ? 1 : 0);
  const [wide, deep] = [Math.min(LARGEST.width, spare), Math.min(isRural ? 9 : LARGEST.height, front - 1)];
  const [x, y] = [margin + Math.floor((spare - wide) / 2), front - deep];
  return {
    building: { x, y, width: wide, height: deep },
    yard: { x: x + wide, y, width: yardWidth, height: path - y },
    annex: { x: x + wide + yardWidth, y: y + 1, width: annexWidth, height: deep - 1 },
    court: { x, y: front, width: wide, height: path - front },
    pavement: { x: 0, y: path, width, height: kerb - path },
    road: { x: 0, y: kerb, width, height: lanes },
  };
}

export function furnishedPlot(plan: Plan, kind: FurnishedKind): Generated {
  const premises: Premises = PREMISES[kind];
  const { yard, forecourt, outbuilding, traffic = [], isRural } = premises;
  const parts = partsOf(plan, premises);
  const { building, annex, court, pavement, road } = parts;
  if (yard.floor) plan.paint(cellsIn(parts.yard), yard.floor);
  if (forecourt) plan.paint(cellsIn(court), forecourt.floor);
  if (!isRural) plan.paint(cellsIn(pavement), 'paving');
  plan.paint(cellsIn(road), isRural ? 'dirt' : 'road');

  const buildings: [Box, BuildingKind][] = [[building, kind]];
  if (outbuilding && annex.width > 0) buildings.push([annex, outbuilding]);
  const built = buildings.map(([box, use]) => {
    const shell = shellOf(plan, box, use);
    return { shell, ...furnish(plan.grid, cellsIn(box), shell.walls, use, plan) };
  });
  const floors = built.flatMap((one) => one.floors);
  for (const { cell, name } of floors) plan.paint([cell], name);
  const doorsteps = built.flatMap(({ shell }) => shell.doorsteps);
  for (const step of isRural ? doorsteps.filter(({ y }) => y >= court.y) : [])
    plan.paint(cellsIn({ ...step, width: 1, height: road.y - step.y }), 'dirt');

  const indoors = new Set(floors.map(({ cell }) => keyOf(cell)));
  const outdoors = cellsIn(plan.whole).filter((cell) => !indoors.has(keyOf(cell)));
  const space = new Space(plan, outdoors, doorsteps);
  const sign: Furniture = near('sign', INTERIORS[kind].entrance - 3 / building.width, 0, {
    label: plan.pick(premises.signs),
  });
  space.furnish([sign], cellsIn({ ...court, height: 1 }));
  space.furnish(yard.furniture, cellsIn(parts.yard));
  space.furnish(forecourt?.furniture ?? [], cellsIn(court));
  space.furnish(isRural ? [] : PAVEMENT, cellsIn(pavement));
  space.furnish([...traffic, ...(isRural ? [strewn('car', 60, { loot: LOOT.car })] : TRAFFIC)], cellsIn(road));

  const inYard = new Set(cellsIn(parts.yard).map(keyOf));
  const lawn = outdoors.filter((cell) => plan.at(cell) === 'grass' && !inYard.has(keyOf(cell)));
  // A tree's crown must not hang into a room.
  const isClear = ({ x, y }: Cell): boolean =>
    cellsIn({ x: x - 1, y: y - 1, width: 3, height: 3 }).every((cell) => !indoors.has(keyOf(cell)));
  space.furnish([strewn('tree', lawn.length > 400 ? 24 : 7)], lawn.filter(isClear));
  plan.paint(
    lawn.filter((cell) => isClear(cell) && plan.chance(0.07)),
    'bush',
  );

  const fittings = [...built, space.fittings];
  return {
    terrain: plan.finish().terrain,
    walls: built.flatMap(({ shell, walls }) => [...shell.walls, ...walls]),
    props: fittings.flatMap(({ props }) => props),
    lamps: fittings.flatMap(({ lamps }) => lamps),
  };
}
