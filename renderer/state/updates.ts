// The updates that the main process pushes.

import type { Update } from '#shared/api/updates.ts';
import { headline } from '#shared/model/events.ts';
import type { CampaignState } from './campaign.ts';
import { updated, useCampaign } from './campaign.ts';
import { toast } from './toasts.ts';
import { askAgain } from './useRequest.ts';

export function takeUpdate(update: Update): void {
  const before = useCampaign.getState();
  if (before.path === null || update.serial <= before.serial) return;
  useCampaign.setState(updated(before, update));
  const last = update.latest.at(-1);
  if (last?.sender && last.id > (before.latest.at(-1)?.id ?? 0) && last.events[0]?.kind === 'answer')
    toast({ text: headline(last.events), tone: 'plain' });
  const isElsewhere = update.currentMap !== before.currentMap || update.history.visiting !== before.history.visiting;
  // Once it has been painted: then no component asks about something that has just gone, and the answers, which take
  // the main process some work, do not hold the picture up. A window that is out of sight paints nothing.
  const ask = (): void =>
    void setTimeout(() => askAgain(update.changes.some(({ kind }) => kind !== 'stream') || isElsewhere));
  if (document.hidden) ask();
  else requestAnimationFrame(ask);
}

/** An answer can overtake the update that was pushed before it. */
export function untilUpdate(serial: number): Promise<void> {
  const hasCome = ({ path, serial: latest }: CampaignState): boolean => path === null || latest >= serial;
  if (hasCome(useCampaign.getState())) return Promise.resolve();
  return new Promise((done) => {
    const stop = useCampaign.subscribe((state) => {
      if (!hasCome(state)) return;
      stop();
      done();
    });
  });
}
