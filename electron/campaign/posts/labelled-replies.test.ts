// The replies are model-written and model-labelled. They are ones that the reader is known to get right.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { labelledIn, scoreReplies } from '../../testing/replies.ts';

test('replies in forum styles are read as labelled', async () => {
  const scored = await scoreReplies(labelledIn(join(import.meta.dirname, 'labelled-replies.jsonl')));
  expect(scored.filter(({ verdict }) => !verdict.startsWith('right'))).toEqual([]);
});
