// Joins the window to the campaigns, the rules and the menu.

import type { BrowserWindow } from 'electron';
import { AppController } from './app-controller.ts';
import type { Answerer } from './ipc.ts';
import { answererFor } from './ipc.ts';
import { installMenu } from './menu.ts';
import type { Preferences } from './preferences.ts';

export interface Shell {
  controller: AppController;
  answer: Answerer;
}

export function connect(window: BrowserWindow, preferences: Preferences, firstFile?: string): Shell {
  const controller = new AppController(window, preferences, () => installMenu(controller, preferences), firstFile);
  window.on('closed', () => controller.screen.obey({ place: 'shut' }));
  installMenu(controller, preferences);
  return { controller, answer: answererFor(window, controller) };
}
