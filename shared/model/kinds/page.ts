import { z } from 'zod';
import { defineKind } from './define-kind.ts';
import { FIELD } from './fields.ts';

/** A page of the journal. Its words are a writing, outside the game state. */
export const pageKind = defineKind({
  schema: z.strictObject({
    id: FIELD.id,
    name: FIELD.name,
    secret: z.boolean(),
    /** The map that it opens beside. */
    map: FIELD.id.optional(),
  }),
  upgrades: [],
  references: ({ map }, follow) => (map ? { map: follow.id('map', map) ?? undefined } : {}),
  owner: null,
});
