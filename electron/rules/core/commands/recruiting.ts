// Making characters in a hurry: at random, and from templates.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { EDIT_TEMPLATE, RANDOM, RECRUIT } from '#shared/commands/keeping.ts';
import { cellName } from '#shared/grid/cell.ts';
import { Mistake } from '#shared/problems.ts';
import { type Character, LONGEST_NAME, type Place } from '#shared/records.ts';
import { rule } from '../arguments.ts';
import { clockOf, modulesOf } from '../campaign.ts';
import { blankCharacter, createCharacter, moveTo, startingGear } from '../characters.ts';
import { writeFields } from '../fields.ts';
import type { Game, Play, Rule } from '../game.ts';
import { findNamed, freeName, numberedNames } from '../lookup.ts';
import { gain } from '../packs.ts';
import { roomNear } from '../room.ts';
import { names, say } from '../say.ts';
import { fieldText, lastingFields, writeKnownFields } from '../sheet-fields.ts';
import { isSeen } from '../visibility.ts';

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

function placeAll(play: Play, group: readonly Character[], near: Place): void {
  const apart = roomNear(play, near, group.length, 1);
  const places = apart.length === group.length ? apart : roomNear(play, near, group.length);
  if (places.length < group.length)
    throw new Mistake(`There is room for only ${places.length} round ${cellName(near)}.`);
  for (const [index, character] of group.entries()) moveTo(play, character, places[index] ?? near);
}

const random = rule(RANDOM, (play, { at }) => {
  const pick = picker(play);
  const survivor = createCharacter(play, newcomerName(play, pick), 'player', startingGear(play));
  for (const module of modulesOf(play)) module.randomise?.(survivor, pick);
  const keepsake = play.get('item', pick(KEEPSAKES));
  if (keepsake) gain(play, survivor, { [keepsake.id]: 1 });
  if (at) placeAll(play, [survivor], at);
  play.tell('add', say`${survivor} joins the party${survivor.at ? ` at ${cellName(survivor.at)}` : ''}`);
  return { name: survivor.name };
});

const recruit = rule(RECRUIT, (play, { template, count = 1, at }) => {
  const stem = template.name
    .slice(0, LONGEST_NAME - 6)
    .toWellFormed()
    .trim();
  const group = numberedNames(play, stem, count).map((name) =>
    createCharacter(play, name, template.side, template.gear),
  );
  for (const character of group) writeKnownFields(play, character, template.fields);
  if (at) placeAll(play, group, at);
  // Told apart, so that the players' sentence does not count those that they cannot see.
  for (const [isOpen, some] of Map.groupBy(group, (character) => isSeen(play, character))) {
    const who = some.length > 3 ? `${some.length} × ${template.name}` : names(some);
    play.tell(
      'add',
      say`${who} ${at ? (some.length > 1 ? 'appear' : 'appears') : `${some.length > 1 ? 'are' : 'is'} added to the roster`}`,
      isOpen ? {} : { audience: 'gm' },
    );
  }
});

/** It keeps only what differs from a new character, so that it follows the rulings in all else. */
const editTemplate = rule(EDIT_TEMPLATE, (play, { name, like, side: chosen, gear }, typed) => {
  const old = findNamed(play, 'template', name);
  const side = chosen ?? like?.side ?? old?.side ?? 'zombie';
  const fields = lastingFields(play, blankCharacter(play, side)).filter(
    ({ passing, key }) => !passing && key !== 'colour' && key !== 'player',
  );
  const [model, plain] = [blankCharacter(play, side), blankCharacter(play, side)];
  writeKnownFields(
    play,
    model,
    like ? fields.map((field) => [field.key, fieldText(play, like, field)]) : (old?.fields ?? []),
  );
  writeFields(play, model, fields, typed);
  // A field can follow from an earlier one, as stats do from a class, so each is compared once those are written.
  const own = fields.flatMap((field): [string, string][] => {
    const text = fieldText(play, model, field);
    if (text === '' || text === fieldText(play, plain, field)) return [];
    field.write(play, plain, text);
    return [[field.key, text]];
  });
  const known = lastingFields(play, plain).map(({ key }) => key);
  const foreign = (old?.fields ?? []).filter(([key]) => !known.includes(key));
  play.put('template', {
    id: old?.id ?? play.newId(),
    name,
    side,
    gear: { ...(gear ?? like?.pack ?? old?.gear) },
    fields: [...own, ...foreign],
  });
  play.tell('library', say`The template ${name} is ${old ? 'edited' : 'added'}`, { audience: 'gm' });
});

export const RECRUITING: Rule[] = [random, recruit, editTemplate];
