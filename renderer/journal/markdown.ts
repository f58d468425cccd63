// Markdown to HTML. Any HTML in the text stays text, a picture can come only from the campaign, and no link leads out.

import MarkdownIt from 'markdown-it';
import { partsOfText, withoutMarks } from '#shared/model/secret-parts.ts';
import { readLink, WIKI_LINK } from '#shared/model/writings.ts';
import { fold } from '#shared/words.ts';
import { pictureUrl } from '../ui/figures.ts';

export interface Rendering {
  /** The present name of what a [[link]] leads to, if it leads anywhere. Without this, links are plain words. */
  nameOf?(name: string): string | undefined;
  /** Dice roll and boxes tick. */
  isLive?: boolean;
}

type Token = ReturnType<typeof markdown.parse>[number];

const markdown = new MarkdownIt({ html: false, breaks: true }).disable(['autolink']);
const { escapeHtml } = markdown.utils;
const AT_START = new RegExp(WIKI_LINK, 'y');
/** A capital D is a cell's column. */
const DICE =
  /(?<![\p{L}\p{N}&#])\d{0,3}d(?:\d{1,4}|%)!?(?:[kd][hl]\d*)?(?: ?[+−-] ?\d{0,3}d?\d{1,4})*(?![\p{L}\p{N}])/gu;
const CHECKBOX = /\[([ xX])\](?= |$)/;
/** They stand round a secret within a line, until the HTML has been made. */
const [SECRET_BEGINS, SECRET_ENDS] = ['\ue000', '\ue001'];

markdown.inline.ruler.before('link', 'wiki', (state, silent) => {
  AT_START.lastIndex = state.pos;
  const [whole, target = '', words = ''] = AT_START.exec(state.src) ?? [];
  if (!whole || state.pos + whole.length > state.posMax) return false;
  if (!silent) Object.assign(state.push('wiki', '', 0), { info: target, content: words });
  state.pos += whole.length;
  return true;
});

function withDice(text: string): string {
  return escapeHtml(text).replace(DICE, '<button type="button" class="dice" data-roll="$&">$&</button>');
}

function setRules({ nameOf, isLive }: Rendering): void {
  const { rules } = markdown.renderer;
  rules.wiki = (tokens, index) => {
    const { info = '', content = '' } = tokens[index] ?? {};
    const { name, heading } = readLink(info);
    const now = name && nameOf?.(name);
    const shown = now && fold(now) !== fold(name) ? now : name;
    const words = escapeHtml(content || [shown, heading].filter(Boolean).join(' › '));
    if (!nameOf) return words;
    return `<button type="button" class="wiki ${now === undefined ? 'missing' : ''}" data-link="${escapeHtml(info)}">${words}</button>`;
  };
  rules.text = (tokens, index) => (isLive ? withDice : escapeHtml)(tokens[index]?.content ?? '');
  rules.checkbox = (tokens, index) => {
    const { info, markup, content = '' } = tokens[index] ?? {};
    const state = `${markup === ' ' ? '' : ' checked'}${isLive ? '' : ' disabled'}`;
    return `<input type="checkbox" aria-label="${escapeHtml(content)}" data-line="${info}"${state}>`;
  };
  rules.image = (tokens, index) => {
    const [, id] = /^picture:([0-9a-f]{64})$/.exec(String(tokens[index]?.attrGet('src'))) ?? [];
    const alt = escapeHtml(tokens[index]?.content ?? '');
    return id ? `<img src="${pictureUrl(id)}" alt="${alt}">` : alt;
  };
  rules.link_open = (tokens, index) =>
    `<span class="address" title="${escapeHtml(String(tokens[index]?.attrGet('href')))}">`;
  rules.link_close = () => '</span>';
}

function addCheckbox({ children, content, map }: Token, firstLine: number): void {
  const found = CHECKBOX.exec(content);
  const first = children?.[0];
  if (found?.index !== 0 || !first?.content.startsWith(found[0])) return;
  const box = {
    type: 'checkbox',
    info: String(firstLine + (map?.[0] ?? 0)),
    markup: found[1],
    content: content.slice(4),
  };
  children?.unshift(Object.assign(Object.create(first), box));
  first.content = first.content.slice(3);
}

function htmlOf(text: string, firstLine: number): string {
  // The page's own headings stand below the window's, and a column's alignment would need a style that is not allowed.
  const tokens = markdown.parse(text, {});
  for (const [index, token] of tokens.entries()) {
    if (/^h\d$/.test(token.tag)) token.tag = `h${Math.min(6, Number(token.tag.charAt(1)) + 3)}`;
    token.attrs = token.attrs?.filter(([name]) => name !== 'style') ?? null;
    if (tokens[index - 2]?.type === 'list_item_open') addCheckbox(token, firstLine);
  }
  return markdown.renderer
    .render(tokens, markdown.options, {})
    .replaceAll(SECRET_BEGINS, '<mark>')
    .replaceAll(SECRET_ENDS, '</mark>');
}

/** A secret of several lines is set apart, and one within a line is marked where it stands. */
export function renderMarkdown(text: string, rendering: Rendering = {}): string {
  setRules(rendering);
  let [html, open, line] = ['', '', 0];
  const add = (source: string, before = '', after = ''): void => {
    html += before + htmlOf(source, line) + after;
    line += source.split('\n').length - 1;
  };
  for (const part of partsOfText(text.replace(/[\ue000\ue001]/g, ''))) {
    if (!part.isSecret) open += part.text;
    else if (!/\n|\[!secret\]/i.test(part.text)) open += SECRET_BEGINS + withoutMarks(part.text) + SECRET_ENDS;
    else {
      add(open);
      add(withoutMarks(part.text), '<div class="secret-part" role="note" aria-label="Secret">', '</div>');
      open = '';
    }
  }
  add(open);
  return html;
}

export function withBoxToggled(text: string, line: number): string {
  const lines = text.split('\n');
  return lines.with(line, lines[line]?.replace(CHECKBOX, (_, mark) => (mark === ' ' ? '[x]' : '[ ]')) ?? '').join('\n');
}
