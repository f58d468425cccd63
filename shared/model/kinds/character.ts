import { z } from 'zod';
import { defineKind } from './define-kind.ts';
import { followEffects, heldEffects } from './effect.ts';
import { FIELD, SIDES } from './fields.ts';

export const COLOURS = ['blue', 'green', 'lilac', 'yellow', 'pink', 'teal', 'indigo', 'ivory'] as const;

export const LONGEST_STANDING = 1000;

export const characterKind = defineKind({
  schema: z.strictObject({
    id: FIELD.id,
    name: FIELD.name,
    /** Roster order. */
    rank: z.int(),
    side: z.enum(SIDES),
    life: z.enum(['alive', 'dead', 'undead']),
    /** When and how they died or turned. */
    fate: z.strictObject({ seconds: z.int().min(0), how: FIELD.text }).nullable(),
    /** Who plays them, and which group they are in. */
    player: FIELD.tag,
    group: FIELD.tag,
    /** What their player is called where the game is played by post. */
    forumName: FIELD.tag,
    /** Their player's orders for any turn that they miss. */
    standing: z.string().max(LONGEST_STANDING).optional(),
    hidden: z.boolean(),
    /** Players are shown their numbers, as they are a player character's. */
    revealed: z.boolean(),
    /** Of their token, if they are a player. */
    colour: z.enum(COLOURS),
    portrait: FIELD.picture.nullable(),
    /** The portrait that is drawn while they have no picture. Read it with `faceOf`. */
    face: z.int().min(0).optional(),
    /** It is drawn in place of a face. */
    icon: FIELD.icon,
    at: FIELD.place.nullable(),
    pack: FIELD.goods,
    inHand: FIELD.id.nullable(),
    hunger: z.number().min(0),
    thirst: z.number().min(0),
    effects: heldEffects,
    blocks: FIELD.blocks,
  }),
  upgrades: [],
  references: ({ at, pack, inHand, effects }, follow) => ({
    ...followEffects(effects, follow),
    at: follow.place(at),
    pack: follow.goods(pack),
    inHand: follow.id('item', inHand),
  }),
  owner: null,
  label: ({ name }) => name,
});
