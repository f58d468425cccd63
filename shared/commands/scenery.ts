// The grammar of the verbs for light, and for the things that stand on a map.

import { PROP_NAMES } from '../model/props.ts';
import { returns, spec } from './command.ts';
import { CELL, WHO } from './core.ts';

const TURNS = { type: 'number', label: 'Quarter turns', min: 0, max: 3, keyed: true, optional: true } as const;
const PROP_AT = { ...CELL, label: 'A cell of it' } as const;
const PROP_DETAILS = {
  turn: TURNS,
  label: { type: 'name', label: "A sign's words, or a name", keyed: true, optional: true },
  loot: { type: 'goods', label: 'A search finds', keyed: true, optional: true },
} as const;

export const DARKNESS = ['off', 'night', 'on'] as const;

export const DARK = spec({
  verb: 'dark',
  summary: 'Make the current fight map dark, light, or dark from 20:00 to 06:00',
  params: { state: { type: 'choice', label: 'Dark', choices: DARKNESS } },
});

export const LAMP = spec({
  verb: 'lamp',
  summary: 'Put a fixed light on a cell; 0 takes it away',
  params: { cell: CELL, radius: { type: 'number', label: 'It lights so many cells', min: 0, max: 60 } },
});

export const SLEEP = spec({
  verb: 'sleep',
  summary: 'The party sleeps until 06:00, or until something wakes them; those named take turns on watch',
  params: { watch: { type: 'characters', label: 'On watch', keyed: true, optional: true } },
  result: returns<{ stopped: boolean; left: number }>(),
});

export const PROP = spec({
  verb: 'prop',
  summary: 'Put a car, a piece of furniture or some clutter on the map, with its top left on a cell',
  params: { type: { type: 'choice', label: 'What', choices: PROP_NAMES }, at: CELL, ...PROP_DETAILS },
});

export const PICTURE_PROP = spec({
  verb: 'import prop',
  summary: 'Put a picture of your own on the map as a prop',
  params: {
    path: { type: 'path', label: 'File' },
    at: CELL,
    size: { type: 'size', label: 'Cells across and down', keyed: true, optional: true, example: '2x1' },
  },
});

export const EDIT_PROP = spec({
  verb: 'edit prop',
  summary: 'Move, turn, fill, break or mend the prop on a cell, with no rules',
  params: {
    at: PROP_AT,
    to: { ...CELL, label: 'Move it to', keyed: true, optional: true },
    ...PROP_DETAILS,
    broken: { type: 'flag', label: 'Broken', optional: true },
  },
});

export const UNPROP = spec({ verb: 'unprop', summary: 'Take the prop on a cell off the map', params: { at: PROP_AT } });

export const PUSH = spec({
  verb: 'push',
  summary:
    'Shove the prop on a cell beside, so that this cell of it goes to the next; against a door, it holds it shut',
  params: { who: WHO, at: PROP_AT, to: CELL },
});

export const SMASH = spec({
  verb: 'smash',
  summary: 'Hit the prop on a cell beside; on a d6 of 4 or more it loses 1 strength',
  params: { who: WHO, at: PROP_AT },
  result: returns<{ outcome: 'held' | 'damaged' | 'broken'; strength: number }>(),
});

export const DRIVE = spec({
  verb: 'drive',
  summary: 'Drive the vehicle beside up to 10 cells; friends beside it ride, unless alone',
  params: { who: WHO, to: CELL, alone: { type: 'flag', label: 'With no riders', optional: true } },
});
