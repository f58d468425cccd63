import { z } from 'zod';
import { defineKind } from './define-kind.ts';
import { FIELD } from './fields.ts';

export const clockKind = defineKind({
  schema: z.strictObject({
    id: FIELD.id,
    seconds: z.int().min(0),
    turns: z.record(FIELD.id, z.int().min(1)),
    /** What is left of a wait that stopped for something. */
    waitLeft: z.int().min(0),
    /** The rule set whose turn that wait is the rest of. */
    endingTurn: FIELD.id.optional(),
    /** The time that players still see, while the clock has moved for something that they do not know of. */
    playersSeconds: z.int().min(0).nullable(),
  }),
  upgrades: [],
  references: null,
  owner: null,
});
