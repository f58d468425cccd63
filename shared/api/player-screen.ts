// What the player screen is sent, and how the GM steers it. The screen itself can ask for nothing.

import { z } from 'zod';
import type { Cell } from '../grid/cell.ts';
import type { PlayersView } from '../views/players-view.ts';
import type { RuleSetSummary } from '../views/rulebook.ts';

const measure = z.number().min(-1e6).max(1e6);
/** The middle of a view and its width, in map units. */
const outlookSchema = z.strictObject({ x: measure, y: measure, across: z.number().positive().max(1e6) });
export type Outlook = z.infer<typeof outlookSchema>;

const cellSchema = z.strictObject({ x: z.int(), y: z.int() });

/** Whose tokens are drawn. The rest have miniatures. */
export const TOKENS_SHOWN = ['all', 'others', 'none'] as const;
export const FRAMINGS = ['action', 'whole', 'follow', 'locked'] as const;
export const PIXELS_TO_AN_INCH = { min: 20, max: 400 };

const steeringSchema = z.strictObject({
  blank: z.boolean(),
  framing: z.enum(FRAMINGS),
  /** With it, a cell is one inch. */
  trueSize: z.boolean(),
  inch: z.number().min(PIXELS_TO_AN_INCH.min).max(PIXELS_TO_AN_INCH.max),
  /** Shows a ruler, to measure with a real one. */
  calibrating: z.boolean(),
  /** The title of a public page. */
  handout: z.string().max(200).nullable(),
  /** The key of a recap, which is shown as "Previously…". */
  recap: z.string().max(120).nullable(),
  showsParty: z.boolean(),
  /** The code that phones scan, while they are on. */
  showsCode: z.boolean(),
  tokens: z.enum(TOKENS_SHOWN),
  /** Quarter turns clockwise, for a television that lies flat. */
  turns: z.int().min(0).max(3),
  /** The id of a picture that is being shown, and is no part of the campaign. */
  picture: z.string().max(64).nullable(),
});
export type Steering = z.infer<typeof steeringSchema>;

/** What this computer remembers of it. A setting that it lacks has its default. */
export const keptSteeringSchema = z.object({
  framing: steeringSchema.shape.framing.catch('action'),
  trueSize: steeringSchema.shape.trueSize.catch(false),
  inch: steeringSchema.shape.inch.catch(96),
  showsParty: steeringSchema.shape.showsParty.catch(true),
  tokens: steeringSchema.shape.tokens.catch('all'),
  turns: steeringSchema.shape.turns.catch(0),
});

export const screenOrderSchema = z.strictObject({
  /** A display's id, or a window of its own, or shut. */
  place: z.union([z.number(), z.enum(['window', 'shut'])]).optional(),
  steer: steeringSchema.partial().optional(),
  /** Where the GM is looking. A locked screen takes it only when it is `meant`. */
  look: outlookSchema.extend({ map: z.string().max(120), meant: z.boolean() }).optional(),
  ping: z.strictObject({ map: z.string().max(120), x: z.int(), y: z.int() }).optional(),
  ruler: z
    .strictObject({ map: z.string().max(120), from: cellSchema, to: cellSchema })
    .nullable()
    .optional(),
});
export type ScreenOrder = z.infer<typeof screenOrderSchema>;

export interface ScreenStatus extends Steering {
  place: NonNullable<ScreenOrder['place']>;
  /** Empty where the system lets no program choose one. */
  displays: { id: number; label: string }[];
  /** The id of the map that it shows, or showed before it was blanked. */
  map: string | null;
}

export interface Broadcast extends Steering {
  /** Null while the screen is blank, and while no campaign is open. */
  view: PlayersView | null;
  ruleSets: RuleSetSummary[];
  outlook: Outlook | null;
  /** The address that the code holds. */
  invite: string | null;
  /** `count` rises with each, so that one cell can be pinged twice. */
  ping: { x: number; y: number; count: number } | null;
  ruler: { from: Cell; to: Cell } | null;
}

/** All that the player screen's preload gives its page. */
export interface PlayerPreloadApi {
  listen(listener: (broadcast: string) => void): void;
}
