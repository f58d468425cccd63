// Cuts a pasted thread into what each poster wrote.

import { InvalidInput } from '#shared/errors.ts';
import { LONGEST_THREAD } from '#shared/views/posts.ts';
import { fold } from '#shared/words.ts';
import { tidied, withoutMarkup, withoutQuotations } from '../replies/forum-text.ts';
import { type Byline, bylinesIn, DICE_BOT, type IsKnown, type Stamp, stampOf } from './bylines.ts';
import { FOOTER, isEditNote, PAGE_MARK, withLabelsJoined, withoutFurniture } from './furniture.ts';
import { lettersOf, withQuotationsMarked } from './quotations.ts';

export interface Posting {
  /** Empty for text under no name. */
  author: string;
  text: string;
  stamp: Stamp;
  /** The page says so. */
  isEdited: boolean;
}

interface Section extends Pick<Byline, 'author' | 'stamp' | 'isBot'> {
  lines: string[];
}

/** "Kim: I run", with a chat's time before it or not. */
const NAME_AND_COLON = /^(\[[\d:/ .,apm-]{4,24}\] ?)?@?(.{1,80}?):/i;
const LONGEST_BYLINE = 400;
/** Discord's line over a bot's answer. */
const USED_A_BOT = /^(.{1,40}) used \/?\w+$/;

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

/** Where no page has put bylines, a player's name begins their reply. Within a post, it is only someone spoken to. */
function byNames(lines: readonly string[], bare: readonly string[], isKnown: IsKnown): Section[] {
  const sections: Section[] = [{ author: '', stamp: {}, isBot: false, lines: [] }];
  // "Kim wrote: I run" is a quotation, unless there is nothing else.
  const isReported = bare.every((line) => line === '' || / (wrote|said): *\S/.test(line));
  for (const [index, line] of lines.entries()) {
    const [head, time = '', name = bare[index] ?? ''] = NAME_AND_COLON.exec(bare[index] ?? '') ?? [];
    const author = isReported ? name.replace(/ (wrote|said)$/, '') : name;
    const isBot = !isKnown(author) && DICE_BOT.test(author.replace(/ (APP|BOT)$/, ''));
    if (isKnown(author) || isBot || time)
      sections.push({ author, stamp: stampOf(time), isBot, lines: [head ? afterHead(line, head) : ''] });
    else sections.at(-1)?.lines.push(line);
  }
  return sections.filter(({ author, lines: own }) => author || !PAGE_MARK.test(own.join('\n')));
}

function sectionsOf(thread: string, isKnown: IsKnown): Section[] {
  const lines = withLabelsJoined(tidied(thread).split('\n'));
  const unquoted = withoutQuotations(lines.join('\n')).left.split('\n');
  const bare = lines.map((line, index) => {
    const start = unquoted[index] === '' ? '' : line.slice(0, LONGEST_BYLINE);
    return (/^[\p{L}\d #•]*$/u.test(start) ? start : withoutMarkup(start.replace(/^\s*• /, '· '))).trim();
  });
  const bylines = bylinesIn(bare, isKnown);
  const loose = (from: number, to?: number): Section[] => byNames(lines.slice(from, to), bare.slice(from, to), isKnown);
  return [
    ...loose(0, bylines[0]?.start),
    ...bylines.flatMap((byline, index) => {
      const next = bylines[index + 1]?.start ?? lines.length;
      const footer = bare.slice(byline.end, next).findIndex((line) => FOOTER.test(line));
      const end = footer < 0 ? next : byline.end + footer;
      return [{ ...byline, lines: lines.slice(byline.end, end) }, ...loose(end, next)];
    }),
  ];
}

/** A bot's rolls join the reply of whoever it names, or else the one before it. */
function withBotsJoined(sections: Section[], isKnown: IsKnown): Section[] {
  const joined: Section[] = [];
  for (const section of sections) {
    const last = joined.findLast(({ author }) => author) ?? joined.at(-1);
    if (!section.isBot || !last) {
      joined.push(section);
      continue;
    }
    const caller = USED_A_BOT.exec(last.lines.findLast((line) => line.trim())?.trim() ?? '');
    if (caller && isKnown(caller[1] ?? '')) last.lines = last.lines.filter((line) => line.trim() !== caller[0]);
    const text = section.lines.join('\n').trim();
    const words = text.replace(/^(🎲 *)?@?/u, '').split(/[\s,:]+/, 3);
    const named = [3, 2, 1].map((count) => words.slice(0, count).join(' ')).find(isKnown);
    const author = named ?? (caller?.[1] && isKnown(caller[1]) ? caller[1] : last.author);
    const lines = (named ? text.replace(`@${named}`, named).replace(named, '') : text).trim().split('\n');
    const owner = joined.findLast((one) => fold(one.author) === fold(author));
    if (owner) owner.lines.push(...lines);
    else joined.push({ ...section, author, lines });
  }
  return joined;
}

function sourceOf(text: string): string {
  return lettersOf(withoutQuotations(text).left);
}

function cleaned(lines: readonly string[], sources: readonly string[]): string {
  return withQuotationsMarked(withoutFurniture(lines), sources).join('\n').trim();
}

/** One reply, less what its page put round it. `earlier` are the replies that it may quote. */
export function withoutPage(reply: string, earlier: readonly string[] = []): string {
  return cleaned(withLabelsJoined(tidied(reply).split('\n')), earlier.map(sourceOf));
}

/** `earlier` are replies that were pasted before, which these may quote. */
export function splitThread(thread: string, authors: readonly string[], earlier: readonly string[] = []): Posting[] {
  if (thread.length > LONGEST_THREAD)
    throw new InvalidInput(
      `A thread can have ${LONGEST_THREAD.toLocaleString('en')} characters. Paste it a page at a time.`,
    );
  const known = new Set(authors.filter(Boolean).map(fold));
  const isKnown = (name: string): boolean => known.has(fold(name));
  const sources = earlier.map(sourceOf);
  const sections = withBotsJoined(sectionsOf(thread, isKnown), isKnown);
  return sections.flatMap(({ author, stamp, lines }) => {
    // Discord puts the start of the message that is answered over the answer's byline, and so under this one.
    const [, answered = ''] = /^@\S+ (.{12,})/.exec(lines.findLast((line) => line.trim()) ?? '') ?? [];
    const isEcho =
      answered !== '' && [...sources, sourceOf(lines.join('\n'))].some((one) => one.startsWith(lettersOf(answered)));
    const text = cleaned(
      isEcho ? lines.filter((line) => !(line.startsWith('@') && line.endsWith(answered))) : lines,
      sources,
    );
    if (text === '') return [];
    sources.push(sourceOf(text));
    return [{ author, text, stamp, isEdited: lines.some(isEditNote) }];
  });
}
