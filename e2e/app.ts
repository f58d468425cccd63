// Drives the real Electron app as a GM would: with the mouse, the keyboard and the native menu.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { _electron, test as base, expect } from '@playwright/test';
import { GRIDS } from '#shared/grid/grids.ts';
import { inMain } from '../electron/testing/main-process.ts';
import { parseCell } from '../shared/grid/cell.ts';

const ROOT = resolve(import.meta.dirname, '..');

export const ROADBLOCK = `Quin - 100 Health, Attack 12, Defense 9, Strength 30 [Pistol]
Sologod - 100 Health, Attack 13, Defense 8, Strength 30 [Pistol]
Frank - 75 Health, Attack 14, Defense 7, Strength 30 [Pistol]
NPC 1 - 100 Health, Attack 12, Defense 12, Strength 25 [Machine Gun]
NPC 2 - 100 Health, Attack 12, Defense 15, Strength 35 [Shotgun]
`;

export class Gm {
  folder = mkdtempSync(join(tmpdir(), 'holdout-e2e-'));
  faults = [];
  /** What its environment has in place of the tests' own. */
  env = {};
  app;
  page;

  async launch(...args) {
    const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
    this.app = await _electron.launch({
      args: [ROOT, ...flags, `--user-data-dir=${join(this.folder, 'profile')}`, ...args],
      colorScheme: null,
      env: { ...process.env, ...this.env },
    });
    this.page = await this.app.firstWindow();
    this.page.on('pageerror', (error) => this.faults.push(error.message));
    this.page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
    await this.fixSeeds();
    await this.resize(1366, 768);
    await expect(this.page.locator('h1')).toBeVisible();
  }

  /** A new campaign gets the same dice on every run, so that no test passes or fails by luck. */
  fixSeeds() {
    return this.inMain(() => {
      let drawn = 0;
      process.getBuiltinModule('node:crypto').randomInt = (below) => (1 + 7919 * drawn++) % below;
      process.getBuiltinModule('node:module').syncBuiltinESMExports();
    });
  }

  inMain(work, given) {
    return inMain(this.app, work, given);
  }

  resize(...size) {
    return this.inMain(({ BrowserWindow }, to) => BrowserWindow.fromId(1).setContentSize(...to), size);
  }

  async quit() {
    await this.app?.close();
    this.app = undefined;
  }

