import { resolve } from 'node:path';
import { app, nativeTheme, session } from 'electron';
import { AppController } from './shell/app-controller.ts';
import { bindRequests } from './shell/ipc.ts';
import { startLog } from './shell/log.ts';
import { installMenu } from './shell/menu.ts';
import { Preferences } from './shell/preferences.ts';
import { lockDown, registerScheme } from './shell/security.ts';
import { openWindow } from './shell/window.ts';

/** The campaign named on a command line. In a checkout, the first argument is the app's own folder. */
function fileIn(argv: readonly string[], folder: string): string | undefined {
  const [file] = argv
    .slice(1)
    .filter((word) => !word.startsWith('-') && resolve(folder, word) !== app.getAppPath())
    .map((word) => resolve(folder, word));
  return file;
}

async function start(): Promise<void> {
  let controller: AppController | undefined;
  let firstFile = fileIn(process.argv, process.cwd());

  // macOS sends this before the app is ready when a campaign is double-clicked.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    if (controller) void controller.bring(path);
    else firstFile = path;
  });
  app.on('second-instance', (_, argv, folder) => {
    const file = fileIn(argv, folder);
    controller?.raise();
    if (file) void controller?.bring(file);
  });
  app.on('window-all-closed', () => app.quit());
  // The last keystrokes, and the closing backup, are finished first.
  app.once('will-quit', (event) => {
    event.preventDefault();
    app.releaseSingleInstanceLock();
    void (controller?.close() ?? Promise.resolve()).finally(() => app.exit());
  });

  startLog();
  await app.whenReady();
  lockDown(session.defaultSession, (id) => controller?.active.campaign.picture(id));
  const preferences = new Preferences(app.getPath('userData'));
  nativeTheme.themeSource = preferences.values.theme;
  const window = openWindow(preferences);
  const ready = new AppController(window, preferences, () => installMenu(ready, preferences), firstFile);
  controller = ready;
  window.on('closed', () => ready.screen.obey({ place: 'shut' }));
  bindRequests(window, ready);
  installMenu(ready, preferences);

  // `npm run dev` asks for this when the renderer has been rebuilt.
  if (!app.isPackaged) process.on('message', () => window.reload());
}

if (app.requestSingleInstanceLock()) {
  registerScheme();
  void start();
} else {
  app.quit();
}
