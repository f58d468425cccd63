// Random console lines over every verb: the rules', the questions and the host's own, with the files that they read.

import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameOf } from '#engine/draft.ts';
import { ruleFor } from '#engine/execute.ts';
import { consoleLine, consoleWord } from '#shared/commands/command.ts';
import { deletedOf } from '../campaign/history/restoring.ts';
import { runLine } from '../campaign/host/dispatch.ts';
import { HOST_COMMANDS, specsOf } from '../campaign/host/host-commands.ts';
import { png } from './pictures.ts';
import { nextCommand, randomCommand, valuesFor } from './random-commands.ts';
import { wav } from './sounds.ts';
import { millford } from './towns.ts';

/** Stands for the game's folder in a line, so that the line can be played again in another. */
export const FOLDER = '$FOLDER';
const DEADLINE = 'deadline=2030-05-17T20:00Z';

export function writeInputs(folder) {
  writeFileSync(join(folder, 'mill.png'), png(280, 210));
  writeFileSync(join(folder, 'rain.wav'), wav());
  millford().save(folder, 'millford.osm');
  writeFileSync(join(folder, 'yard.txt'), '..#.\n....\n');
  writeFileSync(join(folder, 'recruits.txt'), 'Rae - HP 40, Attack 9 [Rifle]\n');
}

export function inFolder(line, folder) {
  return line.replaceAll(FOLDER, folder.replaceAll('\\', '/'));
}

/** What a random argument would almost never get right. Any other verb is made from its spec. */
function hostLines(campaign, chance, folder) {
  const game = gameOf(campaign.snapshot());
  const values = valuesFor(game, chance);
  const [who, entry] = [consoleWord(values.character()), chance.between(0, campaign.tree.nextEntry - 1)];
  const file = (name) => `"${FOLDER}/${name}"`;
  const fresh = (ending) => file(`${chance.between(0, 9999)}.${ending}`);
  const format = `format=${chance.pick(['phpbb', 'xenforo', 'discord', 'reddit', 'html'])}`;
  const reply = `"I ${chance.pick(['wait', 'eat', `go to ${values.cell()}`, 'search', 'attack the zombie'])}"`;
  const exported = (name, making, line) => (existsSync(join(folder, name)) ? line : `${making}\n${line}`);
  return {
    restore: async () => {
      const lost = chance.pick(await deletedOf(campaign));
      return lost ? `restore ${consoleWord(lost.name)}` : `remove ${who}\nrestore ${who}`;
    },
    paste: () => `paste A1:B2 ${values.cell()} from=${consoleWord(values.map())} entry=${campaign.position.head}`,
    bookmark: () => `bookmark "Mark ${entry}" ${entry}`,
    unbookmark: () => 'bookmark Passing\nunbookmark Passing',
    redo: () => 'undo 2\nredo',
    rewind: () => `rewind ${chance.between(Math.max(0, campaign.position.head - 4), campaign.position.head)}`,
    'import roster': () => `import roster ${file('recruits.txt')}`,
    'export roster': () => `export roster ${fresh('csv')}`,
    'import pack': () => exported('pack.json', `export pack ${file('pack.json')}`, `import pack ${file('pack.json')}`),
    'export journal': () => `export journal ${file('journal')}`,
    'import journal': () => `note Draft${entry}\nexport journal ${file('journal')}\nimport journal ${file('journal')}`,
    recap: () => chance.pick(['recap', 'recap 1 players']),
    'export pack': () => `export pack ${fresh('json')}`,
    'import map': () => `import map ${chance.oneIn(2) ? file('yard.txt') : `${file('mill.png')} cell=70`}`,
    'export map': () => `export map ${fresh('txt')}`,
    'import prop': () => `import prop ${file('mill.png')} ${values.cell()}`,
    portrait: () => `portrait ${who} ${file('mill.png')}`,
    'import sound': () => `import sound ${file('rain.wav')}${chance.oneIn(2) ? ' loop' : ''}`,
    token: () => `token ${consoleWord(values.template())} ${file('mill.png')}`,
    'export players': () => `export players ${fresh('holdout')}`,
    'save copy': () => `save copy ${fresh('holdout')}`,
    orders: () => `orders ${who} ${reply}`,
    reply: () => `reply ${who}=${reply}`,
    absentees: () => 'absentees',
    'export post': () => `export post ${fresh('txt')} ${format} ${DEADLINE}`,
    publish: () => `publish ${format} story=Smoke ${DEADLINE}`,
    'export chronicle': () => `publish ${DEADLINE}\nexport chronicle ${fresh('txt')} ${format}`,
    'next game': () => `next game ${fresh('holdout')}`,
    odds: () => `odds ${ruleLine(campaign, chance, new Map()).split('\n').at(-1)}`,
    forecast: () => 'forecast runs=20',
    reroll: () => 'roll 2d6\nreroll',
    help: () => `help ${chance.pick(specsOf(game)).verb}`,
  };
}

function ruleLine(campaign, chance, played) {
  const game = gameOf(campaign.snapshot());
  const command = nextCommand(campaign, chance, played);
  const line = consoleLine(ruleFor(game, command.verb).spec, command).replaceAll('\n', ' ');
  const map = command.map === undefined || command.map === game.scene ? undefined : game.get('map', command.map);
  return map ? `scene ${consoleWord(map.name)}\n${line}` : line;
}

/** Every verb that changes no record by a rule of its own. */
function otherSpecs(game) {
  const { general, ruleSets, bridges, addOns } = game.registry;
  const questions = [...general, ...ruleSets, ...bridges, ...addOns].flatMap((one) => one.questions ?? []);
  return [...HOST_COMMANDS, ...questions].map(({ spec }) => spec);
}

async function nextLines(campaign, chance, folder, played, skipped) {
  const game = gameOf(campaign.snapshot());
  if (chance.between(1, 10) > 4) return ruleLine(campaign, chance, played);
  const [{ spec }] = otherSpecs(game)
    .filter(({ verb }) => !skipped.includes(verb))
    .map((one) => ({ spec: one, order: (played.get(one.verb) ?? 0) + chance.between(0, 2) }))
    .sort((a, b) => a.order - b.order);
  const special = hostLines(campaign, chance, folder)[spec.verb];
  return special ? special() : consoleLine(spec, { ...randomCommand(game, chance, spec), force: false });
}

/** Plays so many random steps, and answers their lines. `played` counts the verbs that succeeded. */
export async function playRandomLines(campaign, chance, { folder, steps, played, skipped = [], afterEach }) {
  const lines = [];
  for (let step = 0; step < steps; step++) {
    for (const line of (await nextLines(campaign, chance, folder, played, skipped)).split('\n')) {
      const answer = await runLine(campaign, inFolder(line, folder));
      const verb = specsOf(gameOf(campaign.snapshot()))
        .map((spec) => spec.verb)
        .filter((one) => `${line} `.startsWith(`${one} `))
        .sort((a, b) => b.length - a.length)[0];
      played.set(verb, (played.get(verb) ?? 0) + (answer.ok ? 1 : 0.25));
      lines.push(line);
      await afterEach?.(line, answer);
    }
  }
  return lines;
}
