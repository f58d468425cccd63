// The grammar of the verbs that make and edit maps.

import { PLACE_KINDS } from '../generators/places.ts';
import { LONGEST_MAP_SIDE } from '../grid/cell.ts';
import { DOOR_STATES } from '../grid/walls.ts';
import { returns, spec } from './command.ts';
import { CELL, FOR_PLAYERS, MAP_NAME, NAME, SECRET, WHO } from './core.ts';

export const MAP = spec({
  verb: 'map',
  summary: 'Make a new map, which becomes the current one',
  params: {
    name: NAME,
    rules: { type: 'ruleSet', label: 'Rule set' },
    size: { type: 'size', label: 'Size', example: '24x14' },
  },
});
const MAP_RULES = { type: 'ruleSet', label: 'Rule set', keyed: true } as const;
export const TYPE_MAP = spec({
  verb: 'type map',
  summary: 'Make a map from text, one symbol to a cell; "/" or a new line parts its rows',
  params: { name: NAME, rows: { type: 'text', label: 'Text map', example: '..~/...' }, rules: MAP_RULES },
  fields: 'SYMBOL=TERRAIN…',
  result: returns<{ width: number; height: number; pins: number }>(),
});
export const IMPORT_MAP = spec({
  verb: 'import map',
  summary: 'Make a map from a text map, a Universal VTT file, a picture, or a real town from OpenStreetMap',
  params: {
    path: { type: 'path', label: 'File' },
    rules: { ...MAP_RULES, optional: true },
    name: { ...NAME, keyed: true, optional: true },
    portals: {
      type: 'choice',
      label: 'Portals that are not shut',
      choices: ['doors', 'windows'],
      keyed: true,
      optional: true,
    },
    cell: {
      type: 'number',
      label: 'Pixels to a cell, or metres in a town',
      min: 4,
      max: 16_384,
      keyed: true,
      optional: true,
    },
    centre: { type: 'text', label: "Latitude and longitude of a town's middle", keyed: true, optional: true },
    size: { type: 'size', label: "A town's size in squares", keyed: true, optional: true },
  },
  fields: 'SYMBOL=TERRAIN…',
  result: returns<{
    width: number;
    height: number;
    pins?: number;
    aligned?: boolean;
    metres?: number;
    places?: number;
  }>(),
});
const BARE = { type: 'flag', label: 'Terrain only', optional: true } as const;
export const SHOW_MAP = spec({
  verb: 'show map',
  summary: 'Show the current map as text; bare leaves the party out, and players what fog hides',
  params: { bare: BARE, players: FOR_PLAYERS },
  result: returns<{ rows: string[] }>(),
});
export const EXPORT_MAP = spec({
  verb: 'export map',
  summary: 'Save the current map as text; bare leaves the party out, and players what fog hides',
  params: { path: { type: 'path', label: 'File' }, bare: BARE, players: FOR_PLAYERS },
  result: returns<{ path: string }>(),
});
export const RENAME_MAP = spec({ verb: 'rename map', summary: 'Rename a map', params: { map: MAP_NAME, name: NAME } });
export const DELETE_MAP = spec({
  verb: 'delete map',
  summary: 'Delete a map; whoever is on it stays in the roster',
  params: { map: MAP_NAME },
});
export const PAINT = spec({
  verb: 'paint',
  summary: 'Paint a cell, a rectangle (A1:C3), or several with commas between',
  params: { terrain: { type: 'terrain', label: 'Terrain' }, area: { type: 'area', label: 'Cells' } },
});
export const PIN = spec({
  verb: 'pin',
  summary: 'Put a pin on a cell, or rewrite the one there',
  params: {
    cell: CELL,
    label: { type: 'name', label: 'Label' },
    note: { type: 'text', label: 'Note', optional: true },
    loot: { type: 'goods', label: 'Hidden loot', keyed: true, optional: true },
    plain: { type: 'flag', label: 'Words alone, as a label', optional: true },
    secret: SECRET,
  },
});
export const UNPIN = spec({ verb: 'unpin', summary: 'Take the pin off a cell', params: { cell: CELL } });
export const LOOT = spec({
  verb: 'loot',
  summary: 'Set what lies on a cell, what is hidden there, and the table that a search of it rolls',
  params: {
    cell: CELL,
    lying: { type: 'goods', label: 'Lying in the open', keyed: true, optional: true },
    hidden: { type: 'goods', label: 'Hidden until searched', keyed: true, optional: true },
    table: { type: 'table', label: 'Search table', keyed: true, optional: true },
  },
});

