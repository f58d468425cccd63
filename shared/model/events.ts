// What happened, as the timeline keeps it.

import { z } from 'zod';
import { signed } from '../words.ts';
import { FIELD } from './kinds/fields.ts';
import { partSchema } from './totals.ts';

const rollSchema = z.object({
  label: z.string(),
  /** The name of whoever's die it is. */
  by: z.string().optional(),
  sides: z.int(),
  faces: z.array(z.int()),
  /** Positions in `faces` that do not count. */
  dropped: z.array(z.int()).optional(),
  modifiers: z.array(partSchema).optional(),
  total: z.number(),
  target: z
    .object({ at: z.enum(['most', 'least']), value: z.number(), parts: z.array(partSchema).optional() })
    .optional(),
  passed: z.boolean().optional(),
  /** Passing is bad news, as it is for a zombie check. */
  dreaded: z.literal(true).optional(),
  /** Positions in `faces` that were typed. The app rolled the others. */
  typed: z.array(z.int()).optional(),
  secret: z.literal(true).optional(),
});
export type Roll = z.infer<typeof rollSchema>;

/** A sentence is plain text with names marked. It is never markup. */
const sentenceSchema = z.array(z.union([z.string(), z.object({ name: z.string(), who: z.string().optional() })]));
export type Sentence = z.infer<typeof sentenceSchema>;

const tellingSchema = z.object({ words: sentenceSchema, rolls: z.array(rollSchema).optional() });

export const eventSchema = tellingSchema.extend({
  kind: z.string(),
  audience: z.union([z.enum(['all', 'gm']), z.object({ player: z.string() })]),
  /** What the audience is told, when that differs from what the GM is told. It is fixed when the event happens. */
  shown: tellingSchema.optional(),
  /** Kept from the players on purpose, unlike the GM's ordinary preparation. */
  secret: z.literal(true).optional(),
  cost: z.string().optional(),
  /** The cell that the GM put something on. Fog that comes over it afterwards takes the telling back. */
  at: FIELD.place.optional(),
  /** Game time when it happened, if the clock went on afterwards in the same entry. */
  seconds: z.int().optional(),
  /** Keys of the rulings that decided it. */
  rulings: z.array(z.string()).optional(),
});
export type GameEvent = z.infer<typeof eventSchema>;

export interface Entry {
  id: number;
  /** The command, as a console line. */
  line: string;
  /** Who sent it, if not the GM. */
  sender?: string;
  /** Game time when it ended. */
  seconds: number;
  events: GameEvent[];
}

export function plainText(words: Sentence): string {
  return words.map((word) => (typeof word === 'string' ? word : word.name)).join('');
}

/** The first thing that an entry tells, for a toast or a menu item. */
export function headline(events: readonly GameEvent[]): string {
  return plainText(events[0]?.words ?? []);
}

export function dieName(roll: Pick<Roll, 'faces' | 'sides'>): string {
  return `${roll.faces.length > 1 ? roll.faces.length : ''}d${roll.sides}`;
}

export function needsText(target: NonNullable<Roll['target']>): string {
  return `${target.value} or ${target.at === 'most' ? 'less' : 'more'}`;
}

export function describeRoll(roll: Roll): string {
  const faces = roll.faces.map((face, index) => (roll.dropped?.includes(index) ? `(${face})` : face)).join(', ');
  const modifiers = (roll.modifiers ?? []).map(({ label, value }) => ` ${signed(value)} ${label}`).join('');
  return `${roll.label} ${faces}${modifiers}${roll.target ? `, needing ${needsText(roll.target)}` : ''}`;
}

/** An entry as plain text, with its dice. */
export function describeEvents(events: readonly Pick<GameEvent, 'words' | 'rolls'>[]): string {
  const sentences = events.map(
    ({ words, rolls }) => `${plainText(words)}${rolls ? ` [${rolls.map(describeRoll).join('; ')}]` : ''}`,
  );
  return sentences.map((sentence) => (/[.!?]$/.test(sentence) ? sentence : `${sentence}.`)).join(' ');
}
