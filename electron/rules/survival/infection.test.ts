import { expect, test } from 'vitest';
import { newTable, type Table } from '../../testing/table.ts';

const YARD = 'map Yard survival 6x6\nadd Ana at=A1 gear=Axe\nadd Bo at=A1 gear=Medkit*3\nadd Zed side=zombie at=A2';
/** Symptoms at 10:00, collapse at 13:00, death at 13:05 and rising at 13:10. */
const BITTEN = `${YARD}\nstrike Zed Ana dice=4,4,6,2,3\nceasefire`;
const SCRATCHED = `${YARD}\nstrike Zed Ana dice=4,4,5\nceasefire`;

async function notesOf(table: Table) {
  const [entry] = await table.campaign.entries([table.campaign.position.head]);
  const nameOf = (id: string) => table.campaign.state.character.get(id)?.name;
  return entry?.events.flatMap(({ audience }) => (typeof audience === 'object' ? [nameOf(audience.player)] : []));
}

async function twins() {
  const tables = [await newTable('survival', BITTEN), await newTable('survival', SCRATCHED)] as const;
  const views = (script: string, instead = script) =>
    Promise.all([tables[0].play(`${script}\nview players`), tables[1].play(`${instead}\nview players`)]);
  return { bitten: tables[0], views };
}

test("only a 6 infects, and only for a zombie's Injury to someone living and uninfected", async () => {
  const table = await newTable('survival', `${SCRATCHED}\nadd Zoe side=zombie at=A2`);
  expect((await table.sheet('Ana')).infected).toBe(false);
  await table.invalid('strike Zed Ana dice=4,4', 'infection');
  await table.invalid('strike Zed Ana dice=4,4,6,1', 'collapse');
  for (const line of [
    'strike Bo Ana dice=4,4',
    'strike Zed Ana dice=4,3',
    'strike Zed Ana dice=4,6',
    'strike Zed Zoe dice=4,4',
  ]) {
    expect((await table.play(`${line}\nsheet ${line.split(' ')[2]}`)).infected, line).toBe(false);
    await table.play('undo');
  }
  expect((await table.play('strike Zed Ana dice=4,4,6,1,1\nturn\nstrike Zed Ana dice=4,4\nsheet Ana')).infected).toBe(
    true,
  );
  expect((await table.play('rule survival.infection off\nturn\nstrike Zed Bo dice=4,4\nsheet Bo')).infected).toBe(
    false,
  );
});

test('a wait stops at symptoms, collapse, death and rising, and says how much is left', async () => {
  const table = await newTable('survival', BITTEN);
  expect(await table.play('wait 119m\nsheet Ana')).toMatchObject({ symptoms: false, penalty: -1 });
  for (const [line, time, minutesLeft, sheet] of [
    ['wait 241m', '10:00', 240, { symptoms: true, penalty: -2, status: 'active' }],
    ['wait', '13:00', 60, { status: 'unconscious' }],
    ['wait', '13:05', 55, { status: 'dead', items: {} }],
    ['wait', '13:10', 50, { status: 'undead', side: 'zombie', infected: false, penalty: 0 }],
    ['wait', '14:00', 0, { status: 'undead' }],
  ] as const) {
    expect(await table.play(line)).toEqual({ stopped: minutesLeft > 0, left: 60 * minutesLeft });
    expect([await table.play('info'), await table.sheet('Ana')]).toMatchObject([{ time }, sheet]);
  }
  await table.invalid('wait', 'how long');
  await table.invalid('end wait', 'No wait');
});

test('a turn stops at every stage, in order', async () => {
  const table = await newTable('overland,survival', `${BITTEN}\nmap Town overland 4x4`);
  for (const stage of [/fever/, /collapses/, /dies/, /rises/]) expect(await table.text('turn')).toMatch(stage);
  expect((await table.sheet('Ana')).status).toBe('undead');
});

test('the player gets a private note at symptoms, and so does each who treats them from then on', async () => {
  const table = await newTable('survival', `${BITTEN}\nset Ana injuries=3\ntreat Bo Ana dice=6`);
  expect(await notesOf(table)).toEqual([]);
  await table.play('wait 2h');
  expect(await notesOf(table)).toEqual(['Ana']);
  await table.play('treat Bo Ana dice=6');
  expect(await notesOf(table)).toEqual(['Bo']);
  await table.play('treat Bo Ana dice=6');
  expect(await notesOf(table)).toEqual([]);
  expect(await table.sheet('Ana')).toMatchObject({ injuries: 0, symptoms: true, penalty: -1 });
});

