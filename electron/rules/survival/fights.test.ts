import { expect, test } from 'vitest';
import { sceneStatusOf } from '../../campaign/previews/previews.ts';
import { newTable, type Table } from '../../testing/table.ts';

const YARD = 'map Yard survival 8x26\nadd Ana at=A1 gear=Machete,Rifle\nadd Zed side=zombie at=A2';

function offered(table: Table) {
  return sceneStatusOf(table.campaign.snapshot()).prompts.flatMap(({ actions }) => actions.map(({ label }) => label));
}

test('a strike hits on 4, and rolls Damage only then', async () => {
  const table = await newTable('survival', YARD);
  for (const [dice, outcome, after] of [
    ['3', 'miss', { injuries: 0, ap: 1 }],
    ['4,3', 'stagger', { injuries: 0, ap: 0 }],
    ['4,4', 'injury', { injuries: 1, ap: 1 }],
    ['4,5', 'injury', { injuries: 1, status: 'active' }],
    ['4,6', 'death', { status: 'dead' }],
  ] as const) {
    expect(await table.outcome(`strike Ana Zed dice=${dice}`)).toBe(outcome);
    expect(await table.sheet('Zed'), dice).toMatchObject(after);
    await table.play('undo');
  }
});

test("the striker's penalty lowers To Hit and Damage, and the target's lowers nothing", async () => {
  const table = await newTable('survival', `${YARD}\nset Ana injuries=1\nset Zed injuries=3`);
  expect(await table.play('odds strike Ana Zed')).toEqual({
    miss: expect.closeTo(4 / 6),
    stagger: expect.closeTo((2 / 6) * (4 / 6)),
    injury: expect.closeTo((2 / 6) * (2 / 6)),
  });
});

test('range lowers To Hit by bands of 6 hexes, and never Damage', async () => {
  const table = await newTable('survival', YARD);
  for (const [hexes, faces] of [
    [0, 3],
    [1, 3],
    [6, 3],
    [7, 2],
    [12, 2],
    [13, 1],
    [18, 1],
    [19, 0],
    [25, 0],
  ] as const) {
    await table.play(`set Zed at=A${1 + hexes}`);
    const { miss, death = 0 } = await table.play('odds strike Ana Zed with=Rifle');
    expect([miss, death], `${hexes} hexes`).toEqual([expect.closeTo(1 - faces / 6, 5), expect.closeTo(faces / 36, 5)]);
  }
  expect((await table.play('odds strike Ana Zed with=Rifle difficulty=1')).miss).toBeCloseTo(5 / 6);
});

test('melee reaches the same or the next hex, a gun needs sight, and a Brick is used up', async () => {
  const table = await newTable('survival', `${YARD}\ngive Ana Brick\nset Zed at=A1`);
  expect(await table.outcome('strike Ana Zed dice=1')).toBe('miss');
  await table.play('turn\nset Zed at=A3');
  await table.refused('strike Ana Zed', 'out of reach');
  await table.refused('strike Zed Ana', 'out of reach');
  expect((await table.play('strike Ana Zed with=Brick dice=1\nsheet Ana')).items).toEqual({ Machete: 1, Rifle: 1 });
  await table.play('turn\npaint wall A2');
  await table.refused('strike Ana Zed with=Rifle', 'cannot see');
  await table.invalid('strike Ana Ana', 'themselves');
});

test('from the first strike to the ceasefire, each has one action in a round of 6 seconds', async () => {
  const table = await newTable('survival', `${YARD}\ngive Ana Food\nstep Ana B1\nstep Ana A1\nstrike Ana Zed dice=1`);
  for (const line of ['strike Ana Zed', 'step Ana B1', 'check Ana', 'eat Ana'])
    await table.refused(line, 'no action left');
  await table.play('equip Ana Rifle\ndrop Ana Machete');
  await table.refused('take Ana', 'no action left');
  expect(await table.play(`${'turn\n'.repeat(9)}info`)).toMatchObject({ time: '08:00', turn: 10 });
  expect(await table.play('turn\ninfo')).toMatchObject({ time: '08:01', turn: 11 });
  expect(await table.play('step Ana B1\nceasefire\nstep Ana C1\nstep Ana D1\nsheet Ana')).toMatchObject({
    at: 'D1',
    ap: 1,
  });
});

test("a stagger costs this round's action, or the next round's if that is spent", async () => {
  const table = await newTable('survival', `${YARD}\nstrike Ana Zed dice=4,1`);
  await table.refused('strike Zed Ana', 'no action left');
  await table.play('turn\nstrike Ana Zed dice=1\nstrike Zed Ana dice=4,1\nturn');
  await table.refused('strike Ana Zed', 'no action left');
  expect((await table.play('turn\nsheet Ana')).ap).toBe(1);
  await table.play('strike Ana Zed dice=1\nstrike Zed Ana dice=4,1\nceasefire\nhazard Ana dice=1,1\nturn');
  expect((await table.sheet('Ana')).ap).toBe(1);
});

test('speed is 4 hexes, and 2 for a zombie, less the penalty', async () => {
  const table = await newTable('survival', YARD);
  await table.refused('step Ana A6', 'speed is 4');
  await table.refused('step Zed A5', 'speed is 2');
  await table.play('step Ana A5\nstep Zed A4\nset Ana injuries=3');
  await table.refused('step Ana A7', 'speed is 1');
  await table.play('step Ana A6\nset Ana thirst=3');
  await table.refused('step Ana A7', 'speed is 0');
});

