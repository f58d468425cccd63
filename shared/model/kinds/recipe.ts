import { z } from 'zod';
import { defineKind } from './define-kind.ts';
import { FIELD } from './fields.ts';

export const recipeKind = defineKind({
  schema: z.strictObject({
    id: FIELD.id,
    name: FIELD.name,
    method: z.enum(['craft', 'cook']),
    inputs: FIELD.goods,
    outputs: FIELD.goods,
    target: z.int().min(1).max(20).nullable(),
  }),
  upgrades: [],
  references: ({ inputs, outputs }, follow) => ({ inputs: follow.goods(inputs), outputs: follow.goods(outputs) }),
  owner: null,
});
