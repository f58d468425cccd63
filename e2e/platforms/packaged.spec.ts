// Each package that `npm run package` built, installed away from the checkout and used by an ordinary user.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, expect, test } from '@playwright/test';
import { Gm } from '../app.ts';
import { INSTALLERS, run } from './installers.ts';
import { ORDINARY_USER } from './user.ts';

const IS_LINUX = process.platform === 'linux';
const PACKAGES = (existsSync('release') ? readdirSync('release') : []).flatMap((name) => {
  const kind = Object.keys(INSTALLERS).find((ending) => name.endsWith(ending));
  return kind ? [{ name, kind }] : [];
});

/** Options for `spawn`. On Linux the user has a home of their own, in Germany, and no Node on the path. */
function userIn(home, kind) {
  chmodSync(home, 0o777);
  const options = { ...ORDINARY_USER, cwd: home, encoding: 'utf8' };
  if (!IS_LINUX) return options;
  const [bin, XAUTHORITY] = [join(home, 'bin'), join(home, '.Xauthority')];
  mkdirSync(bin);
  for (const tool of ['dirname', 'readlink']) symlinkSync(`/usr/bin/${tool}`, join(bin, tool));
  if (process.env.XAUTHORITY) writeFileSync(XAUTHORITY, readFileSync(process.env.XAUTHORITY));
  const PATH = kind === '.AppImage' ? '/usr/bin:/bin' : bin;
  return { ...options, env: { PATH, HOME: home, DISPLAY: process.env.DISPLAY, XAUTHORITY, LANG: 'de_DE.UTF-8' } };
}

