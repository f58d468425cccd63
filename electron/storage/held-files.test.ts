// What only Windows does. `npm run test:windows` runs these elsewhere.
import { closeSync, mkdirSync, openSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { checkCampaign } from '../campaign/backups/check.ts';
import { newTable } from '../testing/table.ts';
import { BackupStore } from './backups.ts';

/** libuv's flag for sharing a file with nobody, as Excel does. */
const EXCLUSIVE = 0x10000000;

/** SQLite shares a file for reading and writing but not for deleting, as a sync client does. */
function held(path) {
  const holder = new Sqlite(path, { readonly: true });
  holder.pragma('user_version');
  return holder;
}

describe.runIf(process.platform === 'win32')('on Windows', () => {
  test('a copy is whole, though another program holds it while it is being made', async () => {
    const table = await newTable('skirmish', 'add Ana');
    const path = join(table.folder, 'copy.holdout');
    let holder = null;
    await table.campaign.file.copyTo(path, async (partial) => {
      holder = held(partial);
    });
    holder.close();
    expect(await checkCampaign(path)).toMatchObject({ characters: 1 });
  });

  test('backups go on while an unfinished one is held, and it is cleared away later', async () => {
    const table = await newTable('skirmish', 'add Ana');
    const store = new BackupStore(table.folder);
    const backUp = (now, verify) =>
      store.add(table.path, 'play', (place) => table.campaign.file.copyTo(place, verify), now);
    let holder = null;
    await backUp(1000, async (partial) => {
      holder = held(partial);
    });
    await backUp(2000, async () => {});
    holder.close();
    await backUp(3000, async () => {});
    expect(store.list(table.path.toUpperCase())).toHaveLength(3);
    expect(readdirSync(store.folder, { recursive: true }).join()).not.toContain('partial');
  });

  test('an export over a file that a spreadsheet holds says so, and leaves it as it was', async () => {
    const table = await newTable('skirmish', 'add Ana');
    const path = join(table.folder, 'party.csv');
    writeFileSync(path, 'theirs');
    const handle = openSync(path, EXCLUSIVE);
    await table.invalid(`export roster "${path}"`, 'another program has it open').finally(() => closeSync(handle));
    expect([readFileSync(path, 'utf8'), readdirSync(table.folder).sort()]).toEqual([
      'theirs',
      ['game.holdout', 'party.csv'],
    ]);
    mkdirSync(join(table.folder, 'folder.csv'));
    await table.invalid(`export roster "${join(table.folder, 'folder.csv')}"`, 'a folder has that name');
  });

  test('an open campaign cannot be deleted, moved or replaced, and play goes on', async () => {
    const table = await newTable('skirmish', 'add Ana');
    writeFileSync(`${table.path}.synced`, 'theirs');
    expect(() => rmSync(table.path)).toThrow();
    expect(() => renameSync(table.path, `${table.path}.moved`)).toThrow();
    expect(() => renameSync(`${table.path}.synced`, table.path)).toThrow();
    expect(await table.play('add Bo\ninfo')).toMatchObject({ characters: 2 });
  });
});
