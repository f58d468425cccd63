import { join } from 'node:path';
import { expect, test } from 'vitest';
import { consoleWord } from '#shared/commands/command.ts';
import { newTable } from '../../testing/table.ts';
import { runLine } from '../host/dispatch.ts';
import { Campaign } from '../store/campaign.ts';
import { deskOf, partsOf } from './desk.ts';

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
    `${GAME}\nreply Quin="shoot bandit 1, 20. I whistle"\nresolve\nreroll dice=20,20`,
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
  expect(await table.play('absentees')).toEqual({ absent: ['Bo', 'Cy'] });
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
