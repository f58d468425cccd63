import type { VerbTraits } from '#shared/commands/verb-traits.ts';
import {
  absorb,
  armsOf,
  type Clause,
  follows,
  isA,
  isAlike,
  isComplete,
  isConcrete,
  isCued,
  isGift,
  isHostile,
  isMove,
  isRepeat,
  isTerse,
  mentions,
  says,
} from './clause.ts';
import * as english from './lexicon.ts';
import { RANK } from './passages.ts';
import { headOf, type Phrase } from './sentences.ts';
import type { SoFar } from './so-far.ts';
import { agree, differInArms } from './weighing.ts';

/** "She swings at him, slashing wildly" and "time to move: I run to F2" are each one action. */
function retells<Verb extends VerbTraits>(clause: Clause<Verb>, last: Clause<Verb>): boolean {
  if (!agree(last, clause) || last.doubt === 'unsure' || clause.doubt === 'unsure' || clause.ifAble) return false;
  // "Shoot shoot shoot".
  if (
    clause.rank >= RANK.terse &&
    clause.said?.word === last.said?.word &&
    clause.tokens.length === 1 &&
    clause.sentence === last.sentence &&
    clause.joins.length === 0
  )
    return false;
  const isLabel = clause.faces.length > 0 && !isConcrete(clause) && !says(clause, /^again$/);
  const isOwed =
    last.faces.length === 0 ||
    last.faces.length < 2 * (last.times ?? 0) ||
    clause.tokens.some(({ word }) => english.ROLL.has(word) && isHostile(last) && last.faces.length % 2 === 1);
  if (isLabel && isOwed && !(clause.joins.includes('then') && !last.times)) return true;
  if (isComplete(last) && differInArms(last, clause)) return false;
  // "Treat Tilly, using the medkit".
  if (/^(using|with)$/.test(clause.tokens[0]?.word ?? '') && !follows(clause) && clause.sentence === last.sentence)
    return true;
  // "Charge the door (batter)".
  const isGloss =
    clause.sentence - last.sentence <= (isHostile(last) || isMove(last) || last.rank !== RANK.prose ? 0 : 1);
  if (clause.joins.join() === '(' && isGloss && !isRepeat(clause) && last.faces.length === 0) return true;
  // "Tackle him and tie him up".
  if (
    clause.verb?.verbs[0] === 'detain' &&
    clause.sentence === last.sentence &&
    clause.joins.join() === 'and' &&
    !isRepeat(clause) &&
    !clause.times
  )
    return true;
  if (isRepeat(clause) || clause.joins.includes('then') || (clause.faces.length > 0 && last.faces.length > 0))
    return false;
  if (isMove(clause) && last.doubt !== 'implied')
    return (
      !isComplete(last) ||
      !isComplete(clause) ||
      (clause.joins.includes('to') && clause.legs.length === 0) ||
      (clause.sentence === last.sentence &&
        /ing$/.test(clause.said?.word ?? '') &&
        clause.cells.length + clause.legs.length === 0)
    );
  if (clause.rank !== last.rank && Math.max(clause.rank, last.rank) === RANK.marked) return false;
  if (clause.times && !last.times && !isConcrete(clause) && !follows(clause)) return true;
  const isSameWord = clause.said?.word.slice(0, 3) === last.said?.word.slice(0, 3);
  if (clause.verb?.objects && !isHostile(clause)) return !isComplete(clause) || !isComplete(last);
  const isListed = clause.rank >= RANK.terse && last.rank >= RANK.terse && isComplete(last);
  const isProse = clause.rank === RANK.prose && last.rank === RANK.prose;
  if (isListed || (isSameWord && isComplete(last))) return false;
  return !isComplete(last) || (isProse && !(clause.times && last.times)) || !isConcrete(clause);
}

