// The second window. It has a session of its own, which serves only the pictures that the players' view names.
import { BrowserWindow, screen, session } from 'electron';
import { BROADCAST } from '#shared/api/channels.ts';
import type { ScreenOrder, ScreenStatus } from '#shared/api/player-screen.ts';
import { Broadcaster } from '../campaign/players/broadcast.ts';
import type { Campaign } from '../campaign/store/campaign.ts';
import type { Preferences } from './preferences.ts';
import { lockDown, ORIGIN, sandboxed } from './security.ts';

const PARTITION = 'players';

export class PlayerScreen {
  private readonly broadcaster: Broadcaster;
  private readonly preferences: Preferences;
  private readonly onChange: (status: ScreenStatus) => void;
  private campaign: Campaign | undefined;
  private window: BrowserWindow | undefined;
  private place: ScreenStatus['place'] = 'shut';
  private isLockedDown = false;
  /** What it was last sent. Nothing is sent twice, so a secret step does not even make it redraw. */
  private sent = { content: '', framing: '' };
  private isRefreshing = false;
  private isStale = false;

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
    const displays = screen.getAllDisplays().map(({ id, label, size }, index) => ({
      id,
      label: `${label || `Display ${index + 1}`} (${size.width} × ${size.height})`,
    }));
    return { ...this.broadcaster.steering, place: this.place, displays };
  }

  show(campaign: Campaign | undefined): void {
    this.campaign = campaign;
    this.broadcaster.forget();
    campaign?.onSaved(() => void this.refresh());
    void this.refresh();
  }

  obey(order: ScreenOrder): ScreenStatus {
    this.broadcaster.obey(order);
    if (order.place !== undefined) this.put(order.place);
    if (order.steer) {
      const { framing, trueSize, inch, showsParty } = this.broadcaster.steering;
      this.preferences.change({ screen: { framing, trueSize, inch, showsParty } });
    }
    if (order.steer?.blank === undefined) this.send('framing', this.broadcaster.framing(this.campaign));
    else void this.refresh();
    if (order.steer || order.place !== undefined) this.onChange(this.status);
    return this.status;
  }

  toggleBlank(): void {
    this.obey({ steer: { blank: !this.broadcaster.steering.blank } });
  }

  private async refresh(): Promise<void> {
    this.isStale = true;
    if (this.isRefreshing) return;
    this.isRefreshing = true;
    while (this.isStale && this.window) {
      this.isStale = false;
      // The GM's own window is answered first.
      await new Promise(setImmediate);
      const content = await this.broadcaster.content(this.campaign).catch(() => undefined);
      if (content) this.send('content', content);
      this.send('framing', this.broadcaster.framing(this.campaign));
    }
    this.isRefreshing = false;
  }

  private send(part: 'content' | 'framing', value: object): void {
    const json = JSON.stringify(value);
    if (json !== this.sent[part]) this.window?.webContents.send(BROADCAST, json);
    this.sent[part] = json;
  }

  private put(place: ScreenStatus['place']): void {
    const display = screen.getAllDisplays().find(({ id }) => id === place);
    const old = this.window;
    this.window = undefined;
    old?.destroy();
    this.place = display || place === 'shut' ? place : 'window';
    if (this.place === 'shut') return;
    if (!this.isLockedDown)
      lockDown(session.fromPartition(PARTITION), (id) =>
        this.sent.content.includes(id) ? this.campaign?.picture(id) : undefined,
      );
    this.isLockedDown = true;
    const window = new BrowserWindow({
      ...(display ? { ...display.bounds, fullscreen: true } : { width: 1280, height: 720 }),
      title: 'Holdout: player screen',
      backgroundColor: '#000000',
      show: false,
      webPreferences: { ...sandboxed('player-preload'), partition: PARTITION, backgroundThrottling: false },
    });
    this.window = window;
    window.removeMenu();
    window.showInactive();
    window.on('page-title-updated', (event) => event.preventDefault());
    window.on('closed', () => {
      if (this.window !== window) return;
      this.window = undefined;
      this.obey({ place: 'shut' });
    });
    window.webContents.on('before-input-event', (_, { type, key }) => {
      if (type === 'keyDown' && key === 'F9') this.toggleBlank();
      if (type === 'keyDown' && key === 'Escape' && window.isFullScreen()) this.obey({ place: 'window' });
    });
    window.webContents.on('render-process-gone', () => window.reload());
    window.webContents.on('did-finish-load', () => {
      this.sent = { content: '', framing: '' };
      void this.refresh();
    });
    void window.loadURL(`${ORIGIN}/player.html`).catch(() => undefined);
  }
}
