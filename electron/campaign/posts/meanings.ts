// From one order to the commands that it may mean, by filling the verb's own spec with whatever the text bears out.

import { findNamed } from '#engine/lookup.ts';
import type { Command, Param, Spec } from '#shared/commands/command.ts';
import { cellName } from '#shared/grid/cell.ts';
import { placesAround } from '#world/board/board.ts';
import { countIn, weaponInHand } from '#world/characters/packs.ts';
import {
  isA,
  isElided,
  isHostile,
  isRepeat,
  type Mention,
  mentions,
  says,
  THINGS,
} from '../../formats/replies/clause.ts';
import { BODY, FOES, SMALL_WORDS } from '../../formats/replies/lexicon.ts';
import { groupMeant, inSight, peopleMeant } from './people.ts';
import {
  type Candidate,
  equally,
  inTurn,
  namesOf,
  type Order,
  type Reading,
  Unclear,
  wordingsOf,
} from './vocabulary.ts';
import { cellsMeant, shiftMeant } from './whereabouts.ts';

const MOST_READINGS = 24;
const ANY_WEAPON = /^(gun|firearm|blade|weapon)$/;
const MANNER =
  /^(might|strength|teeth|eyes|hands?|heart|breath|back|weight|good|free|left|right|usual|trusty|old|whole|full)$/;
const UNKNOWN_WEAPON = /^(knife|bow|crossbow|sword|bat|club|spear|pipe|rock|stick|wrench|shovel|chainsaw)$/;

export interface Meant {
  command: Command;
  weight: number;
  remark?: string;
}

/** The item that is acted on. One that follows "for" is a price or a hope, and "it" is the last that was named. */
function mainItem(order: Order): Mention | undefined {
  const named = mentions(order, 'item', 'weapon');
  const isUnsaid = order.verb?.objects?.length === 1 && order.tokens.length === 1;
  const hinted =
    says(order, THINGS) || isUnsaid || isElided(order)
      ? order.hints.find((hint) => isA(hint, 'item', 'weapon'))
      : undefined;
  return (
    named.find(({ lead }) => lead !== 'for') ??
    (order.verb?.args?.skill ? named[0] : undefined) ??
    (hinted && { ...hinted, amount: undefined })
  );
}

export function itemMeant(order: Order): string | undefined {
  const item = mainItem(order);
  return item && namesOf(item, 'item', 'weapon')[0];
}

/** "With my crossbow", when there is no such thing. */
function namesUnknownWeapon({ tokens, loose }: Order): boolean {
  const isOwnThing = tokens.some(({ kind, word }, index) => {
    const lead = `${tokens[index - 2]?.word} ${tokens[index - 1]?.word}`;
    const isKnown =
      SMALL_WORDS.has(word) ||
      MANNER.test(word) ||
      BODY.has(word) ||
      ANY_WEAPON.test(word) ||
      /^fists?$|^bare$/.test(word);
    return kind === 'word' && /^(with|using) (my|his|her)$/.test(lead) && !isKnown;
  });
  return isOwnThing || loose.some((word) => UNKNOWN_WEAPON.test(word));
}

