// The grammar of the verbs for playing by post.

import { FORMATS } from '../model/post-formats.ts';
import { returns, spec } from './command.ts';
import { WHO } from './core.ts';

const PATH = { type: 'path', label: 'File' } as const;
const FORMAT = { type: 'choice', label: 'Format', choices: FORMATS, keyed: true, optional: true } as const;
const POST = {
  format: FORMAT,
  story: { type: 'text', label: 'Story', keyed: true, optional: true },
  deadline: { type: 'text', label: 'Deadline', keyed: true, optional: true, example: '2030-05-17T20:00' },
  opening: { type: 'flag', label: 'With the cast and a guide', optional: true },
  rulings: { type: 'flag', label: 'With every ruling', optional: true },
} as const;

export const ORDERS = spec({
  verb: 'orders',
  summary: "Read a player's reply into console lines and questions, without keeping it",
  params: { who: WHO, text: { type: 'words', label: 'Reply' } },
  result: returns<{ plan: string[]; questions: string[] }>(),
});
export const REPLY = spec({
  verb: 'reply',
  summary: 'Put replies on the desk, each under its character, or a whole thread',
  params: { thread: { type: 'text', label: 'Thread', keyed: true, optional: true } },
  fields: 'NAME=TEXT…',
  result: returns<{ replies: number; skipped: number }>(),
});
export const RESOLVE = spec({
  verb: 'resolve',
  summary:
    'Play the next action of the first reply that is waiting; skip passes over it, and settle aims a refused one at the next foe or lets it fail',
  params: {
    skip: { type: 'flag', label: 'Skip it', optional: true },
    settle: { type: 'flag', label: 'Settle it if it is refused', optional: true },
  },
  result: returns<{ waiting: number }>(),
});
const PLACE = { type: 'number', label: 'Its place on the desk', min: 1, max: 10_000 } as const;
export const MOVE_REPLY = spec({
  verb: 'reorder',
  summary: 'Move a reply to another place on the desk; the first is 1',
  params: { reply: PLACE, to: { ...PLACE, label: 'Its new place' } },
});
export const DELETE_REPLY = spec({
  verb: 'delete reply',
  summary: 'Take a reply off the desk',
  params: { reply: PLACE },
});
export const EXCUSE = spec({
  verb: 'excuse',
  summary: "Excuse a player from this turn's reply, or take that back",
  params: { who: WHO },
});
export const STANDING_ORDERS = spec({
  verb: 'standing',
  summary: 'Keep orders for any turn that a player misses; with none given, end them',
  params: {
    who: WHO,
    orders: { type: 'words', label: 'Orders, in plain words', example: 'attack the nearest zombie', optional: true },
  },
});

export const ABSENTEES = spec({
  verb: 'absentees',
  summary: 'Mark everyone absent who has neither replied nor been excused, or put their standing orders on the desk',
  params: {},
  result: returns<{ absent: string[]; standing: string[] }>(),
});
export const EXPORT_POST = spec({
  verb: 'export post',
  summary: "Write this turn's post and the board's picture, from the players' view",
  params: { path: PATH, ...POST },
  result: returns<{ path: string; parts: number; messages: number; picture: string | null }>(),
});
export const PUBLISH = spec({
  verb: 'publish',
  summary: "Keep this turn's post in the archive, for good; the next post starts from here",
  params: POST,
  result: returns<{ number: number }>(),
});
export const MESSAGES = spec({
  verb: 'messages',
  summary: "Show the private messages that go with this turn's post, one for each player",
  params: { format: FORMAT },
  result: returns<{ messages: { to: string; text: string }[] }>(),
});
export const EXPORT_CHRONICLE = spec({
  verb: 'export chronicle',
  summary: 'Write every published post to one file',
  params: { path: PATH, format: FORMAT },
  result: returns<{ path: string; posts: number }>(),
});
export const NEXT_GAME = spec({
  verb: 'next game',
  summary: 'Start a new campaign file with these rules, this library and some survivors',
  params: {
    path: PATH,
    who: { type: 'characters', label: 'Survivors', keyed: true, optional: true },
    name: { type: 'name', label: 'Name', keyed: true, optional: true },
    alone: { type: 'flag', label: 'With no survivors', optional: true },
  },
  result: returns<{ path: string }>(),
});
