// A rule asks what bears on a number, and every module in force may add a labelled part to it.

import type { Place } from '#shared/model/kinds/fields.ts';
import type { Character, Item } from '#shared/model/records.ts';

/** A number that can be modified. A provider knows one by its identity, or by any of its names. */
export interface Stat {
  names: readonly string[];
}

export function stat(...names: string[]): Stat {
  return { names };
}

export interface Circumstances {
  /** Null is bare hands. */
  weapon?: Item | null;
  target?: Character;
  /** The cell whose shelter counts. */
  shelter?: Place;
}
