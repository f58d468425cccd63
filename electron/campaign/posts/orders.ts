// A reply, read into a plan: a step for each action, tried on the state that the earlier ones leave.

import { type GameSnapshot, gameOf } from '#engine/draft.ts';
import type { Character } from '#shared/model/records.ts';
import { MOST_STEPS } from '#shared/views/posts.ts';
import type { Wording } from '#world/characters/wordings.ts';
import { type Doubt, isAlike, isMove } from '../../formats/replies/clause.ts';
import type { Passed } from '../../formats/replies/passed-over.ts';
import { readReply, tooLong, unread } from '../../formats/replies/reply.ts';
import { leftoverIn } from './leftovers.ts';
import { AS_READ, type Option, PASS_OVER, Plan, type ReadStep, titleOf } from './plan.ts';
import { play, timesOf } from './playing.ts';
import { unusedIn } from './unused.ts';
import { type Order, Unclear, vocabularyOf } from './vocabulary.ts';

const MOST_OPTIONS = 8;
/** Each answer on offer is tried under the rules. After so many actions, the rest of the questions have none. */
const MOST_TRIED_FOR_OPTIONS = 60;
const DOUBTS: Record<Doubt, string> = {
  unsure: 'This is a question or a condition, or it is not clear what is meant.',
  another: 'This seems to be about what someone else does.',
  changed: 'The reply corrects itself, so this may no longer stand.',
  dice: 'It is not clear which face belongs to which die.',
  aside: 'This is in a signature or a quotation with no end, but it may be an order.',
  story: 'This may be only story.',
  implied: 'This may be an order, in words that are not known.',
  unread: 'Nothing in this reads as an action.',
};

function take(plan: Plan, order: Order): void {
  if (order.isSlight && order.doubt && order.doubt !== 'changed') return;
  try {
    if (!order.doubt) play(plan, allowedReading(plan, order), true);
    else {
      const options = asRead(plan, order);
      if (order.doubt === 'story' && order.ifAble && options.length === 0) return;
      plan.ask(order, DOUBTS[order.doubt], [...options, PASS_OVER]);
    }
  } catch (error) {
    if (!(error instanceof Unclear)) throw error;
    if ((order.doubt === 'story' || order.isSlight) && error.choices.length === 0) return;
    const options = error.key === AS_READ ? asRead(plan, order) : answersTo(plan, error, order);
    plan.ask(order, order.doubt ? DOUBTS[order.doubt] : error.message, [...options, PASS_OVER]);
  }
  plan.hasRead = true;
}

/** "Take the food" is a meal only if they have some. The first reading that the rules allow is taken. */
function allowedReading(plan: Plan, order: Order): Order {
  const isAllowed = (one: Order): boolean => {
    try {
      const tried = plan.best(one);
      return (
        tried !== undefined &&
        !tried.attempt.problem &&
        (one === order || !leftoverIn(plan.reading(one), tried.command))
      );
    } catch (error) {
      if (error instanceof Unclear) return one === order && error.choices.length > 0;
      throw error;
    }
  };
  const rivals = (order.rivals ?? []).map((verb) => ({ ...order, verb })).filter((one) => !isAlike(one, order));
  return rivals.length === 0 || isMove(order) || order.verb?.isDoneThere || isAllowed(order)
    ? order
    : (rivals.find(isAllowed) ?? order);
}

/** Where the plain orders use the whole turn, there is no room for one that may be only story. */
function dropVague(plan: Plan): void {
  if (plan.apLeft > 0 || plan.done.length === 0 || plan.steps.some(({ broken }) => broken)) return;
  plan.steps = plan.steps.filter((step) => !plan.vague.has(step));
}

/** Once the plan is made, asks about whatever it leaves unused. */
function check(plan: Plan, passed: Passed<Wording>[]): void {
  const planned = {
    game: plan.trial.game,
    who: plan.start,
    done: plan.done,
    hasApLeft: plan.apLeft > 0 || plan.done.some(({ order }) => order.times === Number.POSITIVE_INFINITY),
  };
  const readied = plan.readied.map((clause): Passed<Wording> => ({ clause, standing: 'listed' }));
  for (const one of [...passed, ...readied]) {
    const remark = plan.steps.length < MOST_STEPS && unusedIn(one, planned);
    if (remark) plan.ask(one.clause, remark, [...readings(plan, one), PASS_OVER]);
  }
}

function readings(plan: Plan, { clause, standing }: Passed<Wording>): Option[] {
  try {
    return standing === 'denied' ? [] : asRead(plan, clause);
  } catch (error) {
    if (error instanceof Unclear) return [];
    throw error;
  }
}

/** An answer for the GM to pick, which is what the order would come to. The plan so far is left as it is. */
function optionOf(plan: Plan, label: string, order: Order): Option[] {
  if (plan.triedForOptions >= MOST_TRIED_FOR_OPTIONS) return [];
  const trying = new Plan(plan.trial.snapshot, plan.who, plan.reply, plan.lastNamed);
  try {
    play(trying, order, false);
  } catch (error) {
    if (!(error instanceof Unclear)) throw error;
  }
  plan.triedForOptions += Math.max(1, trying.steps.length);
  const lines = trying.steps.flatMap(({ line }) => line ?? []);
  return lines.length > 0 ? [{ label, lines }] : [];
}

/** The plain reading of an order that is in doubt. Dice that are in doubt are left out of it. */
function asRead(plan: Plan, order: Order): Option[] {
  const tried = plan.triedForOptions < MOST_TRIED_FOR_OPTIONS && plan.best(order);
  if (!tried) return [];
  const [title, times] = [titleOf(tried.command), timesOf(plan, order)];
  if (order.doubt === 'dice') return optionOf(plan, `${title}, with new dice`, { ...order, faces: [] });
  return optionOf(plan, times > 1 && Number.isFinite(times) ? `${title}, ${times} times` : title, order);
}

function answersTo(plan: Plan, { key, choices }: Unclear, { verb, ...order }: Order): Option[] {
  return choices.slice(0, MOST_OPTIONS).flatMap((choice) =>
    optionOf(plan, choice === 'none' ? 'Bare hands' : choice, {
      ...order,
      verb: verb && { ...verb, stride: undefined, args: { ...verb.args, [key]: choice } },
    }),
  );
}

/** Standing orders serve on many days, and a roll is good for only one. */
function withoutDice(order: Order): Order[] {
  if (order.doubt !== 'dice') return [{ ...order, faces: [] }];
  return order.verb ? [{ ...order, faces: [], doubt: undefined }] : [];
}

export function planOf(snapshot: GameSnapshot, who: Character, reply: string, isStanding = false): ReadStep[] {
  const plan = new Plan(snapshot, who, reply);
  const { orders, passed } = readReply(reply, vocabularyOf(gameOf(snapshot), who));
  for (const order of isStanding ? orders.flatMap(withoutDice) : orders) {
    take(plan, order);
    if (plan.steps.length > MOST_STEPS) throw tooLong();
  }
  dropVague(plan);
  if (!plan.hasRead && reply.trim()) take(plan, unread(reply));
  else check(plan, passed);
  return plan.steps;
}
