// A character's whole sheet, for the panel and the forms.

import type { Pairs } from '#core/arguments.ts';
import { governingRuleSet, modulesFor, modulesOf, ruleSetsOf } from '#core/campaign.ts';
import { blankCharacter } from '#core/characters.ts';
import { throwawayDice } from '#core/dice.ts';
import { gameOf, type Situation } from '#core/draft.ts';
import { fieldValues } from '#core/fields.ts';
import type { Game } from '#core/game.ts';
import { stacksOf } from '#core/packs.ts';
import { RulePlay } from '#core/play.ts';
import { sheetFields } from '#core/sheet-fields.ts';
import { isPlainProblem } from '#shared/problems.ts';
import type { Character, Item, Side } from '#shared/records.ts';
import type { NewSheet, Sheet } from '#shared/views.ts';
import { actionOf } from './previews.ts';

export function describeItem(game: Game, item: Item): string {
  return ruleSetsOf(game)
    .map((ruleSet) => ruleSet.describeItem(item))
    .filter(Boolean)
    .join(' · ');
}

export function companyOf(game: Game, character: Character, without: readonly string[] = []): Character[] {
  return (governingRuleSet(game, character).company?.(game, character) ?? []).filter(({ id }) => !without.includes(id));
}

export function sheetOf(campaignSituation: Situation, character: Character, without: readonly string[] = []): Sheet {
  const situation = { ...campaignSituation, scene: character.at?.map ?? campaignSituation.scene };
  const game = gameOf(situation);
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
      .flatMap((module) => module.offers?.(game, character, company) ?? [])
      .filter(({ forTheDead }) => forTheDead || character.life !== 'dead')
      .map((offer) => actionOf(situation, offer)),
    company: companyOf(game, character).map(({ id }) => id),
    gear: stacksOf(game, character.pack).map(({ item, count }) => {
      const { id, name, weapon } = item;
      return { id, name, count, weapon, inHand: id === character.inHand, detail: ruleSet.describeItem(item) };
    }),
    reach: character.at ? ruleSet.reach(game, character, company) : [],
  };
}

/** Fields follow from each other, as stats do from a class. One that is half typed is left as it was. */
export function newSheetOf(situation: Situation, side: Side, typed: Pairs): NewSheet {
  const play = new RulePlay(situation, { dice: throwawayDice(0) });
  const character = blankCharacter(play, side);
  const fields = sheetFields(play, character).filter(({ passing }) => !passing);
  for (const field of fields) {
    const text = typed.find(([key]) => key === field.key)?.[1];
    try {
      if (text !== undefined) field.write(play, character, text);
    } catch (error) {
      if (!isPlainProblem(error)) throw error;
    }
  }
  return {
    fields: fieldValues(play, character, fields),
    notes: modulesOf(play).flatMap(({ vet, name }) =>
      [vet?.(character) ?? []].flat().map((note) => ({ ...note, game: name })),
    ),
  };
}
