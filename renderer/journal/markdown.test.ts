import { expect, test } from 'vitest';
import { renderMarkdown } from './markdown.ts';

const render = (text) => renderMarkdown(text, (name) => name === 'Ana');

test.each([
  '<script>alert(1)</script>',
  '<img src=x onerror=alert(1)>',
  '[go](javascript:alert(1)) [out](https://example.org) <https://example.org>',
  '![<b>](https://example.org/a.png) ![x](picture:../../a"onerror="b)',
  '[["><img src=x>]] [[Ana|<i>her</i>]]',
])('markup stays text, and nothing leads out: %s', (text) => {
  const tags = [...render(text).matchAll(/<(\w+)/g)].map(([, name]) => name);
  expect(tags.filter((name) => !['p', 'span', 'button'].includes(name))).toEqual([]);
});

test('links say whether they lead anywhere, and pictures come from the campaign', () => {
  expect(render('[[Ana|her]] and [[Bo]]')).toMatch(
    /class="wiki " data-link="Ana">her<.*class="wiki missing" data-link="Bo">Bo</,
  );
  expect(render(`![A mill](picture:${'a'.repeat(64)})`)).toContain(
    `<img src="/pictures/${'a'.repeat(64)}" alt="A mill">`,
  );
  expect(render('`[[Ana]]`')).toContain('<code>[[Ana]]</code>');
});
