import { join } from 'node:path';
import { expect, test } from 'vitest';
import { consoleWord } from '#shared/commands/command.ts';
import { newTable } from '../../testing/table.ts';
import { runLine } from '../host/dispatch.ts';
import { Campaign } from '../store/campaign.ts';
import { deskOf } from './desk.ts';
import { partsOf } from './pasting.ts';

const GAME = `rule post.game on
  map Street skirmish 12x6
  add Quin at=A2 player=Kim forum=kim_77
  add Ana at=A3 player=Lee forum=Leeward
  add Bo at=A4 player=Max
  add Cy at=A5
  add Bandit side=npc at=H2 health=30`;

const states = async ({ campaign }) =>
  (await deskOf(campaign)).replies.map(({ state, played }) => `${state} ${played}`);

test.each([
  [
    'phpBB',
    'Re: Day 3\nPost by kim_77 » Fri Dec 25, 2026 9:14 am\n\nI walk to B2\nTop\nRe: Day 3\nby Leeward » Fri Dec 25\n[quote]\nkim_77:\nhi\n[/quote]\nI wait',
  ],
  ['Discord', 'kim_77 — Today at 09:14\nI walk to B2\nLeeward — 25/12/2026 10:02\nI wait'],
  ['Reddit', 'u/kim_77 • 3h ago\nI walk to B2\nReply\nShare\nLeeward · 2 hr. ago\nI wait'],
  ['a log', '[09:14] Kim: I walk to B2\r\n**Ana:** I wait'],
  ['names alone', 'KIM_77\nI walk to B2\n-----\n[b]Leeward[/b]\nI wait'],
])('a thread copied from %s is cut into replies', async (_, thread) => {
  const table = await newTable('skirmish', GAME);
  expect(partsOf(table.campaign, thread).map(({ who, text }) => [who, text.split('\n').at(-1)])).toEqual([
    ['Quin', 'I walk to B2'],
    ['Ana', 'I wait'],
  ]);
});

test("a stranger's post is never taken for a player's", async () => {
  const table = await newTable('skirmish', GAME);
  const thread = 'kim_77 — Today at 09:14\rI wait\rgawker — Today at 09:20\rshoot the bandit';
  await table.invalid(`reply thread=${consoleWord(thread)}`, '"gawker" is not the forum name');
});

test('replies are resolved in order, a stale plan stops, and undo puts the desk back', async () => {
  const table = await newTable(
    'skirmish',
    `${GAME}\nreply Quin="shoot the bandit 1, 20" Ana="walk to B3, shoot bandit, walk to C3"`,
  );
  await table.reopen();
  expect((await deskOf(table.campaign)).replies[1].steps.map(({ apLeft, broken }) => [apLeft, broken])).toEqual([
    [3, undefined],
    [3, 'Bandit is dead.'],
    [2, undefined],
  ]);
  await table.play('resolve\nresolve');
  await table.refused('resolve', 'Bandit is dead');
  expect(await table.play('resolve skip\nresolve')).toMatchObject({ waiting: 0 });
  await table.invalid('resolve', 'No reply is waiting');
  await table.play('undo 4\nreorder 2 1\nresolve');
  expect([await states(table), (await table.sheet('Ana')).at]).toEqual([['waiting 1', 'waiting 0'], 'B3']);
});

test('a question stops for the GM, a reroll keeps its place, and a plan cannot hold a host command', async () => {
  const table = await newTable(
    'skirmish',
    `${GAME}\nreply Quin="shoot bandit 1, 20. I climb the fence"\nresolve\nreroll dice=20,20`,
  );
  expect(await states(table)).toEqual(['waiting 1']);
  await table.invalid('resolve', 'needs an answer');
  const [{ id }] = table.state().reply;
  await table.campaign.write(
    `plan:${id}`,
    JSON.stringify([0, 1].map(() => ({ words: '', line: `export roster ${join(table.folder, 'x.csv')}` }))),
  );
  await table.invalid('resolve', 'export');
});

test('the silent are absent in one step, unless excused, and the next turn starts afresh', async () => {
  const table = await newTable('skirmish', `${GAME}\nreply Quin="I wait"\nresolve\nexcuse Ana`);
  expect(await table.play('absentees')).toEqual({ absent: ['Bo', 'Cy'], standing: [] });
  expect([await table.sheet('Bo'), await table.sheet('Ana')]).toMatchObject([
    { ap: 0, hunger: 1 },
    { ap: 4, hunger: 0 },
  ]);
  await table.invalid('absentees', 'Everyone has replied');
  await table.play('reply Cy="walk to B5"\nturn');
  expect([(await deskOf(table.campaign)).silent.length, await states(table)]).toEqual([3, ['waiting 0']]);
});

