// Adding characters that were read from text. One bad number adds nobody; whatever else is odd is mended, and remarked on.

import type { Game, RuleContext } from '#engine/context.ts';
import { findField, wordsFor } from '#engine/fields.ts';
import { modulesOf } from '#engine/in-force.ts';
import { isReservedName, readGoods } from '#engine/lookup.ts';
import { readName, readNumber, suggestion } from '#engine/values.ts';
import type { Enlisted } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import { LARGEST_NUMBER } from '#shared/model/kinds/fields.ts';
import type { Character, Item, Side } from '#shared/model/records.ts';
import { writingKey } from '#shared/model/writings.ts';
import { capitalised, fold, quoted } from '#shared/words.ts';
import { blankCharacter, createCharacter } from '../characters/characters.ts';
import { createItem } from '../library/library.ts';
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

export interface Mending {
  repeats: 'number' | 'skip';
  unknown: 'create' | 'skip';
  mended: Enlisted['mended'];
}

export function withFreeNames(game: Game, listings: readonly Listing[], { repeats, mended }: Mending): Listing[] {
  const taken = new Set(game.all('character').map(({ name }) => fold(name)));
  return listings.flatMap((listing) => {
    const isReserved = isReservedName(game, listing.name);
    let { name } = listing;
    if (isReserved) name = /\d/.test(name) ? name.replace(/\d/, ' $&') : `${name} 2`;
    if (taken.has(fold(name)) && repeats === 'skip') {
      mended.push({ kind: 'repeats', text: `${listing.source}: ${name} is left out, as that name is taken.` });
      return [];
    }
    for (let number = 2, stem = name; taken.has(fold(name)); number++) name = `${stem} ${number}`;
    const why = isReserved ? 'a cell or the stash has that name' : 'that name is taken';
    if (name !== listing.name)
      mended.push({
        kind: isReserved ? 'value' : 'repeats',
        text: `${listing.source}: ${listing.name} is added as ${name}, as ${why}.`,
      });
    if (fold(name)) taken.add(fold(name));
    return [{ ...listing, name }];
  });
}

export function enlist(context: RuleContext, listing: Listing, side: Side, { unknown, mended }: Mending): Character {
  const reading = <T>(part: string, read: () => T): T => {
    try {
      return read();
    } catch (error) {
      throw error instanceof InvalidInput
        ? new InvalidInput(`${listing.places?.[part] ?? listing.source}: ${error.message}`)
        : error;
    }
  };
  const unknownItem = (name: string): Item | undefined => {
    const hint = suggestion(
      name,
      context.all('item').map((item) => item.name),
    );
    const fate = unknown === 'create' ? 'is added to it' : 'is left out';
    mended.push({
      kind: 'unknown',
      text: `${listing.source}: ${quoted(name)} is not in the library, and ${fate}.${hint}`,
    });
    return unknown === 'create' ? createItem(context, name) : undefined;
  };
  const gear = reading('gear', () => readGoods(context, listing.gear, unknownItem));
  const character = reading('name', () => createCharacter(context, readName(listing.name), side, gear));
  if (listing.isUnarmed) character.inHand = null;
  const fields = sheetFields(context, character);
  const given = listing.totals.map(([word, total]) => ({
    word,
    total,
    field: reading(word, () => findField(fields, word)),
  }));
  // A number that changes in play is also the most that it can be, if the line is of that game and does not say otherwise.
  for (const one of given.filter(({ field }) => field.passing)) {
    const most = fields.find(({ key }) => key === `max${capitalised(one.field.key)}`);
    const ofItsGame = modulesOf(context).find((module) => most && module.fields?.includes(most))?.fields ?? [];
    if (most && given.some(({ field }) => ofItsGame.includes(field)) && !given.some(({ field }) => field === most))
      given.push({ ...one, field: most });
  }
  for (const field of fields) {
    const [first, second] = given.filter((one) => one.field === field);
    if (!first) continue;
    if (field.input.type !== 'number' && !second) {
      try {
        field.write(context, character, first.total);
      } catch (error) {
        if (!(error instanceof InvalidInput)) throw error;
        mended.push({
          kind: 'value',
          text: `${listing.places?.[first.word] ?? listing.source}: ${error.message} It is left out.`,
        });
      }
      continue;
    }
    reading((second ?? first).word, () => {
      if (second) throw new InvalidInput(`${field.label} is given twice.`);
      const bonus = field.gearBonus?.(context, character);
      field.write(
        context,
        character,
        bonus === undefined
          ? first.total
          : String(
              readNumber(field.label, first.total, { min: listing.places ? -1000 : 0, max: LARGEST_NUMBER + bonus }) -
                bonus,
            ),
      );
    });
  }
  for (const kind of ['notes', 'secrets'] as const)
    if (listing[kind]) context.write(writingKey(kind, character), listing[kind]);
  return character;
}
