// Puts the dice of a reply with the actions that they are for, in the order that the rules will ask for them.

import { ROLL } from './lexicon.ts';
import { type Clause, isNamed, isPerson, type VerbTraits } from './phrase.ts';

/** An attack takes two dice under every rule set that has targets. */
const DICE_TO_A_TRY = 2;

export function hasFaces({ faces, defences }: Clause<unknown>): boolean {
  return faces.length + defences.length > 0;
}

/** The phrase only gives dice for that action. With a word that is not known, it must speak of rolling. */
export function isDiceFor(phrase: Clause<unknown>, action: Clause<unknown> | undefined, self: string): boolean {
  if (phrase.verb || phrase.cells.length > 0 || phrase.loose.includes('again')) return false;
  const isRolling = phrase.diceNamed > 0 || phrase.loose.some((word) => ROLL.has(word));
  const isOfAction = phrase.names.every(
    (name) => isPerson(name) && (isNamed(name, self) || action?.names.some(({ word }) => word === name.word)),
  );
  return isOfAction && (hasFaces(phrase) || phrase.diceNamed > 0) && (isRolling || phrase.strange.length === 0);
}

export function addDice(action: Clause<unknown>, dice: Clause<unknown>): void {
  action.faces.push(...dice.faces);
  action.defences.push(...dice.defences);
  action.strange.push(...dice.strange);
  action.diceNamed += dice.diceNamed;
  action.words += `, ${dice.words}`;
}

/** Each attack die is followed by its defence die. */
function pairUp(action: Clause<unknown>): void {
  const { faces, defences, diceNamed } = action;
  const isUneven = defences.length > 0 && defences.length !== faces.length;
  const isTotal = hasFaces(action) && faces.length + defences.length < diceNamed;
  if (isUneven || isTotal) action.doubt ??= 'dice';
  action.faces = faces.flatMap((face, index) => [face, ...defences.slice(index, index + 1)]);
  action.defences = [];
}

/** Deals one list of dice over several attacks, if it has just enough for them all. */
function deal(faces: number[], actions: Clause<VerbTraits>[]): boolean {
  const needs = actions.map(({ times = 1 }) => times * DICE_TO_A_TRY);
  if (!actions.every(({ verb }) => verb?.hostile) || needs.reduce((sum, one) => sum + one) !== faces.length)
    return false;
  const rest = [...faces];
  for (const [index, action] of actions.entries()) action.faces = rest.splice(0, needs[index]);
  return true;
}

/** The dice of those in `apart` came in a sentence of their own, so they may be for an earlier action too. */
export function settleDice<Verb extends VerbTraits>(clauses: Clause<Verb>[], apart: ReadonlySet<Clause<Verb>>): void {
  let without: Clause<Verb>[] = [];
  for (const action of clauses.filter(({ verb }) => verb)) {
    pairUp(action);
    if (!action.verb?.rolls) continue;
    if (!hasFaces(action)) {
      without.push(action);
      continue;
    }
    const sharers = [...without, action];
    if (without.length > 0 && !deal(action.faces, sharers) && apart.has(action))
      for (const one of sharers) one.doubt ??= 'dice';
    without = [];
  }
}