const AREA = { type: 'area', label: 'Cells' } as const;
const TERRAIN = { type: 'terrain', label: 'Terrain' } as const;
const LINES = { type: 'lines', label: 'Points', example: '2,1:5,1' } as const;
const POINT = { type: 'point', label: 'A point on the door', example: '3,2.5' } as const;
const DOOR_STATE = { type: 'choice', label: 'State', choices: DOOR_STATES, optional: true } as const;
const GROUP = { type: 'characters', label: 'Who' } as const;
const EDGE = { type: 'number', min: -LONGEST_MAP_SIDE, max: LONGEST_MAP_SIDE, keyed: true, optional: true } as const;

export const DUPLICATE_MAP = spec({
  verb: 'duplicate map',
  summary: 'Copy a map, without its characters',
  params: { map: MAP_NAME, name: { ...NAME, optional: true } },
});
export const RESIZE_MAP = spec({
  verb: 'resize map',
  summary: 'Add cells at any edge of the current map; a negative number cuts them off',
  params: {
    left: { ...EDGE, label: 'Left' },
    top: { ...EDGE, label: 'Top' },
    right: { ...EDGE, label: 'Right' },
    bottom: { ...EDGE, label: 'Bottom' },
  },
});
export const ALIGN = spec({
  verb: 'align',
  summary: "Line the grid up with the current map's picture, given its pixels to a cell and any pixel where cells meet",
  params: {
    cell: { type: 'text', label: 'Pixels to a cell', example: '70' },
    x: { type: 'text', label: 'Across', keyed: true, optional: true },
    y: { type: 'text', label: 'Down', keyed: true, optional: true },
  },
});
export const GENERATE = spec({
  verb: 'generate',
  summary: 'Make a town or a fight map. The same seed and size give the same map',
  params: {
    kind: { type: 'choice', label: 'Kind', choices: PLACE_KINDS },
    name: { ...NAME, keyed: true, optional: true },
    rules: { ...MAP_RULES, optional: true },
    size: { type: 'size', label: 'Size', keyed: true, optional: true },
    seed: { type: 'number', label: 'Seed', keyed: true, optional: true },
  },
  result: returns<{ seed: number }>(),
});

export const FILL = spec({
  verb: 'fill',
  summary: 'Paint the patch of like cells round one, as far as any wall',
  params: { terrain: TERRAIN, cell: CELL },
});
export const ERASE = spec({
  verb: 'erase',
  summary: 'Clear cells of terrain, pins and loot; with walls, of the walls round them too',
  params: { area: AREA, walls: { type: 'flag', label: 'Walls too', optional: true } },
});
export const ROOM = spec({ verb: 'room', summary: 'Make floor, with thin walls round it', params: { area: AREA } });
export const WALL = spec({
  verb: 'wall',
  summary: 'Draw thin walls through points, in cells from the top left corner',
  params: { along: LINES },
});
export const WINDOW = spec({
  verb: 'window',
  summary: 'Put a window in place of whatever wall is there',
  params: { along: LINES },
});
export const DOOR = spec({
  verb: 'door',
  summary: 'Put a door in place of whatever wall is there',
  params: { along: LINES, state: DOOR_STATE, secret: SECRET },
});
export const UNWALL = spec({
  verb: 'unwall',
  summary: 'Take out the walls, doors and windows along a line',
  params: { along: LINES },
});
export const SET_DOOR = spec({
  verb: 'edit door',
  summary: 'Change a door, with no rules',
  params: { at: POINT, state: DOOR_STATE, secret: SECRET },
});
export const OPEN = spec({
  verb: 'open',
  summary: 'Open the nearest door in reach, or the one at a point',
  params: { who: WHO, at: { ...POINT, optional: true } },
});
export const SHUT = spec({
  verb: 'shut',
  summary: 'Shut the nearest door in reach, or the one at a point',
  params: { who: WHO, at: { ...POINT, optional: true } },
});

