import { expect, onTestFinished, test } from 'vitest';
import { PARTY } from '#shared/model/actors.ts';
import { newTable } from '../../testing/table.ts';
import { GmView } from '../gm/gm-view.ts';
import { Host } from './host.ts';

const YARD = `map Yard skirmish 12x4
paint wall F1:F4
fog on
add Quin at=A1 player=Sam
add Ana at=A3
add Bandit side=npc at=D2`;
const HORDE = `map Field survival 40x40\n${[...'ABCDEF'].map((row) => `add P${row} at=${row}1`).join('\n')}\nspawn 200 Z30`;

async function hosting(rules, script) {
  const table = await newTable(rules, script);
  const jobs = [];
  const host = new Host(table.campaign, (running) => jobs.push(running));
  onTestFinished(() => host.stop());
  const idOf = (name) => table.state().character.find((one) => one.name === name).id;
  const seat = (name, push = () => {}) => host.connectViewer({ role: 'player', character: idOf(name) }, push);
  return { table, host, jobs, idOf, seat };
}

test('each client is pushed its own view, whoever acted, and a secret step pushes the players nothing', async () => {
  const { table, host } = await hosting('skirmish', YARD);
  const [window, updates, views] = [new GmView(table.campaign), [], []];
  await window.everything();
  host.connectGm({ take: () => window.takeUpdate(), push: (update) => updates.push(update) });
  const screen = host.connectViewer(PARTY, (view) => views.push(view));
  const commandLine = host.connectGm();
  await commandLine.sendLine('walk Quin B1');
  await expect.poll(() => [updates.length, views.length]).toEqual([1, 1]);
  expect(updates[0].latest.at(-1).line).toBe('walk Quin B1');
  await commandLine.sendLine('add Xyzzy side=zombie at=K2');
  await expect.poll(() => updates.length).toBe(2);
  await screen.refresh();
  expect([views.length, JSON.stringify(views)]).toEqual([1, expect.not.stringContaining('Xyzzy')]);
  screen.disconnect();
  await commandLine.sendLine('walk Quin B2');
  await expect.poll(() => updates.length).toBe(3);
  expect(views).toHaveLength(1);
});

test('a player acts with their own survivor in an ordinary entry that names them, and can do nothing else', async () => {
  const { table, host, seat } = await hosting('skirmish', YARD);
  const quin = seat('Quin');
  expect((await quin.sendLine('walk Quin B1')).ok).toBe(true);
  expect((await table.campaign.entries([table.campaign.position.head]))[0]).toMatchObject({ sender: 'Sam' });
  const before = table.state();
  for (const line of [
    'undo',
    'walk Quin E4 force',
    'set Quin health=1',
    'view gm',
    'sheet Bandit',
    'export roster x.csv',
  ])
    expect((await quin.sendLine(line)).error, line).toBe('Only the GM can do that.');
  expect((await quin.sendLine('walk Ana B3')).error).toBe('You can act only as Quin.');
  expect((await host.connectViewer(PARTY, () => {}).sendLine('walk Quin B2')).error).toBe('Only the GM can do that.');
  expect(table.state()).toEqual(before);
  expect((await table.play('undo\nsheet Quin')).at).toBe('A1');
});

test("a player's refusal is the same whether or not a hidden figure has the name that they tried", async () => {
  const [plain, secretive] = [
    await hosting('skirmish', YARD),
    await hosting('skirmish', `${YARD}\nadd Xyzzy side=zombie at=K2`),
  ];
  for (const line of ['attack Quin Xyzzy', 'attack Quin Xyzzz', 'walk Quin K2']) {
    const refusal = (await plain.seat('Quin').sendLine(line)).error;
    expect([refusal, (await secretive.seat('Quin').sendLine(line)).error]).toEqual([expect.any(String), refusal]);
  }
});

test('a command that gives ids outlasts a rename, and its entry reads as a line', async () => {
  const { table, host, idOf } = await hosting('skirmish', YARD);
  const command = { verb: 'walk', args: { who: 'Quin', to: 'B1' }, ids: { who: [idOf('Quin')] } };
  await table.play('set Quin name=Quincy');
  expect((await host.connectGm().send(command)).error).toBeUndefined();
  expect((await table.campaign.entries([table.campaign.position.head]))[0].line).toBe('walk Quincy B1');
});

test('steps and typing are saved while a forecast runs, and it can be cancelled', async () => {
  const { table, host, jobs } = await hosting('survival', `${HORDE}\nnote Diary`);
  const [gm, key] = [host.connectGm(), `page:${table.state().page[0].id}`];
  const forecast = gm.sendLine('forecast runs=10000');
  expect((await gm.sendLine('roll d6')).ok).toBe(true);
  await table.campaign.write(key, 'Still here');
  expect([table.campaign.writings.get(key), jobs.at(-1)]).toMatchObject([
    'Still here',
    [{ title: 'Playing the fight out' }],
  ]);
  host.jobs.cancel(jobs.at(-1)[0].id);
  expect([(await forecast).error, jobs.at(-1)]).toEqual([expect.stringMatching(/cancelled/i), []]);
});

test('stopping waits for no long work, even work that has not yet begun', async () => {
  const { host } = await hosting('survival', HORDE);
  const forecast = host.connectGm().sendLine('forecast runs=10000');
  await host.stop();
  expect((await forecast).error).toMatch(/cancelled/i);
});
