// Posts as one HTML page that needs nothing else, and can run nothing.

import type { Block } from '#shared/views/posts.ts';
import { storyHtml } from './story.ts';

const STYLE = `:root { color-scheme: light dark; font: 17px/1.5 system-ui, sans-serif }
body { max-width: 52rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
article + article { margin-top: 3rem; border-top: 1px solid #8886 }
h1 { font-size: 1.6rem } h2 { font-size: 1.15rem; margin-bottom: .3rem }
p { white-space: pre-line } img { max-width: 100% }
pre { overflow: auto; padding: .7rem; background: #8882; font-size: .8rem; line-height: 1.25 }
table { border-collapse: collapse } th, td { padding: .25rem .7rem; border-bottom: 1px solid #8886; text-align: left; overflow-wrap: normal }`;

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function element(tag: string, text: string): string {
  return `<${tag}>${escaped(text)}</${tag}>`;
}

function htmlOf(block: Block, picture: Uint8Array | undefined): string {
  switch (block.kind) {
    case 'title':
    case 'heading':
    case 'paragraph':
      return element({ title: 'h1', heading: 'h2', paragraph: 'p' }[block.kind], block.text);
    case 'story':
      return storyHtml(block);
    case 'list':
      return `<ul>\n${block.lines.map((line) => element('li', line)).join('\n')}\n</ul>`;
    case 'code':
      return element('pre', block.lines.join('\n'));
    case 'table': {
      const rows = block.rows.map((row, index) => row.map((cell) => element(index === 0 ? 'th' : 'td', cell)).join(''));
      return `<table>\n${rows.map((row) => `<tr>${row}</tr>`).join('\n')}\n</table>`;
    }
    case 'picture':
      return picture
        ? `<img alt="${escaped(block.label)}" src="data:image/png;base64,${Buffer.from(picture).toString('base64')}">`
        : '';
  }
}

export interface Pictured {
  blocks: readonly Block[];
  picture?: Uint8Array;
}

export function writePage(title: string, posts: readonly Pictured[]): string {
  const articles = posts.map(
    ({ blocks, picture }) => `<article>\n${blocks.map((block) => htmlOf(block, picture)).join('\n')}\n</article>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
${element('title', title)}
<style>
${STYLE}
</style>
${articles.join('\n')}
</html>`;
}
