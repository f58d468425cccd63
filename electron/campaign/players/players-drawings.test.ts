import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { gameOf } from '#engine/draft.ts';
import { PARTY } from '#shared/model/actors.ts';
import { drawingsOn } from '#world/drawings/drawings.ts';
import { newTable } from '../../testing/table.ts';
import { viewFor } from './players-view.ts';

const YARD = 'map Yard skirmish 12x6\nadd Ana at=A1';
/** The party knows columns A to D, and I to L. */
const FOGGED = `${YARD}\nfog on\nfog brush hide E1:H6\nfog brush reveal A1:D6,I1:L6`;

function drawn({ campaign }, name = 'Yard') {
  const game = gameOf(campaign.snapshot());
  const [map] = game.all('map', (one) => one.name === name);
  return drawingsOn(game, map).map(({ shape, points }) => [shape, ...points]);
}

async function shown(table) {
  return (await viewFor(table.campaign, PARTY)).map.drawings;
}

describe('a drawing', () => {
  test('goes through cells or points, says its size, and is saved and undone', async () => {
    const table = await newTable('skirmish', `${YARD}\ndrawing freehand B2:3,2.25:E2 colour=red`);
    expect(await table.text('drawing circle C3:F3')).toBe('Drew a circle at C3 (radius 3 cells).');
    expect(await table.text('drawing cone 0,0:1.5,2 Blast')).toBe('Drew a cone, Blast, at A1 (2.5 cells).');
    await table.play('undo 2');
    await table.reopen();
    expect(drawn(table)).toEqual([['freehand', 1.5, 1.5, 3, 2.25, 4.5, 1.5]]);
  });

  test('is refused in a sentence when it makes no sense', async () => {
    const table = await newTable('skirmish', YARD);
    await table.invalid('drawing text C3', /Text takes one cell or point, and its words/);
    await table.invalid('drawing circle A1:B1:C1', /origin and a point of its rim/);
    await table.invalid('drawing arrow C3:C3', /An arrow takes two different/);
    await table.invalid('drawing arrow C3:40,1', /is off Yard/);
    await table.invalid(`drawing freehand ${Array(1001).fill('A1').join(':')}`, /at most 1,000 points/);
    await table.invalid('erase drawing C3', /no drawing there/);
    await table.invalid('clear drawings secret', /Yard has no secret drawings/);
  });

  test.each(['skirmish', 'survival'])('is moved, copied and deleted with its %s map', async (rules) => {
    const table = await newTable(rules, `map Yard ${rules} 8x6\ndrawing arrow 1,1:3,2`);
    await table.play('resize map top=2\nduplicate map Yard Copy');
    expect(drawn(table)).toEqual([['arrow', 1, 3, 3, 4]]);
    expect(drawn(table, 'Copy')).toEqual(drawn(table));
    await table.play('delete map Yard');
    expect(table.campaign.state.drawing.size).toBe(1);
  });

  test('is erased alone by a point, and with the others by a line or a clearing', async () => {
    const lines = 'drawing freehand 1,1:9,1\ndrawing arrow 1,1.2:9,1.2\ndrawing text F5 "The long way round" secret';
    const table = await newTable('skirmish', `${YARD}\n${lines}\nerase drawing 5,1.15`);
    const left = () => drawn(table).map(([shape]) => shape);
    expect(left().sort()).toEqual(['freehand', 'text']);
    await table.play('undo\nerase drawing 5,0:5,2');
    expect(left()).toEqual(['text']);
    await table.play('undo\nerase drawing 6.8,4.5');
    expect(left().sort()).toEqual(['arrow', 'freehand']);
    await table.play('undo\nclear drawings public');
    expect(left()).toEqual(['text']);
  });
});

describe('the players', () => {
  test('see no sign of a secret drawing, or of a public one that is all under fog', async () => {
    const table = await newTable('skirmish', FOGGED);
    const before = await viewFor(table.campaign, PARTY);
    await table.play(`drawing arrow A1:C3 Ambush secret
      drawing text F3 Armoury
      drawing circle F3:G3
      drawing arrow E2:H2 Tunnel`);
    expect(await viewFor(table.campaign, PARTY)).toEqual(before);
    await table.play('fog brush reveal F3');
    expect((await shown(table)).flatMap(({ words = [] }) => words)).toEqual(['Armoury']);
  });

  test('get the stretches of a line that are on known ground, whichever way it goes between', async () => {
    const views = [];
    for (const between of ['F1', 'G6:F2']) {
      const table = await newTable('skirmish', `${FOGGED}\ndrawing arrow B3:E3:${between}:H3:K3 Run`);
      views.push(await shown(table));
    }
    expect(views[0]).toEqual(views[1]);
    expect(views[0]).toEqual([
      { shape: 'arrow', colour: 'yellow', points: [8, 2.5, 10.5, 2.5] },
      { shape: 'freehand', colour: 'yellow', points: [1.5, 2.5, 3.9, 2.5], words: 'Run' },
    ]);
  });

  test('see the rim of a circle, and not its centre, when that is under fog', async () => {
    const table = await newTable('skirmish', `${FOGGED}\ndrawing circle E3:G3 Nest`);
    const arcs = await shown(table);
    expect(new Set(arcs.flatMap(({ shape, words = [] }) => [shape, words].flat()))).toEqual(new Set(['freehand']));
    const across = arcs.flatMap(({ points }) => points.filter((_, index) => index % 2 === 0));
    expect([Math.min(...across), Math.max(...across)]).toEqual([2.5, expect.closeTo(3.95, 1)]);
  });

  test('have in their copy just what they see', async () => {
    const table = await newTable('skirmish', `${FOGGED}\ndrawing arrow B3:G3\ndrawing text B2 Trap secret`);
    const path = join(table.folder, 'players.holdout');
    await table.play(`export players "${path}"`);
    table.path = path;
    await table.reopen();
    expect(drawn(table)).toEqual([['freehand', 1.5, 2.5, 3.9, 2.5]]);
  });
});
