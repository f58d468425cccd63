import { create } from 'zustand';
import type { GameEvent } from '#shared/model/events.ts';
import { useCampaign } from '../state/campaign.ts';

/** The events of the step that the campaign has just taken forward. After an undo or a jump there are none. */
export const useLatestStep = create<{ id: number; events: readonly GameEvent[] }>(() => ({ id: 0, events: [] }));

useCampaign.subscribe(({ path, history, latest }, before) => {
  if (history.head === before.history.head && path === before.path) return;
  const isForward = path === before.path && history.done === before.history.done + 1 && history.visiting === null;
  const events = (isForward && latest.find(({ id }) => id === history.head)?.events) || [];
  useLatestStep.setState({ id: history.head, events });
});
