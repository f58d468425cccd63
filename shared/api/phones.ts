// The whole contract between a phone and the host, and what the GM's window is told of the phones.

import { z } from 'zod';
import type { PhoneMode } from '../commands/phones.ts';
import type { DieRequest } from '../views/actions.ts';
import type { PlayersView, PublicEntry, PublicMap } from '../views/players-view.ts';
import type { RuleSetSummary } from '../views/rulebook.ts';
import type { PrivateMessage, Readable, SeatOptions, SeatPreview } from '../views/seat.ts';
import type { Broadcast } from './player-screen.ts';

export const LONGEST_SEAT_NOTES = 10_000;
export const LONGEST_SPEECH = 2000;
/** In milliseconds. Either side gives the connection up after three that it has missed. */
export const HEARTBEAT = 4000;

const name = z.string().max(200);
const orderSchema = z.strictObject({
  verb: z.string().max(40),
  args: z.record(z.string().max(40), z.string().max(400)).refine((args) => Object.keys(args).length <= 12),
});

/** A message that is sent again with the same `id` gets the same answer, and does nothing more. */
export const phoneMessageSchema = z.intersection(
  z.object({ id: z.string().min(1).max(40) }),
  z.discriminatedUnion('kind', [
    /** With null, it asks to be the player screen. */
    z.object({ kind: z.literal('join'), who: name.nullable() }),
    z.object({ kind: z.literal('point'), x: z.int().min(0).max(9999), y: z.int().min(0).max(9999) }),
    z.object({ kind: z.literal('preview'), order: orderSchema }),
    /** `board` is that of the view which it was chosen on. */
    z.object({ kind: z.literal('act'), order: orderSchema, board: z.string().max(80), typesDice: z.boolean() }),
    z.object({ kind: z.literal('withdraw') }),
    /** With null, Holdout rolls it. */
    z.object({ kind: z.literal('die'), face: z.int().min(1).max(1_000_000).nullable() }),
    z.object({ kind: z.literal('speak'), text: z.string().max(LONGEST_SPEECH), to: z.enum(['gm', 'party']) }),
    z.object({ kind: z.literal('read'), from: z.enum(['pages', 'recaps']), title: name }),
    z.object({ kind: z.literal('notes'), text: z.string().max(LONGEST_SEAT_NOTES) }),
  ]),
);
export type PhoneMessage = z.infer<typeof phoneMessageSchema>;

export interface PhoneAnswer {
  error?: string;
  text?: string;
  preview?: SeatPreview | null;
}

export type AskedDie = Pick<DieRequest, 'label' | 'sides' | 'by'>;

/** What a browser holds. Each part is sent when it has changed, and each field of the map apart, under `map.FIELD`. */
export interface PhoneState {
  /** Until it has a seat. */
  lobby?: { campaign: string; free: string[]; asked?: string; isDeclined: boolean } | null;
  token?: string;
  who?: string;
  mode?: PhoneMode;
  board?: string;
  table?: Omit<PlayersView, 'map' | 'timeline' | 'pages'>;
  map?: PublicMap | null;
  log?: PublicEntry[];
  ruleSets?: RuleSetSummary[];
  readable?: Readable;
  options?: SeatOptions;
  messages?: PrivateMessage[];
  notes?: string;
  /** What became of their last action, or what it is waiting for. */
  doing?: { text: string; isWaiting: boolean } | null;
  die?: AskedDie | null;
  /** For a television. */
  content?: Pick<Broadcast, 'view' | 'ruleSets'>;
  framing?: Omit<Broadcast, 'view' | 'ruleSets'>;
}

/** One with none of these is a heartbeat. */
export interface HostMessage {
  /** A part that is null has gone. */
  set?: Record<string, unknown>;
  id?: string;
  answer?: PhoneAnswer;
}

export interface PhonesStatus {
  url: string | null;
  /** This computer's own, the likeliest first. */
  addresses: { address: string; name: string }[];
  mode: PhoneMode;
  /** `who` is null for a television. */
  seats: { key: string; who: string | null; url: string | null; isConnected: boolean }[];
  /** Requests to join, and proposed actions. */
  waiting: { key: string; text: string }[];
  /** Whether any browser has reached it since it was switched on. */
  wasReached: boolean;
  /** For each die that the window has asked of the players, its face once they have given it. */
  faces: (number | null)[];
}

export const phonesOrderSchema = z.strictObject({
  /** By a key of `waiting`, or of `seats`. */
  accept: name.optional(),
  decline: name.optional(),
  remove: name.optional(),
  dice: z
    .array(z.strictObject({ label: z.string().max(400), sides: z.int().min(1), by: name.optional() }))
    .max(200)
    .optional(),
});
export type PhonesOrder = z.infer<typeof phonesOrderSchema>;
