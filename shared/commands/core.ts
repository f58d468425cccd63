// The grammar of the verbs that every campaign has. A rule set's verbs are in its own folder.

import { SIDES } from '../model/kinds/fields.ts';
import type { Side } from '../model/records.ts';
import { returns, spec } from './command.ts';

export const WHO = { type: 'character', label: 'Who' } as const;
export const TARGET = { type: 'character', label: 'Target' } as const;
/** Names with commas between, cells, or the word "map". */
export const TARGETS = { type: 'targets', label: 'Who or where' } as const;
export const WITH = { type: 'weapon', label: 'With', keyed: true, optional: true } as const;
export const ITEM = { type: 'item', label: 'Item' } as const;
export const COUNT = { type: 'count', label: 'How many', optional: true, example: '1' } as const;
export const CELL = { type: 'cell', label: 'Cell', example: 'C3' } as const;
export const NAME = { type: 'name', label: 'Name' } as const;
export const MAP_NAME = { type: 'map', label: 'Map' } as const;
export const SIDE = { type: 'choice', label: 'Side', choices: SIDES, keyed: true, optional: true } as const;
export const SECRET = { type: 'flag', label: 'Secret from the players', optional: true } as const;
export const FOR_PLAYERS = { type: 'flag', label: 'Only what the players know', optional: true } as const;
const STEPS = { type: 'count', label: 'Steps', optional: true } as const;

export const ADD = spec({
  verb: 'add',
  summary: 'Add a character',
  params: { name: NAME, side: SIDE, gear: { type: 'goods', label: 'Gear', keyed: true, optional: true } },
  fields: 'FIELD=…',
});
export const SET = spec({
  verb: 'set',
  summary: 'Edit a sheet, or several with commas between; it sets off no rule',
  params: { who: { type: 'characters', label: 'Who' } },
  fields: 'FIELD=…',
});
export const REMOVE = spec({
  verb: 'remove',
  summary: 'Remove a character from the roster, or several',
  params: { who: { type: 'characters', label: 'Who' } },
});
export const KILL = spec({
  verb: 'kill',
  summary: 'A character dies, and drops their gear; so can several, or all in an area',
  params: { who: TARGETS },
});
export const REPLACE = spec({
  verb: 'replace',
  summary: 'A new survivor, or an NPC who is named, joins the party in place of one who is dead or has turned',
  params: {
    who: WHO,
    name: { ...NAME, label: 'Who: a new name, or an NPC', optional: true },
    at: { ...CELL, label: 'Where, if not with the party', keyed: true, optional: true },
  },
});
export const CURE = spec({ verb: 'cure', summary: 'End an infection', params: { who: WHO } });
export const DELAY = spec({
  verb: 'delay',
  summary: 'Put off the rest of an infection, as a drug would',
  params: { who: WHO, time: { type: 'duration', label: 'By how long', example: '6h' } },
});
export const REVEAL = spec({ verb: 'reveal', summary: 'Let every player know of an infection', params: { who: WHO } });
export const MOST_ENLISTED = 2000;
const MENDING = {
  repeats: { type: 'choice', label: 'A name that is taken', choices: ['number', 'skip'], keyed: true, optional: true },
  unknown: { type: 'choice', label: 'An unknown item', choices: ['create', 'skip'], keyed: true, optional: true },
} as const;

/** Each stat line as it was understood, and the headings that were passed over. */
export interface Enlisted {
  added: { name: string; side: Side; summary: string; gear: string }[];
  skipped: string[];
  /** What did not come in as it was written. */
  mended: { kind: 'repeats' | 'unknown' | 'value'; text: string }[];
}

export const ENLIST = spec({
  verb: 'enlist',
  summary: 'Add characters from stat lines or a table; columns= says what each column is, with - for one to leave out',
  params: {
    lines: { type: 'text', label: 'Stat lines' },
    side: SIDE,
    columns: { type: 'text', label: 'Columns', keyed: true, optional: true },
    ...MENDING,
  },
  fields: 'NAME=SIDE…',
  result: returns<Enlisted>(),
});

export const GIVE = spec({
  verb: 'give',
  summary: 'Put items in a pack; new makes an item that the library lacks',
  params: {
    who: WHO,
    item: { ...ITEM, type: 'anyItem' },
    count: COUNT,
    new: { type: 'flag', label: 'Make it if it is unknown', optional: true },
  },
});
export const DISCARD = spec({
  verb: 'discard',
  summary: 'Take items out of a pack and out of the game',
  params: { who: WHO, item: ITEM, count: COUNT },
});
export const EQUIP = spec({
  verb: 'equip',
  summary: 'Change the weapon in hand; none means bare hands',
  params: { who: WHO, weapon: { type: 'weapon', label: 'Weapon' } },
});
export const DROP = spec({
  verb: 'drop',
  summary: 'Drop items on the cell',
  params: { who: WHO, item: ITEM, count: COUNT },
});
export const TAKE = spec({
  verb: 'take',
  summary: 'Pick up an item, or everything, from their cell or one beside',
  params: { who: WHO, item: { ...ITEM, optional: true }, count: COUNT, from: { ...CELL, keyed: true, optional: true } },
});
export const EAT = spec({ verb: 'eat', summary: 'Eat one Food', params: { who: WHO } });
export const DRINK = spec({ verb: 'drink', summary: 'Drink one Water', params: { who: WHO } });

