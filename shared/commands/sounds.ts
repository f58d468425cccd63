// The grammar of the verbs for the GM's sounds.

import { returns, spec } from './command.ts';

export const SOUND_ENDINGS = ['mp3', 'ogg', 'oga', 'opus', 'flac', 'wav', 'm4a', 'aac', 'weba'];
export const LARGEST_SOUND_MB = 50;

const SOUND = { type: 'sound', label: 'Sound' } as const;

export const IMPORT_SOUND = spec({
  verb: 'import sound',
  summary: `Keep an audio file of up to ${LARGEST_SOUND_MB} MB in the campaign, as a cue; with loop, it is this map's loop too`,
  params: {
    path: { type: 'path', label: 'File' },
    name: { type: 'name', label: 'Name', keyed: true, optional: true },
    loop: { type: 'flag', label: 'Loop on this map', optional: true },
  },
});

export const LOOP = spec({
  verb: 'loop',
  summary: 'Choose the sound that loops on this map',
  params: { sound: SOUND },
});

export const CLEAR_LOOP = spec({ verb: 'clear loop', summary: 'Leave this map with no loop', params: {} });

export const RENAME_SOUND = spec({
  verb: 'rename sound',
  summary: 'Give a sound another name',
  params: { sound: SOUND, name: { type: 'name', label: 'New name' } },
});

export const DELETE_SOUND = spec({
  verb: 'delete sound',
  summary: 'Delete a sound; a map that looped it falls silent',
  params: { sound: SOUND },
});

export const SOUNDS = spec({
  verb: 'sounds',
  summary: 'List the sounds, and the maps that loop each',
  params: {},
  result: returns<{ sounds: { name: string; loopsOn: string[] }[] }>(),
});
