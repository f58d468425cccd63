// A combat round: weapons, then Close Scrapes, then noise.

import { type Pairs, rule } from '#engine/arguments.ts';
import type { Game, Rule, RuleContext } from '#engine/context.ts';
import { modifiersFor, modulesOf } from '#engine/in-force.ts';
import { isNone, named } from '#engine/lookup.ts';
import type { Circumstances, Stat } from '#engine/modifiers.ts';
import { samePlace } from '#engine/places.ts';
import { ifParty, names, say } from '#engine/say.ts';
import { returns, spec } from '#shared/commands/command.ts';
import { CELL, WHO, WITH } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import { cellName } from '#shared/grid/cell.ts';
import { distance } from '#shared/grid/squares.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Character, Item } from '#shared/model/records.ts';
import type { Part } from '#shared/model/totals.ts';
import { type Total, totalOf } from '#shared/model/totals.ts';
import { listOf } from '#shared/words.ts';
import { figuresAt, placeNear, placesAround } from '#world/board/board.ts';
import { wield } from '#world/characters/acting.ts';
import { isAble, isSurvivor, kill, noteMoment } from '#world/characters/characters.ts';
import { requireGoods, weaponInHand } from '#world/characters/packs.ts';
import { ifSeenAt, vision } from '#world/vision/vision.ts';
import { exercise } from './acting.ts';
import { checkForZombies, stealthOf } from './hordes.ts';
import { checkInfection } from './infection.ts';
import { tellLevel } from './levelling.ts';
import { RULINGS } from './rulings.ts';
import { ROWS, type Skill, skillParam } from './skills.ts';
import {
  campAt,
  checkInTown,
  defendersAt,
  isUnderAttack,
  setHorde,
  setMeeting,
  squareAt,
  zombiesText,
} from './square.ts';
import { isWildFighting, levelOf, OVERLAND_STATS, SURVIVOR, sharpest, statOf } from './survivor.ts';
import { groundAt } from './terrain.ts';
import { classOf, isOutOfAmmo, weaponModifiers } from './weapons.ts';

interface RoundResult {
  outcome: 'scraped' | 'cleared' | 'held';
  horde: number;
}

export const DEFEND = spec({
  verb: 'defend',
  summary: "Resolve a horde's round against everyone on its square",
  params: { cell: CELL },
  fields: 'NAME=WEAPON…',
  result: returns<RoundResult>(),
});
export const FIGHT = spec({
  verb: 'fight',
  summary: 'Attack a horde on a square beside, alone and with no noise (1 AP)',
  params: { who: WHO, cell: CELL, with: WITH, skill: skillParam(ROWS.fight) },
  result: returns<RoundResult>(),
});

interface Combatant {
  character: Character;
  weapon: Item | null;
  /** The skills that add a d6 each. */
  bonuses: Skill[];
  toughness: Total;
}

const SCRAPE_ORDER = ['hands', 'melee', 'ranged'];

/** Weapons and camps. */
export function overlandModifiers(
  game: Game,
  character: Character,
  asked: Stat,
  { weapon = null, shelter }: Circumstances,
): Part[] | undefined {
  if (asked === OVERLAND_STATS.weapon) return weaponModifiers(game, character, weapon);
  return asked === OVERLAND_STATS.toughness && shelter ? [{ label: 'camp', value: campAt(game, shelter) }] : undefined;
}

export function toughnessOf(game: Game, character: Character, shelter?: Place): Total {
  return totalOf(
    { label: 'TT', value: SURVIVOR.of(character).tt },
    ...modifiersFor(game, character, OVERLAND_STATS.toughness, { shelter }),
  );
}

export function bonusesOf(game: Game, character: Character, horde: Place): Skill[] {
  const bonuses: (Skill | false)[] = [
    isWildFighting(game, character) && 'Wilderness Fighter',
    SURVIVOR.of(character).ace && samePlace(character.at, horde) && 'City Ace',
  ];
  return bonuses.filter((skill) => skill !== false);
}

function combatant(
  context: RuleContext,
  character: Character,
  chosen: Item | null | undefined,
  place: Place,
  shelter: Place | undefined,
): Combatant {
  const weapon = chosen === undefined ? weaponInHand(context, character) : chosen;
  if (chosen) requireGoods(context, character, { [chosen.id]: 1 });
  return {
    character,
    weapon,
    bonuses: bonusesOf(context, character, place),
    toughness: toughnessOf(context, character, shelter),
  };
}

/** Removes zombies from the horde, and answers how many there really were to remove. */
function cutDown(context: RuleContext, place: Place, character: Character, most: number): number {
  const { horde } = squareAt(context, place);
  const kills = Math.max(0, Math.min(most, horde));
  setHorde(context, place, horde - kills);
  SURVIVOR.edit(character).kills += kills;
  return kills;
}

