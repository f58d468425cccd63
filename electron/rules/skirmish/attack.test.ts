import { expect, test } from 'vitest';
import { newTable } from '../../testing/table.ts';

/** Quin: Attack 12, Strength 30. Bandit: Defense 9, Health 100. */
const DUEL = 'map Street skirmish 12x6\nadd Quin at=A2\nadd Bandit side=npc at=H2 gear=Shotgun,Food';

test('an attack lands at or under Attack, and is stopped at or under Defense', async () => {
  const table = await newTable('skirmish', DUEL);
  expect(await table.outcome('attack Quin Bandit dice=13,20')).toBe('miss');
  expect(await table.outcome('attack Quin Bandit dice=12,9')).toBe('defended');
  await table.invalid('attack Quin Bandit dice=13', "Bandit's defend d20, which needs 9 or less");
  expect(await table.outcome('attack Quin Bandit dice=12,10')).toBe('hit');
  expect([await table.sheet('Quin'), await table.sheet('Bandit')]).toMatchObject([{ ap: 1 }, { health: 70, ap: 4 }]);
  await table.play('attack Quin Bandit');
  await table.refused('attack Quin Bandit', 'no AP left');
});

test('the odds come from the rule: 12/20 to land, 11/20 to get through', async () => {
  const odds = await (await newTable('skirmish', DUEL)).play('odds attack Quin Bandit');
  expect(odds).toEqual({ hit: expect.closeTo(0.33), defended: expect.closeTo(0.27), miss: expect.closeTo(0.4) });
});

test('each starter weapon has its numbers and its reach', async () => {
  const table = await newTable('skirmish', `${DUEL}\npaint wall G6\nadd Hider side=npc at=H6`);
  const weapons = [
    ['Pistol', 6, 10, 'ranged'],
    ['Rifle', 7, 15, 'ranged'],
    ['Machine Gun', 6, 5, 'ranged'],
    ['Shotgun', 6, 15, 'ranged'],
    ['Grenade', 4, 30, 'launched', 'used up'],
    ['Molotov', 4, 30, 'launched', 'used up'],
    ['Grenade Launcher', 6, 30, 'launched'],
    ['Machete', 6, 5, 'melee'],
    ['Sledgehammer', 3, 20, 'melee'],
    ['Axe', 5, 15, 'melee'],
    ['Crowbar', 5, 5, 'melee'],
    ['Chair', 3, 0, 'melee'],
    ['Brick', 2, 0, 'ranged', 'used up'],
  ];
  for (const [name, attack, strength, reach, usedUp] of weapons) {
    expect(await table.play(`add Tester at=A6 gear="${name}"\nsheet Tester`), name).toMatchObject({
      attack: 6 + attack,
      strength: 20 + strength,
    });
    const canReach = async (target) => (await table.answer(`odds attack Tester ${target}`)).ok;
    expect([await canReach('Bandit'), await canReach('Hider')], name).toEqual([
      reach !== 'melee',
      reach === 'launched',
    ]);
    expect((await table.play('attack Tester Bandit dice=20,1 force\nsheet Tester')).items, name).toEqual(
      usedUp ? {} : { [name]: 1 },
    );
    await table.play('remove Tester');
  }
});

test('a zombie has no weapon, and must be beside', async () => {
  const table = await newTable('skirmish', `${DUEL}\nadd Walker side=zombie at=C3`);
  expect(await table.sheet('Walker')).toMatchObject({ health: 25, attack: 8, defense: 3, strength: 15, inHand: null });
  await table.refused('attack Walker Quin', 'must be beside');
  expect(await table.play('walk Walker B3\nattack Walker Quin dice=8,10\nsheet Quin')).toMatchObject({ health: 85 });
});

test('with= uses another weapon for one attack', async () => {
  const table = await newTable('skirmish', DUEL);
  await table.refused('attack Quin Bandit with=Grenade', 'Quin has no Grenade');
  expect(await table.play('give Quin Grenade\nattack Quin Bandit with=Grenade dice=10,10\nsheet Bandit')).toMatchObject(
    { health: 50 },
  );
  expect(await table.sheet('Quin')).toMatchObject({ inHand: 'Pistol' });
});

