// The map acts out the rules' own sentences, so a change of wording must not leave a blow unseen.

import { expect, test } from 'vitest';
import { blowIn, entriesSince, headlineOf } from '#shared/views/moments.ts';
import { newTable } from '../../testing/table.ts';
import { viewFor } from './players-view.ts';

const SIDES = { Ana: 'player', Biter: 'zombie' };

async function toldOf(rules, line) {
  const table = await newTable(rules, `map Yard ${rules} 4x4\nadd Ana at=A1\nadd Biter side=zombie at=A2\n${line}`);
  const { timeline } = await viewFor(table.campaign, { role: 'party' }, { isForScreen: true });
  return timeline.at(-1).events;
}

test.each([
  ['skirmish', 'attack Ana Biter dice=20,20', false, 'Miss', undefined],
  ['skirmish', 'attack Ana Biter dice=1,1', false, 'Defended', undefined],
  ['skirmish', 'attack Ana Biter dice=1,20', true, '−30', undefined],
  ['survival', 'strike Ana Biter dice=1', false, 'Miss', undefined],
  ['survival', 'strike Ana Biter dice=6,2', true, 'Staggered', undefined],
  ['survival', 'strike Biter Ana dice=6,5,6,2,3', true, 'Injury', 'Bitten'],
  ['survival', 'strike Biter Ana dice=6,6', true, 'Fatal', 'Dead'],
])('%s: %s', async (rules, line, lands, result, title) => {
  const [events, [, attacker, target]] = [await toldOf(rules, line), line.split(' ')];
  expect(events.flatMap((told) => blowIn(told) ?? [])).toEqual([{ attacker, target, lands, result }]);
  expect(headlineOf(events, (name) => SIDES[name])?.title).toBe(title);
});

test('the screen is told no kind of event that it does not act out', async () => {
  expect((await toldOf('skirmish', 'walk Ana B1')).map(({ kind }) => kind)).toEqual([undefined]);
});

test.each([
  ['abc', 'bcd', 'd'],
  ['abc', 'abcde', 'de'],
  ['bcd', 'abc', ''],
  ['abc', 'ab', ''],
  ['abc', 'abc', ''],
])('from the entries %s to %s, the new ones are "%s"', (before, after, fresh) => {
  expect(entriesSince([...before], [...after]).join('')).toBe(fresh);
});
