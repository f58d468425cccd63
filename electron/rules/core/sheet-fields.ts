import { cellName } from '#shared/grid/cell.ts';
import { type Character, LARGEST_NUMBER, SIDES } from '#shared/records.ts';
import { governingRuleSet, modulesOf } from './campaign.ts';
import { moveTo, setLife, statusesOf, statusOf } from './characters.ts';
import { choiceField, numberField, switchField, textField } from './fields.ts';
import type { Field, Game } from './game.ts';
import { checkNameIsFree, isNone } from './lookup.ts';
import { readPlace, samePlace } from './maps.ts';
import { readName } from './values.ts';

function counter(key: 'hunger' | 'thirst', label: string): Field<Character> {
  return numberField(
    {
      key,
      label,
      passing: true,
      get: (character) => character[key],
      set: (character, value) => Object.assign(character, { [key]: value }),
    },
    0,
    LARGEST_NUMBER,
    0.5,
  );
}

const IDENTITY: Field<Character>[] = [
  textField({
    key: 'name',
    label: 'Name',
    get: ({ name }) => name,
    set(character, text, play) {
      checkNameIsFree(play, 'character', readName(text), character.id);
      character.name = readName(text);
    },
  }),
  choiceField(
    {
      key: 'side',
      label: 'Side',
      get: ({ side }) => side,
      set: (character, side) => Object.assign(character, { side }),
    },
    SIDES,
  ),
  textField({
    key: 'at',
    label: 'Cell',
    get: ({ at }) => (at ? cellName(at) : 'none'),
    set(character, text, play) {
      const place = isNone(text) ? null : readPlace(play, text);
      if (!samePlace(place, character.at)) moveTo(play, character, place);
    },
  }),
];

const CIRCUMSTANCES: Field<Character>[] = [
  counter('hunger', 'Hunger'),
  counter('thirst', 'Thirst'),
  switchField({
    key: 'hidden',
    label: 'Hidden',
    get: ({ hidden }) => hidden,
    set: (character, hidden) => Object.assign(character, { hidden }),
  }),
];

function statusField(game: Game): Field<Character> {
  const settable = statusesOf(game).filter((status) => status.set);
  return choiceField<Character, string>(
    {
      key: 'status',
      label: 'Status',
      passing: true,
      get: (character, now) => statusOf(now, character),
      set(character, value, play) {
        if (value === 'dead' || value === 'undead') setLife(play, character, value);
        else if (value === 'active' || character.life === 'dead') setLife(play, character, 'alive');
        for (const status of settable) status.set?.(play, character, status.name === value);
      },
    },
    ['active', ...settable.map(({ name }) => name), 'dead', 'undead'],
  );
}

/** Where two rule sets have a field of one name, such as `ap`, it is that of the rules that the character is under. */
export function sheetFields(game: Game, character: Character): Field<Character>[] {
  const governing = governingRuleSet(game, character).fields ?? [];
  const others = modulesOf(game).flatMap(({ fields = [] }) => fields);
  const own = [...governing, ...others].filter(
    (one, index, all) => all.findIndex(({ key }) => key === one.key) === index,
  );
  return [...IDENTITY, ...own, statusField(game), ...CIRCUMSTANCES];
}
