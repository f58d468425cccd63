// The manual's tables of commands and rulings are written here, from the registry: npm run test:unit -- reference -u
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { usageOf } from '#shared/commands/command.ts';
import { describeValue } from '#shared/views/rulebook.ts';
import { anchorOf } from '#shared/words.ts';
import { REGISTRY } from '../registry/registry.ts';
import { HOST_COMMANDS } from './host-commands.ts';

const MODULES = [...REGISTRY.general, ...REGISTRY.ruleSets, ...REGISTRY.bridges, ...REGISTRY.addOns];

function table(heading, columns, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return rows.length === 0
    ? []
    : [`## ${heading}\n\n${[columns, columns.map(() => '---'), ...rows].map(line).join('\n')}`];
}

test('the table of commands is up to date', async () => {
  const groups = [...Map.groupBy(MODULES, ({ name }) => name)].map(([name, modules]) => [
    name,
    modules.flatMap(({ rules = [], questions = [] }) => [...rules, ...questions]),
  ]);
  const tables = [...groups, ['History, files, posts and questions', HOST_COMMANDS]].flatMap(([name, verbs]) =>
    table(
      name,
      ['Command', 'Does'],
      verbs.map(({ spec }) => [`\`${usageOf(spec)}\``, spec.summary]),
    ),
  );
  const opening =
    '# Commands\n\nEvery verb of the [console](console.md). Square brackets mark what may be left out. This page is generated.';
  await expect(`${[opening, ...tables].join('\n\n')}\n`).toMatchFileSnapshot('../../../docs/commands.md');
});

test('the table of rulings is up to date', async () => {
  const rowOf = ({ key, title, origin, reason, setting }) => [
    title,
    origin,
    reason,
    setting
      ? `\`${key}\`: ${describeValue(setting.initial, setting)}${setting.choices ? ` (or ${setting.choices.slice(1).join(', ')})` : ''}`
      : '',
  ];
  const tables = [...Map.groupBy(MODULES, ({ name }) => name)].flatMap(([name, modules]) =>
    table(
      name,
      ['Ruling', 'Origin', 'Why', 'Setting'],
      modules.flatMap(({ rulings = [] }) => rulings.map(rowOf)),
    ),
  );
  const opening = `# Rulings

A *reading* chooses between meanings of a game's text. A *house* ruling supplies what the game leaves out. Change one
that has a setting in the Rules view, or with \`rule KEY VALUE\`. It applies from then on. This page is generated.`;
  await expect(`${[opening, ...tables].join('\n\n')}\n`).toMatchFileSnapshot('../../../docs/rulings.md');
});

test('every link in the docs leads to a page, and to a heading on it', () => {
  const anchorsOf = (path) => [...readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, text]) => anchorOf(text));
  const pages = [
    'README.md',
    ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? [join('docs', name)] : [])),
  ];
  const broken = pages.flatMap((page) =>
    [
      ...readFileSync(page, 'utf8')
        .replace(/`[^`\n]*`/g, '')
        .matchAll(/\]\(([^)#]*)(?:#([^)]*))?\)/g),
    ].flatMap(([link, file, anchor]) => {
      const path = file ? join(dirname(page), file) : page;
      return existsSync(path) && (!anchor || anchorsOf(path).includes(anchor)) ? [] : [`${page}: ${link}`];
    }),
  );
  expect(broken).toEqual([]);
});
