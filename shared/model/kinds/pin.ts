import { z } from 'zod';
import { defineKind } from './define-kind.ts';
import { FIELD } from './fields.ts';

export const WAY_THROUGH = 'Way through';

export const pinKind = defineKind({
  schema: z.strictObject({
    id: FIELD.id,
    at: FIELD.place,
    label: FIELD.name,
    icon: FIELD.icon,
    note: FIELD.text,
    secret: z.boolean(),
    /** It is drawn as words alone. */
    plain: z.boolean(),
    /** Where it takes those who use it. */
    link: FIELD.place.nullable(),
    /** Its label names a map that the party has yet to reach, so they know it only as a way through. */
    unvisited: z.boolean().optional(),
  }),
  upgrades: [],
  references: ({ link }, follow) => ({ link: follow.place(link) }),
  owner: ({ at }) => ({ kind: 'map', id: at.map }),
  onCell: { perCell: 'one' },
  label: ({ label }) => `the pin ${label}`,
});
export function knownLabelOf({ label, unvisited }: { label: string; unvisited?: boolean }): string {
  return unvisited ? WAY_THROUGH : label;
}
