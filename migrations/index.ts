import type { Migration } from 'kysely/migration';
import * as firstShape from './0001-first-shape.ts';

/** In order. A file's format version is how many of these it has had. A released migration is never edited. */
export const MIGRATIONS: Record<string, Migration> = { '0001-first-shape': firstShape };