function merge<Verb extends VerbTraits>(last: Clause<Verb>, clause: Clause<Verb>): void {
  const takesOver =
    (clause.verb?.args || last.doubt === 'implied' || (!isComplete(last) && isComplete(clause))) && !last.verb?.args;
  if (takesOver) Object.assign(last, { verb: clause.verb, said: clause.said, doubt: clause.doubt });
  if (!isComplete(last) && last.sentence !== clause.sentence && !says(last, english.DISTANCES)) last.strays = [];
  last.rank = Math.max(last.rank, clause.rank);
  absorb(last, { ...clause, doubt: undefined });
}

export function takeAction<Verb extends VerbTraits>(
  soFar: SoFar<Verb>,
  clause: Clause<Verb>,
  { mood, hasSubject }: Phrase<Verb>,
): void {
  const { last } = soFar;
  const isWaiting = clause.verb?.verbs.length === 0;
  // "Same move" after a correction leaves the move as it was.
  if (soFar.drafts.length > 0 && says(clause, /^(same|unchanged|stands)$/) && !isConcrete(clause) && !isHostile(clause))
    return;
  // "(move + hunt)" sums up what has been told.
  if (
    soFar.isBracketed &&
    (clause.tokens.length === 1 || (isMove(clause) && !isConcrete(clause) && clause.times)) &&
    soFar.latest(
      (one) =>
        isAlike(one, clause) &&
        one.sentence === clause.sentence &&
        (one.tokens.length > 2 || isMove(one)) &&
        !one.doubt,
    )
  )
    return;
  if (mood === 'hedged' && !isConcrete(clause) && !says(clause, /^(maybe|perhaps|might|probably)$/)) return;
  if (mood !== 'plain' && isWaiting) return;
  // "Shoot it, to get it off Wren" says why.
  const isWhy =
    (clause.tokens[0]?.word === 'to' ||
      clause.joins.includes('to') ||
      (soFar.isBracketed && /s$/.test(clause.said?.word ?? ''))) &&
    clause.said?.senses?.every(({ isFaint }) => isFaint) &&
    clause.cells.length + clause.legs.length + mentions(clause, 'place', 'item', 'weapon').length === 0;
  if (
    isWhy &&
    last?.sentence === clause.sentence &&
    isComplete(last) &&
    !isMove(last) &&
    last.verb?.verbs[0] !== 'equip' &&
    last.verb?.objects?.[0] !== 'item'
  ) {
    last.tokens = [...last.tokens, ...clause.tokens];
    return;
  }
  if (mood === 'hedged') clause.doubt = 'story';
  else if (mood !== 'plain' && !clause.verb?.standing) clause.doubt = 'unsure';
  // "Wait for him to come closer, then shoot" is a condition.
  if (
    last?.verb?.verbs.length === 0 &&
    last.sentence === clause.sentence &&
    last.said?.word.startsWith('wait') &&
    says(last, /^for$/)
  )
    clause.doubt ??= 'unsure';
  if (
    says(clause, /^me$/) &&
    !isHostile(clause) &&
    !isMove(clause) &&
    !clause.company &&
    last?.sentence !== clause.sentence &&
    (!isTerse(clause) || soFar.namesFriend || says(clause, /^(please|pls|plz)$/) || clause.verb?.objects) &&
    clause.tokens[headOf(clause.tokens).length + 1]?.word === 'me'
  )
    clause.doubt ??= 'another';
  if (last && soFar.orders.includes(last) && retells(clause, last)) {
    merge(last, clause);
    return;
  }
  const isAimless = !isComplete(clause) && !isConcrete(clause) && clause.rank === RANK.prose;
  const isOfThings = clause.verb?.objects && !isHostile(clause) && !isMove(clause);
  if (isAimless && !hasSubject && !isTerse(clause) && (isOfThings || !/ing$/.test(clause.said?.word ?? ''))) return;
  soFar.add(clause);
}

