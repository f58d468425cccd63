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
    /Pike|Takings|bitten the night|Passenger \d|"infected":true/,
  );
  const { character, map, page } = table.state();
  const names = [...character, ...map, ...page].map(({ name }) => name.toLowerCase());
  const links = [...table.campaign.writings.values()].flatMap(linksIn);
  expect([links.length > 8, links.filter((link) => !names.includes(link))]).toEqual([true, []]);
  const { wipe } = await table.play('forecast runs=200 hidden');
  expect(wipe.value).toBeLessThan(0.35);
  await table.campaign.close();
});

test('the party can go from the bridge through the town to the ferry', async () => {
  const table = await sample();
  await table.play('ceasefire');
  await table.refused('travel Odile W7', 'not beside');
  await table.play('travel Odile,Brannock,Wren,Ansel W7 gather');
  expect([(await table.play('info')).map, (await table.sheet('Ansel')).at]).toEqual(['Sallow', 'A6']);
  expect((await table.play('route A6 L2')).length).toBeLessThan(20);
  await table.play('place Odile L2\ntravel Odile\nscene "The Boathouse"');
  expect([(await table.sheet('Odile')).at, (await table.play('route A6 Q6')).length]).toEqual(['A6', 16]);
  await table.invalid('route E3 A6', 'no way');
  expect((await table.play('place Odile F5\nopen Odile\nroute E3 A6')).length).toBeGreaterThan(0);
  await table.campaign.close();
});

test("nobody starts overloaded, and Ansel's fever comes before the ferry", async () => {
  const table = await sample();
  const upcoming = () =>
    sceneStatusOf(table.campaign.snapshot()).upcoming.filter(({ label }) => !/rations/.test(label));
  expect(upcoming().map(({ at, label }) => `${momentOf(at)} ${label}`)).toEqual([
    'day 3, 01:00 Ansel: symptoms',
    'day 3, 06:00 The ferry sounds its horn, and casts off',
  ]);
  expect(JSON.stringify((await new GmView(table.campaign).everything()).summaries)).not.toContain('Overloaded');
  await table.campaign.close();
});

test('a build without survival has the first two chapters', async () => {
  const table = await sample({ ...REGISTRY, ruleSets: REGISTRY.ruleSets.filter(({ id }) => id !== 'survival') });
  expect(
    table
      .state()
      .map.map(({ name }) => name)
      .sort(),
  ).toEqual(['Sallow', 'The Toll Bridge']);
  await table.campaign.close();
});
