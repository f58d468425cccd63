import type { Kysely } from 'kysely';
import * as firstShape from './0001-first-shape.ts';
import * as oneStateTable from './0002-one-state-table.ts';

export type Migrations = Readonly<
  Record<string, { up(db: Kysely<unknown>, onProgress?: (share: number) => void): Promise<void> }>
>;

/** In order. A file's format version is how many of these it has had. A released migration is never edited. */
export const MIGRATIONS: Migrations = { '0001-first-shape': firstShape, '0002-one-state-table': oneStateTable };
