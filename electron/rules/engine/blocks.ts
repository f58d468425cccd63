// What one rule set keeps on a record that is not its own.

import type { z } from 'zod';
import type { Upgrade } from '#shared/model/kinds/define-kind.ts';
import type { Blocks } from '#shared/model/kinds/fields.ts';

type Holder = { blocks: Blocks };

export interface Block<T = Record<string, unknown>> {
  schema: z.ZodType<T>;
  /** Oldest first. Add one whenever the schema changes. */
  upgrades: readonly Upgrade[];
  /** To read. A record with no block reads as the blank one. */
  of(holder: Holder | undefined): Readonly<T>;
  /** To change, during a command. */
  edit(holder: Holder): T;
}

export function defineBlock<T extends Record<string, unknown>>(
  ruleSet: string,
  schema: z.ZodType<T>,
  blank: () => T,
  upgrades: readonly Upgrade[] = [],
): Block<T> {
  // Every block is checked against its schema when it is read from the file and before it is saved.
  const stored = (holder: Holder | undefined): T | undefined => holder?.blocks[ruleSet] as T | undefined;
  const of = (holder: Holder | undefined): T => stored(holder) ?? blank();
  return {
    schema,
    upgrades,
    of,
    edit(holder) {
      holder.blocks[ruleSet] ??= blank();
      return of(holder);
    },
  };
}
