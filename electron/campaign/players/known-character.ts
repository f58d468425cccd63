// A character as players may know them.

import type { Game } from '#engine/context.ts';
import { modulesOf } from '#engine/in-force.ts';
import type { Field } from '#engine/module.ts';
import type { Viewer } from '#shared/model/actors.ts';
import type { Character } from '#shared/model/records.ts';
import { blankCharacter } from '#world/characters/characters.ts';
import { infectionsOf } from '#world/characters/infection.ts';
import { summaryOf } from '#world/characters/summaries.ts';
import { lastingFields } from '#world/roster/sheet-fields.ts';
import { isOfParty } from '#world/vision/vision.ts';

/** Fields that change in play, and that players know besides the meters and tallies. */
const OPEN_FIELDS = ['Hunger', 'Thirst', 'Status', 'Kills', 'Stat points', 'Skill picks'];

/** A copy whose open numbers give no secret away. */
export function concealed(game: Game, original: Character): Character {
  const copy = structuredClone(original);
  for (const module of modulesOf(game)) module.conceal?.(game, copy);
  return copy;
}

export function knownCharacter(game: Game, viewer: Viewer, original: Character): Character {
  const isOwn = viewer.role === 'player' && viewer.character === original.id;
  const character = isOwn ? structuredClone(original) : concealed(game, original);
  if (!isOfParty(original)) Object.assign(character, { pack: {}, inHand: null, group: '', player: '' });
  if (!isOfParty(original) && !original.revealed) character.blocks = blankCharacter(game, original.side).blocks;
  for (const infection of infectionsOf(game, character))
    if (!infection.isKnown(character) && !(isOwn && infection.isFelt?.(character))) infection.cure(character);
  return character;
}

/** What a survivor is made of is theirs to know. Of what changes in play, it is only what their sheet shows. */
export function openFieldsOf(game: Game, character: Character): Field<Character>[] {
  const { meters, tallies } = summaryOf(game, character);
  const shown = [...OPEN_FIELDS, ...[...meters, ...tallies].map(({ label }) => label)];
  return lastingFields(game, character).filter(({ passing, label }) => !passing || shown.includes(label));
}