/** Step 1, for one of them. Their `weapon` becomes what was really rolled. */
function rollWeapon(context: RuleContext, place: Place, fighter: Combatant): void {
  const { character, weapon: chosen, bonuses } = fighter;
  const isEmptyGun = chosen !== null && isOutOfAmmo(context, character, chosen);
  const weapon = isEmptyGun ? null : chosen;
  fighter.weapon = weapon;
  if (weapon) wield(context, character, weapon);

  const { name, count, sides } = classOf(weapon);
  const modifiers = modifiersFor(context, character, OVERLAND_STATS.weapon, { weapon });
  let total = context.roll({
    label: weapon?.name ?? name,
    by: character,
    count,
    sides,
    modifiers,
    guide: 'How many zombies it kills',
  }).total;
  for (const skill of bonuses)
    total += context.roll({ label: skill, by: character, sides: 6, guide: 'How many more it kills' }).total;
  const { horde } = squareAt(context, place);
  const drawn =
    name === 'explosive'
      ? context.roll({ label: 'drawn in', sides: 6, guide: 'How many zombies the blast draws' }).total
      : 0;
  if (drawn > 0) setHorde(context, place, horde + drawn);
  const kills = cutDown(context, place, character, Math.min(total, horde));
  const armed = weapon ? `the ${weapon.name}` : `bare hands${isEmptyGun ? `, the ${chosen.name} being empty` : ''}`;
  context.tell(
    'players',
    'kills',
    say`${character} kills ${kills || 'none'} with ${armed}${drawn > 0 ? `, and the blast draws ${drawn} more` : ''}`,
    [RULINGS.damageBonus, ...(bonuses.length > 0 ? [RULINGS.bonusDice] : []), ...(isEmptyGun ? [RULINGS.ammo] : [])],
  );
  if (kills > 0) noteMoment(context, { when: 'hit', self: character, item: weapon });
}

/** Step 2. Answers whether anyone was scraped. */
function takeScrapes(context: RuleContext, place: Place, fighters: Combatant[]): boolean {
  const exposure = ({ weapon }: Combatant): number => SCRAPE_ORDER.indexOf(classOf(weapon).range);
  const inOrder = fighters.toSorted(
    (a, b) =>
      exposure(a) - exposure(b) || statOf(context, a.character, 'ss').value - statOf(context, b.character, 'ss').value,
  );
  let anyone = false;
  for (const { character, toughness } of inOrder) {
    const { horde } = squareAt(context, place);
    if (horde <= toughness.value) continue;
    const own = SURVIVOR.edit(character);
    const kills = cutDown(
      context,
      place,
      character,
      isAble(context, character) ? statOf(context, character, 'ba').value : 0,
    );
    own.scrapes += 1;
    anyone = true;
    const odds = `${horde} against TT ${toughness.parts
      .filter(({ secret }) => !secret)
      .map(({ label, value }, index) => (index === 0 ? value : `${value} ${label}`))
      .join(' + ')}`;
    context.tell(
      'players',
      'scrape',
      say`${character} takes a Close Scrape${ifParty(character, ` (${odds})`)}${kills > 0 ? ` and kills ${kills} more` : ''}`,
    );
    checkInfection(context, character);
    noteMoment(context, { when: 'hurt', self: character });
  }
  return anyone;
}

/** Step 3: all eight checks are one sentence. */
function checkForNoise(context: RuleContext, place: Place, by: Character): void {
  const drawn: string[] = [];
  const dry = placesAround(context, place).filter((one) => groundAt(context, one).name !== 'water');
  for (const near of modulesOf(context).reduce((some, { stirredBy }) => stirredBy?.(context, some) ?? some, dry)) {
    const size = checkForZombies(context, near, {
      label: cellName(near),
      by,
      stealth: stealthOf(context, by),
      batch: 'noise',
    });
    if (size) drawn.push(`${drawn.length === 0 ? zombiesText(size) : size} to ${cellName(near)}`);
  }
  context.tell(
    vision(context).sees(by) ? 'players' : 'gm',
    'noise',
    say`The noise draws ${listOf(drawn) || 'nothing'}`,
    [RULINGS.noise],
  );
}

/** What does not divide evenly goes to those who had fewest. */
function shareKills(group: readonly Character[], before: readonly number[]): void {
  const owns = group
    .map((one, index) => ({ own: SURVIVOR.edit(one), had: before[index] ?? 0 }))
    .sort((a, b) => a.had - b.had);
  const total = owns.reduce((sum, { own, had }) => sum + own.kills - had, 0);
  for (const [index, { own, had }] of owns.entries())
    own.kills = had + Math.floor(total / owns.length) + Number(index < total % owns.length);
}

