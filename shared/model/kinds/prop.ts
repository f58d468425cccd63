import { z } from 'zod';
import { PROP_NAMES, propName } from '../props.ts';
import { defineKind } from './define-kind.ts';
import { FIELD } from './fields.ts';

export const propShape = z.strictObject({
  type: z.enum(PROP_NAMES),
  at: FIELD.place,
  turn: z.int().min(0).max(3),
  broken: z.boolean().optional(),
  /** A sign's words, or a name of its own. */
  label: FIELD.name.optional(),
  picture: FIELD.picture.optional(),
  variety: z.int().min(0).optional(),
  size: z.tuple([z.int().min(1).max(12), z.int().min(1).max(12)]).optional(),
});

export const propKind = defineKind({
  schema: propShape.extend({
    id: FIELD.id,
    /** Blows that it has taken. */
    damage: z.int().min(0),
    /** What a search of it finds. */
    loot: FIELD.goods,
  }),
  upgrades: [],
  references: ({ loot }, follow) => ({ loot: follow.goods(loot) }),
  owner: ({ at }) => ({ kind: 'map', id: at.map }),
  onCell: { perCell: 'many' },
  label: (prop) => `the ${propName(prop)}`,
});
