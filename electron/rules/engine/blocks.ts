import type { z } from 'zod';
import type { Blocks } from '#shared/model/records.ts';

type Holder = { blocks: Blocks };

/** Typed access to what one rule set keeps on one kind of record. */
export interface Block<T> {
  schema: z.ZodType<T>;
  /** To read. A record with no block reads as the blank one. */
  of(holder: Holder | undefined): Readonly<T>;
  /** To change, during a command. */
  edit(holder: Holder): T;
}

export function defineBlock<T extends Record<string, unknown>>(
  ruleSet: string,
  schema: z.ZodType<T>,
  blank: () => T,
): Block<T> {
  // Every block is checked against its schema when it is read from the file and before it is saved.
  const stored = (holder: Holder | undefined): T | undefined => holder?.blocks[ruleSet] as T | undefined;
  const of = (holder: Holder | undefined): T => stored(holder) ?? blank();
  return {
    schema,
    of,
    edit(holder) {
      holder.blocks[ruleSet] ??= blank();
      return of(holder);
    },
  };
}
