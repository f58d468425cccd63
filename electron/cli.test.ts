// Runs the built command line as a process.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from './testing/table.ts';

const CLI = resolve('dist/node/cli.js');

function cli(args, input = '') {
  return spawnSync(process.execPath, [CLI, ...args], { input, encoding: 'utf8' });
}

function newCampaign(seed = '1') {
  const file = join(scratchFolder(), 'game.holdout');
  expect(cli(['new', file, '--rules', 'skirmish', '--seed', seed]).status).toBe(0);
  return file;
}

test('with --json each line gets one answer, and the run goes on after a failure', () => {
  const run = cli(
    ['do', newCampaign(), '--json'],
    '\ufeff# a comment\r\nroll 2d6 dice=3,4\r\n\r\nsheet Nobody\nroll 5',
  );
  expect(
    run.stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { ok: true, text: 'Rolled 2d6: 7 [2d6 3, 4].', data: { total: 7 } },
    { ok: false, error: 'There is no character called "Nobody".' },
    { ok: true, text: 'Rolled 5: 5.', data: { total: 5 } },
  ]);
  expect(run.status).toBe(1);
});

test('without --json the run stops at the first failure', () => {
  const file = newCampaign();
  expect(cli(['do', file], 'add Ana\nadd ana\nadd Bo\n')).toMatchObject({
    status: 1,
    stdout: 'Ana joins the party.\n',
    stderr: 'There is already a character called Ana.\n',
  });
  expect(cli(['check', file])).toMatchObject({
    status: 0,
    stdout: 'game.holdout is sound: 1 entry, 1 character, 0 maps.\n',
  });
});

test('the seed decides the dice', () => {
  const roll = (seed) => cli(['do', newCampaign(seed)], 'roll 20d20').stdout;
  expect(roll('7')).toBe(roll('7'));
  expect(roll('7')).not.toBe(roll('8'));
});

test('a line is answered before the next is sent, and is there after a kill', async () => {
  const file = newCampaign();
  const child = spawn(process.execPath, [CLI, 'do', file]);
  child.stdin.write('add Ana\n');
  await once(child.stdout, 'data');
  child.kill('SIGKILL');
  await once(child, 'exit');
  expect(cli(['check', file]).stdout).toContain('1 character');
});

test.each([
  [[]],
  [['fly']],
  [['do']],
  [['new', 'x']],
  [['new', 'x', '--rules', 'chess']],
  [['check', 'x', '--json']],
  [['do', 'x', '--loud']],
])('the wrong call %j exits with 2', (args) => {
  expect(cli(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('Usage:') });
});

test('a file that is no campaign exits with 1 and a sentence', () => {
  const file = join(scratchFolder(), 'notes.txt');
  writeFileSync(file, 'Bring dice.');
  for (const call of ['do', 'check'])
    expect(cli([call, file])).toMatchObject({ status: 1, stderr: 'notes.txt is not a Holdout campaign.\n' });
});

test('the built preload requires only electron, since a sandboxed one has nothing else', () => {
  const required = [...readFileSync('dist/preload/preload.cjs', 'utf8').matchAll(/require\((.*?)\)/g)].map(
    ([, name]) => name,
  );
  expect(required).toEqual(['"electron"']);
});
