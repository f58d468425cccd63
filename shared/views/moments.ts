// What the map acts out, and what earns a banner. It goes by a viewer's own sentences, so it can show them nothing more.

import type { Roll, Sentence } from '../model/events.ts';
import { plainText } from '../model/events.ts';
import type { Side } from '../model/records.ts';

/** The kinds of event that have a moment. The player screen is told no other kind. */
export const MOMENT_KINDS = ['attack', 'damage', 'scrape', 'death', 'rising', 'breach', 'level', 'found'];

export interface Told {
  kind?: string;
  words: Sentence;
  rolls?: Roll[];
}

export interface Blow {
  attacker?: string;
  target: string;
  lands: boolean;
  /** A word or a number, to float over the target. */
  result: string;
}

const RESULTS: [RegExp, lands: boolean, result: string][] = [
  [/ and misses$/, false, 'Miss'],
  [/^ defends$/, false, 'Defended'],
  [/ and hits for (\d+)/, true, '−$1'],
  [/^ takes an Injury/, true, 'Injury'],
  [/^ is staggered/, true, 'Staggered'],
  [/^ takes a Close Scrape/, true, 'Scrape'],
  [/it is fatal$/, true, 'Fatal'],
];

export function namesIn({ words }: Told): string[] {
  return [...new Set(words.flatMap((word) => (typeof word === 'string' ? [] : word.name)))];
}

export function blowIn(told: Told): Blow | undefined {
  const [first, second] = namesIn(told);
  if (!first || !['attack', 'damage', 'scrape'].includes(told.kind ?? '')) return undefined;
  const texts = told.words.filter((word) => typeof word === 'string');
  for (const [pattern, lands, result] of RESULTS) {
    const found = texts.map((text) => pattern.exec(text)).find(Boolean);
    if (found)
      return {
        attacker: second && first,
        target: second ?? first,
        lands,
        result: result.replace('$1', found[1] ?? ''),
      };
  }
  return undefined;
}

export interface Headline {
  /** A word or two, above the sentence. */
  title: string;
  tone: 'bad' | 'good' | 'warning';
  told: Told;
}

/** The one that matters most among some events, if any earns a banner. The death of one more zombie does not. */
export function headlineOf<T extends Told>(
  events: readonly T[],
  sideOf: (name: string) => Side | undefined,
): (Headline & { told: T }) | undefined {
  const isLiving = (name = ''): boolean => ['player', 'npc'].includes(sideOf(name) ?? '');
  const isBite = (told: Told): boolean => {
    const { attacker = '', target, result } = blowIn(told) ?? {};
    return result === 'Injury' && sideOf(attacker) === 'zombie' && isLiving(target);
  };
  const ranks: [title: string, tone: Headline['tone'], fits: (told: Told) => boolean][] = [
    ['Risen', 'bad', ({ kind }) => kind === 'rising'],
    ['Dead', 'bad', (told) => told.kind === 'death' && isLiving(namesIn(told)[0])],
    ['Bitten', 'bad', isBite],
    ['Broken through', 'warning', ({ kind }) => kind === 'breach'],
    ['A close scrape', 'bad', ({ kind }) => kind === 'scrape'],
    ['Found', 'warning', ({ kind }) => kind === 'found'],
    ['A new level', 'good', ({ kind, words }) => kind === 'level' && plainText(words).includes(' reaches level ')],
  ];
  for (const [title, tone, fits] of ranks) {
    const told = events.find(fits);
    if (told) return { title, tone, told };
  }
  return undefined;
}

/** The entries at the end of `after` that follow on from `before`. An undo has none. */
export function entriesSince<T>(before: readonly T[], after: readonly T[]): T[] {
  const [old, now] = [before.map((one) => JSON.stringify(one)), after.map((one) => JSON.stringify(one))];
  for (let kept = Math.min(old.length, now.length); kept > 0; kept--)
    if (old.slice(-kept).every((one, index) => one === now[index])) return after.slice(kept);
  return [];
}
