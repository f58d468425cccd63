import { expect, test } from 'vitest';
import { newTable } from '../../../testing/table.ts';
import { forecastOf } from './forecast.ts';

const forecast = (table, options = {}) => forecastOf(table.campaign.snapshot(), options);

function expectWithin({ value, margin }, exact) {
  expect(Math.abs(value - exact)).toBeLessThanOrEqual(margin);
}

test('the forecast of a duel agrees, within its margin, with the answer worked out exactly', async () => {
  const table = await newTable(
    'skirmish',
    `map Street skirmish 10x5
    add Quin at=A1 attack=0 defense=9 health=30
    add Bandit side=npc at=E1 attack=2 defense=12 health=30 gear=Pistol`,
  );
  // One hit kills either. Quin hits on 6/20 × 8/20, the Bandit on 8/20 × 11/20, and each has four shots, Quin first.
  const [quinFails, banditFails] = [(1 - 0.3 * 0.4) ** 4, (1 - 0.4 * 0.55) ** 4];
  const ends = 1 - quinFails * banditFails;
  const before = table.state();
  const found = await table.play('forecast runs=4000');
  expectWithin(found.wipe, (quinFails * (1 - banditFails)) / ends);
  expectWithin(found.turns, 1 / ends);
  expect(found.wipe.margin).toBeLessThan(0.017);
  expect(found.survivors).toMatchObject([{ name: 'Quin', death: found.wipe, infection: { value: 0 } }]);
  expect(table.state()).toEqual(before);
});

test('a fight that nobody can finish is undecided, and the hidden join in only when asked', async () => {
  const table = await newTable('skirmish', 'map Street skirmish 9x3\npaint wall E1:E3\nadd Quin at=A1');
  await table.play('add Lurker side=zombie at=I1 hidden=on');
  await table.invalid('forecast', 'Nothing in the open opposes');
  expect(forecast(table, { hidden: true, runs: 20 })).toMatchObject({ against: 'Lurker', undecided: { value: 1 } });
});

test.each([
  ['survival', 'add Ana at=A1 gear=Axe\nspawn 4 F3'],
  ['overland', 'add Ana at=B2\nhorde B2 120'],
])('under %s, some runs end in infection and some in a wipe', async (rules, script) => {
  const { wipe, won, undecided, survivors } = forecast(await newTable(rules, `map Here ${rules} 8x5\n${script}`), {
    runs: 200,
  });
  expect(wipe.value + won.value + undecided.value).toBeCloseTo(1);
  expect(Math.min(wipe.value, survivors[0].infection.value)).toBeGreaterThan(0);
});

test("the opposition's turn is one step: each closes in or attacks the nearest, and friends and the hidden keep out", async () => {
  const table = await newTable(
    'skirmish',
    `map Street skirmish 14x5
    add Quin at=A1 group=Us
    add Ana at=A5
    add Guide side=npc at=A3 group=Us gear=Pistol
    add Bandit side=npc at=D5 gear=Pistol ap=2
    add Walker side=zombie at=N1
    add Lurker side=zombie at=B1 hidden=on`,
  );
  const before = table.state();
  await table.play('set Bandit at=B5\nopposition dice=1,20,1,20');
  expect(await table.sheet('Ana')).toMatchObject({ health: 40 });
  expect(await table.sheet('Walker')).toMatchObject({ ap: 0, at: expect.stringMatching(/^D/) });
  expect([(await table.sheet('Lurker')).ap, (await table.sheet('Guide')).ap]).toEqual([4, 4]);
  await table.invalid('opposition', 'nothing more this turn');
  await table.play('undo 2');
  expect(table.state()).toEqual(before);
});

test('with ammunition counted, an empty gun is put aside for bare hands', async () => {
  const table = await newTable(
    'skirmish',
    'rule skirmish.ammo on\nmap Street skirmish 6x3\nadd Quin at=A1\nadd Bandit side=npc at=C1 gear=Pistol,Ammo',
  );
  expect(await table.text('opposition')).toMatch(/with the Pistol.*walks from C1 to B.*attacks Quin(,| and)/);
});

test("a horde that is drawn onto a neighbour has its round in the same opposition's turn", async () => {
  const table = await newTable(
    'overland',
    `map Town overland 4x4
    add Ana at=B2 gear=Pistol,Ammo*50
    add Bo at=B3 gear=Pistol,Ammo*50
    paint large B2:B3
    horde B2 30`,
  );
  const { won, wipe, undecided } = forecast(table, { runs: 100 });
  expect(won.value + wipe.value + undecided.value).toBeCloseTo(1);
});
