// What Siege keeps on the records of the other games.

import { z } from 'zod';
import { defineBlock } from '#engine/blocks.ts';
import type { Game, RuleContext } from '#engine/context.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { FIELD, siteId } from '#shared/model/kinds/fields.ts';
import { editSite } from '#world/board/board.ts';
import { OVERLAND } from '../overland/survivor.ts';
import { SIEGE } from './rulings.ts';

const count = z.int().min(0);

export const WORK_NAMES = ['walls', 'rain barrel', 'garden', 'infirmary', 'lookout'] as const;
export const JOBS = ['none', 'guard', 'builder', 'forager', 'gardener', 'medic'] as const;

const havenSchema = z.strictObject({
  name: FIELD.name,
  /** The id of its fight map, which may since have been deleted. */
  map: z.string().nullable(),
  works: z.array(z.enum(WORK_NAMES)),
  /** `left` is in turns of one builder. */
  building: z.strictObject({ work: z.enum(WORK_NAMES), left: count }).nullable(),
});

export type Haven = z.infer<typeof havenSchema>;

const groundSchema = z.strictObject({
  finds: count.optional(),
  /** The loudest made here this turn. */
  noise: count.optional(),
  /** The ends of turn that the party has been here for. */
  stayed: count.optional(),
  haven: havenSchema.optional(),
});

export const GROUND = defineBlock<z.infer<typeof groundSchema>>(SIEGE, groundSchema, () => ({}));

export function editGround(context: RuleContext, place: Place, change: z.infer<typeof groundSchema>): void {
  editSite(context, place, (site) => {
    const ground = Object.assign(GROUND.edit(site), change);
    if (Object.values(ground).every((value) => value === undefined)) delete site.blocks[SIEGE];
  });
}

export function groundOf(game: Game, place: Place): Readonly<z.infer<typeof groundSchema>> {
  return GROUND.of(game.peek('site', siteId(place)));
}

const mindSchema = z.strictObject({
  /** Where a zombie last saw or heard the living. */
  lead: FIELD.place.optional(),
  job: z.enum(JOBS).optional(),
});

export const MIND = defineBlock<z.infer<typeof mindSchema>>(SIEGE, mindSchema, () => ({}));

/** On a fight map: where a gun was last fired this turn. */
export const DIN = defineBlock(SIEGE, z.strictObject({ x: count, y: count }), () => ({ x: 0, y: 0 }));

const moodSchema = z.strictObject({
  /** Turns since anything happened to the party, and the harm that they have taken since the last calm. */
  quiet: count,
  harm: count,
  /** Suggestions passed over, so that the next is another. */
  passed: count,
  /** The party is asleep until then, on this map, and `watch` take turns. */
  night: z
    .strictObject({ since: count, until: count, map: z.string().nullable(), watch: z.array(z.string()) })
    .optional(),
});

export const MOOD = defineBlock<z.infer<typeof moodSchema>>(SIEGE, moodSchema, () => ({
  quiet: 0,
  harm: 0,
  passed: 0,
}));

/** A number that follows from the campaign and from what it is given, so that the GM can be shown beforehand what it decides. */
export function foretold(game: Game, sides: number, ...keys: number[]): number {
  const seed = keys.reduce(
    (hash, key) => Math.imul(hash ^ key, 0x9e3779b1) ^ (hash >>> 15),
    game.peek('stream', 'salt')?.state[1] ?? 0,
  );
  return (Math.imul(seed ^ (seed >>> 13), 0x85ebca6b) >>> 8) % sides;
}

export function isTown(game: Game, { map }: Place): boolean {
  return game.peek('map', map)?.ruleSet === OVERLAND;
}
