// Text as it is copied out of a forum or a chat: its markup, its quotations, and who wrote which part.

import { decodeHTMLStrict } from 'entities';
import { InvalidInput } from '#shared/errors.ts';
import { LONGEST_THREAD } from '#shared/views/posts.ts';
import { fold } from '#shared/words.ts';

const TAGS =
  'b|i|u|color|colour|size|font|url|img|center|left|right|indent|list|spoiler|ispoiler|code|icode|user|ooc|roll|dice|email|h\\d|sub|sup|table|tr|td';
const TAG = new RegExp(`\\[/?(${TAGS})([=: ][^\\]\\n]{0,300})?\\]`, 'gi');

const QUOTATION_TAG = /(\[\/?(?:quote|s|strike)(?:[= :][^\]\n]{0,300})?\]|<\/?(?:blockquote|s|del)>)/i;
const SIGNATURE_RULE = /^(?:-- ?|_{5,})$/m;

/**
 * Blanks whatever is quoted or struck out, however deeply, and keeps the lines where they are. `unclosed` is what
 * follows a tag that is never shut.
 */
function withoutQuotations(text: string): { left: string; unclosed: string } {
  const pieces = text.split(QUOTATION_TAG);
  let [depth, openedAt] = [0, 0];
  const kept = pieces.map((piece, index) => {
    const isTag = index % 2 === 1;
    if (isTag && depth === 0) openedAt = index;
    if (isTag) depth = Math.max(0, depth + (piece.charAt(1) === '/' ? -1 : 1));
    return isTag || depth > 0 ? piece.replace(/[^\n]+/g, '') : piece;
  });
  return {
    left: kept.join('').replace(/^[ \t]*(>|&gt;).*$/gm, ''),
    unclosed: depth > 0 ? pieces.slice(openedAt + 1).join('') : '',
  };
}

function tidied(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/[\u200b-\u200d\ufeff]/g, '');
}

function withoutMarkup(text: string): string {
  return text
    .replace(/\[\*\]|<br ?\/?>|<\/?(li|p|div)>/gi, '\n')
    .replace(TAG, '')
    .replace(/<\/?(b|i|u|em|strong|ul|ol|span)( [^>\n]{0,300})?>/gi, '')
    .replace(/&#?\w+;/g, (entity) => decodeHTMLStrict(entity))
    .replace(/~~[^~\n]*~~/g, '')
    .replace(/^[ \t]*([-*+•]|#{1,6}|(\d{1,2}|[a-d])[.)])[ \t]+/gm, '')
    .replace(/[*`]+|\|\||(?<![\p{L}\d])_+|_+(?![\p{L}\d])/gu, '');
}

function plain(text: string): string {
  return withoutMarkup(text)
    .replace(/https?:\/\/\S+/g, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"');
}

/** What the player is saying now, as plain text. A signature, or a quotation with no end, is set aside. */
export function ownWords(reply: string): { text: string; setAside: string[] } {
  const { left, unclosed } = withoutQuotations(tidied(reply));
  const [unsigned = '', ...signature] = left.split(SIGNATURE_RULE);
  return { text: plain(unsigned), setAside: [signature.join('\n'), unclosed].map(plain) };
}

/** The line that stands over a post in phpBB, XenForo, Discord and Reddit. They are known even with a stranger's name. */
const BYLINES = [
  /^(?:post ?)?by (.{1,80}?) ».*$/i,
  /^(.{1,80}?) [—–-] (?:today|yesterday|\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}|\d{1,2}:\d\d).{0,30}$/i,
  /^\/?u\/([\w-]{1,40})(?: ?[•·].{0,40})?$/,
  /^(.{1,80}?) ?[•·] ?\d{1,3} ?[a-z]{1,7}\.? ago.{0,30}$/i,
  /^(.{1,80}?), (?:today|yesterday|\w{3,9} \d{1,2}, \d{4})(?: at .{1,12})?$/i,
];
/** What a page puts between posts. */
const FURNITURE =
  /^(top|reply|quote|like|share|report|like reply|re: .*|#\d+|(posts|joined|messages|location):.*|-{3,}|={3,})$/i;

/** "Kim: I run", with a chat's time before it or not. */
const NAME_AND_COLON = /^(?:\[[\d:/ .,apm-]{4,24}\] ?)?@?(.{1,80}?)(?: wrote| said)?:/i;
const LONGEST_BYLINE = 400;
/** Every one of BYLINES has one of these, and most other lines have none. */
const BYLINE_MARK = /[»•·,—–/-]/;

/** What follows the colon that ends `head`, with its markup kept. A tag may hold colons of its own. */
function afterHead(line: string, head: string): string {
  const colons = [...line.slice(0, LONGEST_BYLINE).matchAll(/\[\/?[a-z]+[=:][^[\]]*\]|:/gi)].filter(
    ([mark]) => mark === ':',
  );
  const end = colons[head.split(':').length - 2]?.index ?? -1;
  return line
    .slice(end + 1)
    .replace(/^(\*+|\[\/b\])/i, '')
    .trim();
}

function bylineOf(line: string, isKnown: (author: string) => boolean): { author: string; rest: string } | undefined {
  const start = line.slice(0, LONGEST_BYLINE);
  const bare = (/^[\p{L}\d ]*$/u.test(start) ? start : withoutMarkup(start)).trim();
  const author = BYLINE_MARK.test(bare) && BYLINES.map((byline) => byline.exec(bare)?.[1]).find(Boolean);
  if (author) return { author, rest: '' };
  const [head, name = bare] = NAME_AND_COLON.exec(bare) ?? [];
  return isKnown(name) ? { author: name, rest: head ? afterHead(line, head) : '' } : undefined;
}

/** Text under no name comes first, with no author. */
export function splitThread(thread: string, authors: readonly string[]): { author: string; text: string }[] {
  if (thread.length > LONGEST_THREAD)
    throw new InvalidInput(
      `A thread can have ${LONGEST_THREAD.toLocaleString('en')} characters. Paste it a page at a time.`,
    );
  const known = new Set(authors.filter(Boolean).map(fold));
  const lines = tidied(thread).split('\n');
  const unquoted = withoutQuotations(lines.join('\n')).left.split('\n');
  const parts = [{ author: '', lines: [] as string[] }];
  for (const [index, line] of lines.entries()) {
    const isQuoted = unquoted[index] === '' && line !== '';
    const byline = isQuoted || !line ? undefined : bylineOf(line, (name) => known.has(fold(name)));
    if (byline) parts.push({ author: byline.author, lines: [byline.rest] });
    else if (isQuoted || !FURNITURE.test(line.trim())) parts.at(-1)?.lines.push(line);
  }
  return parts
    .map(({ author, lines: textResult }) => ({ author, text: textResult.join('\n').trim() }))
    .filter(({ text }) => text);
}
