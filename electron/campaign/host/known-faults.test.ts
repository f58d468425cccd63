// Faults that users of other tools suffered. docs/development.md says where the others are tested.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gameOf } from '#engine/draft.ts';
import { FORMATS } from '#shared/model/post-formats.ts';
import { summaryOf } from '#world/characters/summaries.ts';
import { Chance } from '../../testing/random-commands.ts';
import { EVERY_RULE_SET, playAtRandom, STAGE } from '../../testing/stage.ts';
import { newTable } from '../../testing/table.ts';
import { GmView } from '../gm/gm-view.ts';
import { printoutOf } from '../print/printing.ts';

test('advance, undo, advance: infection and rations tick once', async () => {
  const table = await newTable('survival', 'add Ana gear=Food*9,Water*9\nadd Bo gear=none infected=on\nwait 17h');
  while ((await table.answer('wait')).ok);
  const [once, { entries }] = [table.state(), await table.play('info')];
  expect([await table.sheet('Ana'), await table.sheet('Bo')]).toMatchObject([
    { items: { Food: 8 } },
    { status: expect.not.stringMatching('active') },
  ]);
  await table.play(`undo ${entries - 2}\nwait 17h`);
  while ((await table.answer('wait')).ok);
  expect(table.state()).toEqual(once);
});

test('300 zombies move as one step', async () => {
  const table = await newTable('survival', 'map Field survival 48x48\nadd Ana at=A1\nspawn 300 AL38');
  const before = table.state();
  expect((await table.play('zombies')).moved).toBeGreaterThan(250);
  await table.play('undo');
  expect(table.state()).toEqual(before);
});

test('a word in every secret field is in no view, post, printout or copy for the players', async () => {
  const table = await newTable(
    'skirmish,survival',
    `map Street skirmish 9x5
    paint wall F1:F5
    fog on
    add Quin at=A1
    add Xyzzy1 side=npc at=B2 hidden=on player=Xyzzy group=Xyzzy
    add Xyzzy2 side=zombie at=H2
    add Xyzzy3 hidden=on forum=Xyzzy
    add Bandit side=npc at=C4 group=Xyzzy
    item Xyzzy weapon=on
    give Bandit Xyzzy
    give Xyzzy1 Xyzzy
    attack Xyzzy1 Quin dice=1,20
    table Xyzzy xyzzy
    template Xyzzy
    loot A2 hidden=Xyzzy table=Xyzzy
    pin C1 Well xyzzy
    pin C2 Xyzzy xyzzy secret
    pin H4 Xyzzy
    note Xyzzy xyzzy secret
    story Xyzzy secret
    schedule 9d Xyzzy
    bookmark Xyzzy
    reply Quin=xyzzy
    map Xyzzy skirmish 4x4`,
  );
  const { campaign, folder } = table;
  for (const { id, side } of campaign.state.character.values()) {
    await campaign.write(`secrets:${id}`, 'xyzzy');
    if (side !== 'player') await campaign.write(`notes:${id}`, 'xyzzy');
  }
  const timeline = new GmView(campaign).timeline;
  const outputs = [
    await table.play('view players'),
    await printoutOf(campaign, timeline, { whose: 'players', chronicle: true }),
  ];
  for (const line of [
    ...FORMATS.map((format) => `export post FILE.txt format=${format} opening`),
    'export players FILE.holdout',
  ]) {
    const { path } = await table.play(line.replace(/FILE(\.\w+)/, (_, ending) => `"${join(folder, `out${ending}`)}"`));
    outputs.push(readFileSync(path, 'latin1'));
  }
  for (const output of outputs.map((one) => JSON.stringify(one)))
    expect([/Quin/.test(output), /xyzzy/i.test(output)]).toEqual([true, false]);
  expect(JSON.stringify(await printoutOf(campaign, timeline, { whose: 'gm', chronicle: true }))).toMatch(/xyzzy/i);
});

test("the window's summaries, sent only when what they read has changed, never go stale", async () => {
  const table = await newTable(EVERY_RULE_SET, STAGE);
  const window = new GmView(table.campaign);
  const summaries = new Map((await window.everything()).summaries.map((summary) => [summary.id, summary]));
  const chance = new Chance(91);
  await playAtRandom(table, chance, 150, new Map(), async () => {
    if (chance.oneIn(9)) await table.play('undo');
    for (const summary of (await window.takeUpdate())?.summaries ?? []) summaries.set(summary.id, summary);
    const game = gameOf(table.campaign.snapshot());
    for (const character of game.all('character'))
      expect(summaries.get(character.id)).toEqual(summaryOf(game, character));
  });
});
