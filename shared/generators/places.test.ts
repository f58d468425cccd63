import { createHash } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { rectangle } from '../grid/cell.ts';
import { GRIDS } from '../grid/grids.ts';
import { buildLayout, patchOf } from '../grid/layout.ts';
import { isWalkable, withinSteps } from '../grid/route.ts';
import { FIGHT_KINDS, generatePlace, isFurnished, PLACE_KINDS } from './places.ts';

const RUNS = { seed: 1, numRuns: 40 };
const BLOCKING = ['crate', 'obstacle', 'water', 'wall', 'building'];
const side = fc.oneof(fc.integer({ min: 8, max: 14 }), fc.integer({ min: 8, max: 40 }));
const [sizes, seeds] = [fc.record({ width: side, height: side }), fc.nat(1_000_000)];
const cellsOf = ({ width, height }) => rectangle({ x: 0, y: 0 }, { x: width - 1, y: height - 1 });

const FIGHTS = FIGHT_KINDS.filter((kind) => !isFurnished(kind)).flatMap((kind) =>
  Object.keys(GRIDS).map((grid) => [kind, grid]),
);

test.each(FIGHTS)('all the ground of a %s on %s can be reached with the doors open', async (kind, grid) => {
  const property = fc.property(sizes, seeds, (size, seed) => {
    const { terrain, walls } = generatePlace(kind, GRIDS[grid], size, seed);
    const layout = buildLayout(
      GRIDS[grid],
      size,
      (x, y) => ({ walkable: !BLOCKING.includes(terrain[y * size.width + x]), blocksSight: false }),
      walls.map((wall) => (wall.kind === 'door' ? { ...wall, state: 'open' } : wall)),
    );
    const ground = cellsOf(size).filter((cell) => isWalkable(layout, cell));
    expect(withinSteps(layout, ground[0], ground.length).length + 1).toBe(ground.length);
  });
  await fc.assert(property, RUNS);
});

test.each(FIGHTS.filter(([kind]) => ['house', 'shop', 'offices'].includes(kind)))(
  'a %s on %s has a door',
  async (kind, grid) => {
    const property = fc.property(sizes, seeds, (size, seed) => {
      expect(generatePlace(kind, GRIDS[grid], size, seed).walls.map((wall) => wall.kind)).toContain('door');
    });
    await fc.assert(property, RUNS);
  },
);

test('the roads of a town all join, and it has a river, woods and three kinds of district', async () => {
  const property = fc.property(sizes, seeds, (size, seed) => {
    const { terrain } = generatePlace('town', GRIDS.squares, size, seed);
    const nameAt = (x, y) => terrain[y * size.width + x];
    const roads = cellsOf(size).filter(({ x, y }) => nameAt(x, y) === 'road');
    expect(patchOf(GRIDS.squares, size, roads[0], nameAt, []).length).toBe(roads.length);
    expect(['water', 'forest', 'suburb', 'small', 'large'].filter((name) => !terrain.includes(name))).toEqual([]);
  });
  await fc.assert(property, { ...RUNS, numRuns: 10 * RUNS.numRuns });
});

test.each(PLACE_KINDS)('the same seed gives the same %s, and another seed another', (kind) => {
  const from = (seed) => generatePlace(kind, GRIDS.squares, { width: 26, height: 16 }, seed);
  expect(from(7)).toEqual(from(7));
  expect(from(7)).not.toEqual(from(8));
});

test.each([7, 129])('a side of %i is refused', (width) => {
  expect(() => generatePlace('street', GRIDS.squares, { width, height: 20 }, 1)).toThrow('from 8 to 128');
});

// Taken from the generators as they were before any was furnished.
test.each([
  ['town', '6cd0f7c867bb'],
  ['street', '1bebc9cc27df'],
  ['house', '8262672493bc'],
  ['shop', 'a1185b10e78f'],
  ['offices', 'fc225e457aef'],
  ['woods', '468a6809ad99'],
  ['field', 'bae937fd97c6'],
  ['shore', '44e80e345988'],
])('a seed gives the %s that it always did', (kind, digest) => {
  const maps = Object.values(GRIDS).flatMap((grid) =>
    [1, 2, 3].map((seed) => generatePlace(kind, grid, { width: 26, height: 16 }, seed)),
  );
  const text = JSON.stringify(maps.map(({ terrain, walls }) => [terrain, walls]));
  expect(createHash('sha256').update(text).digest('hex').slice(0, 12)).toBe(digest);
  expect(maps.flatMap(({ props, lamps }) => [...props, ...lamps])).toEqual([]);
});
