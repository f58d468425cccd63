import { app, Menu, type MenuItemConstructorOptions, nativeTheme, shell } from 'electron';
import type { MenuChoice } from '#shared/api/requests.ts';
import { capitalised } from '#shared/words.ts';
import type { AppController } from './app-controller.ts';
import { logPath } from './log.ts';
import { type Preferences, THEMES } from './preferences.ts';

const IS_MAC = process.platform === 'darwin';
const VIEWS = ['map', 'party', 'roster', 'timeline', 'journal', 'posts', 'library', 'rules'] as const;
const LINE: MenuItemConstructorOptions = { type: 'separator' };

export function installMenu(controller: AppController, preferences: Preferences): void {
  const { path } = controller;
  const isOpen = path !== undefined;
  const item = (
    label: string,
    choice: MenuChoice,
    accelerator?: string,
    enabled = isOpen,
  ): MenuItemConstructorOptions => ({
    id: choice,
    label,
    accelerator,
    enabled,
    click: () => controller.tell({ kind: 'menu', choice }),
  });
  const recents = preferences.values.recents.map((recent) => ({
    label: recent.name.replaceAll('&', '&&'),
    click: () => controller.bring(recent.path),
  }));
  const themes = THEMES.map(
    (theme): MenuItemConstructorOptions => ({
      id: `theme-${theme}`,
      label: capitalised(theme),
      type: 'radio',
      checked: preferences.values.theme === theme,
      click() {
        nativeTheme.themeSource = theme;
        preferences.change({ theme });
      },
    }),
  );

  const file: MenuItemConstructorOptions[] = [
    item('New Campaign…', 'new', 'CmdOrCtrl+N', true),
    { id: 'open', label: 'Open…', accelerator: 'CmdOrCtrl+O', click: () => controller.bring() },
    { label: 'Open Recent', enabled: recents.length > 0, submenu: recents },
    item('Save a Copy…', 'save-copy', 'CmdOrCtrl+Shift+S'),
    item('Restore a Backup…', 'backups', undefined, true),
    LINE,
    item('Import Characters…', 'import-roster', 'CmdOrCtrl+I'),
    item('Copy Characters from a Campaign…', 'copy-characters'),
    item('Export Roster as CSV…', 'export-roster'),
    item('Export the Party as CSV, for Players…', 'export-party'),
    LINE,
    item('Import Map…', 'import-map', 'CmdOrCtrl+Shift+M'),
    item('Import Your Own Town…', 'own-town'),
    item('Paste Text Map…', 'paste-map'),
    item('Export Map as Picture…', 'export-picture'),
    item('Export Map as Text…', 'export-map'),
    LINE,
    item('Import Pages from Markdown…', 'import-journal'),
    item('Export the Journal as Markdown…', 'export-journal'),
    LINE,
    item("Make the Players' Book…", 'book'),
    item("Save a Players' Copy…", 'export-players'),
    item('Print to PDF…', 'print', 'CmdOrCtrl+P'),
    { label: 'Show Campaign File', enabled: isOpen, click: () => path && shell.showItemInFolder(path) },
    LINE,
    {
      id: 'close',
      label: 'Close Campaign',
      accelerator: 'CmdOrCtrl+W',
      enabled: isOpen,
      click: () => controller.close(),
    },
    ...(IS_MAC ? [] : [{ role: 'quit' } as const]),
  ];
  // Menu roles ignore click handlers, and these must choose between the text in a field and the campaign.
  const edit: MenuItemConstructorOptions[] = [
    item('Undo', 'undo', 'CmdOrCtrl+Z', true),
    item('Redo', 'redo', process.platform === 'win32' ? 'Ctrl+Y' : 'CmdOrCtrl+Shift+Z', true),
    LINE,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
    { role: 'selectAll' },
    LINE,
    item('Find…', 'search', 'CmdOrCtrl+F'),
    item('Bring Back Something Deleted…', 'deleted'),
  ];
  const game: MenuItemConstructorOptions[] = [
    item('End Turn', 'end-turn', 'CmdOrCtrl+E'),
    item("Play the Opposition's Turn", 'opposition', 'CmdOrCtrl+Shift+E'),
    item('How Deadly Is This?', 'forecast'),
    item('Ceasefire', 'ceasefire'),
    item('Wait…', 'wait'),
    item('Sleep Until Dawn…', 'sleep'),
    LINE,
    item('Start a Session…', 'start-session'),
    item('End the Session', 'end-session'),
    item('New Chapter…', 'chapter'),
    item('New Track…', 'track'),
    item('Story Entry…', 'story'),
    item('Whisper…', 'whisper'),
    item('Schedule an Event…', 'schedule'),
    item('Bookmark This Moment…', 'bookmark', 'CmdOrCtrl+B'),
    LINE,
    item('New Character…', 'new-character', 'CmdOrCtrl+Shift+N'),
    item('New Map…', 'new-map'),
    item('Generate Map…', 'generate-map'),
    LINE,
    item('Dice Tray…', 'roll', 'CmdOrCtrl+D'),
    item('Reroll the Last Step', 'reroll'),
    item('Console', 'console', 'CmdOrCtrl+K'),
  ];
  const view: MenuItemConstructorOptions[] = [
    item('Home', 'view-home', 'CmdOrCtrl+Shift+H'),
    ...VIEWS.map((name, index) => item(capitalised(name), `view-${name}`, `CmdOrCtrl+${index + 1}`)),
    LINE,
    item('Player Screen…', 'player-screen', 'CmdOrCtrl+Shift+P'),
    item('Phones…', 'phones'),
    { id: 'blank', label: 'Blank the Player Screen', accelerator: 'F9', click: () => controller.screen.toggleBlank() },
    {
      id: 'take-down',
      label: 'Take Down the Picture or Handout',
      accelerator: 'F8',
      click: () => controller.screen.takeDown(),
    },
    LINE,
    { label: 'Theme', submenu: themes },
    { role: 'zoomIn', label: 'Larger Text' },
    { role: 'zoomOut', label: 'Smaller Text' },
    { role: 'resetZoom', label: 'Normal Text' },
    // A role has one key, and Larger Text's is the plus that most keyboards reach only with Shift.
    { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
    { role: 'zoomIn', accelerator: 'CmdOrCtrl+numadd', visible: false },
    { role: 'zoomOut', accelerator: 'CmdOrCtrl+numsub', visible: false },
    { role: 'resetZoom', accelerator: 'CmdOrCtrl+num0', visible: false },
    { role: 'togglefullscreen' },
    ...(app.isPackaged ? [] : [LINE, { role: 'reload' } as const, { role: 'toggleDevTools' } as const]),
  ];

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(IS_MAC ? [{ role: 'appMenu' } as const] : []),
      { label: '&File', submenu: file },
      { label: '&Edit', submenu: edit },
      { label: '&Game', submenu: game },
      { label: '&View', submenu: view },
      ...(IS_MAC ? [{ role: 'windowMenu' } as const] : []),
      {
        label: '&Help',
        role: 'help',
        submenu: [
          item('Manual', 'manual', 'F1', true),
          item('Open a Copy of the Sample Campaign', 'sample', undefined, true),
          item('Keyboard Shortcuts', 'shortcuts', 'CmdOrCtrl+/', true),
          { label: 'Show the Log', click: () => shell.showItemInFolder(logPath()) },
          ...(IS_MAC ? [] : [{ role: 'about' } as const]),
        ],
      },
    ]),
  );
  controller.screen.removeMenu();
}