test('a hex holds three, and a full one cannot be crossed', async () => {
  const table = await newTable(
    'survival',
    `${YARD}\npaint wall B1:B26\nadd Bo at=A2\nstep Ana A3\nstep Ana A1\nadd Cy at=A2`,
  );
  await table.refused('step Ana A2', 'full');
  await table.refused('add Di at=A2', 'full');
  await table.refused('step Ana A3', 'no way through');
  expect((await table.play('kill Zed\nstep Ana A3\nsheet Ana')).at).toBe('A3');
});

const BITE = 'strike Zed Ana dice=4,4,1\nturn\n';

test('three Injuries in one fight put a character down, and earlier ones do not count', async () => {
  const table = await newTable('survival', `${YARD}\n${BITE}${BITE}ceasefire\n${BITE}${BITE}`);
  expect(await table.sheet('Ana')).toMatchObject({ injuries: 4, status: 'active' });
  expect(await table.play('hazard Ana dice=1,4\nsheet Ana')).toMatchObject({ injuries: 5, status: 'downed' });
  for (const line of ['strike Ana Zed', 'step Ana B1', 'check Ana']) await table.refused(line, 'downed');
});

test('reviving takes another character, beside them, after the fight, and heals nothing', async () => {
  const table = await newTable('survival', `${YARD}\nadd Bo at=A3\n${BITE.repeat(3)}`);
  await table.refused('revive Bo Ana', 'fight is over');
  expect((await table.play('ceasefire\nwait 1h\nsheet Ana')).status).toBe('downed');
  await table.refused('revive Bo Ana', 'not beside');
  await table.refused('revive Ana Ana', 'Someone else');
  expect(await table.play('step Bo A2\nrevive Bo Ana\nsheet Ana')).toMatchObject({ status: 'active', injuries: 3 });
  await table.invalid('revive Bo Ana', 'not Downed');
  expect((await table.play(`${BITE}sheet Ana`)).status).toBe('active');
});

test('zombies strike whoever is in reach, those standing first, and the rest close in', async () => {
  const table = await newTable(
    'survival',
    `${YARD}
    set Ana status=downed
    add Bo at=A3
    add Far side=zombie at=A9
    add Near side=zombie at=A5
    add Lurker side=zombie at=A4 hidden=true`,
  );
  expect(await table.play('zombies dice=4,4,1')).toEqual({ struck: 1, moved: 2 });
  const sheets = await Promise.all(['Ana', 'Bo', 'Far', 'Near', 'Lurker'].map((name) => table.sheet(name)));
  expect(sheets).toMatchObject([
    { injuries: 0 },
    { injuries: 1 },
    { at: 'A7', ap: 0 },
    { at: 'A4', ap: 0 },
    { at: 'A4', ap: 1 },
  ]);
  await table.invalid('zombies', 'ready to act');
  await table.play('turn\nkill Ana\nset Bo hidden=true');
  await table.invalid('zombies', 'nobody');
});

test.each([
  ['is too hurt to move', 'set Far injuries=2'],
  ['is walled off', 'paint wall A7:H7'],
])('a zombie that %s does not hold up the round', async (_, hindrance) => {
  const table = await newTable('survival', `${YARD}\nadd Far side=zombie at=A9\n${hindrance}\nstrike Ana Zed dice=1`);
  expect(offered(table)).toEqual(['Zombies act']);
  expect(await table.play('zombies dice=1')).toEqual({ struck: 1, moved: 0 });
  expect(offered(table)).toEqual(['Next round']);
});

test('the GM is reminded of a fire until its check is made, each round and after the fight', async () => {
  const table = await newTable('survival', `${YARD}\nstrike Ana Zed dice=4,6\nignite Ana`);
  for (const [line, reminded] of [
    ['info', true],
    ['extinguish Ana dice=1', false],
    ['turn', true],
    ['extinguish Ana dice=1,1\nceasefire', true],
    ['extinguish Ana dice=6', false],
  ] as const) {
    await table.play(line);
    expect(offered(table).includes('Put the fire out'), line).toBe(reminded);
  }
});

test('the risen keep half their Injury penalty', async () => {
  const table = await newTable('survival', `${YARD}\nset Ana thirst=4`);
  await table.refused('rise Ana', 'not dead');
  for (const [before, injuries] of [
    [0, 0],
    [1, 0],
    [2, 1],
    [3, 1],
    [4, 1],
    [9, 1],
  ] as const) {
    const sheet = await table.play(`set Ana injuries=${before}\nkill Ana\nrise Ana\nsheet Ana`);
    expect(sheet).toMatchObject({
      status: 'undead',
      side: 'zombie',
      injuries,
      penalty: 0 - injuries,
      speed: 2 - injuries,
    });
    await table.play('undo 3');
  }
});

test('a replacement joins the party at once, and after a wipe finds the remains', async () => {
  const table = await newTable('survival', `${YARD}\nadd Bo at=E9`);
  await table.refused('replace Ana', 'died or turned');
  expect(await table.play('kill Ana\nreplace Ana Cy\nsheet Cy')).toMatchObject({
    side: 'player',
    status: 'active',
    at: 'E9',
    injuries: 0,
  });
  await table.refused('replace Ana', 'Ana has been replaced already.');
  expect((await table.play('kill Bo\nkill Cy\nreplace Ana Di force\ntake Di\nsheet Di')).items).toEqual({
    Machete: 1,
    Rifle: 1,
  });
  expect((await table.sheet('Ana')).status).toBe('dead');
});
