// The GM's hand on the fog.

import { rule } from '#engine/arguments.ts';
import type { Rule } from '#engine/context.ts';
import { currentMap } from '#engine/in-force.ts';
import { say } from '#engine/say.ts';
import { BRUSH_FOG, FOG } from '#shared/commands/maps.ts';
import { countOf } from '#shared/words.ts';
import { writeCells } from '../board/board.ts';
import { FOG_MARKS } from '../vision/fog.ts';
import { describeArea } from './terrain.ts';

const fog = rule(FOG, (context, { state, sight }) => {
  const map = currentMap(context);
  Object.assign(map, { fog: state === 'on', sight: sight ?? map.sight });
  context.tell(
    'gm',
    'fog',
    say`Fog ${map.fog ? 'covers' : 'lifts from'} ${map.name}${map.fog && map.sight > 0 ? `, with sight of ${countOf(map.sight, 'cell')}` : ''}`,
  );
});

const BRUSHES = {
  reveal: { mark: FOG_MARKS.revealed, done: 'Revealed' },
  hide: { mark: FOG_MARKS.hidden, done: 'Hid' },
  forget: { mark: FOG_MARKS.unknown, done: 'Made the party forget' },
};

const brush = rule(BRUSH_FOG, (context, { how, area }) => {
  const map = currentMap(context);
  const { mark, done } = BRUSHES[how];
  writeCells(context, 'fog', map.id, FOG_MARKS.unknown, area, () => mark);
  context.tell('gm', 'fog', say`${done} ${describeArea(map, area)}${map.fog ? '' : ', and switched its fog on'}`);
  map.fog = true;
});

export const FOG_RULES: Rule[] = [fog, brush];
