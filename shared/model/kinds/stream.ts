import { z } from 'zod';
import { defineKind } from './define-kind.ts';
import { FIELD } from './fields.ts';

/** The state of a generator of dice. */
export const streamKind = defineKind({
  schema: z.strictObject({ id: FIELD.id, state: z.array(z.int32()).length(4) }),
  upgrades: [],
  references: null,
  owner: null,
});
