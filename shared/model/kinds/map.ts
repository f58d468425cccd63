import { z } from 'zod';
import { LONGEST_MAP_SIDE } from '../../grid/cell.ts';
import { defineKind } from './define-kind.ts';
import { followEffects, heldEffects } from './effect.ts';
import { FIELD } from './fields.ts';

const side = z.int().min(1).max(LONGEST_MAP_SIDE);
/** In map units. */
const measure = z.number().min(-100_000).max(100_000);

export const mapKind = defineKind({
  schema: z.strictObject({
    id: FIELD.id,
    name: FIELD.name,
    rank: z.int(),
    ruleSet: FIELD.id,
    width: side,
    height: side,
    ground: z.string().length(1),
    fog: z.boolean(),
    /** How many cells the party sees through the fog. 0 is no limit. */
    sight: z.int().min(0).max(LONGEST_MAP_SIDE),
    /** `across` and `down` are its size in pixels, `scale` its pixels to a cell, and x and y its corner on the map. */
    picture: z
      .strictObject({
        id: FIELD.picture,
        across: z.int().min(1),
        down: z.int().min(1),
        scale: z.number().min(1),
        x: measure,
        y: measure,
      })
      .nullable(),
    dark: z.enum(['on', 'night']).optional(),
    /** It was made from OpenStreetMap, which is credited wherever it is shown. */
    surveyed: z.boolean().optional(),
    /** The id of the sound that plays while it is in view. */
    loop: FIELD.id.optional(),
    effects: heldEffects,
    blocks: FIELD.blocks,
  }),
  upgrades: [],
  references: ({ effects, loop }, follow) => ({
    ...followEffects(effects, follow),
    ...(loop ? { loop: follow.id('sound', loop) ?? undefined } : {}),
  }),
  owner: null,
});
