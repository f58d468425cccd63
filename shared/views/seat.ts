// All that one player's phone is shown. Like the players' view, it has no ids.

import type { Command } from '../commands/command.ts';
import type { Action, Preview } from './actions.ts';
import type { Sheet } from './characters.ts';

/** A command with no way to force it, or to name its dice or its map. */
export type Order = Pick<Command, 'verb' | 'args'>;

export interface SeatChoice {
  label: string;
  order: Order;
  refusal?: string;
}

export interface SeatAction extends Pick<Action, 'verb' | 'label' | 'cost' | 'refusal' | 'occasional'> {
  /** The name of the item that it is listed under. */
  item?: string;
  choices: SeatChoice[];
}

export interface SeatOptions {
  actions: SeatAction[];
  reach: Sheet['reach'];
  gear: { name: string; detail: string; weapon: boolean }[];
}

/** What an order would do, as far as its player knows. */
export interface SeatPreview extends Pick<Preview, 'title' | 'cost' | 'refusal' | 'trace' | 'odds'> {
  order: Order;
}

export interface PrivateMessage {
  when: string;
  text: string;
  /** The player wrote it. */
  isOwn: boolean;
}

/** The titles of what can be read. */
export interface Readable {
  pages: string[];
  recaps: string[];
}
