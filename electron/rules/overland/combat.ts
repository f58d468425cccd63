// A combat round: weapons, then Close Scrapes, then noise.

import { wield } from '#core/acting.ts';
import { type Pairs, rule } from '#core/arguments.ts';
import { isAble, isSurvivor } from '#core/characters.ts';
import type { Game, Play, Result, Rule } from '#core/game.ts';
import { isNone, named } from '#core/lookup.ts';
import { placeNear, placesAround, samePlace } from '#core/maps.ts';
import { lose, requireGoods, weaponInHand } from '#core/packs.ts';
import { AMMO } from '#core/ruled-items.ts';
import { ifParty, names, say } from '#core/say.ts';
import { ifSeenAt, isSeen } from '#core/visibility.ts';
import { spec } from '#shared/commands/command.ts';
import { CELL, WHO, WITH } from '#shared/commands/core.ts';
import { cellName } from '#shared/grid/cell.ts';
import { distance } from '#shared/grid/squares.ts';
import { Mistake } from '#shared/problems.ts';
import type { Character, Item, Place } from '#shared/records.ts';
import { type Total, totalOf } from '#shared/totals.ts';
import { listOf } from '#shared/words.ts';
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
import { isWildFighting, levelOf, SURVIVOR, sharpest } from './survivor.ts';
import { groundAt } from './terrain.ts';
import { classOf, isOutOfAmmo, modifiersFor, takesAmmo } from './weapons.ts';

export const DEFEND = spec({
  verb: 'defend',
  summary: "Resolve a horde's round against everyone on its square",
  params: { cell: CELL },
  fields: 'NAME=WEAPON…',
});
export const FIGHT = spec({
  verb: 'fight',
  summary: 'Attack a horde on a square beside, alone and with no noise (1 AP)',
  params: { who: WHO, cell: CELL, with: WITH, skill: skillParam(ROWS.fight) },
});

interface Combatant {
  character: Character;
  weapon: Item | null;
  /** The skills that add a d6 each. */
  bonuses: Skill[];
  toughness: Total;
}

const SCRAPE_ORDER = ['hands', 'melee', 'ranged'];

export function toughnessOf(character: Character, camp: number): Total {
  return totalOf({ label: 'TT', value: SURVIVOR.of(character).tt }, { label: 'camp', value: camp });
}

export function bonusesOf(game: Game, character: Character, horde: Place): Skill[] {
  const bonuses: (Skill | false)[] = [
    isWildFighting(game, character) && 'Wilderness Fighter',
    SURVIVOR.of(character).ace && samePlace(character.at, horde) && 'City Ace',
  ];
  return bonuses.filter((skill) => skill !== false);
}

function combatant(
  play: Play,
  character: Character,
  chosen: Item | null | undefined,
  place: Place,
  camp: number,
): Combatant {
  const weapon = chosen === undefined ? weaponInHand(play, character) : chosen;
  if (chosen) requireGoods(play, character, { [chosen.id]: 1 });
  return { character, weapon, bonuses: bonusesOf(play, character, place), toughness: toughnessOf(character, camp) };
}

/** Removes zombies from the horde, and answers how many there really were to remove. */
function cutDown(play: Play, place: Place, character: Character, most: number): number {
  const { horde } = squareAt(play, place);
  const kills = Math.max(0, Math.min(most, horde));
  setHorde(play, place, horde - kills);
  SURVIVOR.edit(character).kills += kills;
  return kills;
}

