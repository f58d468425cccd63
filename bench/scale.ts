// The huge campaign against the usual one, bare SQLite and an empty window, all in one run.
// Usage: npm run bench -- scale [FOLDER]. With a folder, the two campaigns are kept there, and used again.

import {
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  rmSync,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { withMigrationBackup } from '../electron/campaign/backups/auto-backup.ts';
import { Campaign } from '../electron/campaign/store/campaign.ts';
import { createCampaign } from '../electron/campaign/store/create.ts';
import { BackupStore } from '../electron/storage/backups.ts';
import { DURABILITY } from '../electron/storage/file.ts';
import { build, HUGE, LINES, type Scale, USUAL } from './campaigns.ts';
import { play } from './field.ts';
import { percentile, ratio, report, timed } from './report.ts';
import { measureViews } from './views.ts';
import { measureWindow } from './window.ts';

const SAMPLES = 600;
const SIZED_RUN = 1000;

function bareCommit(path: string): () => void {
  const sqlite = new Sqlite(path);
  for (const setting of DURABILITY) sqlite.pragma(setting);
  sqlite.exec('CREATE TABLE notes (id INTEGER PRIMARY KEY, text TEXT)');
  const insert = sqlite.prepare('INSERT INTO notes (text) VALUES (?)');
  return sqlite.transaction(() => {
    for (let row = 0; row < 3; row++) insert.run('x'.repeat(100));
  });
}

/** The three take turns, so that a slow moment of the disk falls on all alike. */
async function measureCommits(folder: string, usual: Campaign, huge: Campaign): Promise<void> {
  const commit = bareCommit(join(folder, 'bare.sqlite'));
  const rounds = [];
  for (let round = 0; round < SAMPLES; round++) {
    const pair = async (campaign: Campaign): Promise<number[]> => [
      await timed(() => play(campaign, LINES.attack())),
      await timed(() => play(campaign, 'undo')),
    ];
    rounds.push({ bare: await timed(commit), usual: await pair(usual), huge: await pair(huge) });
  }
  const bare = percentile(
    rounds.map((round) => round.bare),
    0.95,
  );
  for (const [index, label] of ['An attack', 'An undo'].entries()) {
    const small = percentile(
      rounds.map((round) => round.usual[index] ?? 0),
      0.95,
    );
    const large = percentile(
      rounds.map((round) => round.huge[index] ?? 0),
      0.95,
    );
    report(`${label}, against bare SQLite`, ratio(large, bare, 'ms', 3));
    report(`${label}, against the usual`, ratio(large, small, 'ms', 1.25));
  }
}

async function measureGrowth(campaign: Campaign): Promise<void> {
  for (const [label, line] of [
    ['An attack', LINES.attack],
    ['A six-cell stroke', LINES.stroke],
  ] as const) {
    const size = statSync(campaign.path).size;
    for (let step = 0; step < SIZED_RUN; step++) await play(campaign, line(HUGE));
    report(`${label}, in the file`, `${Math.round((statSync(campaign.path).size - size) / SIZED_RUN)} bytes`);
  }
}

async function measureHorde(path: string): Promise<void> {
  await createCampaign(path, { name: 'Horde', ruleSets: ['survival'], seed: 1 });
  const campaign = await Campaign.open(path);
  for (const line of ['map Field survival 64x64', 'add Ana at=A1', 'spawn 300 AX50']) await play(campaign, line);
  const times: number[] = [];
  while (times.length < 5) times.push(await timed(() => play(campaign, 'zombies')));
  report('300 zombies move, median', `${percentile(times, 0.5).toFixed(0)} ms`);
  await campaign.close();
}

const folder = mkdtempSync(join(tmpdir(), 'holdout-bench-'));
const kept = process.argv[2] ?? folder;

async function fresh(name: string, scale: Scale, copy = name): Promise<string> {
  const [master, path] = [join(kept, `${name}.master`), join(folder, `${copy}.holdout`)];
  mkdirSync(kept, { recursive: true });
  if (!existsSync(master)) await build(master, scale);
  copyFileSync(master, path);
  // A kept campaign that an older Holdout built is the measure of a migration.
  const store = new BackupStore(join(folder, 'migration'));
  const opening = await timed(async () => (await Campaign.open(path, undefined, withMigrationBackup(store))).close());
  if (store.list(path).length > 0)
    report(`Migrating the ${name} file`, `${(opening / 1000).toFixed(1)} s, with its check and backup`);
  // Or the first commits would wait on the copy's own writing.
  const handle = openSync(path, 'r+');
  fsyncSync(handle);
  closeSync(handle);
  return path;
}

try {
  const [usual, huge] = [
    await Campaign.open(await fresh('usual', USUAL)),
    await Campaign.open(await fresh('huge', HUGE)),
  ];
  for (const [label, { path }] of Object.entries({ usual, huge }))
    report(`The ${label} file`, `${(statSync(path).size / 1e6).toFixed(1)} MB`);
  await measureCommits(folder, usual, huge);
  await measureGrowth(huge);
  await Promise.all([usual.close(), huge.close()]);
  await measureHorde(join(folder, 'horde.holdout'));
  await measureWindow(folder, await fresh('huge', HUGE));
  await measureViews(folder, await fresh('huge', HUGE));
} finally {
  rmSync(folder, { recursive: true, force: true });
}
