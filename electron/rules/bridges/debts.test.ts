// What is owed cannot be dodged, and what one game can do the others can.
import { describe, expect, test } from 'vitest';
import { GmView } from '../../campaign/gm/gm-view.ts';
import { newTable } from '../../testing/table.ts';

const TOWN = 'map Town overland 4x4\nadd Ana at=B2 player=Kim';
const BITES = `set Ana at=A1\nset "Zombie 1" at=B1\n${'attack "Zombie 1" Ana dice=1,20\n'.repeat(2)}`;
const STREET = `map Street skirmish 8x4\n${TOWN}\nhorde B2 1\nzoom in B2 Street`;
const YARD = `map Yard survival 6x6\n${TOWN}\nhorde B2 1\nzoom in B2 Yard\nset Ana at=A1\nset "Zombie 1" at=A2`;
const FIRE =
  'map Yard survival 6x6\nadd Ana at=A1\nadd Bo at=A2\nadd Walker side=zombie at=A3\nstrike Bo Walker dice=1\nignite Ana';
const lastEntry = async ({ campaign }) => (await campaign.entries([campaign.position.head]))[0];

describe("a horde's round", () => {
  test('holds through a wait, a link and a rest', async () => {
    const table = await newTable('overland,skirmish', `map Cellar skirmish 3x3\n${TOWN}\nlink B2 Cellar\nhorde B2 100`);
    await table.refused('wait 1m', 'has not had its round');
    await table.refused('travel Ana gather', 'under attack');
    await table.play('defend B2 dice=3,*\nwait 1h');
    await table.refused('wait 3d', 'attacks Ana each turn');
    await table.refused('rest Ana scrape', 'while a horde holds it');
  });

  test('is had in a zoom only if the zombies attacked', async () => {
    const table = await newTable('overland,skirmish', `${STREET}\nattack Ana "Zombie 1" with=Pistol dice=20,1 force`);
    await table.refused('wait 2h', 'Go back to the town first');
    await table.play('zoom out');
    await table.refused('turn', 'has not had its round');
    await table.play(`undo\nscene Street\n${BITES}\nzoom out\nturn`);
  });
});

describe('a fire', () => {
  test('is checked each round, and harms from its second', async () => {
    const table = await newTable('survival', FIRE);
    await table.refused('turn', 'has not yet tried');
    await table.refused('wait 1m', 'cannot wait');
    expect(await table.outcome('turn force\nextinguish Ana dice=1,4')).toBe('injury');
  });

  test('burns the Downed by itself, and another can put it out', async () => {
    const table = await newTable('survival', `${FIRE}\nset Ana status=downed\nturn\nturn dice=4`);
    expect(await table.sheet('Ana')).toMatchObject({ injuries: 1, burning: true });
    expect(await table.outcome('extinguish Ana by=Bo dice=5')).toBe('out');
    await table.refused('step Bo B2', 'no action left');
  });
});

test('the engaged cannot take a link', async () => {
  const stage = 'map Loft skirmish 3x3\nmap Hall skirmish 4x4\nlink A1 Loft\nadd Ana at=A1\nadd Foe side=npc at=C1';
  await (await newTable('skirmish', `${stage}\nattack Ana Foe dice=20,1`)).refused('travel Ana', 'is engaged with Foe');
});

describe('bites', () => {
  const ALL = 'skirmish,overland,survival';
  test('become Injuries on leaving the map', async () => {
    const table = await newTable(ALL, `${STREET}\n${BITES}\nleave Ana dice=1`);
    expect(await table.sheet('Ana')).toMatchObject({ injuries: 1, health: 95 });
  });

  test('can infect though they were healed, and hold up a long wait', async () => {
    const stage = `map Street skirmish 4x4\nadd Ana gear=Medkit*2\nspawn 1 C3\n${BITES}\nheal Ana Ana 2`;
    const table = await newTable('skirmish,survival', stage);
    await table.refused('wait 1d', 'Call a ceasefire');
    expect(await table.play('ceasefire dice=6,1,1\nsheet Ana')).toMatchObject({ injuries: 0, infected: true });
  });
});

