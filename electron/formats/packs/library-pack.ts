// A pack: a campaign's library and rulings as one JSON file. Everything in it refers to everything else by name.

import { z } from 'zod';
import { InvalidInput } from '#shared/errors.ts';
import { ICON_NAMES } from '#shared/model/icons.ts';
import { LARGEST_NUMBER, LONGEST_NAME, LONGEST_TEXT, SIDES } from '#shared/model/kinds/fields.ts';
import { tableDiceSchema } from '#shared/model/kinds/table.ts';

const FORMAT = 'holdout-pack';
/** Version 2 has effects and invented items. A pack with none of those is still written as version 1. */
const VERSION = 2;

const name = z.string().min(1).max(LONGEST_NAME);
const text = z.string().max(LONGEST_TEXT);
const goods = z.array(z.tuple([name, z.number().positive().max(LARGEST_NUMBER)])).max(1000);
/** That of something that a new campaign starts with, which is matched by it even if it has been renamed. */
const starter = z.string().max(120).optional();
const list = <T extends z.ZodType>(entry: T): z.ZodDefault<z.ZodArray<T>> => z.array(entry).max(5000).default([]);

/** One that this version lacks is left to follow from the name. */
const icon = z.enum(ICON_NAMES).optional().catch(undefined);
const fields = z.array(z.tuple([name, text])).max(100);
const effects = z.array(name).max(100).optional();

const schema = z.object({
  effects: list(z.object({ name, icon, fields })),
  items: list(
    z.object({
      name,
      starter,
      icon,
      weapon: z.boolean(),
      usedUp: z.boolean(),
      description: text.optional(),
      as: name.optional(),
      blast: z.number().optional(),
      quiet: z.boolean().optional(),
      effects,
      table: name.optional(),
      profiles: z.record(
        name,
        z.record(name, z.union([text, z.number(), z.boolean(), z.null(), z.record(name, z.number())])),
      ),
    }),
  ),
  tables: list(
    z.object({
      name,
      starter,
      dice: tableDiceSchema.optional(),
      rows: z
        .array(z.object({ text, goods, table: name.optional() }))
        .min(1)
        .max(1000),
    }),
  ),
  recipes: list(
    z.object({
      name,
      method: z.enum(['craft', 'cook']),
      inputs: goods,
      outputs: goods,
      target: z.int().min(1).max(20).nullable(),
    }),
  ),
  templates: list(z.object({ name, icon, side: z.enum(SIDES), gear: goods, fields, effects })),
  rulings: list(z.tuple([name, z.string().max(200)])),
});
export type LibraryPack = z.infer<typeof schema>;

export function writePack({ effects: listed, ...pack }: Record<keyof LibraryPack, object[]>): string {
  const isNewer =
    listed.length > 0 ||
    pack.items.some((item) =>
      Object.entries(item).some(([key, value]) => value && ['description', 'as', 'blast', 'quiet'].includes(key)),
    );
  return `${JSON.stringify({ format: FORMAT, version: isNewer ? VERSION : 1, ...pack, ...(isNewer ? { effects: listed } : {}) }, null, 1)}\n`;
}

/** `what` names the file in messages. */
export function parsePack(json: string, what: string): LibraryPack {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    throw new InvalidInput(`${what} is not a Holdout pack: it is not whole, well-formed JSON.`);
  }
  const { version } = z.object({ format: z.literal(FORMAT), version: z.int() }).safeParse(value).data ?? {};
  if (version === undefined) throw new InvalidInput(`${what} is not a Holdout pack.`);
  if (version > VERSION) throw new InvalidInput(`${what} was made by a newer Holdout. Update Holdout to import it.`);
  const { data, error } = schema.safeParse(value);
  if (!data)
    throw new InvalidInput(
      `${what} is a damaged pack: ${error.issues[0]?.path.join('.')} is missing or is not what it should be.`,
    );
  return data;
}
