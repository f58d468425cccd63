// Adding characters that were read from text. One bad value adds nobody.

import type { Game, RuleContext } from '#engine/context.ts';
import { findField, wordsFor } from '#engine/fields.ts';
import { readGoods } from '#engine/lookup.ts';
import { readName, readNumber } from '#engine/values.ts';
import { InvalidInput } from '#shared/errors.ts';
import { LARGEST_NUMBER } from '#shared/model/kinds/fields.ts';
import type { Character, Side } from '#shared/model/records.ts';
import { writingKey } from '#shared/model/writings.ts';
import { blankCharacter, createCharacter } from '../characters/characters.ts';
import { sheetFields } from './sheet-fields.ts';

export interface Listing {
  /** Where it was read, for messages: "Line 3". */
  source: string;
  name: string;
  side?: Side;
  gear: string;
  /** They hold none of the weapons that they carry. */
  isUnarmed?: boolean;
  /** A word for a field, and its total with the weapon named. */
  totals: [string, string][];
  /** Where each part was read, if that is more exact: by the word for its field, or as "name" or "gear". */
  places?: Record<string, string>;
  notes?: string;
  secrets?: string;
}

/** The words that name a number on a sheet in this campaign. */
export function statWords(game: Game): string[] {
  const numbers = sheetFields(game, blankCharacter(game, 'player')).filter(({ input }) => input.type === 'number');
  return numbers.flatMap(wordsFor);
}

export function enlist(context: RuleContext, listing: Listing, side: Side): Character {
  const reading = <T>(part: string, read: () => T): T => {
    try {
      return read();
    } catch (error) {
      throw error instanceof InvalidInput
        ? new InvalidInput(`${listing.places?.[part] ?? listing.source}: ${error.message}`)
        : error;
    }
  };
  const gear = reading('gear', () => readGoods(context, listing.gear));
  const character = reading('name', () => createCharacter(context, readName(listing.name), side, gear));
  if (listing.isUnarmed) character.inHand = null;
  const fields = sheetFields(context, character);
  const given = listing.totals.map(([word, total]) => ({
    word,
    total,
    field: reading(word, () => findField(fields, word)),
  }));
  for (const field of fields) {
    const [first, second] = given.filter((one) => one.field === field);
    if (!first) continue;
    reading((second ?? first).word, () => {
      if (second) throw new InvalidInput(`${field.label} is given twice.`);
      const bonus = field.gearBonus?.(context, character);
      field.write(
        context,
        character,
        bonus === undefined
          ? first.total
          : String(readNumber(field.label, first.total, { min: 0, max: LARGEST_NUMBER }) - bonus),
      );
    });
  }
  for (const kind of ['notes', 'secrets'] as const)
    if (listing[kind]) context.write(writingKey(kind, character), listing[kind]);
  return character;
}
