// The second window. It has a session of its own, which serves only the pictures that the players' view names.

import { app, BrowserWindow, type Display, powerSaveBlocker, screen, session } from 'electron';
import { BROADCAST } from '#shared/api/channels.ts';
import type { Broadcast, ScreenOrder, ScreenStatus } from '#shared/api/player-screen.ts';
import { keptSteeringSchema } from '#shared/api/player-screen.ts';
import { sameCell } from '#shared/grid/cell.ts';
import { PARTY } from '#shared/model/actors.ts';
import type { TractShape } from '#shared/model/towns.ts';
import type { PlayersView, PublicMap } from '#shared/views/players-view.ts';
import type { Client, Host } from '../campaign/host/host.ts';
import { Broadcaster, mapOnScreen } from '../campaign/players/broadcast.ts';
import { summariesOf } from '../campaign/registry/registry.ts';
import type { StoredPicture } from '../campaign/store/campaign.ts';
import type { Preferences } from './preferences.ts';
import { lockDown, ORIGIN, sandboxed } from './security.ts';

const PARTITION = 'players';

/** Wayland lets no program choose where its window goes, so there the GM moves it. */
function choosableDisplays(): Display[] {
  return app.commandLine.getSwitchValue('ozone-platform') === 'wayland' ? [] : screen.getAllDisplays();
}

export class PlayerScreen {
  private readonly broadcaster: Broadcaster;
  private readonly preferences: Preferences;
  private readonly onChange: (status: ScreenStatus) => void;
  private host: Host | undefined;
  /** The screen is connected only while it shows something. */
  private client: Client | undefined;
  private window: BrowserWindow | undefined;
  private place: ScreenStatus['place'] = 'shut';
  private map: ScreenStatus['map'] = null;
  private isLockedDown = false;
  /** The picture that the GM last put up. */
  private picture: StoredPicture | undefined;
  /** The hold that keeps the display awake while the screen is open. */
  private wakeLock: number | undefined;
  /** What it was last sent. */
  private sent = { content: '', framing: '' };
  private sentTracts: PublicMap['tracts'];

  constructor(preferences: Preferences, onChange: (status: ScreenStatus) => void) {
    this.preferences = preferences;
    this.onChange = onChange;
    this.broadcaster = new Broadcaster(preferences.values.screen);
    screen.on('display-added', () => onChange(this.status));
    screen.on('display-removed', (_, { id }) =>
      id === this.place ? this.obey({ place: 'shut' }) : onChange(this.status),
    );
  }

  get status(): ScreenStatus {
    const displays = choosableDisplays().map(({ id, label, size }, index) => ({
      id,
      label: `${label || `Display ${index + 1}`} (${size.width} × ${size.height})`,
    }));
    return { ...this.broadcaster.steering, place: this.place, displays, map: this.map };
  }

  show(host: Host | undefined): void {
    this.host = host;
    this.broadcaster.forget();
    this.broadcaster.invite = null;
    if (host) host.phones.screen = { broadcaster: this.broadcaster, pictureShown: (id) => this.pictureShown(id) };
    this.noteMap(undefined);
    this.reconnect();
  }

  obey(order: ScreenOrder): ScreenStatus {
    this.broadcaster.obey(order);
    if (order.place !== undefined) this.put(order.place);
    if (order.steer) this.preferences.change({ screen: keptSteeringSchema.parse(this.broadcaster.steering) });
    if (order.steer?.blank !== undefined) this.reconnect();
    else if (order.steer && ('handout' in order.steer || 'recap' in order.steer)) void this.client?.refresh();
    this.sendFraming();
    this.host?.phones.refresh();
    if (order.steer || order.place !== undefined) this.onChange(this.status);
    return this.status;
  }

  /** Setting the application's menu gives it to every window. */
  removeMenu(): void {
    if (process.platform !== 'darwin') this.window?.removeMenu();
  }

  toggleBlank(): void {
    this.obey({ steer: { blank: !this.broadcaster.steering.blank } });
  }

  putUp(picture: StoredPicture): void {
    this.picture = picture;
    this.obey({ steer: { picture: picture.id } });
  }

  takeDown(): void {
    this.picture = undefined;
    this.obey({ steer: { picture: null, handout: null, recap: null } });
  }

