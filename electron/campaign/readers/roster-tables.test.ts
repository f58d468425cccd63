import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { png } from '../../testing/pictures.ts';
import { newTable } from '../../testing/table.ts';

const CLEAN =
  'Name,Side,Health,Attack,Defense,Strength,Weapon\nZoë,player,80,12,9,30,Pistol\n"Hale, Jr.",npc,100,12,15,35,Shotgun\n';

async function withFile(contents, ruleSets = 'skirmish') {
  const table = await newTable(ruleSets);
  const path = join(table.folder, 'roster.csv');
  writeFileSync(path, contents);
  return { table, line: `import roster "${path}"` };
}

test.each([
  ['clean', CLEAN],
  ['in a code fence', `\`\`\`csv\n${CLEAN}\`\`\`\n`],
  ['in scientific notation and full-width digits', CLEAN.replace('80', '8.0E+01').replace('30', '３０')],
  [
    'from a European Excel',
    Buffer.from(
      'Ashford;;;;;;\r\n;;;;;;\r\n NAME ;side;HP;Attack;Defence;Strength;weapon\r\nZoë;Player;80;12;9;30;pistol\r\n;;;;;;\r\nHale, Jr.;NPC;100,0;12;15;35;Shotgun\r\n',
      'latin1',
    ),
  ],
  [
    'as tabs in UTF-16',
    Buffer.from(
      '\ufeffCharacter\tType\tHit Points\tATK\tDef\tStr\tWpn\nZoë\tPC\t80/100\t+12\t9\t30\tPistol\nHale, Jr.\tenemy\t100\t12\t15\t35\tShotgun',
      'utf16le',
    ),
  ],
  [
    'with a sep= line, columns of its own and a total',
    'sep=|\n#|Weapon|Name|HP (current)|Attack|Defense|Strength|Side|Snack\n1|Pistol|Zoë|80|12|9|30|-|crisps\n2|Shotgun|Hale, Jr.|100|12|15|35|npc|\nTotal|||180|||||',
  ],
  [
    'with spaces after its commas, and its headings twice',
    `${CLEAN.split('\n')[0]}\n${CLEAN}`.replace(/,(?! )/g, ', '),
  ],
])('a roster saved %s reads the same', async (_, contents) => {
  const { table, line } = await withFile(contents);
  expect((await table.play(`${line}\ninfo`)).characters).toBe(2);
  expect(await table.sheet('Zoë')).toMatchObject({
    side: 'player',
    health: 80,
    attack: 12,
    defense: 9,
    strength: 30,
    items: { Pistol: 1 },
  });
  expect(await table.sheet('Hale, Jr.')).toMatchObject({
    side: 'npc',
    health: 100,
    attack: 12,
    defense: 15,
    strength: 35,
  });
});

test.each([
  ['Title\n\nName,HP\nAna,80\nBo,lots', 'Row 5, column B (HP): Health must be a whole number'],

  ['Name,Side\nAna,blue', 'Row 2, column B (Side): "blue" is not a side'],

  ['Name,HP\n,80', 'Row 2, column A (Name): A name cannot be empty'],
  ['Name,HP\nHale, Jr.,80', 'Row 2, column C: "80" is under no heading'],
  ['Name,HP,Health\nAna,1,2', 'Column C (Health) and column B (HP) mean the same'],
  ['Name,HP\n"Ana,80\nBo,70', 'Row 2 opens a quotation mark that is never closed'],
  ['Ana\t80\nBo\t70', 'no row of headings'],
])('one bad cell imports nothing, and is named: %j', async (contents, reason) => {
  const { table, line } = await withFile(contents);
  await table.invalid(line, reason);
});

test('cells with no headings are read once the GM says what the columns are', async () => {
  const table = await newTable('skirmish', 'enlist "x\tAna\t70" columns=-,name,health');
  expect((await table.sheet('Ana')).health).toBe(70);
});

test('an export reads back the same under all three rule sets, and no cell is a formula', async () => {
  const table = await newTable(
    'skirmish,overland,survival',
    `add "=1+1" class=Soldier skills=Medic,Strong player="@Kim" group=-North gear=Axe,Pistol*2,Food*1.5 injuries=2 rations=half
     set "=1+1" kills=19 tt=4 health=40 hunger=1.5 statPoints=1
     add "'+Bo" gear=Rifle
     equip "'+Bo" none
     add Zed side=zombie hidden=on
     add Late status=dead`,
  );
  const [first] = table.state().character;
  await table.campaign.write(`secrets:${first.id}`, '=HYPERLINK("x")\nline, two');
  const path = join(table.folder, 'out.csv');
  await table.play(`export roster "${path}"`);
  const saved = readFileSync(path, 'utf8');
  expect(saved).not.toMatch(/(^|,)"?[=+@]|,-[A-Z]/m);
  const again = await newTable('skirmish,overland,survival', `import roster "${path}"\nexport roster "${path}"`);
  expect(readFileSync(path, 'utf8')).toBe(saved);
  for (const name of ['=1+1', "'+Bo", 'Zed', 'Late']) expect(await again.sheet(name)).toEqual(await table.sheet(name));
});

test('characters are copied from another campaign, with items, notes and portrait, and it is left as it was', async () => {
  const other = await newTable(
    'skirmish,overland',
    'item Katana weapon=on attack=9\nadd Ana gear=Katana health=70 class=Soldier\nadd Bo',
  );
  writeFileSync(join(other.folder, 'ana.png'), png(4, 4));
  await other.play(`portrait Ana "${join(other.folder, 'ana.png')}"`);
  await other.campaign.write(`notes:${other.state().character[0].id}`, 'Limps');
  await other.campaign.close();
  const before = readFileSync(other.path);
  const table = await newTable('skirmish', `add Ana\nimport roster "${other.path}" who=ana`);
  expect(await table.sheet('Ana 2')).toMatchObject({ health: 70, attack: 15, inHand: 'Katana' });
  const { notes, portrait } = (await table.play('view players')).party[1];
  expect([notes, await table.campaign.picture(portrait)]).toEqual(['Limps', png(4, 4)]);
  expect(readFileSync(other.path).equals(before)).toBe(true);
  await table.invalid(`import roster "${table.path}"`, 'That is this campaign');
});
