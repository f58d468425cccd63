// What the player is in the middle of choosing.

import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Cell } from '#shared/grid/cell.ts';
import type { Order, SeatAction, SeatChoice, SeatPreview } from '#shared/views/seat.ts';
import { request, usePhone } from '../socket/socket.ts';

interface Choosing {
  tab: 'sheet' | 'map' | 'story' | 'messages';
  /** How many private messages they have seen. */
  read: number;
  typesDice: boolean;
  menu: { title: string; note?: string; choices: SeatChoice[] } | null;
  /** With the board that it was worked out on. */
  preview: (SeatPreview & { board: string }) | null;
  problem: string;
}

export const NOTHING_CHOSEN = { menu: null, preview: null, problem: '' };

export const useChoosing = create<Choosing>()(
  persist((): Choosing => ({ tab: 'sheet', read: 0, typesDice: false, ...NOTHING_CHOSEN }), {
    name: 'choosing',
    partialize: ({ tab, read, typesDice }) => ({ tab, read, typesDice }),
  }),
);

export async function consider(wanted: Order | Cell): Promise<void> {
  const { board = '' } = usePhone.getState();
  const { preview, error = '' } = await request(
    'verb' in wanted ? { kind: 'preview', order: wanted } : { kind: 'point', ...wanted },
  );
  useChoosing.setState({ menu: null, preview: preview ? { ...preview, board } : null, problem: error });
}

export function choose({ label, verb, refusal, choices }: SeatAction): void {
  const [only, other] = choices;
  if (only && !other) void consider(only.order);
  else if (!only && !refusal) useChoosing.setState({ tab: 'map', ...NOTHING_CHOSEN });
  else useChoosing.setState({ ...NOTHING_CHOSEN, menu: { title: label || verb, note: refusal, choices } });
}

/** A refusal is shown until the next choice. Answers whether there was none. */
export async function sendFromPhone(message: Parameters<typeof request>[0]): Promise<boolean> {
  useChoosing.setState(NOTHING_CHOSEN);
  const { error = '' } = await request(message);
  useChoosing.setState({ problem: error });
  return !error;
}
