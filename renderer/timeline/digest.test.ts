import { expect, test } from 'vitest';
import { plainText } from '#shared/model/events.ts';
import { digest, foldLabel, gistOf, MOST_PASSAGES } from './digest.ts';

/** Names are in braces. */
function told(kind, text) {
  const words = text.split(/[{}]/).map((piece, index) => (index % 2 ? { name: piece, who: piece } : piece));
  return { kind, audience: 'all', words: words.filter(Boolean) };
}

function read(...events) {
  return digest(events, (id) => id.startsWith('Z')).map(
    ({ as, moment = as, events: some }) =>
      `${moment}: ${as === 'fold' ? foldLabel(some) : some.map(({ words }) => plainText(words)).join(' / ')}`,
  );
}

const MISS = told('attack', '{Z1} strikes at {Ana} and misses');

test('a bite leads with its infection, and the misses and moves round it are one fold', () => {
  expect(
    read(
      told('zombies', 'The zombies act'),
      MISS,
      told('damage', '{Z2} hits {Ana}: {Ana} takes an Injury'),
      told('infection', '{Ana} is infected'),
      MISS,
      told('move', 'Closing in: {Z3} to P10, {Z4} to P11'),
    ),
  ).toEqual(['bite: Z2 hits Ana: Ana takes an Injury / Ana is infected', 'fold: 2 misses and 2 moves']);
});

test('the gist of a turn is its death, else its blow, and never a miss', () => {
  const gist = (...events) => plainText(gistOf(digest(events, (id) => id.startsWith('Z'))).events[0].words);
  const blow = told('damage', '{Bo} hits {Z1}');
  expect(gist(told('death', '{Ana} dies'), told('death', '{Z2} dies'), blow, MISS)).toBe('Ana dies');
  expect(gist(MISS, blow, MISS)).toBe('Bo hits Z1');
});

test('a death takes in the blow that dealt it, and no other', () => {
  const blow = told('damage', '{Ana} hits {Z1} with the Axe: it is fatal');
  expect(read(blow, told('death', '{Z1} dies'))).toEqual(['kill: Z1 dies / Ana hits Z1 with the Axe: it is fatal']);
  expect(read(blow, told('death', '{Bo} dies')).at(-1)).toBe('death: Bo dies');
});

test('a stagger, a blow from the living, a clean wound and training are plain lines', () => {
  for (const event of [
    told('damage', '{Z1} hits {Ana}: {Ana} is staggered'),
    told('damage', '{Bo} hits {Ana}: {Ana} takes an Injury'),
    told('infection', 'The wound does not infect {Ana}'),
    told('level', '{Ana} learns Medic'),
    MISS,
  ])
    expect(read(event)).toEqual([`line: ${plainText(event.words)}`]);
});

test('a fold stays in its own turn', () => {
  expect(read(MISS, MISS, told('turn', 'Turn 2 begins'), told('rising', '{Bo} rises'))).toEqual([
    'fold: 2 misses',
    'heading: Turn 2 begins',
    'rising: Bo rises',
  ]);
});

test('a huge entry is bounded, loses nothing, and still shows its last card', () => {
  const events = [...Array(500).fill(told('story', 'Rain')), told('breach', '{Z1} breaks through the door')];
  const passages = digest(events, () => true);
  expect(passages.slice(MOST_PASSAGES).map(({ as }) => as)).toEqual(['card', 'fold']);
  expect(passages.flatMap((passage) => passage.events)).toHaveLength(events.length);
});
