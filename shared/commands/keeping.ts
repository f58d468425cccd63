// The grammar of the verbs for keeping a campaign between games: the roster, the story, the journal and the library.

import { oneOfA } from '../words.ts';
import { returns, spec } from './command.ts';
import { CELL, COUNT, FOR_PLAYERS, ITEM, NAME, SECRET, SIDE, WHO } from './core.ts';

const PATH = { type: 'path', label: 'File' } as const;
const PAGE = { type: 'page', label: 'Page' } as const;
const BESIDE = { type: 'map', label: 'The map that it opens beside', keyed: true, optional: true } as const;
const HOLDER = { type: 'text', example: 'stash' } as const;

export const RANDOM = spec({
  verb: 'random',
  summary: 'A random survivor joins the party',
  params: { at: { ...CELL, keyed: true, optional: true } },
  result: returns<{ name: string }>(),
});
export const RECRUIT = spec({
  verb: 'recruit',
  summary: 'Add characters from a template',
  params: {
    template: { type: 'template', label: 'Template' },
    count: { type: 'number', label: 'How many', min: 1, max: 500, optional: true },
    at: { ...CELL, label: 'Round the cell, if on the map', keyed: true, optional: true },
  },
});
export const HAND = spec({
  verb: 'hand',
  summary: 'Move items between characters, cells and the stash, with no rules',
  params: { from: { ...HOLDER, label: 'From' }, to: { ...HOLDER, label: 'To' }, item: ITEM, count: COUNT },
});
export const EXPORT_ROSTER = spec({
  verb: 'export roster',
  summary: 'Save the roster as CSV, secret notes included; with players, only the party as they know it',
  params: { path: PATH, players: FOR_PLAYERS },
  result: returns<{ path: string }>(),
});

export const STORY = spec({
  verb: 'story',
  summary: 'Add your own words to the timeline',
  params: { text: { type: 'words', label: 'What happens', example: 'Rain sets in.\n' }, secret: SECRET },
});
export const SCHEDULE = spec({
  verb: 'schedule',
  summary: 'Have something happen later; a wait stops for it',
  params: {
    when: { type: 'text', label: 'When: a day and time, or how long from now', example: 'day 9 14:00' },
    text: { type: 'words', label: 'What happens', example: 'The bridge falls' },
    secret: SECRET,
  },
});
export const UNSCHEDULE = spec({
  verb: 'unschedule',
  summary: 'Call off something scheduled, by its first words',
  params: { text: { type: 'words', label: 'Its words', example: 'The bridge' } },
});
export const BOOKMARK = spec({
  verb: 'bookmark',
  summary: 'Name the present moment, or an entry, to rewind to later',
  params: { name: NAME, entry: { type: 'number', label: 'Entry', max: 1e9, optional: true } },
  result: returns<{ entry: number }>(),
});
export const UNBOOKMARK = spec({ verb: 'unbookmark', summary: 'Take a bookmark away', params: { name: NAME } });
export const RESTORE = spec({
  verb: 'restore',
  summary: 'Bring back something that was deleted, and keep all that has happened since',
  params: {
    name: NAME,
    entry: { type: 'number', label: 'The entry that deleted it', max: 1e9, keyed: true, optional: true },
  },
});

export const NOTE = spec({
  verb: 'note',
  summary: 'Add a page to the journal',
  params: {
    title: { ...NAME, label: 'Title' },
    text: { type: 'text', label: 'Text', optional: true },
    map: BESIDE,
    secret: SECRET,
  },
  result: returns<{ id: string }>(),
});
export const EDIT_PAGE = spec({
  verb: 'edit page',
  summary: 'Retitle a page, change its secrecy, or make it the one that opens beside a map',
  params: { page: PAGE, title: { ...NAME, label: 'Title', keyed: true, optional: true }, map: BESIDE, secret: SECRET },
});
export const DELETE_PAGE = spec({
  verb: 'delete page',
  summary: 'Delete a page; undo brings it back with its text',
  params: { page: PAGE },
});

export const EDIT_TEMPLATE = spec({
  verb: 'template',
  summary: 'Write a character template, or edit one; like= starts it from a character',
  params: {
    name: NAME,
    like: { ...WHO, keyed: true, optional: true },
    side: SIDE,
    gear: { type: 'goods', label: 'Gear', keyed: true, optional: true },
    effects: { type: 'effects', label: 'Effects', keyed: true, optional: true },
  },
  fields: 'FIELD=…',
});
export const DRAW = spec({
  verb: 'draw',
  summary: 'Roll on a table; whoever is named gets what it gives',
  params: { table: { type: 'table', label: 'Table' }, who: { ...WHO, optional: true }, secret: SECRET },
  result: returns<{ found: boolean }>(),
});
export const LIBRARY_KINDS = ['item', 'effect', 'template', 'table', 'recipe'] as const;
export const DELETE_FROM_LIBRARY = LIBRARY_KINDS.map((kind) =>
  spec({
    verb: `delete ${kind}`,
    summary: `Delete ${oneOfA(kind)} that nothing uses`,
    params: { what: { type: kind, label: 'Name' } },
  }),
);
/** An item is renamed through its own fields. */
export const RENAME_IN_LIBRARY = (['effect', 'template', 'table', 'recipe'] as const).map((kind) =>
  spec({
    verb: `rename ${kind}`,
    summary: `Give ${oneOfA(kind)} another name`,
    params: { what: { type: kind, label: 'Name' }, name: { ...NAME, label: 'New name' } },
  }),
);
export const EXPORT_PACK = spec({
  verb: 'export pack',
  summary: 'Save the library and the rulings as a file to share',
  params: { path: PATH },
  result: returns<{ path: string }>(),
});
export const IMPORT_PACK = spec({
  verb: 'import pack',
  summary: "Add a pack's library and rulings; what has the same name is replaced",
  params: { path: PATH },
});

export const SAVE_COPY = spec({
  verb: 'save copy',
  summary: 'Save the whole campaign as a new file; it works even when its own file cannot be written',
  params: { path: { type: 'path', label: 'File' } },
  result: returns<{ path: string; history: 'all' | 'to the last backup' | 'none' }>(),
});
