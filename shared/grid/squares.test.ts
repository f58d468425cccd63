import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellName, parseCell } from './cell.ts';
import { buildLayout } from './layout.ts';
import { shortestRoute, withinSteps } from './route.ts';
import { isClearLine, SQUARES } from './squares.ts';

const SIDE = 9;
const cell = fc.record({ x: fc.nat(SIDE - 1), y: fc.nat(SIDE - 1) });
const walls = fc
  .array(cell, { maxLength: 25, size: 'max' })
  .map((cells) => (x, y) => cells.some((wall) => wall.x === x && wall.y === y));
const among =
  (...names) =>
  (x, y) =>
    names.includes(cellName({ x, y }));

test('cells are column letters and a row from 1', () => {
  expect(['a1', 'Z9', 'AA10', 'AB12'].map(parseCell)).toEqual([
    { x: 0, y: 0 },
    { x: 25, y: 8 },
    { x: 26, y: 9 },
    { x: 27, y: 11 },
  ]);
  for (let x = 0; x < 800; x++) expect(parseCell(cellName({ x, y: 3 }))).toEqual({ x, y: 3 });
});

test('a line grazes one corner, but does not squeeze between two', () => {
  const clear = (from, to, ...blocked) => isClearLine(parseCell(from), parseCell(to), among(...blocked));
  expect([clear('A1', 'C3', 'B1'), clear('A1', 'C3', 'B1', 'B3'), clear('A1', 'D2', 'C1')]).toEqual([true, true, true]);
  expect([
    clear('A1', 'C3', 'B1', 'A2'),
    clear('A1', 'C3', 'B2'),
    clear('A1', 'D2', 'C1', 'B2'),
    clear('A1', 'C2', 'B1'),
  ]).toEqual([false, false, false, false]);
});

test('sight is the same both ways, and agrees with small steps along the line', async () => {
  await fc.assert(
    fc.property(cell, cell, walls, (from, to, blocks) => {
      const steps = 2 * 840;
      const isEnd = (x, y) => [from, to].some((end) => end.x === x && end.y === y);
      // In 1,680ths of a cell every edge and corner that the line meets falls on a step.
      const blockedAt = (step) => {
        const [x, y] = ['x', 'y'].map((axis) => from[axis] * steps + (to[axis] - from[axis]) * step + steps / 2);
        const [column, row] = [Math.floor(x / steps), Math.floor(y / steps)];
        if (x % steps !== 0 && y % steps !== 0) return !isEnd(column, row) && blocks(column, row);
        if (x % steps !== 0 || y % steps !== 0) return false;
        return (to.x - from.x) * (to.y - from.y) > 0
          ? blocks(column - 1, row) && blocks(column, row - 1)
          : blocks(column, row) && blocks(column - 1, row - 1);
      };
      const expected = !Array.from({ length: steps }, (_, step) => step).some(blockedAt);
      expect([isClearLine(from, to, blocks), isClearLine(to, from, blocks)]).toEqual([expected, expected]);
    }),
    { seed: 3, numRuns: 500 },
  );
});

test('the shortest route is as long as a flood from the start says', async () => {
  await fc.assert(
    fc.property(cell, cell, walls, (from, to, blocks) => {
      fc.pre(cellName(from) !== cellName(to));
      const footing = buildLayout(SQUARES, { width: SIDE, height: SIDE }, (x, y) => ({ walkable: !blocks(x, y) }), []);
      const flooded = withinSteps(footing, from, SIDE * SIDE).find((found) => cellName(found.cell) === cellName(to));
      expect(shortestRoute(footing, from, to)?.length).toBe(flooded?.steps);
    }),
    { seed: 4, numRuns: 500 },
  );
});

test('an exact diagonal is √2', () => {
  const footing = buildLayout(SQUARES, { width: 5, height: 5 }, () => ({ walkable: true }), []);
  expect(shortestRoute(footing, { x: 0, y: 0 }, { x: 4, y: 2 }, Math.SQRT2).length).toBeCloseTo(2 + 2 * Math.SQRT2);
});
