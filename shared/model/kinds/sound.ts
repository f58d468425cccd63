import { z } from 'zod';
import { defineKind } from './define-kind.ts';
import { FIELD } from './fields.ts';

/** One of the GM's audio files. Its bytes are kept as a picture's are, under their hash. */
export const soundKind = defineKind({
  schema: z.strictObject({ id: FIELD.id, name: FIELD.name, file: FIELD.picture }),
  upgrades: [],
  references: null,
  owner: null,
});
