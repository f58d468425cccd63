import { z } from 'zod';
import { defineKind } from './define-kind.ts';
import { followEffects, heldEffects } from './effect.ts';
import { FIELD, SIDES } from './fields.ts';

export const templateKind = defineKind({
  schema: z.strictObject({
    id: FIELD.id,
    name: FIELD.name,
    side: z.enum(SIDES),
    icon: FIELD.icon,
    portrait: FIELD.picture.nullish(),
    gear: FIELD.goods,
    effects: heldEffects,
    /** As `add` takes them. */
    fields: z.array(z.tuple([FIELD.name, FIELD.text])).max(100),
  }),
  upgrades: [],
  references: ({ gear, effects }, follow) => ({ ...followEffects(effects, follow), gear: follow.goods(gear) }),
  owner: null,
});
