// A character's whole sheet, for the panel and the forms.

import type { Pairs } from '#engine/arguments.ts';
import type { Game } from '#engine/context.ts';
import { throwawayDice } from '#engine/dice.ts';
import { type GameSnapshot, gameOf } from '#engine/draft.ts';
import { Execution } from '#engine/execution.ts';
import { fieldValues } from '#engine/fields.ts';
import { governingRuleSet, modulesFor, modulesOf, ruleSetsOf } from '#engine/in-force.ts';
import { isUserError } from '#shared/errors.ts';
import type { Character, Item, Side } from '#shared/model/records.ts';
import type { NewSheet, Sheet } from '#shared/views/characters.ts';
import { blankCharacter } from '#world/characters/characters.ts';
import { effectNames } from '#world/characters/effects.ts';
import { stacksOf } from '#world/characters/packs.ts';
import { sheetFields } from '#world/roster/sheet-fields.ts';
import { actionOf } from './previews.ts';

/** What it does under any rules. */
function powersOf(game: Game, item: Item): string[] {
  const stoodFor = game.get('item', item.countsAs ?? '');
  return [
    ...(stoodFor ? [`counts as ${stoodFor.name}`] : []),
    ...(item.blast ? [`blast ${item.blast}`] : []),
    ...effectNames(game, item),
  ];
}

export function describeItem(game: Game, item: Item, ruleSets = ruleSetsOf(game)): string {
  return [...ruleSets.map((ruleSet) => ruleSet.describeItem(item)), ...powersOf(game, item)]
    .filter(Boolean)
    .join(' · ');
}

export function companyOf(game: Game, character: Character, without: readonly string[] = []): Character[] {
  return (governingRuleSet(game, character).company?.(game, character) ?? []).filter(({ id }) => !without.includes(id));
}

export function sheetOf(campaignSnapshot: GameSnapshot, character: Character, without: readonly string[] = []): Sheet {
  const snapshot = { ...campaignSnapshot, scene: character.at?.map ?? campaignSnapshot.scene };
  const game = gameOf(snapshot);
  const ruleSet = governingRuleSet(game, character);
  const modules = modulesFor(game, character);
  const company = companyOf(game, character, without);
  return {
    id: character.id,
    fields: fieldValues(game, character, sheetFields(game, character)),
    facts: modules.flatMap((module) =>
      (module.facts?.(game, character) ?? []).map((fact) => ({ ...fact, game: module.name })),
    ),
    actions: modules
      .flatMap((module) => module.actions?.(game, character, company) ?? [])
      .filter(({ forTheDead }) => forTheDead || character.life !== 'dead')
      .map((action) => actionOf(snapshot, action)),
    company: companyOf(game, character).map(({ id }) => id),
    gear: stacksOf(game, character.pack).map(({ item, count }) => {
      const { id, name, weapon, description } = item;
      return {
        id,
        name,
        count,
        weapon,
        description,
        inHand: id === character.inHand,
        detail: describeItem(game, item, [ruleSet]),
      };
    }),
    reach: character.at ? ruleSet.reach(game, character, company) : [],
  };
}

/** Fields follow from each other, as stats do from a class. One that is half typed is left as it was. */
export function newSheetOf(snapshot: GameSnapshot, side: Side, typed: Pairs): NewSheet {
  const context = new Execution(snapshot, { dice: throwawayDice(0) });
  const character = blankCharacter(context, side);
  const fields = sheetFields(context, character).filter(({ passing }) => !passing);
  for (const field of fields) {
    const text = typed.find(([key]) => key === field.key)?.[1];
    try {
      if (text !== undefined) field.write(context, character, text);
    } catch (error) {
      if (!isUserError(error)) throw error;
    }
  }
  return {
    fields: fieldValues(context, character, fields),
    notes: modulesOf(context).flatMap(({ vet, name }) =>
      [vet?.(character) ?? []].flat().map((note) => ({ ...note, game: name })),
    ),
  };
}
