import { z } from 'zod';
import { WALL_KINDS } from '../../grid/walls.ts';
import { defineKind } from './define-kind.ts';
import { FIELD } from './fields.ts';
import { propShape } from './prop.ts';

/** A cell as the party last saw it. It is kept only once the cell has changed behind their backs. */
export const memoryKind = defineKind({
  schema: z.strictObject({
    /** As a site's. */
    id: FIELD.id,
    map: FIELD.id,
    x: z.int(),
    y: z.int(),
    symbol: z.string().length(1),
    /** The pieces that border it. */
    walls: z.array(z.strictObject({ kind: z.enum(WALL_KINDS), points: z.array(z.number()).length(4) })),
    props: z.array(propShape),
  }),
  upgrades: [],
  references: null,
  owner: ({ map }) => ({ kind: 'map', id: map }),
});
