import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { png } from '../../testing/pictures.ts';
import { newTable } from '../../testing/table.ts';
import { targetsOf } from '../store/links.ts';
import { addPicture } from './journal.ts';

function pagesOf({ campaign }) {
  const pages = [...campaign.state.page.values()];
  return Object.fromEntries(
    pages.map(({ id, name, secret }) => [name, { secret, text: campaign.writings.get(`page:${id}`) }]),
  );
}

function vault({ folder }, files) {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, 'vault', path)), { recursive: true });
    writeFileSync(join(folder, 'vault', path), contents);
  }
  return `import journal "${join(folder, 'vault')}"`;
}

test('a link holds through a rename and its undo, by either name', async () => {
  const table = await newTable(
    'skirmish',
    'map Yard skirmish 3x3\npin A1 Well\nnote Clinic\nnote Hub "See [[Clinic]] and [[Rex]]"\nadd Rex side=npc',
  );
  const leads = (...names) => targetsOf(table.campaign, names).map((target) => target?.name);
  await table.play('edit page Clinic title=Hospice\npin A1 Pit\nset Rex name=Traitor');
  expect(leads('clinic', 'Well', 'Rex', 'Pistol', 'Nowhere')).toEqual([
    'Hospice',
    'Pit',
    'Traitor',
    'Pistol',
    undefined,
  ]);
  expect((await table.play('view players')).pages[1].text).toBe('See [[Hospice]] and [[Rex]]');
  await table.play('undo 3');
  await table.reopen();
  expect(leads('Hospice', 'Pit', 'Traitor')).toEqual(['Clinic', 'Well', 'Rex']);
});

test('the journal goes out and comes back the same, whatever its titles', async () => {
  const table = await newTable(
    'skirmish',
    'note "Who? Me/you" "[[CON]] %%hush%%" secret\nnote CON "[[Who? Me/you]]"\nnote "Who Me you"\nnote ../up x',
  );
  writeFileSync(join(table.folder, 'a.png'), png(9, 9));
  await table.play(`note Mill "![The mill](picture:${await addPicture(table.campaign, join(table.folder, 'a.png'))})"`);
  const out = join(table.folder, 'out');
  await table.play(`export journal "${out}"`);
  expect(readdirSync(out).sort()).toEqual([
    'Mill.md',
    'Page CON.md',
    'Who Me you 2.md',
    'Who Me you.md',
    'pictures',
    'up.md',
  ]);
  const other = await newTable('skirmish');
  expect(await other.play(`import journal "${out}"`)).toEqual({ pages: 5, pictures: 1 });
  expect(pagesOf(other)).toEqual(pagesOf(table));
});

test('an export keeps a file that was edited since, and never writes over a campaign', async () => {
  const table = await newTable('skirmish', 'note Mill old');
  vault(table, { 'Mill.md': 'edited' });
  await table.play(`export journal "${join(table.folder, 'vault')}"`);
  expect(readFileSync(join(table.folder, 'vault/.trash/Mill.md'), 'utf8')).toBe('edited');
  await table.invalid(`export journal "${table.path}"`, /could not be written/);
});

test('a vault is read as Obsidian keeps it, and a page is secret unless it says otherwise', async () => {
  const table = await newTable('skirmish');
  const line = vault(table, {
    'Town.md':
      '\ufeff--- \r\ntags: [place]\r\nsecret: false \r\n--- \r\n![[map.png|300]] [[Folk/Town#Past|them]] [a note](Folk/Caf%C3%A9.md)',
    'Folk/Town.md': Buffer.from('\ufeffFolk ![](../files/map.png) ![[lost.png]]', 'utf16le'),
    'Folk/Cafe\u0301.md': '',
    'files/map.png': png(9, 9),
    '.obsidian/hidden.md': 'no',
  });
  expect(await table.text(line)).toMatch(/3 new pages.*lost\.png/);
  const picture = '!\\[\\]\\(picture:\\w{64}\\)';
  expect(pagesOf(table)).toEqual({
    Town: {
      secret: false,
      text: expect.stringMatching(
        `^---\ntags:\n  - place\n---\n${picture} \\[\\[Town \\(Folk\\)#Past\\|them\\]\\] \\[\\[Café\\|a note\\]\\]$`,
      ),
    },
    'Town (Folk)': { secret: true, text: expect.stringMatching(`^Folk ${picture} `) },
    Café: { secret: true, text: '' },
  });
  expect((await table.play('view players')).pages[0].text).not.toContain('place');
});

test('undo brings back the text that an import replaced', async () => {
  const table = await newTable('skirmish', 'note Mill mine');
  await table.play(vault(table, { 'mill.md': 'theirs' }));
  expect(pagesOf(table)).toEqual({ mill: { secret: false, text: 'theirs' } });
  await table.play('undo');
  expect(pagesOf(table)).toEqual({ Mill: { secret: false, text: 'mine' } });
});

test.skipIf(process.platform === 'win32')('an import stays inside its folder', async () => {
  const table = await newTable('skirmish');
  writeFileSync(join(table.folder, 'out.png'), png(9, 9));
  writeFileSync(join(table.folder, 'Out.md'), 'outside');
  const line = vault(table, { 'A.md': `![](../out.png) ![](${table.folder}/out.png) ![[link.png]]` });
  symlinkSync(join(table.folder, 'out.png'), join(table.folder, 'vault/link.png'));
  symlinkSync(table.folder, join(table.folder, 'vault/up'));
  expect(await table.play(line)).toEqual({ pages: 1, pictures: 0 });
});

test.each([
  [{ 'a.txt': 'x' }, /no Markdown/],
  [{ 'a.md': 'x'.repeat(200_001), 'b.md': 'x' }, /a\.md has over 200,000/],
  [{ 'a.md': png(9, 9) }, /a\.md is not a text file/],
])('a folder that cannot be read says why, and changes nothing (%#)', async (files, reason) => {
  const table = await newTable('skirmish');
  await table.invalid(vault(table, files), reason);
});

test('search finds pages, entries, posts and replies, whatever the accents', async () => {
  const table = await newTable(
    'skirmish',
    'session start\nadd Ana\nnote Clinic "Ask for Zoë"\nreply Ana="I wait for Søren"\npublish story="The Straße burns"\nstory "Łucja sings"\nsession end',
  );
  const kinds = async (words) => (await table.play(`find ${words}`)).found.map(({ kind }) => kind);
  expect([await kinds('ZOE'), await kinds('soren'), await kinds('strasse'), await kinds('lućja')]).toEqual([
    ['page'],
    ['reply'],
    ['post'],
    ['recap', 'entry'],
  ]);
});
