import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { gameOf } from '#engine/draft.ts';
import { TestPhone } from '../../testing/phone.ts';
import { png } from '../../testing/pictures.ts';
import { Chance, randomCommand } from '../../testing/random-commands.ts';
import { EVERY_RULE_SET, STAGE } from '../../testing/stage.ts';
import { newTable } from '../../testing/table.ts';
import { Host } from '../host/host.ts';
import { specsOf } from '../host/host-commands.ts';
import { playAs } from '../players/playing.ts';
import { seatOptionsOf, seatPreviewOf } from '../players/seat-view.ts';
import { addressFor, ownAddresses } from './addresses.ts';
import { SharedTable } from './table.ts';

const YARD = `map Yard skirmish 12x6
paint wall F1:F6
fog on
add Quin at=A1 gear=Pistol,Food*2
add Ana at=A3
add Bandit side=npc at=D2 gear=Pistol`;
const ON = 'phones on host=127.0.0.1 port=0';

function serve(table) {
  const host = new Host(table.campaign, undefined, { dataFolder: table.folder });
  onTestFinished(() => host.stop());
  return host;
}

async function evening(script = YARD, rules = 'skirmish') {
  const table = await newTable(rules, script);
  const host = serve(table);
  const { url } = await table.play(ON);
  const sit = async (who) => new TestPhone((await table.play(`seat ${who}`)).url).until(({ options }) => options);
  return { table, host, url, sit };
}

const act = (phone, verb, args, more = {}, id = undefined) =>
  phone.ask({ kind: 'act', order: { verb, args }, board: phone.state.board, typesDice: false, ...more }, id);

function statusOf(url, path, headers = {}) {
  const { hostname, port } = new URL(url);
  return new Promise((done) =>
    get({ hostname, port, path, headers }, (answer) => done(answer.resume().statusCode)).on('error', () =>
      done('no answer'),
    ),
  );
}

test('it serves its own page to its own address, and nothing once it is off', async () => {
  const { table, url } = await evening();
  const paths = ['/', '/screen', '/index.html', '/../node/main.js', '/assets/../../node/main.js'];
  expect(await Promise.all(paths.map((path) => statusOf(url, path)))).toEqual([200, 200, 404, 404, 404]);
  expect([
    await statusOf(url, '/', { host: 'example.org' }),
    await statusOf(url, '/', { origin: 'http://example.org' }),
  ]).toEqual([403, 403]);
  const [refusal] = await once(
    new WebSocket(`${url.replace('http', 'ws')}socket/`, { origin: 'http://example.org' }),
    'error',
  );
  expect(refusal.message).toContain('403');
  await table.play('phones off');
  expect(await statusOf(url, '/')).toBe('no answer');
  await table.invalid('seat Quin', /phones are off/);
});

test("the address is one of this computer's, and a home network's comes before a tunnel's", () => {
  const on = (address) => [{ address, family: 'IPv4' }];
  const own = ownAddresses({ lo: on('127.0.0.1'), tun0: on('10.8.0.2'), wlan0: on('192.168.1.5') }).map(
    ({ address }) => address,
  );
  expect([own, addressFor(undefined, own)]).toEqual([['192.168.1.5', '10.8.0.2', '127.0.0.1'], '192.168.1.5']);
  expect(addressFor(undefined, ['203.0.113.9', '127.0.0.1'])).toBe('127.0.0.1');
  expect(() => addressFor('0.0.0.0', own)).toThrow(/not an address of this computer/);
});

test('a stranger sees only names until the GM accepts, and a seat that is removed stays removed', async () => {
  const { table, host, url } = await evening();
  const phone = await new TestPhone(`${url}#guess`).until(({ lobby }) => lobby);
  expect(phone.state).toEqual({ lobby: { campaign: 'Test', free: ['Quin', 'Ana'], isDeclined: false } });
  expect(await act(phone, 'walk', { who: 'Quin', to: 'B1' }, { board: '' })).toEqual({
    error: 'Only the GM can do that.',
  });
  await phone.ask({ kind: 'join', who: 'Quin' });
  await table.play('accept Quin');
  const { token } = (await phone.until(({ who }) => who)).state;
  expect(readFileSync(table.path).includes(token)).toBe(false);
  await phone.ask({ kind: 'notes', text: 'Mine' });

  await host.stop();
  await table.reopen();
  serve(table);
  const again = (await table.play(ON)).url;
  expect((await new TestPhone(`${again}#${token}`).until(({ who }) => who)).state).toMatchObject({
    who: 'Quin',
    notes: 'Mine',
  });
  await table.play('unseat Quin');
  expect((await new TestPhone(`${again}#${token}`).until(({ lobby }) => lobby)).state.who).toBeUndefined();
});

