import type { Pairs } from '#engine/arguments.ts';
import type { Game, RuleContext } from '#engine/context.ts';
import { choiceField, numberField, switchField, textField } from '#engine/fields.ts';
import { governingRuleSet, modulesFor, modulesOf } from '#engine/in-force.ts';
import { isNone } from '#engine/lookup.ts';
import type { Field } from '#engine/module.ts';
import { readPlace, samePlace } from '#engine/places.ts';
import { readName } from '#engine/values.ts';
import { InvalidInput } from '#shared/errors.ts';
import { cellName } from '#shared/grid/cell.ts';
import { COLOURS } from '#shared/model/kinds/character.ts';
import { LARGEST_NUMBER, SIDES } from '#shared/model/kinds/fields.ts';
import type { Character } from '#shared/model/records.ts';
import { describeValue } from '#shared/views/rulebook.ts';
import { quoted } from '#shared/words.ts';
import { checkCharacterName, keepFace, moveTo, setLife, statusesOf, statusOf } from '../characters/characters.ts';
import { effectsField, hasEffects } from '../characters/effects.ts';
import type { Skills } from '../characters/hooks.ts';
import { infectionsOf, isInfected } from '../characters/infection.ts';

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
    told: (_, was) => `is no longer called ${was}`,
    get: ({ name }) => name,
    set(character, text, context) {
      if (readName(text) !== character.name) checkCharacterName(context, readName(text), character.id);
      if (character.name && character.name !== readName(text)) keepFace(character);
      character.name = readName(text);
    },
  }),
  choiceField(
    {
      key: 'side',
      label: 'Side',
      told: (side) =>
        `is now ${side === 'npc' ? 'a non-player character' : side === 'player' ? 'one of the party' : 'a zombie'}`,
      get: ({ side }) => side,
      set: (character, side) => Object.assign(character, { side }),
    },
    SIDES,
  ),
  textField({
    key: 'at',
    label: 'Cell',
    told: (cell) => (cell === 'none' ? 'is taken off the map' : `is placed at ${cell}`),
    get: ({ at }) => (at ? cellName(at) : 'none'),
    set(character, text, context) {
      const place = isNone(text) ? null : readPlace(context, text);
      if (!samePlace(place, character.at)) moveTo(context, character, place);
    },
  }),
];

function tag(key: 'player' | 'group' | 'forumName', label: string, aliases: string[]): Field<Character> {
  return textField({
    key,
    label,
    aliases,
    shown: key === 'forumName' ? ({ side }) => side === 'player' : undefined,
    get: (character) => character[key],
    set: (character, text) => Object.assign(character, { [key]: isNone(text) ? '' : readName(text) }),
  });
}

const TAGS = [
  tag('player', 'Player', ['played by', 'player name', 'owner']),
  tag('group', 'Group', ['squad']),
  tag('forumName', 'Forum name', ['forum', 'username', 'handle']),
];

const CIRCUMSTANCES: Field<Character>[] = [
  choiceField(
    {
      key: 'colour',
      label: 'Colour',
      told: (colour) => `now wears ${colour}`,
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
    told: ['is hidden', 'is revealed'],
    get: ({ hidden }) => hidden,
    set: (character, hidden) => Object.assign(character, { hidden }),
  }),
  switchField({
    key: 'revealed',
    label: 'Numbers shown',
    told: ['shows the players their numbers', 'keeps their numbers from the players'],
    shown: ({ side }) => side !== 'player',
    get: ({ revealed }) => revealed,
    set: (character, revealed) => Object.assign(character, { revealed }),
  }),
];

function statusField(game: Game): Field<Character> {
  const settable = statusesOf(game).filter((status) => status.set);
  return choiceField<Character, string>(
    {
      key: 'status',
      label: 'Status',
      told: (status) => `is now ${status}`,
      passing: true,
      get: (character, now) => statusOf(now, character),
      set(character, value, context) {
        if (value === 'dead' || value === 'undead') setLife(context, character, value);
        else if (value === 'active' || character.life === 'dead') setLife(context, character, 'alive');
        for (const status of settable) status.set?.(context, character, status.name === value);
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
    told: (skills) => (skills === 'none' ? 'has no skills' : `now knows ${skills}`),
    aliases: ['skill'],
    get: (character) => games.flatMap((game) => game.of(character)).join(', ') || 'none',
    set(character, text) {
      const names = text
        .split(/[,;]/)
        .filter((name) => !isNone(name))
        .map(readName);
      const [stranger] = games.reduce((left, game) => game.claim(character, left), names);
      if (stranger !== undefined)
        throw new InvalidInput(`${quoted(stranger)} is not a skill of this campaign's rule sets.`);
    },
  });
}

const EFFECTS = effectsField<Character>();

const INFECTED = switchField<Character>({
  key: 'infected',
  label: 'Infected',
  told: ['is infected', 'is free of infection'],
  passing: true,
  get: (character, game) => isInfected(game, character),
  set(character, on, context) {
    if (!on) for (const infection of infectionsOf(context, character)) infection.cure(character);
    else if (!isInfected(context, character))
      modulesFor(context, character)
        .find(({ infection }) => infection)
        ?.infection?.begin(context, character);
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
    ...TAGS,
    ...own,
    ...(skills.length > 0 ? [skillsField(skills)] : []),
    statusField(game),
    ...CIRCUMSTANCES,
    ...(hasEffects(game) ? [EFFECTS] : []),
    ...(modulesOf(game).some(({ infection }) => infection) ? [INFECTED] : []),
  ];
}

/** What does not carry over to a copy of a character: where they are, and what is left of this turn. */
const OF_THE_MOMENT = ['name', 'side', 'at', 'ap', 'crouched', 'effects'];

export function lastingFields(game: Game, character: Character): Field<Character>[] {
  return sheetFields(game, character).filter(({ key }) => !OF_THE_MOMENT.includes(key));
}

/** A field as `set` would take it. It is empty if the field does not apply, or follows from others. */
export function fieldText(game: Game, character: Character, field: Field<Character>): string {
  const text = describeValue(field.read(game, character));
  const isSettable = field.input.type !== 'choice' || field.input.choices.includes(text);
  return isSettable && (field.shown?.(character) ?? true) ? text : '';
}

/** For values from elsewhere, which may be for rule sets that are not on here. Those are left out. */
export function writeKnownFields(context: RuleContext, character: Character, pairs: Pairs): void {
  for (const field of lastingFields(context, character)) {
    const text = pairs.find(([key]) => key === field.key)?.[1];
    try {
      if (text) field.write(context, character, text);
    } catch (error) {
      if (!(error instanceof InvalidInput)) throw error;
      context.warn(`${character.id} ${field.key}`, `${character.name}: ${error.message} It is left out.`);
    }
  }
}
