// Runs unit tests on Node for Windows, under wine, in a copy of the checkout that has Windows's packages.
import { spawnSync } from 'node:child_process';
import { closeSync, cpSync, existsSync, mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CACHE } from '../setup/conda.mjs';
import { announce, isOnPath, isRoot, ROOT, SetupError, step } from '../setup/programs.mjs';
import { ensurePrograms } from '../setup/runtime.mjs';

const HOME = join(CACHE, 'windows');
const [NODE, COPY, PREFIX] = [join(HOME, 'node'), join(HOME, 'checkout'), join(HOME, 'prefix')];
const NODE_SPEC = 'nodejs=22.22.2';
const SOURCES = [
  'electron',
  'shared',
  'migrations',
  'docs',
  'README.md',
  'dist',
  'package.json',
  'tsconfig.json',
  'vitest.config.ts',
];
const USUAL_TESTS = ['electron/cli.test.ts', 'electron/storage', 'electron/formats', 'electron/campaign'];
/** A worker that loads the source takes many times longer to start under wine. */
const VITEST_FLAGS = ['--pool=threads', '--testTimeout=600000'];
const LINKER = 'x86_64-w64-mingw32-ld';

/** Wine would offer to download .NET and a browser, and would add to the desktop's menus. */
const env = {
  ...process.env,
  WINEPREFIX: PREFIX,
  WINEDEBUG: '-all',
  WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
  WINETEMP: `Z:${tmpdir()}`.replaceAll('/', '\\'),
  NODE_COMPILE_CACHE: 'C:\\compile-cache',
  LC_ALL: 'C.UTF-8',
  DISPLAY: '',
};

/**
 * @param {string[]} args Vitest's own
 * @returns {number}
 */
export function testUnderWine(args) {
  if (process.platform !== 'linux') throw new SetupError('This needs Linux. On Windows itself, run npm test.');
  ensurePrograms(['wine', LINKER], ['wine', 'wine64', 'binutils-mingw-w64-x86-64']);
  mkdirSync(COPY, { recursive: true });
  ensureNode();
  ensureCopy();
  // Under wine, Node cannot use a terminal or a Unix pipe as a standard stream.
  const [input, report] = [join(HOME, 'input.txt'), join(HOME, 'report.txt')];
  const stdio = [openSync(input, 'w+'), openSync(report, 'w')];
  const vitest = ['node_modules/vitest/vitest.mjs', 'run', ...VITEST_FLAGS, ...(args.length ? args : USUAL_TESTS)];
  announce(`testing under wine; the report grows in ${report}`);
  const { status } = spawnSync(...wine(join(NODE, 'node.exe'), ...vitest), {
    cwd: COPY,
    env,
    stdio: [...stdio, stdio[1]],
  });
  for (const handle of stdio) closeSync(handle);
  process.stdout.write(readFileSync(report));
  return status ?? 1;
}

/**
 * Wine leaves read-only files to Linux, which lets root write them unless it gives that right up.
 * @param {string[]} command
 * @returns {[string, string[]]}
 */
function wine(...command) {
  if (!isRoot()) return ['wine', command];
  return ['setpriv', ['--bounding-set=-dac_override', '--inh-caps=-dac_override', 'wine', ...command]];
}

/** @returns {void} */
function ensureNode() {
  const finished = join(NODE, 'finished');
  if (existsSync(finished)) return;
  if (!isOnPath('micromamba'))
    throw new SetupError('Node for Windows comes from conda-forge. Install micromamba first.');
  announce(`installing ${NODE_SPEC} for Windows into ${NODE}`);
  rmSync(NODE, { recursive: true, force: true });
  step('micromamba', [
    'create',
    '-y',
    '-q',
    '-p',
    NODE,
    '-c',
    'conda-forge',
    '--platform',
    'win-64',
    '--no-deps',
    NODE_SPEC,
  ]);
  step(...wine('winecfg', '-v', 'win10'), { env });
  // Vitest's bundler imports this function, which wine 8 lacks. The older one that it is sent to takes the same arguments.
  const forwarding = join(NODE, 'bcryptprimitives.def');
  writeFileSync(forwarding, 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n');
  step(LINKER, [
    '--shared',
    '-e',
    '0',
    '-o',
    join(PREFIX, 'drive_c/windows/system32/bcryptprimitives.dll'),
    forwarding,
  ]);
  writeFileSync(finished, '');
}

/** @returns {void} */
function ensureCopy() {
  for (const source of SOURCES) {
    rmSync(join(COPY, source), { recursive: true, force: true });
    cpSync(join(ROOT, source), join(COPY, source), { recursive: true });
  }
  const [lock, stamp] = [
    readFileSync(join(ROOT, 'package-lock.json'), 'utf8'),
    join(COPY, 'node_modules/.holdout-stamp'),
  ];
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return;
  announce('installing packages for Windows');
  writeFileSync(join(COPY, 'package-lock.json'), lock);
  const flags = ['--os=win32', '--cpu=x64', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  step('npm', ['ci', ...flags], { cwd: COPY });
  writeFileSync(stamp, lock);
}
