import { z } from 'zod';
import { defineKind } from './define-kind.ts';
import { FIELD } from './fields.ts';

/** A setting that the GM has changed. Its id is the ruling's key. */
export const rulingKind = defineKind({
  schema: z.strictObject({ id: FIELD.id, value: z.union([z.string(), z.number(), z.boolean()]) }),
  upgrades: [],
  references: null,
  owner: null,
});
