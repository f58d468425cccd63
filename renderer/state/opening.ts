// Going between the start screen and a campaign.

import type { OpenFailure } from '#shared/api/backups.ts';
import type { Opened } from '#shared/api/requests.ts';
import { useActivity } from './activity.ts';
import { noCampaign, updated, useCampaign } from './campaign.ts';
import { closeDialog, openDialog, useDialogs } from './dialogs.ts';
import { ask, logFault } from './ipc.ts';
import { orderPhones, usePhones } from './phones.ts';
import { showError, toasts } from './toasts.ts';
import { askAgain } from './useRequest.ts';
import { restoreView, showPage } from './view.ts';

function release(): void {
  useDialogs.getState().prompt?.reply('cancel');
  closeDialog();
  usePhones.setState({ status: null });
  toasts.clear();
}

export function enter({ path, update }: Opened): void {
  release();
  restoreView(path, update.history.done > 0);
  useCampaign.setState({ ...updated(noCampaign(), update), path });
  useActivity.setState({ jobs: [] });
  setTimeout(() => askAgain());
}

export function showOpenFailure({ error, backup }: OpenFailure): void {
  if (backup) openDialog({ kind: 'trouble', error, backup });
  else showError(error);
}

/** Shows whatever the main process has open, or the start screen. */
export async function loadWelcome(): Promise<void> {
  const { opened, ...welcome } = await ask('welcome', null);
  if (opened) enter(opened);
  else release();
  // The window may have been reloaded while they were on.
  if (opened) setTimeout(() => orderPhones({}).catch(logFault), 1000);
  useCampaign.setState({ ...(opened ? {} : noCampaign()), welcome: { ...welcome, opened: null } });
  if (welcome.problem) showOpenFailure(welcome.problem);
}

/** With no path, the GM is asked for one. */
export function openCampaign(path?: string): Promise<void> {
  return ask('open', { path }).then((opened) => void (opened && enter(opened)), showError);
}

/** It opens on its first map, whose page teaches the app. */
export function openSample(): Promise<void> {
  return ask('sample', null).then((opened) => {
    enter(opened);
    showPage('map');
  }, showError);
}
