// What comes from outside the page: the native menu, campaigns that the system opens, and dropped files.

import type { MenuChoice } from '#shared/api/requests.ts';
import { commandFor } from '#shared/commands/command.ts';
import { PORTRAIT } from '#shared/commands/maps.ts';
import { CONSOLE_ID } from '../console/Console.tsx';
import { useDamagedPicture } from '../painter/images.ts';
import { addSoundFiles, isSoundFile } from '../sound/playing.ts';
import { useActivity } from '../state/activity.ts';
import { useCampaign } from '../state/campaign.ts';
import { redo, send, undo } from '../state/commands.ts';
import { openDialog, useDialogs } from '../state/dialogs.ts';
import { GAME_MENU } from '../state/game-menu.ts';
import { importMap } from '../state/importing.ts';
import { ask, IS_MAC, logFault, onNotice } from '../state/ipc.ts';
import { enter, loadWelcome, openCampaign, openSample, showOpenFailure } from '../state/opening.ts';
import { usePhones } from '../state/phones.ts';
import { watchForRepeats } from '../state/repeats.ts';
import { orderScreen, showPicture, useScreen } from '../state/screen.ts';
import { showError } from '../state/toasts.ts';
import { takeUpdate } from '../state/updates.ts';
import { showPage, useView } from '../state/view.ts';
import { saveCopy } from './Unsaved.tsx';

function isBusy(): boolean {
  const { open, prompt } = useDialogs.getState();
  return open !== null || prompt !== null;
}

/** In a field, undo and redo mean its text. Anywhere else, and in an empty console, they mean the campaign. */
function isTyping(): boolean {
  const field = document.activeElement;
  const isField = (field instanceof HTMLInputElement && field.type === 'text') || field instanceof HTMLTextAreaElement;
  return isField && (field.id !== CONSOLE_ID || field.value !== '');
}

function step(edit: 'undo' | 'redo'): void {
  if (isTyping()) void ask('editText', edit);
  else if (useCampaign.getState().path && !isBusy()) (edit === 'undo' ? undo : redo)();
}

/** Once any field has been typed in, Chromium takes these keys for that field's text, and the menu never sees them. */
function catchUndoKeys(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(IS_MAC ? event.metaKey : event.ctrlKey) || event.altKey || (key !== 'z' && key !== 'y') || isTyping()) return;
  event.preventDefault();
  step(key === 'y' || event.shiftKey ? 'redo' : 'undo');
}

const CHOICES: Record<Exclude<MenuChoice, 'undo' | 'redo'>, () => void> = {
  ...GAME_MENU,
  new: () => openDialog({ kind: 'new-campaign' }),
  manual: () => openDialog({ kind: 'manual' }),
  sample: () => void openSample(),
  backups: () => openDialog({ kind: 'backups' }),
  'save-copy': () => void saveCopy(),
  shortcuts: () => openDialog({ kind: 'shortcuts' }),
  console: () => document.getElementById(CONSOLE_ID)?.focus(),
  'view-home': () => showPage('home'),
  'view-map': () => showPage('map'),
  'view-party': () => showPage('party'),
  'view-roster': () => showPage('roster'),
  'view-timeline': () => showPage('timeline'),
  'view-journal': () => showPage('journal'),
  'view-posts': () => showPage('posts'),
  'view-library': () => showPage('library'),
  'view-rules': () => showPage('rules'),
};

/** A picture that is dropped on the character panel is a portrait. */
function takeFile(path: string, target: EventTarget | null): void {
  const { records, path: campaign } = useCampaign.getState();
  const who =
    target instanceof Element &&
    target.closest('.sheet') &&
    records.character.get(useView.getState().selected ?? '')?.name;
  if (path.toLowerCase().endsWith('.holdout') || !campaign) openCampaign(path);
  else if (target instanceof Element && target.closest('.drop-to-show')) showPicture(path);
  else if (who) void send(commandFor(PORTRAIT, { who, path }));
  else if (/\.([ct]sv|xlsx|md)$/i.test(path))
    ask('readText', { path }).then((text) => openDialog({ kind: 'stat-lines', text: text ?? '' }), showError);
  else void importMap(path);
}

export function listenToShell(): void {
  onNotice((notice) => {
    if (notice.kind === 'opened') enter(notice.opened);
    else if (notice.kind === 'closed') loadWelcome().catch(showError);
    else if (notice.kind === 'update') takeUpdate(notice.update);
    else if (notice.kind === 'jobs') useActivity.setState({ jobs: notice.jobs });
    else if (notice.kind === 'migrating') useActivity.setState({ migrating: notice.progress });
    else if (notice.kind === 'screen') useScreen.setState({ status: notice.status });
    else if (notice.kind === 'phones') usePhones.setState({ status: notice.status });
    else if (notice.kind === 'problem') showOpenFailure(notice);
    else if (notice.kind === 'unsaved') useCampaign.setState({ unsaved: notice.error });
    else if (notice.choice === 'undo' || notice.choice === 'redo') step(notice.choice);
    // A shortcut must not throw away a half-filled form.
    else if (!isBusy()) CHOICES[notice.choice]();
  });
  window.addEventListener('error', ({ error, message }) => logFault(error ?? message));
  window.addEventListener('unhandledrejection', ({ reason }) => logFault(reason));
  useDamagedPicture.subscribe(showError);
  void orderScreen({});
  watchForRepeats();
  window.addEventListener('keydown', catchUndoKeys, { capture: true });
  window.addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  window.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    const sounds = [...(event.dataTransfer?.files ?? [])].filter(isSoundFile);
    if (sounds.length > 0 && useCampaign.getState().path)
      void addSoundFiles(sounds.map((one) => window.holdout.pathOf(one)));
    else takeFile(window.holdout.pathOf(file), event.target);
  });
  loadWelcome().catch(showError);
}
