import { join } from 'node:path';
import { app, BrowserWindow, Menu, nativeTheme, type Rectangle, screen } from 'electron';
import { log } from './log.ts';
import type { Preferences } from './preferences.ts';
import { ORIGIN, sandboxed } from './security.ts';

/** A window last seen on a display that has since been unplugged opens in the usual place. */
function isOnScreen(bounds: Rectangle): boolean {
  const { x, y, width, height } = screen.getDisplayMatching(bounds).workArea;
  return bounds.x < x + width && bounds.x + bounds.width > x && bounds.y < y + height && bounds.y + bounds.height > y;
}

export function openWindow(preferences: Preferences): BrowserWindow {
  const { bounds, maximized } = preferences.values;
  const window = new BrowserWindow({
    ...(bounds && isOnScreen(bounds) ? bounds : { width: 1366, height: 800 }),
    minWidth: 1000,
    minHeight: 620,
    title: 'Holdout',
    // The other systems take it from the package. A large one would delay the window.
    ...(process.platform === 'linux'
      ? { icon: join(app.getAppPath(), 'scripts', 'packaging', 'window-icon.png') }
      : {}),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#121417' : '#eceae4',
    webPreferences: sandboxed('preload'),
  });
  if (maximized) window.maximize();
  window.on('close', () => preferences.change({ bounds: window.getNormalBounds(), maximized: window.isMaximized() }));
  let crashedAt = 0;
  window.webContents.on('render-process-gone', (_, { reason }) => {
    log(`The window ended (${reason})`);
    // One that crashes as soon as it is back is given a moment, so that it can still be closed.
    setTimeout(() => window.isDestroyed() || window.reload(), Date.now() - crashedAt < 5000 ? 3000 : 0);
    crashedAt = Date.now();
  });
  window.on('page-title-updated', (event) => event.preventDefault());
  window.webContents.on('context-menu', (_, { isEditable, selectionText }) => {
    if (isEditable)
      Menu.buildFromTemplate([{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }]).popup();
    else if (selectionText) Menu.buildFromTemplate([{ role: 'copy' }]).popup();
  });
  void window.loadURL(`${ORIGIN}/index.html`);
  return window;
}
