import { expect, test } from 'vitest';
import { playersScene } from '../painter/players-scene.ts';
import { sceneAt, scriptOf } from './script.ts';

const TERRAIN = [
  { name: 'floor', symbols: '.', walkable: true, blocksSight: false },
  { name: 'wall', symbols: '#', walkable: false, blocksSight: true },
];

function scene(rows, places) {
  const tokens = Object.entries(places).map(([name, at]) => ({ name, at, side: 'zombie', status: 'active' }));
  const map = { ruleSet: 'game', rows, walls: [], tokens, pins: [], piles: [], marks: [], picture: null, lights: null };
  return playersScene(map, [{ id: 'game', grid: 'squares', terrain: TERRAIN }]);
}

test('a token walks round a wall, and ends where the scene has it', () => {
  const rows = ['.#.', '.#.', '...'];
  const after = scene(rows, { Zed: 'C1' });
  const script = scriptOf(scene(rows, { Zed: 'A1' }), after, []);
  expect(sceneAt(after, script, script.length / 2).carried[0].at).toEqual({ x: 1.5, y: 2.5 });
  expect(sceneAt(after, script, script.length)).toMatchObject({ characters: after.characters, carried: [] });
});

test('nobody is shown walking over ground that the players have not seen, or into it', () => {
  const rows = ['. .', '. .', '. .'];
  expect(scriptOf(scene(rows, { Zed: 'A1', Gone: 'A3' }), scene(rows, { Zed: 'C1', Come: 'C3' }), []).motions).toEqual(
    [],
  );
});

test('a crowd sets off one after another, and is done in four seconds', () => {
  const rows = Array(200).fill('....');
  const crowd = (column) => Object.fromEntries(rows.map((_, row) => [`Z${row}`, `${column}${row + 1}`]));
  const { motions, length } = scriptOf(scene(rows, crowd('A')), scene(rows, crowd('D')), []);
  expect(new Set(motions.map(({ start }) => start)).size).toBe(200);
  expect(length).toBeLessThan(4000);
});
