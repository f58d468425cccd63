import { closeSync, openSync, readdirSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { afterEach, expect, test, vi } from 'vitest';
import { MIGRATIONS } from '#migrations/index.ts';
import { surplusOf } from '../../storage/backups.ts';
import { newTable, scratchFolder } from '../../testing/table.ts';
import { Campaign } from '../store/campaign.ts';
import { AutoBackup, BACKUP_INTERVAL, BackupStore, restoreBackup, withMigrationBackup } from './auto-backup.ts';
import { checkCampaign } from './check.ts';

const [HOUR, DAY] = [3_600_000, 86_400_000];

afterEach(() => vi.useRealTimers());

function guard(table, store = new BackupStore(scratchFolder())) {
  const heard = [];
  const hear = ({ message }) => heard.push(message);
  return { store, heard, keeper: new AutoBackup(table.campaign, store, { onCorruption: hear, onFailure: hear }) };
}

test('a backup is made on opening, and after each quarter of an hour that had changes', async () => {
  const table = await newTable('skirmish', 'add Ana');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  const { store, keeper, heard } = guard(table);
  const after = async (time) => {
    vi.advanceTimersByTime(time);
    await keeper.settled;
    return store.list(table.path).map(({ occasion }) => occasion);
  };
  expect(await after(2000)).toEqual(['opening']);
  expect(await after(HOUR)).toEqual(['opening']);
  await table.play('add Bo');
  expect(await after(BACKUP_INTERVAL - 1000)).toEqual(['opening']);
  await table.play('add Cy');
  expect(await after(1000)).toEqual(['play', 'opening']);
  expect([heard, readdirSync(table.folder)]).toEqual([[], ['game.holdout']]);
  expect(await checkCampaign(store.list()[0].place)).toMatchObject({ characters: 3 });
});

test('a year of backups is thinned by age, and heavy ones are capped, but never below three', () => {
  const now = 400 * DAY;
  const year = Array.from({ length: 365 * 24 }, (_, hours) => ({
    madeAt: now - 1 - hours * HOUR,
    bytes: 1,
    occasion: 'play',
  }));
  year[5000].occasion = 'migration';
  const surplus = new Set(surplusOf(year, now));
  const kept = year.filter((backup) => !surplus.has(backup));
  const within = (age) => kept.filter(({ madeAt }) => now - madeAt < age).length;
  expect([within(DAY), within(30 * DAY), kept.includes(year[5000])]).toEqual([24, 24 + 29, true]);
  expect(kept.length).toBeLessThan(24 + 29 + 15);
  const weighing = (bytes) =>
    10 -
    surplusOf(
      year.slice(0, 10).map((one) => ({ ...one, bytes })),
      now,
    ).length;
  expect([weighing(200e6), weighing(2e9)]).toEqual([5, 3]);
});

test('damage deep in the history is found on opening, stops all writing, and spoils no backup', async () => {
  const table = await newTable('skirmish', `add Ana\n${'roll 90d20\n'.repeat(150)}`);
  const first = guard(table);
  await first.keeper.catchUp();
  await table.campaign.close();
  const handle = openSync(table.path, 'r+');
  const sqlite = new Sqlite(table.path, { readonly: true });
  const body = sqlite.prepare('SELECT body FROM entries WHERE id = 75').pluck().get();
  sqlite.close();
  writeSync(handle, Buffer.alloc(16), 0, 16, readFileSync(table.path).indexOf(body) + 30);
  closeSync(handle);
  const bytes = readFileSync(table.path);

  await table.reopen();
  const { store, keeper, heard } = guard(table, first.store);
  await keeper.catchUp();
  expect(heard).toEqual([expect.stringContaining('game.holdout is damaged')]);
  await expect(checkCampaign(table.path)).rejects.toThrow(heard[0]);
  await table.invalid('add Bo', 'is damaged');

  const restored = join(table.folder, 'restored.holdout');
  await restoreBackup(store, store.list(table.path)[0], restored);
  expect(await checkCampaign(restored)).toMatchObject({ entries: 151 });
  expect([store.list().length, readFileSync(table.path).equals(bytes)]).toEqual([1, true]);
  await expect(restoreBackup(store, store.list()[0], table.path)).rejects.toThrow('already exists');
});

/** The format after this one, whatever it will be. It rebuilds a table that others refer to. */
function nextFormat(last = '') {
  const statements = [
    'CREATE TABLE renewed (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, key TEXT NOT NULL, UNIQUE (kind, key)) STRICT',
    'INSERT INTO renewed SELECT * FROM records',
    'DROP TABLE records',
    'ALTER TABLE renewed RENAME TO records',
    ...(last ? [last] : []),
  ];
  const up = async (db) => {
    for (const statement of statements) await sql.raw(statement).execute(db);
  };
  return { ...MIGRATIONS, '9999-next': { up } };
}

test('an older file is backed up and migrated, with its history, and the older Holdout then refuses it', async () => {
  const table = await newTable('skirmish', 'add Ana\nadd Bo');
  await table.campaign.close();
  const store = new BackupStore(scratchFolder());
  for (const undoes of [1, 0]) {
    const campaign = await Campaign.open(table.path, undefined, {
      ...withMigrationBackup(store),
      migrations: nextFormat(),
    });
    await campaign.goTo(undoes);
    expect(campaign.state.character.size).toBe(undoes);
    await campaign.close();
  }
  expect(store.list()).toMatchObject([{ occasion: 'migration' }]);
  expect(await checkCampaign(store.list()[0].place)).toMatchObject({ characters: 2 });
  await expect(Campaign.open(table.path)).rejects.toThrow('newer Holdout');
});

test.each([
  ['fails', "INSERT INTO records VALUES (1, 'a', 'b')"],
  ['loses history', 'DELETE FROM records'],
])('a migration that %s leaves the file as it was', async (_, fault) => {
  const table = await newTable('skirmish', 'add Ana');
  await table.campaign.close();
  const bytes = readFileSync(table.path);
  await expect(Campaign.open(table.path, undefined, { migrations: nextFormat(fault) })).rejects.toThrow(
    'could not be brought up to date',
  );
  expect(readFileSync(table.path).equals(bytes)).toBe(true);
});
