import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyChange, emptyState, sortedRecords } from '#shared/model/state.ts';
import { Chance, nextCommand } from '../../testing/random-commands.ts';
import { EVERY_RULE_SET, playAtRandom, STAGE } from '../../testing/stage.ts';
import { newTable } from '../../testing/table.ts';
import { checkCampaign } from '../backups/check.ts';
import { GmView } from '../gm/gm-view.ts';
import { runCommand } from '../host/dispatch.ts';

test('on a history full of branches, going to any entry gives the state that it left', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const table = await newTable(EVERY_RULE_SET, STAGE, { seed });
      const chance = new Chance(seed);
      const states = new Map([[table.campaign.position.head, table.state()]]);
      await playAtRandom(table, chance, 60, new Map(), async () => {
        states.set(table.campaign.position.head, table.state());
        if (chance.oneIn(3)) await table.play(`rewind ${chance.pick([...states.keys()])}`);
      });
      await table.reopen();
      for (let jump = 0; jump < 40; jump++) {
        const entry = chance.pick([...states.keys()]);
        await table.play(`rewind ${entry}`);
        expect(table.state()).toEqual(states.get(entry));
      }
      await table.campaign.close();
      expect((await checkCampaign(table.path)).entries).toBe(table.campaign.tree.nextEntry - 1);
    }),
    { seed: 21, numRuns: 4, endOnFailure: true },
  );
});

test('looking back at any step shows what undoing to it gives, and changes nothing', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const table = await newTable(EVERY_RULE_SET, STAGE, { seed });
      const chance = new Chance(seed);
      await playAtRandom(table, chance, 40, new Map(), () => chance.oneIn(8) && table.play('undo'));
      const [present, { entries }, window, shown] = [
        table.state(),
        await table.play('info'),
        new GmView(table.campaign),
        emptyState(),
      ];
      const summaries = new Map();
      const take = (update) => {
        for (const change of update.changes) applyChange(shown, change);
        for (const summary of update.summaries) summaries.set(summary.id, summary);
        return {
          ...sortedRecords(shown),
          summaries: [...shown.character.values()]
            .filter(({ at }) => at)
            .map(({ id }) => summaries.get(id))
            .sort((a, b) => a.id.localeCompare(b.id)),
        };
      };
      const now = take(await window.everything());
      const seen = new Map();
      for (const step of Array.from({ length: 10 }, () => chance.between(0, entries - 1)))
        seen.set(step, take(await window.visit(step)));
      expect(take(await window.visit(null))).toEqual(now);
      expect(table.state()).toEqual(present);
      for (const [step, state] of seen) {
        await table.play(`undo ${entries - step}`);
        expect(state).toEqual(take(await window.takeUpdate()));
        expect({ ...state, summaries: undefined }).toEqual({ ...table.state(), stream: [], memory: [] });
        await table.play(`redo ${entries - step}`);
      }
    }),
    { seed: 22, numRuns: 3, endOnFailure: true },
  );
});

test('the console line that an entry keeps plays the same game again', async () => {
  const [first, second] = [await newTable(EVERY_RULE_SET, STAGE), await newTable(EVERY_RULE_SET, STAGE)];
  const chance = new Chance(5);
  const played = new Map();
  for (let step = 0; step < 150; step++) {
    const command = nextCommand(first.campaign, chance, played);
    if (!(await runCommand(first.campaign, command)).ok) continue;
    played.set(command.verb, (played.get(command.verb) ?? 0) + 1);
    const [{ line }] = await first.campaign.entries([first.campaign.position.head]);
    if (command.map) await second.campaign.showMap(command.map);
    expect((await second.answer(line)).error, line).toBeUndefined();
    if (first.campaign.scene) await second.campaign.showMap(first.campaign.scene);
  }
  expect(second.state()).toEqual(first.state());
});

test('undo rewinds the dice, so it is no reroll', async () => {
  const table = await newTable('skirmish');
  const first = await table.text('roll 30d20');
  expect(await table.text('roll 30d20')).not.toBe(first);
  await table.play('undo 2');
  expect(await table.text('roll 30d20')).toBe(first);
});

test('acting after an undo keeps the undone steps as a branch that can be returned to', async () => {
  const table = await newTable('skirmish', 'add Ana\nadd Bo\nadd Cy\nundo 2\nadd Di');
  await table.invalid('redo', 'nothing to redo');
  const rows = (await new GmView(table.campaign).page({ first: 0, count: 10 })).rows;
  expect(rows.map(({ line, branches }) => [line, branches])).toEqual([
    ['', []],
    ['add Ana', [{ tip: 3, steps: 2 }]],
    ['add Di', []],
  ]);
  await table.play('rewind 3');
  expect(table.state().character.map(({ name }) => name)).toEqual(['Ana', 'Bo', 'Cy']);
});

test('undo names what it took back, and refuses to go past the start', async () => {
  const table = await newTable('skirmish', 'add Ana');
  await table.invalid('undo 2', 'only 1 step to undo');
  expect(await table.text('undo')).toBe('Undid: Ana joins the party');
  await table.invalid('undo', 'nothing to undo');
});

test('the current map is remembered across restarts, and is no part of the history', async () => {
  const table = await newTable('skirmish', 'map Street skirmish 5x5\nmap Yard skirmish 7x7\nscene Street');
  await table.reopen();
  expect(await table.play('info')).toMatchObject({ map: 'Street', entries: 2 });
  expect(await table.play('scene Yard\nundo\ninfo')).toMatchObject({ map: 'Street' });
  expect(await table.play('redo\ninfo')).toMatchObject({ map: 'Yard' });
});

test('undoing a new map goes back to the map that the GM was on, and redoing returns to it', async () => {
  const table = await newTable('skirmish', 'map Town skirmish 4x4\nmap Cellar skirmish 4x4\nscene Town');
  expect((await table.play('map Street skirmish 4x4\nundo\ninfo')).map).toBe('Town');
  await table.reopen();
  expect((await table.play('info')).map).toBe('Town');
  expect((await table.play('redo\ninfo')).map).toBe('Street');
});

test('commands sent at once are saved one after another', async () => {
  const table = await newTable('skirmish', 'add Ana gear=none');
  await Promise.all(Array.from({ length: 20 }, () => table.answer('give Ana Food')));
  await table.reopen();
  expect((await table.sheet('Ana')).items).toEqual({ Food: 20 });
});
