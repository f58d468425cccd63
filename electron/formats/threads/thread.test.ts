import { expect, test } from 'vitest';
import { splitThread } from './thread.ts';

test.each([
  ['Kim: ', `I walk to B2. ${'It rains. '.repeat(60)}Rolls: 7, 15`],
  ['Kim: ', '[b]Action[/b]: [color=red][b]shoot[/b][/color] him'],
  ['[21:04] **Kim:** ', 'Rolls: 7, 15'],
  ['[b:1a2]Kim[/b:1a2]: ', 'Rolls: 7, 15'],
])('the whole of a reply is kept after "%s"', (head, text) => {
  expect(splitThread(head + text, ['Kim'])).toMatchObject([{ author: 'Kim', text }]);
});

const split = (thread) => splitThread(thread, ['kim_77', 'Frank']).map(({ author, text }) => [author, text]);
const FRANK = 'I run to F2.\nThen I shoot the lookout.';
const QUOTING = `[quote=Frank]${FRANK}[/quote]\nI shoot the bandit.`;

test.each([
  [
    'phpBB',
    `Board index\n2 posts • Page 1 of 1\nUser avatar\nFrank\nSite Admin\nPosts: 12\nJoined: Mon Jan 01, 2024 9:00 am\nDay 3\nQuote\nPost by Frank » Fri Dec 25, 2026 8:00 am\n\n${FRANK}\nTop\nUser avatar\nkim_77\nSlayer\nPosts: 3\nRe: Day 3\nPost by kim_77 » Fri Dec 25, 2026 9:14 am\n\nFrank wrote: ↑Fri Dec 25, 2026 8:00 am\n${FRANK}\nI shoot the bandit.\nLast edited by kim_77 on Fri Dec 25, 2026 9:20 am, edited 1 time in total.\nTop\nPost Reply\nWho is online`,
    QUOTING,
  ],
  [
    'XenForo',
    `F\nFrank\nWell-known member\nJoined\nJan 1, 2020\nMessages\n1,204\nDec 25, 2026\nAdd bookmark\n#11\n${FRANK}\nLike Reply\nReport\nkim_77\nkim_77\nSlayer of things\nToday at 9:14 AM\n#12\nFrank said:\n${FRANK}\nClick to expand...\nI shoot the bandit.\nLast edited: 5 minutes ago\nReactions: Frank`,
    QUOTING,
  ],
  [
    'Reddit',
    `u/Frank avatar\nFrank\n•\n3h ago\n${FRANK}\n\nUpvote\n3\n\nDownvote\nReply\nAward\nShare\nkim_77\nOP\n•\n2h ago\n• Edited 1h ago\nFrank: cover me!\nUpvote\n1`,
    'Frank: cover me!',
  ],
  [
    'Discord',
    `Frank — Today at 09:10\n${FRANK}\n@Frank I run to F2. Then I shoot\nkim_77 — Today at 09:14\nI shoot the bandit. (edited)\n!r 1d20\nDecember 26, 2026\nAvrae\nAPP\n — Today at 09:15\n@kim_77 🎲\nResult: 1d20 (7)`,
    'I shoot the bandit.\n🎲\nResult: 1d20 (7)',
  ],
])("a page of %s leaves only the players' own words", (_, page, second) => {
  expect(split(page)).toEqual([
    ['Frank', FRANK],
    ['kim_77', second],
  ]);
});

test("a bot's roll goes to the player that it names, and a stranger's post to nobody else", () => {
  expect(
    split(
      'kim_77 — 09:14\nshoot\nFrank — 09:14\nwait\nDice Maiden BOT — 09:15\nkim_77 Roll: [8]\ngawker\nMember\nDec 25, 2026\nrun',
    ),
  ).toEqual([
    ['kim_77', 'shoot\nRoll: [8]'],
    ['Frank', 'wait'],
    ['gawker', 'run'],
  ]);
});

test.each([
  ['Frank wrote:\nI run.\nI shoot.', '[quote=Frank]I run.[/quote]\nI shoot.'],
  ['Frank said:\nI run.\nI hide.\nI shoot.', '[quote=Frank]I run.[/quote]\n[quote]\nI hide.\nI shoot.'],
  ['Frank said: "Run!"\nI run.', 'Frank said: "Run!"\nI run.'],
])('a quotation is never a byline, and one with no clear end is left open: %s', (text, marked) => {
  expect(split(text)).toEqual([['', marked]]);
});
