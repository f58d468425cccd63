// Reads plain values as people type them.

import { closest, distance } from 'fastest-levenshtein';
import { MOST_CHOICES_LISTED } from '#shared/commands/command.ts';
import { InvalidInput } from '#shared/errors.ts';
import { LONGEST_NAME, LONGEST_TEXT } from '#shared/model/kinds/fields.ts';
import { DAY, HOUR, MINUTE, ROUND } from '#shared/model/time.ts';
import { fold, listOf, quoted } from '#shared/words.ts';

const LONGEST_SPAN = 3650 * DAY;
const UNITS: [RegExp, number][] = [
  [/^(s|secs?|seconds?)$/, 1],
  [/^(r|rounds?)$/, ROUND],
  [/^(m|mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|hours?)$/, HOUR],
  [/^(d|days?)$/, DAY],
];

/** A step of 0 allows any fraction. */
export function readNumber(
  label: string,
  text: string,
  { min, max, step = 1 }: { min: number; max: number; step?: number },
): number {
  const digits = text.trim().replace('−', '-');
  const value = /^[+-]?\d+(\.\d+)?$/.test(digits) ? Number(digits) + 0 : Number.NaN;
  if ((step === 0 || Number.isInteger(value / step)) && value >= min && value <= max) return value || 0;
  const kind = step === 1 ? 'a whole number' : step === 0 ? 'a number' : `a number in steps of ${step}`;
  throw new InvalidInput(
    `${label} must be ${kind} from ${min.toLocaleString('en')} to ${max.toLocaleString('en')}, not ${quoted(text)}.`,
  );
}

export function readSwitch(label: string, text: string): boolean {
  if (['on', 'true', 'yes'].includes(fold(text))) return true;
  if (['off', 'false', 'no'].includes(fold(text))) return false;
  throw new InvalidInput(`${label} must be on or off, not ${quoted(text)}.`);
}

/** In a choice of several words, any but the last may be cut short, as in "Imp. Rest". */
export function findChoice<T extends string>(text: string, choices: readonly T[]): T | undefined {
  const typed = fold(text.replaceAll('.', ' ')).split(' ');
  const shortened = choices.filter((choice) => {
    const words = fold(choice).split(' ');
    return (
      words.length === typed.length &&
      words.at(-1) === typed.at(-1) &&
      typed.every((word, index) => word.length > 2 && words[index]?.startsWith(word))
    );
  });
  return choices.find((one) => fold(one) === fold(text)) ?? (shortened.length === 1 ? shortened[0] : undefined);
}

export function readChoice<T extends string>(label: string, text: string, choices: readonly T[]): T {
  const choice = findChoice(text, choices);
  if (choice !== undefined) return choice;
  throw new InvalidInput(
    choices.length > MOST_CHOICES_LISTED
      ? `There is no ${label.toLowerCase()} called ${quoted(text)}.${suggestion(text, choices)}`
      : `${label} must be ${listOf(choices, 'or')}, not ${quoted(text)}.`,
  );
}

export function readName(text: string): string {
  const name = text
    .toWellFormed()
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (fold(name) === '')
    throw new InvalidInput(name === '' ? 'A name cannot be empty.' : 'A name needs something in it that can be seen.');
  if (name.length > LONGEST_NAME)
    throw new InvalidInput(`${quoted(name)} is longer than the ${LONGEST_NAME} characters that a name can have.`);
  return name;
}

export function readNote(text: string): string {
  if (text.length > LONGEST_TEXT)
    throw new InvalidInput(`A note can hold ${LONGEST_TEXT.toLocaleString('en')} characters, and this has more.`);
  return text.toWellFormed().trim();
}

/** In seconds, from "5m", "3 hours" or "1d 6h". */
export function readDuration(text: string): number {
  const parts = fold(text).split(/(?<=[a-z]) ?(?=\d)/);
  const seconds = parts.reduce((sum, part) => {
    const [, count, unit = ''] = /^(\d+(?:\.\d+)?) ?([a-z]+)$/.exec(part) ?? [];
    return sum + Math.round(Number(count) * (UNITS.find(([words]) => words.test(unit))?.[1] ?? Number.NaN));
  }, 0);
  if (!(seconds > 0))
    throw new InvalidInput(`${quoted(text)} is not a length of time. Write it as 30s, 5m, 3h, 2d or 10 rounds.`);
  if (seconds > LONGEST_SPAN) throw new InvalidInput(`${quoted(text)} is more than ten years.`);
  return seconds;
}

/** " Did you mean …?", when something is near enough. It is only ever a suggestion. */
export function suggestion(typed: string, known: readonly string[]): string {
  if (known.length === 0 || typed.length > LONGEST_NAME) return '';
  const folded = known.map(fold);
  const nearest = closest(fold(typed), folded);
  return distance(fold(typed), nearest) <= Math.max(1, typed.length / 3)
    ? ` Did you mean ${known[folded.indexOf(nearest)]}?`
    : '';
}
