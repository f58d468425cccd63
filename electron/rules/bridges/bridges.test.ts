import { expect, test } from 'vitest';
import { newTable } from '../../testing/table.ts';

/** Ana: Attack 12, Defense 9, Health 100. */
const STREET =
  'map Street skirmish 12x6\nadd Ana at=A1\nadd Zed side=zombie at=B2\nadd Bandit side=npc at=A2 gear=none';
/** Ana: TT 2, BA 2, SS 2. */
const TOWN = 'map Town overland 5x5\npaint suburb C3\nadd Ana at=C3';

test('the penalty lowers skirmish Attack, Defense and distances, never below 1', async () => {
  const table = await newTable('skirmish,survival', `${STREET}\nset Ana injuries=2`);
  expect(await table.sheet('Ana')).toMatchObject({ attack: 10, defense: 7, strength: 30 });
  await table.refused('run Ana E1', /3/);
  await table.refused('walk Ana C1', /1/);
  expect((await table.play('run Ana D1\nwalk Ana E1\nsheet Ana')).at).toBe('E1');
  expect(await table.play('turn\nrule bridge.penalty off\nrun Ana J1\nsheet Ana')).toMatchObject({
    attack: 12,
    defense: 9,
    at: 'J1',
  });
});

test('the penalty lowers overland scavenge, hunt and weapon rolls, and never the zombie check', async () => {
  const table = await newTable(
    'overland,survival',
    `${TOWN}\nadd Bo at=A1 class=Rancher\nset Ana injuries=2\nset Bo injuries=1`,
  );
  const chances = async () => [
    (await table.play('odds scavenge Ana')).found,
    (await table.play('odds hunt Bo')).found,
    (await table.play('odds move Ana C2')).horde,
    (await table.play('horde C3 4\ndefend C3 dice=3\nsheet Ana')).kills,
  ];
  expect(await chances()).toEqual([0.3, 0.1, 0.1, 2].map((one) => expect.closeTo(one)));
  await table.play('undo 2\nrule bridge.penalty off');
  expect(await chances()).toEqual([0.5, 0.2, 0.1, 4].map((one) => expect.closeTo(one)));
});

test("secret symptoms are left out of the other games' totals and rolls", async () => {
  const ill = await newTable('skirmish,survival', `${STREET}\nset Ana symptoms=on`);
  expect(await ill.sheet('Ana')).toMatchObject({ attack: 11, defense: 8 });
  expect(await ill.play('view players')).toEqual(
    await (await newTable('skirmish,survival', STREET)).play('view players'),
  );
  const view = JSON.stringify(await ill.play('attack Ana Zed dice=12,20\nattack Zed Ana dice=1,9\nview players'));
  expect(view).not.toMatch(/symptom|"value":(11|8)\b/);
});

test('at a skirmish ceasefire each full 25 Health lacking becomes an Injury, and downs nobody', async () => {
  const table = await newTable('skirmish,survival', STREET);
  for (const [before, injuries, health] of [
    [100, 0, 100],
    [76, 0, 76],
    [75, 1, 100],
    [51, 1, 76],
    [50, 2, 100],
    [26, 2, 76],
    [25, 3, 100],
    [1, 3, 76],
  ]) {
    const sheet = await table.play(`set Ana health=${before} injuries=0\nceasefire\nsheet Ana`);
    expect(sheet, `${before}`).toMatchObject({ injuries, health, status: 'active', infected: false });
  }
  expect(await table.play('rule bridge.wounds off\nset Ana health=50 injuries=0\nceasefire\nsheet Ana')).toMatchObject({
    injuries: 0,
    health: 50,
  });
});

test('a ceasefire settles only the living, on its own skirmish map', async () => {
  const table = await newTable(
    'skirmish,survival',
    `${STREET}\nset Ana health=50\nkill Bandit\nmap Yard survival 4x4\nadd Bo at=A1 health=50\nceasefire`,
  );
  expect((await table.sheet('Ana')).injuries).toBe(0);
  await table.play('scene Street\nceasefire');
  const sheets = await Promise.all(['Ana', 'Bo', 'Bandit'].map((name) => table.sheet(name)));
  expect(sheets.map(({ injuries }) => injuries)).toEqual([2, 0, 0]);
});

test.each([
  [24, 0],
  [25, 1],
  [49, 1],
  [50, 2],
])('%d Health dealt by zombies brings %d infection rolls', async (dealt, rolls) => {
  const table = await newTable(
    'skirmish,survival',
    `${STREET}\nset Zed strength=${dealt}\nset Bandit strength=30
    attack Zed Ana dice=1,20\nattack Bandit Ana dice=1,20`,
  );
  await table.invalid(`ceasefire dice=${Array(rolls + 1).fill(5)}`, /./);
  expect((await table.play(`ceasefire ${rolls ? `dice=${Array(rolls).fill(5)}` : ''}\nsheet Ana`)).infected).toBe(
    false,
  );
  if (rolls) expect((await table.play('undo\nceasefire dice=6,1,1\nsheet Ana')).infected).toBe(true);
});

