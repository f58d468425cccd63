// Paying for overland actions, and getting AP back.

import type { RuleContext } from '#engine/context.ts';
import { mapOf } from '#engine/places.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Character } from '#shared/model/records.ts';
import { checkUnder } from '#world/board/board.ts';
import { apText, requirePoints } from '#world/characters/acting.ts';
import { isSurvivor, requireAble } from '#world/characters/characters.ts';
import { RULINGS } from './rulings.ts';
import { costOf, type Skill } from './skills.ts';
import { isUnderAttack, placesUnderAttack } from './square.ts';
import { knows, OVERLAND, SURVIVOR } from './survivor.ts';

export function requireUnbeset(context: RuleContext, character: Character): void {
  const { at, name } = character;
  if (at && isSurvivor(character) && isUnderAttack(context, at))
    context.require(false, `${name} is under attack: resolve the round at ${cellName(at)} first.`);
}

export function requireAwake(context: RuleContext, character: Character): void {
  context.require(SURVIVOR.of(character).resting === null, `${character.name} is resting this turn.`);
}

/** The start of every action: the character can act, and pays. */
export function act(context: RuleContext, character: Character, ap: number): void {
  const own = SURVIVOR.edit(character);
  checkUnder(context, character, OVERLAND);
  if (ap > 0) context.charge(apText(ap));
  requireAble(context, character);
  requireUnbeset(context, character);
  if (ap === 0) return;
  requireAwake(context, character);
  requirePoints(context, character, own.ap, ap);
  own.ap = Math.max(0, own.ap - ap);
  own.acted = true;
}

export function requireSkill(context: RuleContext, character: Character, skill: Skill): void {
  context.require(knows(character, skill), `${character.name} does not have the ${skill} skill.`);
}

export function exercise(context: RuleContext, character: Character, skill: Skill): void {
  requireSkill(context, character, skill);
  const cost = costOf(context, skill);
  act(context, character, cost);
  if (cost === 0) requireAwake(context, character);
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

export function endTurn(context: RuleContext): void {
  const [place] = placesUnderAttack(context);
  if (place)
    context.require(
      false,
      `The horde at ${cellName(place)} on ${mapOf(context, place).name} has not had its round yet.`,
    );
  const refills = RULINGS.ap.of(context) === 'refill';
  for (const character of context.all('character', ({ life }) => life !== 'dead')) {
    const own = SURVIVOR.edit(character);
    const gain = own.resting === 'ap' ? restGainOf(character) : 0;
    Object.assign(own, { rested: refills ? gain : 0, acted: false, resting: null });
    if (refills) own.ap = fullApOf(character);
    else regain(character, gain);
  }
}
