// The GM's hold on the player screen.

import { create } from 'zustand';
import type { ScreenOrder, ScreenStatus, Steering } from '#shared/api/player-screen.ts';
import type { Cell } from '#shared/grid/cell.ts';
import { useCampaign } from './campaign.ts';
import { ask } from './ipc.ts';
import { usePhones } from './phones.ts';
import { showError } from './toasts.ts';

interface ScreenState {
  status: ScreenStatus | null;
  /** Where the GM last looked. */
  look: Omit<NonNullable<ScreenOrder['look']>, 'meant'> | null;
  ping: (Cell & { count: number }) | null;
}

export const useScreen = create<ScreenState>(() => ({ status: null, look: null, ping: null }));

// A television that joins or leaves changes whether a screen is open.
usePhones.subscribe(() => useScreen.setState({}));

export function isScreenOpen({ status }: Pick<ScreenState, 'status'>): boolean {
  const hasTelevision = usePhones.getState().status?.seats.some(({ who, isConnected }) => who === null && isConnected);
  return (status !== null && status.place !== 'shut') || hasTelevision === true;
}

export async function orderScreen(order: ScreenOrder): Promise<void> {
  useScreen.setState({ status: await ask('screen', order) });
}

/** Shows the players what the GM is looking at, even on a locked screen. */
export function lookHere(steer?: Partial<Steering>): void {
  const { look } = useScreen.getState();
  void orderScreen({ steer, look: look ? { ...look, meant: true } : undefined });
}

export function noteLook(look: NonNullable<ScreenState['look']>): void {
  useScreen.setState({ look });
  if (useScreen.getState().status?.framing === 'follow') void ask('screen', { look: { ...look, meant: false } });
}

/** With no path, the GM is asked for a file. */
export function showPicture(path?: string): void {
  ask('showPicture', { path }).catch(showError);
}

/** The players see the ruler for as long as it is held. */
export function showRuler(ruler: NonNullable<ScreenOrder['ruler']> | null): void {
  if (isScreenOpen(useScreen.getState())) void ask('screen', { ruler });
}

export function pingForGm({ x, y }: Cell): void {
  useScreen.setState((state) => ({ ping: { x, y, count: (state.ping?.count ?? 0) + 1 } }));
}

export function ping({ x, y }: Cell): void {
  const map = useCampaign.getState().currentMap;
  pingForGm({ x, y });
  if (map) void orderScreen({ ping: { map, x, y } });
}
