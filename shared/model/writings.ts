// What the GM writes: journal pages and characters' notes. It is saved as it is typed, and undo leaves it alone.
import { fold } from '../words.ts';

export const LONGEST_WRITING = 200_000;

export type WritingKind = 'page' | 'notes' | 'secrets' | 'reply' | 'plan' | 'source' | 'recap';

export function writingKey(kind: WritingKind, { id }: { id: string }): string {
  return `${kind}:${id}`;
}

export interface Revision {
  revision: number;
  /** Wall-clock milliseconds. */
  at: number;
  text: string;
}

/** [[Name]], [[Name#Heading]] or [[Name|other words]]. With no name, the heading is on the same page. */
export const WIKI_LINK = /\[\[(?!\]\])([^[\]|\n]{1,300})(?:\|([^[\]\n]{1,200}))?\]\]/;

export interface Link {
  name: string;
  heading?: string;
  words?: string;
}

/** From the two groups of WIKI_LINK. A # with a space before it is part of a name, as in "Bunker #2". */
export function readLink(target: string, words?: string): Link {
  const [, name = '', heading] = /^(.*?)(?:(?<! )#(.*))?$/.exec(target.replace(/\\$/, '').trim()) ?? [];
  return { name, heading, words };
}

export function linkText({ name, heading, words }: Link): string {
  return `[[${name}${heading ? `#${heading}` : ''}${words ? `|${words}` : ''}]]`;
}

/** A link that `change` leaves as it is keeps its very spelling. */
export function relinked(text: string, change: (link: Link) => Link): string {
  return text.replace(new RegExp(WIKI_LINK, 'g'), (whole, target: string, words?: string) => {
    const link = readLink(target, words);
    const changed = link.name === '' ? link : change(link);
    return linkText(changed) === linkText(link) ? whole : linkText(changed);
  });
}

export function linksIn(text: string): string[] {
  return [...text.matchAll(new RegExp(WIKI_LINK, 'g'))]
    .map(([, target = '']) => fold(readLink(target).name))
    .filter(Boolean);
}

/** What a link can lead to. Of two things with one name, it leads to the earlier kind. */
export const LINKED_KINDS = [
  'page',
  'character',
  'map',
  'table',
  'template',
  'item',
  'effect',
  'track',
  'pin',
] as const;
export type LinkedKind = (typeof LINKED_KINDS)[number];

export function linkNameOf(record: object): string {
  return String('name' in record ? record.name : 'label' in record ? record.label : '');
}

/** That of the writing which holds the id of whatever last had a name. */
export function oldNameKey(kind: LinkedKind, name: string): string {
  return `name of ${kind}:${fold(name)}`;
}

export type Target = Pick<Found, 'kind' | 'id' | 'name'>;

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
    | 'track'
    | 'recap'
    | 'post'
    | 'reply'
    | 'entry';
  /** Of the record; for a pin, of its map; for an entry, its step; for a recap, its key; for a post, its number. */
  id: string;
  name: string;
  /** The words round the match. */
  excerpt: string;
  secret: boolean;
}