test('death stops at 0 Health, drops the gear, frees the square and ends the engagement', async () => {
  const table = await newTable('skirmish', `${DUEL}\nset Bandit health=10 at=C2\nattack Quin Bandit dice=1,20`);
  expect(await table.sheet('Bandit')).toMatchObject({ status: 'dead', health: 0, at: 'C2', inHand: null });
  expect((await table.play('cell C2')).lying).toEqual({ Shotgun: 1, Food: 1 });
  await table.refused('attack Quin Bandit', 'Bandit is dead');
  await table.refused('walk Bandit D2', 'Bandit is dead');
  expect(await table.play('run Quin C2\nsheet Quin')).toMatchObject({ at: 'C2' });
});

test('attacking engages the attacker alone, until a ceasefire', async () => {
  const table = await newTable('skirmish', `${DUEL}\nattack Quin Bandit dice=20,20\nturn`);
  await table.refused('run Quin A5', 'engaged with Bandit, and cannot run');
  await table.refused('leave Quin', 'cannot leave');
  await table.play('run Bandit H5\nwalk Quin B2\nwalk Quin A2\nwalk Quin B2\nrule skirmish.engaged no-retreat');
  await table.refused('walk Quin A2', 'cannot retreat');
  expect(await table.play('walk Quin B3\nceasefire\nturn\nrun Quin A6\nleave Quin\nsheet Quin')).toMatchObject({
    at: null,
    ap: 1,
  });
});

test('a first strike is free, and picks from equal bands of those that it can see', async () => {
  const table = await newTable('skirmish', `${DUEL}\nadd Ana at=A3\nadd Bo at=A4\nadd Cy at=A6\npaint wall B5:B6`);
  const victims = [];
  for (const faces of ['1', '6', '7', '12', '13', '18', '19,20,7'])
    victims.push((await table.play(`ambush Bandit dice=${faces},20,1`)).victim);
  expect(victims).toEqual(['Quin', 'Quin', 'Ana', 'Ana', 'Bo', 'Bo', 'Ana']);
  expect(await table.sheet('Bandit')).toMatchObject({ ap: 4, engaged: ['Quin', 'Ana', 'Bo'] });
  expect(await table.play('set Quin health=0\nremove Ana\nambush Bandit dice=1,20')).toEqual({
    outcome: 'hit',
    victim: 'Bo',
  });
  await table.refused('ambush Bo', 'only others strike first');
  await table.play('paint wall B1:B6');
  await table.refused('ambush Bandit', 'can see no player character');
});

test('detaining is an attack with no damage, and ends by release or by a d20 at or under Defense', async () => {
  const table = await newTable('skirmish', DUEL);
  await table.refused('detain Quin Bandit', 'not beside');
  await table.play('set Bandit at=B2');
  expect(await table.outcome('detain Quin Bandit dice=12,9')).toBe('defended');
  expect(await table.outcome('detain Quin Bandit dice=12,10')).toBe('hit');
  expect([await table.sheet('Bandit'), await table.sheet('Quin')]).toMatchObject([
    { status: 'detained', health: 100 },
    { engaged: [], ap: 2 },
  ]);
  await table.refused('attack Bandit Quin', 'Bandit is detained');
  expect([await table.outcome('escape Bandit dice=10'), await table.outcome('escape Bandit dice=9')]).toEqual([
    'failed',
    'escaped',
  ]);
  expect(await table.sheet('Bandit')).toMatchObject({ status: 'active', ap: 2 });
  expect(await table.play('detain Quin Bandit dice=1,20\nrelease Bandit\nsheet Bandit')).toMatchObject({
    status: 'active',
  });
});

test('the range and Ammo rulings start off, and can be switched on', async () => {
  const table = await newTable('skirmish', `${DUEL}\nrule skirmish.range 6`);
  await table.refused('attack Quin Bandit', '7 squares away, and the range is 6');
  await table.play('rule skirmish.range 7\nrule skirmish.ammo on');
  await table.refused('attack Quin Bandit', 'no Ammo');
  expect((await table.play('give Quin Ammo 2\nattack Quin Bandit\nsheet Quin')).items.Ammo).toBe(1);
});
