import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sortedRecords } from '#shared/model/state.ts';
import { png } from '../../testing/pictures.ts';
import { newTable } from '../../testing/table.ts';
import { checkCampaign } from '../backups/check.ts';
import { runLine } from '../host/dispatch.ts';
import { bookOf } from '../print/book.ts';
import { Campaign } from '../store/campaign.ts';

/** The party is west of a wall, and has never seen the east. */
const YARD = `map Yard skirmish 12x6
  paint wall F1:F6
  fog on
  add Quin at=A1 gear=Pistol,Food*2
  add Ana at=A3
  add Bandit side=npc at=D2 gear=Pistol
  note Rumours "They say the mill is safe"`;

const east = fc.tuple(fc.constantFrom(...'HIJKL'), fc.integer({ min: 1, max: 6 })).map((cell) => cell.join(''));
const number = fc.integer({ min: 1, max: 99 });
const secret = fc.oneof(
  fc.tuple(number, east).map(([n, at]) => `add Xyzzy${n} side=zombie at=${at} force`),
  fc
    .tuple(number, fc.constantFrom('B5', 'C6', 'E4'))
    .map(([n, at]) => `add Xyzzy${n} side=npc at=${at} hidden=on force`),
  number.map((n) => `add Xyzzy${n} hidden=on`),
  east.map((at) => `paint crate ${at}`),
  east.map((at) => `pin ${at} Xyzzy`),
  east.map((at) => `loot ${at} lying=Grenade`),
  fc.constantFrom(
    'pin B2 Xyzzy xyzzy secret',
    'loot B1 hidden=Grenade',
    'wall 9,1:9,4',
    'item Xyzzy',
    'give Bandit Grenade',
  ),
  fc.constantFrom('set Quin infected=on', 'set Ana infected=on', 'story Xyzzy secret', 'schedule 9d Xyzzy secret'),
  number.map((n) => `roll ${n}d20 secret`),
  fc
    .constantFrom('Quin', 'Ana,Bandit', 'A1:C4', 'map')
    .map(
      (on) =>
        `effect Xyzzy secret=on ss=1 ba=2 light=2 when=turn,hit on=3/d6 then="story xyzzy"\napply Xyzzy ${on} lasts=2`,
    ),
  fc.constantFrom(
    'item Pistol effects=Xyzzy',
    'apply Xyzzy Quin lasts=90s',
    'lift Xyzzy Quin',
    'effect Plain rolls=1\napply Plain J2',
  ),
  number.map((n) => `note Xyzzy${n} xyzzy secret`),
  fc.constantFrom(
    'track Xyzzy 99 every=20s secret',
    'track Xyzzy 9 secret\ntick Xyzzy',
    'attitude Xyzzy wary',
    'story "%%xyzzy%%"',
  ),
  number.map((n) => `map Xyzzy${n} skirmish 5x5\nscene Yard`),
);
const open = fc.constantFrom(
  'attack Quin Bandit',
  'attack Bandit Ana',
  'roll 3d6',
  'turn',
  'walk Ana A4',
  'eat Quin',
  'opposition',
  'session start',
  'track Ferry 3\nstory Rain',
  'kill Ana',
);

/** All that players are given: their view, their recap and their book. */
async function shownBy(table) {
  return [await table.play('view players'), await table.play('recap players'), await bookOf(table.campaign)];
}

/** A secret that cannot be added, such as a name used twice, is simply not added. */
async function whisper(table, lines) {
  for (const line of lines.split('\n')) await table.answer(line);
  for (const { id } of table.campaign.state.character.values()) await table.campaign.write(`secrets:${id}`, 'xyzzy');
}

const TOWN = `map Town overland 12x6
paint suburb A1:C3
paint road A4:L4
fog on
add Quin at=A1 gear=Axe,Food*3
add Ana at=A3`;
const townSecret = fc.oneof(
  fc.tuple(number, east).map(([n, at]) => `horde ${at} ${n}`),
  fc.tuple(number, east).map(([n, at]) => `add Xyzzy${n} side=npc at=${at}`),
  east.map((at) => `paint large ${at}`),
  east.map((at) => `pin ${at} Xyzzy`),
  fc.constantFrom('loot B1 hidden=Grenade', 'pin B2 Xyzzy xyzzy secret', 'story Xyzzy secret', 'roll 2d6 secret'),
  fc.constantFrom(
    'schedule 90d Xyzzy secret',
    'item Xyzzy',
    'note Xyzzy xyzzy secret',
    'track Xyzzy 99 every=1h secret',
  ),
);
const inTown = fc.constantFrom(
  'move Quin B1',
  'move Ana A2',
  'scavenge Quin',
  'camp Ana',
  'fight Quin',
  'defend Quin',
  'turn',
);

test.each([
  ['a fight', 'skirmish,survival', YARD, secret, open],
  ['a town', 'overland', TOWN, townSecret, inTown],
])(
  "in %s, changing only secrets leaves the players' view identical, at every step",
  async (_, rules, stage, hidden, seen) => {
    const steps = fc.array(fc.tuple(fc.array(hidden, { maxLength: 4 }), seen), { minLength: 5, maxLength: 7 });
    await fc.assert(
      fc.asyncProperty(steps, async (script) => {
        const [plain, secretive] = [await newTable(rules, stage), await newTable(rules, stage)];
        for (const [secrets, line] of script) {
          await whisper(secretive, secrets.join('\n'));
          expect(await secretive.play('view players')).toEqual(await plain.play('view players'));
          for (const table of [plain, secretive]) for (const one of line.split('\n')) await table.answer(one);
        }
        expect(await shownBy(secretive)).toEqual(await shownBy(plain));
      }),
      { seed: 70, numRuns: 20 },
    );
  },
);

