// Adding characters that were read from text. One bad value adds nobody.
import { Mistake } from '#shared/problems.ts';
import { type Character, LARGEST_NUMBER, type Side } from '#shared/records.ts';
import { blankCharacter, createCharacter } from './characters.ts';
import { findField, wordsFor, writeFields } from './fields.ts';
import type { Game, Play } from './game.ts';
import { readGoods } from './lookup.ts';
import { sheetFields } from './sheet-fields.ts';
import { readName, readNumber } from './values.ts';

export interface Listing {
  /** Where it was read, for messages: "Line 3". */
  source: string;
  name: string;
  side?: Side;
  gear: string;
  /** A word for a field, and its total with the weapon named. */
  totals: [string, string][];
}

/** The words that name a number on a sheet in this campaign. */
export function statWords(game: Game): string[] {
  const numbers = sheetFields(game, blankCharacter(game, 'player')).filter(({ input }) => input.type === 'number');
  return numbers.flatMap(wordsFor);
}

export function enlist(play: Play, listing: Listing, side: Side): Character {
  try {
    const character = createCharacter(play, readName(listing.name), side, readGoods(play, listing.gear));
    const fields = sheetFields(play, character);
    const own = listing.totals.map(([word, total]): [string, string] => {
      const { label, gearBonus } = findField(fields, word);
      if (!gearBonus) return [word, total];
      return [word, String(readNumber(label, total, { min: 0, max: LARGEST_NUMBER }) - gearBonus(play, character))];
    });
    writeFields(play, character, fields, own);
    return character;
  } catch (error) {
    throw error instanceof Mistake ? new Mistake(`${listing.source}: ${error.message}`) : error;
  }
}
