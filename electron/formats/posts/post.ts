// Writes a post in a forum's markup, cut into parts that the forum will take.

import type { Forum } from '#shared/model/post-formats.ts';
import { USUAL_LENGTHS } from '#shared/model/post-formats.ts';
import type { Block } from '#shared/views/posts.ts';
import { storyPassages } from './story.ts';
import type { Passage } from './writers.ts';
import { GAP, passageOf, WRITERS } from './writers.ts';

/** Room is left for so much of a line, however long the head of its table. */
const LEAST_PIECE = 100;

function endsInEscape(text: string): boolean {
  let start = text.length;
  while (text.charAt(start - 1) === '\\') start -= 1;
  return (text.length - start) % 2 === 1;
}

/** Cuts a line that no message could hold: at a space if it can, and never inside an escape or a character. */
function piecesOf(line: string, most: number): string[] {
  const pieces: string[] = [];
  let rest = line;
  while (rest.length > most) {
    const space = rest.lastIndexOf(' ', most);
    let cut = space > most / 2 ? space : most;
    if (endsInEscape(rest.slice(0, cut)) || /[\ud800-\udbff]/.test(rest.charAt(cut - 1))) cut -= 1;
    pieces.push(rest.slice(0, cut));
    // What follows now starts a line, where a dash or a number would be markup.
    rest = GAP + rest.slice(cut).trimStart();
  }
  return [...pieces, rest];
}

/** Puts each heading at the head of the passage after it, where there is room for both. */
function withHeadings(passages: Passage[], limit: number): (Passage & { heading?: string })[] {
  const headingAt = (index: number): string | undefined => {
    const [one, next] = [passages[index], passages[index + 1]];
    const text = one?.isHeading && next?.lines.length && !next.isHeading ? `${one.lines.join('\n')}\n\n` : undefined;
    return text && text.length < limit / 4 ? text : undefined;
  };
  return passages.flatMap((passage, index) =>
    headingAt(index) ? [] : [{ ...passage, heading: headingAt(index - 1) }],
  );
}

function packed(passages: Passage[], limit: number): string[] {
  const parts: string[] = [];
  let part = '';
  for (const { heading = '', open = [], lines, shut = [], isWhole = open.length > 0 } of withHeadings(
    passages,
    limit,
  )) {
    const [head, tail] = [open.map((line) => `${line}\n`).join(''), shut.map((line) => `\n${line}`).join('')];
    const whole = heading + head + lines.join('\n') + tail;
    // A block that fits in a message of its own is not cut.
    if (part && isWhole && whole.length <= limit && part.length + 2 + whole.length > limit) {
      parts.push(part);
      part = '';
    }
    let opening = heading + head;
    let joint = `${part && '\n\n'}${opening}`;
    let isOpen = false;
    for (const line of lines.flatMap((one) =>
      piecesOf(one, Math.max(LEAST_PIECE, limit - heading.length - head.length - tail.length)),
    )) {
      if (part && part.length + joint.length + line.length + tail.length > limit) {
        parts.push(part + (isOpen ? tail : ''));
        [part, joint] = ['', opening];
      }
      part += joint + line;
      [joint, opening, isOpen] = ['\n', head, true];
    }
    if (isOpen) part += tail;
  }
  return [...parts, part];
}

/** One string for each post or message that it takes. */
export function writeForum(blocks: readonly Block[], forum: Forum, limit = USUAL_LENGTHS[forum]): string[] {
  return packed(
    blocks.flatMap((block) =>
      block.kind === 'story' ? storyPassages(block, forum) : passageOf(WRITERS[forum], block),
    ),
    limit,
  );
}

/** As one file, with a line before each part after the first. */
export function joinParts(parts: readonly string[]): string {
  return `${parts.map((part, index) => (index === 0 ? part : `----- part ${index + 1} of ${parts.length} -----\n\n${part}`)).join('\n\n')}\n`;
}
