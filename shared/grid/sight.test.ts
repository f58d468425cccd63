import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellName, parseCell, rectangle } from './cell.ts';
import { fieldOfView } from './field-of-view.ts';
import { HEXES } from './hexes.ts';
import { buildLayout, isInSight } from './layout.ts';
import { shortestRoute, withinSteps } from './route.ts';
import { SQUARES } from './squares.ts';
import { DOOR_STATES, edgesOf, flatten, gap, merged, outlineOf, segmentsOf, TOUCHING, wallOf } from './walls.ts';

const SIZE = { width: 14, height: 12 };
const CELLS = rectangle({ x: 0, y: 0 }, { x: SIZE.width - 1, y: SIZE.height - 1 });
const cell = fc.constantFrom(...CELLS);

function layoutOf(grid, solid, walls, size = SIZE) {
  const names = new Set(solid.map(cellName));
  const terrainAt = (x, y) => ({
    walkable: !names.has(cellName({ x, y })),
    blocksSight: names.has(cellName({ x, y })),
  });
  return buildLayout(grid, size, terrainAt, walls);
}

/** Walls at odd angles, which never meet a line of sight end on. */
const looseWall = fc
  .array(fc.integer({ min: 0, max: 1200 }), { minLength: 4, maxLength: 4 })
  .map((values) => wallOf(values.map((value, index) => value / 100 + 0.0031 * (index + 1))));

