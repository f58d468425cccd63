// What a forum's page puts round and between the players' own words.

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}';
export const CLOCK = String.raw`\d{1,2}:\d\d(?::\d\d)?(?:\s?[ap]m)?`;
export const DATE = String.raw`(?:\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}|${MONTH} \d{1,2},? \d{4}|\d{1,2} ${MONTH} \d{4})`;
export const DAY = `(?:today|yesterday|(?:mon|tues|wednes|thurs|fri|satur|sun)day|${DATE})`;
export const AGO = String.raw`(?:(?:\d{1,3}|an?|one) ?[a-z]{1,7}\.? ago|just now)`;
export const WHEN = `(?:${DAY}(?:,? (?:at )?${CLOCK})?|${CLOCK}|${AGO})`;

function lineOf(...patterns: string[]): RegExp {
  return new RegExp(`^(?:${patterns.join('|')})$`, 'i');
}

/** A bare "today" is a word like any other. */
export const DATE_LINE = lineOf(String.raw`(?=.*(?:\d|ago|now))[—–•·]? ?${WHEN}(?: ?[•·].{0,40})?`);

/** What stands straight under a poster's name. */
export const RANK = lineOf(
  '(?:new |active |well-known |senior |junior |staff |registered )?(?:member|user)',
  '(?:site |global )?(?:admin|administrator|moderator)|newbie|op|mod|app|bot|verified app|[—–•·]|top \\d+% \\w+',
);
const FACTS =
  'posts|joined|messages|location|contact|reaction score|likes received|points|pronouns|has thanked|been thanked';
export const PROFILE = lineOf(
  `(?:${FACTS}):.*`,
  '(?:posts|joined|messages|reaction score|points) .{0,12}\\d',
  "user avatar|.{1,40}'s avatar|u/\\S+ avatar|avatar",
);
/** Its value is on the next line. */
const LABEL = lineOf(`(?:${FACTS}|reactions):?`, 'upvote');

/** Nothing after it is the poster's. */
export const FOOTER = lineOf('top|upvote|reactions:.*|like ?(?:\\+? ?quote ?)?reply|permalink.{0,60}reply');

const EDIT_NOTE = lineOf('last edited(?: by |:| on ).*', `[•·]? ?edited:? ${WHEN}.{0,30}`, '\\(edited\\).{0,50}');
const EDIT_MARK = /\s*\(edited\)(?:\w+day, .{0,40})?$/i;

const OTHER = lineOf(
  '(?:(?:reply|quote|\\+ ?quote|like|share|report|award|save|downvote|vote|edit|delete) ?)+',
  'add bookmark|report this post|reply with quote|thread starter|new|online|offline|more replies|re: .*|#\\d+|-{3,}|={3,}',
  `\\[${CLOCK}\\]|[!/](?:r|roll) \\d*d\\d+\\S*`,
);

/** Only the top or the foot of a whole page has one. */
export const PAGE_MARK =
  /^(?:board index|thread starter|start date|skip to (?:main )?content|quick links|post reply|who is online|powered by|page \d+ of|\d+ posts •|return to “|you must log in)/im;

export function isFurniture(line: string): boolean {
  return (
    line.length < 200 && [RANK, PROFILE, LABEL, FOOTER, EDIT_NOTE, OTHER, DATE_LINE].some((kind) => kind.test(line))
  );
}

/** "Joined" over a date becomes one line, and a blank. */
export function withLabelsJoined(lines: readonly string[]): string[] {
  const isValue = (index: number): boolean =>
    LABEL.test(lines[index - 1]?.trim() ?? '') && (lines[index] ?? '').length < 60;
  return lines.map((line, index) => (isValue(index) ? '' : line));
}

export function isEditNote(line: string): boolean {
  return line.length < 200 ? EDIT_NOTE.test(line.trim()) || EDIT_MARK.test(line) : line.endsWith('(edited)');
}

/** A rule between the poster's own lines stays, since a signature may follow it. */
export function withoutFurniture(lines: readonly string[]): string[] {
  const isOwn = (line: string): boolean => line.trim() !== '' && !isFurniture(line.trim());
  const [first, last] = [lines.findIndex(isOwn), lines.findLastIndex(isOwn)];
  return lines
    .filter(
      (line, index) => !isFurniture(line.trim()) || (/^-{3,}$/.test(line.trim()) && index > first && index < last),
    )
    .map((line) => line.replace(/ ?\(edited\)(?:\w+day, .{0,40})?$/i, ''));
}
