// The grammar of the verbs for drawing on a map.

import { DRAWING_COLOURS, DRAWN_SHAPES } from '../model/drawings.ts';
import { spec } from './command.ts';

const THROUGH = { type: 'text', label: 'Cells or points, with colons between', example: 'A1:B2' } as const;

export const DRAWING = spec({
  verb: 'drawing',
  summary:
    'Draw on the map through cells (B2:F5) or points (1.5,2:6,4); a circle or a cone takes its origin and its rim',
  params: {
    shape: { type: 'choice', label: 'Shape', choices: DRAWN_SHAPES },
    through: THROUGH,
    words: { type: 'name', label: 'Words', optional: true },
    colour: { type: 'choice', label: 'Colour', choices: DRAWING_COLOURS, keyed: true, optional: true },
    secret: { type: 'flag', label: 'Secret', optional: true },
  },
});

export const ERASE_DRAWING = spec({
  verb: 'erase drawing',
  summary: 'Erase the drawing at a point, or all that a line touches',
  params: { through: THROUGH },
});

export const CLEAR_DRAWINGS = spec({
  verb: 'clear drawings',
  summary: "Erase all the map's drawings, or only the public or the secret ones",
  params: { which: { type: 'choice', label: 'Which', choices: ['all', 'public', 'secret'], optional: true } },
});
