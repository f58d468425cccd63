// The replies are model-written and model-labelled. They are ones that the reader is known to get right.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { labelledIn, scoreReplies } from '../../testing/replies.ts';

const REPLIES = labelledIn(join(import.meta.dirname, 'labelled-replies.jsonl'));
const AT_A_TIME = 120;
const starts = REPLIES.flatMap((_, index) => (index % AT_A_TIME === 0 ? index : []));

test.each(starts)('replies in forum styles are read as labelled, from number %i', async (start) => {
  const scored = await scoreReplies(REPLIES.slice(start, start + AT_A_TIME));
  expect(scored.filter(({ verdict }) => !verdict.startsWith('right'))).toEqual([]);
});
