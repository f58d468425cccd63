// Turns what happened into a few lines, in its order.

import { dayOf } from '#shared/model/time.ts';
import { castOf, namedIn } from '#shared/views/moments.ts';
import { capitalised, countOf, listOf, someOf, stackOf } from '#shared/words.ts';
import type { Beat } from './beats.ts';
import { FIGHT_KINDS, Fight, fateText, fightsIn, fightText } from './fights.ts';
import type { Arrival, Journey } from './journey.ts';

export const PUBLIC_KINDS = [
  ...FIGHT_KINDS,
  ...[
    'story',
    'chapter',
    'rising',
    'infection',
    'level',
    'add',
    'haven',
    'track',
    'find',
    'search',
    'take',
    'scavenge',
  ],
];
export const SECRET_KINDS = ['story', 'infection', 'track'];

/** With its title and the GM's secrets, a recap is at most 15 lines. */
const MOST_LINES = 11;
const MOST_SECRET_LINES = 3;
const MOST_FIGHTS = 4;
const MOST_TRACKS = 6;
const MOST_STORIES = 12;
const MOST_FINDS = 7;
const LONGEST_STORY = 280;

interface Line {
  entry: number;
  text: string;
  /** That which it tells of reaching, or of fighting at. */
  place?: string;
  fightAt?: string;
}

