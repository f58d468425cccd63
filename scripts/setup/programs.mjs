import { spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = resolve(fileURLToPath(import.meta.url), '../../..');

/** A set-up failure whose message tells the user what to do. */
export class SetupError extends Error {}

/**
 * Set-up speaks on standard error, because standard output belongs to the command line's answers.
 * @param {string} message
 * @returns {void}
 */
export function announce(message) {
  process.stderr.write(`holdout: ${message}\n`);
}

/**
 * @param {string} program
 * @returns {boolean}
 */
export function isOnPath(program) {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => {
    try {
      accessSync(join(folder, program), constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

/** @returns {boolean} */
export function isRoot() {
  return process.getuid?.() === 0;
}

/**
 * Runs a program on the user's terminal, and answers its exit status.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {number}
 */
export function run(program, args, options = {}) {
  const result = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (result.error) throw new SetupError(`Could not run ${program}: ${result.error.message}`);
  return result.status ?? 1;
}

/**
 * Runs a set-up step that must succeed, keeping it away from standard input and output.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function step(program, args, options = {}) {
  if (run(program, args, { stdio: ['ignore', 2, 2], ...options }) !== 0) {
    throw new SetupError(`"${[program, ...args].join(' ')}" failed; its own message is above.`);
  }
}
