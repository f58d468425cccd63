import { z } from 'zod';
import { cellName } from '../../grid/cell.ts';
import { defineKind } from './define-kind.ts';
import { followEffects, heldEffects } from './effect.ts';
import { FIELD, siteId } from './fields.ts';

/** Whatever a cell holds besides terrain and figures. */
export const siteKind = defineKind({
  schema: z.strictObject({
    id: FIELD.id,
    at: FIELD.place,
    lying: FIELD.goods,
    hidden: FIELD.goods,
    searchTable: FIELD.id.nullable(),
    /** How many cells a fixed light here lights. */
    lamp: z.int().min(1).max(60).optional(),
    effects: heldEffects,
    blocks: FIELD.blocks,
  }),
  upgrades: [],
  references: ({ lying, hidden, searchTable, effects }, follow) => ({
    ...followEffects(effects, follow),
    lying: follow.goods(lying),
    hidden: follow.goods(hidden),
    searchTable: follow.id('table', searchTable),
  }),
  owner: ({ at }) => ({ kind: 'map', id: at.map }),
  onCell: { perCell: 'one', idAt: siteId },
  label: ({ at }, nameOf) => `${cellName(at)} on ${nameOf({ kind: 'map', id: at.map })}`,
});
