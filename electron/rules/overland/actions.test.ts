import { expect, test } from 'vitest';
import { newTable } from '../../testing/table.ts';

import { CHARTS } from './charts.ts';

/** Ana is a Survivor: AP 3, and +1 from half of BA 2 or SS 2. */
function town(script = '') {
  return newTable('overland', `map Town overland 5x5\nadd Ana at=C3 gear=none\n${script}`);
}

test.each([
  ['small', 9],
  ['large', 8],
  ['suburb', 7],
])('%s is scavenged on %i or more, for 1 AP and a roll on its own chart', async (terrain, on) => {
  const table = await town(`paint ${terrain} C3\nset Ana skills=Hunt`);
  expect(await table.outcome(`scavenge Ana dice=${on - 2}`)).toBe('nothing');
  expect(await table.sheet('Ana')).toMatchObject({ ap: 2 });
  await table.refused('hunt Ana', 'nothing to hunt');
  const { rows } = CHARTS.find(({ id }) => id.endsWith(terrain));
  expect(new Set(rows.map(({ text }) => text)).size).toBeGreaterThanOrEqual(20);
  for (const [index, { text, goods }] of rows.entries()) {
    expect(await table.text(`scavenge Ana dice=${on - 1},${index + 1}`)).toContain(text);
    const real = Object.entries(goods).map(([id, count]) => [table.campaign.state.item.get(id).name, count]);
    expect(real.length, text).toBeGreaterThan(0);
    expect((await table.sheet('Ana')).items, text).toEqual(Object.fromEntries(real));
    await table.play('undo');
  }
});

test.each(['road', 'open', 'forest', 'water'])('%s cannot be scavenged', async (terrain) => {
  await (await town(`paint ${terrain} C3`)).refused('scavenge Ana', 'nothing to scavenge');
});

test('what the GM hid on a square is found before the chart', async () => {
  const table = await town('paint suburb C3\nloot C3 hidden=Axe');
  expect((await table.play('scavenge Ana dice=10\nsheet Ana')).items).toEqual({ Axe: 1 });
  await table.invalid('scavenge Ana dice=10', 'd20');
});

test('Improved Scavenge adds twice SS in place of half, only when chosen', async () => {
  const table = await town('paint small C3\nset Ana skills="Improved Scavenge"');
  expect(await table.outcome('scavenge Ana dice=7')).toBe('nothing');
  expect(await table.outcome('scavenge Ana skill="Improved Scavenge" dice=4')).toBe('nothing');
  expect(await table.outcome('scavenge Ana skill="Improved Scavenge" dice=5,1')).toBe('found');
  expect((await table.sheet('Ana')).ap).toBe(0);
});

test('Eagle Eye finds the named item when d6 + SS is over 4, for 2 AP', async () => {
  const table = await town('paint small C3\nset Ana skills="Eagle Eye"');
  await table.invalid('scavenge Ana skill="Eagle Eye"', 'Say what');
  await table.invalid('scavenge Ana item=Axe', 'Only Eagle Eye');
  expect(await table.outcome('scavenge Ana skill="Eagle Eye" item=Axe dice=2')).toBe('nothing');
  const ana = await table.play('undo\nscavenge Ana skill="Eagle Eye" item=Axe dice=3\nsheet Ana');
  expect([ana.ap, ana.items]).toEqual([1, { Axe: 1 }]);
});

test.each([
  ['open', 9],
  ['forest', 8],
  ['water', 7],
])('%s is hunted on %i or more, for 2 AP and one Food', async (terrain, on) => {
  const table = await town(`paint ${terrain} C3\nset Ana skills=Hunt ss=8`);
  expect(await table.outcome(`hunt Ana dice=${on - 2}`)).toBe('nothing');
  expect((await table.sheet('Ana')).items).toEqual({});
  expect(await table.outcome(`undo\nhunt Ana dice=${on - 1}`)).toBe('found');
  expect(await table.sheet('Ana')).toMatchObject({ ap: 1, items: { Food: 1 } });
});

test('Hunt is a skill, and reaches beside only into water', async () => {
  const table = await town('paint water D4:E4\npaint road C3');
  await table.refused('hunt Ana D4', 'does not have');
  await table.play('set Ana skills=Hunt');
  await table.refused('hunt Ana', 'nothing to hunt');
  await table.refused('hunt Ana C2', 'own square');
  await table.refused('hunt Ana E4', 'own square');
  expect(await table.outcome('hunt Ana D4 dice=6')).toBe('found');
});

test('Improved Hunt adds twice BA, for 2 AP', async () => {
  const table = await town('set Ana skills="Improved Hunt"');
  expect(await table.outcome('hunt Ana skill="Improved Hunt" dice=4')).toBe('nothing');
  expect(await table.outcome('undo\nhunt Ana skill="Improved Hunt" dice=5')).toBe('found');
  expect((await table.sheet('Ana')).ap).toBe(1);
});

test('a camp takes 2 AP, on any ground but road and water', async () => {
  const table = await town();
  for (const terrain of ['small', 'large', 'suburb', 'open', 'forest']) {
    expect((await table.play(`paint ${terrain} C3\ncamp Ana\ncell C3`)).camp, terrain).toBe(1);
    expect((await table.sheet('Ana')).ap).toBe(1);
    await table.play('undo');
  }
  for (const terrain of ['road', 'water']) {
    await table.play(`paint ${terrain} C3`);
    await table.refused('camp Ana', 'Nobody can camp');
  }
});

