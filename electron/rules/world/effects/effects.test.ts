import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runCommand } from '../../../campaign/host/dispatch.ts';
import { effectTrialsOf } from '../../../campaign/previews/effect-trials.ts';
import { newTable } from '../../../testing/table.ts';

const STREET = 'map Street skirmish 8x4\nadd Ana at=A1\nadd Bandit side=npc at=B1';
const YARD = 'map Yard survival 6x6\nadd Ana at=A1\nadd Zed side=zombie at=A2';
const TOWN = 'type map Town "uuuu/uuuu" rules=overland\nadd Ana at=A1';
const ALL = 'skirmish,overland,survival';

const manual = readFileSync(join(import.meta.dirname, '../../../../docs/house-rules.md'), 'utf8');
const worked = [...manual.matchAll(/### (.*)\n\n```\n([^`]*)\n# (.*)\n```/g)].map(([, ...parts]) => parts);

test('the manual has ten worked house rules', () => expect(worked).toHaveLength(10));

test.each(worked)('the manual: %s', async (_, script, answer) => {
  const lines = script.split('\n');
  const table = await newTable('skirmish', [STREET, ...lines.slice(0, -1)].join('\n'));
  expect(await table.text(lines.at(-1))).toContain(answer);
});

describe('stats', () => {
  test.each([
    [STREET, 'ap=-1', { ap: 3 }],
    [STREET, 'damage=2 strength=3 defense=-1', { strength: 35, defense: 8 }],
    [YARD, 'ap=1 speed=-1', { ap: 2, speed: 3 }],
    [TOWN, 'ap=2 tt=1 ba=-5 ss=2', { ap: 5, tt: 3, ba: 0, ss: 4 }],
  ])('come and go with the effect (%#)', async (stage, stats, sheet) => {
    const table = await newTable(ALL, stage);
    const before = await table.sheet('Ana');
    expect(await table.play(`effect Odd ${stats}\napply Odd Ana\nturn\nsheet Ana`)).toMatchObject(sheet);
    expect(await table.play('lift Odd Ana\nsheet Ana')).toEqual(before);
  });

  test('in town, plus helps a find and a zombie check alike, and speed lengthens a move', async () => {
    const table = await newTable('overland', `${TOWN}\neffect Keen rolls=2 speed=1\napply Keen Ana`);
    expect((await table.play('odds scavenge Ana')).found).toBeCloseTo(0.7);
    expect((await table.play('odds move Ana C1')).horde).toBeCloseTo(0.1);
    expect((await table.play('odds move Ana C1 mod=-3')).horde).toBeCloseTo(0.4);
  });

  test('on hexes, armour lowers Damage, a weapon has its own bonus, and an extra action is a second strike', async () => {
    const table = await newTable(
      'survival',
      `${YARD}\neffect Plated armour=2\napply Plated Zed\nitem Axe toHit=1 damage=1\ngive Ana Axe\neffect Quick ap=1\napply Quick Ana`,
    );
    expect(await table.outcome('strike Ana Zed dice=3,6')).toBe('injury');
    await table.play('strike Ana Zed dice=1');
    await table.refused('strike Ana Zed', 'no action left');
  });

  test('a weapon has its own dice in town', async () => {
    const table = await newTable('overland', `${TOWN}\nitem Machete roll=3d4+1\nhorde A1 12`);
    expect((await table.play('defend A1 dice=4,4,1')).horde).toBe(1);
  });
});

describe('time', () => {
  test('turns are those of the map that the bearer is on', async () => {
    const table = await newTable(
      ALL,
      `${TOWN}\nmap Street skirmish 4x4\neffect Dazed rolls=-1\napply Dazed Ana lasts=2\nturn\nturn`,
    );
    expect((await table.sheet('Ana')).effects).toEqual([{ name: 'Dazed', from: 'self', turns: 2 }]);
    expect((await table.play('place Ana A1\nturn\nsheet Ana')).effects).toMatchObject([{ turns: 1 }]);
    expect((await table.play('turn\nsheet Ana')).effects).toEqual([]);
  });

  test('a zone wears off in a wait, and leaves nothing behind', async () => {
    const table = await newTable('skirmish', `${STREET}\neffect Smoke\napply Smoke C1:D2 lasts=1h`);
    expect(await table.text('wait 2h')).toContain('Smoke is gone from 4 cells');
    expect(table.state().site).toEqual([]);
  });
});

describe('triggers', () => {
  test('a zone fires once for a move that crosses it, and not for a token that is placed', async () => {
    const table = await newTable(
      'skirmish',
      `${STREET}\neffect Fire when=enter then="hurt self 10"\napply Fire A2:H3\nset Bandit at=B2\nrun Ana A4`,
    );
    expect([(await table.sheet('Ana')).health, (await table.sheet('Bandit')).health]).toEqual([90, 100]);
  });

  test('harm is counted as each game counts, and sets off its rules', async () => {
    const table = await newTable(
      ALL,
      `${TOWN}\nhurt Ana 3\n${YARD.replace('Ana', 'Bo')}\nstrike Bo Zed dice=1\nhurt Bo 30/3`,
    );
    expect([await table.sheet('Ana'), await table.sheet('Bo')]).toMatchObject([
      { scrapes: 3, infected: true },
      { injuries: 3, status: 'downed' },
    ]);
    expect(await table.play('mend Bo 5\nhurt Bo 20 rules=skirmish\nsheet Bo')).toMatchObject({
      status: 'active',
      health: 80,
    });
  });

  test('two that set each other off come to an end, and a chain that is too long changes nothing', async () => {
    const table = await newTable(
      'skirmish',
      `${STREET}\neffect Thorns when=hurt then="hurt other 1"\napply Thorns Ana,Bandit\nattack Ana Bandit dice=1,20`,
    );
    expect([(await table.sheet('Ana')).health, (await table.sheet('Bandit')).health]).toEqual([99, 70]);
    for (let link = 0; link < 13; link++)
      await table.play(`effect Link${link} when=hurt then="hurt self 1"\napply Link${link} Ana`);
    await table.invalid('hurt Ana 1', 'too many other effects');
  });

  test('they follow a rename, and what they use cannot be deleted', async () => {
    const table = await newTable(
      'skirmish',
      `${STREET}\neffect "Bo's luck"\neffect Loot when=death then="give other Raw Food 2; apply Bo's luck other; recruit Zombie 2 near; draw Wreckage other"\napply Loot Bandit`,
    );
    await table.invalid('delete effect "Bo\'s luck"', 'in use by the effect Loot');
    await table.invalid('delete effect Loot', 'in use by Bandit');
    await table.play('rename effect "Bo\'s luck" Lucky\nset Bandit health=1\nattack Ana Bandit dice=1,20,*');
    expect(await table.sheet('Ana')).toMatchObject({ items: { 'Raw Food': 2 }, effects: [{ name: 'Lucky' }] });
    expect((await table.play('info')).characters).toBe(4);
  });

  test.each([
    ['effect X luck=2', 'no field "luck"'],
    ['effect X when=noon', 'When must be'],
    ['effect X on=7/d6', 'from 1 to 6'],
    ['effect X then="hurt Ana 5"', 'aimed at self'],
    ['effect X then="hurt self lots"', 'neither dice nor a number'],
    ['effect X then="apply Nothing self"', 'no effect called'],
    ['effect X then="recruit Zombie 500"', 'from 1 to 20'],
    ['effect "A,B"', 'comma'],
    ['hurt Ana -5', 'use mend'],
    ['walk Ana A2 mod=2', 'Nobody makes a roll'],
    ['attack Ana Bandit mod=lots', 'Write a modifier'],
    ['throw Ana C1', 'no blast'],
  ])('%s gets a sentence', async (line, reason) => (await newTable('skirmish', STREET)).invalid(line, reason));
});

describe('items', () => {
  test('a blast catches friends, spares those behind a wall, and leaves the ground burning', async () => {
    const table = await newTable(
      'skirmish',
      `${STREET}\nadd Bo at=D2\nadd Cy side=npc at=E1\nadd Di side=npc at=F2\nwall 5,0:5,4
      effect Fire\neffect Burns when=hit then="apply Fire ground"\nitem Molotov blast=1 effects=Burns\ngive Ana Molotov`,
    );
    expect(await table.play('throw Ana E2 with=Molotov dice=1,20,1')).toEqual({ outcome: 'hit', caught: 2 });
    expect(await Promise.all(['Bo', 'Cy', 'Di'].map(async (name) => (await table.sheet(name)).health))).toEqual([
      50, 100, 100,
    ]);
    expect([(await table.play('cell D3')).effects, (await table.play('cell F2')).effects]).toEqual([
      [{ name: 'Fire' }],
      [],
    ]);
  });

  test('one that counts as another feeds, heals and drives as that does', async () => {
    const table = await newTable(
      ALL,
      `type map Town "-----" rules=overland\nitem Peaches as=food\nitem Van as=car\nitem Salve as=medkit\nadd Ana at=A1 scrapes=1 gear=Peaches*2,Van,Salve`,
    );
    await table.play('move Ana D1 dice=1\nheal Ana Ana\nturn\nturn\nturn');
    expect(await table.sheet('Ana')).toMatchObject({ scrapes: 0, hunger: 0, thirst: 1 });
    expect((await table.sheet('Ana')).items).toEqual({ Peaches: 1, Van: 1 });
  });

  test('the opposition uses what it carries, and keeps out of the fire', async () => {
    const table = await newTable(
      'skirmish',
      `map Street skirmish 8x2\nshelf\nadd Ana at=A1\nadd Foe side=npc at=F1 health=40 gear=Painkillers\napply Fire D1:D2\napply Fire C1:C2\nopposition`,
    );
    expect(await table.sheet('Foe')).toMatchObject({ health: 55, at: expect.stringMatching(/^E/) });
  });
});

test('players see open effects on sheets, tokens and the map, and a post has them', async () => {
  const table = await newTable(
    'skirmish',
    `${STREET}\nshelf\napply Dazed Ana,Bandit\napply Smoke C1:C2\napply Exhausted map`,
  );
  const { party, map } = await table.play('view players');
  expect(party[0].effects.map(({ name }) => name)).toEqual(['Dazed', 'Exhausted']);
  expect(map).toMatchObject({ zones: [{ name: 'Smoke', cells: ['C1', 'C2'] }], effects: [{ name: 'Exhausted' }] });
  await table.play(
    `export post ${join(table.folder, 'post.txt')}\nexport players ${join(table.folder, 'theirs.holdout')}`,
  );
  expect(readFileSync(join(table.folder, 'post.txt'), 'utf8')).toMatch(/Bandit \(Dazed, 2 turns\).*Smoke: C1 and C2/s);
});

test('a secret effect changes nothing that players get but the outcome', async () => {
  const [plain, cursed] = [
    await newTable(ALL, STREET),
    await newTable(ALL, `${STREET}\neffect Hex secret=on rolls=-1 ap=-1 defense=-1 ss=2 ba=2 tt=1\napply Hex Ana`),
  ];
  const lines = 'attack Ana Bandit dice=20,1\nattack Bandit Ana dice=1,1\nview players';
  expect(await cursed.play(lines)).toEqual(await plain.play(lines));
});

test('the whole shelf goes through a pack unchanged, and a hostile pack changes nothing', async () => {
  const [source, other] = [await newTable(ALL, 'shelf'), await newTable(ALL)];
  const [first, second] = [join(source.folder, 'a.json'), join(source.folder, 'b.json')];
  await source.play(`export pack ${first}`);
  await other.play(`import pack ${first}\nexport pack ${second}`);
  expect(readFileSync(second, 'utf8')).toBe(readFileSync(first, 'utf8'));
  await other.invalid('shelf', 'already');
  writeFileSync(
    first,
    JSON.stringify({
      format: 'holdout-pack',
      version: 2,
      effects: [{ name: 'Thief', fields: [['then', 'export roster x']] }],
    }),
  );
  await other.invalid(`import pack ${first}`, 'What an effect does must be');
});

test.each(['skirmish', 'survival'])('every foe of the shelf fights under %s', async (rules) => {
  const table = await newTable(rules, `map Yard ${rules} 12x8\nshelf\nadd Ana at=A1 gear=Axe\nadd Bo at=A2 gear=Rifle`);
  for (const { name } of table.state().template.filter(({ side }) => side !== 'player'))
    await table.play(`recruit "${name}" at=H4`);
  expect((await table.play('forecast runs=10')).wipe.value).toBeGreaterThan(0.5);
});

test('a character from another campaign brings the effects of their gear', async () => {
  const [source, other] = [
    await newTable('skirmish', 'shelf\nadd Ana gear="Nail Board"\napply Dazed Ana'),
    await newTable('skirmish'),
  ];
  await other.play(`import roster ${source.path}`);
  expect(
    other
      .state()
      .effect.map(({ name }) => name)
      .sort(),
  ).toEqual(['Bleeding', 'Dazed', 'Jagged']);
});

test('an effect that is being written is tried against a sample foe', async () => {
  const table = await newTable(ALL, STREET);
  const { trials } = effectTrialsOf(table.campaign.snapshot(), {
    verb: 'effect',
    args: { name: 'Dazed' },
    fields: [['attack', '-2']],
  });
  expect(trials).toHaveLength(5);
  expect(trials[0]).toMatchObject({
    before: { chance: expect.closeTo(0.7 * 0.6 + 0.09) },
    after: { chance: expect.closeTo(0.425) },
  });
});

test("only the players' dice that matter are asked for, and a whole turn's together", async () => {
  const table = await newTable('skirmish', `${STREET}\nadd Thug side=npc at=A2\nset Ana health=900`);
  const dice = { faces: [], rollRest: false, playersOnly: true, neededOnly: true };
  const asked = (await runCommand(table.campaign, { verb: 'opposition', args: {}, dice })).dice;
  const text = await table.text(`opposition dice=needed:players:${asked.map(() => 1)}`);
  expect([text.match(/but Ana defends/g).length, text.match(/misses/g).length]).toEqual([
    asked.length,
    8 - asked.length,
  ]);
});

test('a fight with NPCs is zoomed into, and an NPC can replace the dead', async () => {
  const table = await newTable(
    'overland,skirmish',
    `${TOWN}\nadd Rook side=npc at=A1\nzoom in A1\nkill Ana\nreplace Ana Rook\nzoom out`,
  );
  expect(await table.sheet('Rook')).toMatchObject({ side: 'player', map: 'Town', at: 'A1' });
});
