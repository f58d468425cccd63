// Which campaign is open in the window, and the ways of making, opening and closing one.

import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, type BrowserWindow, dialog } from 'electron';
import { NOTICE } from '#shared/channels.ts';
import type { Notice, Opened, Recent, Welcome } from '#shared/ipc.ts';
import { FileProblem, Mistake, sentenceFor } from '#shared/problems.ts';
import { SOLE } from '#shared/records.ts';
import { Campaign, createCampaign } from '../campaign/campaign.ts';
import { readImport } from '../campaign/files.ts';
import { GmWindow } from '../campaign/gm-window.ts';
import { REGISTRY, summariesOf } from '../campaign/registry.ts';
import { PlayerScreen } from './player-screen.ts';
import type { Preferences } from './preferences.ts';

const MOST_RECENTS = 10;

export interface Sitting {
  campaign: Campaign;
  gm: GmWindow;
}

/** A file name that every system accepts, and that is not taken. */
function freePath(folder: string, name: string, extension = 'holdout'): string {
  const plain = name
    .replace(/[<>:"/\\|?*\p{Cc}]+/gu, ' ')
    .replace(/^[\s.]+|[\s.]+$/g, '')
    .replace(/\s+/g, ' ')
    .slice(0, 60);
  const stem = plain === '' || /^(con|prn|aux|nul|com\d|lpt\d)$/i.test(plain) ? `Campaign ${plain}`.trim() : plain;
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${stem}${copy === 1 ? '' : ` ${copy}`}.${extension}`);
    if (!existsSync(path)) return path;
  }
}

export class Desk {
  readonly screen: PlayerScreen;
  private readonly window: BrowserWindow;
  private readonly preferences: Preferences;
  private readonly onChange: () => void;
  private current: Sitting | undefined;
  /** Opening the file that the app was started with. It ends in the reason, if that failed. */
  private arrival: Promise<string | null>;

  constructor(window: BrowserWindow, preferences: Preferences, onChange: () => void, firstFile?: string) {
    this.window = window;
    this.preferences = preferences;
    this.onChange = onChange;
    this.screen = new PlayerScreen(preferences, (status) => this.tell({ kind: 'screen', status }));
    this.arrival = firstFile ? this.take(firstFile).then(() => null, sentenceFor) : Promise.resolve(null);
  }

  get path(): string | undefined {
    return this.current?.campaign.path;
  }

  get sitting(): Sitting {
    if (!this.current) throw new Mistake('No campaign is open.');
    return this.current;
  }

  get folder(): string {
    return this.preferences.values.folder ?? join(app.getPath('documents'), 'Holdout');
  }

  recents(): Recent[] {
    return this.preferences.values.recents.map((recent) => ({ ...recent, missing: !existsSync(recent.path) }));
  }

  async welcome(): Promise<Welcome> {
    const problem = await this.arrival;
    this.arrival = Promise.resolve(null);
    const opened = this.current ? await this.opened() : null;
    return { recents: this.recents(), ruleSets: summariesOf(REGISTRY), folder: this.folder, opened, problem };
  }

  async chooseFolder(): Promise<string> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath: this.startFolder(),
      properties: ['openDirectory', 'createDirectory'],
    });
    if (filePaths[0]) this.preferences.change({ folder: filePaths[0] });
    return this.folder;
  }

  async create(name: string, ruleSets: string[]): Promise<Opened> {
    try {
      mkdirSync(this.folder, { recursive: true });
    } catch {
      throw new FileProblem(`The folder ${this.folder} cannot be made. Choose another.`);
    }
    const path = freePath(this.folder, name);
    await createCampaign(path, { name, ruleSets });
    await this.take(path);
    return this.opened();
  }

  /** With no path the GM is asked, and may cancel. */
  async open(given?: string): Promise<Opened | null> {
    const path = given ?? (await this.chooseFile('Holdout campaigns', ['holdout']));
    if (!path) return null;
    await this.take(path);
    return this.opened();
  }

  /** Opens a campaign that the menu or the system asked for, and tells the window. */
  async bring(path?: string): Promise<void> {
    try {
      const opened = await this.open(path);
      if (opened) this.tell({ kind: 'opened', opened });
    } catch (error) {
      this.tell({ kind: 'problem', error: sentenceFor(error) });
    }
  }

  async readText(given?: string): Promise<string | null> {
    const path = given ?? (await this.chooseFile('Text', ['txt', 'csv', 'tsv', 'md']));
    return path ? readImport(path) : null;
  }

  async chooseSaveFile(name: string, extension: string): Promise<string | null> {
    const { filePath } = await dialog.showSaveDialog(this.window, {
      defaultPath: freePath(this.startFolder(), name, extension),
      filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
    });
    return filePath || null;
  }

  forget(path: string): Recent[] {
    this.preferences.change({ recents: this.preferences.values.recents.filter((recent) => recent.path !== path) });
    this.onChange();
    return this.recents();
  }

  async close(): Promise<void> {
    const closing = this.current;
    this.current = undefined;
    this.screen.show(undefined);
    await closing?.campaign.close();
    if (this.window.isDestroyed()) return;
    this.window.setTitle('Holdout');
    this.onChange();
    this.tell({ kind: 'closed' });
  }

  raise(): void {
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
  }

  tell(notice: Notice): void {
    if (!this.window.isDestroyed()) this.window.webContents.send(NOTICE, JSON.stringify(notice));
  }

  /** The campaign in hand is put down only once the new one has opened. */
  private async take(path: string): Promise<void> {
    const campaign = await Campaign.open(path);
    campaign.watch = { onProgress: (share) => this.tell({ kind: 'progress', share }) };
    const previous = this.current;
    this.current = { campaign, gm: new GmWindow(campaign) };
    this.screen.show(campaign);
    await previous?.campaign.close();

    const name = campaign.shelves.campaign.get(SOLE)?.name ?? '';
    const others = this.preferences.values.recents.filter((recent) => recent.path !== path);
    this.preferences.change({ recents: [{ path, name, openedAt: Date.now() }, ...others].slice(0, MOST_RECENTS) });
    this.window.setTitle(`${name} – Holdout`);
    this.window.setRepresentedFilename(path);
    this.onChange();
  }

  private async opened(): Promise<Opened> {
    const { campaign, gm } = this.sitting;
    return { path: campaign.path, update: await gm.everything() };
  }

  private startFolder(): string {
    return existsSync(this.folder) ? this.folder : app.getPath('documents');
  }

  async chooseFile(name: string, extensions: string[]): Promise<string | undefined> {
    const filters = [
      { name, extensions },
      { name: 'All files', extensions: ['*'] },
    ];
    return (
      await dialog.showOpenDialog(this.window, { defaultPath: this.startFolder(), filters, properties: ['openFile'] })
    ).filePaths[0];
  }
}
