// Playing by post: plans read from replies, and posts before they are put into a forum's markup.

import { z } from 'zod';
import type { Cell } from '../grid/cell.ts';
import type { Format } from '../model/post-formats.ts';
import { FORMATS } from '../model/post-formats.ts';
import type { Records } from '../model/records.ts';

export const LONGEST_REPLY = 20_000;
export const LONGEST_THREAD = 500_000;
export const MOST_STEPS = 100;

/** The keys of two rulings that the window reads. */
export const BY_POST = 'post.game';
export const REPLY_TIME = 'post.deadline';
export const HOURS_TO_REPLY = 24;

/** The key of the writing that holds the story of the next post. */
export const STORY_KEY = 'story:next';

/** It joins the stretches of a reply that one step was read from. */
export const WORDS_APART = ' … ';

const words = z.string().max(LONGEST_REPLY);
const stepSchema = z.object({
  /** The player's own words for it. */
  words,
  /** A console line, or null where the GM must be asked. */
  line: words.nullable(),
  /** What the GM is asked, or with a line, how it was read. */
  remark: words.optional(),
  /** What the GM has typed so far, to put in its place. */
  editing: words.optional(),
  /** The GM has let it go: a question is passed over, and an action that is still refused fails. */
  isWaived: z.boolean().optional(),
  /** Other readings. Each stands in for this step or, with `spans`, for so many from it on. */
  options: z
    .array(z.object({ label: words, lines: z.array(words).max(MOST_STEPS), spans: z.int().min(1).optional() }))
    .optional(),
});
export type Step = z.infer<typeof stepSchema>;
export const planSchema = z.array(stepSchema).max(MOST_STEPS);

export interface TriedStep extends Step {
  title: string;
  /** The faces that the player gave. */
  dice: number[];
  /** Holdout will roll some or all of its dice. */
  rolls: boolean;
  apLeft?: number;
  /** The rule that it breaks, on the state that the steps before it leave. */
  broken?: string;
  forceable?: boolean;
  /** What the post will say after the character's name, if it is left to fail. */
  failure?: string;
  /** Other targets, when its own has fallen. */
  offers?: Step['options'];
  trace?: Cell[];
}

export interface DeskReply {
  id: string;
  who: string;
  text: string;
  state: Records['reply']['state'];
  isStanding?: boolean;
  /** How many of its steps are behind it. */
  played: number;
  steps: TriedStep[];
}

export interface Desk {
  replies: DeskReply[];
  /** The ids of those who have not been heard from. */
  silent: string[];
  /** Wall-clock milliseconds, as the latest post gave it. */
  deadline: number | null;
  published: number;
}

/** One poster's part of a pasted thread. `who` is the name of their character, if the poster is known. */
export interface ThreadPart {
  author: string;
  who: string | null;
  text: string;
  /**
   * `again` has the words of an earlier turn's reply, and is taken. `repeat` is on the desk, `old` is of an earlier turn,
   * and `late` is an edit of what has been played. `out` is nobody's, and `unknown` is for the GM to place.
   */
  fate: 'new' | 'again' | 'edit' | 'repeat' | 'old' | 'late' | 'out' | 'unknown';
}

export function isTaken({ fate }: ThreadPart): boolean {
  return fate === 'new' || fate === 'again' || fate === 'edit';
}

/** All text but a story's is plain. Only a format's writer adds markup. */
const blockSchema = z.union([
  /** `time` is a moment that a heading names, in wall-clock milliseconds. */
  z.object({ kind: z.enum(['title', 'heading', 'paragraph']), text: z.string(), time: z.number().optional() }),
  /** Markdown. Its mentions and links are live, unless it is disarmed. */
  z.object({ kind: z.literal('story'), text: z.string(), isDisarmed: z.boolean().optional() }),
  z.object({ kind: z.enum(['list', 'code']), lines: z.array(z.string()) }),
  z.object({ kind: z.literal('table'), rows: z.array(z.array(z.string())) }),
  /** Where the board's picture goes. A forum takes it as an attachment. */
  z.object({ kind: z.literal('picture'), label: z.string() }),
]);
export type Block = z.infer<typeof blockSchema>;

export const postSchema = z.object({
  title: z.string(),
  chapter: z.string(),
  blocks: z.array(blockSchema),
  /** For one player's eyes each. */
  messages: z.array(z.object({ to: z.string(), lines: z.array(z.string()) })),
});
export type Post = z.infer<typeof postSchema>;

export const postTermsSchema = z.strictObject({
  format: z.enum(FORMATS),
  story: z.string().max(200_000),
  opening: z.boolean(),
  rulings: z.boolean().optional(),
  /** Wall-clock milliseconds. */
  deadline: z.int().min(0).max(8e15),
});
export type PostTerms = z.infer<typeof postTermsSchema>;

/** A post in a format. It has several parts where it is too long for one. */
export interface Written {
  post: Post;
  parts: string[];
  messages: { to: string; text: string }[];
  /** The id of a published post's picture. */
  picture?: string | null;
}

export interface Archived {
  number: number;
  title: string;
  chapter: string;
  madeAt: number;
  format: Format;
}

export const EXTENSIONS = { phpbb: 'txt', xenforo: 'txt', discord: 'md', reddit: 'md', html: 'html' } as const;

/** In the GM's time zone, which it names. */
export function deadlineText(time: number): string {
  const parts = { weekday: 'long', day: 'numeric', month: 'long', hour: '2-digit', minute: '2-digit' } as const;
  return new Date(time).toLocaleString('en-GB', { ...parts, timeZoneName: 'short' });
}
