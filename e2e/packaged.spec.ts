// The Linux archive that `npm run package` built, unpacked away from the checkout and run with no Node on the PATH.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect, test } from '@playwright/test';
import { Gm } from './app.ts';

test('the package runs its command line, opens the campaign that it is given, and plays a fight', async () => {
  const gm = new Gm();
  const [home, bin] = [join(gm.folder, 'unpacked here'), join(gm.folder, 'bin')];
  for (const folder of [home, bin]) mkdirSync(folder);
  const archive = readdirSync('release').find((name) => name.endsWith('.tar.gz'));
  execFileSync('tar', ['-xzf', join('release', archive), '-C', home, '--strip-components=1']);
  for (const tool of ['dirname', 'readlink']) symlinkSync(`/usr/bin/${tool}`, join(bin, tool));
  const { DISPLAY, XAUTHORITY } = process.env;
  const options = { cwd: gm.folder, env: { PATH: bin, HOME: gm.folder, DISPLAY, XAUTHORITY }, encoding: 'utf8' };
  const cli = (args, input) => execFileSync(join(home, 'holdout-cli'), args, { ...options, input });

  cli(['new', 'fight.holdout', '--rules', 'skirmish']);
  const lines =
    'map Yard skirmish 9x5\nadd Quin at=A2 attack=20\nadd Bandit side=npc at=E2 defense=0 health=60\nforecast runs=20';
  expect(cli(['do', 'fight.holdout'], lines)).toContain('Against Bandit');
  expect(readFileSync(join(home, 'resources', 'THIRD-PARTY-NOTICES.md'), 'utf8')).toMatch(
    /## better-sqlite3.*## kysely.*## react /s,
  );

  await test.step('it holds only what it needs', () => {
    const asar = readFileSync(join(home, 'resources', 'app.asar'));
    const { files } = JSON.parse(asar.toString('utf8', 16, 16 + asar.readUInt32LE(12)));
    const within = ({ files: inner }) => Object.keys(inner).sort();
    expect([within({ files }), within(files.node_modules), within(files.scripts)]).toEqual([
      ['dist', 'node_modules', 'package.json', 'scripts'],
      ['@fontsource-variable', '@resvg', 'better-sqlite3'],
      ['packaging'],
    ]);
    expect(within(files.node_modules.files['better-sqlite3'].files.prebuilds).join()).toBe(
      'linux-arm64.node,linux-x64.node',
    );
  });

  await test.step('its fuses shut out the debugger and Node options', () => {
    const binary = readFileSync(join(home, 'holdout'));
    const sentinel = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX';
    const at = binary.indexOf(sentinel) + sentinel.length + 2;
    const [runAsNode, , nodeOptions, inspect, asarIntegrity, onlyAsar, , fileProtocol] = binary.toString(
      'latin1',
      at,
      at + 8,
    );
    expect([runAsNode, asarIntegrity, onlyAsar, nodeOptions, inspect, fileProtocol].join('')).toBe('111000');
  });

  // Without the inspect fuse, Playwright can reach only the page.
  const flags = process.getuid() === 0 ? ['--no-sandbox'] : [];
  const app = spawn(join(home, 'holdout'), [...flags, '--remote-debugging-port=0', 'fight.holdout'], options);
  try {
    const address = await new Promise((found) =>
      app.stderr.on('data', (text) => /ws:\/\/\S+/.test(text) && found(/ws:\/\/\S+/.exec(text)[0])),
    );
    const context = (await chromium.connectOverCDP(address)).contexts()[0];
    gm.page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await gm.press('How deadly is this?');
    await expect(gm.dialog).toContainText('played 1,000 times');
    await gm.submit('Close');
    await gm.click('A2');
    await expect(gm.panel).toContainText('Attack with Pistol');
    await gm.click('E2');
    await expect(gm.latest).toContainText('leaving 30 Health');
    await gm.click('E2');
    await expect(gm.latest).toContainText('Bandit dies');
  } finally {
    app.kill();
    await once(app, 'exit');
  }
  expect(cli(['check', 'fight.holdout'])).toContain('is sound: 5 entries');
  expect(readdirSync(join(gm.folder, '.config', 'Holdout', 'Backups'))).toHaveLength(1);
  rmSync(gm.folder, { recursive: true, force: true });
});
