// A ruling is a place where Holdout chose a meaning or filled a gap. One with a setting can be changed per campaign.
import type { RulingValue } from '#shared/model/records.ts';
import type { Ruling, Setting } from '#shared/views/rulebook.ts';
import type { Game } from './context.ts';
import { readChoice, readDuration, readNumber, readSwitch } from './values.ts';

export interface Adjustable<T> extends Ruling {
  of(game: Game): T;
}

export function reading(key: string, title: string, reason: string): Ruling {
  return { key, origin: 'reading', title, reason };
}

export function house(key: string, title: string, reason: string): Ruling {
  return { key, origin: 'house', title, reason };
}

function stored(game: Game, { key }: Ruling): RulingValue | undefined {
  return game.peek('ruling', key)?.value;
}

function numeric(ruling: Ruling, setting: Setting & { initial: number }): Adjustable<number> {
  return { ...ruling, setting, of: (game) => Number(stored(game, ruling) ?? setting.initial) };
}

export function withNumber(ruling: Ruling, initial: number, unit: string, min = 0, max = 1000): Adjustable<number> {
  return numeric(ruling, { type: 'number', initial, unit, min, max });
}

export function withDuration(ruling: Ruling, initial: number): Adjustable<number> {
  return numeric(ruling, { type: 'duration', initial });
}

export function withSwitch(ruling: Ruling, initial: boolean): Adjustable<boolean> {
  return { ...ruling, setting: { type: 'switch', initial }, of: (game) => (stored(game, ruling) ?? initial) === true };
}

/** The first choice is the one in force until the GM changes it. */
export function withChoice<const T extends string>(ruling: Ruling, choices: readonly [T, ...T[]]): Adjustable<T> {
  return {
    ...ruling,
    setting: { type: 'choice', initial: choices[0], choices },
    of: (game) => choices.find((choice) => choice === stored(game, ruling)) ?? choices[0],
  };
}

export function readSetting(title: string, setting: Setting, text: string): RulingValue {
  switch (setting.type) {
    case 'number':
      return readNumber(title, text, setting);
    case 'duration':
      return readDuration(text);
    case 'switch':
      return readSwitch(title, text);
    case 'choice':
      return readChoice(title, text, setting.choices);
  }
}
