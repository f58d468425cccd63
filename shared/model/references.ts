// What records point at, whatever their kind.

import type { Follow, Reference } from './kinds/define-kind.ts';
import type { Place } from './kinds/fields.ts';
import type { Kind, Records } from './records.ts';
import { KIND } from './records.ts';

/** `id` and `place` say what each reference becomes. Goods follow their items. */
export function following(
  id: (reference: Reference) => string | null,
  place: (place: Place) => Place | null = (one) => {
    const map = id({ kind: 'map', id: one.map });
    return map === null ? null : { ...one, map };
  },
): Follow {
  return {
    id: (kind, key) => (key === null ? null : id({ kind, id: key })),
    place: (one) => one && place(one),
    goods: (goods) =>
      Object.fromEntries(
        Object.entries(goods).flatMap(([key, count]) => {
          const item = id({ kind: 'item', id: key });
          return item === null ? [] : [[item, count]];
        }),
      ),
  };
}

export function referencesOf<K extends Kind>(kind: K, record: Records[K]): Reference[] {
  const found: Reference[] = [];
  KIND[kind].references?.(
    record,
    following((reference) => {
      found.push(reference);
      return reference.id;
    }),
  );
  return found;
}

export function ownerOf<K extends Kind>(kind: K, record: Records[K]): Reference | undefined {
  return KIND[kind].owner?.(record);
}

export function sameReference(a: { kind: Kind; id: string } | undefined, b: { kind: Kind; id: string }): boolean {
  return a?.kind === b.kind && a.id === b.id;
}
