import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { REGISTRY } from '../../campaign/registry/registry.ts';
import { newTable, type Table } from '../../testing/table.ts';

const ALL = 'skirmish,overland,survival';

const WITHOUT_SURVIVAL = {
  ...REGISTRY,
  ruleSets: REGISTRY.ruleSets.filter(({ id }) => id !== 'survival'),
  bridges: REGISTRY.bridges.filter(({ id }) => id === 'zoom'),
};

async function waitOut(table: Table, minutes: number) {
  let { stopped } = await table.play(`wait ${minutes}m`);
  while (stopped) ({ stopped } = await table.play('wait'));
}

test('one long wait ends in the same state as many short ones', async () => {
  const table = await newTable(ALL, 'map Town overland 4x4\nmap Yard survival 6x6\nadd Zed side=zombie at=A2');
  const empty = table.campaign.position.head;
  const d6 = fc.integer({ min: 1, max: 6 });
  const survivor = fc.record({
    plan: fc.constantFrom('full', 'half', 'none'),
    food: d6,
    water: d6,
    bite: fc.option(fc.tuple(d6, d6, fc.integer({ min: 1, max: 60 })), { freq: 3 }),
    scraped: fc.boolean(),
  });
  const spans = fc.array(fc.oneof(fc.integer({ min: 1, max: 2000 }), fc.constantFrom(5, 60, 960, 1440)), {
    minLength: 2,
    maxLength: 8,
  });
  const property = fc.asyncProperty(
    fc.array(survivor, { minLength: 1, maxLength: 3 }),
    spans,
    async (party, minutes) => {
      await table.campaign.goTo(empty);
      for (const [index, { plan, food, water, bite, scraped }] of party.entries()) {
        const name = `P${index}`;
        await table.play(`add ${name} at=A1 rations=${plan} gear=Food*${food},Water*${water}`);
        if (bite)
          await table.play(`strike Zed ${name} dice=4,4,6,${bite[0]},${bite[1]}\nceasefire\ndelay ${name} ${bite[2]}h`);
        else if (scraped) await table.play(`scene Town\nset ${name} at=B2\nset ${name} infected=on\nscene Yard`);
      }
      const start = table.campaign.position.head;
      await waitOut(
        table,
        minutes.reduce((sum, span) => sum + span),
      );
      const atOnce = table.state();
      await table.campaign.goTo(start);
      for (const span of minutes) await waitOut(table, span);
      expect(table.state()).toEqual(atOnce);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

test('zooming in and straight out changes nothing', async () => {
  const table = await newTable(ALL, 'map Street skirmish 9x7\nmap Yard survival 9x7\nmap Town overland 4x4');
  const empty = table.campaign.position.head;
  const survivor = fc.record({
    health: fc.integer({ min: 1, max: 100 }),
    injuries: fc.nat(4),
    state: fc.constantFrom(
      'ap=0',
      'status=downed',
      'burning=on',
      'symptoms=on',
      'thirst=7',
      'hidden=true',
      'parked=on',
      'infected=on',
    ),
  });
  const setting = fc.record({
    party: fc.array(survivor, { maxLength: 3 }),
    horde: fc.integer({ min: 1, max: 25 }),
    map: fc.constantFrom('Street', 'Yard'),
    defended: fc.boolean(),
  });
  const property = fc.asyncProperty(setting, async ({ party, horde, map, defended }) => {
    await table.campaign.goTo(empty);
    await table.play('scene Town\nadd Ana at=B2');
    if (defended) await table.play('horde B2 30\ndefend B2 dice=1,*');
    for (const [index, { health, injuries, state }] of party.entries())
      await table.play(`add P${index} at=B2\nset P${index} health=${health} injuries=${injuries} ${state}`);
    await table.play(`horde B2 ${horde}`);
    const before = table.state();
    await table.play(`zoom in B2 ${map}\nzoom out`);
    expect(table.state()).toEqual(before);
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test('survival can be switched on in a running campaign, and off and on again with nothing lost', async () => {
  const table = await newTable('skirmish', 'map Street skirmish 6x6\nadd Ana at=A1 thirst=2\nwait 3d');
  await table.invalid('check Ana', 'not on');
  expect(await table.play('ruleset survival on\nsheet Ana')).toMatchObject({
    injuries: 0,
    thirst: 2,
    penalty: -1,
    attack: 11,
  });
  await table.invalid('ruleset survival on', 'already on');
  expect((await table.play('hazard Ana dice=1,4\nwait 1d\nsheet Ana')).penalty).toBe(-3);
  expect(await table.play('ruleset survival off\nwait 2d\nsheet Ana')).toMatchObject({ attack: 12, thirst: 3 });
  expect((await table.play('ruleset survival on\nsheet Ana')).injuries).toBe(1);
  await table.play('map Yard survival 4x9\nset Ana at=A1\nadd Zed side=zombie at=A5');
  expect(await table.outcome('strike Ana Zed dice=1')).toBe('miss');
  await table.invalid('ruleset survival off', 'Yard');
});

test('with survival left out of the registry, a campaign is made, played and reopened', async () => {
  const script = 'map Street skirmish 9x9\nmap Town overland 4x4\nadd Ana at=B2\nhorde B2 2\nzoom in B2 Street';
  const table = await newTable('skirmish,overland', script, { registry: WITHOUT_SURVIVAL });
  await table.play('attack Ana "Zombie 1" with=Pistol dice=1,20\nzoom out\nhorde B2 0\nwait 2d');
  await table.invalid('ruleset survival on', 'survival');
  const before = table.state();
  await table.reopen();
  expect(table.state()).toEqual(before);
  expect(await table.sheet('Ana')).toMatchObject({ kills: 1, thirst: 0 });
});

test('a file with survival data opens without that rule set, and keeps its stat blocks', async () => {
  const table = await newTable(
    ALL,
    `map Yard survival 4x4\nadd Bo at=A1\nmap Street skirmish 6x6\nadd Ana at=A1 skills=Medical
    add Zed side=zombie at=A2\nattack Zed Ana dice=1,20\nset Ana injuries=2 symptoms=on rations=half`,
  );
  const blocks = () =>
    new Map([...table.campaign.state.character].map(([id, one]) => [id, [one.blocks.survival, one.blocks.wounds]]));
  const kept = blocks();
  table.registry = WITHOUT_SURVIVAL;
  await table.reopen();
  expect(await table.play('walk Ana C1\nturn\nsheet Ana')).toMatchObject({ at: 'C1', attack: 12 });
  expect((await table.play('view players')).map.name).toBe('Street');
  expect(blocks()).toEqual(kept);
  table.registry = undefined;
  await table.reopen();
  expect(await table.sheet('Ana')).toMatchObject({ at: 'C1', injuries: 2, symptoms: true, rations: 'half', attack: 9 });
});

test('a file whose party stands on a survival map can still be shown to players without that rule set', async () => {
  const table = await newTable(ALL, 'map Yard survival 4x4\nadd Ana at=A1');
  table.registry = WITHOUT_SURVIVAL;
  await table.reopen();
  expect((await table.play('view players')).party).toMatchObject([{ name: 'Ana' }]);
});
