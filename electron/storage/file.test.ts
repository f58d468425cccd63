import { copyFileSync, existsSync, readdirSync, readFileSync, renameSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { checkCampaign } from '../campaign/backups/check.ts';
import { runLine } from '../campaign/host/dispatch.ts';
import { Campaign } from '../campaign/store/campaign.ts';
import { createCampaign } from '../campaign/store/create.ts';
import { newTable, scratchFolder } from '../testing/table.ts';
import { pack, unpack, unpackBody } from './packing.ts';

function tamper(path, sql) {
  const sqlite = new Sqlite(path);
  sqlite.exec(sql);
  sqlite.close();
}

const ofKind = (kind) => `record IN (SELECT id FROM records WHERE kind = '${kind}')`;

async function closedCampaign() {
  const table = await newTable('skirmish', 'map Street skirmish 5x5\nadd Ana at=A1\nwalk Ana B2');
  await table.campaign.close();
  return table.path;
}

test.each([
  ['text', (path) => writeFileSync(path, 'Dear diary, '.repeat(50)), 'is not a Holdout campaign'],
  ['empty', (path) => writeFileSync(path, ''), 'is not a Holdout campaign'],
  [
    "another program's database",
    (path) => tamper(path, 'PRAGMA application_id = 7; PRAGMA journal_mode = WAL'),
    'is not a Holdout campaign',
  ],
  ['from a newer Holdout', (path) => tamper(path, 'PRAGMA user_version = 999'), 'was saved by a newer Holdout'],
  ['cut off', (path) => truncateSync(path, 9000), 'is damaged'],
  [
    "holding a stranger's trigger",
    (path) => tamper(path, 'CREATE TRIGGER t AFTER INSERT ON entries BEGIN DELETE FROM state; END'),
    "not Holdout's own",
  ],
  [
    'holding an impossible value',
    (path) =>
      tamper(
        path,
        `UPDATE state SET json = json_set(json, '$.blocks.skirmish.health', 'lots') WHERE ${ofKind('character')}`,
      ),
    'a character record holds values',
  ],
  ['missing a map', (path) => tamper(path, `DELETE FROM state WHERE ${ofKind('map')}`), 'refers to a map'],
])('a file that is %s is refused with the cause, and left as it was', async (_, spoil, cause) => {
  const path = await closedCampaign();
  spoil(path);
  const bytes = readFileSync(path);
  await expect(Campaign.open(path)).rejects.toThrow(cause);
  await expect(checkCampaign(path)).rejects.toThrow(cause);
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

test('a missing file and a folder are named as such, and nothing is made', async () => {
  const folder = scratchFolder();
  await expect(Campaign.open(join(folder, 'gone.holdout'))).rejects.toThrow('gone.holdout was not found');
  await expect(Campaign.open(folder)).rejects.toThrow('is a folder');
  await expect(createCampaign(join(folder, 'a.holdout'), { name: 'A', ruleSets: ['chess'] })).rejects.toThrow(
    'not "chess"',
  );
  expect(readdirSync(folder)).toEqual([]);
});

test('a new campaign never overwrites a file', async () => {
  const path = await closedCampaign();
  await expect(createCampaign(path, { name: 'B', ruleSets: ['skirmish'] })).rejects.toThrow('already exists');
  expect(await checkCampaign(path)).toEqual({ entries: 3, characters: 1, maps: 1 });
});

test('check finds damage in the history, and a game that disagrees with it', async () => {
  const [garbled, edited] = [await closedCampaign(), await closedCampaign()];
  tamper(garbled, "UPDATE versions SET body = x'00ff' WHERE entry = 2");
  tamper(edited, `UPDATE state SET json = json_set(json, '$.hunger', 3) WHERE ${ofKind('character')}`);
  await expect(checkCampaign(garbled)).rejects.toThrow('part of its history cannot be read');
  await expect(checkCampaign(edited)).rejects.toThrow('disagrees with its history');
});

test('the one file holds a command as soon as it is answered', async () => {
  const table = await newTable('skirmish', 'add Ana');
  expect(existsSync(`${table.path}-journal`) || existsSync(`${table.path}-wal`)).toBe(false);
  expect(await checkCampaign(table.path)).toMatchObject({ characters: 1 });
});

test('after a second writer, a command is refused and memory does not run ahead', async () => {
  const table = await newTable('skirmish', 'add Ana');
  const other = await Campaign.open(table.path);
  await runLine(other, 'add Bo');
  await other.close();
  await table.invalid('add Cy', 'changed by another program');
  await table.reopen();
  expect(await table.play('info')).toMatchObject({ characters: 2 });
});

test.skipIf(process.platform === 'win32')('a file replaced while open takes no writes', async () => {
  const table = await newTable('skirmish', 'add Ana');
  copyFileSync(table.path, `${table.path}.synced`);
  renameSync(`${table.path}.synced`, table.path);
  await table.invalid('add Bo', 'moved, deleted or replaced');
});

test('a saved body still unpacks, so the dictionary has not changed', () => {
  expect(unpack(Buffer.from('78bbfa6c4b0bc31551863a463ac63a26b1b500ae4909d8', 'hex'))).toEqual({
    id: 'public',
    state: [1, 2, 3, 4],
  });
  expect(() => unpackBody({ schema: 2, body: pack({}) })).toThrow('unknown form');
});
