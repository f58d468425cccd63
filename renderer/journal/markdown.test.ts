import { expect, test } from 'vitest';
import { renderMarkdown, withBoxToggled } from './markdown.ts';

const render = (text) => renderMarkdown(text, { isLive: true, nameOf: (name) => ({ Ana: 'Ana', Anna: 'Ana' })[name] });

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
test('a link reads as its present name, and may lead to a heading', () => {
  expect(render('[[Anna#Her past]] [[#Here]]')).toMatch(
    /data-link="Anna#Her past">Ana › Her past<.*class="wiki " data-link="#Here">Here</,
  );
  expect(renderMarkdown('[[Anna]] and [[Bo|him]]')).toBe('<p>Anna and him</p>\n');
});

test('dice are buttons, and cells and words are not', () => {
  const html = render('Roll 2d6+1, d20 or 4d6dl1 at D6; add6, 3d. `1d4`');
  expect([...html.matchAll(/data-roll="(.*?)"/g)].map(([, dice]) => dice)).toEqual(['2d6+1', 'd20', '4d6dl1']);
});

test('each box ticks its own line, in and after secrets too', () => {
  const text = '- [ ] one\n\n```\n- [ ] code\n```\n%%\n- [x] two\n%%\n> [!secret]\n> - [ ] three\n\n1. [ ] four %%sh%%';
  const lines = [...render(text).matchAll(/data-line="(\d+)"/g)].map(([, line]) => Number(line));
  expect(lines.map((line) => withBoxToggled(text, line).split('\n')[line])).toEqual([
    '- [x] one',
    '- [ ] two',
    '> - [x] three',
    '1. [x] four %%sh%%',
  ]);
  expect(render(text)).toContain('<mark>sh</mark>');
});
