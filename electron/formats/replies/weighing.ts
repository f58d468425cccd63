// Decides which of the actions that a reply speaks of are its orders: marked ones outrank story, and a correction what it corrects.

import type { VerbTraits } from '#shared/commands/verb-traits.ts';
import {
  absorb,
  armsOf,
  type Clause,
  follows,
  isAlike,
  isComplete,
  isConcrete,
  isHostile,
  isMove,
  isRepeat,
  isTerse,
  mentions,
  says,
} from './clause.ts';
import { DEEDS } from './lexicon.ts';
import { RANK } from './passages.ts';

type Any = Clause<VerbTraits>;

const FORGONE =
  /^(could|would|wanted|wish\w*|thought|consider\w*|tempted|longed|itch\w+|dream\w*|part|instinct|almost|nearly|intended|planned|waste)$/;

function targetsOf(order: Any): string[] {
  if (isMove(order)) return order.cells;
  return mentions(order, isHostile(order) ? 'foe' : 'friend').flatMap(({ meanings }) =>
    meanings.map(({ name }) => name),
  );
}

/** One of them names no target, or both name the same. */
export function agree(a: Any, b: Any): boolean {
  const [these, those] = [targetsOf(a), targetsOf(b)];
  return isAlike(a, b) && (these.length === 0 || those.length === 0 || these.some((one) => those.includes(one)));
}

/** A shot and a stab are two attacks, as are those with two weapons. */
export function differInArms(a: Any, b: Any): boolean {
  const [[one], [other]] = [armsOf(a), armsOf(b)];
  if (!isHostile(a) || !isHostile(b)) return false;
  if (one && other) return one.meanings[0]?.name !== other.meanings[0]?.name;
  return Boolean(a.verb?.suits && b.verb?.suits) && a.verb !== b.verb;
}

/** What the order leaves out is taken from its other telling. */
function inherit(order: Any, other: Any): void {
  if (isHostile(order)) order.held ??= mentions(other, 'weapon').find(({ describes }) => !describes) ?? other.held;
  if (order.faces.length === 0) order.faces = other.faces.splice(0);
  const lacksPatient = !order.verb?.objects && !isConcrete(order) && order.loose.length === 0;
  if (lacksPatient || !isComplete(order))
    absorb(order, { ...other, faces: [], doubt: undefined, strays: [], times: order.times ?? other.times });
}

export function withoutRetellings<Order extends Any>(orders: Order[]): Order[] {
  const firm = orders.filter((one) => one.verb?.verbs.length && !one.doubt);
  const carriesOn = (order: Any): boolean => order.joins.includes('then') || isRepeat(order) || says(order, /^also$/);
  const leader = firm.find((one) => one.rank === RANK.marked && isComplete(one));
  return orders.filter((order) => {
    if (!order.verb)
      return !(
        leader &&
        order.rank < RANK.marked &&
        order.cells.length === 0 &&
        order.doubt === 'unread' &&
        !order.said
      );
    const isSoft = order.doubt === 'story' || order.doubt === 'implied' || order.doubt === 'aside';
    // In a list each line is an order of its own, however unclear.
    const isInList = order.rank === RANK.marked && order.doubt === 'implied' && !order.joins.includes('(');
    const above = firm.filter((one) => one !== order && ((isSoft && !isInList) || one.rank > order.rank));
    const alike = above.filter((one) => isAlike(one, order));
    const isAnother = (one: Order): boolean =>
      one.rank < RANK.marked &&
      (differInArms(one, order) ||
        (order.doubt === 'implied' &&
          one.sentence === order.sentence &&
          orders.indexOf(one) < orders.indexOf(order) &&
          isComplete(one) &&
          (carriesOn(order) || (order.joins.includes('and') && armsOf(order).length > 0))));
    const retold = alike.find((one) => agree(one, order) && !isAnother(one));
    // "I shoot him. Then shoot him again" is two shots, however the second is set out.
    const isCarriedOn = [above[0], retold].some(
      (one) =>
        one &&
        carriesOn(one) &&
        orders.indexOf(one) > orders.indexOf(order) &&
        (one === above[0] || one.sentence === order.sentence),
    );
    const followsOn = carriesOn(order) && above.every((one) => orders.indexOf(one) < orders.indexOf(order));
    if (!isSoft && (isCarriedOn || (followsOn && above.length > 0))) return true;
    if (retold) {
      if (!isSoft || order.doubt === 'implied') inherit(retold, order);
      if (alike.length === 1 && !retold.ap && (!isSoft || order.isLikely)) retold.times ??= order.times;
      if (order.doubt === 'unsure' && order.rank >= RANK.prose && isConcrete(order)) return true;
      // A count that follows a whole order is a further one.
      if (order.doubt === 'implied' && order.times && follows(order) && retold.sentence === order.sentence) return true;
      return false;
    }
    if (order.isLikely && order.doubt === 'implied' && (!leader || order.rank === RANK.marked)) order.doubt = undefined;
    if (!leader || order.rank >= RANK.terse || order.cells.length + order.faces.length > 0) return true;
    Object.assign(order, { doubt: order.doubt ?? 'story', ifAble: true });
    return isConcrete(order) || (!order.verb.objects && order.verb.verbs.length > 0);
  });
}

