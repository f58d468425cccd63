// The skirmish part of a character's sheet.

import type { Game } from '#engine/context.ts';
import { numberField, switchField } from '#engine/fields.ts';
import type { Field, SummaryPart } from '#engine/module.ts';
import { LARGEST_NUMBER } from '#shared/model/kinds/fields.ts';
import type { Character } from '#shared/model/records.ts';
import type { Condition } from '#shared/views/characters.ts';
import { signed, someOf } from '#shared/words.ts';
import { extraAp } from '#world/characters/acting.ts';
import { setLife } from '#world/characters/characters.ts';
import { weaponInHand } from '#world/characters/packs.ts';
import { engagedWith } from './engagement.ts';
import { apOf, attackOf, CROUCH_BONUS, defenseOf, FIGHTER, strengthOf } from './fighter.ts';
import { profileOf } from './weapons.ts';

function stat(key: 'attack' | 'defense' | 'strength', label: string, aliases: string[], min: number): Field<Character> {
  return numberField(
    {
      key,
      label,
      aliases,
      get: (character) => FIGHTER.of(character)[key],
      set: (character, value) => Object.assign(FIGHTER.edit(character), { [key]: value }),
    },
    min,
    LARGEST_NUMBER,
  );
}

/** A total below the weapon's own bonus leaves the character's own figure below 0. */
function armedStat(key: 'attack' | 'strength', label: string, aliases: string[]): Field<Character> {
  return {
    ...stat(key, label, aliases, -1000),
    gearBonus: (game, character) => profileOf(weaponInHand(game, character))[key],
  };
}

export const FIELDS: Field<Character>[] = [
  numberField(
    {
      key: 'maxHealth',
      label: 'Max Health',
      passing: true,
      aliases: ['max hp', 'maxhp', 'max hit points', 'maximum health'],
      get: (character) => FIGHTER.of(character).maxHealth,
      set: (character, maxHealth) =>
        Object.assign(FIGHTER.edit(character), {
          maxHealth,
          health: Math.min(FIGHTER.of(character).health, maxHealth),
        }),
    },
    1,
    LARGEST_NUMBER,
  ),
  numberField(
    {
      key: 'health',
      label: 'Health',
      aliases: ['hp', 'hit points', 'hitpoints', 'life'],
      get: (character) => FIGHTER.of(character).health,
      set(character, health, context) {
        const own = FIGHTER.edit(character);
        if (health === 0) setLife(context, character, 'dead');
        else if (own.health === 0) setLife(context, character, 'alive');
        Object.assign(own, { health, maxHealth: Math.max(own.maxHealth, health) });
      },
    },
    0,
    LARGEST_NUMBER,
  ),
  armedStat('attack', 'Attack', ['atk', 'att']),
  stat('defense', 'Defense', ['defence', 'def'], 0),
  armedStat('strength', 'Strength', ['str']),
  numberField(
    {
      key: 'ap',
      label: 'AP',
      aliases: ['action points'],
      passing: true,
      get: (character, game) => apOf(game, character),
      set: (character, ap, context) => Object.assign(FIGHTER.edit(character), { ap: ap - extraAp(context, character) }),
    },
    0,
    LARGEST_NUMBER,
  ),
  switchField({
    key: 'crouched',
    label: 'Crouched',
    told: ['is crouching', 'is standing'],
    passing: true,
    get: (character) => FIGHTER.of(character).crouched,
    set: (character, crouched) => Object.assign(FIGHTER.edit(character), { crouched }),
  }),
];

export function sheet(game: Game, character: Character): Record<string, unknown> {
  const { health, maxHealth, crouched } = FIGHTER.of(character);
  return {
    health,
    maxHealth,
    attack: attackOf(game, character).value,
    defense: defenseOf(game, character).value,
    strength: strengthOf(game, character).value,
    crouched,
    engaged: engagedWith(game, character).map(({ name }) => name),
  };
}

export function summarise(game: Game, character: Character): SummaryPart {
  const { health, maxHealth, crouched, absent } = FIGHTER.of(character);
  const targets = engagedWith(game, character);
  const conditions: Condition[] = [];
  if (crouched) conditions.push({ label: `Crouched ${signed(CROUCH_BONUS)}`, tone: 'plain', mark: '↓' });
  if (absent) conditions.push({ label: 'Absent', tone: 'warning' });
  if (targets.length > 0)
    conditions.push({ label: `Engaged with ${someOf(targets.map(({ name }) => name))}`, tone: 'warning' });
  return {
    meters: [{ label: 'Health', value: health, most: maxHealth }],
    stats: [
      { label: 'Attack', total: attackOf(game, character) },
      { label: 'Defense', total: defenseOf(game, character) },
      { label: 'Strength', total: strengthOf(game, character) },
    ],
    conditions,
  };
}
