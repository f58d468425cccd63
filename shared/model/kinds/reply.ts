import { z } from 'zod';
import { defineKind } from './define-kind.ts';
import { FIELD } from './fields.ts';

/** That a player has been heard from this turn. A reply's words and its plan are writings. */
export const replyKind = defineKind({
  schema: z.strictObject({
    id: FIELD.id,
    /** A character who is removed leaves their reply behind, unlisted, until the turn ends. */
    who: FIELD.id,
    rank: z.int(),
    state: z.enum(['waiting', 'done', 'excused', 'absent']),
    /** How many steps of its plan. */
    played: z.int().min(0),
    /** It was made from their standing orders, since they did not write. */
    isStanding: z.boolean().optional(),
  }),
  upgrades: [],
  references: null,
  owner: null,
});
