import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { consoleWord } from '#shared/commands/command.ts';
import { newTable } from '../../testing/table.ts';

async function importing(contents) {
  const table = await newTable('skirmish');
  const path = join(table.folder, 'roster.txt');
  writeFileSync(path, contents);
  return { table, line: `import roster ${consoleWord(path)}` };
}

const PLAIN = 'Zoë 2 - 75 Health, Attack 14, Defense 7, Strength 35 [Machine Gun]';

test.each([
  PLAIN,
  '* Zoë 2: HP 75; Atk: 14; DEF=7; str 35 (machine gun)',
  '3. **Zoë 2** – Strength 35 – Defence 7 – Attack 14 – 75 hp – Machine Gun.',
  '• Zoë 2 Health 75 Attack 14 Defense 7 Strength 35 with a Machine Gun',
  'Zoë 2 75 Health 14 Attack 7 Defense 35 Strength {Machine Gun}',
  'Zoë 2 (Machine Gun) | Health 75/100 | Attack 14 | Defense 7 | Strength 35',
  'Zoë 2, Weapon: Machine Gun, 75 Health, Attack 14, Defense 7 and Strength 35',
  'Zoë 2 - 75 Health,Attack 14,7 Defense,Strength 35 [Machine Gun]',
  'Zoë 2\t75 Health\tAttack 14\tDefense 7\tStrength 35\t[Machine Gun]',
  'Zoë 2 (HP 75 / Atk 14 / Def 7 / Str 35) [Machine Gun]',
  `[code]\r\nChapter 2: The roadblock\r\n\r\n  [b]${PLAIN.replace(' -', '[/b] -').replaceAll(' ', '\u00a0')}\r\n[/code]`,
  Buffer.from(`\ufeff${PLAIN}`, 'utf16le'),
  Buffer.from(PLAIN, 'utf16le').swap16(),
  Buffer.from(PLAIN, 'latin1'),
  PLAIN.normalize('NFD'),
  `"${PLAIN.replaceAll(',', '","')}"`,
])('reads the same character from %s', async (contents) => {
  const { table, line } = await importing(contents);
  await table.play(line);
  expect(await table.sheet('Zoë 2')).toMatchObject({
    name: 'Zoë 2',
    side: 'player',
    at: null,
    health: 75,
    maxHealth: 100,
    attack: 14,
    defense: 7,
    strength: 35,
  });
  expect((await table.sheet('Zoë 2')).items).toEqual({ 'Machine Gun': 1 });
  // The Machine Gun's +6 and +5 were taken off the totals.
  expect(await table.play('equip "Zoë 2" none\nsheet "Zoë 2"')).toMatchObject({ attack: 8, strength: 30 });
});

test('a heading or a tag gives the side, and a higher Health raises the maximum', async () => {
  const { table, line } = await importing('Hale, Jr. - HP 140\nDef Jones (zombie) - Def 4\nNPCs:\nRaider - HP 50');
  expect((await table.play(line)).added.map(({ name, side }) => [name, side])).toEqual([
    ['Hale, Jr.', 'player'],
    ['Def Jones', 'zombie'],
    ['Raider', 'npc'],
  ]);
  expect(await table.sheet('Hale, Jr.')).toMatchObject({ health: 140, maxHealth: 140, items: {} });
});

test.each([
  ['Bo - lots Health, Attack 12', /Line 2: "lots Health"/],
  ['Bo, lots Health, Attack 12', /Line 2: .*cannot be read/],
  ['Bo - Speed 4, Attack 12', /Line 2: "Speed 4"/],
  ['Bo - 80 Health, Attack twelve', /Line 2: .*cannot be read/],
  ['Bo - Health 12.5', /Line 2: Health must be a whole number/],
  ['Bo - Health 1,000, Attack 9', /Line 2/],
  ['Bo - Attack -3', /Line 2: Attack must be a whole number from 0/],
  ['Bo - HP 80, Health 70', /Line 2: Health is given twice/],

  ['Bo 100 12 9 30', /Line 2: .*cannot be read/],

  ['80 Health, Attack 12', /Line 2: .*cannot be read/],
])('one bad line, %s, imports nothing', async (bad, cause) => {
  const { table, line } = await importing(`Ana - 80 Health\n${bad}`);
  await table.invalid(line, cause);
});

test('a file with no stat line, or no text, or no file, is named as such', async () => {
  const { table, line } = await importing('Bring dice.');
  await table.invalid(line, 'No stat line was found');
  await table.invalid(`import roster ${consoleWord(join(table.folder, 'gone.txt'))}`, 'gone.txt was not found');
  const picture = await importing(Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 1, 2, 3, 4, 5, 6]));
  await picture.table.invalid(picture.line, 'is not a text file');
});
