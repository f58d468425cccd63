// The pages of docs/ that are for GMs, built into the app so that Help needs no network.
import MarkdownIt from 'markdown-it';
import { anchorOf } from '#shared/words.ts';

const ORDER =
  'playing table phones house-rules posts maps own-town story keeping files skirmish overland survival combined siege rulings console commands installing'.split(
    ' ',
  );
const SOURCES = import.meta.glob<string>('../../docs/*.md', { query: '?raw', import: 'default', eager: true });

export const PAGES = ORDER.flatMap((name) => {
  const text = SOURCES[`../../docs/${name}.md`];
  return text ? [{ name, text, title: /^# (.*)/.exec(text)?.[1] ?? name }] : [];
});

const markdown = new MarkdownIt({ html: false });
const { rules } = markdown.renderer;

/** A link is a button that names a page and a heading. One to a page that is not in the manual is only its words. */
rules.link_open = (tokens, index) => {
  const [, page = '', heading = ''] =
    /^(?:([\w-]+)\.md)?(?:#([\w-]+))?$/.exec(String(tokens[index]?.attrGet('href'))) ?? [];
  const leads = page === '' ? heading !== '' : ORDER.includes(page);
  return `<button type="button" ${leads ? `class="wiki" data-page="${page}" data-heading="${heading}"` : 'disabled'}>`;
};
rules.link_close = () => '</button>';

export function htmlOf(text: string): string {
  const tokens = markdown.parse(text, {});
  for (const [index, token] of tokens.entries()) {
    if (!token.type.startsWith('heading')) continue;
    token.tag = `h${Math.min(6, Number(token.tag.charAt(1)) + 2)}`;
    if (token.nesting === 1) token.attrSet('data-anchor', anchorOf(tokens[index + 1]?.content ?? ''));
  }
  return markdown.renderer.render(tokens, markdown.options, {});
}
