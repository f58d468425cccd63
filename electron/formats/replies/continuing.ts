import type { VerbTraits } from '#shared/commands/verb-traits.ts';
import {
  absorb,
  armsOf,
  type Clause,
  follows,
  isA,
  isAtFoe,
  isComplete,
  isHostile,
  isMove,
  isRepeat,
  isTerse,
  mentions,
  says,
} from './clause.ts';
import * as english from './lexicon.ts';
import type { Phrase } from './sentences.ts';
import type { SoFar } from './so-far.ts';

/** Items after one of these go together: "out of cloth and fuel". */
const LIST_LEADS = /^(with|using|for|from|out)$/;

function repeat<Verb extends VerbTraits>(
  soFar: SoFar<Verb>,
  last: Clause<Verb>,
  clause: Clause<Verb>,
  isAimed: boolean,
): boolean {
  const hasThing = mentions(clause, 'item', 'weapon', 'recipe').length > 0;
  const kept = last.names.filter((name) =>
    isA(name, 'item', 'weapon', 'recipe') ? !hasThing && !name.describes : !isAimed,
  );
  if (isAimed && says(clause, /^same$/)) clause.times ??= last.times;
  if (says(clause, /^each$/)) last.times ??= clause.times;
  // In "the bandit and the lookout twice", the first may be meant twice too.
  else if (
    isAimed &&
    !last.times &&
    (clause.times ?? 1) > 1 &&
    clause.joins.join() === 'and' &&
    clause.tokens[0]?.kind !== 'times'
  )
    last.doubt ??= 'unsure';
  const legs = isAimed || !isMove(last) ? clause.legs : last.legs;
  const cells = isAimed || isMove(last) ? clause.cells : last.cells;
  const { doubt, rank, company, isLikely } = last;
  // "Toss the grenade at him, pistol the other" is no second throw.
  const verb = hasThing && isHostile(last) ? soFar.attack : last.verb;
  soFar.add({ ...clause, verb, doubt, rank, company, isLikely, legs, cells, names: [...clause.names, ...kept] });
  return true;
}