test('an action is proposed, acts once, names its sender, and is refused on a stale board or when they may only look', async () => {
  const { table, sit } = await evening();
  const phone = await sit('Quin');
  const { order } = (await phone.ask({ kind: 'point', x: 1, y: 0 })).preview;
  await act(phone, order.verb, order.args);
  expect((await table.sheet('Quin')).at).toBe('A1');
  expect(await table.text('accept Quin')).toContain('Quin walks');
  expect((await table.campaign.entries([table.campaign.position.head]))[0].sender).toBe('Quin');

  const stale = phone.state.board;
  await table.play('phones may act');
  await phone.until(({ board, mode }) => board !== stale && mode === 'act');
  expect((await act(phone, 'eat', { who: 'Quin' }, { board: stale })).error).toMatch(/has changed/);
  await table.play('give Quin Food\nundo');
  for (const _ of [1, 2]) expect(await act(phone, 'drop', { who: 'Quin', item: 'Food' }, {}, 'twice')).toEqual({});
  expect((await table.sheet('Quin')).items.Food).toBe(1);
  await table.play('phones may look');
  expect((await act(phone, 'eat', { who: 'Quin' })).error).toMatch(/look only/);
});

test("a player types their own dice, and is not asked for anyone else's", async () => {
  const { table, sit } = await evening(`${YARD}\nset Bandit defense=0`);
  await table.play('phones may act');
  const phone = await sit('Quin');
  await act(phone, 'attack', { who: 'Quin', target: 'Bandit' }, { typesDice: true });
  expect((await phone.until(({ die }) => die)).state.die).toEqual({ label: 'attack', sides: 20, by: 'Quin' });
  expect((await phone.ask({ kind: 'die', face: 21 })).error).toMatch(/not a face/);
  await phone.ask({ kind: 'die', face: 1 });
  expect((await table.sheet('Bandit')).health).toBe(70);
});

test('a whisper reaches one phone, and sends the other nothing at all', async () => {
  const { table, sit } = await evening();
  const [quin, ana] = [await sit('Quin'), await sit('Ana')];
  const before = ana.heard.length;
  await table.play('whisper Quin It broke the skin');
  await quin.until(({ messages }) => messages.length === 1);
  await quin.ask({ kind: 'speak', to: 'gm', text: 'I hide it' });
  await quin.until(({ messages }) => messages.length === 2);
  expect(quin.state.messages).toMatchObject([
    { text: 'It broke the skin', isOwn: false },
    { text: 'I hide it', isOwn: true },
  ]);
  await quin.ask({ kind: 'speak', to: 'party', text: 'All is well' });
  await ana.until(({ log }) => JSON.stringify(log).includes('All is well'));
  expect(ana.heard.slice(before)).toEqual([expect.not.stringMatching(/skin|hide/)]);
  await table.play('undo 3');
  await quin.until(({ messages }) => messages.length === 0);
});

test('only the pictures that a seat has been shown are served', async () => {
  const { table, url, sit } = await evening(`${YARD}\nadd Lurker side=npc hidden=on`);
  for (const [index, who] of ['Quin', 'Lurker'].entries()) {
    writeFileSync(join(table.folder, 'face.png'), png(9 + index, 9));
    await table.play(`portrait ${who} "${join(table.folder, 'face.png')}"`);
  }
  const statuses = () =>
    Promise.all(
      [...table.campaign.state.character.values()].flatMap(({ portrait }) =>
        portrait ? statusOf(url, `/pictures/${portrait}`) : [],
      ),
    );
  expect(await statuses()).toEqual([404, 404]);
  await sit('Ana');
  expect(await statuses()).toEqual([200, 404]);
});

test.each([
  ['floods', (socket) => Array.from({ length: 200 }, (_, id) => socket.send(`{"id":"${id}","kind":"withdraw"}`))],
  ['talks nonsense', (socket) => socket.send('{"id":"1","kind":"undo"}')],
  ['sends too much', (socket) => socket.send('x'.repeat(100_000))],
])('a phone that %s is dropped, and the others play on', async (_, misbehave) => {
  const { table, sit } = await evening();
  const [bad, good] = [await sit('Quin'), await sit('Ana')];
  misbehave(bad.socket);
  await once(bad.socket, 'close');
  await table.play('story Rain');
  expect(JSON.stringify((await good.until(({ log }) => JSON.stringify(log).includes('Rain'))).state.log)).toContain(
    'Rain',
  );
});

