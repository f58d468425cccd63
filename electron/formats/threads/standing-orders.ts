// The part of a reply that says what to do on the days that its player misses.

import { withoutMarkup, withoutQuotations } from '../replies/forum-text.ts';

const OPENING = String.raw`(?:\[b\]|\[ooc\]|[[(]{1,2}(?:ooc:? ?)?|\*{1,2}){0,3}`;
const LEAD = String.raw`(?:(?:my |new )?(?:standing|default) orders?[^:.\n]{0,40}(?::| [–—-])|if i (?:miss (?:a|the|any|my) (?:day|turn|post|deadline)|don['’]?t (?:post|reply))[^:,.\n]{0,30}[:,])`;
const STANDING = new RegExp(`${OPENING}${LEAD}(.*)$`, 'i');
const NONE = /^(?:none|off|cancel(?:l?ed)?|clear(?:ed)?)\W*$/i;

/** `today` is the reply with them blanked. `standing` is empty where it ends them, and missing where it says nothing. */
export function standingOrdersIn(reply: string): { today: string; standing?: string } {
  const lines = reply.split('\n');
  const unquoted = withoutQuotations(reply).left.split('\n');
  const at = unquoted.findLastIndex((line) => STANDING.test(line));
  const [whole, rest = ''] = STANDING.exec(unquoted[at] ?? '') ?? [];
  if (!whole) return { today: reply };
  const plain = (text: string): string =>
    withoutMarkup(text)
      .replace(/[\])]{1,2}\s*$/, (end) => (/^[[(]/.test(whole) ? '' : end))
      .trim();
  // With nothing after the colon, they are the lines below it.
  const blank = unquoted.findIndex((line, index) => index > at && line.trim() === '');
  const end = plain(rest) ? at + 1 : blank < 0 ? lines.length : blank;
  const standing = plain([rest, ...unquoted.slice(at + 1, end)].join('\n'));
  const blanked = (text: string): string => ' '.repeat(text.length);
  const today = lines.map((line, index) =>
    index === at ? line.replace(whole, blanked) : index > at && index < end ? blanked(line) : line,
  );
  return { today: today.join('\n'), standing: NONE.test(standing) ? '' : standing };
}