function sentence(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  const short =
    line.length > LONGEST_STORY
      ? `${line
          .slice(0, LONGEST_STORY)
          .replace(/\s\S*$/, '')
          .toWellFormed()}…`
      : line;
  return /[.!?…"”]$/.test(short) ? short : `${short}.`;
}

/** The shortest neighbours share a line, until they fit. */
function fitted(texts: string[], most: number): string[] {
  const lines = [...texts];
  while (lines.length > most) {
    const lengths = lines.slice(1).map((line, index) => line.length + (lines[index]?.length ?? 0));
    const at = lengths.indexOf(Math.min(...lengths));
    lines.splice(at, 2, lines.slice(at, at + 2).join(' '));
  }
  return lines;
}

/** Of too many, the first and the last are kept. */
function firstAndLast<T>(all: T[], most: number): T[] {
  return all.length > most ? [...all.slice(0, most / 2), ...all.slice(-most / 2)] : all;
}

function findsText(beats: readonly Beat[], party: ReadonlySet<string>): string {
  const counts = new Map<string, number>();
  for (const beat of beats.filter((one) => castOf(one).some((id) => party.has(id)))) {
    const isFind = ['find', 'search', 'take', 'scavenge'].includes(beat.kind);
    const [, sought, found = sought ?? ''] =
      (isFind && / for (.+), and finds one$| (?:finds|picks up) (?!nothing$)(.+)$/.exec(beat.text)) || [];
    for (const stack of found.split(/, | and /).filter(Boolean)) {
      const [name = '', count = '1'] = stack.split(' × ');
      counts.set(name, (counts.get(name) ?? 0) + Number(count));
    }
  }
  const isStaple = (name: string): number => Number(/^(Food|Water|Ammo|Wood|Scrap|Cloth)$/.test(name));
  const finds = [...counts].sort(([a], [b]) => isStaple(a) - isStaple(b)).map(([name, count]) => stackOf(name, count));
  const listed =
    finds.length > MOST_FINDS + 1
      ? [...finds.slice(0, MOST_FINDS), `${finds.length - MOST_FINDS} other things`]
      : finds;
  return listed.length > 0 ? `They found ${listOf(listed)}.` : '';
}

/** Of the beats that match a pattern, the last about each thing that its first group names. */
function latestOf(beats: readonly Beat[], kind: string, pattern: RegExp): string[][] {
  const found = beats.filter((beat) => beat.kind === kind).map(({ text }) => pattern.exec(text)?.slice(1));
  return [...new Map(found.flatMap((groups) => (groups ? [[groups[0], groups] as const] : []))).values()];
}

function tracksText(beats: readonly Beat[]): string {
  const all = latestOf(beats, 'track', /^The track (.+) is (full|at \d+ of \d+)$/);
  const weightOf = ([, state = '']: string[]): number => (state === 'full' ? 2 : state.startsWith('at 0 ') ? 0 : 1);
  const told = all.length > MOST_TRACKS ? all.toSorted((a, b) => weightOf(b) - weightOf(a)).slice(0, MOST_TRACKS) : all;
  return [
    ...told.map(([name, state]) => `${name}: ${state === 'full' ? 'complete' : state?.slice(3)}.`),
    ...(told.length < all.length ? [`And ${countOf(all.length - told.length, 'more track')}.`] : []),
  ].join(' ');
}

function levelsText(beats: readonly Beat[]): string {
  const levels = Map.groupBy(latestOf(beats, 'level', /^(.+) reaches level (\d+)/), ([, level]) => level);
  return [...levels]
    .map(([level, who]) => `${listOf(who.map(([name = '']) => name))} reached level ${level}.`)
    .join(' ');
}

/** A fight that follows straight on an arrival shares its line. */
function joinedUp(lines: Line[]): string[] {
  return lines.flatMap(({ text, place, fightAt }, index) => {
    const [before, after] = [lines[index - 1], lines[index + 1]];
    if (place && after?.fightAt === place) return [];

    return fightAt && before?.place === fightAt
      ? `${before.text} There ${text.slice(`At ${fightAt}, `.length).replace(/^the party /, 'they ')}`
      : text;
  });
}

function fightLines(fights: Fight[], whoOf: (names: Iterable<string>) => string): Line[] {
  const ranked = fights.toSorted((a, b) => b.cost - a.cost || b.foes.size - a.foes.size);
  // A town's hordes come turn after turn, and those that did no harm are all alike.
  const told = ranked.filter(({ foes, cost }) => foes.size > 0 || cost > 0).length;
  const kept = Math.min(told, ranked.length > MOST_FIGHTS ? MOST_FIGHTS - 1 : MOST_FIGHTS);
  const lesser = ranked.length - kept > 1 ? ranked.splice(kept) : [];
  const rest = lesser.reduce(
    (all, one) => all.absorb(one),
    new Fight(Math.max(...lesser.map(({ entry }) => entry)), undefined),
  );
  return [
    ...ranked.map((fight) => {
      const who = whoOf(fight.fighters);
      return {
        entry: fight.entry,
        fightAt: fight.place,
        text: fightText(fight, fight.place ? `At ${fight.place}, ${who}` : capitalised(who)),
      };
    }),
    ...(lesser.length > 0
      ? [{ entry: rest.entry, text: fightText(rest, `In ${lesser.length} ${kept > 0 ? 'other ' : ''}clashes they`) }]
      : []),
  ];
}

/** What is told of one event by itself, if anything is. */
function eventText(beat: Beat, before: Beat | undefined, party: ReadonlySet<string>, isInFight: boolean): string {
  const [{ name = '', who = '' } = {}] = namedIn(beat);
  switch (beat.kind) {
    case 'death':
      if (party.has(who)) return `**${name} ${fateText(name, before?.entry === beat.entry ? before : undefined)}.**`;
      return isInFight || / \d+$/.test(name) ? '' : `${name} died.`;
    case 'rising':
      return `**${name} rose as one of the dead.**`;
    case 'infection':
      return sentence(
        beat.text
          .replace(/ learns /, ' learned ')
          .replace(/ is cured/, ' was cured')
          .replace(/ shows the first symptoms.*/, ' began to show symptoms')
          .replace(/ collapses.*/, ' collapsed with the fever'),
      );
    case 'haven':
      return / claims | is abandoned| is finished|, and leaves/.test(beat.text)
        ? sentence(beat.text.replace(' claims ', ' claimed ').replace(/ is (?=abandoned|finished)/, ' was '))
        : '';
    case 'chapter':
      return sentence(beat.text.replace('A new chapter', 'A new chapter began'));
    default:
      return '';
  }
}

function travelLines(
  arrivals: Arrival[],
  skipped: ReadonlySet<number>,
  whoOf: (names: Iterable<string>) => string,
): Line[] {
  const places = Map.groupBy(
    arrivals.filter(({ entry }) => !skipped.has(entry)),
    ({ place }) => place,
  );
  return firstAndLast([...places], MOST_STORIES).map(([place, visits]) => ({
    entry: visits[0]?.entry ?? 0,
    place,
    text: `${capitalised(whoOf(visits.flatMap(({ who }) => who)))} reached ${place}.`,
  }));
}

function joiningLines(joined: Beat[]): Line[] {
  const all = joined.map(({ entry, text }) => ({ entry, who: /^(.*?) joins? the party/.exec(text)?.[1] ?? '' }));
  const told =
    all.length > MOST_STORIES ? [{ entry: all[0]?.entry ?? 0, who: someOf(all.map(({ who }) => who)) }] : all;
  return told.map(({ entry, who }) => ({ entry, text: `${who} joined the party.` }));
}

function whenOf(beats: readonly Beat[]): string {
  const [first, last] = [beats[0], beats.at(-1)].map((beat) => dayOf(beat?.seconds ?? 0));
  return first === last ? `Day ${first}` : `Days ${first} to ${last}`;
}

/** It is made from what the players were told, and from where their own people stood. */
export function publicLines(beats: readonly Beat[], { party, arrivals }: Journey, isCut: boolean): string[] {
  const placeOf = (name: string, entry: number): string | undefined =>
    arrivals.findLast((one) => !one.isPin && one.entry <= entry && one.who.includes(name))?.place;
  const everyone = new Set(arrivals.flatMap(({ who }) => who));
  const whoOf = (names: Iterable<string>): string => {
    const some = [...new Set(names)];
    return some.length > 1 && some.length > everyone.size / 2 ? 'the party' : listOf(some);
  };
  const fights = fightsIn(beats, party, placeOf);
  const felled = new Set(fights.flatMap((fight) => [...fight.felled.keys()]));
  const joined = beats.filter(({ kind, text }) => kind === 'add' && text.includes(' the party'));
  // Whoever is put on a map before anything has happened began there.
  const opening =
    beats.find(({ kind }) => kind !== 'add' && kind !== 'session' && kind !== 'chapter')?.entry ??
    Number.POSITIVE_INFINITY;
  const starts = [
    ...new Map(
      arrivals
        .filter(
          (one) =>
            !one.isPin &&
            (one.entry === arrivals[0]?.entry || joined.some(({ entry }) => entry === one.entry && entry < opening)),
        )
        .flatMap(({ who, place }) => who.map((name) => [name, place] as const)),
    ),
  ];
  const began = [...Map.groupBy(starts, ([, place]) => place)].map(
    ([place, who]) => `${someOf(who.map(([name]) => name))} began at ${place}`,
  );
  const zooms = new Set(beats.filter(({ kind }) => kind === 'zoom').map(({ entry }) => entry));
  const further = arrivals.filter(
    ({ place, entry }) => entry !== arrivals[0]?.entry && !starts.some(([, start]) => start === place),
  );
  const stories = beats.filter(({ kind }) => kind === 'story');

  const lines = [
    ...travelLines(further, zooms, whoOf),
    ...fightLines(fights, whoOf),
    ...firstAndLast(stories, MOST_STORIES).map(({ entry, text }) => ({ entry, text: sentence(text) })),
    ...joiningLines(joined.filter(({ entry }) => entry > opening)),
    ...firstAndLast(
      beats.flatMap((beat, index) => {
        const text = eventText(
          beat,
          beats[index - 1],
          party,
          castOf(beat).some((id) => felled.has(id)),
        );
        return text ? { entry: beat.entry, text } : [];
      }),
      2 * MOST_STORIES,
    ),
  ].sort((a, b) => (a.entry === b.entry ? 0 : a.entry - b.entry));
  const texts = [
    ...joinedUp(lines),
    stories.length > MOST_STORIES ? `${stories.length - MOST_STORIES} more story entries are in the timeline.` : '',
    findsText(beats, party),
    levelsText(beats),
    tracksText(beats),
  ].filter(Boolean);
  if (texts.length === 0) return ['Nothing of note happened.'];
  const start = isCut ? 'It ran long, and this is its end.' : began.length > 0 ? `${began.join('; ')}.` : '';
  return [`${beats.length > 0 ? `${whenOf(beats)}. ` : ''}${start}`.trim(), ...fitted(texts, MOST_LINES - 1)].filter(
    Boolean,
  );
}

export function secretLines(beats: readonly Beat[]): string[] {
  const infected = latestOf(beats, 'infection', /^(?!.* can tell that )(.+?) (is infected|is cured)/).filter(
    ([, state]) => state === 'is infected',
  );
  const texts = [
    ...firstAndLast(
      beats.filter(({ kind }) => kind === 'story'),
      MOST_STORIES,
    ).map(({ text }) => sentence(text)),
    infected.length > 0 ? `Infected: ${listOf(infected.map(([name = '']) => name))}.` : '',
    tracksText(beats),
  ];
  return fitted(texts.filter(Boolean), MOST_SECRET_LINES);
}
