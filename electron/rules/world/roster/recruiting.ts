// Making characters in a hurry: at random, and from templates.

import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { rule } from '#engine/arguments.ts';
import type { Game, Rule, RuleContext } from '#engine/context.ts';
import { writeFields } from '#engine/fields.ts';
import { clockOf, modulesOf } from '#engine/in-force.ts';
import { findNamed, freeName, numberedNames } from '#engine/lookup.ts';
import { names, say } from '#engine/say.ts';
import { EDIT_TEMPLATE, RANDOM, RECRUIT } from '#shared/commands/keeping.ts';
import { InvalidInput } from '#shared/errors.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { LONGEST_NAME } from '#shared/model/kinds/fields.ts';
import type { Character, Template } from '#shared/model/records.ts';
import { roomNear } from '../board/room.ts';
import { blankCharacter, createCharacter, moveTo, startingGear } from '../characters/characters.ts';
import { inheritEffects, readEffects } from '../characters/effects.ts';
import { gain } from '../characters/packs.ts';
import { arrivalOf, vision } from '../vision/vision.ts';
import { fieldText, lastingFields, writeKnownFields } from './sheet-fields.ts';

const NAMES = [
  'Rook',
  'Marlow',
  'Tess',
  'Odile',
  'Bram',
  'Juno',
  'Ike',
  'Sunny',
  'Vera',
  'Cal',
  'Noor',
  'Wick',
  'Dov',
  'Imani',
  'Lupe',
  'Hob',
  'Greta',
  'Kenji',
  'Fen',
  'Yara',
  'Ames',
  'Pilar',
  'Quill',
  'Zev',
  'Etta',
  'Rafe',
  'Uma',
  'Otis',
  'Sabine',
  'Tam',
  'Lark',
  'Dex',
] as const;
const KEEPSAKES = ['food', 'water', 'medkit', 'backpack', 'crowbar', 'axe', 'cloth', 'alcohol'] as const;

type Picker = <T>(among: readonly [T, ...T[]]) => T;

/** It follows from the state of the game, and leaves the dice alone. No secret has any part in it. */
function picker(game: Game): Picker {
  const generator = xoroshiro128plus(
    (game.get('stream', 'salt')?.state[0] ?? 0) ^
      clockOf(game).seconds ^
      (7919 * game.all('character', ({ side, hidden }) => side === 'player' && !hidden).length),
  );
  generator.jump();
  return (among) => among[uniformInt(generator, 0, among.length - 1)] ?? among[0];
}

export function newcomerName(game: Game, pick = picker(game)): string {
  const [first, ...others] = NAMES.filter((name) => !findNamed(game, 'character', name));
  return first ? pick([first, ...others]) : freeName(game, 'character', pick(NAMES));
}

function placeAll(context: RuleContext, group: readonly Character[], near: Place): void {
  const apart = roomNear(context, near, group.length, 1);
  const places = apart.length === group.length ? apart : roomNear(context, near, group.length);
  if (places.length < group.length)
    throw new InvalidInput(`There is room for only ${places.length} round ${cellName(near)}.`);
  for (const [index, character] of group.entries()) moveTo(context, character, places[index] ?? near);
}

const random = rule(RANDOM, (context, { at }) => {
  const pick = picker(context);
  const survivor = createCharacter(context, newcomerName(context, pick), 'player', startingGear(context));
  for (const module of modulesOf(context)) module.randomise?.(survivor, pick);
  const keepsake = context.get('item', pick(KEEPSAKES));
  if (keepsake) gain(context, survivor, { [keepsake.id]: 1 });
  if (at) placeAll(context, [survivor], at);
  context.tell('players', 'add', say`${survivor} joins the party${survivor.at ? ` at ${cellName(survivor.at)}` : ''}`);
  return { name: survivor.name };
});

function inheritLook(character: Character, { icon, portrait }: Pick<Template, 'icon' | 'portrait'>): void {
  if (icon) character.icon = icon;
  if (portrait) character.portrait = portrait;
}

/** From the starter template, as the GM has edited it. */
export function createZombie(context: RuleContext, name: string): Character {
  const { gear = {}, fields = [], effects, icon, portrait } = context.get('template', 'zombie') ?? {};
  const zombie = createCharacter(context, name, 'zombie', gear);
  if (fields.length > 0) writeKnownFields(context, zombie, fields);
  inheritEffects(context, zombie, { effects });
  inheritLook(zombie, { icon, portrait });
  return zombie;
}

export function recruitFrom(
  context: RuleContext,
  template: Template,
  count: number,
  at: Place | undefined,
): Character[] {
  const stem = template.name
    .slice(0, LONGEST_NAME - 6)
    .toWellFormed()
    .trim();
  const group = numberedNames(context, stem, count).map((name) =>
    createCharacter(context, name, template.side, template.gear),
  );
  for (const character of group) {
    writeKnownFields(context, character, template.fields);
    inheritLook(character, template);
  }
  if (at) placeAll(context, group, at);
  for (const character of group) inheritEffects(context, character, template);
  // Told apart, so that the players' sentence does not count those that they cannot see.
  for (const [isOpen, some] of Map.groupBy(group, (character) => vision(context).sees(character))) {
    const who = some.length > 3 ? `${some.length} × ${template.name}` : names(some);
    context.tell(
      isOpen ? arrivalOf(some[0]) : 'gm',
      'add',
      say`${who} ${at ? (some.length > 1 ? 'appear' : 'appears') : `${some.length > 1 ? 'are' : 'is'} added to the roster`}`,
    );
  }
  return group;
}

const recruit = rule(RECRUIT, (context, { template, count = 1, at }) => void recruitFrom(context, template, count, at));

/** It keeps only what differs from a new character, so that it follows the rulings in all else. */
const editTemplate = rule(EDIT_TEMPLATE, (context, { name, like, side: chosen, gear, effects }, typed) => {
  const old = findNamed(context, 'template', name);
  const side = chosen ?? like?.side ?? old?.side ?? 'zombie';
  const fields = lastingFields(context, blankCharacter(context, side)).filter(
    ({ passing, key }) => !passing && key !== 'colour' && key !== 'player',
  );
  const [model, plain] = [blankCharacter(context, side), blankCharacter(context, side)];
  writeKnownFields(
    context,
    model,
    like ? fields.map((field) => [field.key, fieldText(context, like, field)]) : (old?.fields ?? []),
  );
  writeFields(context, model, fields, typed);
  // A field can follow from an earlier one, as stats do from a class, so each is compared once those are written.
  const own = fields.flatMap((field): [string, string][] => {
    const text = fieldText(context, model, field);
    if (text === '' || text === fieldText(context, plain, field)) return [];
    field.write(context, plain, text);
    return [[field.key, text]];
  });
  const known = lastingFields(context, plain).map(({ key }) => key);
  const foreign = (old?.fields ?? []).filter(([key]) => !known.includes(key));
  context.put('template', {
    id: old?.id ?? context.newId(),
    name,
    side,
    icon: like?.icon ?? old?.icon,
    portrait: like?.portrait ?? old?.portrait,
    gear: { ...(gear ?? like?.pack ?? old?.gear) },
    fields: [...own, ...foreign],
    effects:
      effects === undefined
        ? ((like ?? old)?.effects?.filter(({ ends }) => !ends) ?? undefined)
        : readEffects(context, effects),
  });
  context.tell('gm', 'library', say`The template ${name} is ${old ? 'edited' : 'added'}`);
});

export const RECRUITING: Rule[] = [random, recruit, editTemplate];
