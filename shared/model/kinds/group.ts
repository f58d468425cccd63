import { z } from 'zod';
import { defineKind } from './define-kind.ts';
import { FIELD } from './fields.ts';

export const ATTITUDES = ['hostile', 'wary', 'neutral', 'friendly', 'allied'] as const;

/** How the NPCs of one group stand to the party. Its page is the journal's page of the same name. */
export const groupKind = defineKind({
  schema: z.strictObject({ id: FIELD.id, name: FIELD.name, attitude: z.enum(ATTITUDES) }),
  upgrades: [],
  references: null,
  owner: null,
});
