// What the GM writes: journal pages and characters' notes. It is saved as it is typed, and undo leaves it alone.
import { fold } from '../words.ts';

export const LONGEST_WRITING = 200_000;

export type WritingKind = 'page' | 'notes' | 'secrets' | 'reply' | 'plan';

export function writingKey(kind: WritingKind, { id }: { id: string }): string {
  return `${kind}:${id}`;
}

export interface Revision {
  revision: number;
  /** Wall-clock milliseconds. */
  at: number;
  text: string;
}

/** [[Name]], or [[Name|other words]]. */
export const WIKI_LINK = /\[\[([^[\]|\n]{1,80})(?:\|([^[\]\n]{1,200}))?\]\]/;

export function linksIn(text: string): string[] {
  return [...text.matchAll(new RegExp(WIKI_LINK, 'g'))].map(([, name = '']) => fold(name));
}

/** Something that a search found, or that links to something else. */
export interface Found {
  kind:
    | 'character'
    | 'page'
    | 'map'
    | 'pin'
    | 'item'
    | 'effect'
    | 'recipe'
    | 'table'
    | 'template'
    | 'ruling'
    | 'appointment'
    | 'entry';
  /** Of the record; for a pin, of its map; for an entry, its step. */
  id: string;
  name: string;
  /** The words round the match. */
  excerpt: string;
  secret: boolean;
}
