// What the timeline view asks for, and is given.

import { z } from 'zod';
import type { Entry } from '../model/events.ts';
import type { Character } from '../model/records.ts';

/** The kinds of event in each strand of the story. Any other kind is under "other". */
export const STRANDS = {
  fighting: [
    'attack',
    'damage',
    'kills',
    'scrape',
    'fight',
    'horde',
    'noise',
    'zombies',
    'detain',
    'ceasefire',
    'zoom',
    'breach',
    'found',
  ],
  moving: ['move', 'door'],
  supplies: [
    'give',
    'discard',
    'drop',
    'take',
    'trade',
    'find',
    'search',
    'scavenge',
    'hunt',
    'craft',
    'cook',
    'eat',
    'drink',
    'rations',
  ],
  health: [
    'effect',
    'use',
    'heal',
    'treat',
    'medic',
    'revive',
    'hazard',
    'fire',
    'infection',
    'note',
    'death',
    'rising',
  ],
  story: ['story', 'chapter', 'session', 'track', 'add', 'level', 'haven'],
  time: ['turn', 'wait'],
} as const;

/** An entry that begins with one of these is the GM's preparation, and no part of play. */
export const EDITING_KINDS = [
  'loss',
  'map',
  'paint',
  'wall',
  'pin',
  'loot',
  'fog',
  'danger',
  'set',
  'remove',
  'library',
  'page',
  'schedule',
  'restore',
  'reply',
];

export const timelineFilterSchema = z.strictObject({
  /** Ids. */
  who: z.string().max(120).optional(),
  map: z.string().max(120).optional(),
  strand: z.string().max(40).optional(),
  secrecy: z.enum(['public', 'secret']).optional(),
  part: z.enum(['play', 'editing']).optional(),
  text: z.string().max(200).optional(),
});
export type TimelineFilter = z.infer<typeof timelineFilterSchema>;

export interface Bookmark {
  name: string;
  entry: number;
}

/** With the id of the map that was in view. */
export interface LogEntry extends Entry {
  map: string | null;
}

/** The most entries that the log beside the map holds. */
export const LONGEST_LOG = 200;

export interface TimelineRow extends Entry {
  /** Steps from the start of the campaign. */
  step: number;
  /** The last entry and the length of each line of play that was left behind here. */
  branches: { tip: number; steps: number }[];
  /** The chapter, day and turn, where they differ from those of the row before. */
  heading?: { chapter: string; when: string };
}

export interface TimelinePage {
  /** How many rows the filter leaves, and the place among them of the present. */
  total: number;
  now: number;
  first: number;
  rows: TimelineRow[];
}

/** Each survivor's life, at steps spread evenly along the line of play. */
export interface Lifelines {
  moments: { step: number; day: number }[];
  /** `health` runs from 0 to 1. A moment before they joined is null. */
  lines: {
    id: string;
    name: string;
    states: ({ health: number; infected: boolean; life: Character['life'] } | null)[];
  }[];
}

export interface Deleted {
  /** The entry that deleted it. */
  entry: number;
  kind: string;
  name: string;
}