  /** The system's own file chooser cannot be driven, so its next answer is given here. */
  chooseNext(path) {
    return this.inMain(({ dialog }, chosen) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] });
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: chosen });
    }, path);
  }

  menu(id) {
    return this.inMain(({ Menu }, item) => Menu.getApplicationMenu().getMenuItemById(item).click(), id);
  }

  /** A menu item that opens a dialog. */
  async open(id) {
    await this.menu(id);
    await expect(this.dialog).toBeVisible();
  }

  button(name, within = this.page) {
    return within.getByRole('button', { name, exact: typeof name === 'string' });
  }

  press(name, within = this.page) {
    return this.button(name, within).first().click();
  }

  async pick(name) {
    await this.page.getByRole('menuitem', { name }).click();
    await expect(this.page.getByRole('menu')).toBeHidden();
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  get panel() {
    return this.page.getByRole('complementary');
  }

  get map() {
    return this.page.getByLabel(/^Map of /);
  }

  get latest() {
    return this.log.locator('.entry').last();
  }

  get log() {
    return this.page.getByRole('region', { name: /^Latest entr/ });
  }

  /** Takes up a tool that shares its button with others. */
  async tool(group, name) {
    await this.press(group, this.page.getByRole('toolbar', { name: 'Map tools' }));
    await this.press(name, this.page.getByRole('toolbar', { name: `${group} tools` }));
  }

  /** Selects someone by their face in the top bar. */
  choose(name) {
    return this.press(new RegExp(`^${name},`), this.page.locator('.cast'));
  }

  get toast() {
    return this.page.getByRole('alertdialog');
  }

  async submit(name) {
    await this.press(name, this.dialog);
    await expect(this.dialog).toBeHidden();
  }

  /** Answers the new campaign's path. */
  async newCampaign(name, toggledRuleSets = []) {
    await this.press('New campaign');
    await this.page.keyboard.type(name);
    await this.dialog.getByText('Blank', { exact: true }).click();
    for (const ruleSet of toggledRuleSets) await this.dialog.getByText(ruleSet, { exact: true }).click();
    await this.chooseNext(this.folder);
    await this.press('Change…');
    await expect(this.dialog).toContainText(this.folder);
    await this.submit('Create');
    await expect(this.page.getByRole('heading', { level: 1 })).toHaveText(name);
    return join(this.folder, `${name}.holdout`);
  }

  /** Answers the copy's path. */
  async openSample() {
    await this.inMain(({ app }, folder) => app.setPath('documents', folder), this.folder);
    await this.press('Play the sample campaign');
    await expect(this.page.getByRole('heading', { name: 'Play a turn' })).toBeVisible({ timeout: 30_000 });
    return join(this.folder, 'Holdout', 'The Last Ferry.holdout');
  }

  async type(...lines) {
    const input = this.page.getByRole('textbox', { name: 'Console' });
    for (const line of lines) {
      await input.fill(line);
      await input.press('Enter');
      await expect(input).toHaveValue('');
    }
  }

  /** Of a cell's centre, or of a point given as [across, down] in map units. */
  async pixelOf(name) {
    const grid = GRIDS[await this.map.getAttribute('data-grid')];
    const { x, y } = Array.isArray(name) ? { x: name[0], y: name[1] } : grid.centreOf(parseCell(name));
    const camera = JSON.parse(await this.map.getAttribute('data-camera'));
    const box = await this.map.boundingBox();
    return [box.x + (x - camera.x) * camera.scale, box.y + (y - camera.y) * camera.scale];
  }

  /** The red, green and blue of the map at a cell or a point. */
  async colourAt(where) {
    const [[x, y], box] = [await this.pixelOf(where), await this.map.boundingBox()];
    return this.map.evaluate(
      (canvas, [left, top]) => [
        ...canvas
          .getContext('2d')
          .getImageData(left * devicePixelRatio, top * devicePixelRatio, 1, 1)
          .data.slice(0, 3),
      ],
      [x - box.x, y - box.y],
    );
  }

  async hover(cell) {
    await this.page.mouse.move(...(await this.pixelOf(cell)));
  }

  async click(cell, options) {
    await this.page.mouse.click(...(await this.pixelOf(cell)), options);
  }

  async drag(from, to) {
    await this.hover(from);
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.pixelOf(to)), { steps: 3 });
    await this.page.mouse.up();
  }

  async typeDice(...faces) {
    for (const [index, face] of faces.entries()) {
      await expect(this.dialog).toContainText(
        index === 0 ? 'Roll a d' : `before this one: ${faces.slice(0, index).join(', ')}`,
      );
      await this.page.keyboard.type(`${face}\n`);
    }
    await expect(this.dialog).toBeHidden();
  }

  async chooseTypedDice() {
    await this.press('App rolls');
    await this.pick(/Typed dice/);
  }

  /** Answers the player screen's page. */
  async openPlayerScreen() {
    await this.open('player-screen');
    const opening = this.app.waitForEvent('window');
    await this.press('Open in a window');
    const screen = await opening;
    screen.on('pageerror', (error) => this.faults.push(error.message));
    await expect(screen.getByRole('heading', { level: 1 })).toBeVisible();
    await this.submit('Close');
    return screen;
  }

  /** Puts a question through the window's own bridge. */
  async ask(line) {
    const reply = await this.page.evaluate((text) => window.holdout.ask('runLine', { line: text }), line);
    return JSON.parse(reply).value.answer.data;
  }

  state() {
    return this.ask('view gm');
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads this pattern to find a fixture's needs
  gm: async ({}, provide, info) => {
    const gm = new Gm();
    await gm.launch();
    await provide(gm);
    if (info.status !== 'passed')
      await gm.page.screenshot({ path: info.outputPath('window.png') }).catch(() => undefined);
    await gm.quit();
    rmSync(gm.folder, { recursive: true, force: true });
    expect(gm.faults).toEqual([]);
  },
});
