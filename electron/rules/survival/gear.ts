// What an item is under the survival rules: its reach, and the room that it takes or gives.

import { z } from 'zod';
import { defineBlock } from '#engine/blocks.ts';
import type { Game, RuleContext } from '#engine/context.ts';
import { choiceField, numberField } from '#engine/fields.ts';
import type { Field } from '#engine/module.ts';
import type { Character, Item } from '#shared/model/records.ts';
import { signed } from '#shared/words.ts';
import { stacksOf } from '#world/characters/packs.ts';
import { BACKPACK, FOOD, MEDKIT, WATER } from '#world/characters/ruled-items.ts';

export const SURVIVAL = 'survival';

const REACHES = ['melee', 'ranged'] as const;

const kitSchema = z.strictObject({
  reach: z.enum(REACHES),
  /** Null is the usual: one for a weapon, and none for anything else. */
  slots: z.int().min(0).nullable(),
  /** The slots that it adds, if it is a bag. */
  holds: z.int().min(0),
  toHit: z.int().optional(),
  damage: z.int().optional(),
});
type Kit = z.infer<typeof kitSchema>;

const PLAIN: Kit = { reach: 'melee', slots: null, holds: 0 };
export const KIT = defineBlock(SURVIVAL, kitSchema, () => ({ ...PLAIN }));

const OWN_SLOTS = 4;
const MOST_SLOTS = 10;
const RANGED = ['pistol', 'rifle', 'machine-gun', 'shotgun', 'grenade', 'molotov', 'grenade-launcher', 'brick'];

export function starterKit({ id }: Item): Kit | undefined {
  if (RANGED.includes(id)) return { ...PLAIN, reach: 'ranged' };
  if ([MEDKIT, FOOD, WATER].includes(id)) return { ...PLAIN, slots: 1 };
  return id === BACKPACK ? { ...PLAIN, holds: MOST_SLOTS - OWN_SLOTS } : undefined;
}

export function isRanged(weapon: Item | null): boolean {
  return weapon !== null && KIT.of(weapon).reach === 'ranged';
}

function slotsOf(item: Item): number {
  return KIT.of(item).slots ?? Number(item.weapon);
}

export function loadOf(game: Game, character: Character): { used: number; slots: number } {
  const stacks = stacksOf(game, character.pack);
  return {
    used: stacks.reduce((sum, { item, count }) => sum + slotsOf(item) * Math.ceil(count), 0),
    slots: Math.min(
      MOST_SLOTS,
      stacks.reduce((sum, { item, count }) => sum + KIT.of(item).holds * Math.floor(count), OWN_SLOTS),
    ),
  };
}

export function warnIfOverloaded(context: RuleContext, character: Character): void {
  const { used, slots } = loadOf(context, character);
  if (used > slots)
    context.warn(`load ${character.id}`, `${character.name} is overloaded, with ${used} things for ${slots} slots.`);
}

export function describeKit(item: Item): string {
  const { reach, holds, toHit, damage } = KIT.of(item);
  const bonuses = `${toHit ? `, ${signed(toHit)} To Hit` : ''}${damage ? `, ${signed(damage)} Damage` : ''}`;
  if (holds > 0) return `${signed(holds)} slots`;
  return item.weapon ? `${reach}${bonuses}${item.usedUp ? ', used up' : ''}` : '';
}

export const ITEM_FIELDS: Field<Item>[] = [
  choiceField(
    {
      key: 'range',
      label: 'Range',
      get: (item) => KIT.of(item).reach,
      set: (item, reach) => Object.assign(KIT.edit(item), { reach }),
    },
    REACHES,
  ),
  ...(['toHit', 'damage'] as const).map((key) =>
    numberField<Item>(
      {
        key,
        label: key === 'toHit' ? 'To Hit bonus' : 'Damage bonus',
        get: (item) => KIT.of(item)[key] ?? 0,
        set: (item, value) => Object.assign(KIT.edit(item), { [key]: value || undefined }),
      },
      -5,
      5,
    ),
  ),
  numberField(
    {
      key: 'slots',
      label: 'Slots taken',
      get: slotsOf,
      set: (item, slots) => Object.assign(KIT.edit(item), { slots }),
    },
    0,
    MOST_SLOTS,
  ),
  numberField(
    {
      key: 'holds',
      label: 'Slots added',
      get: (item) => KIT.of(item).holds,
      set: (item, holds) => Object.assign(KIT.edit(item), { holds }),
    },
    0,
    MOST_SLOTS - OWN_SLOTS,
  ),
];