test('who may join is three rulings, which apply only by post', async () => {
  const table = await newTable('skirmish', GAME);
  await table.refused('add Di player=kim', 'plays Quin already');
  await table.play('turn\nkill Ana');
  await table.refused('random', 'cannot join until the next');
  await table.refused('replace Ana', 'no return until the next game');
  expect(await table.text('set Ana status=active')).toContain('no return');
  await table.play(
    'undo\nrule post.noReturn off\nreplace Ana\nrule post.noLateJoining off\nadd Di\nrule post.game off\nadd Ed player=Kim',
  );
});

test('the next game has the chosen survivors, the rulings and the library, and begins at turn 1', async () => {
  const table = await newTable(
    'skirmish',
    `${GAME}\nitem Harpoon weapon=on attack=9\ngive Quin Harpoon\nset Quin health=40\nkill Bo\nturn`,
  );
  const path = join(table.folder, 'Spring.holdout');
  await table.invalid(`next game "${path}" who=Quin,Bo`, 'Bo did not survive');
  await table.play(`next game "${path}" who=Quin,Ana`);
  const next = await Campaign.open(path);
  const answers = [];
  for (const line of [
    'info',
    'sheet Quin',
    'add Di player=Max',
    'item Net',
    'add Ed player=Kim',
    'equip Quin Harpoon',
    'sheet Quin',
  ])
    answers.push(await runLine(next, line));
  await next.close();
  expect(answers).toMatchObject([
    { data: { turn: 1, characters: 2 } },
    { data: { health: 40, at: null, items: { Harpoon: 1 } } },
    { ok: true },
    { ok: true },
    { ok: false },
    { ok: true },
    { data: { attack: 15 } },
  ]);
});

const paste = (table, thread, more = '') =>
  table.play(`reply thread=${consoleWord(thread.replaceAll('\n', '\r'))} ${more}`);
const texts = async ({ campaign }) => (await deskOf(campaign)).replies.map(({ text }) => text);
const told = async (table) => JSON.stringify((await table.play('view players')).timeline);

test('a thread pasted again adds only what is new, and an edit takes the place of its original', async () => {
  const table = await newTable('skirmish', GAME);
  const day = (kim, when = 'Today') =>
    `Warden — ${when} at 08:00\nTest · Turn 1\nQuin: Pistol\nkim_77 — ${when} at 09:14\n${kim}\nLeeward — ${when} at 09:20\nI wait`;
  expect(await paste(table, day('walk to B2'))).toEqual({ replies: 2, skipped: 1 });
  expect(await paste(table, day('walk to B2'))).toEqual({ replies: 0, skipped: 3 });
  await paste(table, day('shoot the bandit (edited)'));
  await paste(table, day('walk to B2'));
  expect(await texts(table)).toEqual(['shoot the bandit', 'I wait']);
  await table.play('undo');
  expect(await texts(table)).toEqual(['walk to B2', 'I wait']);

  await table.play('resolve\nresolve');
  expect(partsOf(table.campaign, day('run to D2 (edited)'))[1].fate).toBe('late');
  await table.play('turn');
  await table.reopen();
  await paste(table, `${day('walk to B2', 'Yesterday')}\nLeeward — Today at 10:02\nI wait`);
  expect(await texts(table)).toEqual(['I wait']);
  await paste(table, 'Lee: I wait\ngawker — Today at 11:00\nI eat', 'new1=Ana part2=Cy');
  expect(await texts(table)).toEqual(['I wait', 'I wait', 'I eat']);
});

test("with no times, yesterday's words are today's only if the thread does not go back to yesterday", async () => {
  const table = await newTable('skirmish', GAME);
  await paste(table, 'Kim: I wait\nLee: I wait');
  await table.play('resolve\nresolve\nturn');
  const fates = (thread) => partsOf(table.campaign, thread).map(({ fate }) => fate);
  expect(fates('Kim: I wait\nLee: I wait')).toEqual(['again', 'again']);
  expect(fates('Kim: I wait\nLee: I wait\nKim: I wait')).toEqual(['old', 'old', 'new']);
});

