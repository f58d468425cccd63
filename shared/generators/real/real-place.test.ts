import { expect, test } from 'vitest';
import { GRIDS } from '../../grid/grids.ts';
import { LANDMARK_KINDS } from '../../model/towns.ts';
import { generateRealPlace } from './real-place.ts';

/** An L of 300 square metres, with a neighbour against it and a street in front, all turned by an angle. */
function corner(angle) {
  const turn = (flat) =>
    flat.map((value, at) =>
      at % 2
        ? flat[at - 1] * Math.sin(angle) + value * Math.cos(angle)
        : value * Math.cos(angle) - flat[at + 1] * Math.sin(angle),
    );
  const shapes = [
    { kind: 'shop', lines: [turn([0, 0, 10, 0, 10, 10, 20, 10, 20, 20, 0, 20])] },
    { kind: 'house', lines: [turn([-10, 5, 0, 5, 0, 20, -10, 20])] },
    { kind: 'street', width: 6, lines: [turn([-90, 27, 90, 27])] },
  ];
  return { shapes, spot: turn([6, 15]), reach: 10 };
}

const indoors = ({ terrain, width }) =>
  terrain.flatMap((name, at) =>
    ['grass', 'bush', 'road', 'paving', 'building'].includes(name) ? [] : { x: at % width, y: Math.floor(at / width) },
  );

test.each([0, 0.5, 2, 4])(
  'a building at an angle of %d stands square, in its true shape, above its street',
  (angle) => {
    const map = generateRealPlace(corner(angle), GRIDS.squares, 1);
    const rows = [...Map.groupBy(indoors(map), ({ y }) => y).values()];
    expect([...new Set(rows.map(({ length }) => length))]).toEqual([8, 17]);
    const front = rows.at(-1)[0];
    expect(map.terrain[front.y * map.width + front.x - 1]).toBe('building');
    expect(map.terrain.indexOf('road')).toBeGreaterThan((front.y + 1) * map.width);
    expect(map.walls[0]).toMatchObject({
      kind: 'door',
      points: [expect.any(Number), front.y + 1, expect.any(Number), front.y + 1],
    });
  },
);

test.each(LANDMARK_KINDS)('a %s that is only a point gets a building with something to find', (kind) => {
  for (const grid of Object.values(GRIDS)) {
    const { walls, props } = generateRealPlace(
      { shapes: [], spot: [0, 0], reach: 10, place: { name: 'Here', kind } },
      grid,
      2,
    );
    expect(walls[0].kind).toBe('door');
    expect(props.some(({ finds }) => finds.length > 0)).toBe(true);
  }
});
