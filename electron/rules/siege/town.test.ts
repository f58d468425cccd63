import { expect, test } from 'vitest';
import { gameOf } from '#engine/draft.ts';
import { campaignOf, currentMap } from '#engine/in-force.ts';
import { cellName, sameCell } from '#shared/grid/cell.ts';
import type { Goods } from '#shared/model/kinds/fields.ts';
import type { Character } from '#shared/model/records.ts';
import { marksOf } from '#world/board/board.ts';
import { newTable, type Table } from '../../testing/table.ts';
import { SQUARE } from '../overland/square.ts';
import { SURVIVOR } from '../overland/survivor.ts';

const STILL = 'rule siege.wandering off\nmap Town overland 12x5';

function hordesOf(table: Table): Record<string, number> {
  const sites = [...table.campaign.state.site.values()].filter((site) => SQUARE.of(site).horde > 0);
  return Object.fromEntries(sites.map((site) => [cellName(site.at), SQUARE.of(site).horde]));
}

/** Where the GM's arrows say that the hordes will be. */
function promised(table: Table): Record<string, number> {
  const game = gameOf(table.campaign.snapshot());
  const marks = marksOf(game, currentMap(game));
  const after: Record<string, number> = {};
  for (const { cell, count } of marks.filter(({ kind }) => kind === 'horde')) {
    const to = cellName(marks.find((mark) => mark.kind === 'heading' && sameCell(mark.cell, cell))?.to ?? cell);
    after[to] = (after[to] ?? 0) + count;
  }
  return after;
}

function stashOf(table: Table): Goods {
  return campaignOf(gameOf(table.campaign.snapshot())).stash;
}

function named(table: Table, who: string): Character {
  const found = [...table.campaign.state.character.values()].find(({ name }) => name === who);
  if (!found) throw new Error(`There is no ${who}.`);
  return found;
}

test('hordes go toward the loudest noise, merge, keep off water, and forget it after a turn', async () => {
  const table = await newTable(
    'overland,siege',
    `${STILL}\npaint water H1:H5\nhorde A1 3\nhorde A3 4\nhorde I2 5\npaint water B1\npaint water B3\nnoise A5 4\nnoise D2 5\nturn`,
  );
  expect(hordesOf(table)).toEqual({ A2: 7, I2: 5 });
  await table.play('turn');
  expect(hordesOf(table)).toEqual({ A2: 7, I2: 5 });
});

test('a gun in town is heard three squares away, and a machete is not', async () => {
  const table = await newTable('overland,siege', `${STILL}\nadd Ana at=A1\nhorde D1 2\nhorde E2 2\nhorde A1 1`);
  await table.play('rule siege.lunge 0\ndefend A1 Ana=Machete dice=6\nturn');
  expect(hordesOf(table)).toEqual({ D1: 2, E2: 2 });
  await table.play('horde A1 1\ndefend A1 Ana=Pistol dice=6,1\nturn');
  expect(hordesOf(table)).toEqual({ C1: 2, E2: 2 });
});

test.each([
  ['turns', '', 'turn'],
  ['turns that begin off the hour', 'wait 5h', 'turn'],
  ['waits', 'wait 5h', 'wait 6h'],
])('the arrows are where the hordes really go, through %s', async (_, first, passing) => {
  const hordes = ['B2', 'D3', 'H8', 'K9', 'N2', 'P14', 'C15', 'E14'].map((cell, size) => `horde ${cell} ${size + 1}`);
  const table = await newTable('overland,siege', `map Town overland 16x16\n${hordes.join('\n')}\n${first}`);
  const seen = new Set<string>();
  for (let turn = 0; turn < 12; turn += 1) {
    const expected = promised(table);
    await table.play(passing);
    expect(hordesOf(table)).toEqual(expected);
    seen.add(JSON.stringify(expected));
  }
  expect(seen.size).toBeGreaterThan(6);
});

test('hordes of one size gather at night too', async () => {
  const table = await newTable('overland,siege', 'map Town overland 9x9\nwait 13h\nhorde D4 5\nhorde E4 5\nturn');
  expect(hordesOf(table)).toEqual({ D4: 10 });
});

test.each(['', 'fog on'])('players learn nothing of a horde that they have not seen (%j)', async (setting) => {
  const table = await newTable('overland,siege', `${STILL}\nadd Ana at=A1\n${setting}\nhorde J1 777\nnoise F1 9\nturn`);
  expect(hordesOf(table)).toEqual({ I1: 777 });
  expect(JSON.stringify(await table.play('view players'))).not.toMatch(/777/);
  await table.play('horde C1 888\nnoise A1 2\nturn');
  expect(JSON.stringify(await table.play('view players'))).toMatch(/888/);
});

