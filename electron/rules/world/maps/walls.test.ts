import { expect, test } from 'vitest';
import { newTable } from '../../../testing/table.ts';

/** A room of nine squares, with Ana inside its east wall and a zombie three squares beyond. */
const HOUSE = 'map Yard skirmish 9x6\nroom B2:D4\nadd Ana at=D3\nadd Zed side=zombie at=G3';
const GAP = '4,2:4,3';
const SHOT = 'attack Ana Zed with=Pistol dice=1,20';

async function passage(table, from, to) {
  return {
    seen: (await table.play(`sight ${from} ${to}`)).clear,
    walked: (await table.answer(`route ${from} ${to}`)).error === undefined,
  };
}

const linesOf = (table, kind) => table.state().wall.flatMap((wall) => (wall.kind === kind ? [wall.points] : []));

test.each([
  ['a wall', '', false, false],
  ['a window', `window ${GAP}`, true, false],
  ['a shut door', `door ${GAP}`, false, false],
  ['a locked door', `door ${GAP} locked`, false, false],
  ['a secret door', `door ${GAP} secret`, false, false],
  ['an open door', `door ${GAP} open`, true, true],
  ['an open secret door', `door ${GAP} open secret`, true, true],
  ['a gap', `unwall ${GAP}`, true, true],
  ['a door that is walled up', `door ${GAP} open\nwall ${GAP}`, false, false],
])('%s governs sight, shots and walking alike', async (_, drawing, seen, walked) => {
  const table = await newTable('skirmish', `${HOUSE}\n${drawing}`);
  expect([await passage(table, 'D3', 'G3'), await passage(table, 'G3', 'D3')]).toEqual(Array(2).fill({ seen, walked }));
  expect((await table.answer('walk Ana E3')).error === undefined).toBe(walked);
  if (walked) await table.play('undo');
  if (seen) await table.play(SHOT);
  else await table.refused(SHOT, /see|sight/);
});

test.each(['skirmish', 'survival'])('a room in %s is floor, and is sealed on every side', async (rules) => {
  const table = await newTable(rules, `map Yard ${rules} 6x5\npaint grass A1:F5\nroom B2:D3`);
  expect((await table.play('show map')).rows).toEqual([',,,,,,', ',...,,', ',...,,', ',,,,,,', ',,,,,,']);
  expect(await passage(table, 'B2', 'D3')).toEqual({ seen: true, walked: true });
  for (const inside of ['B2', 'C2', 'D2', 'B3', 'C3', 'D3'])
    for (const outside of ['A1', 'C1', 'E1', 'E3', 'E4', 'C4', 'A4', 'A2'])
      expect(await passage(table, inside, outside), `${inside} ${outside}`).toEqual({ seen: false, walked: false });
});

test('a room built against another keeps the door between them, and doubles no wall', async () => {
  const table = await newTable('skirmish', `${HOUSE}\ndoor ${GAP} open\nroom E2:F4`);
  expect(await passage(table, 'B3', 'F3')).toEqual({ seen: true, walked: true });
  expect(linesOf(table, 'wall').filter(([x1, , x2]) => x1 === 4 && x2 === 4)).toEqual([
    [4, 1, 4, 2],
    [4, 3, 4, 4],
  ]);
});

test('opening and shutting a door cost 1 AP each in skirmish', async () => {
  const table = await newTable('skirmish', `${HOUSE}\ndoor ${GAP}`);
  const { ap } = await table.sheet('Ana');
  expect((await table.play('open Ana\nsheet Ana')).ap).toBe(ap - 1);
  expect(await passage(table, 'D3', 'G3')).toEqual({ seen: true, walked: true });
  await table.invalid('open Ana 4,2.5', 'already open');
  expect((await table.play('shut Ana\nsheet Ana')).ap).toBe(ap - 2);
  expect(await passage(table, 'D3', 'G3')).toEqual({ seen: false, walked: false });
  await table.play('set Ana ap=0');
  await table.refused('open Ana', 'AP');
});

test('a locked door stays shut until the GM unlocks it', async () => {
  const table = await newTable('skirmish', `${HOUSE}\ndoor ${GAP} locked`);
  await table.refused('open Ana', 'locked');
  expect(await table.play('edit door 4,2.5 shut\nopen Ana\nsight D3 G3')).toEqual({ clear: true });
});

test('a secret door has to be pointed at, and is no secret once a survivor opens it', async () => {
  const table = await newTable('skirmish', `${HOUSE}\ndoor ${GAP} secret`);
  await table.invalid('open Ana', 'no door');
  await table.play('open Ana 4,2.5');
  expect(table.state().wall.find(({ kind }) => kind === 'door')).toMatchObject({ state: 'open', secret: false });
});

test('a door is out of reach from afar, and from behind another wall', async () => {
  const table = await newTable('skirmish', `${HOUSE}\ndoor ${GAP}\nset Ana at=B3`);
  await table.refused('open Ana 4,2.5', 'reach');
  await table.play('set Ana at=D3\nwall 3.75,1:3.75,4');
  await table.refused('open Ana 4,2.5', 'reach');
});

test('taking out part of a wall leaves the rest', async () => {
  const table = await newTable('skirmish', 'map Yard skirmish 9x6\nwall 1,1:6,1\nunwall 2,1:4,1');
  expect(linesOf(table, 'wall')).toEqual([
    [1, 1, 2, 1],
    [4, 1, 6, 1],
  ]);
  await table.invalid('unwall 2,1:4,1', 'no wall');
  await table.invalid('edit door 3,1 open', 'no door');
});

test('on hexes a door is free to work until a fight begins, and then takes the action', async () => {
  const table = await newTable(
    'skirmish,survival',
    'map Yard survival 6x5\nroom C2\ndoor 2.0207,2:2.5981,2\nadd Ana at=C2\nadd Zed side=zombie at=C4',
  );
  const strike = 'strike Ana Zed with=Pistol dice=1';
  await table.refused(strike, 'cannot see');
  expect(await table.outcome(`open Ana\n${strike}`)).toBe('miss');
  await table.refused('shut Ana', 'no action left');
  await table.play('turn\nshut Ana');
  await table.refused('open Ana', 'no action left');
});
