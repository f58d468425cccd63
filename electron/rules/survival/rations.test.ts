import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { panelOf, sceneStatusOf } from '../../campaign/previews/previews.ts';
import { newTable, type Table } from '../../testing/table.ts';

/** The text of Ana's cell in a column of the rations panel. */
function shown(table: Table, column: string) {
  const { columns = [], rows = [] } =
    panelOf(table.campaign.snapshot(), { id: 'survival.rations', draft: {} })?.tables[0] ?? {};
  const cell = rows[0]?.[columns.indexOf(column)];
  return cell?.kind === 'text' ? cell : undefined;
}

test.each([
  ['full', 'Food*2,Water*2', 0, { Food: 1, Water: 1 }],
  ['half', 'Food*2,Water*2', 0.5, { Food: 1.5, Water: 1.5 }],
  ['none', 'Food*2,Water*2', 1, { Food: 2, Water: 2 }],
  ['full', 'none', 1, {}],
  ['half', 'none', 1, {}],
  ['none', 'none', 1, {}],
])('at midnight, the %s plan with %s misses %d', async (plan, gear, missed, left) => {
  const table = await newTable('survival', `add Ana gear=${gear} rations=${plan}\nwait 959m`);
  expect(await table.sheet('Ana')).toMatchObject({ hunger: 0, thirst: 0 });
  const { hunger, thirst, items } = await table.play('wait 1m\nsheet Ana');
  expect([hunger, thirst, items]).toEqual([missed, missed, left]);
});

test('food and water are counted apart, and a ration counts for the day on which it is had', async () => {
  const table = await newTable('survival', 'add Ana gear=Food*3 rations=none\neat Ana\nwait 16h');
  expect(await table.sheet('Ana')).toMatchObject({ hunger: 0, thirst: 1, items: { Food: 2 } });
  expect(await table.play('wait 1d\nsheet Ana')).toMatchObject({ hunger: 1, thirst: 2 });
  expect(await table.play('set Ana rations=full\nwait 2d\nsheet Ana')).toMatchObject({
    hunger: 0,
    thirst: 4,
    items: {},
  });
});

test('half rations are free for 8 days of food and 2 of water, and go on at half the pace', async () => {
  for (const [endless, penalties] of [
    ['drink', [0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1, -1, -1, -1, -1, -1, -2]],
    ['eat', [0, 0, -1, -1, -2, -2, -3]],
  ] as const) {
    const table = await newTable('survival', 'add Ana gear=Food*30,Water*30 rations=half');
    const found = [];
    for (const _ of penalties) found.push((await table.play(`${endless} Ana\nwait 1d\nsheet Ana`)).penalty);
    expect(found).toEqual(penalties);
  }
});

test('one whole ration clears the count, but after half rations it takes two', async () => {
  const table = await newTable('survival', 'add Ana gear=Food*9,Water*9 rations=none\nwait 3d');
  expect(await table.play('eat Ana\nsheet Ana')).toMatchObject({ hunger: 0, thirst: 3 });
  expect(await table.play('set Ana rations=half\nwait 3d\neat Ana\nsheet Ana')).toMatchObject({
    hunger: 1,
    thirst: 4.5,
  });
  expect((await table.play('eat Ana\nsheet Ana')).hunger).toBe(0);
  expect((await table.play('set Ana rations=full\nwait 1d\nsheet Ana')).thirst).toBe(4.5);
  expect((await table.play('wait 1d\nsheet Ana')).thirst).toBe(0);
});

test('half rations are forgotten once the GM has cleared the count', async () => {
  const table = await newTable(
    'survival',
    'add Ana gear=Food*9 rations=half\nwait 1d\nset Ana hunger=0 rations=none\nwait 2d',
  );
  expect((await table.play('eat Ana\nsheet Ana')).hunger).toBe(0);
});

test('at 7 missed water a character is helpless, and can be given some', async () => {
  const table = await newTable('survival', 'map Yard survival 4x4\nadd Ana at=A1\nwait 6d');
  expect(await table.sheet('Ana')).toMatchObject({ status: 'active', thirst: 6 });
  expect(await table.play('wait 1d\nsheet Ana')).toMatchObject({ status: 'helpless', speed: 0 });
  for (const line of ['check Ana', 'step Ana A2']) await table.refused(line, 'helpless');
  expect((await table.play('set Ana thirst=6.5\nsheet Ana')).status).toBe('helpless');
  expect(await table.play('give Ana Water\ndrink Ana\nsheet Ana')).toMatchObject({ status: 'active', thirst: 0 });
});

test.each([
  ['thirst', 7, 'Food'],
  ['hunger', 13, 'Water'],
])('nobody dies of %s, but the GM is asked past %d', async (_, days, other) => {
  const table = await newTable('survival', `add Ana gear=${other}*99`);
  const prompts = () => sceneStatusOf(table.campaign.snapshot()).prompts;
  expect(await table.text(`wait ${days}d`)).not.toMatch('could now die');
  expect(prompts()).toEqual([]);
  expect(await table.text('wait 1d')).toMatch('could now die');
  expect(prompts()).toMatchObject([{ actions: [{ label: 'Feed everyone' }, { label: 'Ana dies' }] }]);
  expect((await table.play('wait 30d\nsheet Ana')).status).not.toBe('dead');
});

