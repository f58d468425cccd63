import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellName, isInside, rectangle } from '../../grid/cell.ts';
import { GRIDS } from '../../grid/grids.ts';
import { buildLayout } from '../../grid/layout.ts';
import { isWalkable, withinSteps } from '../../grid/route.ts';
import { along, flatten, segmentsOf, wallOf } from '../../grid/walls.ts';
import { cellsUnder, heightOf } from '../../model/props.ts';
import { Chance } from '../chance.ts';
import { generatePlace, usualSize } from '../places.ts';
import { furnish } from './furnish.ts';
import { INTERIORS } from './interiors.ts';
import { PREMISES } from './premises.ts';

const cellsOf = ({ width, height }) => rectangle({ x: 0, y: 0 }, { x: width - 1, y: height - 1 });
const onBothGrids = (kinds) => Object.keys(kinds).flatMap((kind) => Object.keys(GRIDS).map((grid) => [kind, grid]));
const solid = (props) => props.filter((prop) => heightOf(prop) !== 'flat');
const seeds = fc.nat(1_000_000);

/** The names of all that can be walked to from the first free one of some cells, with every door in one state. */
function reached(grid, size, { walls, props }, from, state) {
  const layout = buildLayout(
    grid,
    size,
    () => ({ walkable: true, blocksSight: false }),
    walls.map((wall) => ({ ...wall, state })),
    solid(props).flatMap((prop) => cellsUnder(prop).map((cell) => ({ cell, isTall: false }))),
  );
  const start = from.find((cell) => isWalkable(layout, cell));
  return new Set([start, ...withinSteps(layout, start, 1e4).map(({ cell }) => cell)].map(cellName));
}

function expectOrder(grid, size, place, floor) {
  const covered = place.props.flatMap(cellsUnder);
  expect(covered.filter((cell) => !isInside(size, cell))).toEqual([]);
  expect(new Set(covered.map(cellName)).size).toBe(covered.length);
  const [open, blocked] = [
    reached(grid, size, place, floor, 'open'),
    solid(place.props).flatMap(cellsUnder).map(cellName),
  ];
  expect(floor.map(cellName).filter((name) => !open.has(name) && !blocked.includes(name))).toEqual([]);
  const isInReach = (prop) =>
    cellsUnder(prop).some((cell) => grid.around(cell).some((one) => one.x >= 0 && open.has(cellName(one))));
  expect(solid(place.props).filter((prop) => !isInReach(prop))).toEqual([]);
}

test.each(onBothGrids(PREMISES))(
  'a %s on %s of any size has straight walls, and nothing out of reach',
  (kind, name) => {
    const side = fc.oneof(fc.integer({ min: 8, max: 14 }), fc.integer({ min: 8, max: 36 }));
    const property = fc.property(fc.record({ width: side, height: side }), seeds, (size, seed) => {
      const place = generatePlace(kind, GRIDS[name], size, seed);
      expectOrder(GRIDS[name], size, place, cellsOf(size));
      const segments = place.walls.flatMap(({ points }) => segmentsOf(points));
      expect(segments.filter(([from, to]) => from.x !== to.x && from.y !== to.y)).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 8 });
  },
);

const TELLING = {
  pharmacy: ['medicines', 'counter', 'cross'],
  grocer: ['groceries', 'produce', 'fridge'],
  police: ['bars', 'patrol', 'locker'],
  clinic: ['cot', 'ambulance', 'cross'],
  school: ['blackboard', 'desk', 'bus'],
  garage: ['workbench', 'pump', 'tyres'],
  church: ['altar', 'pew', 'grave'],
  farm: ['crops', 'tractor', 'hay'],
  flats: ['bed', 'sofa', 'toilet'],
};

test.each(Object.keys(PREMISES))('a %s has a sign, its own furniture, loot, lamps and windows', (kind) => {
  for (const seed of [1, 2, 3]) {
    const { props, lamps, walls } = generatePlace(kind, GRIDS.hexes, usualSize(kind), seed);
    expect(props.map(({ type }) => type)).toEqual(expect.arrayContaining(['sign', ...TELLING[kind]]));
    expect(props.filter(({ finds }) => finds.length > 0).length).toBeGreaterThan(3);
    expect(lamps).not.toEqual([]);
    expect(walls.map((wall) => wall.kind)).toContain('window');
  }
});

/** An L, turned by any angle, with a door in its first side. */
function crookedBuilding(grid, angle) {
  const corners = [
    [-7, 6],
    [7, 6],
    [7, -1],
    [1, -1],
    [1, -6],
    [-7, -6],
    [-7, 6],
  ].map(([x, y]) => ({
    x: 12.01 + x * Math.cos(angle) - y * Math.sin(angle),
    y: 12.02 + x * Math.sin(angle) + y * Math.cos(angle),
  }));
  const [left, right] = [0.42, 0.58].map((share) => along(corners, share));
  const walls = [wallOf(flatten([left, right]), 'door'), wallOf(flatten([right, ...corners.slice(1), left]))];
  const size = { width: 28, height: 24 };
  const inside = reached(grid, size, { walls, props: [] }, [grid.cellAt({ x: 12, y: 12 })], 'shut');
  return { size, walls, floor: cellsOf(size).filter((cell) => inside.has(cellName(cell))) };
}

test.each(onBothGrids(INTERIORS))('a crooked outline is furnished as a %s on %s', (kind, name) => {
  const grid = GRIDS[name];
  const property = fc.property(fc.integer({ min: 0, max: 359 }), seeds, (degrees, seed) => {
    const { size, walls, floor } = crookedBuilding(grid, (degrees * Math.PI) / 180);
    const interior = furnish(grid, floor, walls, kind, new Chance(seed));
    const names = floor.map(cellName);
    expect(interior.floors.map(({ cell }) => cellName(cell)).sort()).toEqual(names.toSorted());
    expect(interior.props.flatMap(cellsUnder).filter((cell) => !names.includes(cellName(cell)))).toEqual([]);
    expect(solid(interior.props).length).toBeGreaterThan(5);
    expectOrder(grid, size, { ...interior, walls: [...walls, ...interior.walls] }, [{ x: 0, y: 0 }, ...floor]);
  });
  fc.assert(property, { seed: 1, numRuns: 6 });
});
