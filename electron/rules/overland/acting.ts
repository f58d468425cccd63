// Paying for overland actions, and getting AP back.

import type { Game, RuleContext } from '#engine/context.ts';
import { mapOf, placeOf } from '#engine/places.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Character } from '#shared/model/records.ts';
import { checkUnder, figures } from '#world/board/board.ts';
import { apText, requirePoints } from '#world/characters/acting.ts';
import { isSurvivor, requireAble } from '#world/characters/characters.ts';
import type { Passing } from '#world/characters/hooks.ts';
import { RULINGS } from './rulings.ts';
import { costOf, type Skill } from './skills.ts';
import { isUnderAttack, placesUnderAttack, squareAt } from './square.ts';
import { apOf, knows, OVERLAND, SURVIVOR } from './survivor.ts';

export function roundOwedBy(game: Game, character: Character): string | undefined {
  const { at, name } = character;
  return at && isSurvivor(character) && isUnderAttack(game, at)
    ? `${name} is under attack: resolve the round at ${cellName(at)} first.`
    : undefined;
}

export function requireUnbeset(context: RuleContext, character: Character): void {
  const reason = roundOwedBy(context, character);
  if (reason) context.require(false, reason);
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
  const left = apOf(context, character);
  requirePoints(context, character, left, ap);
  own.ap -= Math.min(left, ap);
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

/** A short turn of another game may pass meanwhile. */
export function objectsToTime(game: Game, { seconds, turnOf: whose }: Passing): string | undefined {
  const where = (place: Place): string => `The horde at ${cellName(place)} on ${mapOf(game, place).name}`;
  const isLong = whose !== OVERLAND && seconds >= RULINGS.turnLength.of(game);
  const [owed] = placesUnderAttack(game);
  if (owed && (isLong || whose === undefined || whose === OVERLAND)) return `${where(owed)} has not had its round yet.`;
  const [beset] = isLong
    ? figures(game, (one) => isSurvivor(one) && one.at !== null && squareAt(game, one.at).horde > 0)
    : [];
  return beset && `${where(placeOf(beset))} attacks ${beset.name} each turn. End the turns one by one, or move away.`;
}

export function endTurn(context: RuleContext): void {
  const refills = RULINGS.ap.of(context) === 'refill';
  for (const character of context.all('character', ({ life }) => life !== 'dead')) {
    const own = SURVIVOR.edit(character);
    const gain = own.resting === 'ap' ? restGainOf(character) : 0;
    Object.assign(own, { rested: refills && gain > 0 ? own.rested + gain : 0, acted: false, resting: null });
    if (refills) own.ap = fullApOf(character);
    else regain(character, gain);
  }
}
