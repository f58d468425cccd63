import { expect, test } from 'vitest';
import { newTable, type Table } from '../../testing/table.ts';

/** The chances of a line's outcomes, in sixths. Those that cannot happen are left out. */
async function sixths(table: Table, line: string) {
  const odds = Object.entries((await table.play(`odds ${line}`)) ?? {});
  return Object.fromEntries(
    odds.filter(([, p]) => p).map(([outcome, p]) => [outcome, Math.round(600 * Number(p)) / 100]),
  );
}

/** The outcome of a line, which is then undone. */
async function tried(table: Table, line: string) {
  const outcome = await table.outcome(line);
  await table.play('undo');
  return outcome;
}

test('a check passes on 4, with difficulty, and with a skill only where it fits', async () => {
  const table = await newTable('survival', 'add Ana skills=Strong\nadd Bo');
  for (const [terms, least] of [
    ['', 4],
    ['skill', 3],
    ['difficulty=-2', 6],
    ['difficulty=2', 2],
    ['difficulty=-3 skill', 6],
  ] as const) {
    expect(await table.outcome(`check Ana ${terms} dice=${least}`), terms).toBe('pass');
    expect(await table.outcome(`check Ana ${terms} dice=${least - 1}`), terms).toBe('fail');
  }
  await table.refused('check Bo skill', 'has no skill');
  await table.invalid('check Ana difficulty=4', '3');
  await table.invalid('check Ana difficulty=-4', '3');
  await table.invalid('check Ana dice=7', '7');
  await table.invalid('add Cy skills=Strong,Medical', 'one survival skill');
});

test('no face passes or fails by itself, and a hopeless check says so', async () => {
  const table = await newTable('survival', 'add Ana');
  expect(await table.outcome('check Ana difficulty=3 dice=1')).toBe('pass');
  expect(await table.text('check Ana difficulty=-3 dice=6')).toMatch(/fails.*cannot pass/s);
  expect(await table.text('check Ana difficulty=-2 dice=1')).not.toMatch('cannot pass');
});

test('a complex check must pass every time, and stops at the first failure', async () => {
  const table = await newTable('survival', 'add Ana');
  expect(await table.outcome('check Ana complexity=3 dice=4,4,4')).toBe('pass');
  expect(await table.outcome('check Ana complexity=3 dice=4,3')).toBe('fail');
  expect((await table.play('odds check Ana complexity=3')).pass).toBeCloseTo(1 / 8);
});

test.each([
  [
    'injuries',
    [
      [0, 0],
      [1, -1],
      [2, -2],
      [3, -3],
      [4, -3],
      [20, -3],
    ],
  ],
  [
    'hunger',
    [
      [0, 0],
      [1, 0],
      [4, 0],
      [4.5, -1],
      [5, -1],
      [8, -1],
      [8.5, -2],
      [9, -2],
      [12, -2],
      [12.5, -3],
      [13, -3],
      [40, -3],
    ],
  ],
  [
    'thirst',
    [
      [0, 0],
      [1, 0],
      [1.5, -1],
      [2, -1],
      [2.5, -2],
      [3, -2],
      [4, -3],
      [5, -4],
      [5.5, -5],
      [6, -5],
    ],
  ],
] as const)('the penalty for %s, at both edges of each band', async (field, bands) => {
  const table = await newTable('survival', 'add Ana');
  for (const [count, penalty] of bands) {
    await table.play(`set Ana ${field}=${count}`);
    expect(await table.sheet('Ana'), `${count}`).toMatchObject({
      penalty,
      speed: Math.max(0, 4 + penalty),
      status: 'active',
    });
  }
});

test('the four sources add up with no cap, and lower a check', async () => {
  const table = await newTable('survival', 'add Ana\nset Ana injuries=5 hunger=13 thirst=6 symptoms=on');
  expect(await table.sheet('Ana')).toMatchObject({ penalty: -12, speed: 0 });
  await table.play('set Ana injuries=1 hunger=0 thirst=0');
  expect(await sixths(table, 'check Ana')).toEqual({ pass: 1, fail: 5 });
});

test('Damage staggers on 3 or less, injures on 4 or 5, and kills on 6 or more', async () => {
  const table = await newTable('survival', 'add Ana');
  const harms = [];
  for (const face of [1, 3, 4, 5, 6]) harms.push(await tried(table, `hazard Ana dice=3,${face}`));
  expect(harms).toEqual(['stagger', 'stagger', 'injury', 'injury', 'death']);
  expect(await table.outcome('hazard Ana dice=4')).toBe('unhurt');
  expect(await tried(table, 'hazard Ana damage=-3 dice=1,6')).toBe('stagger');
  expect(await tried(table, 'hazard Ana damage=3 dice=1,2')).toBe('injury');
  expect(await tried(table, 'hazard Ana damage=3 dice=1,3')).toBe('death');
  await table.invalid('hazard Ana damage=4', '3');
  await table.invalid('hazard Ana difficulty=-4', '3');
});

