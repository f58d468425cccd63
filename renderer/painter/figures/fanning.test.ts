import { expect, test } from 'vitest';
import { fanOut, MOST_FANNED } from './fanning.ts';

test.each([2, 3, 4, 5, 6, 7, 8, 50])('of %i on a cell, none covers the face of another', (count) => {
  const { places, size } = fanOut(count);
  expect(places).toHaveLength(Math.min(count, MOST_FANNED));
  const gaps = places.flatMap((a, index) => places.slice(index + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
  expect(Math.min(...gaps)).toBeGreaterThan(0.83 * size);
});