test('a party that stays put is found, and that stops a wait', async () => {
  const table = await newTable('overland,siege', 'map Town overland 9x9\nadd Ana at=E5');
  expect(await table.play('wait 168h')).toMatchObject({ stopped: true });
  expect(hordesOf(table).E5).toBeGreaterThan(0);
});

test('one can get through any defence, and shelter makes that less likely', async () => {
  const table = await newTable('overland,siege', `${STILL}\nadd Ana at=A1\nhorde A1 4`);
  await table.play('defend A1 Ana=Machete dice=6,8,4');
  expect(SURVIVOR.of(named(table, 'Ana'))).toMatchObject({ scrapes: 1, infection: { known: false } });
  await table.play('undo 2\ncamp Ana\nhorde A1 4\ndefend A1 Ana=Machete dice=6,5');
  expect(SURVIVOR.of(named(table, 'Ana')).scrapes).toBe(0);
});

test.each([
  ['on open ground', '', 8],
  ['in a large building', 'paint large A1', 24],
  ['while someone bleeds', 'set Ana scrapes=1', 16],
])('the chance of a lunge %s explains itself', async (_, setting, chance) => {
  const table = await newTable('overland,siege', `${STILL}\nadd Ana at=A1\n${setting}\nhorde A1 4`);
  expect(await table.text('defend A1 Ana=Machete dice=6,99')).toContain(`lunge 99, needing ${chance} or less`);
});

test.each([1, 3, 8])('a loud weapon has %i of the squares around checked', async (squares) => {
  const table = await newTable(
    'overland,siege',
    `${STILL}\nrule siege.lunge 0\nrule siege.stirred ${squares}\nadd Ana at=C3\nhorde C3 1`,
  );
  await table.play(`defend C3 Ana=Pistol dice=6${',1'.repeat(squares)}`);
  const [{ events }] = await table.campaign.entries([table.campaign.position.head]);
  expect(events.find(({ kind }) => kind === 'noise').rolls).toHaveLength(squares);
});

test('a square is picked clean after three finds, and a find is the lower of two rolls', async () => {
  const table = await newTable('overland,siege', `${STILL}\npaint suburb A1\nadd Ana at=A1 maxAp=5\nturn`);
  await table.play(`scavenge Ana dice=1\n${'scavenge Ana dice=10,20,4\n'.repeat(3)}`);
  expect([named(table, 'Ana').pack.wood, named(table, 'Ana').pack.car]).toEqual([6, undefined]);
  await table.refused('scavenge Ana', /picked clean/);
  await table.play('ruleset siege off\nscavenge Ana dice=10,20');
  expect(named(table, 'Ana').pack.car).toBe(1);
});

test('a drive burns half a Fuel, a walk none, and an empty car goes no further than feet', async () => {
  const table = await newTable('overland,siege', `${STILL}\npaint road A1:L1\nadd Ana at=A1 gear=Car,Fuel`);
  await table.play('move Ana C1 dice=1\nmove Ana F1 dice=1');
  expect(named(table, 'Ana').pack.fuel).toBe(0.5);
  await table.play('move Ana I1 dice=1\nturn');
  await table.refused('move Ana L1', /cannot reach/);
});

test.each([
  ['overland,siege', [3, 2]],
  ['overland', [5, 0]],
])('under %s the kills of a round go %j', async (rules, kills) => {
  const table = await newTable(rules, 'map Town overland 3x3\nadd Ana at=A1\nadd Bo at=A1\nhorde A1 5');
  await table.play(`defend A1 Ana=Machete dice=6${rules === 'overland' ? '' : ',100'}`);
  expect(['Ana', 'Bo'].map((who) => SURVIVOR.of(named(table, who)).kills)).toEqual(kills);
});

const HAVEN = `${STILL}\nadd Ana at=C3 gear=Machete,Wood*9,Scrap*4,Food*2\nadd Bo side=npc at=C3\nclaim Ana Mill\nstow`;

test('there is one haven, on ground that can be lived on', async () => {
  const table = await newTable('overland,siege', `${HAVEN}\npaint road A1\nadd Cy at=A1`);
  await table.invalid('claim Cy', /Mill already/);
  await table.refused('job Cy guard', /not living at Mill/);
  await table.play('abandon');
  await table.refused('claim Cy', /no place to live/);
});

