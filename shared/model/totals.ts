import { z } from 'zod';

export const partSchema = z.object({
  label: z.string(),
  value: z.number(),
  /** Players are not shown this part, nor any arithmetic that holds it. */
  secret: z.literal(true).optional(),
});
export type Part = z.infer<typeof partSchema>;

/** A derived number that can explain itself. */
export interface Total {
  value: number;
  parts: Part[];
}

export function sumOf(parts: readonly Part[]): number {
  return parts.reduce((sum, part) => sum + part.value, 0);
}

/** The base is always listed; a modifier is listed when it changes something. */
export function totalOf(base: Part, ...modifiers: Part[]): Total {
  const parts = [base, ...modifiers.filter((part) => part.value !== 0)];
  return { value: sumOf(parts), parts };
}

/** Raises a total to a floor with a part of its own. What only secret parts make necessary is secret too. */
export function noLessThan(floor: number, total: Total): Total {
  const open = Math.max(0, floor - sumOf(total.parts.filter(({ secret }) => !secret)));
  const hidden = Math.max(0, floor - total.value - open);
  const raises: Part[] = [
    { label: `never below ${floor}`, value: open },
    { label: `still never below ${floor}`, value: hidden, secret: true },
  ];
  return { value: total.value + open + hidden, parts: [...total.parts, ...raises.filter(({ value }) => value > 0)] };
}
