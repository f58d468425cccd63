// All that the rest of Holdout needs to know about a kind of record. See docs/campaign-file.md.
import type { z } from 'zod';
import type { Goods, Place } from './fields.ts';

/** Turns saved JSON of one shape into the next. Once released it is never edited. */
export type Upgrade = (old: Record<string, unknown>) => Record<string, unknown>;

/** Applies the upgrades that a value still lacks. Version 1 has had none. */
export function upgraded(
  upgrades: readonly Upgrade[],
  version: number,
  value: Record<string, unknown>,
): Record<string, unknown> {
  if (!Number.isInteger(version) || version < 1 || version > upgrades.length + 1)
    throw new RangeError(`there is no version ${version}`);
  return upgrades.slice(version - 1).reduce((old, upgrade) => upgrade(old), value);
}

/** The kinds that other records point at. */
export type ReferableKind = 'character' | 'item' | 'map' | 'table' | 'template' | 'effect' | 'sound';

export interface Reference {
  kind: ReferableKind;
  id: string;
}

/** Says what each reference is to become. One that becomes null is let go. */
export interface Follow {
  id(kind: ReferableKind, id: string | null): string | null;
  place(place: Place | null): Place | null;
  goods(goods: Goods): Goods;
}

interface Definition<R> {
  schema: z.ZodType<R>;
  /** Oldest first. Add one whenever the schema changes. */
  upgrades: readonly Upgrade[];
  /** Answers the fields that point at other records, with each reference passed through `follow`. */
  references: ((record: R, follow: Follow) => Partial<R>) | null;
  /** What it is part of. It is deleted and restored with that. */
  owner: ((record: R) => Reference) | null;
  /** How a sentence names it. Without this, by its kind and its name. */
  label?(record: R, nameOf: (reference: Reference) => string): string;
}

/** A record that lies on a cell is copied, moved and erased with that cell. */
export interface OnCell {
  perCell: 'one' | 'many';
  /** If its id follows from its cell. */
  idAt?(place: Place): string;
}

export type KindDefinition<R> = Definition<R> & { onCell?: OnCell };

export function defineKind<R extends { id: string }>(
  definition: Definition<R> & (NoInfer<R> extends { at: Place } ? { onCell: OnCell } : unknown),
): KindDefinition<R> {
  return definition;
}
