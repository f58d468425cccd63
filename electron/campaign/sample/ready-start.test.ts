import { expect, test } from 'vitest';
import { Table } from '../../testing/table.ts';
import { createReadyStart } from './ready-start.ts';

async function ready(ruleSets, seed) {
  const table = new Table();
  await createReadyStart(table.path, { name: 'Ready', ruleSets: ruleSets.split(','), shelf: seed % 2 === 0, seed });
  await table.reopen();
  return table;
}

test.each([
  ['skirmish,overland,siege', 0],
  ['skirmish,overland,survival,siege', 1],
  ['skirmish', 2],
  ['skirmish,siege', 3],
  ['survival,siege', 4],
  ['overland,survival', 5],
  ['survival', 6],
  ['survival,overland,siege', 7],
])('a ready start under %s opens on a fair fight, with its page', async (ruleSets, seed) => {
  const table = await ready(ruleSets, seed);
  const { character, map, page } = table.state();
  const party = character.filter(({ side }) => side === 'player');
  expect(party.map(({ at }) => at.map)).toEqual(Array(4).fill(page[0].map));
  expect(map.length).toBe(ruleSets.includes('overland') ? 2 : 1);
  const { won } = await table.play('forecast runs=60');
  expect(won.value).toBeGreaterThan(0.85);
  expect(JSON.stringify(await table.play('view players'))).not.toContain('do not know');
  await table.campaign.close();
});

test('with Overland alone it opens in the town, on a square that can be scavenged', async () => {
  const table = await ready('overland,siege', 8);
  expect(['found', 'nothing']).toContain(await table.outcome(`scavenge ${table.state().character[0].name}`));
  await table.campaign.close();
});
