import { z } from 'zod';
import { defineBlock } from '#engine/blocks.ts';
import { choiceField, numberField } from '#engine/fields.ts';
import type { Field } from '#engine/module.ts';
import type { Item } from '#shared/model/records.ts';
import { signed } from '#shared/words.ts';

/** A launched weapon needs no sight of its target. */
const REACHES = ['melee', 'ranged', 'launched'] as const;

const profileSchema = z.strictObject({ attack: z.int(), strength: z.int(), reach: z.enum(REACHES) });
export type Profile = z.infer<typeof profileSchema>;

export const STARTER_WEAPONS: Record<string, Profile> = {
  pistol: { attack: 6, strength: 10, reach: 'ranged' },
  rifle: { attack: 7, strength: 15, reach: 'ranged' },
  'machine-gun': { attack: 6, strength: 5, reach: 'ranged' },
  shotgun: { attack: 6, strength: 15, reach: 'ranged' },
  grenade: { attack: 4, strength: 30, reach: 'launched' },
  molotov: { attack: 4, strength: 30, reach: 'launched' },
  'grenade-launcher': { attack: 6, strength: 30, reach: 'launched' },
  machete: { attack: 6, strength: 5, reach: 'melee' },
  sledgehammer: { attack: 3, strength: 20, reach: 'melee' },
  axe: { attack: 5, strength: 15, reach: 'melee' },
  crowbar: { attack: 5, strength: 5, reach: 'melee' },
  chair: { attack: 3, strength: 0, reach: 'melee' },
  brick: { attack: 2, strength: 0, reach: 'ranged' },
};

/** Anything with no profile hits as bare hands do. */
export const PROFILE = defineBlock<Profile>('skirmish', profileSchema, () => ({
  attack: 0,
  strength: 0,
  reach: 'melee',
}));

export function profileOf(weapon: Item | null): Readonly<Profile> {
  return PROFILE.of(weapon ?? undefined);
}

export function describeWeapon(item: Item): string {
  if (!item.weapon) return '';
  const { attack, strength, reach } = profileOf(item);
  return `${signed(attack)} Attack, ${signed(strength)} Strength${reach === 'ranged' ? '' : `, ${reach}`}${item.usedUp ? ', used up' : ''}`;
}

function bonusField(key: 'attack' | 'strength', label: string): Field<Item> {
  return numberField(
    {
      key,
      label,
      get: (item) => profileOf(item)[key],
      set: (item, value) => Object.assign(PROFILE.edit(item), { [key]: value }),
    },
    -1000,
    1000,
  );
}

export const ITEM_FIELDS: Field<Item>[] = [
  bonusField('attack', 'Attack bonus'),
  bonusField('strength', 'Strength bonus'),
  choiceField(
    {
      key: 'reach',
      label: 'Reach',
      get: (item) => profileOf(item).reach,
      set: (item, reach) => Object.assign(PROFILE.edit(item), { reach }),
    },
    REACHES,
  ),
];
