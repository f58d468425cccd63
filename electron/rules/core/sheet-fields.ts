import { cellName } from '#shared/grid/cell.ts';
import { Mistake } from '#shared/problems.ts';
import { type Character, COLOURS, LARGEST_NUMBER, SIDES } from '#shared/records.ts';
import { quoted } from '#shared/words.ts';
import { governingRuleSet, modulesFor, modulesOf } from './campaign.ts';
import { moveTo, setLife, statusesOf, statusOf } from './characters.ts';
import { choiceField, numberField, switchField, textField } from './fields.ts';
import type { Field, Game, Skills } from './game.ts';
import { infectionsOf, isInfected } from './infection.ts';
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
  choiceField(
    {
      key: 'colour',
      label: 'Colour',
      aliases: ['color'],
      shown: ({ side }) => side === 'player',
      get: ({ colour }) => colour,
      set: (character, colour) => Object.assign(character, { colour }),
    },
    COLOURS,
  ),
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

/** One list for every game: each takes the names that it knows. */
function skillsField(games: Skills[]): Field<Character> {
  return textField({
    key: 'skills',
    label: 'Skills',
    aliases: ['skill'],
    get: (character) => games.flatMap((game) => game.of(character)).join(', ') || 'none',
    set(character, text) {
      const names = text
        .split(/[,;]/)
        .filter((name) => !isNone(name))
        .map(readName);
      const [stranger] = games.reduce((left, game) => game.claim(character, left), names);
      if (stranger !== undefined) throw new Mistake(`${quoted(stranger)} is not a skill of this campaign's rule sets.`);
    },
  });
}

const INFECTED = switchField<Character>({
  key: 'infected',
  label: 'Infected',
  passing: true,
  get: (character, game) => isInfected(game, character),
  set(character, on, play) {
    if (!on) for (const infection of infectionsOf(play, character)) infection.cure(character);
    else if (!isInfected(play, character))
      modulesFor(play, character)
        .find(({ infection }) => infection)
        ?.infection?.begin(play, character);
  },
});

/** Where two rule sets have a field of one name, such as `ap`, it is that of the rules that the character is under. */
export function sheetFields(game: Game, character: Character): Field<Character>[] {
  const governing = governingRuleSet(game, character).fields ?? [];
  const others = modulesOf(game).flatMap(({ fields = [] }) => fields);
  const own = [...governing, ...others].filter(
    (one, index, all) => all.findIndex(({ key }) => key === one.key) === index,
  );
  const skills = modulesOf(game).flatMap((module) => module.skills ?? []);
  return [
    ...IDENTITY,
    ...own,
    ...(skills.length > 0 ? [skillsField(skills)] : []),
    statusField(game),
    ...CIRCUMSTANCES,
    ...(modulesOf(game).some(({ infection }) => infection) ? [INFECTED] : []),
  ];
}
