// Checks, and the Damage that follows a failed one.

import { kill } from '#core/characters.ts';
import type { Play } from '#core/game.ts';
import { say, type Words } from '#core/say.ts';
import { isSeen } from '#core/visibility.ts';
import type { Character } from '#shared/records.ts';
import { type Part, sumOf } from '#shared/totals.ts';
import type { Ruling } from '#shared/views.ts';
import { signed } from '#shared/words.ts';
import { addInjuries, BODY, penaltiesOf } from './body.ts';
import { isFighting, stagger } from './fights.ts';
import { RULINGS } from './rulings.ts';

const PASSES_ON = 4;
const WOUNDS_THAT_DOWN = 3;

export const DIFFICULTY = {
  type: 'number',
  label: 'Difficulty, added to the roll',
  min: -3,
  max: 3,
  keyed: true,
  optional: true,
} as const;
export const COMPLEXITY = {
  type: 'number',
  label: 'Checks that must all pass',
  min: 1,
  max: 10,
  keyed: true,
  optional: true,
} as const;
export const SKILL = { type: 'flag', label: 'Their skill fits', optional: true } as const;
/** What the GM may add to any check. */
export const TERMS = { difficulty: DIFFICULTY, complexity: COMPLEXITY, skill: SKILL } as const;

export interface CheckTerms {
  difficulty?: number;
  complexity?: number;
  skill?: boolean;
}

function skillPart(play: Play, character: Character, fits = false): Part[] {
  const { skill } = BODY.of(character);
  if (fits) play.require(skill !== null, `${character.name} has no skill.`);
  return fits ? [{ label: skill ?? 'skill', value: 1 }] : [];
}

export function checkModifiers(play: Play, by: Character, { difficulty = 0, skill }: CheckTerms, own: Part[]): Part[] {
  return [...own, ...skillPart(play, by, skill), { label: 'difficulty', value: difficulty }, ...penaltiesOf(play, by)];
}

/** `waste` says what trying would cost. */
export function warnIfHopeless(play: Play, by: Character, modifiers: Part[], waste = '', needs = PASSES_ON): void {
  if (6 + sumOf(modifiers) < needs)
    play.warn(
      `hopeless ${by.id}`,
      `${by.name}'s roll cannot pass: at ${signed(sumOf(modifiers))}, even a 6 falls short.${waste}`,
    );
}

export function makeCheck(
  play: Play,
  by: Character,
  label: string,
  terms: CheckTerms,
  own: Part[] = [],
  waste = '',
): boolean {
  const { complexity = 1 } = terms;
  const modifiers = checkModifiers(play, by, terms, own);
  warnIfHopeless(play, by, modifiers, waste);
  for (let check = 0; check < complexity; check++)
    if (!play.roll({ label, by, sides: 6, modifiers, atLeast: PASSES_ON }).passed) return false;
  return true;
}

export type Harm = 'stagger' | 'injury' | 'death';

export interface Blow {
  /** Whoever deals it. Without them it is a hazard's. */
  by?: Character;
  modifiers: Part[];
  /** The sentence so far, which the result ends. */
  opening: Words;
  rulings?: Ruling[];
}

function injure(play: Play, victim: Character): string {
  addInjuries(victim, 1);
  const body = BODY.edit(victim);
  if (isFighting(play, victim)) body.wounds += 1;
  const falls = body.wounds >= WOUNDS_THAT_DOWN && !body.downed;
  body.downed ||= falls;
  return falls ? ' and is Downed' : '';
}

export function rollDamage(play: Play, victim: Character, { by, modifiers, opening, rulings = [] }: Blow): Harm {
  const guide = '3 or less staggers, 4 or 5 is an Injury, and 6 or more kills.';
  const { total } = play.roll({
    label: 'damage',
    by,
    sides: 6,
    modifiers,
    guide,
    secret: !by && !isSeen(play, victim),
  });
  const harm = play.settle(total >= 6 ? 'death' : total >= 4 ? 'injury' : 'stagger');
  if (harm === 'stagger')
    play.tell('damage', say`${opening}${victim} is staggered${stagger(play, victim)}`, {
      rulings: [...rulings, RULINGS.stagger],
    });
  else if (harm === 'injury')
    play.tell('damage', say`${opening}${victim} takes an Injury${injure(play, victim)}`, { rulings });
  else {
    play.tell('damage', say`${opening}it is fatal`, { rulings });
    kill(play, victim);
  }
  return harm;
}