/** The one that is named, else the one in hand, else whichever they carry that fits the verb. The one in hand is left out. */
function weaponsMeant(reading: Reading, key: string, { optional }: Param): Candidate[] {
  const { game, who, order } = reading;
  const inHand = weaponInHand(game, who);
  const carried = game.all('item', ({ id, weapon }) => weapon && countIn(who.pack, id) > 0);
  const isCarried = (name?: string): boolean => carried.some((one) => one.name === name);
  // A bullet is shot, whatever the verb.
  const shooting =
    says(order, /^(bullet|slug|shell)s?$/) && wordingsOf(game, who).find(({ phrases }) => phrases.includes('shoot'));
  const suits = (name?: string): boolean =>
    (shooting || order.verb)?.suits?.(findNamed(game, 'item', name ?? '') ?? null) !== false;
  const isTheFoes = (mention: Mention): boolean => {
    const [name] = namesOf(mention, 'weapon');
    const isHeld =
      isHostile(order) &&
      !mention.isOwn &&
      inSight(reading).some((one) => one.side !== 'player' && weaponInHand(game, one)?.name === name);
    return isHeld && (mention.describes === true || !isCarried(name));
  };
  const weapons = mentions(order, 'weapon').filter((one) => !isTheFoes(one));
  // "Swap the pistol for the rifle".
  const chosen = (!isHostile(order) && weapons.find(({ lead }) => lead === 'for' || lead === 'to')) || weapons[0];
  const isThrown = order.verb?.objects?.includes('weapon') === true;
  const named = chosen ? namesOf(chosen, 'weapon')[0] : isThrown ? itemMeant(order) : undefined;
  const question = new Unclear('With which weapon?', key, [...carried.map(({ name }) => name), 'none']);
  const answer = (names: (string | undefined)[]): Candidate[] =>
    equally(names.map((name) => (optional && name === inHand?.name ? undefined : name)));
  if (named && !suits(named) && !order.said?.word.startsWith('hit')) throw question;
  if (named) return answer([named]);
  if (says(order, /^(fists?|unarmed|barehanded|bare)$/)) return equally(['none']);
  if (namesUnknownWeapon(order)) throw question;
  const isWithIt = order.tokens.some(
    ({ word }, index) =>
      word === 'it' &&
      (order.tokens[index - 1]?.word === 'with' ||
        (order.tokens[index - 1] === order.said && mentions(order, 'foe').length > 0) ||
        (mentions(order, 'foe').length > 0 &&
          order.tokens.slice(index + 1, index + 3).some((one) => /^(at|on|into)$/.test(one.word))) ||
        (order.tokens[index - 1] === order.said && says(order, /^(at|on)$/) && says(order, FOES))),
  );
  const [meant] = isWithIt ? [...order.hints.flatMap((hint) => namesOf(hint, 'weapon')), reading.lastTaken] : [];
  if (meant) return answer([meant]);
  if (
    isRepeat(order) &&
    isCarried(reading.lastWeapon) &&
    suits(reading.lastWeapon) &&
    !order.held &&
    !findNamed(game, 'item', reading.lastWeapon ?? '')?.usedUp
  )
    return answer([reading.lastWeapon]);
  const [held] = order.held ? namesOf(order.held, 'weapon') : [];
  if (isCarried(held) && suits(held)) return answer([held]);
  // A weapon is picked up to be used.
  const taken = carried.find(({ name, usedUp }) => name === reading.lastTaken && !usedUp);
  if (taken && isHostile(order) && !isThrown && suits(taken.name)) return answer([taken.name]);
  const kinds = order.tokens.some(({ word }, at) => word === 'barrels' && at > 0)
    ? carried.filter(({ name }) => /shotgun/i.test(name))
    : says(order, /^(gun|firearm)$/)
      ? carried.filter(({ name }) => /pistol|rifle|gun/i.test(name))
      : says(order, /^blade$/)
        ? carried.filter(({ name }) => /machete|axe|knife/i.test(name))
        : undefined;
  if (optional && suits(inHand?.name) && (!kinds || kinds.some(({ id }) => id === inHand?.id)))
    return answer([undefined]);
  const fitting = (kinds ?? carried).filter(({ name, usedUp }) => suits(name) && usedUp === isThrown);
  if (fitting.length !== 1 || (isThrown && !kinds)) throw question;
  return answer(fitting.map(({ name }) => name));
}

/** By its name, by what it makes, or by what it is made of: "boil the dirty water". */
function recipesMeant({ game, order }: Reading): string[] {
  const [named] = order.names.flatMap((mention) => namesOf(mention, 'recipe'));
  if (named) return [named];
  const item = findNamed(game, 'item', itemMeant(order) ?? '');
  const having = (part: 'inputs' | 'outputs'): string[] =>
    game.all('recipe', (recipe) => countIn(recipe[part], item?.id ?? '') > 0).map(({ name }) => name);
  return having('outputs').length > 0 ? having('outputs') : having('inputs');
}

