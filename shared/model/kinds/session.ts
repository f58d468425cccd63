import { z } from 'zod';
import { defineKind } from './define-kind.ts';
import { FIELD } from './fields.ts';

/** An evening's play, from one entry to another. Its recap, once the GM has edited that, is a writing. */
export const sessionKind = defineKind({
  schema: z.strictObject({
    id: FIELD.id,
    /** Its number. */
    rank: z.int().min(1),
    title: FIELD.tag,
    first: z.int().min(0),
    /** Null while it is under way. */
    last: z.int().min(0).nullable(),
  }),
  upgrades: [],
  references: null,
  owner: null,
});
