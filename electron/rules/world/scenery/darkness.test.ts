import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { newTable } from '../../../testing/table.ts';

const street = (rules) => `map Street ${rules} 16x3\nfog on sight=0\nadd Ana at=A2\nadd Lurker side=zombie at=E2`;

async function seenAfter(table, lines) {
  return (await table.play(`${lines}\nview players`)).map.tokens.map(({ name }) => name).join();
}

async function litAmong(table, cells) {
  const lit = [];
  for (const cell of cells.split(' ')) if ((await table.play(`cell ${cell}`)).lit) lit.push(cell);
  return lit.join(' ');
}

describe.each(['skirmish', 'survival'])('in %s', (rules) => {
  test('night falls at 20:00 and lifts at 06:00', async () => {
    const table = await newTable(
      rules,
      `${street(rules)}\ndark night\nremove Lurker\nadd Bo side=npc at=E2\nset Bo group=Us\nset Ana group=Us`,
    );
    const [hour] = (await table.play('info')).time.split(':').map(Number);
    expect(await seenAfter(table, `wait ${(20 - hour) * 60 - 1}m`)).toBe('Ana,Bo');
    expect(await seenAfter(table, 'wait 1m')).toBe('Ana');
    expect(await seenAfter(table, 'wait 599m')).toBe('Ana');
    expect(await seenAfter(table, 'wait 1m')).toBe('Ana,Bo');
  });

  test('a lamp lights its radius, a wall stops it, and 0 takes it away', async () => {
    const table = await newTable(rules, `${street(rules)}\ndark on`);
    expect(await seenAfter(table, '')).toBe('Ana');
    expect(await seenAfter(table, 'lamp G2 2')).toBe('Ana,Lurker');
    expect(await litAmong(table, 'D2 E2 I2 J2')).toBe('E2 I2');
    await table.play('prop tree H1\nprop tree H2\nprop tree H3');
    expect(await litAmong(table, 'E2 I2')).toBe('E2');
    expect(await seenAfter(table, 'lamp G2 0')).toBe('Ana');
    await table.invalid('lamp G2 0', 'no lamp at G2');
    expect(await seenAfter(table, 'place Lurker B2')).toBe('Ana,Lurker');
  });

  test("the shelf's flashlight lights its bearer, and goes on shining where it is dropped", async () => {
    const table = await newTable(rules, `${street(rules)}\nshelf\ndark on`);
    expect(await seenAfter(table, 'give Ana Flashlight')).toBe('Ana,Lurker');
    expect(await litAmong(table, 'F2 G2')).toBe('F2');
    expect(await seenAfter(table, 'drop Ana Flashlight')).toBe('Ana,Lurker');
  });

  test('fire lights the cells round it, and a flare burns out', async () => {
    const table = await newTable(rules, `${street(rules)}\nshelf\ndark on\nremove Lurker\napply Fire M2`);
    expect(await litAmong(table, 'I2 J2 P2')).toBe('J2 P2');
    await table.play('lift Fire M2\ngive Ana "Road Flare"\nuse Ana "Road Flare"');
    expect(await litAmong(table, 'G2 H2')).toBe('G2');
    await table.play('turn\n'.repeat(11));
    expect(await litAmong(table, 'A2 G2')).toBe('');
  });

  test('someone hidden carries no light', async () => {
    const table = await newTable(rules, `${street(rules)}\nshelf\ndark on`);
    expect(await seenAfter(table, 'add Spy side=npc at=F2 hidden=on gear=Flashlight')).toBe('Ana');
  });
});

test.each([
  ['skirmish', 'attack Ana Lurker', -2],
  ['survival', 'strike Ana Lurker', -1],
])('in %s an attack on an unlit target has a labelled penalty', async (rules, line, value) => {
  const table = await newTable(rules, `${street(rules)}\ndark on\nplace Lurker B2`);
  const penaltiesAfter = async (lines) => {
    await table.play(`${lines}\n${line}`);
    const [{ events }] = await table.campaign.entries([table.campaign.position.head]);
    await table.play('undo');
    return events
      .flatMap(({ rolls = [] }) => rolls)
      .flatMap(({ modifiers = [], target }) => [...modifiers, ...(target?.parts ?? [])])
      .filter(({ label }) => label === 'dark');
  };
  expect(await penaltiesAfter('')).toEqual([{ label: 'dark', value }]);
  expect(await penaltiesAfter('lamp C2 1')).toEqual([]);
});

test('a town cannot be dark', async () => {
  await (await newTable('overland', 'map Town overland 4x4')).invalid('dark on', 'no fight map');
});

test('the lights of a Universal VTT file become lamps', async () => {
  const table = await newTable('skirmish');
  const path = join(table.folder, 'cellar.dd2vtt');
  const resolution = { map_origin: { x: 2, y: 1 }, map_size: { x: 10, y: 4 }, pixels_per_grid: 70 };
  const lights = [
    { position: { x: 4.5, y: 2.5 }, range: 2.6 },
    { position: { x: 90, y: 2 }, range: 5 },
  ];
  writeFileSync(path, JSON.stringify({ resolution, line_of_sight: [], portals: [], lights }));
  await table.play(`import map "${path}" rules=skirmish\ndark on`);
  expect(table.state().site.map(({ at, lamp }) => [at.x, at.y, lamp])).toEqual([[2, 1, 3]]);
  expect(await litAmong(table, 'F2 G2')).toBe('F2');
});

test('the party sleeps until dawn, and the watch is shared out', async () => {
  const table = await newTable('skirmish', 'map House skirmish 4x4');
  await table.invalid('sleep', 'no party');
  const [hour] = (await table.play('add Ana at=A1\nadd Bo at=B1\ninfo')).time.split(':').map(Number);
  await table.play(`wait ${22 - hour}h`);
  expect(await table.text('sleep watch=Ana,Bo')).toContain('On watch: Ana from 22:00, Bo from 02:00');
  expect(await table.play('info')).toMatchObject({ day: 2, time: '06:00' });
  expect(await table.play('sleep\ninfo')).toMatchObject({ day: 3, time: '06:00' });
});

test('what is scheduled in the night wakes them', async () => {
  const table = await newTable('skirmish', 'map House skirmish 4x4\nadd Ana at=A1\nschedule 3h The roof falls in');
  expect(await table.play('sleep')).toMatchObject({ stopped: true });
  expect((await table.play('info')).day).toBe(1);
});