test.each([
  ['survival', 'add Walker side=zombie at=D1', 'add Lurker side=zombie at=Z6', 'zombies', 'zombies'],
  ['survival', 'add Walker side=zombie at=D1', 'add Lurker side=zombie at=Z6', 'opposition', 'opposition'],
  ['skirmish', 'add Walker side=zombie at=D1', 'add Lurker side=zombie at=Z6', 'opposition', 'opposition'],
  ['skirmish', 'link A2 Yard C2', 'add Lurker at=B2 hidden=on', 'travel Quin', 'travel Quin,Lurker'],
])('in a %s step that seen and unseen take together, the players hear only of the seen (%#)', async (...row) => {
  const [rules, stage, lurker, alone, together] = row;
  const yard = `map Yard ${rules} 26x6\nwall 5,0:5,5\nfog on\nadd Quin at=A1\n${stage}`;
  const [plain, secretive] = [await newTable(rules, yard), await newTable(rules, yard)];
  await plain.play(alone);
  await secretive.play(`${lurker}\n${together}`);
  expect(lurker).not.toContain(`at=${(await secretive.sheet('Lurker')).at}`);
  expect((await secretive.play('view players')).timeline).toEqual((await plain.play('view players')).timeline);
});

test("a non-player's numbers show once they are revealed, and only while in sight", async () => {
  const table = await newTable('skirmish', `${YARD}\nset Bandit revealed=on\nattack Quin Bandit dice=1,20`);
  const { others, timeline } = await table.play('view players');
  expect(others).toMatchObject([{ name: 'Bandit', meters: [{ value: 70 }] }]);
  expect(timeline.at(-1).events[0].rolls[1].target.value).toBe(9);
  expect((await table.play('set Bandit at=K2\nview players')).others).toEqual([]);
});

test("a players' copy opens, shows what they saw, and holds no secret in any byte, record or stream", async () => {
  const table = await newTable('skirmish,overland,survival', YARD);
  writeFileSync(join(table.folder, 'face.png'), png(31, 37));
  await whisper(table, (await fc.sample(secret, { seed: 71, numRuns: 60 })).join('\n'));
  await table.play(`add Xyzzy side=npc hidden=on
    portrait Xyzzy "${join(table.folder, 'face.png')}"
    set Quin infected=on
    set Bandit health=77
    attack Bandit Quin dice=1,20,*
    note Plan "xyzzy, later deleted" secret
    delete page Plan`);
  const path = join(table.folder, 'players.holdout');
  await table.play(`export players "${path}"`);
  await table.invalid(`export players "${path}"`, 'already exists');

  const bytes = readFileSync(path);
  expect([/xyzzy/i.test(bytes.toString('latin1')), bytes.includes(png(31, 37))]).toEqual([false, false]);
  await checkCampaign(path);
  const copy = await Campaign.open(path);
  const [state, original] = [sortedRecords(copy.state), await table.play('view players')];
  const entries = await copy.entries(Array.from({ length: copy.tree.nextEntry }, (_, id) => id));
  const view = (await runLine(copy, 'view players')).data;
  const sheets = [(await runLine(copy, 'sheet Quin')).data, (await runLine(copy, 'sheet Bandit')).data];
  await copy.close();
  expect(JSON.stringify([state, entries])).not.toMatch(/xyzzy/i);
  expect(sheets).toMatchObject([
    { infected: false, health: 70 },
    { health: 100, items: {} },
  ]);
  for (const stream of state.stream) expect(table.state().stream).not.toContainEqual(stream);
  const essence = ({ party, map, ...rest }) => ({
    ...rest,
    map: { ...map, lights: undefined },
    party: party.map(({ points: _, ...sheet }) => sheet),
  });
  expect(essence(view)).toEqual(essence(original));
});

test("a players' copy keeps an overland survivor's level, and drops a map's picture while there is fog", async () => {
  const table = await newTable('overland,skirmish', 'add Ana kills=40\ntrain Ana tt');
  const [picture, path] = [join(table.folder, 'map.png'), join(table.folder, 'players.holdout')];
  writeFileSync(picture, png(700, 700));
  await table.play(`import map "${picture}" rules=skirmish\npaint wall C1:C9\nfog on\nset Ana at=A1`);
  await table.play(`export players "${path}"`);
  const copy = await Campaign.open(path);
  const [sheet, view] = [(await runLine(copy, 'sheet Ana')).data, (await runLine(copy, 'view players')).data];
  await copy.close();
  const { kills, level, statPoints, skillPicks, tt } = await table.sheet('Ana');
  expect(level).toBeGreaterThan(0);
  expect(sheet).toMatchObject({ kills, level, statPoints, skillPicks, tt });
  expect([view.map.picture, readFileSync(path).includes('IHDR')]).toEqual([null, false]);
});