export const COPY = spec({
  verb: 'copy',
  summary: 'Copy a rectangle, from this map or another, so that its top left is on a cell',
  params: {
    area: { type: 'text', label: 'Rectangle', example: 'A1:B2' },
    to: CELL,
    from: { ...MAP_NAME, keyed: true, optional: true },
  },
});
export const PASTE = spec({
  verb: 'paste',
  summary: 'The same as copy, but of the rectangle as it was just after an entry',
  params: {
    area: COPY.params.area,
    to: CELL,
    from: { type: 'text', label: 'Map', keyed: true },
    entry: { type: 'number', label: 'Entry', max: 1e9, keyed: true },
  },
});
export const SHIFT = spec({
  verb: 'shift',
  summary: 'Move cells with all that is on them, so that the first is on another',
  params: { area: AREA, to: CELL },
});

export const FOG = spec({
  verb: 'fog',
  summary: 'Switch fog on or off for the current map; sight= limits how far the party sees',
  params: {
    state: { type: 'choice', label: 'Fog', choices: ['on', 'off'] },
    sight: {
      type: 'number',
      label: 'Sight in cells, or 0 for no limit',
      min: 0,
      max: LONGEST_MAP_SIDE,
      keyed: true,
      optional: true,
    },
  },
});
export const FOG_BRUSHES = ['reveal', 'hide', 'forget'] as const;
export const BRUSH_FOG = spec({
  verb: 'fog brush',
  summary: 'Reveal or hide cells whatever the party sees; forget leaves them to sight again, as never seen',
  params: { how: { type: 'choice', label: 'How', choices: FOG_BRUSHES }, area: AREA },
});

export const LINK = spec({
  verb: 'link',
  summary: 'Make a cell a way to another map, and back again unless oneway',
  params: {
    cell: CELL,
    map: { ...MAP_NAME, label: 'Leads to' },
    to: { type: 'text', label: 'Arriving at, if not the middle', example: 'A1', optional: true },
    label: { ...NAME, label: 'Label', keyed: true, optional: true },
    oneway: { type: 'flag', label: 'One way only', optional: true },
  },
});
export const TRAVEL = spec({
  verb: 'travel',
  summary: 'Take the link on their cell, or one beside; with gather, from anywhere and at no cost',
  params: {
    who: GROUP,
    by: { ...CELL, optional: true },
    gather: { type: 'flag', label: 'From anywhere', optional: true },
  },
});
export const PLACE = spec({
  verb: 'place',
  summary: 'Put the first on a cell, with no rules; the others keep their places round them',
  params: { who: GROUP, at: CELL },
});
export const SPAWN = spec({
  verb: 'spawn',
  summary: 'Drop several zombies round a cell',
  params: {
    count: { type: 'number', label: 'How many', min: 1, max: 500 },
    at: CELL,
    name: { ...NAME, keyed: true, optional: true, example: 'Zombie' },
    hidden: { type: 'flag', label: 'Hidden from the players', optional: true },
  },
});
export const PORTRAIT = spec({
  verb: 'portrait',
  summary: 'Give a character a picture, or none',
  params: { who: WHO, path: { type: 'path', label: 'File' } },
});