export const TURN = spec({
  verb: 'turn',
  summary: "End the turn on every map of the current map's rule set. It stops on the way as a wait does",
  params: {},
  result: returns<{ stopped: boolean; left: number }>(),
});
export const WAIT = spec({
  verb: 'wait',
  summary: 'Move the clock on, stopping at whatever comes due; with no time, go on with a wait that stopped',
  params: { time: { type: 'duration', label: 'How long', example: '5 rounds, 30m, 3h or 2d', optional: true } },
  result: returns<{ stopped: boolean; left: number }>(),
});
export const END_WAIT = spec({ verb: 'end wait', summary: 'Give up the rest of a wait that stopped', params: {} });
export const CEASEFIRE = spec({ verb: 'ceasefire', summary: 'End the fight on the current map', params: {} });
export const CHAPTER = spec({
  verb: 'chapter',
  summary: 'Begin a chapter',
  params: { title: { type: 'name', label: 'Title' } },
});
export const ROLL = spec({
  verb: 'roll',
  summary: 'Roll dice, such as 2d6+1',
  params: { notation: { type: 'words', label: 'Dice', example: '2d6+1' }, secret: SECRET },
  result: returns<{ total: number }>(),
});
export const RULE = spec({
  verb: 'rule',
  summary: 'Change a ruling from now on',
  params: { key: { type: 'ruling', label: 'Ruling' }, value: { type: 'text', label: 'Value' } },
});

export const RULE_SET = spec({
  verb: 'ruleset',
  summary: 'Switch a rule set on or off in this campaign',
  params: {
    name: { type: 'text', label: 'Rule set', example: 'survival' },
    state: { type: 'choice', label: 'State', choices: ['on', 'off'] },
  },
});
export const EDIT_ITEM = spec({
  verb: 'item',
  summary: 'Add an item to the catalogue, or edit one',
  params: { name: NAME },
  fields: 'FIELD=…',
  result: returns<{ name: string }>(),
});
export const EDIT_RECIPE = spec({
  verb: 'recipe',
  summary: 'Write a recipe, or rewrite the one with that name',
  params: {
    name: NAME,
    method: { type: 'choice', label: 'Made by', choices: ['craft', 'cook'] },
    inputs: { type: 'goods', label: 'Uses' },
    outputs: { type: 'goods', label: 'Makes' },
    target: { type: 'count', label: 'Succeeds on a d20 at or under', keyed: true, optional: true, example: 'no roll' },
  },
});
export const EDIT_TABLE = spec({
  verb: 'table',
  summary:
    'Write a roll table, or rewrite one; "|" or a new line parts its rows, [ ] holds goods and { } a table to roll next',
  params: {
    name: NAME,
    rows: {
      type: 'text',
      label:
        'Results, one to a line. Paste a list; 1-3 spans faces, [Food] gives items, and {Wreckage} rolls that table next',
      example: 'A dented tin [Food]\n2-3 Nothing but dust\nA wreck {Wreckage}',
    },
    die: {
      type: 'name',
      label: 'Rolled on, if not one die with a face for each',
      keyed: true,
      optional: true,
      example: '2d6',
    },
  },
});

export const UNDO = spec({
  verb: 'undo',
  summary: 'Take back the last step, or several',
  params: { steps: STEPS },
  result: returns<{ steps: number }>(),
});
export const REDO = spec({
  verb: 'redo',
  summary: 'Put back what was undone',
  params: { steps: STEPS },
  result: returns<{ steps: number }>(),
});
export const REWIND = spec({
  verb: 'rewind',
  summary: 'Go to a bookmark, or to just after an entry on any branch; 0 is the start',
  params: { entry: { type: 'text', label: 'Entry' } },
  result: returns<{ entry: number }>(),
});
export const SCENE = spec({
  verb: 'scene',
  summary: 'Change the current map',
  params: { map: MAP_NAME },
  result: returns<{ map: string }>(),
});
export const IMPORT_ROSTER = spec({
  verb: 'import roster',
  summary:
    'Add characters from a spreadsheet, a Markdown table, stat lines, or another campaign, where who= picks some',
  params: {
    path: { type: 'path', label: 'File' },
    side: SIDE,
    who: { type: 'text', label: 'Names, with | between', keyed: true, optional: true },
    ...MENDING,
  },
  result: returns<Partial<Enlisted>>(),
});
