// A phrase with no known verb: what it names may still be an order.

import type { VerbTraits } from '#shared/commands/verb-traits.ts';
import {
  absorb,
  armsOf,
  type Clause,
  deedOf,
  follows,
  hasObject,
  isA,
  isAlike,
  isComplete,
  isConcrete,
  isCued,
  isGesture,
  isGift,
  isHostile,
  isMove,
  isTerse,
  mentions,
  rankedSenses,
  says,
} from './clause.ts';
import { goesOn } from './continuing.ts';
import * as english from './lexicon.ts';
import { RANK } from './passages.ts';
import { isPerson, type Phrase } from './sentences.ts';
import type { SoFar } from './so-far.ts';

/** With a word of story in it, only "to" and a place is evidence enough. Any other reading is offered. */
function implies<Verb extends VerbTraits>(
  soFar: SoFar<Verb>,
  clause: Clause<Verb>,
  { hasSubject, mood }: Phrase<Verb>,
): boolean {
  // "Drags himself to the door" and "leaves for F3" are moves.
  const isCarried = says(clause, english.REFLEXIVES) || says(clause, /^(leaves?|left|leaving)$/);
  const isGoing =
    isCarried &&
    hasObject(clause, 'place') &&
    says(clause, /^(to|into|for)$/) &&
    clause.names.every((name) => isA(name, 'self', 'place', 'ground'));
  const isOnward =
    clause.cells.length > 0 &&
    says(clause, /^(behind|carr(y|ies|ied|ying))$/) &&
    mentions(clause, 'foe', 'friend').length === 0 &&
    says(clause, /^(in|on)$/);

  const isCounted =
    clause.times !== undefined &&
    clause.tokens.some(({ kind, word }) => kind === 'times' && !/once|twice/.test(word)) &&
    mentions(clause, 'foe').some(({ lead }) => /^(at|on|into)$/.test(lead ?? ''));
  if (!isGoing && !isOnward && !isCounted && (isGesture(clause) || says(clause, english.DEEDS))) return false;
  // A medkit that goes to someone is used on them.
  const isHanded =
    mentions(clause, 'friend').some(({ lead }) => lead === 'to') &&
    !isCued(clause, { phrases: [], verbs: [], cues: 'medkit' });

  const senses = soFar.vocabulary.verbs.flatMap((verb) =>
    verb.implied && (isHanded || !isGift(verb)) ? { verb, isFaint: true, isBase: true } : [],
  );
  const verb = rankedSenses(clause, senses)[0]?.verb;
  const isAside =
    clause.joins.includes('hoping') ||
    (clause.joins.includes('because') && !isConcrete(clause)) ||
    (verb?.uses && clause.names.length > 0 && clause.names.every((name) => name.lead === 'for' && isA(name, 'item')));
  if (!verb || isAside || (mood === 'asked' && clause.cells.length === 0)) return false;
  const { tokens } = clause;
  const isPlain = isTerse(
    { ...clause, loose: clause.loose.filter((word) => !/^(scrapes?|cs)$/.test(word) || !clause.loose.includes('s')) },
    verb,
  );
  const isBound = tokens.some(
    ({ word }, index) =>
      (/^(to|into|onto|far)$/.test(word) &&
        tokens
          .slice(index + 1, index + 3)
          .some(
            (one) => one.kind === 'cell' || isA(one, 'place') || (isA(one, 'ground') && clause.cells.length > 0),
          )) ||
      (word === 'behind' && tokens.slice(index).some(({ kind }) => kind === 'cell')),
  );
  const isEntered = /^(in)?to$/.test(tokens[0]?.word ?? '') && clause.cells.length > 0;
  const isMeasured = clause.legs.some(({ far }) => far);
  const names = clause.names.filter((name) => !isA(name, 'self'));
  if (isMove({ verb })) {
    const isSomewhere = soFar.newCells(clause).length + clause.legs.length + mentions(clause, 'place').length > 0;
    if (!isSomewhere || (says(clause, /^(at|in|on|from|of)$/) && !isBound && !isEntered && !isMeasured)) return false;
  }
  const isSure = isMove({ verb })
    ? (isPlain || isBound || isEntered || isMeasured) &&
      mentions(clause, 'foe', 'item').every((name) => isA(name, 'ground'))
    : isPlain &&
      (hasObject(clause, 'foe') ||
        hasObject(clause, 'friend') ||
        says(clause, english.REFLEXIVES) ||
        says(clause, /^me$/) ||
        verb.standing === true ||
        (verb.uses !== undefined &&
          says(clause, /^of$/) &&
          clause.loose.some((word) => verb.cues?.split(' ').includes(word))) ||
        clause.rank === RANK.marked);
  const isAimed =
    mentions(clause, 'foe').length > 0 ||
    says(clause, english.FOES) ||
    clause.cells.length > 0 ||
    (isPlain && clause.times !== undefined);
  const isDone = deedOf(clause) === tokens.find((token) => !isA(token, 'self') && !english.SMALL_WORDS.has(token.word));
  clause.isLikely = isHostile({ verb })
    ? isAimed && mentions(clause, 'friend').every(({ describes }) => describes)
    : isMove({ verb })
      ? isDone &&
        clause.legs.length > 0 &&
        (names.length > 0 || (hasSubject && verb.stride !== undefined && !says(clause, /^(the|from)$/))) &&
        names.every((name) => name.lead && isA(name, 'ground', 'place'))
      : verb.isTelling ||
        (verb.cues?.includes('medkit') === true && hasObject(clause, 'friend') && says(clause, /^on$/));
  if (!isSure && !clause.isLikely && !hasSubject && clause.rank < RANK.marked && clause.cells.length === 0 && !isPlain)
    return false;
  if (isPlain && clause.rank === RANK.prose && !hasSubject) clause.rank = RANK.terse;
  if (isMove({ verb }) && says(clause, /^(we|everyone|everybody)$/)) clause.company = [];
  // "Me and Faye to the warehouse".
  const goers = tokens.slice(
    0,
    Math.max(
      0,
      tokens.findIndex(({ word }) => word === 'to'),
    ),
  );
  if (isMove({ verb }) && goers.length > 1 && goers.every(isPerson) && !goers.every((one) => isA(one, 'friend')))
    clause.company = names.splice(0, goers.filter((one) => isA(one, 'friend')).length);
  const order = Object.assign(clause, { verb, names, doubt: isSure ? undefined : ('implied' as const) });
  const { last } = soFar;
  if (last && soFar.orders.includes(last) && isAlike(last, order) && !isComplete(last)) absorb(last, order);
  else soFar.add(order);
  return true;
}

