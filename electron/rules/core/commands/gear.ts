import { commandFor } from '#shared/commands/command.ts';
import { DISCARD, DROP, EQUIP, GIVE, TAKE } from '#shared/commands/core.ts';
import { cellName } from '#shared/grid/cell.ts';
import { Mistake } from '#shared/problems.ts';
import type { Character, Item, Place, Site } from '#shared/records.ts';
import { stackOf } from '#shared/words.ts';
import { rule } from '../arguments.ts';
import { governingRuleSet } from '../campaign.ts';
import { leaveOnGround, requireAble } from '../characters.ts';
import { CORE_RULINGS } from '../core-rulings.ts';
import type { Game, Offer, Play, Rule } from '../game.ts';
import { editSite, isBeside, placeNear, placeOf, placesAround, siteAt } from '../maps.ts';
import { addTo, countIn, describeGoods, gain, isEmpty, stacksOf, surrender } from '../packs.ts';
import { say } from '../say.ts';
import { inPrivate } from '../visibility.ts';

const FREE = { rulings: [CORE_RULINGS.freeHands] };

const give = rule(GIVE, (play, { who, item, count = 1 }) => {
  gain(play, who, { [item.id]: count });
  play.tell('give', say`${who} gets ${stackOf(item.name, count)}`, inPrivate(who));
});

const discard = rule(DISCARD, (play, { who, item, count = 1 }) => {
  surrender(play, who, { [item.id]: count });
  play.tell('discard', say`${who} loses ${stackOf(item.name, count)}`, inPrivate(who));
});

const equip = rule(EQUIP, (play, { who, weapon }) => {
  if (weapon && countIn(who.pack, weapon.id) === 0) throw new Mistake(`${who.name} has no ${weapon.name}.`);
  if (weapon && !weapon.weapon) throw new Mistake(`${weapon.name} is not a weapon.`);
  requireAble(play, who);
  who.inHand = weapon?.id ?? null;
  play.tell('equip', weapon ? say`${who} readies the ${weapon.name}` : say`${who} goes bare-handed`, FREE);
});

const drop = rule(DROP, (play, { who, item, count = 1 }) => {
  const place = placeOf(who);
  surrender(play, who, { [item.id]: count });
  requireAble(play, who);
  leaveOnGround(play, who, place, { [item.id]: count });
  play.tell('drop', say`${who} drops ${stackOf(item.name, count)} at ${cellName(place)}`, FREE);
});

/** Their own cell first. */
function pilesBeside(game: Game, place: Place): Site[] {
  const sites = [place, ...placesAround(game, place)].flatMap((near) => siteAt(game, near) ?? []);
  return sites.filter((site) => !isEmpty(site.lying));
}

function pileFor(play: Play, who: Character, item: Item | undefined, from: Place | undefined): Site {
  const holds = (site: Site): boolean => (item ? countIn(site.lying, item.id) > 0 : !isEmpty(site.lying));
  const pile = (from ? [siteAt(play, from) ?? []].flat() : pilesBeside(play, placeOf(who))).find(holds);
  if (pile) return pile;
  throw new Mistake(
    `There is ${item ? `no ${item.name}` : 'nothing'} lying ${from ? `at ${cellName(from)}` : `within ${who.name}'s reach`}.`,
  );
}

const take = rule(TAKE, (play, { who, item, count, from }) => {
  const pile = pileFor(play, who, item, from);
  const place = { ...pile.at };
  const goods = item ? { [item.id]: count ?? countIn(pile.lying, item.id) } : { ...pile.lying };
  if (item && count !== undefined && count > countIn(pile.lying, item.id)) {
    throw new Mistake(`Only ${countIn(pile.lying, item.id)} ${item.name} lies at ${cellName(place)}, not ${count}.`);
  }
  requireAble(play, who);
  play.require(isBeside(play, placeNear(play, who, place), place), `${cellName(place)} is out of ${who.name}'s reach.`);
  governingRuleSet(play, who).handle(play, who);
  editSite(play, place, (site) => {
    for (const [itemId, taken] of Object.entries(goods)) addTo(site.lying, itemId, -taken);
  });
  gain(play, who, goods);
  play.tell('take', say`${who} picks up ${describeGoods(play, goods)}`);
});

export function gearOffers(game: Game, character: Character): Offer[] {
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
