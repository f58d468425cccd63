// Paying for overland actions, and getting AP back.

import { apText, requirePoints } from '#core/acting.ts';
import { isSurvivor, requireAble } from '#core/characters.ts';
import type { Play } from '#core/game.ts';
import { checkUnder, mapOf } from '#core/maps.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Character } from '#shared/records.ts';
import { RULINGS } from './rulings.ts';
import { costOf, type Skill } from './skills.ts';
import { isUnderAttack, placesUnderAttack } from './square.ts';
import { knows, OVERLAND, SURVIVOR } from './survivor.ts';

export function requireUnbeset(play: Play, character: Character): void {
  const { at, name } = character;
  if (at && isSurvivor(character) && isUnderAttack(play, at))
    play.require(false, `${name} is under attack: resolve the round at ${cellName(at)} first.`);
}

export function requireAwake(play: Play, character: Character): void {
  play.require(SURVIVOR.of(character).resting === null, `${character.name} is resting this turn.`);
}

/** The start of every action: the character can act, and pays. */
export function act(play: Play, character: Character, ap: number): void {
  const own = SURVIVOR.edit(character);
  checkUnder(play, character, OVERLAND);
  if (ap > 0) play.charge(apText(ap));
  requireAble(play, character);
  requireUnbeset(play, character);
  if (ap === 0) return;
  requireAwake(play, character);
  requirePoints(play, character, own.ap, ap);
  own.ap = Math.max(0, own.ap - ap);
  own.acted = true;
}

export function requireSkill(play: Play, character: Character, skill: Skill): void {
  play.require(knows(character, skill), `${character.name} does not have the ${skill} skill.`);
}

export function exercise(play: Play, character: Character, skill: Skill): void {
  requireSkill(play, character, skill);
  const cost = costOf(play, skill);
  act(play, character, cost);
  if (cost === 0) requireAwake(play, character);
}

/** The most AP that supplies can bring them back to. */
export function fullApOf(character: Character): number {
  const { maxAp, rested } = SURVIVOR.of(character);
  return maxAp + rested;
}

/** Answers how many came back. */
export function regain(character: Character, ap: number, most = fullApOf(character)): number {
  const own = SURVIVOR.edit(character);
  const gained = Math.max(0, Math.min(ap, most - own.ap));
  own.ap += gained;
  return gained;
}

export function restGainOf(character: Character): number {
  return knows(character, 'Improved Rest') ? 2 : 1;
}

export function endTurn(play: Play): void {
  const [place] = placesUnderAttack(play);
  if (place)
    play.require(false, `The horde at ${cellName(place)} on ${mapOf(play, place).name} has not had its round yet.`);
  const refills = RULINGS.ap.of(play) === 'refill';
  for (const character of play.all('character', ({ life }) => life !== 'dead')) {
    const own = SURVIVOR.edit(character);
    const gain = own.resting === 'ap' ? restGainOf(character) : 0;
    Object.assign(own, { rested: refills ? gain : 0, acted: false, resting: null });
    if (refills) own.ap = fullApOf(character);
    else regain(character, gain);
  }
}
