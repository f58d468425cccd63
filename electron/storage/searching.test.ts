import { expect, test } from 'vitest';
import { fold } from '#shared/words.ts';
import { Chance } from '../testing/random-commands.ts';
import { newTable } from '../testing/table.ts';
import { entriesWhere } from './searching.ts';

const WORDS = [
  'Ærø',
  'ferry',
  'FERRYMAN',
  'ox',
  'B7',
  '7',
  '#7#',
  'NEAR',
  'a*b',
  'мост',
  '橋が落ちた',
  "o'clock",
  '100%',
  'café',
  '🧟🧟🧟',
];

test('the index finds exactly what reading every entry finds, before and after its last batch', async () => {
  const [table, chance] = [await newTable('skirmish'), new Chance(3)];
  const stories = Array.from({ length: 150 }, () => `${chance.pick(WORDS)} ${chance.pick(WORDS)}`);
  for (const story of stories) await table.play(`story "${story}"`);
  for (const text of [...WORDS, 'erry', 'ferry ox', 'ост', 'が落', 'man ferry', '"ferry', 'ferry OR ox', 'yman NEAR']) {
    const words = fold(text).split(' ');
    const expected = stories.flatMap((story, index) =>
      words.every((word) => fold(story).includes(word)) ? index + 1 : [],
    );
    const found = await table.campaign.transact((db) => entriesWhere(db, { text }, 150));
    expect(found, text).toEqual(expected.reverse());
  }
});
