import { BrowserWindow, Menu, nativeTheme, type Rectangle, screen } from 'electron';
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
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#121417' : '#eceae4',
    webPreferences: sandboxed('preload'),
  });
  if (maximized) window.maximize();
  window.on('close', () => preferences.change({ bounds: window.getNormalBounds(), maximized: window.isMaximized() }));
  window.on('page-title-updated', (event) => event.preventDefault());
  window.webContents.on('context-menu', (_, { isEditable, selectionText }) => {
    if (isEditable)
      Menu.buildFromTemplate([{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }]).popup();
    else if (selectionText) Menu.buildFromTemplate([{ role: 'copy' }]).popup();
  });
  void window.loadURL(`${ORIGIN}/index.html`);
  return window;
}
