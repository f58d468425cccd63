// Using an item, and aiming a blast.

import { atOnce, onCells } from '#engine/actions.ts';
import { rule } from '#engine/arguments.ts';
import type { Game, Rule, RuleContext } from '#engine/context.ts';
import { governingRuleSet, recordOf, ruleSetOfMap } from '#engine/in-force.ts';
import type { AvailableAction } from '#engine/module.ts';
import { mapOf, placeOf } from '#engine/places.ts';
import { say } from '#engine/say.ts';
import { commandFor } from '#shared/commands/command.ts';
import { THROW, USE } from '#shared/commands/effects.ts';
import { InvalidInput } from '#shared/errors.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Held } from '#shared/model/kinds/effect.ts';
import type { Character, Item } from '#shared/model/records.ts';
import { someOf } from '#shared/words.ts';
import { figures, placeNear } from '../board/board.ts';
import { isWithinTouch, payForWork, requireBeside, workCost } from '../characters/acting.ts';
import { blastAt } from '../characters/blasts.ts';
import { isAble, isSurvivor, noteMoment, requireNotDead } from '../characters/characters.ts';
import { countIn, lose, requireGoods, stacksOf, weaponInHand } from '../characters/packs.ts';

function isUsable(game: Game, { effects = [] }: Item): boolean {
  return effects.some(({ id }) => game.peek('effect', id)?.when.includes('use'));
}

function applyItem(context: RuleContext, who: Character, item: Item, patient = who): void {
  context.aim({ title: `Use the ${item.name}` });
  context.require(isUsable(context, item), `Using the ${item.name} does nothing. Give it an effect in the Library.`);
  payForWork(context, who);
  requireGoods(context, who, { [item.id]: 1 });
  requireNotDead(context, patient);
  requireBeside(context, who, patient);
  if (item.usedUp) lose(context, who, { [item.id]: 1 });
  context.tell('players', 'use', say`${who} uses the ${item.name}${patient.id === who.id ? '' : say` on ${patient}`}`);
  noteMoment(context, { when: 'use', self: who, others: [patient], item });
}

const use = rule(USE, (context, { who, item, patient }) => applyItem(context, who, item, patient));

/** For the plain tactics: someone who is badly hurt uses what they carry that mends. Answers whether they did. */
export function takeRemedy(context: RuleContext, who: Character): boolean {
  const mends = ({ id }: Held): boolean => {
    const effect = context.peek('effect', id);
    return effect?.when.includes('use') === true && effect.consequences.some(({ verb }) => verb === 'mend');
  };
  const remedy = Object.keys(who.pack).find(
    (id) => countIn(who.pack, id) >= 1 && context.peek('item', id)?.effects?.some(mends),
  );
  if (!remedy) return false;
  const { harm, points } = governingRuleSet(context, who);
  if (!harm?.isBad(who) || !isAble(context, who) || !points(context, who)?.left) return false;
  applyItem(context, who, recordOf(context, 'item', remedy));
  return true;
}

const lob = rule(THROW, (context, { who, at, with: chosen }) => {
  const weapon = chosen === undefined ? weaponInHand(context, who) : chosen;
  const { blast } = ruleSetOfMap(context, mapOf(context, placeNear(context, who, at)));
  if (!weapon?.blast)
    throw new InvalidInput(
      `${weapon ? `The ${weapon.name} has` : 'Bare hands have'} no blast. Give a weapon one in the Library.`,
    );
  if (!blast) throw new InvalidInput('A square of the town is too wide for a blast. Defend or fight with it instead.');
  const area = blastAt(context, weapon, at);
  context.aim({
    title: `${weapon.name} at ${cellName(at)}`,
    trace: [placeOf(who), at],
    area: area.places,
    hope: { outcome: 'hit', stake: `to catch ${someOf(area.characters.map(({ name }) => name)) || 'nobody'}` },
  });
  const friends = area.characters.filter(({ side }) => side === who.side).map(({ name }) => name);
  if (friends.length > 0) context.warn('blast', `The blast takes in ${someOf(friends)}.`);
  const lands = blast(context, who, weapon, area);
  return { outcome: lands ? 'hit' : 'miss', caught: lands ? area.characters.length : 0 };
});

export const USING: Rule[] = [use, lob];

export function itemActions(game: Game, character: Character): AvailableAction[] {
  const { name: who, at } = character;
  return stacksOf(game, character.pack).flatMap(({ item }): AvailableAction[] => {
    const { name } = item;
    if (item.blast && item.weapon && at && governingRuleSet(game, character).blast) {
      const foes = figures(game, (one) => one.side !== character.side && one.at?.map === at.map).map(placeOf);
      return [
        {
          label: `Aim the ${name} at a cell`,
          cost: workCost(game, character),
          ...onCells(THROW.verb, { who, with: name }, 'at', foes),
        },
      ];
    }
    if (!isUsable(game, item)) return [];
    const beside = figures(
      game,
      (one) => one.id !== character.id && isSurvivor(one) && one.at !== null && isWithinTouch(game, character, one),
    );
    const own = atOnce(`Use the ${name}`, workCost(game, character), commandFor(USE, { who, item: name }));
    const others = beside.map((one) => ({
      label: `On ${one.name}`,
      command: commandFor(USE, { who, item: name, patient: one.name }),
    }));
    return [
      others.length > 0
        ? { ...own, how: 'menu', choices: [{ label: `On ${who}`, command: own.partial }, ...others] }
        : own,
    ];
  });
}
