import { expect, test } from 'vitest';
import type { Game } from '#engine/context.ts';
import { gameOf } from '#engine/draft.ts';
import { turnOf } from '#engine/in-force.ts';
import { partyOf } from '#world/characters/characters.ts';
import { sceneStatusOf } from '../../campaign/previews/previews.ts';
import { sheetOf } from '../../campaign/previews/sheets.ts';
import { Bot, type BotSetup } from '../../testing/bot.ts';
import { SKILL_NAMES } from './skills.ts';
import { SQUARE } from './square.ts';
import { OVERLAND, SURVIVOR } from './survivor.ts';

const [GAMES, TURNS] = [48, 50];

const TOWN = `map Town overland 7x5
  paint forest A1:B2
  paint suburb C2:E2
  paint small C1:D1
  paint large E3:F4
  paint road A3:D3
  paint water A5:D5
  horde E2 25
  horde B4 15`;

const PARTIES = [
  'add Ana at=C3\nadd Bo class=Rancher at=C3\nadd Cy class=Soldier at=C3',
  'add Ana class=Responder at=B3 gear=Axe,Grenade,Boat,Food*3,Water*3\nadd Bo class=Soldier at=B3 gear=Rifle,Ammo*2,Car',
  `add Ana at=D2 maxAp=5 skills="${SKILL_NAMES.join(',')}"\nadd Bo class=Rancher at=D2 kills=17`,
];

const RULINGS = [
  '',
  'rule overland.ap pool',
  '',
  'rule overland.damageBonus full\nrule overland.diagonals on\nrule overland.ammo 2\nrule overland.waterDanger low',
];

function botFor(seed: number, onPlay?: BotSetup['onPlay']): Bot {
  const script = [TOWN, PARTIES[seed % PARTIES.length], RULINGS[seed % RULINGS.length]].join('\n');
  return new Bot({ ruleSets: [OVERLAND], script, seed, triesATurn: 10, onPlay });
}

function lowestNumberIn(game: Game): number {
  return Math.min(
    ...game.all('character').flatMap((one) => [SURVIVOR.of(one).ap, one.pack.ammo ?? 0]),
    ...game.all('site').map((site) => SQUARE.of(site).horde),
  );
}

test.each([0, GAMES])(
  `${GAMES} games of ${TURNS} turns from seed %i meet no error, no dead end and no negative number`,
  (first) => {
    const played = new Map<string, number>();
    const count = (key: string): unknown => played.set(key, (played.get(key) ?? 0) + 1);
    let [lowest, turnsAlive] = [0, 0];
    for (let seed = first; seed < first + GAMES; seed += 1) {
      const bot = botFor(seed, ({ verb, args, force }, { data }) => {
        for (const key of [verb, args.skill, data.outcome, force && 'force']) if (key) count(String(key));
        lowest = Math.min(lowest, lowestNumberIn(bot.game));
      });
      for (let turn = 0; turn < TURNS; turn += 1) {
        bot.playTurn();
        if (partyOf(bot.game).length > 0) turnsAlive += 1;
      }
      expect([turnOf(bot.game, OVERLAND), Math.min(lowest, lowestNumberIn(bot.game))], `seed ${seed}`).toEqual([
        TURNS + 1,
        0,
      ]);
    }
    const wanted = [
      ...'move scavenge hunt camp rest medic fight defend train learn eat drink replace'.split(' '),
      ...'quiet horde found nothing cleared held scraped'.split(' '),
      ...['Improved Move', 'Silent Walker', 'Improved Scavenge', 'Eagle Eye', 'Improved Camp', 'Boy Scout'],
      ...['Improved Hunt', 'Wilderness Fighter', 'Map', 'Improved Map', 'City Ace', 'Improved Fight', 'Sniper'],
    ];
    expect(wanted.filter((key) => (played.get(key) ?? 0) < 3)).toEqual([]);
    expect(played.has('force')).toBe(false);
    expect(turnsAlive / (GAMES * TURNS)).toBeGreaterThan(0.9);
    // Replacements alone would keep a party going, so most survivors must also last the game.
    expect(played.get('replace')).toBeLessThan(GAMES);
  },
);

test('a seed always plays the same game, and another seed another', () => {
  const [first, again, other] = [0, 0, 12].map((seed) => {
    const commands: unknown[] = [];
    const bot = botFor(seed, (command) => commands.push(command));
    for (let turn = 0; turn < 10; turn += 1) bot.playTurn();
    return commands;
  });
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test('what it plays is what the sheets and the calls allow', () => {
  let checked = 0;
  const bot = botFor(2, (command, _, snapshot) => {
    if (['turn', 'train', 'learn'].includes(command.verb)) return;
    const characters = gameOf(snapshot).all('character');
    const everyone = characters.map(({ id }) => id);
    const lists = [
      ...characters.flatMap((one) => [sheetOf(snapshot, one), sheetOf(snapshot, one, everyone)]),
      ...sceneStatusOf(snapshot).prompts,
    ];
    const choices = lists.flatMap(({ actions }) => actions.flatMap((action) => action.choices));
    expect(choices.filter(({ refusal }) => !refusal).map((choice) => choice.command)).toContainEqual(command);
    checked += 1;
  });
  for (let turn = 0; turn < 15; turn += 1) bot.playTurn();
  expect(checked).toBeGreaterThan(15);
});
