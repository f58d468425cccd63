// A story written in Markdown, in each forum's own markup.

import MarkdownIt from 'markdown-it';
import type { Forum } from '#shared/model/post-formats.ts';
import { readLink, WIKI_LINK } from '#shared/model/writings.ts';
import type { Block } from '#shared/views/posts.ts';
import { GAP, type Passage, passageOf, WRITERS } from './writers.ts';

type Story = Extract<Block, { kind: 'story' }>;
type Token = ReturnType<typeof markdown.parse>[number];
type Pair = readonly [open: string, shut: string];

/** A token, with all that lies between it and its end. */
interface Branch {
  token: Token;
  inner: Branch[];
}

interface Markup {
  /** By the tag that HTML has for it. */
  styles: Record<string, Pair>;
  /** The GM's own text, whose mentions and addresses must still work. */
  own(text: string): string;
  lineBreak: string;
  link(words: string, address: string): string;
  quote(lines: string[]): Passage;
  /** `start` is the first number of a list that has them. */
  list(items: string[], start?: number): Passage;
}

const markdown = new MarkdownIt({ html: false });

const BBCODE: Markup = {
  // phpBB has no tag for striking out, or for code within a line.
  styles: { strong: ['[b]', '[/b]'], em: ['[i]', '[/i]'], s: ['~~', '~~'] },
  own: (text) => text,
  lineBreak: '\n',
  link: (words, address) => `[url=${address}]${words}[/url]`,
  quote: (lines) => ({ open: ['[quote]'], lines, shut: ['[/quote]'] }),
  list: (items, start) => ({
    open: [start === undefined ? '[list]' : '[list=1]'],
    lines: items.map((item) => `[*]${item}`),
    shut: ['[/list]'],
  }),
};

/** An escape inside one of these would break it. */
const MENTION_OR_ADDRESS = /(https?:\/\/\S+|<(?:[@#]|a?:|t:)[^\s<>]+>|(?:@|\b[ur]\/)[\w.-]+|:\w+:)/;

const MARKDOWN: Markup = {
  styles: { strong: ['**', '**'], em: ['*', '*'], s: ['~~', '~~'], code: ['`', '`'] },
  own: (text) =>
    text
      .split(MENTION_OR_ADDRESS)
      .map((piece, index) => (index % 2 === 1 ? piece : piece.replace(/[\\*_~`]/g, '\\$&')))
      .join('')
      .replace(/^(?:>|[-+#] )/, '\\$&'),
  lineBreak: '\n',
  link: (words, address) => `[${words}](${address.replaceAll(')', '%29')})`,
  quote: (lines) => ({ lines: lines.map((line) => `> ${line}`) }),
  list: (items, start) => ({
    lines: items.map(
      (item, index) => `${start === undefined ? '-' : `${start + index}.`} ${item.replaceAll('\n', '\n    ')}`,
    ),
  }),
};

const MARKUPS: Record<Forum, Markup> = {
  phpbb: BBCODE,
  xenforo: { ...BBCODE, styles: { ...BBCODE.styles, s: ['[s]', '[/s]'], code: ['[icode]', '[/icode]'] } },
  discord: MARKDOWN,
  reddit: { ...MARKDOWN, lineBreak: '  \n' },
};

/** A link within the campaign leads nowhere outside it, so only its words go. They may be a name that a player chose. */
function withLinksAsWords(text: string): string {
  return text.replace(new RegExp(WIKI_LINK, 'g'), (_, target: string, words?: string) => {
    const { name, heading = '' } = readLink(target);
    return (words ?? (name || heading)).replace(/[\\*_~`<]/g, '\\$&').replaceAll('@', `@${GAP}`);
  });
}

function treeOf(tokens: readonly Token[]): Branch[] {
  const top: Branch[] = [];
  const open = [top];
  for (const token of tokens) {
    const branch = { token, inner: treeOf(token.children ?? []) };
    if (token.nesting === -1) open.pop();
    else open.at(-1)?.push(branch);
    if (token.nesting === 1) open.push(branch.inner);
  }
  return top;
}

function wordsOf({ token, inner }: Branch): string {
  return inner.length > 0 ? inner.map(wordsOf).join('') : token.content;
}

function linesOf({ open = [], lines, shut = [] }: Passage): string[] {
  return [...open, ...lines, ...shut].flatMap((line) => line.split('\n'));
}

export function storyPassages({ text, isDisarmed }: Story, forum: Forum): Passage[] {
  const [writer, markup] = [WRITERS[forum], MARKUPS[forum]];
  const written = isDisarmed ? (words: string): string => words.replace(/\S(?:.*\S)?/s, writer.text) : markup.own;

  function inline({ token, inner }: Branch): string {
    const [open, shut] = markup.styles[token.tag] ?? ['', ''];
    if (token.type === 'text') return written(token.content);
    if (token.tag === 'br') return markup.lineBreak;
    if (token.tag === 'code') return open + (isDisarmed ? written(token.content) : token.content) + shut;
    const words = inner.map(inline).join('');
    const address = String(token.attrGet('href') ?? '');
    return /^https?:/i.test(address) && !isDisarmed ? markup.link(words, address) : open + words + shut;
  }

  function passages(branch: Branch): Passage[] {
    const { token, inner } = branch;
    const within = (one: Branch): string[] => one.inner.flatMap(passages).map((passage) => linesOf(passage).join('\n'));
    switch (token.type) {
      case 'heading_open':
        return [{ lines: [writer.heading(written(wordsOf(branch)))], isHeading: true }];
      case 'blockquote_open':
        return [markup.quote(within(branch).join('\n\n').split('\n'))];
      case 'bullet_list_open':
      case 'ordered_list_open': {
        const start = token.tag === 'ol' ? Number(token.attrGet('start') ?? 1) : undefined;
        return [
          markup.list(
            inner.map((item) => within(item).join('\n')),
            start,
          ),
        ];
      }
      case 'fence':
      case 'code_block':
        return passageOf(writer, { kind: 'code', lines: token.content.trimEnd().split('\n') });
      case 'table_open': {
        const rows = inner.flatMap((part) => part.inner).map((row) => row.inner.map(wordsOf));
        return passageOf(writer, { kind: 'table', rows });
      }
      case 'hr':
        return [{ lines: ['———'] }];
      default:
        return [{ lines: inline(branch).split('\n'), isWhole: true }];
    }
  }

  return treeOf(markdown.parse(withLinksAsWords(text), {})).flatMap(passages);
}

export function storyHtml({ text, isDisarmed }: Story): string {
  const tokens = markdown.parse(withLinksAsWords(text), {});
  for (const token of tokens) {
    // The post's title is the only first heading.
    if (token.tag === 'h1') token.tag = 'h2';
    for (const child of token.children ?? []) {
      if (child.type === 'image') child.type = 'text';
      // The page's style keeps line breaks, so a tag would double them.
      if (child.type === 'hardbreak') child.type = 'softbreak';
      if (child.tag === 'a' && isDisarmed) child.hidden = true;
    }
  }
  return markdown.renderer.render(tokens, markdown.options, {}).trimEnd();
}
