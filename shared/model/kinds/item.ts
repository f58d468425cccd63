import { z } from 'zod';
import { defineKind } from './define-kind.ts';
import { followEffects, heldEffects } from './effect.ts';
import { FIELD } from './fields.ts';

export const itemKind = defineKind({
  schema: z.strictObject({
    id: FIELD.id,
    name: FIELD.name,
    icon: FIELD.icon,
    weapon: z.boolean(),
    usedUp: z.boolean(),
    searchTable: FIELD.id.nullable(),
    description: FIELD.text.optional(),
    /** The id of the item, named by the rules, that it can stand in for. */
    countsAs: FIELD.id.optional(),
    /** In cells round the one that it is aimed at. */
    blast: z.int().min(1).max(10).optional(),
    /** It makes no noise, though it is a gun by its other numbers. */
    quiet: z.boolean().optional(),
    effects: heldEffects,
    blocks: FIELD.blocks,
  }),
  upgrades: [],
  references: ({ searchTable, effects }, follow) => ({
    ...followEffects(effects, follow),
    searchTable: follow.id('table', searchTable),
  }),
  owner: null,
});
