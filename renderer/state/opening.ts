// Going between the start screen and a campaign.
import type { Trouble } from '#shared/backups.ts';
import type { Opened } from '#shared/ipc.ts';
import { noCampaign, updated, useCampaign } from './campaign.ts';
import { closeDialog, openDialog, useDialogs } from './dialogs.ts';
import { ask, messageOf } from './link.ts';
import { toast, toasts } from './toasts.ts';
import { restoreView, useView } from './view.ts';

function putDown(): void {
  useDialogs.getState().prompt?.reply('cancel');
  closeDialog();
  toasts.clear();
}

export function enter({ path, update }: Opened): void {
  putDown();
  restoreView(path);
  useCampaign.setState(({ revision }) => ({ ...updated({ ...noCampaign(), revision }, update), path }));
}

export function complain(error: unknown): void {
  toast({ text: messageOf(error), tone: 'problem' });
}

export function showTrouble({ error, backup }: Trouble): void {
  if (backup) openDialog({ kind: 'trouble', error, backup });
  else complain(error);
}

/** Shows whatever the main process has open, or the start screen. */
export async function greet(): Promise<void> {
  const { opened, ...welcome } = await ask('welcome', null);
  if (opened) enter(opened);
  else putDown();
  useCampaign.setState({ ...(opened ? {} : noCampaign()), welcome: { ...welcome, opened: null } });
  if (welcome.problem) showTrouble(welcome.problem);
}

/** With no path, the GM is asked for one. */
export function openCampaign(path?: string): Promise<void> {
  return ask('open', { path }).then((opened) => void (opened && enter(opened)), complain);
}

/** It opens on its first page, which teaches the app. */
export function openSample(): Promise<void> {
  return ask('sample', null).then((opened) => {
    enter(opened);
    useView.setState({ page: 'journal', journalPage: null });
  }, complain);
}
