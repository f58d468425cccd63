// A character's body under the survival rules, and the penalty that it adds up to.

import { z } from 'zod';
import { defineBlock } from '#engine/blocks.ts';
import type { Game } from '#engine/context.ts';
import { modifiersFor } from '#engine/in-force.ts';
import type { Circumstances, Stat } from '#engine/modifiers.ts';
import { stat } from '#engine/modifiers.ts';
import type { Status } from '#engine/module.ts';
import { LONGEST_NAME } from '#shared/model/kinds/fields.ts';
import type { Character } from '#shared/model/records.ts';
import { noLessThan, type Part, sumOf, type Total, totalOf } from '#shared/model/totals.ts';
import { fold } from '#shared/words.ts';
import type { Meal } from '#world/characters/hooks.ts';
import { KIT, SURVIVAL } from './gear.ts';
import { RULINGS } from './rulings.ts';

export const PLANS = ['full', 'half', 'none'] as const;

const count = z.int().min(0);

/** `fedOn` is the last day with a ration; `halved`, that it takes two whole ones to recover. */
const dietSchema = z.strictObject({ fedOn: count, halved: z.boolean() });

const bodySchema = z.strictObject({
  injuries: count,
  skill: z.string().max(LONGEST_NAME).nullable(),
  downed: z.boolean(),
  /** Injuries taken in this fight. */
  wounds: count,
  /** Whether this round's action is gone, and the next round's. */
  acted: z.boolean(),
  staggered: z.boolean(),
  /** Of the actions that effects add, how many are gone this round. */
  extras: count.optional(),
  fire: z.strictObject({ round: count, tried: z.boolean(), failed: z.boolean() }).nullable(),
  /** By healer's id, the rounds of treatment given so far. */
  treatment: z.record(z.string(), count),
  /** The ids of healers who have failed with them. */
  failedHealers: z.array(z.string()),
  infection: z
    .strictObject({
      stage: z.enum(['incubating', 'symptoms', 'collapsed', 'dead']),
      /** When the next stage comes. */
      next: count,
      /** From symptoms to collapse. */
      illFor: count,
      known: z.boolean(),
      noticedBy: z.array(z.string()),
    })
    .nullable(),
  rations: z.enum(PLANS),
  parked: z.boolean(),
  hunger: dietSchema,
  thirst: dietSchema,
});
export type Body = z.infer<typeof bodySchema>;

export function newBody(): Body {
  return {
    ...{ injuries: 0, skill: null, downed: false, wounds: 0, acted: false, staggered: false, fire: null },
    ...{ treatment: {}, failedHealers: [], infection: null, rations: 'full', parked: false },
    hunger: { fedOn: 0, halved: false },
    thirst: { fedOn: 0, halved: false },
  };
}

export const BODY = defineBlock(SURVIVAL, bodySchema, newBody);

export const WORST_INJURY_PENALTY = 3;
export const HELPLESS_AT = 7;

/** The penalty for so many missed rations. */
export function wantPenalty(counter: Meal['counter'], missed: number): number {
  const days = Math.ceil(missed);
  const steps = counter === 'hunger' ? Math.min(3, Math.ceil(days / 4) - 1) : Math.min(5, days - 1);
  return steps > 0 ? -steps : 0;
}

function feelsWant(game: Game, { life, side }: Character): boolean {
  return life !== 'undead' && side !== 'zombie' && RULINGS.rations.of(game);
}

export function hasSymptoms(character: Character): boolean {
  const stage = BODY.of(character).infection?.stage;
  return character.life === 'alive' && (stage === 'symptoms' || stage === 'collapsed');
}

/** Only the sources that count now. A symptom is secret until the infection is revealed. */
export function penaltiesOf(game: Game, character: Character): Part[] {
  const { injuries, infection } = BODY.of(character);
  const wants = feelsWant(game, character) ? (['hunger', 'thirst'] as const) : [];
  const parts: Part[] = [
    { label: 'Injuries', value: -Math.min(WORST_INJURY_PENALTY, injuries) },
    ...wants.map((counter) => ({ label: counter, value: wantPenalty(counter, character[counter]) })),
    { label: 'symptoms', value: hasSymptoms(character) ? -1 : 0, ...(infection?.known ? {} : { secret: true }) },
  ];
  return parts.filter(({ value }) => value !== 0);
}

export const SURVIVAL_STATS = { check: stat('rolls'), damage: stat('damage'), speed: stat('speed') };

/** The penalty counts against all three. */
export function survivalModifiers(
  game: Game,
  character: Character,
  asked: Stat,
  { weapon }: Circumstances,
): Part[] | undefined {
  if (!Object.values(SURVIVAL_STATS).includes(asked)) return undefined;
  const bonus = weapon && KIT.of(weapon)[asked === SURVIVAL_STATS.damage ? 'damage' : 'toHit'];
  return [...(weapon && bonus ? [{ label: weapon.name, value: bonus }] : []), ...penaltiesOf(game, character)];
}

export function penaltyOf(game: Game, character: Character): Total {
  return totalOf({ label: 'unhurt', value: 0 }, ...modifiersFor(game, character, SURVIVAL_STATS.check));
}

export function isHelpless(game: Game, character: Character): boolean {
  return feelsWant(game, character) && Math.ceil(character.thirst) >= HELPLESS_AT;
}

export function speedOf(game: Game, character: Character): Total {
  const own = (character.side === 'zombie' ? RULINGS.zombieSpeed : RULINGS.speed).of(game);
  const speed = noLessThan(
    0,
    totalOf({ label: 'own', value: own }, ...modifiersFor(game, character, SURVIVAL_STATS.speed)),
  );
  const open = sumOf(speed.parts.filter(({ secret }) => !secret));
  return isHelpless(game, character) && open > 0
    ? totalOf({ label: 'own', value: own }, { label: 'helpless', value: -own })
    : speed;
}

export const STATUSES: Status[] = [
  {
    name: 'unconscious',
    defenceless: true,
    holds: (_, character) => character.life === 'alive' && BODY.of(character).infection?.stage === 'collapsed',
  },
  {
    name: 'downed',
    defenceless: true,
    holds: (_, character) => BODY.of(character).downed,
    set: (_, character, downed) => Object.assign(BODY.edit(character), { downed }),
  },
  { name: 'helpless', holds: isHelpless },
];

export function isMedical(character: Character): boolean {
  return fold(BODY.of(character).skill ?? '') === 'medical';
}

/** A new Injury lets those who had failed try again. */
export function addInjuries(character: Character, injuries: number): void {
  const body = BODY.edit(character);
  body.injuries += injuries;
  body.failedHealers = [];
}
