import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { runLine } from '../../../campaign/host/dispatch.ts';
import { Campaign } from '../../../campaign/store/campaign.ts';
import { newTable } from '../../../testing/table.ts';

/** Ana has seen the east, and is now west of a solid wall. */
const visited = (rules) => `map Yard ${rules} 12x6
  room A1:C6
  prop car H2
  prop crate J5
  wall 9,0:9,3
  door 9,1:9,2
  add Ana at=G4
  fog on sight=0
  set Ana at=L1
  set Ana at=L6
  set Ana at=A1`;

async function mapAfter(table, lines = '') {
  return (await table.play(`${lines}\nview players`)).map;
}

const propsOf = ({ props = [] }) => props.map(({ type, at }) => `${type} ${at}`);

const east = fc.tuple(fc.constantFrom(...'GHIJK'), fc.integer({ min: 1, max: 5 })).map((cell) => cell.join(''));
const point = fc.tuple(fc.integer({ min: 6, max: 10 }), fc.integer({ min: 0, max: 6 })).map(String);
const edit = fc.oneof(
  fc
    .tuple(fc.constantFrom('paint water', 'unprop', 'prop sofa', 'prop tree', 'prop car', 'erase', 'room'), east)
    .map((words) => words.join(' ')),
  fc.tuple(fc.constantFrom('wall', 'window', 'door'), point, point).map(([verb, from, to]) => `${verb} ${from}:${to}`),
  fc.tuple(fc.constantFrom('H2', 'J5'), east).map(([from, to]) => `edit prop ${from} to=${to}`),
  east.map((at) => `lamp ${at} 2`),
  east.map((at) => `shift H1:I2 ${at}`),
  fc.constantFrom(
    'edit prop H2 turn=1',
    'edit prop J5 broken=on',
    'edit door 9,1.5 open',
    'edit door 9,1.5 shut secret',
  ),
);

test.each(['skirmish', 'survival'])(
  "in %s the players' view is the same, whatever changes out of their sight",
  async (rules) => {
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { minLength: 8, maxLength: 12 }), fc.boolean(), async (edits, isDark) => {
        const table = await newTable(rules, `${visited(rules)}\ndark ${isDark ? 'on' : 'off'}`);
        const before = await table.play('view players');
        for (const line of edits) {
          await table.answer(line);
          expect(await table.play('view players'), line).toEqual(before);
        }
      }),
      { seed: 16, numRuns: 12, endOnFailure: true },
    );
  },
);

test('they see a change when they come back, and forget that they did on undo', async () => {
  const table = await newTable('skirmish', `${visited('skirmish')}\nedit prop H2 to=F5\npaint water G1`);
  const remembered = await mapAfter(table);
  expect([propsOf(remembered), remembered.rows[0][6]]).toEqual([['car H2', 'crate J5'], '.']);
  const back = await mapAfter(table, 'set Ana at=G3');
  expect([propsOf(back), back.rows[0][6], table.state().memory]).toEqual([['car F5', 'crate J5'], '~', []]);
  await table.play('undo');
  await table.reopen();
  expect(await mapAfter(table)).toEqual(remembered);
});

test('a glimpse in passing brings a memory up to date', async () => {
  const table = await newTable(
    'skirmish',
    'map Lane skirmish 9x3\nprop crate D3\nadd Ana at=D2\nfog on sight=1\nset Ana at=B2\nunprop D3',
  );
  expect(propsOf(await mapAfter(table))).toEqual(['crate D3']);
  expect(propsOf(await mapAfter(table, 'paint wall A1:I1\npaint wall C3\npaint wall E3\nrun Ana F2'))).toEqual([]);
});

test('what they have seen to be gone does not come back', async () => {
  const table = await newTable('skirmish', 'map Lane skirmish 12x1\nprop pew E1\nadd Ana at=A1\nfog on sight=1');
  await table.play('set Ana at=D1\nset Ana at=H1\nset Ana at=A1\nunprop E1');
  expect(propsOf(await mapAfter(table))).toEqual(['pew E1']);
  expect(propsOf(await mapAfter(table, 'set Ana at=D1\nset Ana at=A1'))).toEqual([]);
  expect(propsOf(await mapAfter(table, 'paint water E1'))).toEqual([]);
});

test('memories move with a resize, and go when the fog is lifted', async () => {
  const table = await newTable('skirmish', `${visited('skirmish')}\nunprop H2`);
  expect(propsOf(await mapAfter(table, 'resize map left=2'))).toEqual(['car J2', 'crate L5']);
  expect(propsOf(await mapAfter(table, 'resize map left=-1 right=1'))).toEqual(['car I2', 'crate K5']);
  expect(propsOf(await mapAfter(table, 'fog off\nfog on'))).toEqual(['crate K5']);
});

test("a players' copy keeps the add-on, the dark, the lamps in sight and the props as they know them", async () => {
  const table = await newTable(
    'skirmish,siege',
    `${visited('skirmish')}\ndark on\nlamp B2 3\nlamp K2 1\nunprop H2\nprop bus F4`,
  );
  const path = join(table.folder, 'players.holdout');
  await table.play(`export players "${path}"`);
  const copy = await Campaign.open(path);
  const [{ map }, [campaign]] = [(await runLine(copy, 'view players')).data, copy.state.campaign.values()];
  await copy.close();
  expect(campaign.ruleSets).toEqual(['skirmish', 'siege']);
  expect([propsOf(map), map.dark]).toEqual([['car H2', 'crate J5'], [{ x: 1, y: 1, radius: 3, kind: 'lamp' }]]);
});