test('a penalty lowers the check against a hazard but not its Damage, and no count of Injuries kills', async () => {
  const table = await newTable('survival', 'add Ana\nset Ana injuries=2');
  expect(await sixths(table, 'hazard Ana')).toEqual({ unhurt: 1, stagger: 2.5, injury: 1.67, death: 0.83 });
  await table.play('hazard Ana dice=5,4\nhazard Ana dice=6,4\nhazard Ana dice=6,5');
  expect(await table.sheet('Ana')).toMatchObject({ injuries: 5, status: 'active' });
});

test('the Downed and the burning still get their check against a hazard, and the dead do not', async () => {
  const table = await newTable('survival', 'add Ana\nset Ana status=downed\nignite Ana');
  expect(await table.outcome('hazard Ana dice=4')).toBe('unhurt');
  await table.play('kill Ana');
  for (const line of ['hazard Ana', 'fall Ana 3', 'fall Ana 30', 'ignite Ana']) await table.refused(line, 'dead');
});

test('a fall of 6 feet or less rolls nothing', async () => {
  const table = await newTable('survival', 'add Ana');
  expect(await sixths(table, 'fall Ana 6')).toEqual({ unhurt: 6 });
  await table.invalid('fall Ana 6 dice=1', /./);
  expect(await table.outcome('fall Ana 7 dice=4')).toBe('unhurt');
});

test('a longer fall adds 1 to Damage for each 20 feet past the first, with no cap', async () => {
  const table = await newTable('survival', 'add Ana');
  const bands = [
    [7, 20],
    [21, 40],
    [41, 60],
    [61, 80],
    [81, 100],
    [101, 120],
    [121, 140],
    [141, 160],
  ];
  for (const [bonus, edges] of bands.entries()) {
    for (const feet of edges) {
      const { outcome } = await table.play(`fall Ana ${feet} dice=3,1`);
      const [entry] = await table.campaign.entries([table.campaign.position.head]);
      expect(entry?.events[0]?.rolls?.[1]?.total, `${feet} feet`).toBe(1 + bonus);
      expect(outcome).toBe(bonus >= 5 ? 'death' : bonus >= 3 ? 'injury' : 'stagger');
      await table.play('undo');
    }
  }
});

test.each([
  ['table', [0, 0, -1, -2, -3, -3, -3]],
  ['prose', [0, 0, 0, -1, -2, -3, -3]],
])('under the %s ruling, a fire worsens round by round, in a fight or out of one', async (ruling, modifiers) => {
  for (const fighting of [false, true]) {
    const table = await newTable('survival', 'map Yard survival 5x5\nadd Ana at=A1\nadd Zed side=zombie at=A2');
    if (ruling === 'prose') await table.play('rule survival.fire prose');
    await table.play(`${fighting ? 'strike Zed Ana dice=1\n' : ''}ignite Ana`);
    for (const [index, modifier] of modifiers.entries()) {
      expect((await sixths(table, 'extinguish Ana')).out ?? 0, `round ${index + 1}`).toBe(3 + modifier);
      expect(await table.outcome(`extinguish Ana dice=${index === 0 ? '1' : '1,1'}`)).toBe(
        index === 0 ? 'burning' : 'stagger',
      );
      if (!fighting) continue;
      await table.refused('extinguish Ana', 'already tried');
      await table.play('turn');
    }
  }
});

test('someone burning can only try to put it out, and one pass does so unharmed', async () => {
  const table = await newTable(
    'survival',
    'map Yard survival 5x5\nadd Ana at=A1 gear=Food,Medkit\nadd Bo at=A2\nset Bo injuries=1',
  );
  await table.invalid('extinguish Ana', 'not on fire');
  await table.play('ignite Ana');
  await table.invalid('ignite Ana', 'already on fire');
  for (const line of ['check Ana', 'step Ana B1', 'strike Ana Bo', 'treat Ana Bo', 'eat Ana'])
    await table.refused(line, 'on fire');
  await table.play('extinguish Ana dice=3');
  expect(await tried(table, 'extinguish Ana dice=3,4')).toBe('injury');
  expect(await table.play('extinguish Ana dice=3,6\nsheet Ana')).toMatchObject({ status: 'dead', burning: false });
  expect(await table.outcome('undo\nextinguish Ana dice=4')).toBe('out');
  expect(await table.sheet('Ana')).toMatchObject({ burning: false, injuries: 0 });
  expect(await table.outcome('ignite Ana\nextinguish Ana dice=3')).toBe('burning');
});
