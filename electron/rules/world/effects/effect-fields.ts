// What `effect` can say, and how each part is read.

import type { Game } from '#engine/context.ts';
import { choiceField, numberField, switchField, textField } from '#engine/fields.ts';
import type { NamedKind } from '#engine/lookup.ts';
import { isNone, named } from '#engine/lookup.ts';
import type { Field } from '#engine/module.ts';
import { readChoice, readDuration, readNote, readNumber } from '#engine/values.ts';
import type { Notation } from '#shared/commands/dice-notation.ts';
import { parseNotation } from '#shared/commands/dice-notation.ts';
import { InvalidInput } from '#shared/errors.ts';
import { namedConsequences, spanText, thenText } from '#shared/model/effects.ts';
import type { Consequence, Span } from '#shared/model/kinds/effect.ts';
import {
  AIMS,
  CONSEQUENCES,
  EFFECT_STATS,
  KIND_TAKEN,
  MOMENTS,
  MOST_CONSEQUENCES,
  ZONE_LOOKS,
} from '#shared/model/kinds/effect.ts';
import type { Effect } from '#shared/model/records.ts';
import { capitalised, fold, quoted } from '#shared/words.ts';
import { readEffectName } from '../characters/effects.ts';

const LARGEST_CHANGE = 1000;
const MOST_AT_ONCE = 20;

/** A bare number is turns. */
export function readSpan(text: string): Span {
  const [, turns] = /^([+-]?[\d.]+)(?: ?turns?)?$/.exec(fold(text)) ?? [];
  return turns
    ? { turns: readNumber('The turns that it lasts', turns, { min: 1, max: 10_000 }) }
    : { seconds: readDuration(text) };
}

/** A number or dice. After a "/" comes the amount for games that count in boxes. */
export function readAmounts(text: string): Notation[] {
  const parts = text.split('/');
  if (parts.length > 2) throw new InvalidInput(`${quoted(text)} is not an amount. Write it as 15, 2d6 or 10/1.`);
  const amounts = parts.map(parseNotation);
  if (amounts.some(({ dice, constant }) => dice.length === 0 && constant < 0))
    throw new InvalidInput('An amount cannot be below 0. To give back, use mend.');
  return amounts;
}

interface Word {
  text: string;
  isQuoted: boolean;
}

/** Words are held together by quotes of either kind, and one of that kind inside is written twice. */
function clausesOf(text: string): Word[][] {
  const clauses: Word[][] = [[]];
  for (const [word, key = '', single, double] of text.matchAll(
    /(lasts=)?(?:'((?:[^']|'')*)'(?![^\s;])|"((?:[^"]|"")*)")|[^\s;]+|;/g,
  )) {
    const inner = single?.replaceAll("''", "'") ?? double?.replaceAll('""', '"');
    if (word === ';') clauses.push([]);
    else
      clauses
        .at(-1)
        ?.push(inner === undefined ? { text: word, isQuoted: false } : { text: key + inner, isQuoted: !key });
  }
  return clauses.filter(({ length }) => length > 0);
}

function readConsequence(game: Game, [first, ...words]: Word[]): Consequence {
  const verb = readChoice('What an effect does', first?.text ?? '', CONSEQUENCES);
  const take = (wanted: (text: string) => boolean): string | undefined => {
    const index = words.findLastIndex(({ text, isQuoted }) => !isQuoted && wanted(fold(text)));
    return index < 0 ? undefined : words.splice(index, 1)[0]?.text;
  };
  const rest = (): string =>
    words
      .splice(0)
      .map(({ text }) => text)
      .join(' ');
  if (verb === 'story') {
    const text = readNote(rest());
    if (!text) throw new InvalidInput('Say what happens in the story.');
    return { verb, aim: 'self', text };
  }
  const aimed = take((word) => AIMS.some((aim) => aim === word));
  if (!aimed && ['hurt', 'mend', 'apply', 'lift', 'give', 'ignite'].includes(verb))
    throw new InvalidInput(`An effect's ${verb} is aimed at self, other, here or near.`);
  const consequence: Consequence = { verb, aim: readChoice('The aim', aimed ?? 'self', AIMS) };
  const lasts = verb === 'apply' && take((word) => word.startsWith('lasts='));
  if (lasts) consequence.lasts = readSpan(lasts.slice('lasts='.length));
  const count = ['recruit', 'give'].includes(verb) && words.length > 1 && take((word) => /^\d+$/.test(word));
  if (count)
    consequence.text = String(readNumber('The count', count, { min: 1, max: verb === 'give' ? 1000 : MOST_AT_ONCE }));
  const kind = KIND_TAKEN[verb];
  if (kind) consequence.of = named(game, kind, rest()).id;
  if (verb === 'noise') consequence.text = String(readNumber('The loudness', rest(), { min: 1, max: 100 }));
  if (verb === 'hurt' || verb === 'mend') {
    consequence.text = rest();
    readAmounts(consequence.text);
  }
  if (words.length > 0) throw new InvalidInput(`${quoted(rest())} means nothing to an effect's ${verb}.`);
  return consequence;
}

