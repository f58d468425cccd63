import { z } from 'zod';
import { defineBlock } from '#engine/blocks.ts';
import type { Game } from '#engine/context.ts';
import { choiceField, textField } from '#engine/fields.ts';
import { modifiersFor } from '#engine/in-force.ts';
import { isNone } from '#engine/lookup.ts';
import type { Field } from '#engine/module.ts';
import { parseNotation } from '#shared/commands/dice-notation.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Character, Item } from '#shared/model/records.ts';
import { type Part, sumOf } from '#shared/model/totals.ts';
import { signed } from '#shared/words.ts';
import { AMMO, BOAT, CAR } from '#world/characters/ruled-items.ts';
import { supplyIn } from '#world/characters/stand-ins.ts';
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
export const ARMS = defineBlock(
  OVERLAND,
  z.strictObject({
    class: z.enum(NAMES),
    /** In place of its class's. */ roll: z
      .strictObject({ count: z.int().min(1).max(10), sides: z.int().min(2).max(100), plus: z.int() })
      .optional(),
  }),
  () => ({
    class: 'random object' as const,
  }),
);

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
  return { name, ...WEAPON_CLASSES[name], ...(weapon && ARMS.of(weapon).roll) };
}

/** An explosive that is not used up is a launcher, and takes Ammo as a gun does. */
export function takesAmmo(weapon: Item): boolean {
  return classOf(weapon).loud === true && !weapon.usedUp;
}

export function isOutOfAmmo(game: Game, character: Character, weapon: Item): boolean {
  return takesAmmo(weapon) && supplyIn(game, character.pack, AMMO) < RULINGS.ammo.of(game);
}

export function ammoInTown(game: Game, weapon: Item): number | undefined {
  return takesAmmo(weapon) ? RULINGS.ammo.of(game) : undefined;
}

export function weaponModifiers(game: Game, character: Character, weapon: Item | null): Part[] {
  const { name, plus } = classOf(weapon);
  return [{ label: name, value: plus }, ...share(game, character, RULINGS.damageBonus.of(game), 'ba')];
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
  if (!item.weapon) return { [CAR]: '+2 squares on roads', [BOAT]: 'crosses water' }[item.countsAs ?? item.id] ?? '';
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
  textField({
    key: 'roll',
    label: 'Its own dice',
    told: (dice) => (dice === 'none' ? 'rolls the dice of its class' : `now rolls ${dice}`),
    get(item) {
      const { roll } = ARMS.of(item);
      return roll ? diceText(classOf(item), roll.plus) : 'none';
    },
    set(item, text) {
      const { dice: [term, ...more] = [], constant: plus = 0 } = isNone(text) ? {} : parseNotation(text);
      const roll = term && { count: term.count, sides: term.sides, plus };
      const isPlain = term?.sign === 1 && more.length === 0 && !term.explodes && !term.select;
      if (!isNone(text) && !(isPlain && ARMS.schema.safeParse({ ...ARMS.of(item), roll }).success))
        throw new InvalidInput("A weapon's own dice are up to ten of one kind and a number, as in 2d6+1.");
      ARMS.edit(item).roll = roll;
    },
  }),
];

export function isMelee(weapon: Item | null): boolean {
  return !weapon || WEAPON_CLASSES[ARMS.of(weapon).class].range !== 'ranged';
}