/** Step 1, for one of them. Their `weapon` becomes what was really rolled. */
function rollWeapon(play: Play, place: Place, fighter: Combatant): void {
  const { character, weapon: chosen, bonuses } = fighter;
  const isEmptyGun = chosen !== null && isOutOfAmmo(play, character, chosen);
  const weapon = isEmptyGun ? null : chosen;
  fighter.weapon = weapon;
  if (weapon) wield(play, character, weapon);
  if (weapon && takesAmmo(weapon)) lose(play, character, { [AMMO]: RULINGS.ammo.of(play) });
  const { name, count, sides } = classOf(weapon);
  const modifiers = modifiersFor(play, character, weapon);
  let total = play.roll({
    label: weapon?.name ?? name,
    by: character,
    count,
    sides,
    modifiers,
    guide: 'How many zombies it kills',
  }).total;
  for (const skill of bonuses)
    total += play.roll({ label: skill, by: character, sides: 6, guide: 'How many more it kills' }).total;
  const { horde } = squareAt(play, place);
  const drawn =
    name === 'explosive'
      ? play.roll({ label: 'drawn in', sides: 6, guide: 'How many zombies the blast draws' }).total
      : 0;
  if (drawn > 0) setHorde(play, place, horde + drawn);
  const kills = cutDown(play, place, character, Math.min(total, horde));
  const armed = weapon ? `the ${weapon.name}` : `bare hands${isEmptyGun ? `, the ${chosen.name} being empty` : ''}`;
  play.tell(
    'kills',
    say`${character} kills ${kills || 'none'} with ${armed}${drawn > 0 ? `, and the blast draws ${drawn} more` : ''}`,
    {
      rulings: [
        RULINGS.damageBonus,
        ...(bonuses.length > 0 ? [RULINGS.bonusDice] : []),
        ...(isEmptyGun ? [RULINGS.ammo] : []),
      ],
    },
  );
}

/** Step 2. Answers whether anyone was scraped. */
function takeScrapes(play: Play, place: Place, fighters: Combatant[]): boolean {
  const exposure = ({ weapon }: Combatant): number => SCRAPE_ORDER.indexOf(classOf(weapon).range);
  const inOrder = fighters.toSorted(
    (a, b) => exposure(a) - exposure(b) || SURVIVOR.of(a.character).ss - SURVIVOR.of(b.character).ss,
  );
  let anyone = false;
  for (const { character, toughness } of inOrder) {
    const { horde } = squareAt(play, place);
    if (horde <= toughness.value) continue;
    const own = SURVIVOR.edit(character);
    const kills = cutDown(play, place, character, isAble(play, character) ? own.ba : 0);
    own.scrapes += 1;
    anyone = true;
    const odds = `${horde} against TT ${toughness.parts.map(({ label, value }, index) => (index === 0 ? value : `${value} ${label}`)).join(' + ')}`;
    play.tell(
      'scrape',
      say`${character} takes a Close Scrape${ifParty(character, ` (${odds})`)}${kills > 0 ? ` and kills ${kills} more` : ''}`,
    );
    checkInfection(play, character);
  }
  return anyone;
}

/** Step 3: all eight checks are one sentence. */
function makeNoise(play: Play, place: Place, by: Character): void {
  const drawn: string[] = [];
  for (const near of placesAround(play, place).filter((one) => groundAt(play, one).name !== 'water')) {
    const size = checkForZombies(play, near, { label: cellName(near), by, stealth: stealthOf(by), batch: 'noise' });
    if (size) drawn.push(`${drawn.length === 0 ? zombiesText(size) : size} to ${cellName(near)}`);
  }
  play.tell('noise', say`The noise draws ${listOf(drawn) || 'nothing'}`, {
    rulings: [RULINGS.noise],
    ...(isSeen(play, by) ? {} : { audience: 'gm' }),
  });
}

