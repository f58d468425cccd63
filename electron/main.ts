import { enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { app, ipcMain, nativeTheme, session } from 'electron';
import { ASK } from '#shared/api/channels.ts';
import { ART_CREDITS } from '#shared/credits.ts';
import type { Shell } from './shell/connect.ts';
import { fileIn } from './shell/launch-arguments.ts';
import { startLog } from './shell/log.ts';
import { Preferences } from './shell/preferences.ts';
import { lockDown, registerScheme } from './shell/security.ts';
import { openWindow } from './shell/window.ts';

async function start(): Promise<void> {
  let shell: Shell | undefined;
  let firstFile = fileIn(process.argv, process.cwd(), app.getAppPath());
  const bring = (path: string): void => {
    if (shell) void shell.controller.bring(path);
    else firstFile = path;
  };
  // macOS sends this before the app is ready when a campaign is double-clicked.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    bring(path);
  });
  app.on('second-instance', (_, argv, folder) => {
    const file = fileIn(argv, folder, app.getAppPath());
    shell?.controller.raise();
    if (file) bring(file);
  });
  app.on('window-all-closed', () => app.quit());
  // The last keystrokes, and the closing backup, are finished first.
  app.once('will-quit', (event) => {
    event.preventDefault();
    app.releaseSingleInstanceLock();
    void (shell?.controller.close() ?? Promise.resolve()).finally(() => app.exit());
  });

  startLog();
  enableCompileCache(join(app.getPath('userData'), 'Code Cache', 'main'));
  await app.whenReady();
  const kept = (id: string): Promise<Buffer | undefined> | undefined => shell?.controller.active.campaign.picture(id);
  lockDown(session.defaultSession, kept, kept);
  // Windows and macOS show the credits. Linux shows only the copyright line.
  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    [process.platform === 'linux' ? 'copyright' : 'credits']: ART_CREDITS.join('\n\n'),
  });
  const preferences = new Preferences(app.getPath('userData'));
  nativeTheme.themeSource = preferences.values.theme;
  const window = openWindow(preferences);
  // The rules and the campaign are loaded while the page's own process is starting up.
  const connecting = import('./shell/connect.ts').then(({ connect }) => {
    shell = connect(window, preferences, firstFile);
    return shell;
  });
  ipcMain.handle(ASK, async (...request: Parameters<Shell['answer']>) => (await connecting).answer(...request));
  // `npm run dev` asks for this when the renderer has been rebuilt.
  if (!app.isPackaged) process.on('message', () => window.reload());
}

if (app.requestSingleInstanceLock()) {
  registerScheme();
  void start();
} else {
  app.quit();
}
