import { expect, test } from 'vitest';
import { GmView } from '../../campaign/gm/gm-view.ts';
import { newTable } from '../../testing/table.ts';

const TERRAINS = ['road', 'small', 'large', 'suburb', 'open', 'forest', 'water'];

function town(script = '') {
  return newTable('overland', `map Town overland 3x3\nadd Ana at=A1 gear=Boat\n${script}`);
}

/** The heat map's chance for Ana at B1, having checked that it is what the move itself would give. */
async function heatAtB1(table) {
  const { campaign } = table;
  const ana = [...campaign.state.character.values()].find(({ name }) => name === 'Ana');
  const { byTerrain, exceptions } = new GmView(campaign).queries.heat(campaign.scene, ana.id);
  const exception = exceptions.find(({ cell }) => cell.x === 1 && cell.y === 0);
  const chance = exception?.chance ?? byTerrain[(await table.play('cell B1')).terrain];
  expect(chance).toBeCloseTo((await table.play('odds move Ana B1')).horde ?? 0, 9);
  return chance;
}

test.each([
  [1, [0.2, 0.4, 0.6, 0.4, 0.2, 0.2, 0]],
  [2, [0.1, 0.3, 0.5, 0.3, 0.1, 0.1, 0]],
  [7, [0, 0.1, 0.3, 0.1, 0, 0, 0]],
])('with SS %i, the heat of each terrain is the odds of a move there', async (ss, chances) => {
  const table = await town(`set Ana ss=${ss}`);
  for (const [index, terrain] of TERRAINS.entries()) {
    await table.play(`paint ${terrain} B1`);
    expect(await heatAtB1(table), terrain).toBeCloseTo(chances[index]);
  }
});

test("heat follows the GM's danger and the ruling on water", async () => {
  const table = await town('paint water B1\nrule overland.waterDanger medium');
  expect(await heatAtB1(table)).toBeCloseTo(0.3);
  await table.play('danger B1 high');
  expect(await heatAtB1(table)).toBeCloseTo(0.5);
  await table.play('danger B1 none');
  expect(await heatAtB1(table)).toBe(0);
});

test.each([
  ['a Boy Scout camp', 'add Bo at=B1 skills="Boy Scout"\ncamp Bo skill="Boy Scout"'],
  ['a Wilderness Fighter there', 'add Bo at=B1 skills="Wilderness Fighter"\nhunt Bo skill="Wilderness Fighter"'],
  ["the mover's own stance", 'set Ana skills="Wilderness Fighter"\nhunt Ana skill="Wilderness Fighter"\nturn'],
])('heat allows for a horde that %s brings to nothing', async (_, script) => {
  // The check succeeds 1 time in 10, and d6 is over 2d6 in 1 + 3 + 6 + 10 ways of 216.
  expect(await heatAtB1(await town(script))).toBeCloseTo((0.1 * 20) / 216, 9);
});