test('camps add up, one to a person, and stay on the square; Improved Camp gives 2', async () => {
  const table = await town('add Bo at=C3 skills="Improved Camp"\nadd Cy class=Soldier at=C3');
  await table.refused('camp Cy', 'does not have');
  expect((await table.play('camp Ana\ncamp Bo skill="Improved Camp"\nsheet Bo')).ap).toBe(1);
  await table.play('turn');
  await table.refused('camp Ana', 'already camped');
  expect((await table.play('move Ana,Bo,Cy C2 dice=1\ncell C3')).camp).toBe(3);
  expect((await table.play('decamp C3\ncell C3')).camp).toBe(0);
});

test('Boy Scout gives each defender 2 TT for 3 AP, and hordes appear there 2d6 smaller', async () => {
  const table = await town('set Ana skills="Boy Scout"\npaint large C3\nadd Bo at=C2\ncamp Ana skill="Boy Scout"');
  expect(await table.sheet('Ana')).toMatchObject({ ap: 0, tt: 2 });
  expect((await table.play('move Bo C3 dice=6,12,3,4')).horde).toBe(5);
  expect((await table.play('cell C3')).camp).toBe(2);
  expect((await table.play('rule overland.boyScout times-defenders\ncell C3')).camp).toBe(4);
});

test("Boy Scout's cost is a ruling, and even a free one is not for someone resting", async () => {
  const table = await town('set Ana skills="Boy Scout"\nrule overland.boyScoutCost 1');
  expect((await table.play('camp Ana skill="Boy Scout"\nsheet Ana')).ap).toBe(2);
  await table.play('undo\nrule overland.boyScoutCost 0\nrest Ana');
  await table.refused('camp Ana skill="Boy Scout"', 'resting');
});

test('a turn refills AP and takes 6 hours, or what is ruled', async () => {
  const table = await town('camp Ana\nturn');
  expect((await table.sheet('Ana')).ap).toBe(3);
  expect(await table.play('info')).toMatchObject({ time: '14:00', turn: 2 });
  expect(await table.play('rule overland.turn 2h\nturn\ninfo')).toMatchObject({ time: '16:00', turn: 3 });
});

test('Rest takes a whole turn, for 1 AP over the maximum in the next; Improved Rest for 2', async () => {
  const table = await town('add Bo at=A1 skills="Improved Rest"\nrest Ana\nrest Bo');
  await table.refused('move Ana C2', 'resting');
  await table.refused('rest Ana', 'resting');
  await table.play('turn');
  expect([(await table.sheet('Ana')).ap, (await table.sheet('Bo')).ap]).toEqual([4, 5]);
  await table.play('give Ana Food\nmove Ana C2 dice=1\neat Ana');
  await table.refused('rest Ana', 'already spent');
  expect((await table.play('turn\nsheet Ana')).ap).toBe(3);
});

test('Rest can remove one scrape instead, for all AP', async () => {
  const table = await town();
  await table.refused('rest Ana scrape', 'no Close Scrape');
  expect(await table.play('set Ana scrapes=2\nrest Ana scrape\nsheet Ana')).toMatchObject({ scrapes: 1, ap: 0 });
  expect((await table.play('turn\nsheet Ana')).ap).toBe(3);
});

test('pooled AP come back only from rest, supplies and Medic, and never above the maximum', async () => {
  const table = await town('rule overland.ap pool\nadd Bo at=C3 skills=Medic\ngive Ana Food\nset Ana ap=0');
  const apAfter = async (script) => (await table.play(`${script}\nsheet Ana`)).ap;
  expect(await apAfter('turn')).toBe(0);
  expect(await apAfter('eat Ana')).toBe(1);
  expect(await apAfter('rest Ana\nturn')).toBe(2);
  expect(await apAfter('medic Bo Ana ap')).toBe(3);
  expect(await apAfter('rest Ana\nturn')).toBe(3);
  await table.refused('medic Bo Ana ap', 'all their AP');
});

test('Food and Water each give back 1 spent AP, or what is ruled', async () => {
  const table = await town('give Ana Food 3\ngive Ana Water');
  expect((await table.play('eat Ana\nsheet Ana')).ap).toBe(3);
  expect((await table.play('camp Ana\neat Ana\nsheet Ana')).ap).toBe(2);
  expect((await table.play('drink Ana\nsheet Ana')).ap).toBe(3);
  const ana = await table.play('rule overland.meal 2\nset Ana ap=0\neat Ana\nsheet Ana');
  expect([ana.ap, ana.items]).toEqual([2, {}]);
});

test('picking up is free, or what is ruled', async () => {
  const table = await town('give Ana Axe\ndrop Ana Axe');
  expect((await table.play('take Ana Axe\nsheet Ana')).ap).toBe(3);
  expect((await table.play('undo\nrule overland.handling 1\ntake Ana Axe\nsheet Ana')).ap).toBe(2);
});

test('Medic gives another on the square 1 AP or removes a scrape, for 1 AP', async () => {
  const table = await town('set Ana skills=Medic\nadd Bo at=C3 ap=1 scrapes=1\nadd Cy at=C2');
  await table.refused('medic Bo Ana ap', 'does not have');
  await table.refused('medic Ana Ana ap', 'another');
  await table.refused('medic Ana Cy ap', 'square');
  await table.play('medic Ana Bo ap\nmedic Ana Bo scrape');
  expect([await table.sheet('Ana'), await table.sheet('Bo')]).toMatchObject([{ ap: 1 }, { ap: 2, scrapes: 0 }]);
  await table.refused('medic Ana Bo scrape', 'no Close Scrape');
});
