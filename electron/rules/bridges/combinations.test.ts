import { expect, test } from 'vitest';
import { Bot } from '../../testing/bot.ts';

const [GAMES, TURNS] = [12, 30];

const MAPS: Record<string, string> = {
  skirmish:
    'map Street skirmish 8x6\npaint crate D3\nadd Bandit side=npc at=F2 gear=Shotgun\nadd Walker side=zombie at=C3',
  overland: 'map Town overland 5x4\npaint suburb B1:D2\npaint large C3\nhorde C2 6',
  survival: 'map Yard survival 8x6\npaint wall D1:D3\nadd Zed side=zombie at=C3\nadd Zoe side=zombie at=F5',
};
const PARTY = `add Ana at=B2 gear=Axe,Medkit,Food*2,Water*2
  add Bo at=B3 gear=Pistol,Ammo*6,Medkit,Water`;

/** What must come up for a combination to count as played. */
const VERBS: Record<string, string[]> = {
  skirmish: ['walk', 'attack'],
  overland: ['move', 'scavenge', 'defend'],
  survival: ['step', 'strike', 'zombies', 'check'],
};

test.each([
  'skirmish',
  'overland',
  'survival',
  'skirmish,overland',
  'skirmish,survival',
  'overland,survival',
  'skirmish,overland,survival',
])('%s plays with no error and no dead end', (names) => {
  const ruleSets = names.split(',');
  const played = new Set<string>();
  for (let seed = 0; seed < GAMES; seed += 1) {
    // The party starts on the last map made, which is each game's in turn.
    const first = seed % ruleSets.length;
    const maps = [...ruleSets.slice(first), ...ruleSets.slice(0, first)].map((id) => MAPS[id]);
    const bot = new Bot({
      ruleSets,
      script: [...maps, PARTY].join('\n'),
      seed,
      onPlay: ({ verb }) => played.add(verb),
    });
    for (let turn = 0; turn < TURNS; turn += 1) bot.playTurn();
  }
  const zooms = ruleSets.includes('overland') && ruleSets.length > 1 ? ['zoom in', 'zoom out'] : [];
  expect([...ruleSets.flatMap((id) => VERBS[id] ?? []), ...zooms].filter((verb) => !played.has(verb))).toEqual([]);
});
