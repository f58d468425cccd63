// Records on their way to a file and back. What comes back is upgraded to today's shape, and checked.
//
// A saved block carries its own version, and not its record's: a build that lacks its rule set saves the record anew,
// and must leave the block as old as it was.

import { upgraded } from '#shared/model/kinds/define-kind.ts';
import type { Blocks } from '#shared/model/kinds/fields.ts';
import type { Change, Kind, Records } from '#shared/model/records.ts';
import { KIND } from '#shared/model/records.ts';
import type { SavedRecord } from '#shared/model/state.ts';
import type { Block } from './blocks.ts';
import type { Registry } from './module.ts';

function convertBlocks(
  registry: Registry,
  kind: Kind,
  blocks: Blocks,
  convert: (block: Block, value: Blocks[string]) => Blocks[string],
): Blocks {
  const converted = { ...blocks };
  for (const module of [...registry.general, ...registry.ruleSets, ...registry.bridges, ...registry.addOns]) {
    const own: Partial<Record<Kind, Block>> = module.blocks ?? {};
    const [block, value] = [own[kind], blocks[module.id]];
    if (block && value) converted[module.id] = convert(block, value);
  }
  return converted;
}

/** Throws when one does not fit its schema. */
export function blocksToSave(registry: Registry, kind: Kind, blocks: Blocks): Blocks {
  return convertBlocks(registry, kind, blocks, ({ schema, upgrades }, value) => {
    schema.parse(value);
    return upgrades.length === 0 ? value : { ...value, version: upgrades.length + 1 };
  });
}

/** Throws when one does not fit its schema. */
export function blocksFromSaved(registry: Registry, kind: Kind, blocks: Blocks): Blocks {
  return convertBlocks(registry, kind, blocks, ({ schema, upgrades }, { version = 1, ...value }) =>
    schema.parse(upgraded(upgrades, Number(version), value)),
  );
}

/** Throws when it does not fit its schema. */
export function recordToSave(registry: Registry, { kind, id, record }: Change): SavedRecord {
  const { schema, upgrades } = KIND[kind];
  if (record) schema.parse(record);
  const value =
    record && 'blocks' in record ? { ...record, blocks: blocksToSave(registry, kind, record.blocks) } : record;
  return { kind, id, version: upgrades.length + 1, value };
}

/** Throws when it does not fit its schema. */
export function recordFromSaved<K extends Kind>(
  registry: Registry,
  kind: K,
  { version, value }: SavedRecord,
): Records[K] | null {
  if (value === null) return null;
  const record = KIND[kind].schema.parse(upgraded(KIND[kind].upgrades, version, value));
  return 'blocks' in record ? { ...record, blocks: blocksFromSaved(registry, kind, record.blocks) } : record;
}
