import { z } from 'zod';
import { defineKind } from './define-kind.ts';
import { FIELD } from './fields.ts';

export const itemKind = defineKind({
  schema: z.strictObject({
    id: FIELD.id,
    name: FIELD.name,
    weapon: z.boolean(),
    usedUp: z.boolean(),
    searchTable: FIELD.id.nullable(),
    blocks: FIELD.blocks,
  }),
  upgrades: [],
  references: ({ searchTable }, follow) => ({ searchTable: follow.id('table', searchTable) }),
  owner: null,
});
