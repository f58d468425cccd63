// Markdown to HTML. Any HTML in the text stays text, a picture can come only from the campaign, and no link leads out.
import MarkdownIt from 'markdown-it';
import { WIKI_LINK } from '#shared/model/writings.ts';
import { pictureUrl } from '../ui/figures.ts';

const markdown = new MarkdownIt({ html: false, breaks: true }).disable(['autolink']);
const { escapeHtml } = markdown.utils;
const AT_START = new RegExp(WIKI_LINK, 'y');

markdown.inline.ruler.before('link', 'wiki', (state, silent) => {
  AT_START.lastIndex = state.pos;
  const [whole, name = '', words = name] = AT_START.exec(state.src) ?? [];
  if (!whole || state.pos + whole.length > state.posMax) return false;
  if (!silent) Object.assign(state.push('wiki', '', 0), { info: name.trim(), content: words });
  state.pos += whole.length;
  return true;
});

/** `exists` says whether a [[link]] leads anywhere. */
export function renderMarkdown(text: string, exists: (name: string) => boolean): string {
  const { rules } = markdown.renderer;
  rules.wiki = (tokens, index) => {
    const { info = '', content = '' } = tokens[index] ?? {};
    return `<button type="button" class="wiki ${exists(info) ? '' : 'missing'}" data-link="${escapeHtml(info)}">${escapeHtml(content)}</button>`;
  };
  rules.image = (tokens, index) => {
    const [, id] = /^picture:([0-9a-f]{64})$/.exec(String(tokens[index]?.attrGet('src'))) ?? [];
    const alt = escapeHtml(tokens[index]?.content ?? '');
    return id ? `<img src="${pictureUrl(id)}" alt="${alt}">` : alt;
  };
  rules.link_open = (tokens, index) =>
    `<span class="address" title="${escapeHtml(String(tokens[index]?.attrGet('href')))}">`;
  rules.link_close = () => '</span>';
  // The page's own headings stand below the window's, and a column's alignment would need a style that is not allowed.
  const tokens = markdown.parse(text, {});
  for (const token of tokens) {
    if (/^h\d$/.test(token.tag)) token.tag = `h${Math.min(6, Number(token.tag.charAt(1)) + 3)}`;
    token.attrs = token.attrs?.filter(([name]) => name !== 'style') ?? null;
  }
  return markdown.renderer.render(tokens, markdown.options, {});
}
