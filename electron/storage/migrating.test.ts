import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { MIGRATIONS } from '#migrations/index.ts';
import { applyChange, emptyState, sortedRecords } from '#shared/model/state.ts';
import { BackupStore, migratingInWorker } from '../campaign/backups/auto-backup.ts';
import { checkCampaign } from '../campaign/backups/check.ts';
import { GmView } from '../campaign/gm/gm-view.ts';
import { Campaign } from '../campaign/store/campaign.ts';
import { FIXTURES, factsOf } from '../testing/fixture.ts';
import { Table } from '../testing/table.ts';
import { CampaignFile } from './file.ts';

const FIRST = join(FIXTURES, 'format-1.holdout');
const FACTS = JSON.parse(readFileSync(join(FIXTURES, 'format-1.json'), 'utf8'));

const USER_VERSION_AT = 60;

function oldTable() {
  const table = new Table();
  copyFileSync(FIRST, table.path);
  return table;
}

function contentsOf(path) {
  const sqlite = new Sqlite(path);
  const tables = sqlite.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name").pluck().all();
  const rows = tables.map((name) => [name, sqlite.prepare(`SELECT * FROM "${name}"`).all()]);
  const version = sqlite.pragma('user_version', { simple: true });
  sqlite.close();
  return { version, rows: JSON.stringify(rows) };
}

test('a format 1 file with branches is backed up, migrated with progress, scrubbed, checked and played on', async () => {
  const table = oldTable();
  const shares = [];
  const opening = migratingInWorker(table.path, table.folder, (share) => shares.push(share));
  table.campaign = await Campaign.open(table.path, undefined, opening);
  const [backup] = new BackupStore(table.folder).list(table.path);
  expect([backup.occasion, contentsOf(backup.place)]).toEqual(['migration', contentsOf(FIRST)]);
  expect([shares.length > 0, shares]).toEqual([true, shares.toSorted((a, b) => a - b)]);
  expect(table.campaign.tree.nextEntry - 1).toBeGreaterThan(FACTS.steps);

  const [window, shown] = [new GmView(table.campaign), emptyState()];
  for (const change of (await window.everything()).changes) applyChange(shown, change);
  for (const change of (await window.visit(40)).changes) applyChange(shown, change);
  await table.play(`undo ${FACTS.steps - 40}`);
  expect(sortedRecords(shown)).toEqual({ ...table.state(), stream: [] });
  await table.play('roll d6');
  await table.campaign.close();
  expect(readFileSync(table.path).readInt32BE(USER_VERSION_AT)).toBe(Object.keys(MIGRATIONS).length);
  await checkCampaign(table.path);
});

test('a migration that fails at its end leaves the original whole', async () => {
  const table = oldTable();
  const migrations = { ...MIGRATIONS, '9999-failing': { up: (db) => db.selectFrom('nowhere').selectAll().execute() } };
  await expect(CampaignFile.open(table.path, { migrations })).rejects.toThrow();
  expect(contentsOf(table.path)).toEqual(contentsOf(FIRST));
});

test('a migration that is killed midway leaves the original whole, and works the next time', async () => {
  const table = oldTable();
  const source = (path) => JSON.stringify(pathToFileURL(join(import.meta.dirname, path)));
  // With a cache of one page, what the real migrations did has reached the file itself before the kill.
  const script = `import { CampaignFile } from ${source('file.ts')};
    import { MIGRATIONS } from ${source('../../migrations/index.ts')};
    import { sql } from 'kysely';
    const up = async (db) => {
      await sql.raw('PRAGMA cache_size = 1').execute(db);
      await sql.raw('CREATE TABLE filler AS SELECT zeroblob(4000000) AS bytes').execute(db);
      process.kill(process.pid, 'SIGKILL');
    };
    await CampaignFile.open(process.argv[1], { migrations: { ...MIGRATIONS, '9999-killed': { up } } });`;
  await once(spawn(process.execPath, ['--input-type=module', '-e', script, table.path]), 'close');
  expect([existsSync(`${table.path}-journal`), readFileSync(table.path).equals(readFileSync(FIRST))]).toEqual([
    true,
    false,
  ]);
  await table.reopen();
  expect(await factsOf(table.campaign)).toEqual(FACTS);
  await table.campaign.close();
  await checkCampaign(table.path);
});