test('a dead target offers the next one in sight, for every shot at it', async () => {
  const table = await newTable(
    'skirmish',
    `${GAME}\nadd Far side=npc at=L2\nadd Near side=npc at=F4\nadd Lurker side=npc at=C4 hidden=on\nreply Ana="shoot the bandit twice"\nkill Bandit`,
  );
  expect((await deskOf(table.campaign)).replies[0].steps[0].offers).toMatchObject([
    { label: 'Attack Near instead', spans: 2, lines: ['attack Ana Near', 'attack Ana Near'] },
    { label: 'Attack Far instead' },
  ]);
});

test.each([
  ['shoot the bandit', 'kill Bandit', 'order (Attack Bandit) fails: Bandit is dead'],
  ['walk to B2', 'add Xyzzy side=zombie at=B2 hidden=on', 'order (Walk to B2) fails: something prevents it'],
  ['shoot the bandit', 'set Bandit name=Xyzzy hidden=on', 'fails: there is nobody like that in sight'],
  ['open the door', 'door 1,1:1,2 locked', 'fails: '],
])('players are told why "%s" failed, but no secret', async (order, change, reason) => {
  const table = await newTable('skirmish', `${GAME}\nreply Quin="${order}"\n${change}\nresolve skip`);
  expect(await told(table)).toContain(reason);
  expect(await told(table)).not.toMatch(/Xyzzy|locked/);
});

test('standing orders come from a reply, are played on a missed turn, and give way to a late reply', async () => {
  const table = await newTable(
    'skirmish',
    `${GAME}\nreply Quin="Walk to B2. **Standing orders:** shoot the bandit, rolled 3 and 18"\nstanding Bo I eat\nstanding Bo`,
  );
  expect(await table.play('resolve')).toMatchObject({ waiting: 0 });
  expect(await table.play('turn\nabsentees')).toEqual({ absent: ['Ana', 'Bo', 'Cy'], standing: ['Quin'] });
  expect((await deskOf(table.campaign)).replies[0].steps).toMatchObject([{ line: 'attack Quin Bandit' }]);
  await paste(table, 'Kim: I wait\nStanding orders: none');
  expect(await texts(table)).toHaveLength(1);
  expect(await table.play('resolve\nturn\nabsentees')).toMatchObject({ standing: [] });
});

test('ending the turn warns of replies that are unresolved', async () => {
  const table = await newTable('skirmish', `${GAME}\nreply Quin="walk to B2"`);
  expect(await table.text('turn')).toContain('replies unresolved: Quin');
});

test('a reply is planned against the board that the earlier ones leave', async () => {
  const table = await newTable('skirmish', `${GAME}\nreply Ana="walk to C3" Quin="go to A3"`);
  expect((await deskOf(table.campaign)).replies[1].steps.map(({ line }) => line)).toEqual(['walk Quin A3']);
});

test('each reply of one paste is planned on the board that those before it leave', async () => {
  const replies = ['Quin="walk to C2"', 'Ana="walk to C2"', 'Quin="walk to D2"', 'Bo="walk to C4"', 'Cy="walk to C4"'];
  const [atOnce, inTurn] = [await newTable('skirmish', GAME), await newTable('skirmish', GAME)];
  await atOnce.play(`reply ${replies.join(' ')}`);
  for (const one of replies) await inTurn.play(`reply ${one}`);
  const plans = async ({ campaign }) => (await deskOf(campaign)).replies.map(({ steps }) => steps);
  expect(await plans(atOnce)).toEqual(await plans(inTurn));
});

test('settling takes the next foe or lets an action fail, and leaves a question to the GM', async () => {
  const table = await newTable(
    'skirmish',
    `${GAME}\nadd Lookout side=npc at=H4 health=30
    reply Quin="shoot the bandit 1, 20" Ana="shoot the bandit 1, 20" Bo="shoot the bandit" Cy="I juggle"`,
  );
  await table.play('resolve settle\nresolve settle\nresolve settle');
  expect((await deskOf(table.campaign)).replies.slice(1, 3).map(({ steps }) => steps[0])).toMatchObject([
    { title: 'Attack Lookout' },
    { title: 'Attack Bandit', isWaived: true },
  ]);
  await table.invalid('resolve settle', 'needs an answer');
});
