import { expect, test } from 'vitest';
import { faceOf } from '#shared/model/faces.ts';
import { newTable } from '../../testing/table.ts';

const STREET = 'map Street skirmish 10x5\nadd Quin at=A1\nadd Bandit side=npc at=E1 gear=Pistol';

const SECRETS = `add Xyzzy side=zombie at=J5 hidden=true
  add Plugh side=npc at=J4 hidden=true gear=Axe
  walk Xyzzy I5
  attack Xyzzy Plugh
  give Bandit Grenade
  set Bandit health=61
  pin C3 Xyzzy "under the floor" secret
  loot D4 hidden=Medkit table=Wreckage
  roll 5d20 secret
  item Xyzzy
  enlist "Boss Xyzzy - HP 200" side=npc
  map Xyzzy skirmish 9x9
  add Guard side=npc at=B2 gear=Rifle
  walk Guard C3
  paint wall A1:A9
  ceasefire`;

test('secrets leave no trace, and shift no later roll or entry', async () => {
  const [plain, secretive] = [await newTable('skirmish', STREET), await newTable('skirmish', `${STREET}\n${SECRETS}`)];
  expect(await secretive.play('view players')).toEqual(await plain.play('view players'));

  const play = 'scene Street\nadd Ana at=A3\nattack Quin Bandit\nroll 10d20\nturn\nview players';
  const view = await secretive.play(play);
  expect(view).toEqual(await plain.play(play));
  expect(view.timeline).toHaveLength(7);
  expect(JSON.stringify(view)).not.toMatch(/xyzzy|plugh|guard/i);
});

test('it lists what is public', async () => {
  const table = await newTable('skirmish', `${STREET}\npaint crate B1\npin C3 Well "poisoned"\nloot D4 lying=Food*2`);
  const { map, party } = await table.play('view players');
  expect(map.rows[0]).toBe('.o........');
  expect(map.tokens).toEqual([
    {
      name: 'Quin',
      side: 'player',
      at: 'A1',
      status: 'active',
      colour: 'blue',
      portrait: null,
      face: faceOf({ name: 'Quin' }),
    },
    {
      name: 'Bandit',
      side: 'npc',
      at: 'E1',
      status: 'active',
      colour: null,
      portrait: null,
      face: faceOf({ name: 'Bandit' }),
    },
  ]);
  expect([map.pins, map.piles]).toEqual([
    [{ at: 'C3', label: 'Well', plain: false, link: false }],
    [{ at: 'D4', items: { Food: 2 } }],
  ]);
  expect(party).toMatchObject([{ name: 'Quin', items: { Pistol: 1 }, meters: [{ label: 'Health', value: 100 }] }]);
});

test("a hidden attacker is never named, even after being revealed, and a non-player's numbers are left out", async () => {
  const table = await newTable(
    'skirmish',
    `${STREET}\nattack Quin Bandit dice=1,20\nset Bandit hidden=on\nambush Bandit dice=1,20\nset Bandit hidden=off`,
  );
  const [shot, ambush] = (await table.play('view players')).timeline.slice(-2).map(({ events }) => events[0]);
  expect(shot.words.at(-1)).toBe(' with the Pistol and hits for 30');
  expect(shot.rolls.map(({ label, target }) => [label, target?.value])).toEqual([
    ['attack', 12],
    ['defend', undefined],
  ]);
  expect(ambush.words[0]).toBe('Someone unseen strikes first at ');
  expect(JSON.stringify(ambush)).not.toContain('Bandit');
});

test('an undone entry leaves the timeline, and a secret pin stays secret when relabelled', async () => {
  const table = await newTable('skirmish', `${STREET}\npin C3 Trap secret`);
  const before = await table.play('view players');
  expect(await table.play('walk Quin B2\nundo\npin C3 Pit\nview players')).toEqual(before);
});

test("a hidden character's weapon and dropped gear, and a non-player's finds, stay secret", async () => {
  const script = `add Lurker side=npc at=B3 hidden=on gear=Rifle,Axe
    attack Lurker Quin
    drop Lurker Axe
    set Lurker health=1
    attack Quin Lurker dice=1,20
    loot E2 hidden=Car table=Wreckage
    search Bandit E2
    search Bandit E2 dice=8`;
  const view = await (await newTable('skirmish', `${STREET}\n${script}`)).play('view players');
  expect(view.timeline.at(-1).events).toEqual([{ words: [{ name: 'Bandit' }, ' searches E2'], rolls: [] }]);
  expect(JSON.stringify(view)).not.toMatch(/Lurker|Rifle|Axe|Car|Medkit/);
});