function looksLikeOrder<Verb extends VerbTraits>(
  soFar: SoFar<Verb>,
  clause: Clause<Verb>,
  { hasSubject, mood }: Phrase<Verb>,
): boolean {
  if (clause.rank === RANK.setAside) return false;
  const isReason = clause.joins.some((word) => /^(as|since|because|cos)$/.test(word)) && says(clause, /^(is|s|was)$/);
  if (soFar.newCells(clause).length > 0) return !isReason;
  const at = clause.tokens.findIndex(
    ({ word, kind }) =>
      (kind === 'word' || kind === 'verb') &&
      !english.SMALL_WORDS.has(word) &&
      !/^(tr(y|ies|ied)|attempts?|wants?|starts?|\w+ly)$/.test(word),
  );
  const [before, deed] = [clause.tokens[at - 1], clause.tokens[at]];
  if (!deed || english.DETERMINERS.has(before?.word ?? '') || mood === 'hedged') return false;
  const isOwn = hasSubject || follows(clause) || clause.rank === RANK.marked || at === 0;
  const isOfBody =
    english.POSSESSIVES.has(clause.tokens[at + 1]?.word ?? '') ||
    (/^(a|through|\w+self|out)$/.test(clause.tokens[at + 1]?.word ?? '') &&
      !isConcrete(clause) &&
      !says(clause, /^(fire|hole|trench|pit|window|door|way)$/) &&
      /^(light|lit|cut|br[eo]|fish|dig|dug|pour)/.test(deed.word));
  // "Jams the rifle under its chin", and "lights the Molotov".
  if (/^(jam|shov|push|li[gt])/.test(deed.word) && isA(clause.tokens[at + 2] ?? {}, 'weapon')) return false;
  const isMending = clause.joins.includes('to') && deed.word === 'fix' && says(clause, /^(cs|scrapes?)$/);
  if (isOwn && english.DEEDS.has(deed.word) && !isOfBody && !isMending) return true;
  if (mood !== 'plain' && mood !== 'conditional') return false;
  if (isGesture(clause)) return false;
  // A word that is not known, done to a foe or listed among orders.
  const isListed =
    soFar.last?.sentence === clause.sentence &&
    soFar.last.rank >= RANK.terse &&
    follows(clause) &&
    at === 0 &&
    !/(s|ing|ed)$/.test(deed.word);
  return isListed || (isOwn && (hasSubject || follows(clause)) && mentions(clause, 'foe').some(({ lead }) => !lead));
}

