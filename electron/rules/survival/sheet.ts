// The survival part of a character's sheet.

import type { Game } from '#engine/context.ts';
import { choiceField, numberField, switchField } from '#engine/fields.ts';
import { clockOf } from '#engine/in-force.ts';
import type { Field, SummaryPart } from '#engine/module.ts';
import { InvalidInput } from '#shared/errors.ts';
import { LARGEST_NUMBER } from '#shared/model/kinds/fields.ts';
import type { Character } from '#shared/model/records.ts';
import { roughSpanOf } from '#shared/model/time.ts';
import type { Condition, Fact } from '#shared/views/characters.ts';
import { capitalised, listOf, quoted } from '#shared/words.ts';
import type { Skills } from '#world/characters/hooks.ts';
import { BODY, hasSymptoms, PLANS, penaltyOf, speedOf, WORST_INJURY_PENALTY } from './body.ts';
import { loadOf } from './gear.ts';
import { setBurning } from './hazards.ts';
import { INFECTION, knowersOf, nextStageOf } from './infection.ts';
import { RULINGS } from './rulings.ts';

export const FIELDS: Field<Character>[] = [
  numberField(
    {
      key: 'injuries',
      label: 'Injuries',
      get: (character) => BODY.of(character).injuries,
      set: (character, injuries) => Object.assign(BODY.edit(character), { injuries }),
    },
    0,
    LARGEST_NUMBER,
  ),
  choiceField(
    {
      key: 'rations',
      label: 'Rations',
      told: (rations) => `is on ${rations} rations`,
      get: (character) => BODY.of(character).rations,
      set: (character, rations) => Object.assign(BODY.edit(character), { rations }),
    },
    PLANS,
  ),
  switchField({
    key: 'parked',
    label: 'Parked',
    told: ['is parked', 'is back in play'],
    passing: true,
    get: (character) => BODY.of(character).parked,
    set: (character, parked) => Object.assign(BODY.edit(character), { parked }),
  }),
  switchField({
    key: 'burning',
    label: 'Burning',
    told: ['is on fire', 'is no longer on fire'],
    passing: true,
    get: (character) => BODY.of(character).fire !== null,
    set: setBurning,
  }),
  switchField({
    key: 'symptoms',
    label: 'Symptoms',
    told: ['has symptoms', 'has no symptoms'],
    passing: true,
    shown: (character) => BODY.of(character).infection !== null,
    get: hasSymptoms,
    set(character, on, context) {
      if (on === hasSymptoms(character)) return;
      if (!BODY.of(character).infection) INFECTION.begin(context, character);
      const course = BODY.edit(character).infection;
      if (course)
        Object.assign(course, {
          stage: on ? 'symptoms' : 'incubating',
          next: clockOf(context).seconds + course.illFor,
        });
    },
  }),
  numberField(
    {
      key: 'ap',
      label: 'Actions left',
      passing: true,
      get: (character) => Number(!BODY.of(character).acted),
      set: (character, ap) => Object.assign(BODY.edit(character), { acted: ap === 0 }),
    },
    0,
    LARGEST_NUMBER,
  ),
];

/** A skill is any word that the GM likes, and a character has one. */
export const SKILLS: Skills = {
  of: (character) => [BODY.of(character).skill ?? []].flat(),
  claim(character, [skill, ...others]) {
    if (skill !== undefined && others.length > 0)
      throw new InvalidInput(`A character has one survival skill, not ${listOf([skill, ...others].map(quoted))}.`);
    BODY.edit(character).skill = skill === undefined ? null : capitalised(skill);
    return [];
  },
};

export function sheet(game: Game, character: Character): Record<string, unknown> {
  const { injuries, skill, fire, rations, parked } = BODY.of(character);
  return {
    ...{ injuries, skill, rations, parked, burning: fire !== null, symptoms: hasSymptoms(character) },
    penalty: penaltyOf(game, character).value,
    speed: speedOf(game, character).value,
  };
}

function infectionChip(game: Game, character: Character): Condition | undefined {
  const next = nextStageOf(character);
  if (!next) return undefined;
  const label = `Infected: ${next.label} in ${roughSpanOf(Math.max(0, next.at - clockOf(game).seconds))}; ${knowersOf(game, character)}`;
  return { label, tone: INFECTION.isKnown(character) ? 'warning' : 'secret', mark: '☣', icon: 'biohazard' };
}

export function summarise(game: Game, character: Character): SummaryPart {
  const { injuries, fire, staggered, parked, wounds, downed } = BODY.of(character);
  const { used, slots } = loadOf(game, character);
  const conditions: (Condition | false | null | undefined)[] = [
    fire && { label: `On fire, round ${fire.round}`, tone: 'warning', mark: '▲' },
    infectionChip(game, character),
    staggered && { label: 'Staggered: loses the next action', tone: 'warning', mark: '~' },
    wounds > 0 && !downed && { label: `${wounds} of 3 Injuries this fight`, tone: wounds > 1 ? 'warning' : 'plain' },
    used > slots && { label: `Overloaded: ${used} of ${slots} slots`, tone: 'warning' },
    parked && { label: 'Parked', tone: 'plain' },
  ];
  return {
    tallies: [{ label: 'Injuries', marked: injuries, boxes: WORST_INJURY_PENALTY }],
    stats: [
      { label: 'Penalty', total: penaltyOf(game, character) },
      { label: 'Speed', total: speedOf(game, character) },
    ],
    conditions: conditions.flatMap((condition) => condition || []),
  };
}

export function facts(game: Game, character: Character): Fact[] {
  if (character.side === 'zombie') return [];
  const { skill, rations } = BODY.of(character);
  const { used, slots } = loadOf(game, character);
  const eats = character.side === 'player' && RULINGS.rations.of(game);
  return [
    ...(skill ? [{ label: 'Skill', text: skill }] : []),
    { label: 'Slots', text: `${used} of ${slots}` },
    ...(eats ? [{ label: 'Rations', text: capitalised(rations), panel: { id: 'survival.rations', draft: {} } }] : []),
  ];
}
