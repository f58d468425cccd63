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

export type Named = Exclude<Sentence[number], string>;

export function namedIn({ words }: Told): Named[] {
  return words.filter((word) => typeof word !== 'string');
}

export function namesIn(told: Told): string[] {
  return [...new Set(namedIn(told).map(({ name }) => name))];
}

/** By id, which players are not given. */
export function castOf(told: Told): string[] {
  return namedIn(told).flatMap(({ who }) => who ?? []);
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

export type Moment = 'bite' | 'scrape' | 'death' | 'kill' | 'rising' | 'breach' | 'found' | 'infection' | 'level';

export function momentIn(told: Told, isZombie: (named: Named) => boolean): Moment | undefined {
  const [text, [first]] = [plainText(told.words), namedIn(told)];
  const isOfZombie = first !== undefined && isZombie(first);
  switch (told.kind) {
    case 'damage':
      if (blowIn(told)?.result === 'Scrape') return 'scrape';
      return isOfZombie && blowIn(told)?.attacker && blowIn(told)?.result === 'Injury' ? 'bite' : undefined;
    case 'death':
      return isOfZombie ? 'kill' : 'death';
    case 'infection':
      return text.startsWith('The wound does not') ? undefined : 'infection';
    case 'level':
      return text.includes(' reaches level ') ? 'level' : undefined;
    case 'scrape':
    case 'rising':
    case 'breach':
    case 'found':
      return told.kind;
    default:
      return undefined;
  }
}

/** Those that earn a banner, the weightiest first. */
const HEADLINES: [Moment, title: string, tone: Headline['tone']][] = [
  ['rising', 'Risen', 'bad'],
  ['death', 'Dead', 'bad'],
  ['bite', 'Bitten', 'bad'],
  ['breach', 'Broken through', 'warning'],
  ['scrape', 'A close scrape', 'bad'],
  ['found', 'Found', 'warning'],
  ['level', 'A new level', 'good'],
];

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
  const isZombie = ({ name }: Named): boolean => (sideOf(name) ?? 'zombie') === 'zombie';
  for (const [moment, title, tone] of HEADLINES) {
    const told = events.find((event) => momentIn(event, isZombie) === moment);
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