  private pictureShown(id: string): Buffer | undefined {
    return id === this.broadcaster.steering.picture && id === this.picture?.id
      ? Buffer.from(this.picture.bytes)
      : undefined;
  }

  private async pictureOf(id: string): Promise<Buffer | undefined> {
    return this.pictureShown(id) ?? (this.sent.content.includes(id) ? this.host?.campaign.picture(id) : undefined);
  }

  private reconnect(): void {
    this.client?.disconnect();
    const host = this.window && !this.broadcaster.steering.blank ? this.host : undefined;
    const show = (view: PlayersView | null): void => {
      this.send('content', {
        ...this.withoutSentTracts(view),
        ruleSets: host ? summariesOf(host.campaign.registry) : [],
      });
      if (host) this.noteMap(host);
      this.sendFraming();
    };
    this.client = host?.connectViewer(PARTY, show, () => this.broadcaster.viewOptions);
    if (this.client) void this.client.refresh();
    else show(null);
  }

  /** A town's streets are most of a view and seldom change, so they go apart from it, and only when they do. */
  private withoutSentTracts(view: PlayersView | null): Pick<Broadcast, 'view'> & { tracts?: TractShape[] } {
    const [before, tracts = []] = [this.sentTracts, view?.map?.tracts];
    const isSame =
      before?.length === tracts.length &&
      tracts.every(({ at, shapes }, index) => shapes === before[index]?.shapes && sameCell(at, before[index].at));
    this.sentTracts = tracts;
    return {
      view: view?.map ? { ...view, map: { ...view.map, tracts: undefined } } : view,
      ...(!isSame && { tracts }),
    };
  }

  private noteMap(host: Host | undefined): void {
    const map = mapOnScreen(host?.campaign) ?? null;
    if (map === this.map) return;
    this.map = map;
    this.onChange(this.status);
  }

  sendFraming(): void {
    this.send('framing', this.broadcaster.framing(this.host?.campaign));
  }

  private send(part: 'content' | 'framing', value: object): void {
    const json = JSON.stringify(value);
    if (json !== this.sent[part]) this.window?.webContents.send(BROADCAST, json);
    this.sent[part] = json;
  }

  private put(place: ScreenStatus['place']): void {
    const display = choosableDisplays().find(({ id }) => id === place);
    const old = this.window;
    this.window = undefined;
    old?.destroy();
    this.place = display || place === 'shut' ? place : 'window';
    if (this.wakeLock !== undefined) powerSaveBlocker.stop(this.wakeLock);
    this.wakeLock = this.place === 'shut' ? undefined : powerSaveBlocker.start('prevent-display-sleep');
    if (this.place === 'shut') return void this.reconnect();
    this.noteMap(this.host);
    if (!this.isLockedDown) lockDown(session.fromPartition(PARTITION), (id) => this.pictureOf(id));
    this.isLockedDown = true;
    const window = new BrowserWindow({
      ...(display ? { ...display.bounds, fullscreen: true } : { width: 1280, height: 720 }),
      title: 'Holdout: player screen',
      backgroundColor: '#000000',
      show: false,
      webPreferences: { ...sandboxed('player-preload'), partition: PARTITION, backgroundThrottling: false },
    });
    this.window = window;
    this.removeMenu();
    window.showInactive();
    window.on('page-title-updated', (event) => event.preventDefault());
    window.on('closed', () => {
      if (this.window !== window) return;
      this.window = undefined;
      this.obey({ place: 'shut' });
    });
    const keys: Record<string, () => void> = {
      F8: () => this.takeDown(),
      F9: () => this.toggleBlank(),
      F11: () => (display ? this.obey({ place: 'window' }) : window.setFullScreen(!window.isFullScreen())),
      Escape: () => (display ? this.obey({ place: 'window' }) : window.setFullScreen(false)),
    };
    window.webContents.on('before-input-event', (event, { type, key, isAutoRepeat }) => {
      if (type !== 'keyDown' || !keys[key]) return;
      // On macOS the menu belongs to every window, and would take the key a second time.
      event.preventDefault();
      if (!isAutoRepeat) keys[key]();
    });
    window.webContents.on('render-process-gone', () => window.reload());
    window.webContents.on('did-finish-load', () => {
      this.sentTracts = undefined;
      this.sent = { content: '', framing: '' };
      this.reconnect();
    });
    void window.loadURL(`${ORIGIN}/player.html`).catch(() => undefined);
  }
}
