// The schemas of the values that records are made of.
import { z } from 'zod';
import { LONGEST_MAP_SIDE } from '../../grid/cell.ts';
import { CHUNK_SIDE } from '../../grid/chunks.ts';

export const LONGEST_NAME = 80;
export const LONGEST_TEXT = 20_000;
export const LARGEST_NUMBER = 1_000_000;
export const SIDES = ['player', 'npc', 'zombie'] as const;

const id = z.string().min(1).max(120);
const coordinate = z
  .int()
  .min(0)
  .max(LONGEST_MAP_SIDE - 1);

export const FIELD = {
  id,
  name: z.string().min(1).max(LONGEST_NAME),
  /** A name that may be empty. */
  tag: z.string().max(LONGEST_NAME),
  text: z.string().max(LONGEST_TEXT),
  /** Item id to count, in the order gained. */
  goods: z.record(id, z.number().positive()),
  /** What each rule set keeps on a record, by rule set. A block of an unknown rule set is kept as it is. */
  blocks: z.record(id, z.record(z.string(), z.unknown())),
  place: z.strictObject({ map: id, x: coordinate, y: coordinate }),
  /** A picture's id is the SHA-256 of its bytes, which are kept outside the game state. */
  picture: z.string().regex(/^[0-9a-f]{64}$/),
  /** The GM's choice. Without one, an icon follows from the name. */
  icon: id.optional(),
  /** One character to a cell of a chunk. */
  cells: z.string().length(CHUNK_SIDE * CHUNK_SIDE),
};

export type Place = z.infer<typeof FIELD.place>;
export type Goods = z.infer<typeof FIELD.goods>;
export type Blocks = z.infer<typeof FIELD.blocks>;

export function siteId({ map, x, y }: Place): string {
  return `${map}:${x},${y}`;
}
