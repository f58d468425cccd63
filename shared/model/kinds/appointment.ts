import { z } from 'zod';
import { defineKind } from './define-kind.ts';
import { FIELD } from './fields.ts';

/** Something that the GM has scheduled. */
export const appointmentKind = defineKind({
  schema: z.strictObject({ id: FIELD.id, seconds: z.int().min(0), text: FIELD.text.min(1), secret: z.boolean() }),
  upgrades: [],
  references: null,
  owner: null,
});
