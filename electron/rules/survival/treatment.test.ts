import { expect, test } from 'vitest';
import { newTable } from '../../testing/table.ts';

const WARD = `map Ward survival 6x6
  add Ana at=A1 gear=none
  add Bo at=A2 gear=Medkit*4
  add Doc at=A1 gear=none skills=Medical
  set Ana injuries=3`;

test('a treatment heals one Injury on a 4, and uses a Medkit either way', async () => {
  const table = await newTable('survival', WARD);
  expect(await table.outcome('treat Bo Ana dice=4')).toBe('healed');
  expect(await table.outcome('treat Bo Ana dice=3')).toBe('failed');
  expect([await table.sheet('Ana'), await table.sheet('Bo')]).toMatchObject([
    { injuries: 2 },
    { items: { Medkit: 2 } },
  ]);
});

test("the check has the healer's penalty, and 1 more for Medical", async () => {
  const table = await newTable('survival', `${WARD}\ngive Doc Medkit\nset Bo injuries=2 skills=Strong`);
  expect((await table.play('odds treat Bo Ana')).healed).toBeCloseTo(1 / 6);
  expect((await table.play('odds treat Doc Ana')).healed).toBeCloseTo(4 / 6);
  expect(await table.text('treat Bo Ana difficulty=-1 dice=6')).toMatch(/cannot pass.*Medkit is wasted/s);
});

test('it takes someone else, beside a living patient', async () => {
  const table = await newTable('survival', `${WARD}\nset Bo injuries=1`);
  await table.refused('treat Bo Bo', 'Someone else');
  expect(await table.outcome('treat Bo Doc')).toBe('examined');
  await table.play('step Bo A3');
  await table.refused('treat Bo Ana', 'not beside');
  await table.play('step Bo A1\nkill Ana');
  await table.refused('treat Bo Ana', 'dead');
});

test("it uses the healer's Medkit, else the patient's, and only a medic can do without", async () => {
  const table = await newTable('survival', `${WARD}\ngive Ana Medkit\ntreat Bo Ana dice=4`);
  expect((await table.sheet('Ana')).items).toEqual({ Medkit: 1 });
  expect((await table.play('treat Doc Ana dice=3\nsheet Ana')).items).toEqual({});
  await table.refused('treat Doc Ana', 'Medkit');
  await table.refused('treat Bo Ana makeshift', 'Medical');
  expect(await table.outcome('treat Doc Ana makeshift dice=3')).toBe('healed');
});

test('a healer who failed must wait for another to succeed, or for a new Injury', async () => {
  const table = await newTable('survival', `${WARD}\ntreat Bo Ana dice=1\ntreat Doc Ana makeshift dice=1\nwait 1d`);
  await table.refused('treat Bo Ana', 'has failed');
  await table.play('hazard Ana dice=1,1');
  await table.refused('treat Bo Ana', 'has failed');
  expect(await table.outcome('hazard Ana dice=1,4\ntreat Bo Ana dice=1')).toBe('failed');
  expect(await table.outcome('treat Doc Ana makeshift dice=6\ntreat Bo Ana dice=6')).toBe('healed');
});

test('in a fight it takes five actions, not necessarily in a row, and the fifth rolls', async () => {
  const table = await newTable('survival', `${WARD}\nadd Zed side=zombie at=A3\nstrike Zed Bo dice=1\ntreat Bo Ana`);
  await table.refused('treat Bo Ana', 'no action left');
  await table.play(`turn\nstrike Bo Zed dice=1\nturn\n${'treat Bo Ana\nturn\n'.repeat(3)}`);
  expect([await table.sheet('Ana'), await table.sheet('Bo')]).toMatchObject([
    { injuries: 3 },
    { items: { Medkit: 4 } },
  ]);
  expect(await table.play('treat Doc Ana makeshift')).toMatchObject({ rounds: 1 });
  expect(await table.outcome('treat Bo Ana dice=4')).toBe('healed');
  expect(await table.play('turn\ntreat Bo Ana')).toMatchObject({ rounds: 1 });
  expect((await table.sheet('Bo')).items).toEqual({ Medkit: 3 });
});

test('it works on no map, and on squares', async () => {
  const table = await newTable('skirmish,survival', 'add Ana\nadd Bo gear=Medkit*2\nset Ana injuries=2');
  expect(await table.outcome('treat Bo Ana dice=4')).toBe('healed');
  await table.play('map Street skirmish 5x5\nset Ana at=A1\nset Bo at=C3');
  await table.refused('treat Bo Ana', 'not beside');
  expect(await table.outcome('set Bo at=B2\ntreat Bo Ana dice=4')).toBe('healed');
});
