// Anything can be undone: random games over every verb, the host's own included.
import { expect, test } from 'vitest';
import { Chance } from '../../testing/random-commands.ts';
import { FOLDER, inFolder, playRandomLines, writeInputs } from '../../testing/random-lines.ts';
import { houseRulesFor, siegeFor, stageFor } from '../../testing/stage.ts';
import { newTable } from '../../testing/table.ts';
import { MILLFORD_FRAME } from '../../testing/towns.ts';
import { HOST_COMMANDS } from '../host/host-commands.ts';
import { PHONE_COMMANDS } from '../phones/commands.ts';
import { REGISTRY } from '../registry/registry.ts';

const SEEDS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
/** These start a thread or need a server, and change no record of their own. */
const SLOW = ['forecast', 'save copy', 'odds', ...PHONE_COMMANDS.map(({ spec }) => spec.verb)];

const games = new Map();
const played = new Map();

/** Each game favours the verbs that those before it played least, so they are played in order, and once. */
async function playUpTo(last) {
  for (const seed of SEEDS.slice(0, last + 1)) {
    if (!games.has(seed)) games.set(seed, play(seed));
    await games.get(seed);
  }
}

async function play(seed) {
  // Some games begin without one of the rule sets, so that it can be switched on.
  const ruleSets = REGISTRY.ruleSets.filter((_, index) => index !== seed % (2 * REGISTRY.ruleSets.length));
  const table = await newTable(ruleSets.map(({ id }) => id).join(','), '', { seed });
  const start = table.state();
  writeInputs(table.folder);
  await table.play(`${stageFor(ruleSets)}\n${houseRulesFor(ruleSets)}`);
  for (const name of ['Rain', 'Wind'])
    await table.play(inFolder(`import sound "${FOLDER}/rain.wav" name=${name}`, table.folder));
  if (seed % 4 === 3 && ruleSets.some(({ id }) => id === 'overland'))
    await table.play(
      inFolder(`import map "${FOLDER}/millford.osm" ${MILLFORD_FRAME}\nadd shopper at=B2`, table.folder),
    );
  if (seed % 3 > 0) await table.play(`ruleset siege on\n${siegeFor(ruleSets)}`);
  let last = { head: table.campaign.position.head, state: table.state() };
  await playRandomLines(table.campaign, new Chance(seed), {
    ...{ folder: table.folder, steps: 150, played, skipped: SLOW },
    afterEach(line) {
      const now = { head: table.campaign.position.head, state: table.state() };
      if (now.head === last.head) expect(JSON.stringify(now), `${line} made no entry`).toBe(JSON.stringify(last));
      last = now;
    },
  });
  await undoesAndRedoes(table, start);
}

async function undoesAndRedoes(table, start) {
  const end = table.state();
  const { entries } = await table.play('info');

  await table.reopen();
  expect(table.state()).toEqual(end);
  for (let step = 0; step < entries; step++) await table.play('undo');
  expect(table.state()).toEqual(start);
  await table.reopen();
  expect(table.state()).toEqual(start);
  await table.play(`redo ${entries}`);
  expect(table.state()).toEqual(end);
  await table.reopen();
  expect(table.state()).toEqual(end);
}

test.each(SEEDS)('in game %i, undo all gives the start, redo all the end, and the file equals memory', playUpTo);

test('those games, and one quiet enough for the director to speak, played every verb', async () => {
  await playUpTo(SEEDS.length);
  const quiet = await newTable('overland,siege');
  const start = quiet.state();
  await quiet.play(`map Lull overland 3x3\n${'turn\n'.repeat(4)}suggestion another\nsuggestion take`);
  played.set('suggestion', 2);
  await undoesAndRedoes(quiet, start);

  const { general, ruleSets, bridges, addOns } = REGISTRY;
  const rules = [...general, ...ruleSets, ...bridges, ...addOns].flatMap(({ rules = [] }) => rules);
  const verbs = [...rules, ...HOST_COMMANDS].map(({ spec }) => spec.verb).filter((verb) => !SLOW.includes(verb));
  expect(verbs.filter((verb) => !(played.get(verb) >= 1))).toEqual([]);
});
