import { expect, test } from 'vitest';
import { newTable } from '../../../testing/table.ts';

test.each(['skirmish', 'survival'])(
  'zooming into a generated %s map and straight out changes nothing',
  async (rules) => {
    const table = await newTable(`overland,${rules}`, 'type map Town -uxXf~. rules=overland\nadd Ana at=A1');
    const made = [];
    for (const cell of ['A1', 'B1', 'C1', 'D1', 'E1', 'F1', 'G1']) {
      await table.play(`set Ana at=${cell}\nhorde ${cell} 12`);
      const before = table.state();
      made.push((await table.play(`zoom in ${cell}\ninfo`)).map.split(' ')[0]);
      await table.play('zoom out');
      expect(table.state()).toEqual(before);
    }
    expect(made).toEqual(['Street', 'House', 'Shop', 'Offices', 'Woods', 'Shore', 'Field']);
  },
);

test('the seed that is reported makes the map again', async () => {
  const table = await newTable('skirmish');
  const { seed } = await table.play('generate street');
  const first = await table.play('show map');
  expect(await table.play('generate street\nshow map')).not.toEqual(first);
  expect(await table.play(`generate street seed=${seed}\nshow map`)).toEqual(first);
  await table.invalid('generate town', 'rule sets');
});
