// Each forum's markup. Every piece of text passes through its format's `text` or `code`, and stays text.

import type { Block } from '#shared/views/posts.ts';

/** It shows as nothing, and stops a tag, a mention or a fence from being one. */
export const GAP = '\u200b';

/** A run of lines. One that is cut between two messages is shut and opened again. */
export interface Passage {
  open?: string[];
  lines: string[];
  shut?: string[];
  /** It goes in the same message as what follows it. */
  isHeading?: boolean;
  /** It is not cut if a message of its own can hold it. */
  isWhole?: boolean;
}

export interface Writer {
  text(text: string): string;
  title(text: string): string;
  heading(text: string): string;
  list(items: string[]): Passage;
  /** It is given raw lines. */
  code(lines: string[]): Passage;
  /** It is given raw cells. Without it, a table is padded text in a code block. */
  table?(rows: string[][]): Passage;
  /** A moment, shown to each reader in their own time zone. */
  moment?(seconds: number): string;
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
  moment: (seconds) => `<t:${seconds}:F> where you are, <t:${seconds}:R>`,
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
  moment: undefined,
  text: redditText,
  // Old Reddit knows no fences.
  code: (lines) => ({ lines: lines.map((line) => `    ${redditCode(line)}`) }),
  table(rows) {
    const [head = '', ...lines] = rows.map((row) => `| ${row.map(redditText).join(' | ')} |`);
    return { open: [head, `|${':--|'.repeat(rows[0]?.length ?? 0)}`], lines };
  },
};

export const WRITERS = { phpbb: PHPBB, xenforo: XENFORO, discord: DISCORD, reddit: REDDIT };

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

export function passageOf(writer: Writer, block: Exclude<Block, { kind: 'story' }>): Passage[] {
  const flat = (text: string): string => text.replace(/\s*[\n\r\u2028\u2029]\s*/g, ' ');
  switch (block.kind) {
    case 'title':
    case 'heading': {
      const moment = block.time !== undefined && writer.moment?.(Math.floor(block.time / 1000));
      return [
        { lines: [writer[block.kind](writer.text(flat(block.text))), ...(moment ? [moment] : [])], isHeading: true },
      ];
    }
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
