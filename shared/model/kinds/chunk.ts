import { z } from 'zod';
import { defineKind } from './define-kind.ts';
import { FIELD } from './fields.ts';

/** A square of a map's cells, with a character for each: its terrain, or what the party knows of it. */
export const chunkKind = defineKind({
  schema: z.strictObject({ id: FIELD.id, map: FIELD.id, cells: FIELD.cells }),
  upgrades: [],
  references: null,
  owner: ({ map }) => ({ kind: 'map', id: map }),
});
