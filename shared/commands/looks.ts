// The grammar of the verbs that change how someone or something is drawn.

import { FACE_STYLES } from '../model/faces.ts';
import { ICON_NAMES } from '../model/icons.ts';
import { oneOfA } from '../words.ts';
import { spec } from './command.ts';
import { CELL, WHO } from './core.ts';

const ICON = { type: 'choice', label: 'Icon', choices: ['auto', ...ICON_NAMES] } as const;

export const FACE = spec({
  verb: 'face',
  summary: 'Draw another face for a character, in place of any picture or icon',
  params: { who: WHO, style: { type: 'choice', label: 'Style', choices: FACE_STYLES, optional: true } },
});

export const ICON_BEARERS = ['character', 'item', 'effect', 'template'] as const;
export const CHOOSE_ICON = ICON_BEARERS.map((kind) =>
  spec({
    verb: `icon ${kind}`,
    summary: `Choose the icon of ${oneOfA(kind)}; auto goes by its name`,
    params: { what: { type: kind, label: 'Name' }, icon: ICON },
  }),
);
export const PIN_ICON = spec({
  verb: 'icon pin',
  summary: 'Choose the icon of a pin; auto goes by its label',
  params: { cell: CELL, icon: ICON },
});

export const TOKEN = spec({
  verb: 'token',
  summary: 'Give a template a picture, or none, for the characters made from it',
  params: { template: { type: 'template', label: 'Template' }, path: { type: 'path', label: 'File' } },
});