test('the end of a turn stops for each stage of an infection, and the players see nothing of a secret one', async () => {
  const table = await newTable(
    'overland,survival',
    'map Yard survival 3x3\nadd Ana at=A1\nset Ana infected=on dice=1,2\nmap Town overland 4x4\nplace Ana B2\nscavenge Ana dice=1 force',
  );
  const before = await table.play('view players');
  expect(await table.play('turn')).toEqual({ stopped: true, left: 5 * 3600 });
  expect([(await table.sheet('Ana')).symptoms, await table.play('view players')]).toEqual([true, before]);
  await table.play('cure Ana\nturn');
  expect(await table.play('view players')).toMatchObject({ turn: 2, time: '14:00', party: [{ points: { left: 3 } }] });
});

describe('supplies', () => {
  test('in town each task costs 1 AP, and a Medkit mends a scrape', async () => {
    const table = await newTable(
      'overland',
      'map Town overland 4x4\nadd Ana at=B2 scrapes=1 gear="Dirty Water,Wood,Medkit"\nadd Bo at=B2\nadd Cy at=C2\nloot B2 hidden=Axe',
    );
    await table.play('cook Ana "Boiled water"\nheal Ana Ana\nsearch Ana\ntrade Ana Bo Axe');
    expect(await table.sheet('Ana')).toMatchObject({ ap: 0, scrapes: 0, items: { Water: 1 } });
    await table.refused('trade Ana Cy Water', 'not beside');
  });

  test('on hexes a task is free, or the action in a fight', async () => {
    const table = await newTable(
      'survival',
      'map Yard survival 4x4\nadd Ana at=A1 gear=Bottle,Cloth,Fuel\nloot A2 hidden=Medkit\nsearch Ana A2\nspawn 1 B1\nstrike "Zombie 1" Ana dice=1\ncraft Ana Molotov',
    );
    expect((await table.sheet('Ana')).items).toEqual({ Medkit: 1, Molotov: 1 });
    await table.refused('search Ana', 'no action left');
  });

  test("a reply's swap waits for the GM", async () => {
    const table = await newTable(
      'skirmish',
      'map Street skirmish 6x4\nadd Ana at=A1 gear=Brick\nadd Foe side=npc at=B1 gear=Rifle\nreply Ana="trade 1 brick to Foe for 1 rifle"',
    );
    await table.refused('resolve', 'Foe would have to agree');
    expect((await table.play('resolve force\nsheet Ana')).items).toEqual({ Rifle: 1 });
  });
});

describe("a zoom keeps the town's rules", () => {
  test('guns use Ammo, and the Downed count as killed, once', async () => {
    const table = await newTable('overland,survival', `${YARD}\nset Ana injuries=1`);
    await table.play(
      `${'strike Ana "Zombie 1" with=Pistol dice=6,6\nturn\n'.repeat(3)}set Ana injuries=0\nstrike Ana "Zombie 1" dice=6,6\nundo\nscene Yard`,
    );
    expect(await table.play('zoom out')).toEqual({ horde: 0 });
    expect(await table.sheet('Ana')).toMatchObject({ kills: 1, items: { Ammo: 3 } });
    await table.play('undo\nscene Yard\ndiscard Ana Ammo 3');
    await table.refused('strike Ana "Zombie 1" with=Pistol', 'no Ammo');
    expect((await table.play('strike Ana "Zombie 1" dice=6,6\nzoom out\nsheet Ana')).kills).toBe(1);
  });

  test('its zombies are the template, and each way to fight has a forecast', async () => {
    const table = await newTable('overland,skirmish', `template Zombie health=60\n${TOWN}\nhorde B2 1`);
    const { rows } = new GmView(table.campaign).queries.panel({
      id: 'zoom.ways',
      draft: { town: table.campaign.scene, cell: 'B2' },
    }).tables[0];
    expect(rows.map(([, { kind, after }]) => [kind, after?.args.rules])).toEqual([
      ['forecast', undefined],
      ['forecast', 'skirmish'],
      ['pick', undefined],
    ]);
    expect((await table.play('zoom in B2\nsheet "Zombie 1"')).health).toBe(60);
  });

  test.each([
    ['link B2 Shop', 1],
    ['pin B2 Shop', 0],
  ])('after %s, a kill in there counts %i', async (line, kills) => {
    const table = await newTable(
      'overland,skirmish',
      `map Shop skirmish 4x4\n${TOWN}\n${line}\nscene Shop\nset Ana at=A1\nspawn 1 B1\nattack Ana "Zombie 1" dice=1,20`,
    );
    expect((await table.sheet('Ana')).kills).toBe(kills);
  });
});

