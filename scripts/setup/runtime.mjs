// Finds or fetches the Electron binary, and what it needs from the system.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { downloadFault, sandboxAdvice } from './advice.mjs';
import { FALLBACK_RUNTIME, installFallbackRuntime } from './conda.mjs';
import { announce, isOnPath, isRoot, ROOT, SetupError, step } from './programs.mjs';

const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'];
const VIRTUAL_DISPLAY = ['xvfb', 'xauth'];

/** @returns {string} the path of the Electron binary */
export function ensureElectron() {
  const electronPackage = join(ROOT, 'node_modules/electron');
  if (!process.env.ELECTRON_OVERRIDE_DIST_PATH && !existsSync(join(electronPackage, 'path.txt'))) {
    if (!existsSync(FALLBACK_RUNTIME) && !downloadOfficial(electronPackage)) installFallbackRuntime();
    if (existsSync(FALLBACK_RUNTIME)) process.env.ELECTRON_OVERRIDE_DIST_PATH = FALLBACK_RUNTIME;
  }
  const binary = createRequire(import.meta.url)(electronPackage);
  if (process.platform === 'linux' && spawnSync('ldd', [binary], { encoding: 'utf8' }).stdout?.includes('not found')) {
    installSystemPackages(LIBRARIES);
  }
  return binary;
}

/**
 * The tests play the phones in the system's own Chromium, or else in Chrome.
 * @returns {void}
 */
export function ensureBrowser() {
  if (process.platform === 'linux' && !isOnPath('chromium')) installSystemPackages(['chromium']);
}

/**
 * Chromium refuses to run its sandbox as root.
 * @returns {string[]}
 */
export function electronFlags() {
  return isRoot() ? ['--no-sandbox'] : [];
}

/** @returns {boolean} */
export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/**
 * Puts a command on a virtual display when there is no real one.
 * @param {string} program
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
export function onDisplay(program, args) {
  if (hasDisplay()) return [program, args];
  ensurePrograms(['xvfb-run', 'xauth'], VIRTUAL_DISPLAY);
  return ['xvfb-run', ['-a', '-s', '-screen 0 1920x1080x24', program, ...args]];
}

/**
 * @param {string} electronPackage
 * @returns {boolean}
 */
function downloadOfficial(electronPackage) {
  announce('downloading Electron');
  const { status, stderr } = spawnSync(process.execPath, [join(electronPackage, 'install.js')], { encoding: 'utf8' });
  if (status !== 0) announce(`Electron's own download failed: ${downloadFault(stderr)}`);
  return status === 0;
}

/**
 * @param {string[]} programs
 * @param {string[]} packages the Debian packages that hold them
 * @returns {void}
 */
export function ensurePrograms(programs, packages) {
  if (!programs.every(isOnPath)) installSystemPackages(packages);
}

/**
 * For after Electron has failed, since an AppArmor profile may allow it what is refused to the probe.
 * @param {string} binary
 * @returns {void}
 */
export function explainSandbox(binary) {
  if (process.platform !== 'linux' || isRoot() || spawnSync('unshare', ['-Ur', 'true']).status === 0) return;
  const helper = statSync(join(dirname(binary), 'chrome-sandbox'), { throwIfNoEntry: false });
  if (helper && (helper.uid !== 0 || !(helper.mode & 0o4000))) announce(sandboxAdvice(binary));
}

/**
 * @param {string[]} names
 * @returns {void}
 */
function installSystemPackages(names) {
  if (!isRoot() || !isOnPath('apt-get')) {
    throw new SetupError(
      `System packages are missing. On Debian or Ubuntu, run: sudo apt-get install ${names.join(' ')}`,
    );
  }
  announce(`installing ${names.join(', ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  step('apt-get', ['update', '-qq'], { env });
  step('apt-get', ['install', '-y', '-qq', ...names], { env });
}
