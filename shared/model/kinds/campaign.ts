import { z } from 'zod';
import { defineKind } from './define-kind.ts';
import { FIELD } from './fields.ts';

export const campaignKind = defineKind({
  schema: z.strictObject({
    id: FIELD.id,
    name: FIELD.name,
    chapter: FIELD.tag,
    ruleSets: z.array(FIELD.id).min(1).readonly(),
    /** What the party holds in common. */
    stash: FIELD.goods,
    blocks: FIELD.blocks,
  }),
  upgrades: [(old) => ({ ...old, blocks: {} })],
  references: ({ stash }, follow) => ({ stash: follow.goods(stash) }),
  owner: null,
  label: () => 'the stash',
});
