// Checks, and the Damage that follows a failed one.

import type { RuleContext } from '#engine/context.ts';
import { modifiersFor } from '#engine/in-force.ts';
import type { Circumstances } from '#engine/modifiers.ts';
import { ifParty, say, type Words } from '#engine/say.ts';
import type { Character } from '#shared/model/records.ts';
import { type Part, sumOf } from '#shared/model/totals.ts';
import type { Ruling } from '#shared/views/rulebook.ts';
import { signed } from '#shared/words.ts';
import { COMMON_STATS } from '#world/characters/acting.ts';
import { kill, noteMoment } from '#world/characters/characters.ts';
import type { HarmCount } from '#world/characters/hooks.ts';
import { vision } from '#world/vision/vision.ts';
import { addInjuries, BODY, SURVIVAL_STATS } from './body.ts';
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

function skillPart(context: RuleContext, character: Character, fits = false): Part[] {
  const { skill } = BODY.of(character);
  if (fits) context.require(skill !== null, `${character.name} has no skill.`);
  return fits ? [{ label: skill ?? 'skill', value: 1 }] : [];
}

export function checkModifiers(
  context: RuleContext,
  by: Character,
  { difficulty = 0, skill }: CheckTerms,
  own: Part[],
  circumstances?: Circumstances,
): Part[] {
  return [
    ...own,
    ...skillPart(context, by, skill),
    { label: 'difficulty', value: difficulty },
    ...modifiersFor(context, by, SURVIVAL_STATS.check, circumstances),
  ];
}

/** `waste` says what trying would cost. */
export function warnIfHopeless(
  context: RuleContext,
  by: Character,
  modifiers: Part[],
  waste = '',
  needs = PASSES_ON,
): void {
  if (6 + sumOf(modifiers) < needs)
    context.warn(
      `hopeless ${by.id}`,
      `${by.name}'s roll cannot pass: at ${signed(sumOf(modifiers))}, even a 6 falls short.${waste}`,
    );
}

export function makeCheck(
  context: RuleContext,
  by: Character,
  label: string,
  terms: CheckTerms,
  own: Part[] = [],
  waste = '',
): boolean {
  const { complexity = 1 } = terms;
  const modifiers = checkModifiers(context, by, terms, own);
  warnIfHopeless(context, by, modifiers, waste);
  for (let check = 0; check < complexity; check++)
    if (!context.roll({ label, by, sides: 6, modifiers, atLeast: PASSES_ON }).passed) return false;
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
  /** Its result is not the outcome of the whole command. */
  isOneOfMany?: boolean;
}

function injure(context: RuleContext, victim: Character, count = 1): string {
  addInjuries(victim, count);
  const body = BODY.edit(victim);
  if (isFighting(context, victim)) body.wounds += count;
  const falls = body.wounds >= WOUNDS_THAT_DOWN && !body.downed;
  body.downed ||= falls;
  return falls ? ' and is Downed' : '';
}

function injuriesText(count: number): string {
  return count === 1 ? 'an Injury' : `${count} Injuries`;
}

export const HARM: HarmCount = {
  isInBoxes: true,
  hurt: (context, victim, amount) =>
    say`takes ${injuriesText(amount)}${amount > 0 ? injure(context, victim, amount) : ''}`,
  mend(_, patient, amount) {
    const body = BODY.edit(patient);
    const healed = Math.min(amount, body.injuries);
    Object.assign(body, { injuries: body.injuries - healed, wounds: Math.max(0, body.wounds - healed) });
    const rises = body.downed && body.injuries === 0;
    body.downed &&= !rises;
    return say`is mended${ifParty(patient, ` of ${injuriesText(healed)}, leaving ${body.injuries || 'none'}`)}${rises ? ', and gets up' : ''}`;
  },
  isBad: (character) => BODY.of(character).injuries >= 2,
};

export function rollDamage(
  context: RuleContext,
  victim: Character,
  { by, modifiers, opening, rulings = [], isOneOfMany }: Blow,
): Harm {
  const guide = '3 or less staggers, 4 or 5 is an Injury, and 6 or more kills.';
  const { total } = context.roll({
    label: 'damage',
    by,
    sides: 6,
    modifiers: [
      ...modifiers,
      ...(by ? modifiersFor(context, victim, COMMON_STATS.armour) : []).map((part) => ({
        ...part,
        value: -part.value,
      })),
    ],
    guide,
    secret: !by && !vision(context).sees(victim),
  });
  const harm = total >= 6 ? 'death' : total >= 4 ? 'injury' : 'stagger';
  if (!isOneOfMany) context.settle(harm);
  if (harm === 'stagger')
    context.tell('players', 'damage', say`${opening}${victim} is staggered${stagger(context, victim)}`, [
      ...rulings,
      RULINGS.stagger,
    ]);
  else if (harm === 'injury')
    context.tell('players', 'damage', say`${opening}${victim} takes an Injury${injure(context, victim)}`, rulings);
  else {
    context.tell('players', 'damage', say`${opening}it is fatal`, rulings);
    kill(context, victim, undefined, by);
  }
  if (harm === 'injury' && !by) noteMoment(context, { when: 'hurt', self: victim });
  return harm;
}
