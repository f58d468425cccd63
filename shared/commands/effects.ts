// The grammar of the verbs for the GM's own rulings.

import { returns, spec } from './command.ts';
import { CELL, ITEM, NAME, TARGETS, WHO, WITH } from './core.ts';

const EFFECT = { type: 'effect', label: 'Effect' } as const;
const AMOUNT = { type: 'name', label: 'How much: a number or dice', example: '15, or 2d6' } as const;
const UNIT = { type: 'ruleSet', label: 'Counted as in', keyed: true, optional: true } as const;

export const EDIT_EFFECT = spec({
  verb: 'effect',
  summary: 'Write an effect, or edit one; whatever has it follows',
  params: { name: NAME },
  fields: 'STAT=±N… stops= lasts= secret= look= when= on= then=',
  result: returns<{ name: string }>(),
});

export const APPLY = spec({
  verb: 'apply',
  summary: 'Put an effect on characters, on cells, or on the whole map; again, it is renewed',
  params: {
    effect: EFFECT,
    who: TARGETS,
    lasts: { type: 'name', label: 'For so many turns, or so long', keyed: true, optional: true, example: '3h' },
  },
});

export const LIFT = spec({
  verb: 'lift',
  summary: 'Take an effect off characters, cells or the map',
  params: { effect: EFFECT, who: TARGETS },
});

export const HURT = spec({
  verb: 'hurt',
  summary: "Take Health, or give Injuries or Close Scrapes, as their map's game counts; it sets off the rules",
  params: { who: TARGETS, amount: AMOUNT, rules: UNIT },
});

export const MEND = spec({
  verb: 'mend',
  summary: 'Give back Health, or take away Injuries or Close Scrapes',
  params: { who: TARGETS, amount: AMOUNT, rules: UNIT },
});

export const USE = spec({
  verb: 'use',
  summary: "Set off an item's effects, on oneself or someone beside, for one action",
  params: { who: WHO, item: ITEM, patient: { type: 'character', label: 'On', optional: true } },
});

export const THROW = spec({
  verb: 'throw',
  summary: 'Aim a weapon that has a blast at a cell; it catches everyone in the area',
  params: { who: WHO, at: CELL, with: WITH },
  result: returns<{ outcome: 'miss' | 'hit'; caught: number }>(),
});

export const ADD_SHELF = spec({
  verb: 'shelf',
  summary: 'Add the starter shelf of conditions, zones, foes, items and tables; what the library has already stays',
  params: {},
});