test('a cure ends it at any stage before the rising', async () => {
  const table = await newTable('survival', BITTEN);
  await table.invalid('cure Bo', 'not infected');
  for (const [time, status] of [
    ['1h', 'active'],
    ['1h', 'active'],
    ['3h', 'active'],
    ['5m', 'dead'],
  ]) {
    await table.play(`wait ${time}\ncure Ana`);
    expect(await table.play('wait 6h')).toMatchObject({ stopped: false });
    expect(await table.sheet('Ana')).toMatchObject({ status, infected: false, symptoms: false });
    await table.play('undo 2');
  }
});

test('a delay puts off all that is still to come', async () => {
  const table = await newTable('survival', `${BITTEN}\ndelay Ana 1h`);
  expect((await table.play('wait 12h\ninfo')).time).toBe('11:00');
  expect((await table.play('delay Ana 2h\nwait\ninfo')).time).toBe('16:00');
});

test('an infection, its symptoms, its notes, a delay and a cure leave players no trace', async () => {
  const { views } = await twins();
  for (const [script, instead] of [
    ['roll 3d20', undefined],
    ['delay Ana 1h\nwait 3h', 'wait 3h'],
    ['set Ana injuries=3 thirst=2', undefined],
    ['treat Bo Ana dice=6', undefined],
    ['cure Ana\nroll 3d20', 'roll 3d20'],
  ] as const) {
    const [secretive, plain] = await views(script, instead);
    expect(secretive, script).toEqual(plain);
  }
});

test('rolling for infection shifts no public roll', async () => {
  const rolled = await newTable('survival', `${YARD}\nstrike Zed Ana dice=4,4,6,*`);
  const unrolled = await newTable('survival', `${YARD}\nstrike Zed Ana dice=4,4,1`);
  expect(await rolled.play('roll 9d20\nview players')).toEqual(await unrolled.play('roll 9d20\nview players'));
});

test('a wait that stopped for symptoms shows nothing until it goes on, or is ended', async () => {
  const { views, bitten } = await twins();
  const [stopped, unstarted] = await views('wait 4h', '');
  expect(stopped).toEqual(unstarted);
  await bitten.reopen();
  expect(await bitten.play('view players')).toEqual(unstarted);
  const [resumed, unbroken] = await views('wait', 'wait 4h');
  expect(resumed).toEqual(unbroken);
  const [ended, short] = await views('undo\nend wait', 'undo\nwait 2h');
  expect(ended).toEqual(short);
});

test('a wait that passes midnight and then stops for symptoms leaves no trace once it has gone on', async () => {
  const { views } = await twins();
  const [resumed, unbroken] = await views('delay Ana 15h\nwait 18h\nwait', 'wait 18h');
  expect(resumed).toEqual(unbroken);
});

test('a roll that a secret symptom changed shows players the same arithmetic as any other', async () => {
  const table = await newTable('survival', `${BITTEN}\nwait 2h`);
  const seen = async () => {
    const { timeline, party } = await table.play('check Ana dice=5\nview players');
    const checks = timeline
      .flatMap(({ events }) => events)
      .flatMap(({ rolls }) => rolls)
      .filter(({ label }) => label === 'check');
    return { checks, ana: party[0], stats: party[0].stats.map(({ total }) => total.value) };
  };
  const secret = await seen();
  expect(secret.checks).toMatchObject([{ label: 'check', by: 'Ana', faces: [5], total: 4, passed: false }]);
  expect(JSON.stringify(secret.checks)).not.toMatch(/symptom/i);
  expect(secret).toMatchObject({ ana: { infected: false }, stats: [-1, 3] });
  await table.play('reveal Ana');
  const known = await seen();
  expect(known).toMatchObject({ ana: { infected: true }, stats: [-2, 2] });
  expect(known.checks).toContainEqual(expect.objectContaining({ total: 3, passed: false }));
  await table.invalid('reveal Ana', 'already');
});

test('a wait that stops for known symptoms, or for a collapse, moves the clock that players see', async () => {
  const table = await newTable('survival', BITTEN);
  expect((await table.play('reveal Ana\nwait 9h\nview players')).time).toBe('10:00');
  expect(await table.play('undo 2\nwait 9h\nwait\nview players')).toMatchObject({
    time: '13:00',
    party: [{ status: 'unconscious' }, {}],
  });
});

test("a hidden character's whole infection passes unseen", async () => {
  const table = await newTable('survival', `${YARD}\nadd Xyzzy side=npc at=F6 hidden=true`);
  const before = await table.play('view players');
  await table.play('set Xyzzy infected=on\nwait 15h\nwait\nwait\nwait');
  expect((await table.sheet('Xyzzy')).status).toBe('undead');
  expect(await table.play('view players')).toEqual(before);
});
