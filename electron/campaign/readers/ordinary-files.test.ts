// Files as people and spreadsheets really save them.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { consoleWord } from '#shared/commands/command.ts';
import { png } from '../../testing/pictures.ts';
import { newTable } from '../../testing/table.ts';

async function withFile(name, contents, rules = 'skirmish', script = '') {
  const table = await newTable(rules, script);
  writeFileSync(join(table.folder, name), contents);
  return [table, consoleWord(join(table.folder, name))];
}

test('no export overwrites a campaign, whatever it is called', async () => {
  const table = await newTable('skirmish', 'map Yard skirmish 2x2\nadd Ana\npublish');
  const other = join(table.folder, 'game');
  copyFileSync(table.path, other);
  for (const verb of ['roster', 'map', 'pack', 'post', 'chronicle'])
    for (const path of [other, `${other}-journal`])
      await table.invalid(`export ${verb} "${path}"`, 'is a Holdout campaign');
  expect(readFileSync(other).equals(readFileSync(table.path))).toBe(true);
  await table.play(`import roster "${other}"\nsheet "Ana 2"`);
});

describe('text maps', () => {
  test.each([
    ['an uneven edge', '    ##\n  ##o#\n  ####', ['..##', '##o#', '####']],
    ['stray indentation', '#o#\n    ###', ['#o#', '###']],
    ['blank cells', '#\t\t#\n\t\t\n\to\t', ['#.#', '...', '.o.']],
    ['commas', '#,,#\r\n"""",o,","', ['#.#', '"o,']],
    ['semicolons', '#;;#\n;o;', ['#.#', '.o.']],
    ['real grass', '.,.,\n,,,,\n#,,#', ['.,.,', ',,,,', '#,,#']],
    ['a heading and a legend', 'Code: Select all\n#T#\n.o.\n\nT = bush, o = crate', ['#"#', '.o.']],
  ])('with %s', async (_, text, rows) => {
    const [table, path] = await withFile('map.txt', text);
    expect((await table.play(`import map ${path}\nshow map`)).rows).toEqual(rows);
  });
});