test('only living players who are not parked are counted, and only while the ruling is on', async () => {
  const table = await newTable(
    'survival',
    'add Ana\nadd Bo parked=on gear=Food\nadd Cy\nkill Cy\nadd Di side=npc\nadd Zed side=zombie\nwait 2d',
  );
  const sheets = await Promise.all(['Ana', 'Bo', 'Cy', 'Di', 'Zed'].map((name) => table.sheet(name)));
  expect(sheets.map(({ thirst }) => thirst)).toEqual([2, 0, 0, 0, 0]);
  expect(sheets[1].items).toEqual({ Food: 1 });
  expect(await table.play('rule survival.rations off\nwait 9d\nsheet Ana')).toMatchObject({ thirst: 2, penalty: 0 });
});

test("a hidden player's rations leave no trace", async () => {
  const [plain, secretive] = [
    await newTable('survival', 'add Ana gear=Food*9,Water*9'),
    await newTable('survival', 'add Ana gear=Food*9,Water*9\nadd Xyzzy hidden=true gear=Food'),
  ];
  expect(await secretive.play('feed\nwait 3d\nview players')).toEqual(await plain.play('feed\nwait 3d\nview players'));
});

test('feed shares out all the packs, and when it runs short the neediest come first', async () => {
  const table = await newTable('survival', 'add Ana gear=Food*4,Water\nadd Bo thirst=2\nadd Cy parked=on');
  expect(await table.text('feed')).toMatch('no Water for Ana');
  expect((await table.sheet('Ana')).items).toEqual({ Food: 2 });
  await table.invalid('feed', 'nothing in the packs');
  await table.play('wait 1d');
  expect([await table.sheet('Ana'), await table.sheet('Bo')]).toMatchObject([
    { hunger: 0, thirst: 1, items: { Food: 2 } },
    { hunger: 0, thirst: 0 },
  ]);
});

test('feed can take from a pile, and never feeds anyone twice', async () => {
  const table = await newTable(
    'survival',
    'map Yard survival 4x4\nadd Ana at=A1 gear=Food\nadd Bo at=A2\nloot B1 lying=Food*3,Water*2',
  );
  await table.invalid('feed from=C1', 'nothing at C1');
  expect((await table.play('feed from=B1\ncell B1')).lying).toEqual({ Food: 1 });
  expect((await table.sheet('Ana')).items).toEqual({ Food: 1 });
  await table.invalid('feed', 'Everyone has eaten');
});

test('feed says who needs a second ration after half rations', async () => {
  const table = await newTable('survival', 'add Ana gear=Food*9,Water*9 rations=half\nwait 1d');
  expect(await table.text('feed')).toMatch(/Ana needs one more Food.*Ana needs one more Water/s);
  expect(await table.text('feed')).not.toMatch('one more');
  expect(await table.sheet('Ana')).toMatchObject({ hunger: 0, thirst: 0 });
});

test('there are 4 slots, or 10 with bags, and overloading only warns', async () => {
  const table = await newTable('survival', 'add Ana gear=Axe,Medkit,Food,Ammo*9');
  expect(await table.text('give Ana Water')).not.toMatch('overloaded');
  expect(await table.text('give Ana Water')).toMatch('5 things for 4 slots');
  expect(await table.text('give Ana Backpack 2')).not.toMatch('overloaded');
  expect(await table.text('give Ana Food 5')).not.toMatch('overloaded');
  expect(await table.text('give Ana Pistol')).toMatch('11 things for 10 slots');
  expect(shown(table, 'Slots')).toMatchObject({ text: '11 of 10', tone: 'warning' });
});

test('in a game by post with day-long turns, an absence stands in for the count at midnight', async () => {
  const table = await newTable(
    'skirmish,survival',
    'map Street skirmish 4x4\nadd Ana at=A1 gear=Food,Water\nrule skirmish.turn 1d\nabsent Ana',
  );
  expect(shown(table, 'Food left')?.note).not.toMatch(/had today/i);
  expect(await table.play('turn\nsheet Ana')).toMatchObject({ hunger: 1, thirst: 1, items: { Food: 1, Water: 1 } });
  expect(await table.play('turn\nsheet Ana')).toMatchObject({ hunger: 0, thirst: 0 });
});

test("the panel's forecast is the midnight at which waiting really brings the next penalty", async () => {
  const table = await newTable('survival', 'map Yard survival 2x2');
  const plan = fc.constantFrom('full', 'half', 'none');
  const larder = fc.record({
    before: plan,
    plan,
    stock: fc.integer({ min: 1, max: 5 }),
    days: fc.nat(3),
    dines: fc.boolean(),
    want: fc.constantFrom('hunger', 'thirst'),
  });
  const property = fc.asyncProperty(larder, async ({ before, plan, stock, days, dines, want }) => {
    const start = table.campaign.position.head;
    const [scarce, plenty, verb, otherVerb] =
      want === 'hunger' ? ['Food', 'Water', 'eat', 'drink'] : ['Water', 'Food', 'drink', 'eat'];
    await table.play(`add Ana gear=${scarce}*${stock},${plenty}*200 rations=${before}\nwait ${24 * days + 1}h`);
    await table.play(
      `${otherVerb} Ana\n${otherVerb} Ana\nset Ana rations=${plan}${dines ? `\ngive Ana ${scarce}\n${verb} Ana` : ''}`,
    );
    const forecast = shown(table, 'Next penalty')?.text;
    let [was, midnights] = [await table.sheet('Ana'), 1];
    for (; midnights < 30; midnights++) {
      const now = await table.play('wait 1d\nsheet Ana');
      if (now.penalty < was.penalty || now.status !== was.status) break;
      was = now;
    }
    expect(forecast).toMatch(new RegExp(`^(Hunger|Thirst) ${midnights === 1 ? 'tonight' : `in ${midnights} days`}$`));
    await table.campaign.goTo(start);
  });
  await fc.assert(property, { seed: 1, numRuns: 25, endOnFailure: true });
});
