import { z } from 'zod';
import type { Follow } from './define-kind.ts';
import { defineKind } from './define-kind.ts';
import { FIELD } from './fields.ts';

/** Those of the sheets, then those that every game reads in its own way. */
export const EFFECT_STATS = [
  'attack',
  'defense',
  'strength',
  'ap',
  'speed',
  'tt',
  'ba',
  'ss',
  'rolls',
  'damage',
  'armour',
  'light',
] as const;
export const MOMENTS = ['turn', 'enter', 'hit', 'hurt', 'death', 'use'] as const;
export const CONSEQUENCES = [
  'hurt',
  'mend',
  'apply',
  'lift',
  'draw',
  'recruit',
  'give',
  'ignite',
  'story',
  'noise',
] as const;
/** `ground` is the cell itself, or all those of a blast. */
export const AIMS = ['self', 'other', 'here', 'near', 'ground'] as const;
/** How it is drawn on cells. With `none` it is a condition or a trait. */
export const ZONE_LOOKS = ['none', 'fire', 'smoke', 'gas', 'water', 'rubble', 'wire', 'glow'] as const;
export const MOST_CONSEQUENCES = 8;

const span = z.union([z.strictObject({ turns: z.int().min(1) }), z.strictObject({ seconds: z.int().min(1) })]);
export type Span = z.infer<typeof span>;

const consequence = z.strictObject({
  verb: z.enum(CONSEQUENCES),
  aim: z.enum(AIMS),
  /** The effect, table, template or item that the verb takes. */
  of: FIELD.id.optional(),
  /** An amount, a count, or a story's words. */
  text: FIELD.text.optional(),
  lasts: span.optional(),
});
export type Consequence = z.infer<typeof consequence>;

export const KIND_TAKEN: Partial<Record<Consequence['verb'], 'effect' | 'table' | 'template' | 'item'>> = {
  apply: 'effect',
  lift: 'effect',
  draw: 'table',
  recruit: 'template',
  give: 'item',
};

/** A condition, a zone, a trait, armour or a weapon's rider, according to where it is put. */
export const effectKind = defineKind({
  schema: z.strictObject({
    id: FIELD.id,
    name: FIELD.name,
    icon: FIELD.icon,
    stats: z.partialRecord(z.enum(EFFECT_STATS), z.int()),
    stops: z.boolean(),
    lasts: span.nullable(),
    secret: z.boolean(),
    look: z.enum(ZONE_LOOKS),
    when: z.array(z.enum(MOMENTS)),
    chance: z.strictObject({ on: z.int().min(1), sides: z.int().min(2) }).nullable(),
    consequences: z.array(consequence).max(MOST_CONSEQUENCES),
  }),
  upgrades: [],
  references: ({ consequences }, follow) => ({
    consequences: consequences.flatMap((one) => {
      const kind = KIND_TAKEN[one.verb];
      const of = kind && follow.id(kind, one.of ?? null);
      return kind ? (of ? { ...one, of } : []) : one;
    }),
  }),
  owner: null,
});

/** A count of turns is kept as the turn that it ends before, so that ending a turn rewrites nobody. */
const ending = z.union([
  z.strictObject({ rules: FIELD.id, turn: z.int() }),
  z.strictObject({ seconds: z.int().min(0) }),
]);
export type Ending = z.infer<typeof ending>;

/** The effects that something has. It is left out while there are none. */
export const heldEffects = z
  .array(z.strictObject({ id: FIELD.id, ends: ending.optional() }))
  .max(100)
  .optional();
export type Held = NonNullable<z.infer<typeof heldEffects>>[number];

export function followEffects(effects: readonly Held[] | undefined, follow: Follow): { effects?: Held[] } {
  if (!effects) return {};
  const kept = effects.flatMap((held) => {
    const id = follow.id('effect', held.id);
    return id ? { ...held, id } : [];
  });
  return { effects: kept.length > 0 ? kept : undefined };
}
