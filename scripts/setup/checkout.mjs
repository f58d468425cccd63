// Brings the checkout's packages and build up to date, doing only what is missing.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, ROOT, step } from './programs.mjs';

const BUILD_INPUTS = [
  'electron',
  'renderer',
  'shared',
  'migrations',
  'docs',
  'scripts/bundles.mjs',
  'package.json',
  'package-lock.json',
];

/** @returns {void} */
export function ensurePackages() {
  whenChanged('node_modules/.holdout-stamp', readFileSync(join(ROOT, 'package-lock.json'), 'utf8'), () => {
    announce('installing packages');
    // No package needs its install script, and better-sqlite3's would ask for a compiler.
    step('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], {
      shell: process.platform === 'win32',
    });
  });
}

/** @returns {void} */
export function ensureBuild() {
  const inputs = BUILD_INPUTS.flatMap((input) => describeFiles(join(ROOT, input)));
  whenChanged('dist/.holdout-stamp', inputs.join('\n'), () => {
    announce('building');
    step(process.execPath, ['scripts/build.mjs']);
  });
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function describeFiles(path) {
  const stats = statSync(path);
  if (stats.isDirectory()) return readdirSync(path).flatMap((name) => describeFiles(join(path, name)));
  return path.includes('.test.') ? [] : [`${path} ${stats.size} ${stats.mtimeMs}`];
}

/**
 * @param {string} stampName
 * @param {string} inputs
 * @param {() => void} work
 * @returns {void}
 */
function whenChanged(stampName, inputs, work) {
  const stamp = join(ROOT, stampName);
  const digest = createHash('sha256').update(inputs).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  work();
  writeFileSync(stamp, digest);
}
