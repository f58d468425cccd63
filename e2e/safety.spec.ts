import { existsSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './app.ts';

const logOf = (gm) => readFileSync(join(gm.folder, 'profile', 'Logs', 'holdout.log'), 'utf8');

for (const [how, spoil] of [
  ['cut off', (path) => truncateSync(path, 20_000)],
  ['zeroed', (path) => writeFileSync(path, Buffer.alloc(100_000))],
]) {
  test(`a file that is ${how} is explained and left untouched, and its backup is offered`, async ({ gm }) => {
    const path = await gm.newCampaign('Fragile');
    await gm.type('add Ana');
    await gm.quit();
    spoil(path);
    const bytes = readFileSync(path);
    await gm.launch(path);
    await expect(gm.dialog).toContainText(/Fragile.holdout is (damaged|not a Holdout campaign)/);
    await gm.submit('Restore the backup');
    await expect(gm.button(/^Ana, 4 AP left/)).toBeVisible();
    expect([readFileSync(path).equals(bytes), existsSync(join(gm.folder, 'Fragile (restored).holdout'))]).toEqual([
      true,
      true,
    ]);
    expect(logOf(gm)).toMatch(/Holdout \d.*Electron \d.*Fragile.holdout cannot be used/s);
  });
}

test('a backup is restored from the start screen, into a new file', async ({ gm }) => {
  await gm.newCampaign('Kept');
  await gm.type('add Ana');
  await gm.quit();
  await gm.launch();
  await gm.press('Restore a backup…');
  await gm.submit('Restore');
  await expect(gm.toast).toContainText('Kept (restored).holdout');
  expect(readdirSync(gm.folder).filter((name) => name.endsWith('.holdout'))).toHaveLength(2);
});

test('when the file vanishes, the GM is told, and Save a copy rescues the game', async ({ gm }) => {
  test.skip(process.platform === 'win32', 'Windows does not let an open file be deleted');
  const path = await gm.newCampaign('Vanishing');
  await gm.type('add Ana');
  rmSync(path);
  await gm.press('End turn');
  await expect(gm.page.getByRole('alert')).toContainText('moved, deleted or replaced');
  await expect(gm.page.getByRole('banner')).toContainText(/Turn 1.*Cannot save/);
  await gm.chooseNext(join(gm.folder, 'Rescued.holdout'));
  await gm.press('Save a copy…');
  await expect(gm.toast).toContainText('You are now playing in it');
  await gm.press('End turn');
  await expect(gm.page.getByRole('banner')).toContainText(/Turn 2.*Saved/);
  await gm.type('undo 2');
  expect((await gm.ask('info')).characters).toBe(0);
});

test('a crashed window comes back where it was, and the log says so', async ({ gm }) => {
  await gm.newCampaign('Crashing');
  await gm.type('add Ana');
  await gm.press('Roster');
  await expect.poll(() => gm.page.evaluate(() => JSON.stringify(localStorage))).toContain('roster');
  // Playwright cannot follow a page through a crash, so the window is asked from the main process.
  const seen = await gm.inMain(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const back = new Promise((done) => webContents.once('did-finish-load', done));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await back;
    return webContents.executeJavaScript(
      `new Promise((done) => setInterval(() => document.querySelector('tbody tr') && done(document.querySelector('main').innerText), 20))`,
    );
  });
  expect(seen).toMatch(/Roster.*Ana/s);
  expect(logOf(gm)).toContain('The window ended');
});

test('the page cannot leave, open a window, run injected code, be granted anything or reach a server', async ({
  gm,
}) => {
  let hits = 0;
  const server = createServer((_, response) => response.end(String(++hits)));
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const address = `http://127.0.0.1:${server.address().port}/`;
  await gm.newCampaign('Walled');
  const outcomes = await gm.page.evaluate(async (url) => {
    const failed = (promise) =>
      promise.then(
        () => 'allowed',
        () => 'refused',
      );
    const loaded = (tag, src) =>
      new Promise((onload, onerror) =>
        document.body.append(Object.assign(document.createElement(tag), { onload, onerror, src })),
      );
    document.body.append(Object.assign(document.createElement('script'), { textContent: 'window.injected = true' }));
    const results = [
      await failed(fetch(url)),
      await failed(loaded('img', url)),
      await failed(loaded('script', '/%2e%2e/node/main.js')),
      await failed(
        new Promise((onopen, onerror) => Object.assign(new WebSocket(url.replace('http', 'ws')), { onopen, onerror })),
      ),
      await Notification.requestPermission(),
      window.open(url),
      window.injected,
    ];
    location.href = url;
    return results;
  }, address);
  expect(outcomes).toEqual(['refused', 'refused', 'refused', 'refused', 'denied', null, undefined]);
  const fromMain = await gm.inMain(
    ({ net, session, BrowserWindow }, url) =>
      net.fetch(url).then(
        () => 'allowed',
        () => [
          BrowserWindow.getAllWindows().map(({ webContents }) => webContents.getURL()),
          session.defaultSession.isSpellCheckerEnabled(),
        ],
      ),
    address,
  );
  server.close();
  expect([fromMain, hits]).toEqual([[['holdout://app/index.html'], false], 0]);
  // The refusals are reported on the page's console.
  gm.faults.length = 0;
});

test("another page that is given the GM's preload is still refused", async ({ gm }) => {
  await gm.newCampaign('Guarded');
  const reply = await gm.inMain(async ({ BrowserWindow }, preload) => {
    const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
    await stranger.loadURL('holdout://app/player.html');
    const answer = await stranger.webContents.executeJavaScript(`holdout.ask('runLine', { line: 'view gm' })`);
    stranger.destroy();
    return answer;
  }, resolve('dist/preload/preload.cjs'));
  expect(JSON.parse(reply)).toEqual({ ok: false, error: 'That request is not allowed.' });
});

test('a whole game makes no network request', async ({ gm }) => {
  const netLog = join(gm.folder, 'net.json');
  await gm.quit();
  await gm.launch(`--log-net-log=${netLog}`);
  await gm.newCampaign('Offline', ['Overland', 'Survival']);
  await gm.type(
    'generate street rules=skirmish seed=5',
    'add Quin at=K8 force',
    'recruit Raider 2 at=P8',
    'note Links "![](http://localhost/a.png) [b](http://localhost/)"',
  );
  await gm.openPlayerScreen();
  await gm.press("Play the opposition's turn");
  await gm.press('End turn');
  await gm.press('Journal');
  await gm.page.getByRole('radio', { name: 'Write' }).click();
  await gm.page.getByRole('textbox', { name: 'Page text' }).pressSequentially('Speling mistaks ');
  for (const view of ['Party', 'Roster', 'Timeline', 'Posts', 'Library', 'Rules', 'Map']) await gm.press(view);
  await gm.quit();
  const { constants, events } = JSON.parse(readFileSync(netLog, 'utf8'));
  const names = new Map(Object.entries(constants.logEventTypes).map(([name, type]) => [type, name]));
  const reaching = /^(URL_REQUEST_START_JOB|HOST_RESOLVER_MANAGER_REQUEST|TCP_CONNECT|UDP_CONNECT)$/;
  expect([...names.values()].filter((name) => reaching.test(name))).toHaveLength(4);
  expect(events.filter(({ type }) => reaching.test(names.get(type)))).toEqual([]);
});
