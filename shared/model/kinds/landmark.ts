import { z } from 'zod';
import { LANDMARK_KINDS } from '../towns.ts';
import { defineKind } from './define-kind.ts';
import { FIELD } from './fields.ts';

/** A real place in a town, such as a pharmacy. */
export const landmarkKind = defineKind({
  schema: z.strictObject({
    id: FIELD.id,
    at: FIELD.place,
    name: FIELD.name,
    kind: z.enum(LANDMARK_KINDS),
    spot: z.tuple([z.number(), z.number()]),
    /** The id of its fight map, once it has been entered. */
    inside: FIELD.id.optional(),
  }),
  upgrades: [],
  references: ({ inside }, follow) => (inside ? { inside: follow.id('map', inside) ?? undefined } : {}),
  owner: ({ at }) => ({ kind: 'map', id: at.map }),
  onCell: { perCell: 'many' },
  label: ({ name }) => name,
});
