import { z } from 'zod';
import { defineBlock } from '#engine/blocks.ts';
import type { Game } from '#engine/context.ts';
import { choiceField } from '#engine/fields.ts';
import { modifiersFor } from '#engine/in-force.ts';
import type { Field } from '#engine/module.ts';
import type { Character, Item } from '#shared/model/records.ts';
import { type Part, sumOf } from '#shared/model/totals.ts';
import { signed } from '#shared/words.ts';
import { countIn } from '#world/characters/packs.ts';
import { AMMO, BOAT, CAR } from '#world/characters/ruled-items.ts';
import { RULINGS } from './rulings.ts';
import { OVERLAND, OVERLAND_STATS, share } from './survivor.ts';

interface WeaponClass {
  count: number;
  sides: number;
  plus: number;
  /** Who is scraped first: bare hands, then melee, then the rest. */
  range: 'hands' | 'melee' | 'ranged';
  loud?: boolean;
}

const WEAPON_CLASSES = {
  'hand weapon': { count: 1, sides: 6, plus: 0, range: 'melee' },
  heavy: { count: 1, sides: 6, plus: 2, range: 'melee' },
  'two-handed': { count: 2, sides: 6, plus: 0, range: 'melee' },
  'short ranged': { count: 1, sides: 6, plus: -1, range: 'ranged', loud: true },
  'long ranged': { count: 1, sides: 6, plus: 0, range: 'ranged', loud: true },
  explosive: { count: 1, sides: 10, plus: 0, range: 'ranged', loud: true },
  'bare hands': { count: 1, sides: 6, plus: -2, range: 'hands' },
  tool: { count: 1, sides: 6, plus: -1, range: 'melee' },
  'random object': { count: 1, sides: 6, plus: -2, range: 'melee' },
  thrown: { count: 1, sides: 6, plus: 0, range: 'ranged' },
} satisfies Record<string, WeaponClass>;
type WeaponClassName = keyof typeof WEAPON_CLASSES;

const NAMES = Object.keys(WEAPON_CLASSES).filter((name): name is WeaponClassName => name in WEAPON_CLASSES);

/** Anything with no class of its own can still be swung. */
export const ARMS = defineBlock(OVERLAND, z.strictObject({ class: z.enum(NAMES) }), () => ({
  class: 'random object' as const,
}));

export const STARTER_CLASSES: Record<string, WeaponClassName> = {
  pistol: 'short ranged',
  rifle: 'long ranged',
  'machine-gun': 'long ranged',
  shotgun: 'short ranged',
  grenade: 'explosive',
  molotov: 'explosive',
  'grenade-launcher': 'explosive',
  machete: 'hand weapon',
  sledgehammer: 'heavy',
  axe: 'two-handed',
  crowbar: 'tool',
  chair: 'random object',
  brick: 'thrown',
};

export function classOf(weapon: Item | null): WeaponClass & { name: WeaponClassName } {
  const name = weapon ? ARMS.of(weapon).class : 'bare hands';
  return { name, ...WEAPON_CLASSES[name] };
}

/** An explosive that is not used up is a launcher, and takes Ammo as a gun does. */
export function takesAmmo(weapon: Item): boolean {
  return classOf(weapon).loud === true && !weapon.usedUp;
}

export function isOutOfAmmo(game: Game, character: Character, weapon: Item): boolean {
  return takesAmmo(weapon) && countIn(character.pack, AMMO) < RULINGS.ammo.of(game);
}

export function ammoInTown(game: Game, weapon: Item): number | undefined {
  return takesAmmo(weapon) ? RULINGS.ammo.of(game) : undefined;
}

export function weaponModifiers(game: Game, character: Character, weapon: Item | null): Part[] {
  const { name, plus } = classOf(weapon);
  return [{ label: name, value: plus }, share(character, RULINGS.damageBonus.of(game), 'ba')];
}

function diceText({ count, sides }: WeaponClass, plus: number): string {
  return `${count > 1 ? count : ''}d${sides}${plus === 0 ? '' : signed(plus)}`;
}

/** "d6+1", with everything that this character adds. */
export function diceInHandsOf(game: Game, character: Character, weapon: Item | null, openly = false): string {
  return diceText(
    classOf(weapon),
    sumOf(modifiersFor(game, character, OVERLAND_STATS.weapon, { weapon }).filter(({ secret }) => !(openly && secret))),
  );
}

export function describeWeapon(item: Item): string {
  if (!item.weapon) return { [CAR]: '+2 squares on roads', [BOAT]: 'crosses water' }[item.id] ?? '';
  const kind = classOf(item);
  return `${kind.name} ${diceText(kind, kind.plus)}${kind.loud ? ', loud' : ''}`;
}

export const ITEM_FIELDS: Field<Item>[] = [
  choiceField(
    {
      key: 'class',
      label: 'Weapon class',
      get: (item) => ARMS.of(item).class,
      set(item, name) {
        ARMS.edit(item).class = name;
        if (name === 'thrown') item.usedUp = true;
      },
    },
    NAMES,
  ),
];
