import { z } from 'zod';
import { defineKind } from './define-kind.ts';
import { FIELD } from './fields.ts';

export const MOST_SEGMENTS = 100;

/** How far along a goal, a project, a faction or a threat is. */
export const trackKind = defineKind({
  schema: z.strictObject({
    id: FIELD.id,
    name: FIELD.name,
    segments: z.int().min(1).max(MOST_SEGMENTS),
    filled: z.int().min(0).max(MOST_SEGMENTS),
    secret: z.boolean(),
    /** If the clock fills it: the seconds to a segment, and when it next does. */
    pace: z.strictObject({ every: z.int().min(1), next: z.int().min(0) }).nullable(),
  }),
  upgrades: [],
  references: null,
  owner: null,
});
