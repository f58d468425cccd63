// Finds where each post begins on a page copied from phpBB, XenForo, Discord or Reddit, even under a stranger's name.
import { AGO, CLOCK, DATE, DATE_LINE, DAY, FOOTER, isFurniture, PROFILE, RANK, WHEN } from './furniture.ts';

/** What tells one post from another, as far as its page says. "Today" and "3h ago" change, so they are no part of it. */
export interface Stamp {
  number?: string;
  date?: string;
  clock?: string;
}

/** The lines from `start` up to `end` are the page's, and the post follows. */
export interface Byline {
  author: string;
  start: number;
  end: number;
  stamp: Stamp;
  isBot: boolean;
}

export type IsKnown = (name: string) => boolean;

const ON_ONE_LINE = [
  '(?:(?:unread )?post ?)?by (.{1,80}?) ».*',
  `(.{1,80}?)(?: ?[—–] ?| - )(?=.*\\d)${WHEN}.{0,30}`,
  '/?u/([\\w-]{1,40})(?: ?[•·].{0,40})?',
  `\\[[–+-]\\] ?([\\w-]{1,40}).{0,60}${AGO}.{0,60}`,
  `(.{1,80}?) ?[•·] ?${WHEN}.{0,30}`,
  `(.{1,80}?), (?=.*\\d)${DAY}(?: at .{1,12})?`,
].map((pattern) => new RegExp(`^${pattern}$`, 'i'));

/** Every one of those has one of these, and most other lines have none. */
const BYLINE_MARK = /[»•·,—–/-]/;
const BOT_TAG = /(?:^|\s*)(?:✓ ?)?(?:APP|BOT)$/;
export const DICE_BOT = /^(?:avrae|rollem|dice ?(?:maiden|bot|roller|parser|golem)|roll ?(?:me|bot))$/i;
const MOST_PROFILE_LINES = 20;
const MOST_TITLES = 2;

export function stampOf(text: string): Stamp {
  const find = (pattern: string): string | undefined =>
    new RegExp(pattern, 'im').exec(text)?.[0].toLowerCase().replace(/\s/g, '');
  return { number: find('^#\\d+$'), date: find(DATE), clock: find(CLOCK) };
}

/** The line of the name that stands some way over a date. */
function nameOver(lines: readonly string[], date: number, floor: number, isKnown: IsKnown): number | undefined {
  let isNextToName = /^[—–•·]/.test(lines[date] ?? '');
  let isByline = isNextToName || lines.slice(date + 1, date + 6).some((line) => /^#\d+$/.test(line));
  const others: number[] = [];
  for (let at = date - 1; at >= floor && others.length <= MOST_TITLES; at--) {
    const line = lines[at] ?? '';
    if (FOOTER.test(line)) return isNextToName ? others[0] : others.at(-1);
    if (isKnown(line)) return others.length === 0 || isByline ? at : undefined;
    if (line === '') continue;
    if (!isFurniture(line)) {
      if (isNextToName) return at;
      others.push(at);
    } else if (others.length === 0) {
      isNextToName ||= RANK.test(line);
      isByline ||= PROFILE.test(line);
    }
  }
  return isByline ? others[0] : undefined;
}

/** Where the poster's picture and profile begin, above their byline. */
function profileStart(lines: readonly string[], author: string, at: number, floor: number): number {
  const from = Math.max(floor, at - MOST_PROFILE_LINES);
  const above = lines.slice(from, at);
  const name = above.lastIndexOf(author);
  let start = name >= 0 && above.slice(name).some((line) => PROFILE.test(line)) ? from + name : at;
  // An avatar is copied as the name again, or as its first letter.
  while (start > floor && [author, author.charAt(0).toUpperCase()].includes(lines[start - 1] ?? '')) start--;
  return start;
}

/** `lines` are plain and trimmed, and blank where they are quoted. */
export function bylinesIn(lines: readonly string[], isKnown: IsKnown): Byline[] {
  const found: Byline[] = [];
  for (const [at, line] of lines.entries()) {
    const floor = found.at(-1)?.end ?? 0;
    const isDate = DATE_LINE.test(line);
    const inline =
      BYLINE_MARK.test(line) && !isFurniture(line) && !/ wrote:/.test(line)
        ? ON_ONE_LINE.map((pattern) => pattern.exec(line)?.[1]).find(Boolean)
        : undefined;
    const nameAt = inline
      ? at
      : isDate
        ? nameOver(lines, at, Math.max(floor, at - MOST_PROFILE_LINES), isKnown)
        : undefined;
    if (nameAt === undefined) continue;
    const name = inline ?? lines[nameAt] ?? '';
    const author = isKnown(name) ? name : name.replace(BOT_TAG, '');
    const isTagged = author !== name || lines.slice(nameAt + 1, at).some((one) => BOT_TAG.test(one));
    const number = lines.slice(at + 1, at + 6).find((one) => /^#\d+$/.test(one));
    found.push({
      author,
      start: profileStart(lines, author, nameAt, floor),
      end: at + 1,
      stamp: stampOf(`${line.replace(name, '')}\n${(isDate && number) || ''}`),
      isBot: !isKnown(author) && (isTagged || DICE_BOT.test(author)),
    });
  }
  return found;
}