/** Story leads up to orders, so a vague phrase is slight only before the last of them, or beside marked ones. */
export function markSlight(orders: Any[]): void {
  const firm = orders.filter(
    (one) => one.verb?.verbs.length && !one.doubt && (isConcrete(one) || one.times || !one.verb.objects),
  );
  const isWaiting = orders.some(({ verb, doubt }) => verb?.verbs.length === 0 && !doubt);
  const isOutranked = firm.some(({ rank }) => rank === RANK.marked);
  for (const order of orders) {
    const isApart =
      firm.every(({ sentence }) => sentence !== order.sentence) &&
      (isOutranked || firm.some(({ sentence }) => sentence > order.sentence));
    const isVague = isOutranked
      ? order.cells.length + mentions(order, 'foe').length === 0 && order.doubt !== undefined
      : !isConcrete(order) && armsOf(order).length === 0;
    const isWeak = !order.said || isMove(order) || order.said.senses?.every(({ isFaint }) => isFaint);
    const isBound = says(order, DEEDS) || says(order, /^(to|into|towards?|behind|away|back|inside|outside|closer|at)$/);
    const later = firm.filter((one) => orders.indexOf(one) > orders.indexOf(order));
    // "He could shoot, but he runs".
    const isForgone = order.doubt === 'story' && says(order, FORGONE) && later.length > 0;
    // "He gives the looter what for. (Two attacks.)"
    const isGlossed =
      order.doubt === 'unread' &&
      !says(order, DEEDS) &&
      order.cells.length === 0 &&
      mentions(order, 'foe').length > 0 &&
      later.some(
        (one) =>
          isHostile(one) &&
          !follows(one) &&
          one.sentence === order.sentence + 1 &&
          agree(one, { ...order, verb: one.verb }),
      );
    // "Grabs the thief and pins him".
    const isLeadIn =
      order.doubt === 'unread' &&
      says(order, /^(grab|seiz)/) &&
      orders
        .slice(orders.indexOf(order) + 1)
        .some(
          (one) => isHostile(one) && one.sentence - order.sentence <= 1 && agree(one, { ...order, verb: one.verb }),
        );
    order.isSlight =
      isForgone ||
      isLeadIn ||
      (isWaiting && isMove(order) && !isConcrete(order) && !isTerse(order)) ||
      isGlossed ||
      (isApart &&
        isVague &&
        isWeak &&
        !isBound &&
        order.rank < RANK.marked &&
        !isTerse(order) &&
        order.faces.length === 0 &&
        !order.times);
  }
}

/** `later` follow "EDIT", "actually" or, when it `cancels`, "scratch that". What cannot be matched up is asked about. */
export function corrected<Order extends Any>(earlier: Order[], later: Order[], cancels: boolean): Order[] {
  const [old, fresh] = [
    earlier.filter(({ verb, doubt }) => verb && doubt !== 'story'),
    later.filter(({ verb }) => verb),
  ];
  const [first] = fresh;
  const inDoubt = (): Order[] => [...earlier, ...later].map((one) => ({ ...one, doubt: one.doubt ?? 'changed' }));
  if (old.length === 0) return cancels ? later : [...earlier, ...later];
  if (!first) return cancels ? inDoubt() : [...earlier, ...later];
  const adds = says(first, /^(also|too|forgot|add|afterwards?)$/) || follows(first) || isRepeat(first);
  if (adds && !cancels) return [...earlier, ...later];
  const matches = old.filter((one) => isAlike(one, first));
  const [match] = matches;
  const replaces = cancels || fresh.some(({ joins }) => joins.includes('instead'));
  if (match && matches.length === 1) {
    inherit(first, { ...match, faces: [] });
    if ((!first.said || says(first, /^(those|them)$/)) && !first.times) first.times = match.times;
  }
  const coversAll = old.every((one) => fresh.some((other) => isAlike(one, other)));
  const isWhole = fresh.length > 1 && (match === old[0] || !match);
  if (
    (coversAll && (old.length === 1 || fresh.length > 1 || cancels)) ||
    (replaces && (old.length === 1 || (cancels && isWhole)))
  )
    return later;
  if (!match || matches.length > 1) return inDoubt();
  const isLast = match === old.at(-1);
  if (!isLast && (fresh.length > 1 || (cancels && !first.joins.includes('instead')))) return inDoubt();
  return earlier.flatMap((one) => (one === match ? later : [one]));
}
