import { rule } from '#engine/arguments.ts';
import type { Game, Rule, RuleContext } from '#engine/context.ts';
import { governingRuleSet } from '#engine/in-force.ts';
import { findNamed, named } from '#engine/lookup.ts';
import type { AvailableAction } from '#engine/module.ts';
import { placeOf } from '#engine/places.ts';
import { say } from '#engine/say.ts';
import { commandFor } from '#shared/commands/command.ts';
import { DISCARD, DROP, EQUIP, GIVE, TAKE } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Character, Item, Site } from '#shared/model/records.ts';
import { stackOf } from '#shared/words.ts';
import { editSite, isBeside, placeNear, placesAround, siteAt } from '../board/board.ts';
import { leaveOnGround, requireAble } from '../characters/characters.ts';
import { addTo, countIn, describeGoods, gain, isEmpty, stacksOf, surrender } from '../characters/packs.ts';
import { CORE_RULINGS } from '../characters/rulings.ts';
import { createItem } from '../library/library.ts';
import { inPrivate } from '../vision/vision.ts';

const give = rule(GIVE, (context, { who, item: name, count = 1, new: makes }) => {
  const item = makes ? (findNamed(context, 'item', name) ?? createItem(context, name)) : named(context, 'item', name);
  gain(context, who, { [item.id]: count });
  context.tell(inPrivate(who), 'give', say`${who} gets ${stackOf(item.name, count)}`);
});

const discard = rule(DISCARD, (context, { who, item, count = 1 }) => {
  surrender(context, who, { [item.id]: count });
  context.tell(inPrivate(who), 'discard', say`${who} loses ${stackOf(item.name, count)}`);
});

const equip = rule(EQUIP, (context, { who, weapon }) => {
  if (weapon && countIn(who.pack, weapon.id) === 0) throw new InvalidInput(`${who.name} has no ${weapon.name}.`);
  if (weapon && !weapon.weapon) throw new InvalidInput(`${weapon.name} is not a weapon.`);
  requireAble(context, who);
  who.inHand = weapon?.id ?? null;
  context.tell('players', 'equip', weapon ? say`${who} readies the ${weapon.name}` : say`${who} goes bare-handed`, [
    CORE_RULINGS.freeHands,
  ]);
});

const drop = rule(DROP, (context, { who, item, count = 1 }) => {
  const place = placeOf(who);
  surrender(context, who, { [item.id]: count });
  requireAble(context, who);
  leaveOnGround(context, who, place, { [item.id]: count });
  context.tell('players', 'drop', say`${who} drops ${stackOf(item.name, count)} at ${cellName(place)}`, [
    CORE_RULINGS.freeHands,
  ]);
});

/** Their own cell first. */
function pilesBeside(game: Game, place: Place): Site[] {
  const sites = [place, ...placesAround(game, place)].flatMap((near) => siteAt(game, near) ?? []);
  return sites.filter((site) => !isEmpty(site.lying));
}

function pileFor(context: RuleContext, who: Character, item: Item | undefined, from: Place | undefined): Site {
  const holds = (site: Site): boolean => (item ? countIn(site.lying, item.id) > 0 : !isEmpty(site.lying));
  const pile = (from ? [siteAt(context, from) ?? []].flat() : pilesBeside(context, placeOf(who))).find(holds);
  if (pile) return pile;
  throw new InvalidInput(
    `There is ${item ? `no ${item.name}` : 'nothing'} lying ${from ? `at ${cellName(from)}` : `within ${who.name}'s reach`}.`,
  );
}

const take = rule(TAKE, (context, { who, item, count, from }) => {
  const pile = pileFor(context, who, item, from);
  const place = { ...pile.at };
  const goods = item ? { [item.id]: count ?? countIn(pile.lying, item.id) } : { ...pile.lying };
  if (item && count !== undefined && count > countIn(pile.lying, item.id)) {
    throw new InvalidInput(
      `Only ${countIn(pile.lying, item.id)} ${item.name} lies at ${cellName(place)}, not ${count}.`,
    );
  }
  requireAble(context, who);
  context.require(
    isBeside(context, placeNear(context, who, place), place),
    `${cellName(place)} is out of ${who.name}'s reach.`,
  );
  governingRuleSet(context, who).handle(context, who);
  editSite(context, place, (site) => {
    for (const [itemId, taken] of Object.entries(goods)) addTo(site.lying, itemId, -taken);
  });
  gain(context, who, goods);
  context.tell('players', 'take', say`${who} picks up ${describeGoods(context, goods)}`);
});

export function gearActions(game: Game, character: Character): AvailableAction[] {
  const who = character.name;
  const piles = character.at ? pilesBeside(game, character.at) : [];
  const pickings = piles.flatMap(({ at, lying }) => {
    const [from, stacks] = [cellName(at), stacksOf(game, lying)];
    const each = stacks.map(({ item, count }) => ({
      label: `${stackOf(item.name, count)} at ${from}`,
      command: { ...commandFor(TAKE, { who, item: item.name, from }), map: at.map },
    }));
    const everything = { label: `Everything at ${from}`, command: { ...commandFor(TAKE, { who, from }), map: at.map } };
    return stacks.length > 1 ? [everything, ...each] : each;
  });
  return [
    {
      label: 'Pick up',
      cost: governingRuleSet(game, character).handlingCost(game, character),
      how: 'menu',
      partial: commandFor(TAKE, { who }),
      occasional: pickings.length === 0,
      choices: pickings,
      otherwise: 'Nothing lies within reach.',
    },
  ];
}

export const GEAR: Rule[] = [give, discard, equip, drop, take];