/** ", twice", ", with my rifle", "and the lookout", "then C3" and "again". */
export function goesOn<Verb extends VerbTraits>(
  soFar: SoFar<Verb>,
  clause: Clause<Verb>,
  { endsSentence }: Phrase<Verb>,
): boolean {
  const { last } = soFar;
  if (!last?.verb) return false;
  // "Two rounds at that guy" goes on from nothing but an attack.
  if (!isHostile(last) && isAtFoe(clause)) return false;
  const isNear = last.sentence === clause.sentence;
  const isCorrecting = !soFar.orders.includes(last);
  const isPlaced = clause.cells.length + clause.legs.length + mentions(clause, 'place').length > 0;
  const people = mentions(clause, 'foe', 'friend');
  const things = mentions(clause, 'item', 'weapon', 'recipe');
  const isAimed =
    people.length > 0 ||
    (says(clause, /^me$/) && says(clause, /^(for|on)$/) && !isHostile(last)) ||
    says(clause, english.REFLEXIVES) ||
    says(clause, /^(other|nearest|closest)$/);
  const isFurther = follows(clause) || isRepeat(clause) || isCorrecting;
  const extend = (): boolean => {
    absorb(last, clause);
    return true;
  };

  if (!isPlaced && !isAimed && things.length === 0) {
    if (
      isRepeat(clause) &&
      !says(clause, /^(sorry|here|this)$/) &&
      (follows(clause) || !says(clause, /^(time|second|third|2nd|3rd)$/))
    )
      // "Goes to the shop and does the same there".
      return repeat(
        soFar,
        (isMove(last) && last.legs.length === 0 && soFar.latest((one) => one.verb?.rolls === true && !isMove(one))) ||
          last,
        clause,
        false,
      );
    if (!clause.times && !clause.ap && !clause.ifAble && clause.strays.length === 0) return false;
    // "Make it three".
    const count = clause.tokens.find(({ kind }) => kind === 'number')?.value;
    if (isCorrecting && count && last.times && !clause.times) Object.assign(clause, { times: count, strays: [] });
    else if (isCorrecting && !clause.times) return false;
    if (isCorrecting && clause.times) return repeat(soFar, last, clause, false);
    const leads =
      follows(clause) ||
      (clause.ifAble && clause.joins.at(-1) !== '(' && !endsSentence) ||
      (!isNear && !Number.isFinite(clause.times));
    return !leads && extend();
  }
  // "Medkit (self)".
  const isPatient = says(clause, english.REFLEXIVES) || mentions(clause, 'self', 'friend').length > 0;
  if (
    isNear &&
    !isFurther &&
    isPatient &&
    !isPlaced &&
    things.length === 0 &&
    last.doubt === 'implied' &&
    isTerse(last) &&
    !last.verb.objects
  ) {
    last.doubt = undefined;
    return extend();
  }
  // "The thing that is reaching for her, the Attendant".
  const isNaming =
    isNear &&
    !isFurther &&
    isHostile(last) &&
    !clause.times &&
    !isPlaced &&
    last.cells.length + mentions(last, 'foe').length === 0;
  if (isNaming && mentions(clause, 'foe').length > 0) return extend();
  // "All at the bandit".
  if (isHostile(last) && !isComplete(last) && says(clause, /^(all|both)$/))
    for (const other of soFar.orders.filter((one) => one !== last && isHostile(one) && !isComplete(one)))
      absorb(other, clause);
  const isOtherKind = !isHostile(last) && !isMove(last) && mentions(clause, 'foe').length > 0;
  if (!isCorrecting && !isComplete(last) && !isOtherKind && clause.sentence - last.sentence <= 2) return extend();
  if (isPlaced) {
    const isGloss =
      isNear &&
      !isFurther &&
      (clause.legs.length === 0 ||
        (isMove(last) &&
          last.legs.length === 0 &&
          !clause.cells.length &&
          !clause.names.length &&
          (last.cells.length === 0 || clause.joins.includes('(')))) &&
      (last.cells.length === 0 || clause.cells.length === 0);
    const isLeg =
      isNear && isMove(last) && last.legs.length > 0 && clause.legs.length > 0 && !clause.joins.includes('then');
    const isHeading = (!isMove(last) || last.cells.length > 0) && !last.verb.shifts && says(clause, /^(to|into)$/);
    if (isMove(last) && last.cells.join() === soFar.vocabulary.here) return extend();
    // "E4, scavenge, E3, scavenge".
    const isOnward = last.verb.isDoneThere && clause.joins.join() === ',' && soFar.latest(isMove) !== undefined;
    if ((isGloss && !isHeading && !isOnward) || isLeg) return extend();
    return isMove(last) && (isNear || isFurther) && repeat(soFar, last, clause, true);
  }
  const lead = things[0]?.lead ?? last.names.findLast((name) => isA(name, 'item') && name.lead)?.lead ?? '';
  const isItsWeapon =
    isHostile(last) &&
    mentions(clause, 'weapon').length > 0 &&
    (isNear ||
      says(clause, /^(with|using|weapon|both|all|each)$/) ||
      (clause.tokens.length === 1 &&
        (!last.said || (clause.sentence === last.sentence + 1 && armsOf(last).length === 0))));
  // "Shotgun both times".
  if (isItsWeapon && !isAimed && says(clause, /^(both|all|each)$/))
    for (const other of soFar.orders.filter((one) => one !== last && isHostile(one) && armsOf(one).length === 0))
      absorb(other, clause);
  const isOwnAttack = follows(clause) && says(clause, /^(him|it|her|them)$/);
  if (
    !isAimed &&
    !isCorrecting &&
    !isRepeat(clause) &&
    !isOwnAttack &&
    (isItsWeapon || (isNear && LIST_LEADS.test(lead)))
  )
    return extend();
  if (!isNear && !isFurther && !clause.times && !says(clause, english.ORDINALS) && clause.faces.length === 0)
    return false;
  if (isHostile(last)) return mentions(clause, 'friend', 'item').length === 0 && repeat(soFar, last, clause, isAimed);
  if (isMove(last) || mentions(clause, 'foe').length > 0) return false;
  if (isAimed && !isFurther && mentions(last, 'friend').length === 0) return extend();
  if (last.verb.verbs[0] === 'use' && isAimed) return false;
  const takesThings = last.verb.objects !== undefined;
  return (things.length > 0 ? takesThings : isFurther) && repeat(soFar, last, clause, isAimed);
}