describe.each([SQUARES, HEXES])('on $kind', (grid) => {
  const edgeWall = fc
    .tuple(cell, fc.nat(11))
    .map(([one, side]) => wallOf(flatten(edgesOf(grid, one)[side % grid.corners.length].edge)));
  const cornerWall = fc
    .tuple(cell, cell)
    .map((ends) => wallOf(flatten(ends.map((end) => edgesOf(grid, end)[0].edge[0]))));
  const centreWall = fc.tuple(cell, cell).map((ends) => wallOf(flatten(ends.map((end) => grid.centreOf(end)))));
  const opening = fc
    .tuple(fc.oneof(edgeWall, looseWall), fc.constantFrom('door', 'window'), fc.constantFrom(...DOOR_STATES))
    .map(([wall, kind, state]) => ({ ...wall, kind, state }));
  const anyLayout = fc
    .tuple(
      fc.array(cell, { maxLength: 70, size: 'max' }),
      fc.array(edgeWall, { maxLength: 40, size: 'max' }),
      fc.array(fc.oneof(looseWall, cornerWall, centreWall, opening), { maxLength: 5 }),
    )
    .map(([solid, edges, others]) => layoutOf(grid, solid, [...edges, ...others]));

  test('sight is the same both ways, and the field of view is exactly the cells in sight', async () => {
    await fc.assert(
      fc.property(anyLayout, cell, fc.constantFrom(0, 0, 1, 4, 9), (layout, from, range) => {
        const inSight = CELLS.filter((to) => isInSight(layout, from, to));
        expect(CELLS.filter((to) => isInSight(layout, to, from))).toEqual(inSight);
        const inRange = inSight.filter((to) => range === 0 || grid.distance(from, to) <= range);
        expect(fieldOfView(layout, from, range).sort((a, b) => a - b)).toEqual(
          inRange.map(({ x, y }) => y * SIZE.width + x),
        );
      }),
      { seed: 1, numRuns: 250 },
    );
  });

  test('far across a large map, the field of view is still exactly the cells in sight', async () => {
    const size = { width: 150, height: 120 };
    const far = fc.record({ x: fc.nat(size.width - 1), y: fc.nat(size.height - 1) });
    await fc.assert(
      fc.property(
        fc.array(far, { minLength: 150, maxLength: 300 }),
        fc.array(fc.tuple(far, fc.nat(5)), { minLength: 40, maxLength: 80 }),
        far,
        (solid, edges, from) => {
          const walls = edges.map(([one, side]) =>
            wallOf(flatten(edgesOf(grid, one)[side % grid.corners.length].edge)),
          );
          const layout = layoutOf(grid, solid, walls, size);
          const inSight = rectangle({ x: 0, y: 0 }, { x: size.width - 1, y: size.height - 1 }).filter((to) =>
            isInSight(layout, from, to),
          );
          expect(fieldOfView(layout, from).sort((a, b) => a - b)).toEqual(
            inSight.map(({ x, y }) => y * size.width + x),
          );
        },
      ),
      { seed: 2, numRuns: 3, endOnFailure: true },
    );
  });

  test('thin walls block exactly the lines that cross them, by brute force', async () => {
    const turn = (a, b, c) => ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / gap(a, b);
    await fc.assert(
      fc.property(fc.array(looseWall, { minLength: 1, maxLength: 5 }), cell, cell, (walls, from, to) => {
        const [a, b] = [grid.centreOf(from), grid.centreOf(to)];
        const turns = walls
          .flatMap(({ points }) => segmentsOf(points))
          .map(([p, q]) => [turn(a, b, p), turn(a, b, q), turn(p, q, a), turn(p, q, b)]);
        fc.pre(turns.flat().every((offset) => Math.abs(offset) > 2 * TOUCHING));
        expect(isInSight(layoutOf(grid, [], walls), from, to)).toBe(
          !turns.some(([p, q, r, s]) => p * q < 0 && r * s < 0),
        );
      }),
      { seed: 3, numRuns: 600 },
    );
  });

  test('among the joined walls of open rooms, the field of view is still exactly the cells in sight', async () => {
    const size = { width: 70, height: 60 };
    const spot = fc.record({ x: fc.nat(size.width - 8), y: fc.nat(size.height - 8) });
    const room = fc
      .tuple(spot, fc.nat(6), fc.nat(6))
      .map(([{ x, y }, across, down]) =>
        merged(outlineOf(grid, rectangle({ x, y }, { x: x + across, y: y + down })).slice(2)).map((points) =>
          wallOf(points),
        ),
      );
    const all = rectangle({ x: 0, y: 0 }, { x: size.width - 1, y: size.height - 1 });
    await fc.assert(
      fc.property(fc.array(room, { minLength: 4, maxLength: 20 }), spot, (rooms, from) => {
        const layout = layoutOf(grid, [], rooms.flat(), size);
        const inSight = all.filter((to) => isInSight(layout, from, to));
        expect(fieldOfView(layout, from)).toEqual(inSight.map(({ x, y }) => y * size.width + x));
      }),
      { seed: 5, numRuns: 40, endOnFailure: true },
    );
  });

  test('nothing outside a walled room is seen or reached from inside it', async () => {
    await fc.assert(
      fc.property(cell, cell, fc.nat(), (corner, opposite, pick) => {
        const room = rectangle(corner, opposite);
        const layout = layoutOf(
          grid,
          [],
          merged(outlineOf(grid, room)).map((points) => wallOf(points)),
        );
        const from = room[pick % room.length];
        const inside = room.map(({ x, y }) => y * SIZE.width + x);
        expect(fieldOfView(layout, from).filter((index) => !inside.includes(index))).toEqual([]);
        expect(withinSteps(layout, from, 999)).toHaveLength(room.length - 1);
      }),
      { seed: 4, numRuns: 80 },
    );
  });
});

test("a line grazes a wall's end, but not the join of a wall and a solid square", () => {
  const [from, to, wall] = [parseCell('A1'), parseCell('B2'), wallOf([1, 0, 1, 1])];
  expect(isInSight(layoutOf(SQUARES, [], [wall]), from, to)).toBe(true);
  expect(isInSight(layoutOf(SQUARES, [parseCell('A2')], [wall]), from, to)).toBe(false);
  expect(shortestRoute(layoutOf(SQUARES, [], [wall]), from, to).length).toBe(2);
});

test('two solid squares that meet at a corner hide the diagonal behind them', () => {
  const layout = layoutOf(SQUARES, [parseCell('B1'), parseCell('A2')], []);
  expect(fieldOfView(layout, parseCell('A1'))).toEqual([0, 1, SIZE.width]);
});

test('an open door that lies between two rows can still be walked through', () => {
  const walls = (state) => [
    wallOf([3, 0, 3, 4.62]),
    { ...wallOf([3, 4.62, 3, 5.38], 'door'), state },
    wallOf([3, 5.38, 3, 12]),
  ];
  const walk = (state) => shortestRoute(layoutOf(SQUARES, [], walls(state)), parseCell('C5'), parseCell('D5'))?.length;
  expect([walk('open'), walk('shut')]).toEqual([1, undefined]);
});