test("a haven takes its pin's name, and those indoors on its fight map stow, work and eat", async () => {
  const table = await newTable(
    'overland,skirmish,siege',
    `map Inside skirmish 6x6\nadd Bo side=npc at=E5\n${STILL}\nadd Ana at=C3 gear=Food*3,Water*3\nlink C3 Inside A1 label=Mill`,
  );
  expect(await table.text('claim Ana')).toMatch(/for the party: Mill/);
  await table.play('travel Ana C3\nstow\njob Bo guard\nwait 20h');
  expect(stashOf(table)).toEqual({ food: 1, water: 1 });
  for (const name of ['Ana', 'Bo']) expect(named(table, name)).toMatchObject({ hunger: 0, thirst: 0 });
});

test('a turn in town gives back the AP of the last fight, to those who spent it in town', async () => {
  const table = await newTable(
    'overland,skirmish,siege',
    `map Inside skirmish 6x6\nadd Ana at=A1\nadd Bo at=F6\nwalk Ana B1\nwalk Bo F5\n${STILL}\nplace Ana C3\nturn`,
  );
  expect(['Ana', 'Bo'].map((name) => named(table, name).blocks.skirmish.ap)).toEqual([4, 3]);
});

test('a work takes materials and a builder, and then yields each day to residents who eat', async () => {
  const table = await newTable('overland,siege', `${HAVEN}\nbuild "rain barrel"\nturn`);
  expect(stashOf(table)).toEqual({ wood: 9, scrap: 2, food: 2 });
  await table.refused('build lookout', /not finished/);
  await table.play('job Bo builder\nturn');
  expect(await table.text('turn')).toMatch(/rain barrel at Mill is finished/);
  await table.refused('build infirmary', /from the stash/);
  expect(stashOf(table).food).toBeUndefined();
  expect(named(table, 'Bo')).toMatchObject({ hunger: 0, thirst: 1 });
  await table.play('wait 24h');
  expect(named(table, 'Bo')).toMatchObject({ hunger: 1, thirst: 0 });
  expect(await table.text('wait 96h')).toMatch(/Bo has gone without for too long/);
});

test("a job takes 2 of a player's AP, and a guard and walls shelter the defenders", async () => {
  const table = await newTable('overland,siege', `${HAVEN}\njob Ana builder\nbuild walls\n${'turn\n'.repeat(4)}`);
  await table.refused('camp Ana', /AP/);
  await table.play('job Ana guard\nhorde C3 30');
  expect(await table.text('defend C3 Ana=Machete')).toMatch(/TT 2 \+ 2 walls \+ 1 guards/);
});

test('a lookout shows the players hordes within four squares', async () => {
  const table = await newTable(
    'overland,siege',
    `${HAVEN}\njob Bo builder\nbuild lookout\nturn\nhorde G3 777\nhorde H3 888`,
  );
  expect(JSON.stringify(await table.play('view players'))).not.toMatch(/777/);
  const seen = JSON.stringify(await table.play('turn\nview players'));
  expect([/777/.test(seen), /888/.test(seen)]).toEqual([true, false]);
});

test('a party with nobody on watch is caught asleep', async () => {
  const table = await newTable('overland,siege', `${STILL}\nadd Ana at=A1\nwait 13h\nhorde B1 30\nnoise A1 1`);
  expect(await table.play('sleep')).toMatchObject({ stopped: true });
  expect(await table.text('defend A1 Ana=Machete')).toMatch(/caught asleep/);
  await table.play('undo 2\nsleep watch=Ana');
  expect(await table.text('defend A1 Ana=Machete')).not.toMatch(/caught asleep/);
});

test('the director suggests a complication after four quiet turns, to the GM alone', async () => {
  const table = await newTable('overland,siege', `${STILL}\nadd Ana at=A1\nturn\nturn\nturn`);
  await table.invalid('suggestion take', /nothing to suggest/);
  await table.play('turn');
  const passed = await table.text('suggestion another');
  const taken = await table.text('suggestion take');
  const seen = JSON.stringify(await table.play('view players'));
  const rows = table.campaign.state.table.get('complications')?.rows.map(({ text }) => text) ?? [];
  expect(rows.filter((text) => passed.includes(text) && !seen.includes(text))).toHaveLength(1);
  expect(rows.filter((text) => taken.includes(text) && seen.includes(text))).toHaveLength(1);
  await table.invalid('suggestion take', /nothing to suggest/);
});

test('a mauling brings a respite, and scratches that are far apart do not', async () => {
  const table = await newTable('overland,siege', `${STILL}\nadd Ana at=A1 tt=9`);
  await table.play('hurt Ana 1\nturn\nturn\n'.repeat(3));
  await table.invalid('suggestion take', /nothing to suggest/);
  await table.play(`${'hurt Ana 1\n'.repeat(3)}turn`);
  const taken = await table.text('suggestion take');
  expect(table.campaign.state.table.get('respites')?.rows.filter(({ text }) => taken.includes(text))).toHaveLength(1);
});
