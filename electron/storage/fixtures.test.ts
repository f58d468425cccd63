import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MIGRATIONS } from '#migrations/index.ts';
import { checkCampaign } from '../campaign/backups/check.ts';
import { archivedPost } from '../campaign/posts/publishing.ts';
import { FIXTURES, factsOf } from '../testing/fixture.ts';
import { Table } from '../testing/table.ts';

const VERSIONS = Object.keys(MIGRATIONS).map((_, index) => index + 1);

test.each(VERSIONS)('the kept file of format %i opens whole, undoes to its start, and plays on', async (version) => {
  const table = new Table();
  copyFileSync(join(FIXTURES, `format-${version}.holdout`), table.path);
  const facts = JSON.parse(readFileSync(join(FIXTURES, `format-${version}.json`), 'utf8'));
  await table.reopen();
  expect(await factsOf(table.campaign)).toEqual(facts);
  const end = table.state();
  if (version === VERSIONS.length) expect(Object.keys(end).filter((kind) => end[kind].length === 0)).toEqual([]);
  expect((await archivedPost(table.campaign, 1, 'phpbb')).parts[0]).toContain('Smoke.');

  for (let step = 0; step < facts.steps; step++) await table.play('undo');
  expect(await table.play('info')).toMatchObject({ entries: 0, characters: 0, day: 1, time: '08:00', map: null });
  await table.play(`redo ${facts.steps}`);
  expect(table.state()).toEqual(end);
  await table.play('rewind Kept\nwalk Keeper B1');
  expect((await table.sheet('Keeper')).at).toBe('B1');
  await table.campaign.close();
  await checkCampaign(table.path);
});