/** How many of the item that is acted on. */
export function amountMeant({ game, who, order }: Reading): number | undefined {
  const amount = mainItem(order)?.amount;
  if (amount !== Number.POSITIVE_INFINITY) return amount;
  return countIn(who.pack, findNamed(game, 'item', itemMeant(order) ?? '')?.id ?? '') || 1;
}

function priceMeant(order: Order, key: string): string | undefined {
  const price = mentions(order, 'item', 'weapon').filter(({ lead }) => lead === 'for');
  if (price.some(({ amount }) => amount === Number.POSITIVE_INFINITY)) throw new Unclear('For how many?', key);
  const stacks = price.map((item) =>
    [namesOf(item, 'item', 'weapon')[0], item.amount !== 1 && item.amount].filter(Boolean).join('*'),
  );
  return stacks.join(',') || undefined;
}

function candidatesFor(reading: Reading, key: string, param: Param): Candidate[] {
  const { game, who, order } = reading;
  const isSaid = (name: string): boolean =>
    order.verb?.flags?.[name]
      ?.split(' ')
      .some((flag) => order.tokens.some(({ word }) => word.split(' ').includes(flag))) === true;
  switch (param.type) {
    case 'character':
      return param.optional && mentions(order, 'friend').length === 0 ? [] : peopleMeant(reading, key);
    case 'characters':
      return equally([order.names.map((one) => namesOf(one, 'friend')[0] ?? who.name).join(',') || undefined]);
    case 'cell': {
      if (order.verb?.shifts) return shiftMeant(reading, key);
      const cells = cellsMeant(reading, key);
      if (key === 'from' && cells.length === 0 && who.at)
        return inTurn([undefined, ...placesAround(game, who.at).map(cellName)]);
      const isHere =
        param.optional &&
        order.cells.length === 0 &&
        who.at &&
        cells.some(({ value }) => who.at && value === cellName(who.at));
      return isHere ? [] : cells;
    }
    case 'item':
      // "The gun" is whichever the rules allow.
      if (!mainItem(order) && says(order, ANY_WEAPON))
        return equally(game.all('item', ({ weapon, usedUp }) => weapon && !usedUp).map(({ name }) => name));
      return order.verb?.seeks &&
        !order.verb.args?.skill &&
        (mainItem(order)?.lead || mentions(order, 'item', 'weapon').length === 0)
        ? []
        : equally([itemMeant(order)]);
    case 'weapon':
      return weaponsMeant(reading, key, param);
    case 'recipe':
      return equally(recipesMeant(reading));
    case 'goods':
      return equally([priceMeant(order, key)]);
    case 'count': {
      // With no count, all of a pile is taken.
      const amount = amountMeant(reading);
      return amount === undefined || (amount === 1 && order.verb?.verbs[0] !== 'take') ? [] : equally([String(amount)]);
    }
    case 'flag':
      return isSaid(key) ? equally(['on']) : [];
    case 'choice':
      return param.optional ? [] : inTurn((param.choices ?? []).filter(isSaid).concat(order.verb?.usually ?? []));
    default:
      return [];
  }
}

/** Best first. */
export function commandsMeant(reading: Reading, spec: Spec): Meant[] {
  const { who, order } = reading;
  const actors = spec.params.who?.type === 'characters' ? groupMeant(reading).join(',') : who.name;
  const given: Command['args'] = { who: actors, ...order.verb?.args };
  let all: Meant[] = [{ command: { verb: spec.verb, args: {} }, weight: 0 }];
  for (const [key, param] of Object.entries(spec.params)) {
    const found = (key in given ? equally([given[key]]) : candidatesFor(reading, key, param)).filter(
      ({ value }) => value !== undefined || param.optional,
    );
    if (found.length === 0 && !param.optional)
      throw new Unclear(param.type === 'character' ? 'Who is meant?' : `It does not say which ${param.type}.`);
    if (found.length > 0)
      all = all.flatMap(({ command, weight, remark }) =>
        found.map((one) => ({
          command: one.value === undefined ? command : { ...command, args: { ...command.args, [key]: one.value } },
          weight: weight + one.weight,
          remark: remark ?? one.remark,
        })),
      );
  }
  return all.sort((a, b) => b.weight - a.weight).slice(0, MOST_READINGS);
}