function workbook(rows) {
  const cell = (value, column, row) =>
    `<c r="${'ABCD'[column]}${row}" ${typeof value === 'number' ? `><v>${value}</v>` : `t="inlineStr"><is><t>${value}</t></is>`}</c>`;
  const data = rows.map(
    (cells, index) =>
      `<row r="${index + 1}">${cells.map((value, column) => cell(value, column, index + 1)).join('')}</row>`,
  );
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const files = {
    '[Content_Types].xml':
      '<Types><Override PartName="/xl/workbook.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/></Types>',
    'xl/workbook.xml': `<workbook xmlns:r="${relations}"><sheets><sheet name="Party" sheetId="1" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${relations}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${data.join('')}</sheetData></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
}

describe('rosters', () => {
  test.each([
    [
      'a workbook',
      workbook([
        ['Name', 'HP', 'Defense'],
        ['Ana', 80, 7],
        ['Bo', 70, 8],
      ]),
    ],
    ['a Markdown table', '# Party\n\n| Name | HP | Defense |\n|:--|--:|---|\n| **Ana** | 80 | 7 |\n| Bo | 70 | 8 |'],
    ['section rows', 'Name,HP,Defense\nFront line:,,\nAna,80,7\nPlayers,,\nBo,70,8'],
    ['a sideways sheet', 'Name,Ana,Bo\nHP,80,70\nDefense,7,8'],
    ['a sideways sheet with a blank corner', ',Ana,Bo\nHP,80,70\nDefense,7,8\nAttack,6,6'],
    ['numbered rows', '#,Hero,HP,Defense\n1,Ana,80,7\n2,Bo,70,8'],
    [
      "a form's answers",
      'Timestamp,Email,Your name,Your character?,HP,Defense\n1/2/2026 9:00 AM,k@x.example,Kim,Ana,80,7\n1/2/2026 9:05 AM,s@x.example,Sam,Bo,70,8',
    ],
    ['blocks', 'Name: Ana\nHP: 80\nAge: 31\nDefense: 7\n\n**Bo**\n- HP 70\n- Defense 8\n- Gear: Axe'],
    ['a value that does not matter', 'Name,HP,Defense,Colour,Status\nAna,80,7,mauve,Alive\nBo,70,8,,OK'],
  ])('as %s', async (_, contents) => {
    const [table, path] = await withFile('roster', contents);
    expect((await table.play(`import roster ${path}`)).added.map(({ name }) => name)).toEqual(['Ana', 'Bo']);
    expect([await table.sheet('Ana'), await table.sheet('Bo')]).toMatchObject([
      { health: 80, defense: 7, status: 'active' },
      { health: 70, defense: 8 },
    ]);
  });

  test('in Windows-1251', async () => {
    const [table, path] = await withFile(
      'roster.csv',
      iconv.encode('Name,HP,Notes\nОльга,80,Врач из городской больницы\nДмитрий,70,Бывший полицейский', 'cp1251'),
    );
    expect((await table.play(`import roster ${path}\nsheet Ольга`)).health).toBe(80);
  });

  test.each([
    'Kim [ap] 4 [TT] 3 [BA] 3 [SS] 2 (Soldier)',
    'Kim - Soldier - AP 4, TT 3',
    'Kim\nClass: Soldier\nAP 4\nTT 3',
    'Kim the Soldier, AP 4, TT 3',
  ])("in Overland's own way: %s", async (line) => {
    const table = await newTable('overland');
    await table.text(`enlist ${consoleWord(line)}`);
    await table.play('turn');
    expect(await table.sheet('Kim')).toMatchObject({ class: 'Soldier', maxAp: 4, ap: 4, tt: 3, ba: 3 });
  });

  test('a repeated name is numbered and an unknown item made, or either is left out', async () => {
    const [table, path] = await withFile('roster.csv', 'Name,HP,Gear\nWalker,40,Katana\nWalker,30,');
    expect(await table.text(`import roster ${path}`)).toMatch(/added as Walker 2.*"Katana" is not in the library/);
    expect([(await table.sheet('Walker')).items, (await table.sheet('Walker 2')).health]).toEqual([{ Katana: 1 }, 30]);
    const { added } = await table.play(`undo\nimport roster ${path} repeats=skip unknown=skip`);
    expect(added).toMatchObject([{ name: 'Walker', gear: '' }]);
  });

  test("a weapon's bonuses are no character", async () => {
    const table = await newTable('skirmish');
    const { added, skipped } = await table.play(
      `enlist "Everyone has a Pistol [+6 Attack +10 Strength]\nAna - HP 9"`.replace('\n', '\u2028'),
    );
    expect([added.length, skipped.length]).toEqual([1, 1]);
  });

  test('whatever is exported imports again', async () => {
    const names = ['# 1', '-', 'n/a', 'Players', '=1+1', 'Hale, "Jr."', 'Total'];
    const table = await newTable(
      'skirmish',
      `${names.map((name) => `add ${consoleWord(name)} attack=-9 gear=Food*1000000`).join('\n')}`,
    );
    await table.invalid('give Total Food', '1,000,000');
    const [before, path] = [table.state().character, consoleWord(join(table.folder, 'out.csv'))];
    await table.play(`export roster ${path}\nundo ${names.length}\nimport roster ${path}`);
    const essence = (all) =>
      all.toSorted((a, b) => a.rank - b.rank).map(({ name, pack, blocks }) => [name, pack, blocks]);
    expect(essence(table.state().character)).toEqual(essence(before));
  });
});

test('a name must be seen, differ visibly, and be no cell nor the stash', async () => {
  const table = await newTable('skirmish', 'add Ana\nadd NPC1');
  await table.invalid('add "\u200b\u3164"', 'can be seen');
  await table.invalid('add "A\u200bna\u00ad"', 'already a character');
  await table.invalid('set Ana name=Stash', 'stash');
  await table.refused('add b2', 'name of a cell');
});

describe('pictures', () => {
  const segment = (marker, ...body) => [0xff, marker, 0, body.length + 2, ...body];
  const JPEG = [
    0xff,
    0xd8,
    ...segment(0xe0, 0, 0),
    ...segment(0xc0, 8, 0, 40, 0, 60, 1, 1, 0x11, 0),
    ...segment(0xda, 0),
    1,
    2,
    3,
  ];
  const riff = (type, body) => Buffer.concat([Buffer.from(type), Buffer.of(body.length, 0, 0, 0), Buffer.from(body)]);
  const TURNED = [0x4d, 0x4d, 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, 6, 0, 0, 0, 0, 0, 0];

  test.each([
    ['a JPEG with a video after it', Buffer.from([...JPEG, 0xff, 0xd9, 0xff, 0xda, 7, 7])],
    ['a GIF', Buffer.from([...Buffer.from('GIF89a'), 60, 0, 40, 0, 0, 0, 0, 0, 0x3b])],
    [
      'a WebP stored on its side',
      riff(
        'RIFF',
        Buffer.concat([Buffer.from('WEBP'), riff('VP8X', [8, 0, 0, 0, 39, 0, 0, 59, 0, 0]), riff('EXIF', TURNED)]),
      ),
    ],
  ])('%s is 6 by 4', async (_, bytes) => {
    const [table, path] = await withFile('photo', bytes);
    expect(await table.play(`import map ${path} cell=10`)).toMatchObject({ width: 6, height: 4 });
  });

  test('a JPEG with no end is still cut short', async () => {
    const [table, path] = await withFile('photo.jpg', Buffer.from(JPEG));
    await table.invalid(`import map ${path}`, 'cut short');
  });
});

describe('Universal VTT', () => {
  const line = (...points) => points.map(([x, y]) => ({ x, y }));
  const door = (...points) => ({ bounds: line(...points), closed: true });
  async function imported(more) {
    const [table, path] = await withFile(
      'map.uvtt',
      JSON.stringify({ resolution: { map_size: { x: 6, y: 6 } }, ...more }),
    );
    table.told = await table.text(`import map ${path}`);
    return table;
  }
  const WALL = [line([3, 0], [3, 6])];

  test.each([
    ['on an uncut wall', [door([3, 1], [3, 2])]],
    ['a little off its wall', [door([3.06, 2], [3.06, 1])]],
    ['laid twice', [door([3, 1], [3, 2]), door([3.02, 2], [3.02, 1])]],
  ])('a door %s opens, and nothing else does', async (_, portals) => {
    const table = await imported({ line_of_sight: WALL, portals });
    await table.invalid('route C2 D2', 'no way');
    expect((await table.play('add Ana at=C2\nopen Ana\nroute C2 D2')).length).toBe(1);
    expect((await table.play('sight C1 D1')).clear).toBe(false);
  });

  test('a hairline at a corner is closed', async () => {
    const table = await imported({ line_of_sight: [line([2.02, 2], [5, 2], [5, 5]), line([5, 5], [2, 5], [2, 2.02])] });
    expect((await table.play('sight B2 D4')).clear).toBe(false);
  });

  test.each(['maps/mill.webp', png(16_640, 256, 1).toString('base64')])(
    'a picture that cannot be used does not cost the walls (%#)',
    async (image) => {
      const table = await imported({ line_of_sight: WALL, image });
      expect([table.told, table.state().wall.length]).toEqual([expect.stringContaining('come in without it'), 1]);
    },
  );
});

describe('roll tables', () => {
  const totalsOf = (table) =>
    table
      .state()
      .table.find(({ name }) => name === 'Finds')
      .rows.map(({ text }) => text);

  test.each([
    ['d100 Result|01-40 Dust|41-90 Tin|91-00 Gun', [40, 50, 10]],
    ['Roll\tResult\u20281\tDust\u20282-9\tTin\u20280\tGun'.replaceAll('\u2028', '|'), [1, 8, 1]],
    ['1 Dust|2 Tin|3 Gun', [1, 1, 1]],
    ['Dust|2-3 Tin|Gun', [1, 2, 1]],
    ['2d6 Result|2-6 Dust|7 Tin|8-12 Gun', [5, 1, 5]],
  ])('%s', async (rows, counts) => {
    const table = await newTable('skirmish', `table Finds "${rows}"`);
    expect(totalsOf(table)).toEqual(['Dust', 'Tin', 'Gun'].flatMap((text, index) => Array(counts[index]).fill(text)));
  });

  test('several dice are rolled as several, and travel in a pack', async () => {
    const table = await newTable(
      'skirmish',
      'add Ana gear=none\ntable Finds "2 Gun [Pistol]|3-11 Dust|12 Kit [Medkit]" die=2d6',
    );
    const path = consoleWord(join(table.folder, 'pack.json'));
    await table.play(`export pack ${path}\nundo\nimport pack ${path}`);
    expect((await table.play('odds draw Finds')).done).toBeCloseTo(1);
    expect((await table.play('draw Finds Ana dice=6,6\ndraw Finds Ana dice=1,2\nsheet Ana')).items).toEqual({
      Medkit: 1,
    });
  });

  test.each([
    ['"2 Gun|3-11 Dust|12 Kit"', 'die=2d6'],
    ['"1-3 Dust|6-4 Tin"', 'runs backward'],
    ['"1-3 Dust|3-4 Tin"', 'the next result is 4'],
    ['"1-3 Dust|4-5 Tin" die=d6', 'goes up to 6'],
  ])('%s is refused', async (rows, cause) => (await newTable('skirmish')).invalid(`table Finds ${rows}`, cause));
});

test.each([
  ['map.pdf', '%PDF-1.7\n', 'is a PDF'],
  ['map.json', '{"tiledversion": "1.10", "layers": []}', 'is a Tiled map'],
  ['map.tmx', '<?xml version="1.0"?><map/>', 'is a Tiled map'],
  ['scene.json', '{"name": "Inn", "tokenVision": true, "walls": []}', 'is a Foundry VTT scene'],
  ['dungeon.json', '{"cell_bit": {}, "cells": []}', 'is a donjon dungeon'],
  ['party.ods', zipSync({ content: strToU8('x') }), 'Save it as .xlsx or CSV'],
])('%s is named for what it is', async (name, contents, cause) => {
  const [table, path] = await withFile(name, contents);
  for (const verb of ['map', 'roster']) await table.invalid(`import ${verb} ${path}`, cause);
});

test('moving an area leaves the ground that ran under it, and cutting a map says what went', async () => {
  const table = await newTable('skirmish', 'type map Lane ",,,,,/==o==/,,,,,/,,,,," rules=skirmish\nshift C1:C2 E3');
  expect((await table.play('show map')).rows).toEqual([',,,,,', '=====', ',,,,,', ',,,,o']);
  expect(await table.text('resize map top=1')).not.toContain('Cut off');
  await table.play('pin A5 Well\nwall 1,4.5:3,4.5');
  expect(await table.text('resize map bottom=-1')).toContain(
    'Cut off with the cells that went: some wall and the pin Well',
  );
});
