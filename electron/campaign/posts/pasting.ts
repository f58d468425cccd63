// What a pasted thread comes to: whose each post is, and whether it is new, was pasted before, or has been edited.

import { distance } from 'fastest-levenshtein';
import { z } from 'zod';
import type { Game, RuleContext } from '#engine/context.ts';
import { gameOf } from '#engine/draft.ts';
import { clockOf } from '#engine/in-force.ts';
import { isNone, named } from '#engine/lookup.ts';
import type { Character, Records } from '#shared/model/records.ts';
import { writingKey } from '#shared/model/writings.ts';
import type { ThreadPart } from '#shared/views/posts.ts';
import { fold } from '#shared/words.ts';
import { withoutQuotations } from '../../formats/replies/forum-text.ts';
import type { Stamp } from '../../formats/threads/bylines.ts';
import { lettersOf } from '../../formats/threads/quotations.ts';
import type { Posting } from '../../formats/threads/thread.ts';
import { splitThread } from '../../formats/threads/thread.ts';
import type { Campaign } from '../store/campaign.ts';

/** It is a writing, so that it outlasts the turn of its reply. */
const sourceSchema = z.object({
  who: z.string(),
  turn: z.number(),
  stamp: z.object({ number: z.string(), date: z.string(), clock: z.string() }).partial(),
  /** The id of the reply that this is an edit of. */
  replaces: z.string().optional(),
});
type Source = z.infer<typeof sourceSchema>;

interface Earlier extends Source {
  id: string;
  text: string;
  letters: string;
  /** Its record, while it is on the desk. */
  reply?: Records['reply'];
  isOfThisTurn: boolean;
}

export interface Pasted extends ThreadPart, Pick<Source, 'stamp' | 'replaces'> {}

/** Nobody writes so many letters twice by chance. */
const TELLING_LENGTH = 80;
const MOST_COMPARED = 2000;
/** How alike two texts are, from 0 to 1, when one is taken for an edit with other signs of it, or with none. */
const LIKENESS = { backed: 0.5, alone: 0.8 };
const OWN_POST = / · Turn \d+\W*$|^\W*Reply by \w+day\b/m;

/** `part2=Bo` says whose the second post is, or `none`. `new2=Bo` also takes it as a new reply, whatever it repeats. */
export const CHOICE = /^(part|new)\d+$/;

function turnsPlayed(game: Game): number {
  return Object.values(clockOf(game).turns).reduce((sum, turn) => sum + turn - 1, 0);
}

export function noteSource(context: RuleContext, reply: Records['reply'], { stamp, replaces }: Pasted): void {
  const source: Source = { who: reply.who, turn: turnsPlayed(context), stamp, replaces };
  context.write(writingKey('source', reply), JSON.stringify(source));
}