/** A "not" explains itself, unless it takes back an order that was given. */
export function takeDenial<Verb extends VerbTraits>(soFar: SoFar<Verb>, clause: Clause<Verb>): void {
  // "I go for him, but not this turn".
  const isPutOff =
    !clause.verb &&
    clause.names.length === 0 &&
    says(clause, /^(yet|now|turn|round|today)$/) &&
    isTerse({ ...clause, loose: clause.loose.filter((word) => word !== 'yet') });
  if (isPutOff && soFar.last?.sentence === clause.sentence) soFar.last.doubt ??= 'unsure';
  const isCorrecting = soFar.drafts.length > 0 && soFar.orders.length === 0;
  const given = soFar.latest((one) => agree(one, clause));
  const isSameTarget = clause.cells.length + mentions(clause, 'foe').length > 0;
  if (given && !isCorrecting && isSameTarget && !isRepeat(clause)) given.doubt ??= 'changed';
  else if (given && isCorrecting) given.doubt ??= 'changed';
  const gap = headOf(clause.tokens).length - clause.tokens.findLastIndex(({ word }) => english.DENIALS.has(word));
  if (clause.verb && isSameTarget && gap > 5) soFar.add({ ...clause, doubt: 'unsure' });
}

/** What others do is story. It is asked about where it could be an order given for them, or under another name. */
export function takeAnothers<Verb extends VerbTraits>(
  soFar: SoFar<Verb>,
  clause: Clause<Verb>,
  { subject, mood, tokens }: Phrase<Verb>,
): void {
  // "Marisol can have my medkit".
  const gift = soFar.vocabulary.verbs.find(isGift);
  const isGiven =
    mentions(clause, 'item', 'weapon').length > 0 &&
    says(clause, /^my$/) &&
    tokens.some(({ word }) => /^(have|gets?|takes?)$/.test(word));
  if (
    subject === 'friend' &&
    gift &&
    isGiven &&
    mentions(clause, 'friend').length > 0 &&
    /^(plain|hedged)$/.test(mood)
  ) {
    soFar.add({ ...clause, verb: gift, doubt: tokens.some(({ word }) => word === 'can') ? undefined : 'implied' });
    return;
  }
  // "Frank is worse off, so he gets the medkit".
  const isFriendMeant = subject === 'friend' || (says(clause, /^(he|she)$/) && isA(clause.hints[0] ?? {}, 'friend'));
  if (
    isFriendMeant &&
    mood === 'plain' &&
    mentions(clause, 'item').length > 0 &&
    tokens.some(({ word }) => word === 'gets')
  ) {
    soFar.orders.push({ ...clause, verb: undefined, doubt: 'unread' });
    return;
  }
  // "The biter gets four bullets".
  const attack = soFar.vocabulary.verbs.find((verb) => verb.implied && isHostile({ verb }));
  const isDealt =
    subject === 'foe' && mood === 'plain' && tokens.some(({ word }) => /^(gets?|receives?|eats)$/.test(word));
  if (attack && isDealt && (clause.times || isCued(clause, attack) || armsOf(clause).length > 0)) {
    const isSure = clause.times !== undefined && !says(clause, /^(at|off|me|in)$/);
    soFar.add({ ...clause, verb: attack, said: undefined, doubt: isSure ? undefined : 'implied' });
    return;
  }
  if (mood !== 'plain' || subject === 'foe') return;
  const isAdvice =
    subject === 'friend' &&
    (!clause.said || clause.said.senses?.some(({ isBase }) => isBase) || /(ing|ed)$/.test(clause.said.word));
  const isAimed =
    soFar.newCells(clause).length > 0 ||
    (clause.verb && mentions(clause, 'foe', 'place').length + clause.legs.length > 0);
  const isGoing = clause.verb ?? tokens.some(({ word }, index) => word === 'to' && tokens[index + 1]?.kind === 'cell');
  if (isAdvice || !isAimed || !isGoing || (subject === 'stranger' && soFar.latest((one) => agree(one, clause)))) return;
  soFar.orders.push({ ...clause, doubt: subject === 'friend' ? 'another' : 'implied' });
}
