import { expect, test } from 'vitest';
import { momentOf } from '#shared/model/time.ts';
import { linksIn } from '#shared/model/writings.ts';
import { Table } from '../../testing/table.ts';
import { GmView } from '../gm/gm-view.ts';
import { sceneStatusOf } from '../previews/previews.ts';
import { REGISTRY } from '../registry/registry.ts';
import { createSample } from './sample.ts';

async function sample(registry = REGISTRY) {
  const table = Object.assign(new Table(), { registry });
  await createSample(table.path, registry);
  await table.reopen();
  return table;
}

test('the sample opens in mid-fight, keeps its secrets, and every link in it leads somewhere', async () => {
  const table = await sample();
  expect(await table.play('info')).toMatchObject({ map: 'The Toll Bridge', turn: 4 });
  expect(JSON.stringify(await table.play('view players'))).not.toMatch(
    /Pike|Takings|wrist|Passenger|Harbourmaster|Parishioner|Okafor|Dace|Imre|dead gather|"infected":true/,
  );
  const { character, map, page, track, table: tables } = table.state();
  const names = [...character, ...map, ...page, ...track, ...tables].map(({ name }) => name.toLowerCase());
  const links = [...table.campaign.writings.values()].flatMap(linksIn);
  expect([links.length > 8, links.filter((link) => !names.includes(link))]).toEqual([true, []]);
  await table.campaign.close();
});

test("nobody starts overloaded, and Ansel's fever comes before the ferry", async () => {
  const table = await sample();
  const upcoming = () =>
    sceneStatusOf(table.campaign.snapshot()).upcoming.filter(({ label }) => /Ansel|ferry/.test(label));
  expect(upcoming().map(({ at, label }) => `${momentOf(at)} ${label}`)).toEqual([
    'day 3, 01:00 Ansel: symptoms',
    'day 3, 06:00 The ferry sounds its horn, and casts off',
  ]);
  expect(JSON.stringify((await new GmView(table.campaign).everything()).summaries)).not.toContain('Overloaded');
  await table.campaign.close();
});

test('a build without survival has the first two evenings', async () => {
  const table = await sample({ ...REGISTRY, ruleSets: REGISTRY.ruleSets.filter(({ id }) => id !== 'survival') });
  expect(
    table
      .state()
      .map.map(({ name }) => name)
      .sort(),
  ).toEqual(['Garage', 'Pharmacy', 'Sallow', "St Anne's", 'The Toll Bridge']);
  await table.campaign.close();
});