test('the bites of an earlier fight bring no infection roll for later wounds', async () => {
  const table = await newTable(
    'skirmish,survival',
    `${STREET}\ngive Ana Medkit\nattack Zed Ana dice=1,20\nceasefire\nheal Ana Ana
    attack Bandit Ana dice=1,20\nattack Bandit Ana dice=1,20`,
  );
  expect(await table.text('ceasefire')).not.toMatch(/infect/);
  expect((await table.sheet('Ana')).injuries).toBeGreaterThan(0);
});

/** A bite whose infection would end in a rising at 20:10. */
const BITE =
  'map Yard survival 4x4\nset Ana at=A1\nadd Zed side=zombie at=A2\nstrike Zed Ana dice=4,4,6,6,6\nceasefire';

test.each([
  ['on', 2, '20:00', false],
  ['on', 3, '14:00', true],
  ['off', 2, '14:00', true],
])(
  'with bridge.infection %s, a bite after an overland infection with %d turns left',
  async (state, turns, firstStop, symptoms) => {
    const table = await newTable(
      'overland,survival',
      `${TOWN}\nrule bridge.infection ${state}\nset Ana infected=on infectionTurns=${turns}\n${BITE}`,
    );
    expect([await table.play('wait 1d\ninfo'), await table.sheet('Ana')]).toMatchObject([
      { time: firstStop },
      { symptoms },
    ]);
  },
);

test('an infection that was known stays known when an earlier one replaces it, and one cure ends it', async () => {
  const table = await newTable('overland,survival', `${TOWN}\nset Ana infected=on\nreveal Ana\n${BITE}`);
  expect((await table.play('view players')).party[0].infected).toBe(true);
  expect(await table.play('cure Ana\nwait 2d')).toMatchObject({ stopped: false });
});

test('Close Scrapes do not put off the end of an earlier bite', async () => {
  const table = await newTable(
    'overland,survival',
    `${TOWN}\n${BITE}\nscene Town\nset Ana at=C3 scrapes=2\nhorde C3 20`,
  );
  expect(await table.text('defend C3 dice=1')).toMatch('earlier end stands: day 1, 20:10');
});

test("a hidden character's overland infection does not move the players' clock", async () => {
  const table = await newTable(
    'overland,survival',
    `${TOWN}\nadd Xyzzy side=npc at=A1 hidden=true\nset Xyzzy infected=on infectionTurns=1`,
  );
  const before = await table.play('view players');
  expect(await table.play('wait 9h\nview players')).toEqual(before);
});

test('a horde is fought on hexes: kills count toward levels, and the zombies left are the horde', async () => {
  const table = await newTable(
    'overland,survival',
    `map Yard survival 9x9\n${TOWN}\nset Ana kills=5\nhorde C3 3\nzoom in C3 Yard`,
  );
  expect([await table.play('info'), await table.sheet('Ana')]).toMatchObject([{ characters: 4 }, { map: 'Yard' }]);
  expect(await table.play('strike Ana "Zombie 1" with=Pistol dice=6,6\nzoom out')).toEqual({ horde: 2 });
  expect(await table.sheet('Ana')).toMatchObject({ map: 'Town', at: 'C3', kills: 6, level: 1 });
  expect(await table.play('turn force\ninfo')).toMatchObject({ characters: 1, time: '14:00' });
  await table.play('rule bridge.zoom off');
  await table.refused('zoom in C3 Yard', 'switched off');
});

test('coming back from a skirmish map is a ceasefire, and settles the wounds', async () => {
  const table = await newTable(
    'skirmish,overland,survival',
    `map Street skirmish 9x9\n${TOWN}\nhorde C3 1\nzoom in C3 Street
    set Ana health=60\nattack Ana "Zombie 1" with=Pistol dice=1,20\nzoom out`,
  );
  expect([await table.sheet('Ana'), await table.play('cell C3')]).toMatchObject([
    { injuries: 1, health: 85, kills: 1 },
    { horde: 0 },
  ]);
});

test('a replacement who joined on the fight map comes back too, even if no blow was struck', async () => {
  const table = await newTable('overland,survival', `map Yard survival 9x9\n${TOWN}\nhorde C3 1\nzoom in C3 Yard`);
  expect(await table.play('fall Ana 140 dice=1,1\nreplace Ana Cy\nzoom out\nsheet Cy')).toMatchObject({
    map: 'Town',
    at: 'C3',
  });
});

test('someone Downed does not defend on a skirmish map', async () => {
  const table = await newTable('skirmish,survival', `${STREET}\nset Ana status=downed`);
  expect((await table.play('odds attack Zed Ana')).hit).toBeCloseTo(8 / 20);
});

test('a campaign with one rule set has no bridges', async () => {
  const table = await newTable('survival');
  for (const bridge of ['penalty', 'wounds', 'infection', 'zoom'])
    await table.invalid(`rule bridge.${bridge} off`, bridge);
});
