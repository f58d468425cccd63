import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellName, parseCell, rectangle, sameCell } from './cell.ts';
import { HEXES } from './hexes.ts';
import { buildLayout } from './layout.ts';
import { withinSteps } from './route.ts';

const SIZE = { width: 9, height: 8 };
const CELLS = rectangle({ x: 0, y: 0 }, { x: SIZE.width - 1, y: SIZE.height - 1 });
const cell = fc.constantFrom(...CELLS);
const named = (cells) => cells.map(cellName).sort();

test('columns B, D, F… are half a hex lower', () => {
  expect(named(HEXES.around(parseCell('C3')))).toEqual(['B2', 'B3', 'C2', 'C4', 'D2', 'D3']);
  expect(named(HEXES.around(parseCell('B3')))).toEqual(['A3', 'A4', 'B2', 'B4', 'C3', 'C4']);
});

test('distance is the fewest steps', async () => {
  await fc.assert(
    fc.property(cell, (from) => {
      for (const { cell: to, steps } of withinSteps(
        buildLayout(HEXES, SIZE, () => ({ walkable: true }), []),
        from,
        99,
      ))
        expect(HEXES.distance(from, to)).toBe(steps);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('a point is in the hex whose centre is nearest', async () => {
  const along = fc.double({ min: 1, max: 7, noNaN: true });
  await fc.assert(
    fc.property(along, along, (x, y) => {
      const away = (one) => Math.hypot(HEXES.centreOf(one).x - x, HEXES.centreOf(one).y - y);
      expect(away(HEXES.cellAt({ x, y }))).toBeCloseTo(Math.min(...CELLS.map(away)), 9);
    }),
    { seed: 2 },
  );
});

test('sight is the same both ways, and agrees with walking a line in tiny steps on each side', async () => {
  const isClearBeside = (from, to, side, blocks) => {
    const [a, b] = [HEXES.centreOf(from), HEXES.centreOf(to)];
    return Array.from({ length: 1501 }, (_, step) =>
      HEXES.cellAt({
        x: a.x + ((b.x - a.x) * step) / 1500 - side * 2e-3 * (b.y - a.y),
        y: a.y + ((b.y - a.y) * step) / 1500 + side * 2e-3 * (b.x - a.x),
      }),
    ).every((one) => sameCell(one, from) || sameCell(one, to) || !blocks(one.x, one.y));
  };
  await fc.assert(
    fc.property(cell, cell, fc.array(cell, { minLength: 6, maxLength: 16 }), (from, to, walls) => {
      const blocks = (x, y) => walls.some((wall) => wall.x === x && wall.y === y);
      const clear = HEXES.isClearLine(from, to, blocks);
      expect(HEXES.isClearLine(to, from, blocks)).toBe(clear);
      expect(clear).toBe(isClearBeside(from, to, 1, blocks) || isClearBeside(from, to, -1, blocks));
    }),
    { seed: 3, numRuns: 400 },
  );
});