/** It goes on from the last order, implies one of its own, looks like one that cannot be read, or is story. */
export function takeVerbless<Verb extends VerbTraits>(
  soFar: SoFar<Verb>,
  clause: Clause<Verb>,
  phrase: Phrase<Verb>,
): void {
  const start = soFar.orders.length;
  // "Crawler, pistol" is one order.
  const { fragment } = soFar;
  const isFragment = isTerse(clause) && !phrase.hasSubject && clause.names.length === 1 && clause.cells.length === 0;
  const kinds = [fragment, clause].map((one) =>
    one && mentions(one, 'foe').length > 0 ? 'foe' : one && armsOf(one).length > 0 ? 'weapon' : '',
  );
  const isCount = isTerse(clause) && clause.times !== undefined && clause.names.length === 0 && kinds[0] === 'foe';
  const isBeside = fragment && clause.sentence - fragment.sentence <= 1;
  if (isBeside && (isCount || (isFragment && kinds.toSorted().join() === 'foe,weapon'))) absorb(clause, fragment);
  // In "crouch, then Raider, Raider" a foe's name is the whole order.
  const { attack } = soFar;
  const isListed =
    soFar.last && soFar.last.rank >= RANK.terse && clause.joins.includes('then') && !isHostile(soFar.last);
  if (isListed && kinds[1] === 'foe' && clause.tokens.length === 1 && phrase.mood === 'plain') {
    soFar.add({ ...clause, verb: attack, rank: RANK.terse });
    return;
  }
  // As it is in "Raider, Raider".
  if (
    fragment?.sentence === clause.sentence &&
    soFar.last &&
    kinds.join() === 'foe,foe' &&
    fragment.names[0]?.word === clause.tokens[0]?.word &&
    clause.tokens.length === 1
  ) {
    for (const one of [fragment, clause]) soFar.add({ ...one, verb: attack, rank: RANK.terse });
    soFar.fragment = undefined;
    return;
  }
  const [weapon] = mentions(clause, 'weapon');
  if (
    says(clause, /^(at|on)$/) &&
    says(clause, english.AIMING) &&
    (clause.cells.length > 0 || says(clause, english.FOES) || says(clause, /^(near|clos|fa?[ru]r?th)(er|est)$/)) &&
    phrase.mood === 'plain'
  )
    soFar.aim = clause;
  // "Use Medic to take a scrape off Arlo".
  const isWhom =
    clause.joins.includes('to') && soFar.last?.verb?.objects?.join() === 'friend' && !isComplete(soFar.last);
  const isDone = ((isTerse(clause) || isWhom) && goesOn(soFar, clause, phrase)) || implies(soFar, clause, phrase);
  soFar.fragment = isFragment && !isDone ? clause : undefined;
  if (!isDone && weapon && !weapon.describes && !says(clause, english.PUTTING_AWAY) && phrase.mood === 'plain')
    soFar.held = { weapon, sentence: clause.sentence };
  if (!isDone && looksLikeOrder(soFar, clause, phrase)) soFar.orders.push({ ...clause, doubt: 'unread' });
  else if (!isDone && (clause.times || clause.ap || clause.ifAble || says(clause, /^first$/)) && !isConcrete(clause))
    soFar.keepEarly({
      ...clause,
      tokens: isTerse(clause) || !says(clause, /^first$/) ? clause.tokens : [],
      loose: clause.loose.filter((word) => word === 'first'),
      names: [],
    });
  if (phrase.mood !== 'plain') for (const order of soFar.orders.slice(start)) order.doubt = 'unsure';
}
