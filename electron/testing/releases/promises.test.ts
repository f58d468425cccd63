// The two promises: a script written against a release keeps working, and a file that it made opens whole.
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { checkCampaign } from '../../campaign/backups/check.ts';
import { inFolder, writeInputs } from '../random-lines.ts';
import { Table } from '../table.ts';
import { exportsIn, withoutFolder, withoutGainedLines } from './command-line.ts';

const RELEASES = readdirSync(import.meta.dirname, { withFileTypes: true }).filter((entry) => entry.isDirectory());

async function openCopy(path) {
  const table = new Table();
  copyFileSync(path, table.path);
  await table.reopen();
  return table;
}

describe.each(RELEASES.map(({ name }) => name))('the release of %s', (release) => {
  const kept = join(import.meta.dirname, release);
  const scenes = readFileSync(join(kept, 'scenes.jsonl'), 'utf8').trim().split('\n').map(JSON.parse);

  test.each([...scenes.entries()])('scene %i gets the answers and exports that it got', async (_, scene) => {
    vi.stubEnv('TZ', 'UTC');
    const table = await openCopy(join(kept, scene.start));
    writeInputs(table.folder);
    for (const { line, ok, data } of scene.steps) {
      const answer = await table.answer(inFolder(line, table.folder));
      // An answer may gain keys, and its sentences may be worded anew.
      expect(JSON.parse(withoutFolder(JSON.stringify(answer), table.folder)), line).toMatchObject(
        ok
          ? { ok, data: data?.questions ? { ...data, questions: data.questions.map(() => expect.any(String)) } : data }
          : { ok },
      );
    }
    expect(withoutGainedLines(exportsIn(table.folder))).toEqual(withoutGainedLines(scene.files));
    await table.campaign.close();
    vi.unstubAllEnvs();
  });

  test.each(readdirSync(kept).filter((name) => name.endsWith('.holdout')))(
    '%s opens, reaches every entry of every branch, and is sound',
    async (name) => {
      const table = await openCopy(join(kept, name));
      const [end, { head }] = [table.state(), table.campaign.position];
      for (let entry = table.campaign.tree.nextEntry - 1; entry >= 0; entry--) await table.play(`rewind ${entry}`);
      await table.play(`rewind ${head}`);
      expect(table.state()).toEqual(end);
      await table.play('roll d6');
      await table.campaign.close();
      expect((await checkCampaign(table.path)).entries).toBe(table.campaign.tree.nextEntry - 1);
    },
  );
});
