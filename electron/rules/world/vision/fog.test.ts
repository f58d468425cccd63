import { describe, expect, test } from 'vitest';
import { VISIBILITY } from '#shared/views/players-view.ts';
import { newTable } from '../../../testing/table.ts';

/** A corridor with a shut door half way along. */
const CORRIDOR = 'map Hall skirmish 6x1\ndoor 3,0:3,1\nadd Ana at=C1\nfog on';
const LETTERS = { [VISIBILITY.now]: 'N', [VISIBILITY.before]: 'b', [VISIBILITY.never]: '-' };

async function visibilityAfter(table, script = '') {
  const { map } = await table.play(`${script}\nview players`);
  return map.lights.map((row) => row.replace(/./g, (digit) => LETTERS[digit])).join('/');
}

test('the party sees now, remembers, and has never seen; undo takes the memory back', async () => {
  const table = await newTable('skirmish', CORRIDOR);
  expect(await visibilityAfter(table)).toBe('NNN---');
  expect(await visibilityAfter(table, 'open Ana')).toBe('NNNNNN');
  expect(await visibilityAfter(table, 'shut Ana')).toBe('NNNbbb');
  await table.reopen();
  expect(await visibilityAfter(table)).toBe('NNNbbb');
  expect(await visibilityAfter(table, 'undo\nundo')).toBe('NNN---');
  expect(await visibilityAfter(table, 'redo\nredo')).toBe('NNNbbb');
});

test("the GM's hand outranks sight, until the cells are forgotten", async () => {
  const table = await newTable('skirmish', CORRIDOR);
  expect(await visibilityAfter(table, 'fog brush reveal F1\nfog brush hide A1')).toBe('-NN--N');
  expect(await visibilityAfter(table, 'fog brush forget A1:F1')).toBe('NNN---');
  expect(await visibilityAfter(table, 'undo')).toBe('-NN--N');
});

test('sight has a range, and the memory moves with a resize', async () => {
  const table = await newTable('skirmish', 'map Hall skirmish 8x1\nadd Ana at=A1\nfog on sight=1');
  expect(await visibilityAfter(table)).toBe('NN------');
  expect(await visibilityAfter(table, 'set Ana at=F1')).toBe('bb--NNN-');
  expect(await visibilityAfter(table, 'resize map left=2')).toBe('--bb--NNN-');
});

test('only living survivors lift the fog', async () => {
  const table = await newTable('skirmish', `${CORRIDOR}\nadd Zed side=zombie at=E1\nadd Nan side=npc at=F1`);
  expect(await visibilityAfter(table)).toBe('NNN---');
});

test('a zombie in a remembered room is not shown', async () => {
  const table = await newTable('skirmish', `${CORRIDOR}\nadd Zed side=zombie at=F1`);
  const shownAfter = async (line) => (await table.play(`${line}\nview players`)).map.tokens.map(({ name }) => name);
  expect([await shownAfter('open Ana'), await shownAfter('shut Ana')]).toEqual([['Ana', 'Zed'], ['Ana']]);
});

describe.each(['skirmish', 'survival'])('in %s the players see the same', (rules) => {
  const SHUT_IN = `map Yard ${rules} 12x8\nroom B2:D4\nadd Ana at=C3\nfog on`;

  test.each([
    'paint water H2:J5',
    'room H2:J5',
    'door 7,1:7,2 open\nwindow 8,1:8,2',
    'pin H2 Xyzzy "a note"',
    'loot H2 lying=Food',
    'add Xyzzy side=zombie at=H2',
    'spawn 5 J6',
    'add Xyzzy side=zombie at=J6\nplace Xyzzy H2',
    'link H2 Yard J6',
  ])('after %j under the fog', async (edit) => {
    const table = await newTable(rules, SHUT_IN);
    const before = await table.play('view players');
    expect(await table.play(`${edit}\nview players`)).toEqual(before);
  });

  test('whichever stretch of wall is a secret door', async () => {
    const table = await newTable(rules, SHUT_IN);
    const before = await table.play('view players');
    for (const { points } of table.state().wall) {
      const [x1, y1, x2, y2] = points;
      const end = rules === 'skirmish' ? [(x1 + x2) / 2, (y1 + y2) / 2] : [x2, y2];
      expect(await table.play(`door ${x1},${y1}:${end} locked secret\nview players`)).toEqual(before);
    }
    expect(before.map.walls.length).toBeGreaterThan(3);
  });
});

test('the players cannot tell a locked door from a shut one', async () => {
  const table = await newTable('skirmish', CORRIDOR);
  const before = await table.play('view players');
  expect(await table.play('edit door 3,0.5 locked\nview players')).toEqual(before);
});
