import { z } from 'zod';
import { LONGEST_MAP_SIDE } from '../../grid/cell.ts';
import { DOOR_STATES, WALL_KINDS } from '../../grid/walls.ts';
import { defineKind } from './define-kind.ts';
import { FIELD } from './fields.ts';

export const MOST_WALL_POINTS = 200_000;

export const wallKind = defineKind({
  schema: z.strictObject({
    id: FIELD.id,
    map: FIELD.id,
    kind: z.enum(WALL_KINDS),
    points: z
      .array(
        z
          .number()
          .min(-1)
          .max(LONGEST_MAP_SIDE + 1),
      )
      .min(4)
      .max(2 * MOST_WALL_POINTS)
      .refine(({ length }) => length % 2 === 0),
    state: z.enum(DOOR_STATES),
    secret: z.boolean(),
    strength: z.int().min(1).optional(),
    barricaded: z.boolean().optional(),
    broken: z.enum(['door', 'window']).optional(),
  }),
  upgrades: [],
  references: null,
  owner: ({ map }) => ({ kind: 'map', id: map }),
});