/** Steps 1 and 2. */
function round(play: Play, place: Place, fighters: Combatant[], scrapes: boolean): { outcome: string; loud: boolean } {
  const levels = fighters.map(({ character }) => levelOf(character));
  let loud = false;
  for (const fighter of fighters) {
    if (squareAt(play, place).horde === 0) break;
    if (isAble(play, fighter.character) || play.forced) rollWeapon(play, place, fighter);
    else fighter.weapon = null;
    loud ||= classOf(fighter.weapon).loud === true;
  }
  const scraped = scrapes && takeScrapes(play, place, fighters);
  const { horde } = squareAt(play, place);
  const outcome = play.settle(scraped ? 'scraped' : horde === 0 ? 'cleared' : 'held');
  const left =
    horde === 0
      ? `${cellName(place)} is clear`
      : `${zombiesText(horde)} ${horde === 1 ? 'is' : 'are'} left at ${cellName(place)}`;
  play.tell('horde', say`${left}`, ifSeenAt(play, place));
  for (const [index, { character }] of fighters.entries()) tellLevel(play, character, levels[index] ?? 0);
  return { outcome, loud };
}

function checkHorde(game: Game, place: Place): number {
  checkInTown(game, place);
  const { horde } = squareAt(game, place);
  if (horde === 0) throw new Mistake(`There is no horde at ${cellName(place)}.`);
  return horde;
}

function weaponsChosen(play: Play, place: Place, pairs: Pairs): Map<string, Item | null> {
  const chosen = new Map<string, Item | null>();
  for (const [name, weapon] of pairs) {
    const character = named(play, 'character', name);
    if (!isSurvivor(character) || !samePlace(character.at, place))
      throw new Mistake(`${character.name} is not defending ${cellName(place)}.`);
    if (chosen.has(character.id)) throw new Mistake(`${character.name} is given two weapons.`);
    chosen.set(character.id, isNone(weapon) ? null : named(play, 'item', weapon));
  }
  return chosen;
}

export function defendAt(play: Play, place: Place, pairs: Pairs): Result {
  const horde = checkHorde(play, place);
  const defenders = defendersAt(play, place);
  const [first] = defenders;
  if (!first) throw new Mistake(`Nobody is at ${cellName(place)} to defend it.`);
  play.aim({
    title: `Defend ${cellName(place)} against ${horde}`,
    hope: { outcome: 'scraped', stake: 'that someone is scraped' },
  });
  const chosen = weaponsChosen(play, place, pairs);
  play.require(isUnderAttack(play, place), `The horde at ${cellName(place)} has had its round this turn.`);
  const camp = campAt(play, place);
  const fighters = defenders.map((character) => combatant(play, character, chosen.get(character.id), place, camp));
  play.tell(
    'horde',
    say`${zombiesText(horde)} ${horde === 1 ? 'attacks' : 'attack'} ${names(defenders)} at ${cellName(place)}`,
    { rulings: [RULINGS.attacks] },
  );
  const { outcome, loud } = round(play, place, fighters, true);
  setMeeting(play, place, false);
  if (loud) makeNoise(play, place, sharpest(first, defenders));
  return { outcome, horde: squareAt(play, place).horde };
}

const defend = rule(DEFEND, (play, { cell }, pairs) => defendAt(play, cell, pairs));

const fight = rule(FIGHT, (play, { who, cell: place, with: chosen, skill = 'Fight' }) => {
  const from = placeNear(play, who, place);
  const horde = checkHorde(play, place);
  play.aim({
    title: `${skill}: ${zombiesText(horde)} at ${cellName(place)}`,
    trace: [from, place],
    hope: { outcome: 'cleared', stake: 'to clear it unhurt' },
  });
  exercise(play, who, skill);
  play.require(distance(from, place) === 1, `Fight is against a horde on a square beside ${who.name}'s own.`);
  const fighter = combatant(play, who, chosen, place, RULINGS.campInFights.of(play) ? campAt(play, from) : 0);
  if (skill !== 'Fight') fighter.bonuses.unshift(skill);
  play.tell(
    'fight',
    say`${who} takes on ${zombiesText(horde)} at ${cellName(place)}${skill === 'Fight' ? '' : `, with ${skill}`}`,
    { rulings: [RULINGS.fight] },
  );
  return { outcome: round(play, place, [fighter], skill !== 'Sniper').outcome, horde: squareAt(play, place).horde };
});

export const COMBAT: Rule[] = [defend, fight];
