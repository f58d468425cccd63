import { expect, test } from 'vitest';
import { GIVE, TAKE } from '#shared/commands/core.ts';
import { PAINT, PIN } from '#shared/commands/maps.ts';
import { hintFor } from './completion.ts';

const WORDS = { character: ['Ana', 'NPC 1'], item: ['Machete', 'Machine Gun'] };
const lines = (line) =>
  hintFor(line, [GIVE, PAINT, PIN, TAKE], ({ type }) => WORDS[type] ?? []).completions.map((one) => one.line);

test('a verb, then each argument, is completed by its kind', () => {
  expect(lines('p')).toEqual(['paint ', 'pin ']);
  expect(lines('give ')).toEqual(['give Ana ', 'give "NPC 1" ']);
  expect(lines('give "npc ')).toEqual(['give "NPC 1" ']);
  expect(lines('take "NPC 1" from=A1 machi')).toEqual(['take "NPC 1" from=A1 "Machine Gun" ']);
  expect(lines('give Ana Machete ')).toEqual([]);
});
