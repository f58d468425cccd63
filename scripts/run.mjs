// The one door for every npm script. It has no dependencies, because it runs before any are installed.

import { readFileSync, rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { testUnderWine } from './platforms/wine.mjs';
import { ensureBuild, ensurePackages } from './setup/checkout.mjs';
import { FALLBACK_RUNTIME, FALLBACK_VERSION, fallbackNode } from './setup/conda.mjs';
import { announce, isOnPath, ROOT, run, SetupError } from './setup/programs.mjs';
import {
  electronFlags,
  ensureBrowser,
  ensureElectron,
  ensurePrograms,
  explainSandbox,
  hasDisplay,
  onDisplay,
} from './setup/runtime.mjs';

const OLDEST_NODE = { major: 22, minor: 18 };

/** Paths on the command line mean the folder that npm was called from. */
const CALLER = { cwd: process.env.INIT_CWD ?? process.cwd() };

/** @type {Record<string, (args: string[]) => number>} */
const TASKS = {
  start(args) {
    ensureBuild();
    const binary = windowedElectron();
    const status = run(binary, [ROOT, ...electronFlags(), ...args], CALLER);
    if (status !== 0) explainSandbox(binary);
    return status;
  },
  dev: (args) => run(process.execPath, ['scripts/dev.mjs', windowedElectron(), ...electronFlags(), ...args]),
  cli(args) {
    ensureBuild();
    return run(process.execPath, [join(ROOT, 'dist/node/cli.js'), ...args], CALLER);
  },
  test: () => lint() || unit([]) || endToEnd(['--project=checkout']),
  unit,
  e2e: (args) => endToEnd([...args, '--project=checkout']),
  lint,
  format: () => tool('@biomejs/biome', 'biome', ['check', '--write']),
  bench,
  package: pack,
  'test-package': (args) => (args.includes('--built') ? 0 : pack([])) || endToEnd(['--project=packaged']),
  'test-windows'(args) {
    ensureBuild();
    return testUnderWine(args);
  },
  'test-macos': (args) => endToEnd([...args, '--project=macos']),
  'test-displays'(args) {
    if (process.platform !== 'linux') throw new SetupError('This needs Linux.');
    ensurePrograms(
      ['Xorg', 'openbox', 'xrandr', 'xdotool', 'sway', 'wtype'],
      ['xserver-xorg-video-dummy', 'openbox', 'x11-xserver-utils', 'xdotool', 'sway', 'wtype'],
    );
    return endToEnd([...args, '--project=displays']);
  },
};

/** @returns {number} */
function lint() {
  return (
    tool('@biomejs/biome', 'biome', ['check', '--error-on-warnings']) ||
    tool('typescript', 'tsc', ['-p', '.']) ||
    tool('typescript', 'tsc', ['-p', 'renderer']) ||
    tool('dependency-cruiser', 'depcruise', ['electron', 'renderer', 'shared', 'migrations'])
  );
}

/**
 * @param {string[]} args
 * @returns {number}
 */
function unit(args) {
  ensureBuild();
  return tool('vitest', 'vitest', ['run', ...args]);
}

/**
 * @param {string[]} args
 * @returns {number}
 */
function endToEnd(args) {
  ensureBuild();
  ensureElectron();
  ensureBrowser();
  return run(...onDisplay(process.execPath, [toolPath('@playwright/test', 'playwright'), 'test', ...args]));
}

/**
 * The system's own installers. Where Electron could not be downloaded, nor can their tools, so there is no AppImage.
 * @param {string[]} args
 * @returns {number}
 */
function pack(args) {
  ensureBuild();
  ensureElectron();
  rmSync(join(ROOT, 'release'), { recursive: true, force: true });
  const hasDpkg = process.platform === 'linux' && isOnPath('dpkg-deb');
  if (hasDpkg) process.env.CUSTOM_FPM_PATH ??= join(ROOT, 'scripts/packaging/fpm.mjs');
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH !== FALLBACK_RUNTIME)
    return tool('electron-builder', 'electron-builder', args);
  announce(`this package is built on the fallback Electron ${FALLBACK_VERSION}, and is for testing only`);
  const runtime = [`-c.electronDist=${FALLBACK_RUNTIME}`, `-c.electronVersion=${FALLBACK_VERSION}`];
  const name = `Holdout-${JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version}-linux-${process.arch}-testing`;
  const archiving = [
    '-czf',
    `release/${name}.tar.gz`,
    '-C',
    'release',
    `--transform=s/^linux-unpacked/${name}/`,
    'linux-unpacked',
  ];
  const deb = [`-c.deb.artifactName=${name}.deb`, '-c.deb.compression=gz'];
  return (
    tool('electron-builder', 'electron-builder', ['--linux', hasDpkg ? 'deb' : 'dir', ...runtime, ...deb]) ||
    run('tar', archiving)
  );
}

/**
 * Runs every benchmark, or the one that is named.
 * @param {string[]} args
 * @returns {number}
 */
function bench([only, ...args]) {
  const all = [
    'grid',
    'panning',
    'picture',
    'effects',
    'forecast',
    'kills',
    'scale',
    'phones',
    'siege',
    'balance',
    'replies',
    'town',
  ];
  if (only && !all.includes(only)) throw new SetupError(`There is no benchmark "${only}". They are ${all.join(', ')}.`);
  ensureBuild();
  ensureElectron();
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
  return (only ? [only] : all).reduce(
    (status, name) => status || run(...onDisplay(process.execPath, [`bench/${name}.ts`, ...args])),
    0,
  );
}

/** @returns {string} */
function windowedElectron() {
  const binary = ensureElectron();
  if (!hasDisplay())
    throw new SetupError('There is no display to open a window on. Without a desktop, run it under xvfb-run -a.');
  return binary;
}

/**
 * @param {string} packageName
 * @param {string} name
 * @returns {string}
 */
function toolPath(packageName, name) {
  const folder = join(ROOT, 'node_modules', packageName);
  return join(folder, JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).bin[name]);
}

/**
 * @param {string} packageName
 * @param {string} name
 * @param {string[]} args
 * @returns {number}
 */
function tool(packageName, name, args) {
  return run(process.execPath, [toolPath(packageName, name), ...args]);
}

/** @returns {number} */
function main() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < OLDEST_NODE.major || (major === OLDEST_NODE.major && minor < OLDEST_NODE.minor)) {
    const node = fallbackNode();
    process.env.PATH = `${dirname(node)}${delimiter}${process.env.PATH}`;
    return run(node, [fileURLToPath(import.meta.url), ...process.argv.slice(2)], CALLER);
  }
  const [name = '', ...args] = process.argv.slice(2);
  const task = TASKS[name];
  if (!task) throw new SetupError(`There is no task "${name}". The tasks are ${Object.keys(TASKS).join(', ')}.`);
  ensurePackages();
  return task(args);
}

try {
  process.exitCode = main();
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  announce(error.message);
  process.exitCode = 1;
}