test('of every verb, a seat can play only what a survivor does, and only as their own', async () => {
  const table = await newTable(EVERY_RULE_SET, STAGE);
  const [chance, passed, before] = [new Chance(21), new Set(), table.campaign.position.head];
  for (const who of ['skirmish-a', 'survival-a', 'camper']) {
    const own = [...table.campaign.state.character.values()].find(({ name }) => name === who);
    const game = gameOf(table.campaign.snapshot(own.at.map));
    for (const spec of specsOf(game).filter(({ params }) =>
      Object.values(params).every(({ type }) => type !== 'line'),
    )) {
      const args = Object.values(spec.params).some(({ type }) => type === 'path')
        ? { path: join(table.folder, 'x') }
        : randomCommand(game, chance, {
            ...spec,
            params: Object.fromEntries(
              Object.entries(spec.params).map(([key, param]) => [key, { example: 'x', ...param }]),
            ),
          }).args;
      const tryAs = (name, more) =>
        playAs(
          table.campaign,
          { role: 'player', character: own.id },
          { verb: spec.verb, args: { ...args, who: name }, ...more },
        ).then(
          () => true,
          () => false,
        );
      expect([await tryAs('skirmish-b'), await tryAs(who, { force: true })], spec.verb).toEqual([false, false]);
      if (await tryAs(who)) passed.add(spec.verb);
      await table.campaign.goTo(before);
    }
  }
  const theirs =
    `walk run step move attack strike fight throw crouch detain escape release search scavenge hunt camp rest heal treat revive medic
    eat drink take drop equip trade craft cook use carry leave open shut barricade unbarricade batter push smash drive extinguish travel job`.split(
      /\s+/,
    );
  expect([passed.size > 4, [...passed].filter((verb) => !theirs.includes(verb))]).toEqual([true, []]);
});

const east = fc.tuple(fc.constantFrom(...'HIJKL'), fc.integer({ min: 1, max: 6 })).map((cell) => cell.join(''));
const ANYWHERE = [
  'whisper Quin Xyzzy',
  'speak Quin Xyzzy secret',
  'story Xyzzy secret',
  'track Xyzzy 3 secret',
  'note Xyzzy x secret',
  'loot B3 hidden=Grenade',
  'pin B2 Xyzzy secret',
];

test.each([
  [
    'a fight',
    'skirmish,survival,siege',
    YARD,
    fc.oneof(
      east.map((at) => `add Xyzzy${at} side=zombie at=${at}`),
      fc.constantFrom('C5', 'D5').map((at) => `add Xyzzy${at} side=npc at=${at} hidden=on`),
      fc.constantFrom(
        ...ANYWHERE,
        'wall 9,1:9,4',
        'set Quin infected=on',
        'set Bandit defense=3',
        'give Bandit Grenade',
        'effect Xyzzy secret=on attack=3 rolls=2\napply Xyzzy Ana,Bandit,map',
        'effect Trap secret=on rolls=-1\napply Trap B4',
      ),
    ),
    fc.constantFrom('walk Quin B1', 'walk Ana A4', 'eat Quin', 'roll 2d6'),
  ],
  [
    'a town',
    'overland,siege',
    'map Town overland 12x6\npaint suburb A1:C4\nadd Quin at=A1\nadd Ana at=A3 gear=Car,Fuel',
    fc.oneof(
      east.map((at) => `horde ${at} 7`),
      fc.constantFrom(...ANYWHERE, 'danger B3 high', 'danger A3 low', 'horde D3 4'),
    ),
    fc.constantFrom('story Rain', 'roll 2d6', 'give Quin Food'),
  ],
])("in %s, changing only secrets leaves another seat's every byte the same", async (_, rules, stage, secret, open) => {
  async function bytesFor(table, shared) {
    const { id } = [...table.campaign.state.character.values()].find(({ name }) => name === 'Ana');
    const pointed = [
      [1, 2],
      [2, 4],
      [3, 1],
      [3, 2],
      [1, 3],
      [9, 2],
    ].map(([x, y]) => seatPreviewOf(shared.knownTo(id), id, { x, y }));
    return JSON.stringify([
      await shared.view(),
      shared.ownMap(id),
      await shared.messagesTo(id),
      seatOptionsOf(shared.knownTo(id), id),
      pointed,
    ]);
  }
  const steps = fc.array(fc.tuple(fc.array(secret, { minLength: 2, maxLength: 5 }), open), {
    minLength: 3,
    maxLength: 3,
  });
  await fc.assert(
    fc.asyncProperty(steps, async (script) => {
      const tables = [await newTable(rules, stage), await newTable(rules, stage)];
      const shared = tables.map(({ campaign }) => new SharedTable(campaign));
      for (const [secrets, line] of script) {
        for (const one of secrets.join('\n').split('\n')) await tables[1].answer(one);
        for (const table of tables) await table.answer(line);
        expect(await bytesFor(tables[1], shared[1])).toBe(await bytesFor(tables[0], shared[0]));
      }
    }),
    { seed: 21, numRuns: 8, endOnFailure: true },
  );
});
