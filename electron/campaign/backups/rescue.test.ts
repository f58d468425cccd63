// What goes wrong with real files and real processes.

import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sortedRecords } from '#shared/model/state.ts';
import { CLI, killable, killOnce } from '../../testing/killing.ts';
import { newTable, scratchFolder } from '../../testing/table.ts';
import { runLine } from '../host/dispatch.ts';
import { Campaign } from '../store/campaign.ts';
import { checkCampaign } from './check.ts';

async function opened(path, work) {
  const campaign = await Campaign.open(path);
  try {
    return await work(campaign);
  } finally {
    await campaign.close();
  }
}

/** Saves a copy, which must hold the game that is in memory, and take more play. */
async function rescued(table, history) {
  const path = join(table.folder, 'rescued.holdout');
  expect(await table.play(`save copy "${path}"`)).toMatchObject({ history });
  await checkCampaign(path);
  return opened(path, async (copy) => {
    expect(sortedRecords(copy.state)).toEqual(table.state());
    for (const name of ['W', 'X', 'Y', 'Z']) await runLine(copy, `add ${name}`);
    expect(copy.state.character.size).toBe(table.campaign.state.character.size + 4);
    return copy.writings;
  });
}

test('killed at any moment, the file has every acknowledged command and no half of one', async () => {
  const path = join(scratchFolder(), 'game.holdout');
  await killable(path);
  for (const milliseconds of [0, 7, 19, 31, 60])
    expect((await killOnce(path, milliseconds)).acknowledged).toBeGreaterThan(0);
});

test('a copy of a sound campaign has all its history, and overwrites nothing', async () => {
  const table = await newTable('skirmish', 'add Ana\nadd Bo\nundo');
  await rescued(table, 'all');
  await table.invalid(`save copy "${table.path}"`, 'already exists');
  await table.invalid(`save copy "${join(table.folder, 'no', 'x.holdout')}"`, 'no folder');
});

test('a sync client that only touches the file does not stop play', async () => {
  const table = await newTable('skirmish', 'add Ana');
  utimesSync(table.path, 1000, 1000);
  expect(await table.play('add Bo\ninfo')).toMatchObject({ characters: 2 });
});

describe('when the file is spoilt during play', () => {
  // Windows lets no open file be taken away, and has no limit on a file's size to fill a disk with.
  const onUnix = test.skipIf(process.platform === 'win32');

  onUnix.each([
    ['deleted', (path) => rmSync(path)],
    ['moved', (path) => renameSync(path, `${path}.moved`)],
  ])('one that is %s takes no more, and the copy has everything, with the text that was refused', async (_, spoil) => {
    const table = await newTable('skirmish', 'add Ana\nadd Bo');
    spoil(table.path);
    await table.invalid('add Cy', 'moved, deleted or replaced');
    await expect(table.campaign.write('notes:1-1', 'Mid-wo')).rejects.toThrow('moved, deleted or replaced');
    expect((await rescued(table, 'all')).get('notes:1-1')).toBe('Mid-wo');
  });

  test.each(['to the last backup', 'none'])(
    'written over by a twin with as many steps, both are kept (history: %s)',
    async (history) => {
      const table = await newTable('skirmish', 'add Ana');
      const [twin, backup] = [join(table.folder, 'twin.holdout'), join(table.folder, 'backup.holdout')];
      for (const path of [twin, backup]) copyFileSync(table.path, path);
      table.campaign.latestBackup = () => (history === 'none' ? undefined : backup);
      await opened(twin, (other) => runLine(other, 'add Theirs').then(() => runLine(other, 'add Also')));
      await table.play('add Mine\nadd Too');
      writeFileSync(table.path, readFileSync(twin));
      await table.invalid('add Cy', 'changed by another program');
      await rescued(table, history);
      expect(readFileSync(table.path).equals(readFileSync(twin))).toBe(true);
    },
  );

  const answersOf = ({ stdout }) =>
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

  onUnix('when the disk fills, each answer is true, and play goes on when there is room', async () => {
    const table = await newTable('skirmish', 'add Ana');
    await table.campaign.close();
    const blocks = Math.ceil(statSync(table.path).size / 512) + 16;
    const input = `${'roll 500d100\n'.repeat(200)}info\n`;
    const answers = answersOf(
      spawnSync(
        'sh',
        ['-c', `ulimit -f ${blocks} && exec "$@"`, 'sh', process.execPath, CLI, 'do', table.path, '--json'],
        { input, encoding: 'utf8' },
      ),
    );
    const saved = answers.slice(0, -1).filter(({ ok }) => ok).length;
    expect(answers.at(-2).error).toMatch(/game.holdout cannot be saved.*disk is full/);
    expect([answers.at(-1).data.entries, (await checkCampaign(table.path)).entries]).toEqual([1 + saved, 1 + saved]);
    await table.reopen();
    await table.play('roll 500d100');
  });

  test('a read-only file can be looked at and copied, and says why it takes no step', async () => {
    const table = await newTable('skirmish', 'add Ana');
    await table.campaign.close();
    chmodSync(table.path, 0o444);
    chmodSync(table.folder, 0o777);
    // Root may write anything, so it gives up being root once the program has loaded.
    const script = join(table.folder, 'as-a-user.mjs');
    writeFileSync(
      script,
      `import { Campaign } from ${JSON.stringify(new URL('../store/campaign.ts', import.meta.url))};
      import { runLine } from ${JSON.stringify(new URL('../host/dispatch.ts', import.meta.url))};
      await (await Campaign.open('game.holdout')).close();
      if (process.getuid?.() === 0) process.setuid(65534);
      const campaign = await Campaign.open('game.holdout');
      for (const line of ['add Bo', 'info', 'save copy copy.holdout']) console.log(JSON.stringify(await runLine(campaign, line)));`,
    );
    expect(answersOf(spawnSync(process.execPath, [script], { cwd: table.folder, encoding: 'utf8' }))).toMatchObject([
      { error: expect.stringContaining('read-only'), unsaved: true },
      { data: { characters: 1 } },
      { data: { history: 'all' } },
    ]);
  });
});
