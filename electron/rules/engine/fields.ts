// The stored values that `set`, `add` and `item` edit, and that forms are drawn from.
import { InvalidInput } from '#shared/errors.ts';
import type { FieldValue } from '#shared/views/characters.ts';
import { describeValue } from '#shared/views/rulebook.ts';
import { fold, listOf, quoted } from '#shared/words.ts';
import type { Pairs } from './arguments.ts';
import type { Game, RuleContext } from './context.ts';
import { ruleSetsOf } from './in-force.ts';
import type { Field } from './module.ts';
import { readChoice, readNumber, readSwitch, suggestion } from './values.ts';

type Definition<R, T> = Omit<Field<R>, 'input' | 'read' | 'write'> & {
  get(record: R, game: Game): T;
  set(record: R, value: T, context: RuleContext): void;
};

function field<R, T extends string | number | boolean>(
  definition: Definition<R, T>,
  input: Field<R>['input'],
  parse: (text: string) => T,
): Field<R> {
  const { get, set, ...naming } = definition;
  return {
    ...naming,
    input,
    read: (game, record) => get(record, game),
    write: (context, record, text) => set(record, parse(text), context),
  };
}

export function numberField<R>(definition: Definition<R, number>, min: number, max: number, step = 1): Field<R> {
  return field(definition, { type: 'number', min, max, step }, (text) =>
    readNumber(definition.label, text, { min, max, step }),
  );
}

export function switchField<R>(definition: Definition<R, boolean>): Field<R> {
  return field(definition, { type: 'switch' }, (text) => readSwitch(definition.label, text));
}

export function choiceField<R, T extends string>(definition: Definition<R, T>, choices: readonly T[]): Field<R> {
  return field(definition, { type: 'choice', choices }, (text) => readChoice(definition.label, text, choices));
}

export function textField<R>(definition: Definition<R, string>): Field<R> {
  return field(definition, { type: 'text' }, (text) => text);
}

export function wordsFor<R>({ key, label, aliases = [] }: Field<R>): string[] {
  return [key, label, ...aliases].map(fold);
}

export function findField<R>(fields: readonly Field<R>[], word: string): Field<R> {
  const found = fields.find((one) => wordsFor(one).includes(fold(word)));
  if (found) return found;
  const keys = fields.map(({ key }) => key);
  throw new InvalidInput(
    `There is no field ${quoted(word)}.${suggestion(word, keys) || ` The fields are ${listOf(keys)}.`}`,
  );
}

const NOW_HAS = 'now has';

function changeText<R>({ label, input, told }: Field<R>, value: string, was: string): string {
  if (told && typeof told !== 'function') return told[value === 'on' ? 0 : 1];
  if (told && value !== was) return told(value, was);
  const has = value === was ? 'still has' : NOW_HAS;
  if (input.type === 'number')
    return `${has} ${label} ${value}${value === was ? '' : ` (${Number(value) > Number(was) ? 'up' : 'down'} from ${was})`}`;
  return `${has} ${value === 'none' ? 'no' : `${value} as`} ${label.toLowerCase()}`;
}

/**
 * Writes the pairs in the fields' own order, so that the order typed never matters. Answers what changed, in words that
 * follow the record's name.
 */
export function writeFields<R>(context: RuleContext, record: R, fields: readonly Field<R>[], pairs: Pairs): string {
  const given = new Map<Field<R>, string>();
  for (const [word, text] of pairs) {
    const one = findField(fields, word);
    if (given.has(one)) throw new InvalidInput(`${one.label} is given twice.`);
    given.set(one, text);
  }
  const show = (one: Field<R>): string => describeValue(one.read(context, record)) || 'none';
  const before = new Map(fields.map((one) => [one, show(one)]));
  for (const one of fields) {
    const text = given.get(one);
    if (text !== undefined) one.write(context, record, text);
  }
  const affected = new Set([...given.keys(), ...fields.filter((one) => before.get(one) !== show(one))]);
  const texts = [...affected].map((one) => changeText(one, show(one), before.get(one) ?? ''));
  const { held = [], others = [] } = Object.groupBy(texts, (text) => (text.startsWith(NOW_HAS) ? 'held' : 'others'));
  const values = listOf(held.map((text) => text.slice(NOW_HAS.length + 1)));
  return listOf(values ? [...others, `${NOW_HAS} ${values}`] : others);
}

export function fieldValues<R>(game: Game, record: R, fields: readonly Field<R>[]): FieldValue[] {
  const owners = new Map<unknown, string>(
    ruleSetsOf(game).flatMap(({ name, fields: own = [], itemFields = [] }) =>
      [...own, ...itemFields].map((one) => [one, name] as const),
    ),
  );
  return fields
    .filter(({ shown }) => shown?.(record) ?? true)
    .map((one) => ({
      key: one.key,
      label: one.label,
      input: one.input,
      value: one.read(game, record),
      game: owners.get(one),
      beforeGear: one.gearBonus !== undefined,
    }));
}
