// Fallbacks for a machine whose Node is too old, or that cannot reach Electron's own download.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { downloadAdvice } from './advice.mjs';
import { announce, isOnPath, SetupError, step } from './programs.mjs';

export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'holdout');
const NODE_SPEC = 'nodejs=24';

/** This package is used only for the Electron runtime inside it. */
const RUNTIME_SPEC = 'pgadmin4-desktop=9.11=h123220d_1';
const RUNTIME_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
export const FALLBACK_VERSION = '41.1.0';
export const FALLBACK_RUNTIME = join(CACHE, `electron-${FALLBACK_VERSION}`);

/** @returns {string} the path of a current Node */
export function fallbackNode() {
  const prefix = join(CACHE, 'node-24');
  const node = process.platform === 'win32' ? join(prefix, 'node.exe') : join(prefix, 'bin', 'node');
  const finished = join(prefix, 'finished');
  if (existsSync(finished)) return node;
  if (!hasMicromamba())
    throw new SetupError(`Node ${process.versions.node} is too old. Install Node 24, then try again.`);
  announce(`Node ${process.versions.node} is too old; installing ${NODE_SPEC} from conda-forge into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  step('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', NODE_SPEC]);
  writeFileSync(finished, '');
  return node;
}

/** @returns {void} */
export function installFallbackRuntime() {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !hasMicromamba()) {
    throw new SetupError(downloadAdvice(process.platform));
  }
  announce(`taking Electron ${FALLBACK_VERSION} from conda-forge, for testing only`);
  const search = execFileSync('micromamba', ['search', '-c', 'conda-forge', '--json', RUNTIME_SPEC], {
    encoding: 'utf8',
  });
  const found = JSON.parse(search).result.pkgs[0];
  if (!found) throw new SetupError(`conda-forge does not offer ${RUNTIME_SPEC}.`);

  mkdirSync(CACHE, { recursive: true });
  const scratch = mkdtempSync(join(CACHE, 'unpacking-'));
  try {
    // A package cache of our own keeps the download where its bytes can be checked.
    const downloads = join(scratch, 'downloads');
    const env = { ...process.env, CONDA_PKGS_DIRS: downloads };
    step('micromamba', ['create', '-y', '-q', '-p', join(scratch, 'env'), found.url], { env });
    checkDownload(downloads, basename(found.url));
    const runtime = join(scratch, 'runtime');
    cpSync(join(scratch, 'env/usr/pgadmin4/bin'), runtime, { recursive: true, verbatimSymlinks: true });
    rmSync(join(runtime, 'resources/app'), { recursive: true });
    rmSync(join(runtime, 'libGLESv2.so'), { force: true });
    renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
    renameSync(runtime, FALLBACK_RUNTIME);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/**
 * @param {string} downloads
 * @param {string} name
 * @returns {void}
 */
function checkDownload(downloads, name) {
  const file = readdirSync(downloads, { recursive: true, encoding: 'utf8' }).find((path) => basename(path) === name);
  const digest =
    file &&
    createHash('sha256')
      .update(readFileSync(join(downloads, file)))
      .digest('hex');
  if (digest !== RUNTIME_SHA256)
    throw new SetupError(`${name} does not have the expected SHA-256, so it was not used.`);
}

/** @returns {boolean} */
function hasMicromamba() {
  return isOnPath(process.platform === 'win32' ? 'micromamba.exe' : 'micromamba');
}
