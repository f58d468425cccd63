import { z } from 'zod';
import { defineKind } from './define-kind.ts';
import { FIELD } from './fields.ts';

/** Its `table` is rolled next. */
const row = z.strictObject({ text: FIELD.text, goods: FIELD.goods, table: FIELD.id.optional() });

export const tableDiceSchema = z.strictObject({ count: z.int().min(2).max(20), sides: z.int().min(2).max(100) });

export function dieOfTable({ dice, rows }: { dice?: z.infer<typeof tableDiceSchema>; rows: unknown[] }): string {
  return dice ? `${dice.count}d${dice.sides}` : `d${rows.length}`;
}

export const tableKind = defineKind({
  schema: z.strictObject({
    id: FIELD.id,
    name: FIELD.name,
    /** If it is rolled on several. */
    dice: tableDiceSchema.optional(),
    /** One row to each total that can be rolled, lowest first. */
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
