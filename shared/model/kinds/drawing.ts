import { z } from 'zod';
import { LONGEST_MAP_SIDE } from '../../grid/cell.ts';
import { DRAWING_COLOURS, DRAWN_SHAPES, MOST_DRAWN_POINTS } from '../drawings.ts';
import { defineKind } from './define-kind.ts';
import { FIELD } from './fields.ts';

const offset = z
  .number()
  .min(-2 * LONGEST_MAP_SIDE)
  .max(2 * LONGEST_MAP_SIDE);

export const drawingKind = defineKind({
  schema: z.strictObject({
    id: FIELD.id,
    /** The cell where it begins. */
    at: FIELD.place,
    shape: z.enum(DRAWN_SHAPES),
    /** From that cell's centre. */
    points: z
      .array(offset)
      .min(2)
      .max(2 * MOST_DRAWN_POINTS),
    colour: z.enum(DRAWING_COLOURS),
    words: FIELD.name.optional(),
    secret: z.boolean(),
  }),
  upgrades: [],
  references: null,
  owner: ({ at }) => ({ kind: 'map', id: at.map }),
  onCell: { perCell: 'many' },
  label: ({ words }) => (words ? `the drawing ${words}` : 'a drawing'),
});