export function namerOf(game: Game): (kind: NamedKind, id: string) => string | undefined {
  return (kind, id) => game.peek(kind, id)?.name;
}

const STAT_ALIASES: Partial<Record<string, string[]>> = { defense: ['defence'], armour: ['armor'], ap: ['maxAp'] };

export const EFFECT_FIELDS: Field<Effect>[] = [
  ...EFFECT_STATS.map((key) =>
    numberField<Effect>(
      {
        key,
        label: capitalised(key),
        aliases: STAT_ALIASES[key],
        get: ({ stats }) => stats[key] ?? 0,
        set: ({ stats }, value) => Object.assign(stats, { [key]: value || undefined }),
      },
      key === 'light' ? 0 : -LARGEST_CHANGE,
      key === 'light' ? 60 : LARGEST_CHANGE,
    ),
  ),
  ...(['stops', 'secret'] as const).map((key) =>
    switchField<Effect>({
      key,
      label: capitalised(key),
      get: (effect) => effect[key],
      set: (effect, on) => Object.assign(effect, { [key]: on }),
    }),
  ),
  choiceField(
    { key: 'look', label: 'Look', get: ({ look }) => look, set: (effect, look) => Object.assign(effect, { look }) },
    ZONE_LOOKS,
  ),
  textField({
    key: 'lasts',
    label: 'Lasts',
    get: ({ lasts }) => (lasts ? spanText(lasts) : 'none'),
    set: (effect, text) => Object.assign(effect, { lasts: isNone(text) ? null : readSpan(text) }),
  }),
  textField({
    key: 'when',
    label: 'When',
    get: ({ when }) => when.join(',') || 'none',
    set(effect, text) {
      const chosen = text.split(',').flatMap((word) => (isNone(word) ? [] : readChoice('When', word, MOMENTS)));
      effect.when = MOMENTS.filter((moment) => chosen.includes(moment));
    },
  }),
  textField({
    key: 'on',
    label: 'On',
    get: ({ chance }) => (chance ? `${chance.on}/d${chance.sides}` : 'none'),
    set(effect, text) {
      const [, on, sides] = /^(\d+)\+? ?\/ ?d(\d+)$/.exec(fold(text)) ?? [];
      if (isNone(text)) return void Object.assign(effect, { chance: null });
      if (!on || !sides)
        throw new InvalidInput(`${quoted(text)} is not a chance. For 5 or more on a d6, write on=5/d6.`);
      const die = readNumber("The die's sides", sides, { min: 2, max: 100 });
      effect.chance = { on: readNumber('What the die needs', on, { min: 1, max: die }), sides: die };
    },
  }),
  textField({
    key: 'then',
    label: 'Then',
    get: (effect, game) => thenText(namedConsequences(effect, namerOf(game))) || 'none',
    set(effect, text, context) {
      const clauses = isNone(text) ? [] : clausesOf(readNote(text));
      if (clauses.length > MOST_CONSEQUENCES)
        throw new InvalidInput(`An effect can do at most ${MOST_CONSEQUENCES} things.`);
      effect.consequences = clauses.map((words) => readConsequence(context, words));
    },
  }),
];

/** It does nothing yet. */
export function blankEffect(id: string, name: string): Effect {
  return {
    id,
    name: readEffectName(name),
    stats: {},
    stops: false,
    lasts: null,
    secret: false,
    look: 'none',
    when: [],
    chance: null,
    consequences: [],
  };
}
