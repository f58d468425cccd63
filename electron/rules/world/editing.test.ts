import { expect, test } from 'vitest';
import { newTable } from '../../testing/table.ts';

const YARD = 'map Yard skirmish 20x20\nadd Ana at=B2 gear=Machete,Pistol,Food*3';

test('bad input is named, and changes nothing', async () => {
  const table = await newTable('skirmish', YARD);
  await table.invalid('give Anna Food', 'There is no character called "Anna". Did you mean Ana?');
  await table.invalid('walk Ana U1 force', 'U1 is off Yard, which runs from A1 to T20');
  await table.invalid('walk Ana A0', 'A0 is off Yard');
  await table.invalid('walk Ana', 'TO is missing. Write it as: walk WHO TO');
  await table.invalid('paint lava A1', '"lava" is not a terrain');
  await table.invalid('set Ana health=lots', 'Health must be a whole number');
  await table.invalid('set Ana helth=3', 'Did you mean health?');
  await table.invalid('map Big skirmish 513x2', 'from 1 to 512');
  await table.invalid('give Ana Food 0', 'from 1 to');
  await table.invalid('wait soon', 'not a length of time');
  await table.invalid('rule skirmish.engaged maybe', 'no-run or no-retreat');
  await table.invalid('rule skirmish.sight off', 'has no setting');
});

test('set edits any field and sets off no rule', async () => {
  const table = await newTable('skirmish', YARD);
  expect(await table.text('set Ana ap=9 hp=40 name=Anna')).toBe(
    'Anna is no longer called Ana and now has AP 9 (up from 4) and Health 40 (down from 100).',
  );
  await table.play('set Anna health=0');
  expect(await table.sheet('Anna')).toMatchObject({ status: 'dead', items: { Food: 3 } });
  expect(await table.play('set Anna health=5\nsheet Anna')).toMatchObject({ status: 'active', health: 5 });
});

test.each([
  ['set Ana hidden=on', 'Ana is hidden.'],
  ['set Ana hidden=on\nset Ana hidden=off', 'Ana is revealed.'],
  ['set Ana hp=100', 'Ana still has Health 100.'],
  ['set Ana player=Mira crouched=on', 'Ana is crouching and now has Mira as player.'],
  ['item Pistol quiet=on blast=2', 'The Pistol makes no noise and has a blast of 2 cells.'],
  ['rule core.deathDrops off', 'The ruling “The dead drop their gear where they fall” no longer holds.'],
])('an edit is told as a sentence: %s', async (lines, sentence) => {
  const table = await newTable('skirmish', YARD);
  let text = '';
  for (const line of lines.split('\n')) text = await table.text(line);
  expect(text).toBe(sentence);
});

test('force does it anyway, and logs the rule that was overridden', async () => {
  const table = await newTable('skirmish', YARD);
  await table.refused('walk Ana F2', 'F2 is 4 squares away, and a walk is up to 2');
  expect(await table.text('walk Ana F2 force')).toBe(
    'Ana walks from B2 to F2. The GM overrules: F2 is 4 squares away, and a walk is up to 2.',
  );
});

test('a stroke writes only the chunks that it touches, and deleting a map leaves its people in the roster', async () => {
  const table = await newTable('skirmish', `${YARD}\npaint road P1:Q1,A3\npin A1 Gate\nloot A1 lying=Food`);
  expect(table.state().chunk).toHaveLength(2);
  for (const [cell, terrain] of [
    ['P1', 'road'],
    ['Q1', 'road'],
    ['A3', 'road'],
    ['R1', 'floor'],
  ])
    expect((await table.play(`cell ${cell}`)).terrain).toBe(terrain);
  await table.play('delete map Yard');
  expect(table.state()).toMatchObject({
    map: [],
    chunk: [],
    pin: [],
    site: [],
    character: [{ name: 'Ana', at: null }],
  });
});

test('the first weapon is in hand; changing and dropping are free, and picking up costs 1 AP', async () => {
  const table = await newTable('skirmish', YARD);
  expect(await table.sheet('Ana')).toMatchObject({ inHand: 'Machete', attack: 12, strength: 25 });
  expect(await table.play('equip Ana Pistol\nsheet Ana')).toMatchObject({ strength: 30, ap: 4 });
  await table.invalid('equip Ana Food', 'not a weapon');
  await table.invalid('drop Ana Food 4 force', 'has only 3 Food');
  expect(await table.play('drop Ana Pistol\ndrop Ana Food 2\nsheet Ana')).toMatchObject({ inHand: 'Machete', ap: 4 });
  expect((await table.play('cell B2')).lying).toEqual({ Pistol: 1, Food: 2 });
  await table.play('walk Ana D2');
  await table.refused('take Ana from=B2', "out of Ana's reach");
  expect(await table.play('walk Ana C2\ntake Ana\nsheet Ana')).toMatchObject({ ap: 1, items: { Pistol: 1, Food: 3 } });
  expect(table.state().site).toEqual([]);
});

test('the clock starts on day 1 at 08:00, and a changed ruling applies from then on', async () => {
  const table = await newTable('skirmish', YARD);
  expect(await table.play('info')).toMatchObject({ day: 1, time: '08:00', turn: 1 });
  expect(await table.play('turn\ninfo')).toMatchObject({ day: 1, time: '08:01', turn: 2 });
  expect(await table.play('rule skirmish.turn 1d\nturn\nwait "2h 9m"\ninfo')).toMatchObject({
    day: 2,
    time: '10:10',
    turn: 3,
  });
});

test('an edited item changes the totals of whoever holds it', async () => {
  const table = await newTable(
    'skirmish',
    `${YARD}\nitem Katana weapon=on attack=8 strength=12\ngive Ana Katana\nequip Ana Katana`,
  );
  expect(await table.sheet('Ana')).toMatchObject({ attack: 14, strength: 32 });
  expect(await table.play('item Katana rename=Sword attack=2\nsheet Ana')).toMatchObject({
    attack: 8,
    inHand: 'Sword',
  });
});

test('losing the weapon in hand never arms a grenade', async () => {
  const table = await newTable('skirmish', 'add Ana gear=Pistol,Grenade,Axe');
  expect(await table.play('discard Ana Pistol\nsheet Ana')).toMatchObject({ inHand: 'Axe' });
  expect(await table.play('discard Ana Axe\nsheet Ana')).toMatchObject({ inHand: null });
});