describe('the infected', () => {
  test('are told in private, show no more scrapes than their TT, and are noticed by a healer', async () => {
    const table = await newTable(
      'overland',
      `${TOWN}\nset Ana scrapes=2\nadd Doc at=A1 player=Sam gear=Medkit\nhorde B2 20\ndefend B2 dice=1\nhorde B2 0`,
    );
    expect((await table.play('messages')).messages).toMatchObject([
      { to: 'Kim', text: expect.stringContaining('You are infected') },
    ]);
    expect([(await table.sheet('Ana')).scrapes, (await table.play('view players')).party[0].tallies[0].marked]).toEqual(
      [3, 2],
    );
    await table.play('set Doc at=B2\nheal Doc Ana');
    expect((await table.play('messages')).messages[1]).toMatchObject({
      to: 'Sam',
      text: expect.stringContaining('signs of infection'),
    });
  });

  test('can be examined with no Injury, and the party hears the same whether or not they are ill', async () => {
    const [well, ill] = [
      await newTable('survival', 'add Doc\nadd Ana'),
      await newTable('survival', 'add Doc\nadd Ana\nset Ana symptoms=on'),
    ];
    for (const table of [well, ill]) expect(await table.outcome('treat Doc Ana')).toBe('examined');
    expect((await lastEntry(ill)).events.map(({ kind }) => kind)).toEqual(['treat', 'note']);
    expect(await ill.play('view players')).toEqual(await well.play('view players'));
  });

  test.each(['survival', 'overland'])('rise under %s, whatever they died of', async (rules) => {
    const table = await newTable(rules, 'add Ana\nset Ana infected=on\nkill Ana\nwait 3d');
    expect((await table.sheet('Ana')).status).toBe('undead');
  });

  test('who turn in town are a horde, and fall with it', async () => {
    const table = await newTable('overland', `${TOWN}\nset Ana infectionTurns=1\nadd Bo at=B2\nturn`);
    expect((await table.play('cell B2')).horde).toBe(1);
    expect((await table.play('defend B2 dice=6\nsheet Ana')).status).toBe('dead');
  });
});

test('turns of rest add up', async () => {
  expect((await (await newTable('overland', TOWN)).play('rest Ana\nturn\nrest Ana\nturn\nsheet Ana')).ap).toBe(5);
});

test('the horde dialog offers a blade before an empty gun', async () => {
  const table = await newTable('overland', 'map Town overland 4x4\nadd Ana at=B2 gear=Pistol,Machete\nhorde B2 3');
  const panel = new GmView(table.campaign).queries.panel({
    id: 'overland.round',
    draft: { site: table.state().site[0].id },
  });
  expect(panel.buttons[0].command.fields).toEqual([['Ana', 'Machete']]);
});

test('zombies crowd a locked door', async () => {
  const table = await newTable(
    'skirmish',
    'map Street skirmish 12x5\nwall 3,0:3,5\ndoor 3,4:3,5 locked\nadd Ana at=A1\nspawn 1 L1\nopposition',
  );
  expect((await table.sheet('Zombie 1')).at).toBe('D5');
});

test('the Downed are carried, slowly, through a link, and set down', async () => {
  const table = await newTable(
    'survival',
    'map Loft survival 3x3\nmap Yard survival 6x6\nlink A4 Loft B2\nadd Ana at=A1\nadd Bo at=B1 status=downed\ncarry Ana Bo',
  );
  await table.refused('step Ana A5', 'speed is 3');
  await table.play('step Ana A4\ntravel Ana\nlower Ana\nstep Ana A1');
  expect(await table.sheet('Bo')).toMatchObject({ map: 'Loft', at: 'B2' });
  await table.invalid('carry Bo Ana force', 'can walk');
});
