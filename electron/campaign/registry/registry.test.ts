import { expect, test } from 'vitest';
import { z } from 'zod';
import { defineBlock } from '#engine/blocks.ts';
import { newTable } from '../../testing/table.ts';
import { tagGame } from '../../testing/tag/index.ts';
import { checkCampaign } from '../backups/check.ts';
import { REGISTRY } from './registry.ts';

const including = (ruleSet) => ({ ...REGISTRY, ruleSets: [...REGISTRY.ruleSets, ruleSet] });
const YARD = 'map Yard tag 4x4\nadd Ana at=A1\nadd Bo side=npc at=B1\nadd Cy at=A2';

test('a rule set of one folder and one line gets the console, dice, odds, force, undo, saving and secrecy', async () => {
  const table = await newTable('tag', YARD, { registry: including(tagGame) });
  expect(await table.play('odds tag Ana Bo')).toEqual({ tagged: expect.closeTo(0.5), missed: expect.closeTo(0.5) });
  await table.refused('tag Ana Cy', 'one side');
  await table.play('tag Ana Bo dice=4\ntag Ana Cy dice=6 force\nturn');
  await table.reopen();
  expect(await table.sheet('Ana')).toMatchObject({ tags: 2, rounds: 1 });
  expect(await table.play('undo 2\nsheet Ana')).toMatchObject({ tags: 1, rounds: 0 });
  await table.play('add Xyzzy side=npc at=B2 hidden=on\ntag Xyzzy Ana dice=5');
  expect(JSON.stringify(await table.play('view players'))).not.toContain('Xyzzy');
});

test('when its block changes shape, old bodies are upgraded for the state, undo and check', async () => {
  const table = await newTable('tag', `${YARD}\ntag Ana Bo dice=4\ntag Ana Bo dice=4`, {
    registry: including(tagGame),
  });
  const upgrades = [({ tags }) => ({ score: 10 * tags })];
  const runner = defineBlock('tag', z.strictObject({ score: z.int() }), () => ({ score: 0 }), upgrades);
  table.registry = including({ ...tagGame, blocks: { character: runner }, sheet: (_, one) => runner.of(one) });
  await table.reopen();
  expect([(await table.sheet('Ana')).score, (await table.play('undo\nsheet Ana')).score]).toEqual([20, 10]);
  await table.play('set Ana at=C3');
  await table.reopen();
  expect((await table.sheet('Ana')).score).toBe(10);
  await checkCampaign(table.path, table.registry);
});
