import { z } from 'zod';
import { cellName } from '../../grid/cell.ts';
import { SHAPE_KINDS } from '../towns.ts';
import { defineKind } from './define-kind.ts';
import { FIELD, siteId } from './fields.ts';

const shape = z.strictObject({
  kind: z.enum(SHAPE_KINDS),
  lines: z.array(z.array(z.number())),
  name: FIELD.name.optional(),
  width: z.number().min(0).optional(),
  bridge: z.boolean().optional(),
});

/** The streets, buildings and water on one square of a real town. See `TractShape`. */
export const tractKind = defineKind({
  schema: z.strictObject({
    /** As a site's. */
    id: FIELD.id,
    at: FIELD.place,
    metres: z.number().min(1),
    symbol: z.string().length(1),
    /** About how many lived there. */
    people: z.int().min(0),
    shapes: z.array(shape),
  }),
  upgrades: [],
  references: null,
  owner: ({ at }) => ({ kind: 'map', id: at.map }),
  onCell: { perCell: 'one', idAt: siteId },
  label: ({ at }) => `the streets of ${cellName(at)}`,
});
