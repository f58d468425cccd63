import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newTable } from '../../testing/table.ts';

const TOWN = ['.fff....|.', '.f...uxu|.', '.a..u@uu+-', '~~~.uxXX|.', '...~~~uX|X', 'fff...~~|~'];

async function importing(contents, more = '', ruleSet = 'overland') {
  const table = await newTable(ruleSet);
  const path = join(table.folder, 'old_town.txt');
  writeFileSync(path, contents);
  return { table, line: `import map "${path}" rules=${ruleSet} ${more}` };
}

test.each([
  ['as it is', TOWN.join('\n')],
  ['with Windows line endings and a byte-order mark', `\ufeff${TOWN.join('\r\n')}\r\n`],
  ['with old Mac line endings', TOWN.join('\r')],
  ['in UTF-16', Buffer.from(`\ufeff${TOWN.join('\n')}`, 'utf16le')],
  [
    'indented, in code tags, inside a post',
    `Here it is!\n[CODE]\n${TOWN.map((row) => `\t  ${row} `).join('\n\n')}[/CODE]\nYour move.`,
  ],
  ['in a Markdown fence', `\`\`\`text\n${TOWN.join('\n')}\n\`\`\``],
  ['with a space between cells', TOWN.map((row) => [...row].join(' ')).join('\n')],
  ["with a word processor's ellipses", TOWN.join('\n').replaceAll('...', '…')],
])("the game's town reads %s, and is written back the same", async (_, contents) => {
  const { table, line } = await importing(contents);
  expect(await table.play(line)).toEqual({ width: 10, height: 6, pins: 2 });
  expect((await table.play('show map')).rows).toEqual(TOWN);
});

test('a pin stands on the terrain commonest among its four neighbours', async () => {
  const { table, line } = await importing(TOWN.join('\n'));
  expect((await table.play(`${line}\nshow map bare`)).rows[2]).toBe('....uuuu+-');
  expect(table.state().pin.map(({ label }) => label)).toEqual(['Survivor a', 'Party']);
});

test('an unknown symbol is refused with its place and the symbols allowed, until it is given a terrain', async () => {
  const { table, line } = await importing('...\n.fT');
  await table.invalid(
    line,
    'Row 2, column 3 has "T", which is no symbol of a map for Overland. The symbols are . - + | u x X f ~ @ a b c d.',
  );
  await table.invalid(`${line} T=lava`, '"lava" is not a terrain');
  expect((await table.play(`${line} T=forest\nshow map`)).rows).toEqual(['...', '.ff']);
});

test('short rows are filled out, and the GM is told', async () => {
  const { table, line } = await importing('###\n#', '', 'skirmish');
  expect(await table.text(line)).toContain('Short rows are filled out with floor');
  expect((await table.play('show map')).rows).toEqual(['###', '#..']);
});

test('a map is named after its file, and a second import takes the next free name', async () => {
  const { table, line } = await importing('..');
  expect((await table.play(`${line}\n${line}\ninfo`)).map).toBe('Old town 2');
});

test.each([
  ['\n \n', 'There is no map in that text.'],
  ['.'.repeat(513), 'at most 512 cells a side'],
])('a text that is no map is refused', async (contents, reason) => {
  const { table, line } = await importing(contents);
  await table.invalid(line, reason);
});

test('the party is written as @ and loners as letters, and nobody hidden is written', async () => {
  const table = await newTable(
    'overland',
    'map Field overland 4x1\nadd A at=A1\nadd B at=A1\nadd C at=B1\nadd D at=D1 hidden=on',
  );
  const path = join(table.folder, 'out.txt');
  await table.play(`export map "${path}"`);
  expect(readFileSync(path, 'utf8')).toBe('@a..\n');
});

test('an export never lands on a campaign, and a missing folder is named as the cause', async () => {
  const table = await newTable('overland', 'map Field overland 4x1');
  await table.invalid(`export map "${table.path}"`, "is a campaign's name");
  await table.invalid(`export map "${join(table.folder, 'nowhere', 'out.txt')}"`, 'its folder does not exist');
});
