import { expect, test } from 'vitest';
import { GmView } from '../../campaign/gm/gm-view.ts';
import { newTable } from '../../testing/table.ts';

const YARD = 'map Yard skirmish 12x8\nadd Quin at=A1';

test('a walk is 2 squares for 1 AP, a run 5 for 2, and spare points are lost', async () => {
  const table = await newTable('skirmish', YARD);
  await table.refused('walk Quin D1', '3 squares away');
  await table.refused('run Quin G1', '6 squares away');
  expect(await table.play('walk Quin C3\nrun Quin H8\nsheet Quin')).toMatchObject({ at: 'H8', ap: 1 });
  await table.refused('run Quin H5', 'has 1 AP, and needs 2');
  expect(await table.play('turn\nsheet Quin')).toMatchObject({ ap: 4 });
  expect(await table.play('rule skirmish.spareAp kept\nturn\nsheet Quin')).toMatchObject({ ap: 8 });
});

test('a diagonal needs both its sides to be walkable', async () => {
  const table = await newTable('skirmish', `${YARD}\npaint crate B1`);
  expect((await table.play('route A1 B2')).length).toBe(2);
  await table.play('paint water A2');
  await table.refused('walk Quin B2', 'no way through');
  await table.invalid('route A1 B2', 'no way to walk');
});

test('allies can be passed and foes cannot, and nobody shares a square', async () => {
  const table = await newTable('skirmish', `${YARD}\npaint wall A2:L2\nadd Ana at=B1\nadd Bandit side=npc at=D1`);
  await table.refused('walk Quin B1', 'Ana is standing on B1');
  await table.refused('add Bo at=B1', 'Ana is standing on B1');
  await table.play('walk Quin C1');
  await table.refused('walk Quin E1', 'no way through');
});

test('each terrain is walked on, seen over and used as cover as the table says', async () => {
  const table = await newTable('skirmish', YARD);
  const found = {};
  for (const terrain of [
    'floor',
    'grass',
    'road',
    'bush',
    'debris',
    'crate',
    'water',
    'wall',
    'building',
    'obstacle',
  ]) {
    await table.play(`paint ${terrain} B1`);
    const allows = async (line) => (await table.answer(`odds ${line}`)).ok;
    const traits = {
      walk: await allows('walk Quin B1'),
      see: (await table.play('sight A1 C1')).clear,
      cover: await allows('crouch Quin'),
    };
    found[terrain] = Object.keys(traits)
      .filter((trait) => traits[trait])
      .join(' ');
  }
  expect(found).toEqual({
    floor: 'walk see',
    grass: 'walk see',
    road: 'walk see',
    bush: 'walk see cover',
    debris: 'walk see cover',
    crate: 'see cover',
    water: 'see',
    wall: '',
    building: '',
    obstacle: 'cover',
  });
});

test('crouching is free, counts once, and lasts until the character moves', async () => {
  const table = await newTable('skirmish', `${YARD}\npaint crate B2\ncrouch Quin`);
  await table.refused('crouch Quin', 'already crouching');
  expect(await table.play('turn\nsheet Quin')).toMatchObject({ defense: 10, ap: 4 });
  expect(await table.play('walk Quin B1\nsheet Quin')).toMatchObject({ defense: 9 });
});

test('the window is shown exactly the squares that a click can reach', async () => {
  const table = await newTable('skirmish', `${YARD}\npaint wall B1:B2,D4:F4\nadd Ana at=A3\nadd Bandit side=npc at=C4`);
  const window = new GmView(table.campaign);
  const quin = table.state().character.find(({ name }) => name === 'Quin');
  const clickable = [];
  for (let y = 0; y < 8; y++) {
    for (let x = 0; x < 12; x++) {
      const { command, refusal } = window.queries.point({ who: quin.id, place: { map: quin.at.map, x, y } }) ?? {};
      if (command?.args.to && !refusal) clickable.push({ cell: { x, y }, band: command.verb === 'walk' ? 0 : 1 });
    }
  }
  expect(clickable).toContainEqual({ cell: { x: 2, y: 2 }, band: 1 });
  expect(window.queries.sheet(quin.id).reach.toSorted((a, b) => a.cell.y - b.cell.y || a.cell.x - b.cell.x)).toEqual(
    clickable,
  );
});
