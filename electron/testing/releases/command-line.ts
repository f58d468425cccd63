// Plays lines through a checkout's built command line, and gathers all that a script would get from it.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FOLDER, inFolder } from '../random-lines.ts';

export const GAME = 'game.holdout';

export function runCli(checkout, folder, args, input = '') {
  const env = { ...process.env, TZ: 'UTC', XDG_CONFIG_HOME: join(folder, 'data') };
  const options = { input, env, encoding: 'utf8', maxBuffer: 2 ** 28 };
  return spawnSync(process.execPath, [join(checkout, 'dist/node/cli.js'), ...args], options);
}

export function withoutFolder(text, folder) {
  return text.replaceAll(folder.replaceAll('\\', '/'), FOLDER);
}

/** Two lines that posts have gained since format 1: Discord's local time, and the board in a page from the console. */
export function withoutGainedLines(files) {
  const strip = (text) => text.replace(/\n<t:\d+:F>.*/g, '').replace(/^<img alt="Map of .*/gm, '');
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strip(text)]));
}

/** The text files that a game exported, by name. */
export function exportsIn(folder) {
  const names = readdirSync(folder).filter((name) => /^\d+\.(csv|json|txt)$/.test(name));
  return Object.fromEntries(names.sort().map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

export function playThrough(checkout, folder, lines) {
  const script = lines.map((line) => `${inFolder(line, folder)}\n`).join('');
  const { stdout, stderr } = runCli(checkout, folder, ['do', join(folder, GAME), '--json'], script);
  const answers = withoutFolder(stdout, folder).split('\n').filter(Boolean);
  if (answers.length !== lines.length) throw new Error(`${answers.length} answers to ${lines.length} lines: ${stderr}`);
  return { answers: answers.map((answer) => JSON.parse(answer)), files: exportsIn(folder) };
}
