import { expect, test } from 'vitest';
import { splitThread } from './forum-text.ts';

test.each([
  ['Kim: ', `I walk to B2. ${'It rains. '.repeat(60)}Rolls: 7, 15`],
  ['Kim: ', '[b]Action[/b]: [color=red][b]shoot[/b][/color] him'],
  ['[21:04] **Kim:** ', 'Rolls: 7, 15'],
  ['[b:1a2]Kim[/b:1a2]: ', 'Rolls: 7, 15'],
])('the whole of a reply is kept after "%s"', (head, text) => {
  expect(splitThread(head + text, ['Kim'])).toEqual([{ author: 'Kim', text }]);
});
