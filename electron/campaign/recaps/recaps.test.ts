import { expect, test } from 'vitest';
import { newTable } from '../../testing/table.ts';
import { bookOf } from '../print/book.ts';
import { everyRecap } from './recaps.ts';

const STREET = `map Clinic skirmish 5x5
map Street skirmish 8x4
link A2 Clinic B2
add Quin at=A1
add Ana at=A2 health=20
add Bandit side=npc at=D1 health=30 gear=Pistol
add Lurker side=zombie at=H4 hidden=on
loot B1 hidden=Grenade`;

const NIGHT = `session start "The roadblock"
attack Quin Bandit dice=20,20
attack Bandit Ana dice=1,20
attack Quin Bandit dice=1,20
search Quin B1
story "Rain sets in. %%It hides the Lurker.%%"
track Ferry 4
tick Ferry 2
story "A mistake"
undo
turn
travel Quin
set Quin infected=on
session end`;

test('a recap tells what mattered in its order, with no miss and nothing undone', async () => {
  const table = await newTable('skirmish', `${STREET}\n${NIGHT.replace('set Quin infected=on\n', '')}`);
  const open = `- Day 1. Quin and Ana began at Street.
- At Street, the party fought Bandit, and won. Ana lost 30 Health.
- **Ana was killed by Bandit.**
- Rain sets in.
- Quin reached Clinic.
- They found Grenade.
- Ferry: 2 of 4.`;
  expect(await table.play('recap players')).toEqual({ number: 1, title: 'Session 1: The roadblock', text: open });
  expect((await table.play('recap')).text).toBe(`${open}\n- %%It hides the Lurker.%%`);
  await table.play('rename map Clinic Lair');
  await table.reopen();
  expect((await table.play('recap players')).text).toBe(open);
});

test("the GM's own words replace the draft, less their secrets for the players", async () => {
  const table = await newTable('skirmish', 'session start\nsession end');
  const [{ key }] = await everyRecap(table.campaign, 'gm');
  await table.campaign.write(key, 'A quiet night. %%Too quiet.%%');
  expect((await table.play('recap players')).text).toBe('A quiet night.');
  expect((await table.play('find "too quiet"')).found).toMatchObject([{ kind: 'recap' }]);
  await table.campaign.write(key, '');
  expect((await table.play('recap')).text).toBe('- Nothing of note happened.');
});

test('a name cannot open a secret in the draft', async () => {
  const table = await newTable('skirmish', 'session start\ntrack 100%% 2\nstory Xyzzy secret');
  const [{ key, text }] = await everyRecap(table.campaign, 'gm');
  await table.campaign.write(key, text);
  expect((await table.play('recap players')).text).toMatch(/^[^X]*: 0 of 2\.$/);
});

test('a campaign with no sessions is recapped by chapter', async () => {
  const table = await newTable('skirmish', 'add Ana\nchapter One\nstory Dawn\nchapter Two\nstory Dusk');
  expect(await table.play('recap 1')).toMatchObject({
    title: 'Chapter 1: One',
    text: expect.stringMatching(/Dawn\.$/),
  });
  expect(await table.play('session start\nrecap 2 chapter')).toMatchObject({ text: expect.stringMatching(/Dusk\.$/) });
});

test('a long session fits in 15 lines', async () => {
  const table = await newTable('overland', 'map Town overland 9x2\nadd Ana at=A1 gear=Axe\nsession start');
  for (let turn = 1; turn <= 14; turn++)
    await table.play(`horde A1 1\ndefend A1 Ana=Axe dice=6,*\nstory Open${turn}\nstory Shut${turn} secret\nturn`);
  const text = await table.text('recap');
  expect(text.split('\n').length).toBeLessThanOrEqual(15);
  expect(text).toMatch(/Open1\..*In 14 clashes they fought 14 zombies, and put them all down.*Open14\..*Shut14/s);
});

test('the book has each map as it was last known, and an epitaph for each of the dead', async () => {
  const table = await newTable(
    'skirmish',
    `${STREET}\n${NIGHT.replace('set Quin infected=on\n', '')}\nscene Street\nset Ana at=none`,
  );
  const before = await bookOf(table.campaign);
  await table.play('paint wall H1\npin G1 Xyzzy\nmap Xyzzy skirmish 3x3');
  expect(await bookOf(table.campaign)).toEqual(before);
  expect(before.maps.map(({ name }) => name)).toEqual(['Street', 'Clinic']);
  expect(before.epitaphs).toMatchObject([{ name: 'Ana', days: 'Day 1', how: 'Ana was killed by Bandit at Street.' }]);
});

test('a recap of many tracks and many newcomers stays short', async () => {
  const many = (line) => Array.from({ length: 20 }, (_, index) => line(index)).join('\n');
  const table = await newTable(
    'skirmish',
    `${STREET}\nstory Dawn\n${many((n) => `track T${n} 4\nadd P${n}`)}\ntick T15 4\ntick T12`,
  );
  const { text } = await table.play('recap players');
  expect(text).toContain('P0, P1, P2 and 17 more joined the party.');
  expect(text).toMatch(/T15: complete\. T12: 1 of 4\. .* And 14 more tracks\./);
});
