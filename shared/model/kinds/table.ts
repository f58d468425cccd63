import { z } from 'zod';
import { defineKind } from './define-kind.ts';
import { FIELD } from './fields.ts';

/** Its `table` is rolled next. */
const row = z.strictObject({ text: FIELD.text, goods: FIELD.goods, table: FIELD.id.optional() });

export const tableKind = defineKind({
  schema: z.strictObject({
    id: FIELD.id,
    name: FIELD.name,
    /** One row to a face of the table's die. */
    rows: z.array(row).min(1).max(1000),
  }),
  upgrades: [],
  references: ({ rows }, follow) => ({
    rows: rows.map(({ text, goods, table: next = null }) => {
      const table = follow.id('table', next);
      return { text, goods: follow.goods(goods), ...(table ? { table } : {}) };
    }),
  }),
  owner: null,
});