/** Without the inspect fuse, Playwright can reach only the page. */
async function inWindow(gm, program, args, options, play) {
  const profile = join(gm.folder, 'profile');
  const portFile = join(profile, 'DevToolsActivePort');
  rmSync(portFile, { force: true });
  const app = spawn(program, [`--user-data-dir=${profile}`, '--remote-debugging-port=0', ...args], {
    ...options,
    stdio: 'ignore',
  });
  const ended = once(app, 'exit');
  try {
    const port = () => existsSync(portFile) && Number.parseInt(readFileSync(portFile, 'utf8'), 10);
    await expect.poll(port, { timeout: 60_000 }).toBeTruthy();
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port()}`);
    const [context] = browser.contexts();
    gm.page = context.pages()[0] ?? (await context.waitForEvent('page'));
    // A test that ran out of time would leave its package installed.
    gm.page.setDefaultTimeout(30_000);
    await play(browser);
    await gm.page.close();
    await ended;
  } finally {
    app.kill();
  }
}

/** A sandboxed page has its own namespace of process ids, and one more filter on its system calls than the app has. */
async function expectSandbox(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const [app, page] = ['browser', 'renderer'].map((wanted) => {
    const status = readFileSync(`/proc/${processInfo.find(({ type }) => type === wanted).id}/status`, 'utf8');
    const field = (name) => new RegExp(`^${name}:\\s(.*)`, 'm').exec(status)[1].split('\t').map(Number);
    return { user: field('Uid')[0], depth: field('NSpid').length, filters: field('Seccomp_filters')[0] };
  });
  expect(app.user).not.toBe(0);
  expect(page.depth).toBeGreaterThan(app.depth);
  expect(page.filters).toBeGreaterThan(app.filters);
}

function expectContents(resources) {
  expect(readFileSync(join(resources, 'THIRD-PARTY-NOTICES.md'), 'utf8')).toMatch(
    /## better-sqlite3.*## kysely.*## react /s,
  );
  const asar = readFileSync(join(resources, 'app.asar'));
  const { files } = JSON.parse(asar.toString('utf8', 16, 16 + asar.readUInt32LE(12)));
  const within = ({ files: inner }) => Object.keys(inner).sort();
  expect([within({ files }), within(files.dist), within(files.node_modules), within(files.scripts)]).toEqual([
    ['dist', 'node_modules', 'package.json', 'scripts'],
    readdirSync('dist', { withFileTypes: true })
      .flatMap((entry) => (entry.isDirectory() ? entry.name : []))
      .sort(),
    ['@fontsource-variable', '@resvg', 'better-sqlite3'],
    ['packaging'],
  ]);
  expect(within(files.node_modules.files['better-sqlite3'].files.prebuilds)).toEqual(
    ['arm64', 'x64'].map((arch) => `${process.platform}-${arch}.node`),
  );
}

function expectFuses(program) {
  const binary = readFileSync(program);
  const sentinel = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX';
  const at = binary.indexOf(sentinel) + sentinel.length + 2;
  const [runAsNode, , nodeOptions, inspect, asarIntegrity, onlyAsar, , fileProtocol] = binary.toString(
    'latin1',
    at,
    at + 8,
  );
  expect([runAsNode, asarIntegrity, onlyAsar, nodeOptions, inspect, fileProtocol].join('')).toBe('111000');
}

function expectOnDesktop() {
  expect(run('dpkg', '--status', 'holdout')).toMatch(/libasound2.*libgbm1/);
  const entry = readFileSync('/usr/share/applications/holdout.desktop', 'utf8').split('\n');
  expect(entry).toEqual(
    expect.arrayContaining(['Icon=holdout', 'StartupWMClass=holdout', 'MimeType=application/x-holdout;']),
  );
  for (const size of [48, 256])
    expect(existsSync(`/usr/share/icons/hicolor/${size}x${size}/apps/holdout.png`)).toBe(true);
}

async function playSample(gm, browser) {
  await gm.press('Play the sample campaign');
  await expect(gm.page.getByRole('heading', { level: 1 })).toHaveText('The Last Ferry');
  await gm.press('Map');
  await expect(gm.map).toBeVisible();
  await gm.page.getByRole('tab', { name: 'Log' }).click();
  await gm.type('roll 2d6 dice=3,4');
  await expect(gm.latest).toContainText(/2d6.*7/);
  await gm.press('Undo');
  await expect(gm.latest).not.toContainText('2d6');
  if (!IS_LINUX) return;
  await expectSandbox(browser);
  const welcome = await gm.page.evaluate(() => window.holdout.ask('welcome', null));
  expect(JSON.parse(welcome).value.paper).toBe('A4');
}

async function playFight(gm) {
  await gm.press('Map');
  await gm.press('How deadly is this?');
  await expect(gm.dialog).toContainText('played 1,000 times', { timeout: 60_000 });
  await gm.submit('Close');
  await gm.click('A2');
  await expect(gm.panel).toContainText('Attack with Pistol');
  await gm.click('E2');
  await expect(gm.latest).toContainText('leaving 30 Health');
  await gm.click('E2');
  await expect(gm.latest).toContainText('Bandit dies');
}

test('there are packages to try', () => expect(PACKAGES).not.toEqual([]));

for (const { name, kind } of PACKAGES) {
  test(`${name} installs, plays the sample and a fight, and is removed`, async () => {
    test.setTimeout(300_000);
    const gm = new Gm();
    const [options, folder] = [userIn(gm.folder, kind), join(gm.folder, 'unpacked here')];
    mkdirSync(folder);
    const { app, cli, resources, remove } = INSTALLERS[kind](resolve('release', name), folder);
    const shell = cli?.endsWith('.cmd');
    const command = (args, input) => execFileSync(shell ? `"${cli}"` : cli, args, { ...options, input, shell });
    try {
      if (resources) expectContents(resources);
      if (resources && IS_LINUX) expectFuses(app);
      if (kind === '.deb') expectOnDesktop();
      await inWindow(gm, app, [], options, (browser) => playSample(gm, browser));
      if (!cli) return;

      command(['new', 'fight.holdout', '--rules', 'skirmish']);
      const lines = 'map Yard skirmish 9x5\nadd Quin at=A2 attack=20\nadd Bandit side=npc at=E2 defense=0 health=60';
      expect(command(['do', 'fight.holdout'], `${lines}\nforecast runs=20\nexport post day.txt`)).toContain(
        'Against Bandit',
      );
      expect(readFileSync(join(gm.folder, 'day-board.png')).toString('latin1', 1, 4)).toBe('PNG');
      await inWindow(gm, app, [pathToFileURL(join(gm.folder, 'fight.holdout')).href], options, () => playFight(gm));
      expect(command(['check', 'fight.holdout'])).toContain('is sound: 5 entries');
      expect(readdirSync(join(gm.folder, 'profile', 'Backups'))).toHaveLength(2);
    } finally {
      remove?.();
      if (remove) await expect.poll(() => [app, cli].filter(existsSync)).toEqual([]);
      rmSync(gm.folder, { recursive: true, force: true, maxRetries: 5 });
    }
  });
}