function readSource(text: string): Source | undefined {
  try {
    return sourceSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** On this line of play, latest first. One that the GM took off the desk this turn can be pasted again. */
export function earlierReplies(campaign: Campaign): Earlier[] {
  const { writings, tree, position } = campaign;
  const game = gameOf(campaign.snapshot());
  const all = [...writings].flatMap(([key, text]): Earlier[] => {
    if (!key.startsWith('reply:')) return [];
    const id = key.slice('reply:'.length);
    const [entry, reply] = [Number.parseInt(id, 10), game.get('reply', id)];
    const source =
      readSource(writings.get(writingKey('source', { id })) ?? '') ??
      (reply && { who: reply.who, turn: turnsPlayed(game), stamp: {} });
    if (!source || reply?.isStanding || !tree.has(entry) || !tree.isAncestor(entry, position.head)) return [];
    return [
      {
        ...source,
        id,
        text,
        letters: lettersOf(text),
        reply,
        isOfThisTurn: reply !== undefined || source.turn === turnsPlayed(game),
      },
    ];
  });
  const replaced = new Set(all.map(({ replaces }) => replaces));
  return all
    .filter(({ id, reply, isOfThisTurn }) => reply || !isOfThisTurn || replaced.has(id))
    .sort((a, b) => b.id.localeCompare(a.id, 'en', { numeric: true }));
}

/** Undefined where the two have nothing to compare. */
function isSamePost(a: Stamp, b: Stamp): boolean | undefined {
  const shared = (['number', 'date', 'clock'] as const).filter((key) => a[key] && b[key]);
  if (shared.some((key) => a[key] !== b[key])) return false;
  return shared.some((key) => key !== 'date') || undefined;
}

function likeness(was: string, now: string): number {
  const [a, b] = [was.slice(0, MOST_COMPARED), now.slice(0, MOST_COMPARED)];
  const alike = 1 - distance(a, b) / Math.max(1, a.length, b.length);
  return now.startsWith(was) ? Math.max(alike, LIKENESS.backed) : alike;
}

interface Sorting extends Pasted, Posting {
  letters: string;
  /** The earlier replies of the same character. */
  own: Earlier[];
}

/** Answers the earlier replies that are in the thread as they were. */
function markRepeats(parts: Sorting[]): Set<Earlier> {
  const seen = new Set<Earlier>();
  for (const part of parts) {
    const same = part.own.filter(({ letters }) => letters === part.letters);
    const past = same.filter((one) => !one.isOfThisTurn && !seen.has(one));
    const original =
      past.find(({ stamp }) => isSamePost(stamp, part.stamp)) ??
      same.find(({ reply, isOfThisTurn }) => reply || (isOfThisTurn && !part.isEdited)) ??
      past.find(({ stamp }) => isSamePost(stamp, part.stamp) === undefined);
    if (!original) continue;
    seen.add(original);
    const isSure = isSamePost(original.stamp, part.stamp) || part.letters.length >= TELLING_LENGTH;
    part.fate = original.isOfThisTurn ? 'repeat' : isSure ? 'old' : 'again';
  }
  // "I wait" may be yesterday's post or today's. It is yesterday's if the thread goes back that far.
  const goesBack = parts.some(
    ({ fate, who }, index) =>
      fate === 'old' || (fate === 'again' && parts.findLastIndex((one) => one.who === who) > index),
  );
  for (const part of parts) if (goesBack && part.fate === 'again') part.fate = 'old';
  return seen;
}

function originalOf(part: Sorting, seen: Set<Earlier>, isPastedAgain: boolean): Earlier | undefined {
  const isEdit = ({ stamp, letters, reply }: Earlier): boolean => {
    const isSame = isSamePost(stamp, part.stamp);
    if (isSame === false || !(isSame || reply)) return false;
    // A minute can hold two of a chat's messages, and another thread has the same numbers.
    if (part.isEdited || (isSame && reply && (stamp.number || stamp.date))) return true;
    return likeness(letters, part.letters) >= (isSame || isPastedAgain ? LIKENESS.backed : LIKENESS.alone);
  };
  const candidates = part.own.filter((one) => !seen.has(one) && (one.reply || !one.isOfThisTurn) && isEdit(one));
  return (
    candidates.find(({ stamp }) => isSamePost(stamp, part.stamp)) ??
    candidates.sort((a, b) => likeness(b.letters, part.letters) - likeness(a.letters, part.letters))[0]
  );
}

function sortOut(parts: Sorting[]): void {
  const seen = markRepeats(parts);
  const isPastedAgain = seen.size > 0;
  const taken = new Set<string>();
  for (const part of parts.filter(({ fate }) => fate === 'new' || fate === 'again')) {
    const key = `${part.who} ${part.letters}`;
    const original = originalOf(part, seen, isPastedAgain);
    if (taken.has(key)) part.fate = 'repeat';
    else if (original) {
      seen.add(original);
      Object.assign(part, original.reply?.played === 0 ? { fate: 'edit', replaces: original.id } : { fate: 'late' });
    }
    taken.add(key);
  }
}

export function partsOf(
  campaign: Campaign,
  thread: string,
  choices: readonly (readonly [string, string])[] = [],
): Pasted[] {
  const game = gameOf(campaign.snapshot());
  const party = game.all('character', ({ side }) => side === 'player');
  const namesOf = ({ forumName, player, name }: Character): string[] => [forumName, player, name];
  const charactersOf = (author: string): Character[] =>
    party.filter((one) => author && namesOf(one).some((name) => fold(name) === fold(author)));
  const [earlier, chosen] = [earlierReplies(campaign), new Map(choices)];
  const postings = splitThread(
    thread,
    party.flatMap(namesOf),
    earlier.map(({ text }) => text),
  );
  const gms = new Set(
    postings.flatMap(({ author, text }) =>
      charactersOf(author).length === 0 && OWN_POST.test(withoutQuotations(text).left) ? [author] : [],
    ),
  );
  const parts = postings.map((posting, index): Sorting => {
    const choice = chosen.get(`new${index + 1}`) ?? chosen.get(`part${index + 1}`);
    const theirs = charactersOf(posting.author);
    const living = theirs.filter(({ life }) => life === 'alive');
    const isLeftOut = choice === undefined ? gms.has(posting.author) : isNone(choice);
    const who = isLeftOut
      ? undefined
      : choice
        ? named(game, 'character', choice)
        : living.length === 1
          ? living[0]
          : undefined;
    const letters = lettersOf(posting.text);
    // The posts of the dead stay in the thread.
    const isOld = !who && earlier.some((one) => one.letters === letters && theirs.some(({ id }) => id === one.who));
    const fate = isLeftOut ? 'out' : who ? 'new' : isOld ? 'old' : 'unknown';
    return { ...posting, who: who?.name ?? null, fate, letters, own: earlier.filter((one) => one.who === who?.id) };
  });
  sortOut(parts.filter(({ who }, index) => who && !chosen.has(`new${index + 1}`)));
  return parts.map(({ author, who, text, fate, stamp, replaces }) => ({ author, who, text, fate, stamp, replaces }));
}
