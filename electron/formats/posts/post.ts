// Writes a post in a forum's markup. Every piece of text passes through its format's `text` or `code`, and stays text.
import type { Format } from '#shared/model/post-formats.ts';
import type { Block } from '#shared/views/posts.ts';

/** It shows as nothing, and stops a tag, a mention or a fence from being one. */
const GAP = '\u200b';

/** A run of lines. One that is cut between two messages is shut and opened again. */
interface Passage {
  open?: string[];
  lines: string[];
  shut?: string[];
  /** It goes in the same message as what follows it. */
  isHeading?: boolean;
}

interface Writer {
  /** The most characters that one post may have. */
  limit?: number;
  text(text: string): string;
  title(text: string): string;
  heading(text: string): string;
  list(items: string[]): Passage;
  /** It is given raw lines. */
  code(lines: string[]): Passage;
  /** It is given raw cells. Without it, a table is padded text in a code block. */
  table?(rows: string[][]): Passage;
}

const unmentioned = (text: string): string => text.replaceAll('@', `@${GAP}`);
const bbText = (text: string): string => unmentioned(text).replaceAll('[', `[${GAP}`);
const redditCode = (text: string): string => unmentioned(text).replace(/\b([ur])\//gi, `$1/${GAP}`);

function markdownText(text: string): string {
  return unmentioned(text.trim())
    .replace(/[\\*_~`|[\]<>#^&]/g, '\\$&')
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2')
    .replace(/:\/\/|(?<=\bwww)\.|(?<=\bdiscord)\./gi, (link) => `${link.charAt(0)}${GAP}${link.slice(1)}`);
}

function redditText(text: string): string {
  return markdownText(text).replace(/\b([ur])\//gi, `$1/${GAP}`);
}

const PHPBB: Writer = {
  text: bbText,
  title: (text) => `[size=150][b]${text}[/b][/size]`,
  heading: (text) => `[b]${text}[/b]`,
  list: (items) => ({ open: ['[list]'], lines: items.map((item) => `[*]${item}`), shut: ['[/list]'] }),
  code: (lines) => ({ open: ['[code]'], lines: lines.map(bbText), shut: ['[/code]'] }),
};

const XENFORO: Writer = {
  ...PHPBB,
  title: (text) => `[SIZE=6][B]${text}[/B][/SIZE]`,
  table: (rows) => ({
    open: ['[TABLE]'],
    lines: rows.map((row, index) => {
      const tag = index === 0 ? 'TH' : 'TD';
      return `[TR]${row.map((cell) => `[${tag}]${bbText(cell)}[/${tag}]`).join('')}[/TR]`;
    }),
    shut: ['[/TABLE]'],
  }),
};

const DISCORD: Writer = {
  limit: 2000,
  text: markdownText,
  title: (text) => `## ${text}`,
  heading: (text) => `**${text}**`,
  list: (items) => ({ lines: items.map((item) => `- ${item}`) }),
  code: (lines) => ({
    open: ['```'],
    lines: lines.map((line) => unmentioned(line).replaceAll('`', `\`${GAP}`)),
    shut: ['```'],
  }),
};

const REDDIT: Writer = {
  ...DISCORD,
  limit: 40_000,
  text: redditText,
  // Old Reddit knows no fences.
  code: (lines) => ({ lines: lines.map((line) => `    ${redditCode(line)}`) }),
  table(rows) {
    const [head = '', ...lines] = rows.map((row) => `| ${row.map(redditText).join(' | ')} |`);
    return { open: [head, `|${':--|'.repeat(rows[0]?.length ?? 0)}`], lines };
  },
};

const WRITERS = { phpbb: PHPBB, xenforo: XENFORO, discord: DISCORD, reddit: REDDIT };

function padded(rows: string[][]): string[] {
  const widthOf = (cell = ''): number => [...cell].length;
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]))));
  return rows.map((row) =>
    row
      .map((cell, column) => cell + ' '.repeat((widths[column] ?? 0) - widthOf(cell)))
      .join('  ')
      .trimEnd(),
  );
}

function passageOf(writer: Writer, block: Block): Passage[] {
  const flat = (text: string): string => text.replace(/\s*[\n\r\u2028\u2029]\s*/g, ' ');
  switch (block.kind) {
    case 'title':
    case 'heading':
      return [{ lines: [writer[block.kind](writer.text(flat(block.text)))], isHeading: true }];
    case 'paragraph':
      // Reddit joins lines unless they end in two spaces.
      return [
        {
          lines: block.text
            .split(/\r\n?|\n/)
            .map((line, index, all) => writer.text(line) + (writer === REDDIT && index < all.length - 1 ? '  ' : '')),
        },
      ];
    case 'list':
      return [writer.list(block.lines.map((line) => writer.text(flat(line))))];
    case 'code':
      return [writer.code(block.lines.map(flat))];
    case 'table': {
      const rows = block.rows.map((row) => row.map(flat));
      return [writer.table?.(rows) ?? writer.code(padded(rows))];
    }
    case 'picture':
      return [];
  }
}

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
  for (const { heading = '', open = [], lines, shut = [] } of withHeadings(passages, limit)) {
    const [head, tail] = [open.map((line) => `${line}\n`).join(''), shut.map((line) => `\n${line}`).join('')];
    const whole = heading + head + lines.join('\n') + tail;
    // A block that fits in a message of its own is not cut.
    if (part && open.length > 0 && whole.length <= limit && part.length + 2 + whole.length > limit) {
      parts.push(part);
      part = '';
    }
    let opening = heading + head;
    let joint = `${part && '\n\n'}${opening}`;
    let isOpen = false;
    for (const line of lines.flatMap((one) => piecesOf(one, limit - heading.length - head.length - tail.length))) {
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
export function writeForum(blocks: readonly Block[], format: Exclude<Format, 'html'>): string[] {
  const writer = WRITERS[format];
  return packed(
    blocks.flatMap((block) => passageOf(writer, block)),
    writer.limit ?? Number.POSITIVE_INFINITY,
  );
}

/** As one file, with a line before each part after the first. */
export function joinParts(parts: readonly string[]): string {
  return `${parts.map((part, index) => (index === 0 ? part : `----- part ${index + 1} of ${parts.length} -----\n\n${part}`)).join('\n\n')}\n`;
}
