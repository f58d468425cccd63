// Which campaign is open in the window, and the ways of making, opening and closing one.

import { existsSync, mkdirSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { app, type BrowserWindow, dialog } from 'electron';
import type { OpenFailure } from '#shared/api/backups.ts';
import { NOTICE } from '#shared/api/channels.ts';
import type { Notice, Opened, Payloads, Recent, Welcome } from '#shared/api/requests.ts';
import { CorruptFile, FileError, InvalidInput, messageFor } from '#shared/errors.ts';
import { SOLE } from '#shared/model/records.ts';
import { AutoBackup, BackupStore, migratingInWorker, restoreBackup } from '../campaign/backups/auto-backup.ts';
import { GmView } from '../campaign/gm/gm-view.ts';
import type { Client } from '../campaign/host/host.ts';
import { Host } from '../campaign/host/host.ts';
import { readAhead } from '../campaign/recaps/recaps.ts';
import { REGISTRY, summariesOf } from '../campaign/registry/registry.ts';
import { TITLE } from '../campaign/sample/adventure.ts';
import { createReadyStart } from '../campaign/sample/ready-start.ts';
import { createSample } from '../campaign/sample/sample.ts';
import { Campaign } from '../campaign/store/campaign.ts';
import { createCampaign } from '../campaign/store/create.ts';
import { freePath, readImport } from '../campaign/store/files.ts';
import { log } from './log.ts';
import { usualPaper } from './paper.ts';
import { PlayerScreen } from './player-screen.ts';
import type { Preferences } from './preferences.ts';

const MOST_RECENTS = 10;
/** Milliseconds after opening, by when the window has been drawn. */
const SETTLED = 2000;

export interface OpenCampaign {
  campaign: Campaign;
  host: Host;
  gm: GmView;
  /** The GM's window's connection. */
  client: Client;
  autoBackup: AutoBackup;
}

export class AppController {
  readonly screen: PlayerScreen;
  readonly backups = new BackupStore(app.getPath('userData'));
  private readonly window: BrowserWindow;
  private readonly preferences: Preferences;
  private readonly onChange: () => void;
  private current: OpenCampaign | undefined;
  private migrating: { name: string; share: number } | null = null;
  /** Opening the file that the app was started with. Its view is made while the page is still loading. */
  private arrival: Promise<{ opened?: Opened; problem?: OpenFailure }>;
  /** Campaigns that have been put down, and are having their last backup made. */
  private leaving: Promise<unknown> = Promise.resolve();

  constructor(window: BrowserWindow, preferences: Preferences, onChange: () => void, firstFile?: string) {
    this.window = window;
    this.preferences = preferences;
    this.onChange = onChange;
    this.screen = new PlayerScreen(preferences, (status) => this.tell({ kind: 'screen', status }));
    this.arrival = firstFile
      ? this.take(firstFile)
          .then(() => this.opened())
          .then(
            (opened) => ({ opened }),
            (error: unknown) => ({ problem: this.failureToOpen(firstFile, error) }),
          )
      : Promise.resolve({});
  }

  get path(): string | undefined {
    return this.current?.campaign.path;
  }

  get active(): OpenCampaign {
    if (!this.current) throw new InvalidInput('No campaign is open.');
    return this.current;
  }

  get folder(): string {
    return this.preferences.values.folder ?? join(app.getPath('documents'), 'Holdout');
  }

  recents(): Recent[] {
    return this.preferences.values.recents.map((recent) => ({ ...recent, missing: !existsSync(recent.path) }));
  }

  async welcome(): Promise<Welcome> {
    // The page may have loaded since it was last told.
    if (this.migrating) this.tell({ kind: 'migrating', progress: this.migrating });
    const { opened: first, problem = null } = await this.arrival;
    this.arrival = Promise.resolve({});
    const isFresh = first && first.update.serial === this.current?.gm.latestSerial;
    const opened = isFresh ? first : this.current ? await this.opened() : null;
    const addOns = REGISTRY.addOns.map(({ id, name, summary }) => ({ id, name, summary }));
    return {
      recents: this.recents(),
      ruleSets: summariesOf(REGISTRY),
      addOns,
      folder: this.folder,
      paper: usualPaper(),
      opened,
      problem,
    };
  }

  async pickFolder(): Promise<string | null> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath: this.startFolder(),
      properties: ['openDirectory', 'createDirectory'],
    });
    return filePaths[0] ?? null;
  }

  async chooseFolder(): Promise<string> {
    const folder = await this.pickFolder();
    if (folder) this.preferences.change({ folder });
    return this.folder;
  }

  async create({ isReady, ...options }: Payloads['create']): Promise<Opened> {
    const path = freePath(this.madeFolder(), options.name);
    await (isReady ? createReadyStart : createCampaign)(path, options);
    await this.take(path);
    return this.opened();
  }

  async sample(): Promise<Opened> {
    const path = freePath(this.madeFolder(), TITLE);
    await createSample(path);
    await this.take(path);
    return this.opened();
  }

  /** With no path the GM is asked, and may cancel. If it will not open, the window is told why. */
  async open(given?: string): Promise<Opened | null> {
    const path = given ?? (await this.chooseFile('Holdout campaigns', ['holdout']));
    if (!path) return null;
    try {
      await this.take(path);
      return await this.opened();
    } catch (error) {
      this.tell({ kind: 'problem', ...this.failureToOpen(path, error) });
      return null;
    }
  }

  /** Opens a campaign that the menu or the system asked for, and tells the window. */
  async bring(path?: string): Promise<void> {
    const opened = await this.open(path);
    if (opened) this.tell({ kind: 'opened', opened });
  }

  async restore(place: string): Promise<Opened> {
    const backup = this.backups.list().find((one) => one.place === place);
    if (!backup) throw new InvalidInput('That backup is no longer there.');
    const folder = existsSync(dirname(backup.source)) ? dirname(backup.source) : this.madeFolder();
    const path = freePath(folder, `${basename(backup.source, extname(backup.source)).slice(0, 48)} (restored)`);
    await this.leaving;
    await restoreBackup(this.backups, backup, path);
    await this.take(path);
    return this.opened();
  }

  async readText(given?: string): Promise<string | null> {
    const path = given ?? (await this.chooseFile('Text and spreadsheets', ['txt', 'csv', 'tsv', 'md', 'xlsx']));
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
    this.release(closing);
    if (!this.window.isDestroyed()) {
      this.window.setTitle('Holdout');
      this.onChange();
      this.tell({ kind: 'closed' });
    }
    await this.leaving;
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
    const campaign = await this.openFile(path);
    log(`Opened ${basename(path)}, with ${campaign.tree.nextEntry} entries`);
    campaign.onInternalError = (error) => log('A command failed', error);
    campaign.latestBackup = () => this.backups.list(path)[0]?.place;
    const autoBackup = new AutoBackup(campaign, this.backups, {
      onCorruption: (error) => this.tell({ kind: 'problem', ...this.failureToOpen(path, error) }),
      onFailure: (error) => {
        log('A backup failed', error);
        if (this.current?.campaign === campaign)
          this.tell({ kind: 'problem', error: `No backup could be made. ${messageFor(error)}` });
      },
    });
    const host = new Host(campaign, (jobs) => this.tell({ kind: 'jobs', jobs }), {
      dataFolder: app.getPath('userData'),
      onStatus: (status) => {
        if (this.current?.host !== host) return;
        this.tell({ kind: 'phones', status });
        this.screen.sendFraming();
      },
    });
    const gm = new GmView(campaign);
    const client = host.connectGm({
      take: () => gm.takeUpdate(),
      push: (update) => this.tell({ kind: 'update', update }),
    });
    const previous = this.current;
    this.current = { campaign, host, gm, client, autoBackup };
    this.screen.show(host);
    this.release(previous);
    // Any damage that it meets is reported when Home asks.
    setTimeout(() => this.current?.campaign === campaign && readAhead(campaign).catch(() => undefined), SETTLED);

    const name = campaign.state.campaign.get(SOLE)?.name ?? '';
    const others = this.preferences.values.recents.filter((recent) => recent.path !== path);
    this.preferences.change({ recents: [{ path, name, openedAt: Date.now() }, ...others].slice(0, MOST_RECENTS) });
    this.window.setTitle(`${name} – Holdout`);
    this.window.setRepresentedFilename(path);
    this.onChange();
  }

  private async openFile(path: string): Promise<Campaign> {
    const report = (share: number | null): void => {
      this.migrating = share === null ? null : { name: basename(path), share };
      this.tell({ kind: 'migrating', progress: this.migrating });
    };
    try {
      return await Campaign.open(path, REGISTRY, migratingInWorker(path, app.getPath('userData'), report));
    } finally {
      if (this.migrating) report(null);
    }
  }

  private release(active: OpenCampaign | undefined): void {
    if (!active) return;
    const { campaign, host, autoBackup } = active;
    const done = host.stop().then(() => autoBackup.catchUp('closing'));
    this.leaving = Promise.all([this.leaving, done.then(() => campaign.close())]);
  }

  /** A file that is only too new, or busy, needs no backup. */
  private failureToOpen(path: string, error: unknown): OpenFailure {
    log(`${basename(path)} cannot be used`, error);
    const isLost = error instanceof CorruptFile || !existsSync(path);
    return { error: messageFor(error), backup: isLost ? this.backups.list(path)[0] : undefined };
  }

  private madeFolder(): string {
    try {
      mkdirSync(this.folder, { recursive: true });
      return this.folder;
    } catch {
      throw new FileError(`The folder ${this.folder} cannot be made. Choose another.`);
    }
  }

  private async opened(): Promise<Opened> {
    const { campaign, gm } = this.active;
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
