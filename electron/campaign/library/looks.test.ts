import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { styleOfFace } from '#shared/model/faces.ts';
import { png } from '../../testing/pictures.ts';
import { newTable } from '../../testing/table.ts';

const STREET = 'map Street skirmish 9x9\nadd Ana at=A1 gear=Axe';

async function tokenOf(table, name, script = '') {
  return (await table.play(`${script}\nview players`.trim())).map.tokens.find((one) => one.name === name);
}

test('a face outlasts a rename, and is rerolled in its style or in another', async () => {
  const table = await newTable('skirmish', STREET);
  const { face } = await tokenOf(table, 'Ana');
  expect((await tokenOf(table, 'Bob', 'set Ana name=Bob')).face).toBe(face);
  const next = (await tokenOf(table, 'Bob', 'face Bob')).face;
  expect([next === face, styleOfFace(next)]).toEqual([false, 'feminine']);
  expect(styleOfFace((await tokenOf(table, 'Bob', 'face Bob masculine')).face)).toBe('masculine');
  expect((await tokenOf(table, 'Bob', 'undo 2')).face).toBe(face);
});

test('a face does not tell how many were made in secret', async () => {
  const scripts = ['add Bo at=B1', 'spawn 5 H8 hidden\nadd Bo at=B1'];
  const [plain, secretive] = await Promise.all(
    scripts.map(async (script) => tokenOf(await newTable('skirmish', STREET), 'Bo', script)),
  );
  expect(secretive).toEqual(plain);
});

test("a template's look goes to those made from it, and outlasts an edit", async () => {
  const table = await newTable('skirmish', `${STREET}\ntemplate Dog side=npc\nicon template Dog hound`);
  const path = join(table.folder, 'dog.png');
  writeFileSync(path, png(4, 4));
  const first = await tokenOf(table, 'Dog 1', 'recruit Dog at=C3');
  expect([first.icon, first.face, first.portrait]).toEqual(['hound', undefined, null]);
  const second = await tokenOf(table, 'Dog 2', `token Dog "${path}"\ntemplate Dog health=20\nrecruit Dog at=E3`);
  expect(await table.campaign.picture(second.portrait)).toEqual(png(4, 4));
  expect(await tokenOf(table, 'Dog 2', 'icon character "Dog 2" brute')).toMatchObject({
    icon: 'brute',
    portrait: null,
  });
  await table.play(`token Zombie "${path}"\nspawn 1 G3`);
  expect((await tokenOf(table, 'Zombie 1')).portrait).toBe(second.portrait);
});

test('chosen icons reach the players and travel in a pack', async () => {
  const table = await newTable(
    'skirmish',
    `${STREET}\neffect Odd\napply Odd Ana\npin B2 Here\nicon item Axe katana\nicon effect Odd moon\nicon pin B2 well`,
  );
  const { party, map } = await table.play('view players');
  expect([party[0].icons, party[0].effects[0].icon, map.pins[0].icon]).toEqual([{ Axe: 'katana' }, 'moon', 'well']);
  const path = join(table.folder, 'pack.json');
  await table.play(`export pack "${path}"`);
  const other = await newTable('skirmish', `${STREET}\nimport pack "${path}"\napply Odd Ana`);
  expect((await other.play('view players')).party[0]).toMatchObject({
    icons: { Axe: 'katana' },
    effects: [{ icon: 'moon' }],
  });
  expect((await other.play('icon item Axe auto\nview players')).party[0].icons).toBeUndefined();
});

test('an unknown icon, or a cell with no pin, is refused in a sentence', async () => {
  const table = await newTable('skirmish', STREET);
  await table.invalid('icon item Axe katanna', 'There is no icon called');
  await table.invalid('icon pin B2 well', 'There is no pin at B2');
});
