// What the window lists for searching, healing, making and trading.

import { atOnce, onCells, towards } from '#engine/actions.ts';
import type { Game } from '#engine/context.ts';
import { governingRuleSet, modulesOf } from '#engine/in-force.ts';
import type { AvailableAction } from '#engine/module.ts';
import { commandFor } from '#shared/commands/command.ts';
import type { Character } from '#shared/model/records.ts';
import { byName } from '#shared/model/records.ts';
import { capitalised } from '#shared/words.ts';
import { figures, placesAround } from '../board/board.ts';
import { isWithinTouch, workCost } from '../characters/acting.ts';
import { describeGoods, stacksOf } from '../characters/packs.ts';
import { COOK, CRAFT, HEAL, SEARCH, TRADE } from './supplies.ts';

export function supplyActions(game: Game, character: Character): AvailableAction[] {
  const { at, name: who } = character;
  const { capacity, hasWideCells } = governingRuleSet(game, character);
  const [cost, stacks] = [workCost(game, character), stacksOf(game, character.pack)];
  const beside = at
    ? figures(
        game,
        (other) => other.id !== character.id && other.at?.map === at.map && isWithinTouch(game, character, other),
      )
    : [];
  const carried = stacks.find(({ item }) => item.id !== character.inHand) ?? stacks[0];
  const cares = modulesOf(game).flatMap(({ care }) => (care && !care.isListed ? care : []));
  const patients = [character, ...beside];
  const isCareWanted = patients.some((patient) => cares.some((care) => care.isNeeded(patient)));
  const searching: AvailableAction[] = !at
    ? []
    : hasWideCells
      ? [atOnce('Search', cost, commandFor(SEARCH, { who }), true)]
      : [{ label: 'Search', cost, ...onCells(SEARCH.verb, { who }, 'cell', [at, ...placesAround(game, at)]) }];
  // Pointing cannot tell apart those who share a cell.
  const healing: AvailableAction = {
    ...{ label: 'Heal', cost, how: at && capacity === 1 ? 'point' : 'menu', occasional: capacity > 1 && !isCareWanted },
    ...towards(HEAL.verb, { who }, 'patient', patients),
  };
  const making = [CRAFT, COOK].map(
    (grammar): AvailableAction => ({
      ...{ label: capitalised(grammar.verb), cost, how: 'menu', occasional: true },
      partial: { verb: grammar.verb, args: { who } },
      choices: game
        .all('recipe', ({ method }) => method === grammar.verb)
        .sort(byName)
        .map(({ name, inputs }) => ({
          label: `${name}, from ${describeGoods(game, inputs)}`,
          command: commandFor(grammar, { who, recipe: name }),
        })),
      otherwise: 'The Library has no such recipe.',
    }),
  );
  return [
    ...searching,
    ...(cares.length > 0 ? [healing] : []),
    {
      ...{ label: 'Trade', cost: workCost(game, character, 0), how: 'form', occasional: true },
      partial: { verb: TRADE.verb, args: { who } },
      choices: carried
        ? beside.map(({ name }) => ({
            label: name,
            command: commandFor(TRADE, { who, partner: name, item: carried.item.name }),
          }))
        : [],
      otherwise: carried ? 'Nobody is beside.' : `${who} carries nothing.`,
    },
    ...stacks
      .filter(({ item }) => item.searchTable !== null)
      .map(({ item }) => atOnce(`Search the ${item.name}`, cost, commandFor(SEARCH, { who, item: item.name }), true)),
    ...making,
  ];
}