/** Steps 1 and 2. */
function round(
  context: RuleContext,
  place: Place,
  fighters: Combatant[],
  scrapes: boolean,
): { outcome: RoundResult['outcome']; loud: boolean } {
  const levels = fighters.map(({ character }) => levelOf(character));
  const before = fighters.map(({ character }) => SURVIVOR.of(character).kills);
  let loud = false;
  for (const fighter of fighters) {
    if (squareAt(context, place).horde === 0) break;
    if (isAble(context, fighter.character) || context.forced) rollWeapon(context, place, fighter);
    else fighter.weapon = null;
    loud ||= classOf(fighter.weapon).loud === true;
  }
  const scraped = scrapes && takeScrapes(context, place, fighters);
  const { horde } = squareAt(context, place);
  const outcome = context.settle(scraped ? 'scraped' : horde === 0 ? 'cleared' : 'held');
  const left =
    horde === 0
      ? `${cellName(place)} is clear`
      : `${zombiesText(horde)} ${horde === 1 ? 'is' : 'are'} left at ${cellName(place)}`;
  context.tell(ifSeenAt(context, place), 'horde', say`${left}`);
  if (horde === 0)
    for (const risen of figuresAt(context, place).filter(({ life }) => life === 'undead')) kill(context, risen);
  if (modulesOf(context).some(({ sharesKills }) => sharesKills?.(context)))
    shareKills(
      fighters.map(({ character }) => character),
      before,
    );
  for (const [index, { character }] of fighters.entries()) tellLevel(context, character, levels[index] ?? 0);
  return { outcome, loud };
}

function checkHorde(game: Game, place: Place): number {
  checkInTown(game, place);
  const { horde } = squareAt(game, place);
  if (horde === 0) throw new InvalidInput(`There is no horde at ${cellName(place)}.`);
  return horde;
}

function weaponsChosen(context: RuleContext, place: Place, pairs: Pairs): Map<string, Item | null> {
  const chosen = new Map<string, Item | null>();
  for (const [name, weapon] of pairs) {
    const character = named(context, 'character', name);
    if (!isSurvivor(character) || !samePlace(character.at, place))
      throw new InvalidInput(`${character.name} is not defending ${cellName(place)}.`);
    if (chosen.has(character.id)) throw new InvalidInput(`${character.name} is given two weapons.`);
    chosen.set(character.id, isNone(weapon) ? null : named(context, 'item', weapon));
  }
  return chosen;
}

export function defendAt(context: RuleContext, place: Place, pairs: Pairs): RoundResult {
  const horde = checkHorde(context, place);
  const defenders = defendersAt(context, place);
  const [first] = defenders;
  if (!first) throw new InvalidInput(`Nobody is at ${cellName(place)} to defend it.`);
  context.aim({
    title: `Defend ${cellName(place)} against ${horde}`,
    hope: { outcome: 'scraped', stake: 'that someone is scraped' },
  });
  const chosen = weaponsChosen(context, place, pairs);
  context.require(isUnderAttack(context, place), `The horde at ${cellName(place)} has had its round this turn.`);

  const fighters = defenders.map((character) => combatant(context, character, chosen.get(character.id), place, place));
  context.tell(
    'players',
    'horde',
    say`${zombiesText(horde)} ${horde === 1 ? 'attacks' : 'attack'} ${names(defenders)} at ${cellName(place)}`,
    [RULINGS.attacks],
  );
  const { outcome, loud } = round(context, place, fighters, true);
  setMeeting(context, place, false);
  for (const module of modulesOf(context)) module.onRound?.(context, place, defenders, horde);
  if (loud) checkForNoise(context, place, sharpest(context, first, defenders));
  return { outcome, horde: squareAt(context, place).horde };
}

const defend = rule(DEFEND, (context, { cell }, pairs) => defendAt(context, cell, pairs));

const fight = rule(FIGHT, (context, { who, cell: place, with: chosen, skill = 'Fight' }) => {
  const from = placeNear(context, who, place);
  const horde = checkHorde(context, place);
  context.aim({
    title: `${skill}: ${zombiesText(horde)} at ${cellName(place)}`,
    trace: [from, place],
    hope: { outcome: 'cleared', stake: 'to clear it unhurt' },
  });
  exercise(context, who, skill);
  context.require(distance(from, place) === 1, `Fight is against a horde on a square beside ${who.name}'s own.`);
  const fighter = combatant(context, who, chosen, place, RULINGS.campInFights.of(context) ? from : undefined);
  if (skill !== 'Fight') fighter.bonuses.unshift(skill);
  context.tell(
    'players',
    'fight',
    say`${who} takes on ${zombiesText(horde)} at ${cellName(place)}${skill === 'Fight' ? '' : `, with ${skill}`}`,
    [RULINGS.fight],
  );
  const { outcome } = round(context, place, [fighter], skill !== 'Sniper');
  if (skill !== 'Sniper') for (const module of modulesOf(context)) module.onRound?.(context, place, [who], horde);
  return { outcome, horde: squareAt(context, place).horde };
});

export const COMBAT: Rule[] = [defend, fight];
