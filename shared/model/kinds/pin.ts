import { z } from 'zod';
import { defineKind } from './define-kind.ts';
import { FIELD } from './fields.ts';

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
  }),
  upgrades: [],
  references: ({ link }, follow) => ({ link: follow.place(link) }),
  owner: ({ at }) => ({ kind: 'map', id: at.map }),
  onCell: { perCell: 'one' },
  label: ({ label }) => `the pin ${label}`,
});
