// What the window shows before anything is done. All of it comes from trying the real rules and keeping nothing.
import { governingRuleSet, modulesOf, ruleSetsOf } from '#core/campaign.ts';
import { type Dice, throwawayDice } from '#core/dice.ts';
import { gameOf, type Situation } from '#core/draft.ts';
import { fieldValues } from '#core/fields.ts';
import type { Game, Offer } from '#core/game.ts';
import { oddsOf } from '#core/odds.ts';
import { stacksOf } from '#core/packs.ts';
import { runRule } from '#core/perform.ts';
import { RulePlay } from '#core/play.ts';
import { sheetFields } from '#core/sheet-fields.ts';
import type { Command } from '#shared/commands/command.ts';
import { isPlainProblem, Refusal } from '#shared/problems.ts';
import type { Character, Item } from '#shared/records.ts';
import type { Action, Preview, Sheet } from '#shared/views.ts';
import { capitalised } from '#shared/words.ts';

interface Trial {
  play: RulePlay;
  data?: Record<string, unknown>;
  problem?: Error;
}

export function tryOut(situation: Situation, command: Command, dice: Dice = throwawayDice(0)): Trial {
  const there = command.map === undefined ? situation : { ...situation, scene: command.map };
  const play = new RulePlay(there, { dice, forced: command.force });
  try {
    return { play, data: runRule(play, there, command) };
  } catch (error) {
    if (isPlainProblem(error)) return { play, problem: error };
    throw error;
  }
}

export function previewOf(situation: Situation, command: Command): Preview {
  const { play, problem } = tryOut(situation, command);
  const { title = capitalised(command.verb), trace, hope } = play.aimed;
  const preview: Preview = { command, title, cost: play.cost, trace: trace?.map(({ x, y }) => ({ x, y })), checks: [] };
  if (problem) return { ...preview, refusal: problem.message, forceable: problem instanceof Refusal };

  preview.checks = play.rolls.flatMap(({ label, by, target, modifiers }) =>
    target ? [{ label, by, target, modifiers }] : [],
  );
  if (!hope) return preview;
  const { chances, exact } = oddsOf(situation, command);
  return { ...preview, chance: { probability: chances.get(hope.outcome) ?? 0, exact, stake: hope.stake } };
}

function actionOf(situation: Situation, { choices: offered, otherwise, occasional = false, ...offer }: Offer): Action {
  const map = situation.scene ?? undefined;
  const choices = offered.map(({ label, cell, command }) => ({
    label,
    cell: cell && { x: cell.x, y: cell.y },
    command: { map, ...command },
    refusal: tryOut(situation, command).problem?.message,
  }));
  const refusal = choices.some((choice) => !choice.refusal) ? undefined : (choices[0]?.refusal ?? otherwise);
  return { ...offer, partial: { map, ...offer.partial }, verb: offer.partial.verb, occasional, choices, refusal };
}

export function describeItem(game: Game, item: Item): string {
  return ruleSetsOf(game)
    .map((ruleSet) => ruleSet.describeItem(item))
    .filter(Boolean)
    .join(' · ');
}

export function sheetOf(campaignSituation: Situation, character: Character): Sheet {
  const situation = { ...campaignSituation, scene: character.at?.map ?? campaignSituation.scene };
  const game = gameOf(situation);
  const ruleSet = governingRuleSet(game, character);
  // A rule set's own actions come before those that every campaign has.
  const modules = [
    ruleSet,
    ...modulesOf(game)
      .filter((module) => module !== ruleSet)
      .reverse(),
  ];
  return {
    id: character.id,
    fields: fieldValues(game, character, sheetFields(game, character)),
    actions: modules
      .flatMap((module) => module.offers?.(game, character) ?? [])
      .map((offer) => actionOf(situation, offer)),
    gear: stacksOf(game, character.pack).map(({ item, count }) => {
      const { id, name, weapon } = item;
      return { id, name, count, weapon, inHand: id === character.inHand, detail: ruleSet.describeItem(item) };
    }),
    reach: character.at ? ruleSet.reach(game, character) : [],
  };
}
