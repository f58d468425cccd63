// The grammar of the verbs for the campaign's story: sessions, recaps, tracks, groups, and the journal's files.

import { ATTITUDES } from '../model/kinds/group.ts';
import { MOST_SEGMENTS } from '../model/kinds/track.ts';
import type { Found } from '../model/writings.ts';
import { returns, spec } from './command.ts';
import { FOR_PLAYERS, NAME, SECRET } from './core.ts';

const TRACK_NAMED = { type: 'track', label: 'Track' } as const;
const FOLDER = { type: 'path', label: 'Folder' } as const;

export const START_SESSION = spec({
  verb: 'session start',
  summary: "Begin an evening's play, which will have a recap of its own",
  params: { title: { type: 'words', label: 'Title, if it has one yet', example: 'The roadblock', optional: true } },
  result: returns<{ number: number }>(),
});
export const END_SESSION = spec({
  verb: 'session end',
  summary: 'End the session',
  params: {},
  result: returns<{ number: number }>(),
});
export const RECAP = spec({
  verb: 'recap',
  summary: 'A short account of the latest session, or of an earlier one; with no sessions, of a chapter',
  params: {
    number: { type: 'number', label: 'Which', min: 1, optional: true },
    players: FOR_PLAYERS,
    chapter: { type: 'flag', label: 'Count the chapters before the first session', optional: true },
  },
  result: returns<{ number: number; title: string; text: string }>(),
});

export const TRACK = spec({
  verb: 'track',
  summary: 'Begin a track for a goal or a threat, or change one; with every=, the clock fills it',
  params: {
    name: NAME,
    segments: { type: 'number', label: 'Segments', min: 1, max: MOST_SEGMENTS },
    every: { type: 'text', label: 'It fills a segment by itself every', example: '1d', keyed: true, optional: true },
    secret: SECRET,
  },
  result: returns<{ filled: number; segments: number }>(),
});
export const TICK = spec({
  verb: 'tick',
  summary: "Fill a track's next segment, or several; a minus empties them",
  params: {
    track: TRACK_NAMED,
    count: { type: 'number', label: 'Segments', min: -MOST_SEGMENTS, max: MOST_SEGMENTS, optional: true },
  },
  result: returns<{ filled: number; segments: number }>(),
});
export const RENAME_TRACK = spec({
  verb: 'rename track',
  summary: 'Give a track another name',
  params: { track: TRACK_NAMED, name: { ...NAME, label: 'New name' } },
});
export const DELETE_TRACK = spec({ verb: 'delete track', summary: 'Delete a track', params: { track: TRACK_NAMED } });

export const ATTITUDE = spec({
  verb: 'attitude',
  summary: 'Say how a group of NPCs stands to the party; only the hostile fight it, and the allied fight beside it',
  params: { group: { ...NAME, label: 'Group' }, attitude: { type: 'choice', label: 'Attitude', choices: ATTITUDES } },
});

export const FIND = spec({
  verb: 'find',
  summary: 'Search the whole campaign, whatever the accents',
  params: { words: { type: 'words', label: 'Words', example: 'ferry' } },
  result: returns<{ found: Found[] }>(),
});
export const EXPORT_JOURNAL = spec({
  verb: 'export journal',
  summary: 'Save every page as a Markdown file, secrets and pictures included',
  params: { path: FOLDER },
  result: returns<{ path: string; pages: number; pictures: number }>(),
});
export const IMPORT_JOURNAL = spec({
  verb: 'import journal',
  summary: 'Make a page of each Markdown file in a folder; a page of the same title is replaced',
  params: { path: FOLDER },
  result: returns<{ pages: number; pictures: number }>(),
});
