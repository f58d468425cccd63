// The GM's hand on the fog.
import { BRUSH_FOG, FOG } from '#shared/commands/maps.ts';
import { countOf } from '#shared/words.ts';
import { rule } from '../arguments.ts';
import { currentMap } from '../campaign.ts';
import { FOG_MARKS } from '../fog.ts';
import type { Rule } from '../game.ts';
import { writeCells } from '../maps.ts';
import { say } from '../say.ts';
import { PREPARATION } from './maps.ts';
import { describeArea } from './terrain.ts';

const fog = rule(FOG, (play, { state, sight }) => {
  const map = currentMap(play);
  Object.assign(map, { fog: state === 'on', sight: sight ?? map.sight });
  play.tell(
    'fog',
    say`Fog is ${state} for ${map.name}${map.fog && map.sight > 0 ? `, with sight of ${countOf(map.sight, 'cell')}` : ''}`,
    PREPARATION,
  );
});

const BRUSHES = {
  reveal: { mark: FOG_MARKS.revealed, done: 'Revealed' },
  hide: { mark: FOG_MARKS.hidden, done: 'Hid' },
  forget: { mark: FOG_MARKS.unknown, done: 'Made the party forget' },
};

const brush = rule(BRUSH_FOG, (play, { how, area }) => {
  const map = currentMap(play);
  const { mark, done } = BRUSHES[how];
  writeCells(play, 'fog', map.id, FOG_MARKS.unknown, area, () => mark);
  play.tell('fog', say`${done} ${describeArea(map, area)}${map.fog ? '' : ', and switched its fog on'}`, PREPARATION);
  map.fog = true;
});

export const FOG_RULES: Rule[] = [fog, brush];
