import { z } from 'zod';
import { SIDES } from '../model/records.ts';

/** The answer of `enlist`: each stat line as it was understood, and the headings that were passed over. */
export const enlistedSchema = z.object({
  added: z.array(z.object({ name: z.string(), side: z.enum(SIDES), summary: z.string(), gear: z.string() })),
  skipped: z.array(z.string()),
});

export type Recruit = z.infer<typeof enlistedSchema>['added'][number];

/** The answer of `type map`. */
export const typedMapSchema = z.object({ width: z.int(), height: z.int(), pins: z.int() });

/** What is in a file that the GM wants as a map. */
export type MapFileSummary =
  | { kind: 'text'; text: string }
  | { kind: 'picture' }
  /** `unshut` counts the portals that may be open doors or windows. */
  | { kind: 'universal'; summary: string; unshut: number };

/** How the columns of a pasted table are taken. A meaning is a field's key, or empty for a column that is left out. */
export interface RosterColumns {
  columns: { heading: string; sample: string; meaning: string }[];
  meanings: { key: string; label: string }[];
}
